// Tells a correction from a different sheet that was saved under the same name.

import { type Entry, isGame } from '../../sheet/entry.ts';
import { formatCount } from '../../text/format.ts';
import { groupBy, sumOf } from '../../text/maps.ts';
import { foldName } from '../../text/names.ts';
import { foldPlayer, foldTeam } from '../roster/roster.ts';
import { DAY_MS } from '../rules/clock.ts';
import { type DateFormat, keepIso } from '../rules/night-names.ts';

export type ComparedLine = Pick<Entry, 'kind' | 'name' | 'team' | 'score' | 'date' | 'week'>;

/** What is known of one version of a sheet. Of a very large one, `lines` are only its best games. */
export interface SheetVersion {
  lines: readonly ComparedLine[];
  /** Everyone who played, with their team. */
  players: readonly Pick<Entry, 'name' | 'team'>[];
  /** When it came. */
  time: number;
}

const MOST_NIGHTS_NAMED = 3;
/** What any team may write in place of a name. */
const NOBODY = /^(blind|absent(ee)?|sub(stitute)?)( ?\d)?$/;
/** After this long, the same week's number is taken to be of the next season. */
const DAYS_TO_CORRECT_A_WEEK = 180;

/** Says what replacing `earlier` with `later` would erase. Gives nothing for a correction. */
export function describeErasedNight(
  earlier: SheetVersion,
  later: SheetVersion,
  formatDate: DateFormat = keepIso,
): string | undefined {
  // Where both sheets have weeks and only one has dates, the weeks are what can be compared.
  const byWeek = !hasDates(earlier) || !hasDates(later);
  const earlierNights = listStatedNights(earlier, byWeek, formatDate);
  const laterNights = listStatedNights(later, byWeek, formatDate);
  if (earlierNights.size === 0 || haveMostlyTheSameGames(earlier, later)) return undefined;

  const erases = `would erase the one for ${nameNights(earlierNights)}`;
  if (laterNights.size === 0) return `This sheet has no date or week, and ${erases}. If it corrects that one, date it.`;
  if (!overlap(earlierNights, laterNights)) return `This sheet is for ${nameNights(laterNights)}, and ${erases}.`;
  if (!overlap(listNames(earlier), listNames(later)))
    return `This sheet ${erases}, with which it shares no team and no player.`;
  const days = Math.floor((later.time - earlier.time) / DAY_MS);
  if (byWeek && later.time - earlier.time > DAYS_TO_CORRECT_A_WEEK * DAY_MS)
    return `This sheet ${erases}, which came ${days} days ago and may be of another season.`;
  return undefined;
}

function hasDates({ lines }: SheetVersion): boolean {
  return lines.some(({ date }) => date);
}

function listStatedNights({ lines }: SheetVersion, byWeek: boolean, formatDate: DateFormat): Set<string> {
  const nights = new Set<string>();
  for (const { date, week } of lines) {
    if (week !== undefined && (byWeek || !date)) nights.add(`week ${week}`);
    else if (date) nights.add(formatDate(date));
  }
  return nights;
}

/** More than half of the games of each must be on the other. */
function haveMostlyTheSameGames(earlier: SheetVersion, later: SheetVersion): boolean {
  const earlierGames = listGames(earlier);
  const laterGames = listGames(later);
  const known = groupBy(earlierGames, (game) => game);
  const repeated = [...groupBy(laterGames, (game) => game)];
  const shared = sumOf(repeated, ([game, { length }]) => Math.min(length, known.get(game)?.length ?? 0));
  return shared > Math.max(earlierGames.length, laterGames.length) / 2;
}

/** Blinds and vacancies look alike from week to week, so they count only on a sheet that has nothing else. */
function listGames({ lines }: SheetVersion): string[] {
  const games = lines.filter(isGame);
  if (games.length > 0) return games.map(({ name, score }) => `${score} ${foldName(name)}`);
  return lines.map(({ kind, team }) => `${kind} ${foldTeam(team ?? '')}`);
}

function listNames({ lines, players }: SheetVersion): Set<string> {
  const teams = [...lines, ...players].flatMap(({ team }) => team ?? []);
  const people = players.map(({ name }) => foldPlayer(name)).filter((name) => !NOBODY.test(name));
  return new Set([...teams.map((team) => `team ${foldTeam(team)}`), ...people.map((name) => `player ${name}`)]);
}

function overlap(some: Set<string>, others: Set<string>): boolean {
  return [...some].some((each) => others.has(each));
}

function nameNights(nights: Set<string>): string {
  const named = [...nights].slice(0, MOST_NIGHTS_NAMED).join(', ');
  const others = nights.size - MOST_NIGHTS_NAMED;
  return others > 0 ? `${named} and ${formatCount(others, 'more night')}` : named;
}
