// Sorts a league's stored games into nights, in an order that does not depend on when they were uploaded.
import { readDate, readWeek } from '../../sheet/occasion/dates.ts';
import { getOrAdd, groupBy } from '../../text/maps.ts';
import { Fault } from '../../text/problems.ts';
import type { Player, Roster, Team } from '../roster/roster.ts';
import { DAY_MS } from '../rules/period.ts';
import type { Rules } from '../rules/rule-book.ts';
import { orderSheets, sortByName } from './sheet-order.ts';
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

const EVENING_MS = DAY_MS / 4;

/** Gives an undated sheet the date of the evening that it came in, which may have begun before midnight in UTC. */
export function keepEveningsWhole(submissions: readonly LeagueSubmission[]): LeagueSubmission[] {
  const isUndated = ({ entries, totals, date, acceptedAt }: LeagueSubmission): boolean =>
    totals ? Math.floor(acceptedAt / DAY_MS) === Date.parse(date) / DAY_MS : entries.some((entry) => !isStated(entry));
  const dates = new Map<LeagueSubmission, string>();
  let first: LeagueSubmission | undefined;
  for (const sheet of submissions.filter(isUndated).sort((a, b) => a.acceptedAt - b.acceptedAt)) {
    if (first?.date === sheet.date) continue;
    if (first && sheet.acceptedAt - first.acceptedAt <= EVENING_MS) dates.set(sheet, first.date);
    else first = sheet;
  }
  return submissions.map((sheet) => (dates.has(sheet) ? { ...sheet, date: dates.get(sheet) ?? sheet.date } : sheet));
}

/** Whether the sheet says which night it was. */
export function isStated({ date, week }: Pick<LeagueEntry, 'date' | 'week'>): boolean {
  return date !== undefined || week !== undefined;
}

export function gatherNights(submissions: readonly LeagueSubmission[], { schedule }: Pick<Rules, 'schedule'>): Night[] {
  const nights = new Map<string, Night>();
  for (const submission of submissions) {
    const { date: accepted, entries, totals } = submission;
    const byNight = totals ? new Map([[accepted, entries]]) : groupBy(entries, (entry) => nameNight(entry, accepted));
    for (const [name, own] of byNight) {
      const date = isWeek(name) ? accepted : name;
      const night = getOrAdd(nights, name, () => ({ name, date, parts: [] }));
      if (date < night.date) night.date = date;
      night.parts.push([submission, own]);
    }
  }
  for (const night of nights.values()) night.parts = orderSheets(night.parts, ([submission]) => submission);
  // The space puts weeks before dates. But a week that a schedule does not reach comes after it.
  const isAfterDates = (week: string): boolean => Object.keys(schedule).length > 0 && week !== 'week-0';
  return sortByName([...nights.values()], ({ name }) => (isWeek(name) && !isAfterDates(name) ? ` ${name}` : name));
}

export function listAppearances({ parts }: Night, roster: Roster): Appearance[] {
  return parts.flatMap(([submission, entries]) =>
    entries.map((entry) => {
      const { player, team } = roster.identify(entry);
      return { entry, submission, player, team };
    }),
  );
}

/** A night as a flag or a parameter names it: a date, `week-3`, or only the week's number. */
export function readNight(written: string): string | Fault {
  const week = readWeek(written.replace(/^week-/i, ''));
  const night = week === undefined ? readDate(written) : `week-${week}`;
  return night instanceof Fault ? new Fault('bad-date', 'Name a night as 2027-01-12 or week-3.') : night;
}

export function isWeek(night: string): boolean {
  return night.startsWith('week-');
}

/** Games form a series, or a team's total, within a sitting: a stated night, or else one submission. */
export function findSitting({ entry, submission }: Appearance): LeagueSubmission | 'stated' {
  return isStated(entry) ? 'stated' : submission;
}

export function nameNight({ date, week }: Pick<LeagueEntry, 'date' | 'week'>, acceptedOn: string): string {
  return date ?? (week === undefined ? acceptedOn : `week-${week}`);
}
