// Sorts a league's stored games into nights, in an order that does not depend on when they were uploaded.
import { getOrAdd } from '../../text/maps.ts';
import type { Player, Roster, Team } from '../roster/roster.ts';
import { DAY_MS } from '../rules/clock.ts';
import { isStated, isWeek, nameWeek } from '../rules/night-names.ts';
import type { Rules } from '../rules/rule-book.ts';
import { hasSchedule, listScheduledDates } from '../rules/scheduled-nights.ts';
import { orderSheets, sortByName } from './sheet-order.ts';
import { splitByNight } from './sheet-parts.ts';
import type { LeagueEntry, LeagueSubmission } from './submission.ts';

/** An entry, with its names looked up. */
export interface Appearance {
  entry: LeagueEntry;
  submission: LeagueSubmission;
  player: Player;
  team: Team | null;
}

export interface Night {
  /** `2027-01-12` or `week-3`. */
  name: string;
  /** What `from` and `to` go by. For a week, the day when its first sheet was accepted. */
  date: string;
  /** Each submission with its entries on this night, in playing order. */
  parts: [LeagueSubmission, readonly LeagueEntry[]][];
}

/** Each stored submission, with the same submission once its weeks have been given their dates. */
export type DatedSubmissions = ReadonlyMap<LeagueSubmission, LeagueSubmission>;

const EVENING_MS = DAY_MS / 4;

/** Undated sheets that came within one evening get the date of the first, since midnight in UTC may fall between them. */
export function keepEveningsWhole(submissions: readonly LeagueSubmission[]): LeagueSubmission[] {
  const undated = submissions.filter(isUndated).sort((a, b) => a.acceptedAt - b.acceptedAt);
  const redated = new Map<LeagueSubmission, LeagueSubmission>();
  let first: LeagueSubmission | undefined;
  for (const sheet of undated) {
    if (first?.date === sheet.date) continue;
    if (first && sheet.acceptedAt - first.acceptedAt <= EVENING_MS) redated.set(sheet, { ...sheet, date: first.date });
    else first = sheet;
  }
  return submissions.map((sheet) => redated.get(sheet) ?? sheet);
}

function isUndated({ entries, totals, date, acceptedAt }: LeagueSubmission): boolean {
  if (!totals) return entries.some((entry) => !isStated(entry));
  // Sums do not say whether the sheet had a date, so one that is dated the day it came is taken to have had none.
  return Math.floor(acceptedAt / DAY_MS) === Date.parse(date) / DAY_MS;
}

/** Gives each game that has only a week the schedule's date for that week. What is `known` already is not done again. */
export function dateWeeks(
  submissions: readonly LeagueSubmission[],
  rules: Rules,
  known?: DatedSubmissions,
): DatedSubmissions {
  const dates = listScheduledDates(rules);
  const findDate = ({ date, week = 0 }: LeagueEntry): string | undefined => (date ? undefined : dates[week - 1]);
  const addDates = (sheet: LeagueSubmission): LeagueSubmission => {
    if (!sheet.entries.some(findDate)) return sheet;
    return { ...sheet, entries: sheet.entries.map((entry) => ({ ...entry, date: entry.date ?? findDate(entry) })) };
  };
  return new Map(submissions.map((sheet) => [sheet, known?.get(sheet) ?? addDates(sheet)]));
}

export function gatherNights(submissions: readonly LeagueSubmission[], rules: Rules): Night[] {
  const nights = new Map<string, Night>();
  for (const submission of submissions) {
    for (const [name, own] of splitByNight(submission)) {
      const date = isWeek(name) ? submission.date : name;
      const night = getOrAdd(nights, name, () => ({ name, date, parts: [] }));
      if (date < night.date) night.date = date;
      night.parts.push([submission, own]);
    }
  }
  for (const night of nights.values()) night.parts = orderSheets(night.parts, ([submission]) => submission);
  return sortNights([...nights.values()], rules);
}

/** Adds a night with no games for each of these names that has none, so that its adjustments have a place. */
export function addEmptyNights(nights: Night[], names: Iterable<string>, rules: Rules): Night[] {
  const missing = new Set(names);
  for (const { name } of nights) missing.delete(name);
  if (missing.size === 0) return nights;
  return sortNights([...nights, ...Array.from(missing, (name) => ({ name, date: name, parts: [] }))], rules);
}

/** Weeks come before dates. With a schedule, a week that still has no date lies past its end, and so comes last. */
function sortNights(nights: Night[], rules: Rules): Night[] {
  const weeksComeLast = hasSchedule(rules);
  const comesFirst = (name: string): boolean => isWeek(name) && (!weeksComeLast || name === nameWeek(0));
  // A space sorts before a date's digits, and the w of week after them.
  return sortByName(nights, ({ name }) => (comesFirst(name) ? ` ${name}` : name));
}

export function listAppearances({ parts }: Night, roster: Roster): Appearance[] {
  return parts.flatMap(([submission, entries]) =>
    entries.map((entry) => {
      const { player, team } = roster.identify(entry);
      return { entry, submission, player, team };
    }),
  );
}

/** Games form a series, or a team's total, within a sitting: a stated night, or else one submission. */
export function findSitting({ entry, submission }: Appearance): LeagueSubmission | 'stated' {
  return isStated(entry) ? 'stated' : submission;
}

/** The day on which the last of these games was bowled. `date` is their night's. */
export function findLastDay(appearances: readonly Appearance[], date: string): string {
  let last = '';
  for (const { entry } of appearances) {
    const day = entry.bowled ?? date;
    if (day > last) last = day;
  }
  return last || date;
}
