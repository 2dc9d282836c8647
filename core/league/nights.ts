// Sorts a league's stored games into nights, in an order that does not depend on when they were uploaded.
import type { Shortlist } from '../hall/ranking.ts';
import { readDate } from '../sheet/dates.ts';
import { readWeek } from '../sheet/occasion.ts';
import { compareTexts } from '../text/format.ts';
import { Fault } from '../text/problems.ts';
import { getOrAdd, groupBy } from './maps.ts';
import type { Player, Roster, Team } from './roster.ts';
import type { LeagueEntry, Sums } from './sums.ts';

/** One submission, as its league reads it. */
export interface LeagueSubmission extends Pick<Shortlist, 'door' | 'source' | 'acceptedAt' | 'digest'> {
  /** The date of any game that has none of its own. */
  date: string;
  /** Only sums are known of a very large submission, or one stored in format 1. */
  scores: LeagueEntry[] | Sums;
}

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
  /** By their submissions' keys, and then lines. */
  appearances: Appearance[];
  sums: Sums[];
}

interface Gathered extends Pick<Night, 'date' | 'sums'> {
  parts: [LeagueSubmission, LeagueEntry[]][];
}

export function gatherNights(
  submissions: readonly LeagueSubmission[],
  roster: Roster,
  from: string | undefined,
): Night[] {
  const nights = new Map<string, Gathered>();
  const findNight = (name: string, date: string): Gathered => {
    const night = getOrAdd(nights, name, () => ({ date, parts: [], sums: [] }));
    if (date < night.date) night.date = date;
    return night;
  };
  for (const submission of submissions) {
    const { date, scores } = submission;
    if (!Array.isArray(scores)) findNight(date, date).sums.push(scores);
    else {
      for (const [name, entries] of groupBy(scores, (entry) => nameNight(entry, date))) {
        findNight(name, isWeek(name) ? date : name).parts.push([submission, entries]);
      }
    }
  }

  const inOrder = sortBy([...nights], ([name]) => (isWeek(name) ? ` ${name}` : name));
  // A name keeps the spelling that is looked up first, which is to be its earliest from that day on.
  for (const [, night] of inOrder) if (from && night.date >= from) lookUpNames(night, roster);
  return inOrder.map(([name, night]) => {
    return { name, date: night.date, appearances: lookUpNames(night, roster), sums: night.sums };
  });
}

function lookUpNames({ parts, sums }: Gathered, roster: Roster): Appearance[] {
  for (const { teams, players } of sums) {
    for (const [team] of teams) roster.findTeam(team);
    for (const [player] of players) roster.findPlayer(player, null);
  }
  const appearances: Appearance[] = [];
  for (const [submission, entries] of sortBy(parts, ([{ source }]) => source)) {
    for (const entry of entries) {
      const team = entry.team === null ? null : roster.findTeam(entry.team);
      appearances.push({ entry, submission, player: roster.findPlayer(entry.name, team), team });
    }
  }
  return appearances;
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
function sortBy<Item>(items: Item[], textOf: (item: Item) => string): Item[] {
  return items
    .map((item) => ({ item, key: textOf(item).replace(/\d+/g, (digits) => digits.padStart(20, '0')) }))
    .sort((a, b) => compareTexts(a.key, b.key) || compareTexts(textOf(a.item), textOf(b.item)))
    .map(({ item }) => item);
}
