// Sorts a league's stored games into nights, in an order that does not depend on when they were uploaded.
import { readDate, readWeek } from '../sheet/dates.ts';
import { compareTexts } from '../text/format.ts';
import { getOrAdd, groupBy } from '../text/maps.ts';
import { Fault } from '../text/problems.ts';
import { type Player, Roster, type Team } from './roster.ts';
import type { Rules } from './rules.ts';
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
  /** Each submission with its entries on this night, in the order of the submissions' keys. */
  parts: [LeagueSubmission, readonly LeagueEntry[]][];
}

export function gatherNights(submissions: readonly LeagueSubmission[]): Night[] {
  const nights = new Map<string, Night>();
  for (const submission of sortBy(submissions, ({ source }) => source)) {
    const { date: accepted, entries, totals } = submission;
    const byNight = totals ? new Map([[accepted, entries]]) : groupBy(entries, (entry) => nameNight(entry, accepted));
    for (const [name, own] of byNight) {
      const date = isWeek(name) ? accepted : name;
      const night = getOrAdd(nights, name, () => ({ name, date, parts: [] }));
      if (date < night.date) night.date = date;
      night.parts.push([submission, own]);
    }
  }
  // The space puts weeks before dates.
  return sortBy([...nights.values()], ({ name }) => (isWeek(name) ? ` ${name}` : name));
}

export function makeRoster(rules: Rules, nights: Night[]): Roster {
  const [players, teams, opponents] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const [{ totals }, entries] of nights.flatMap(({ parts }) => parts)) {
    for (const { name } of totals?.teams ?? []) teams.add(name);
    for (const { name } of totals?.players ?? []) players.add(name);
    for (const { name, team, against } of entries) {
      players.add(name);
      if (team !== null) teams.add(team);
      if (against?.team) opponents.add(against.team);
    }
  }
  // A team's own sheets spell its name better than its opponents' do.
  return new Roster(rules, { players, teams: [...teams, ...opponents] });
}

export function listAppearances({ parts }: Night, roster: Roster): Appearance[] {
  return parts.flatMap(([submission, entries]) =>
    entries.map((entry) => ({ entry, submission, ...roster.identify(entry) })),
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
  return entry.date || entry.week !== undefined ? 'stated' : submission;
}

export function nameNight({ date, week }: Pick<LeagueEntry, 'date' | 'week'>, acceptedOn: string): string {
  return date ?? (week === undefined ? acceptedOn : `week-${week}`);
}

/** Numbers in the text go by their value, so game2 comes before game10. */
function sortBy<Item>(items: readonly Item[], textOf: (item: Item) => string): Item[] {
  return items
    .map((item) => ({ item, key: textOf(item).replace(/\d+/g, (digits) => digits.padStart(20, '0')) }))
    .sort((a, b) => compareTexts(a.key, b.key) || compareTexts(textOf(a.item), textOf(b.item)))
    .map(({ item }) => item);
}
