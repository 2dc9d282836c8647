// Reads what a league's season is played from.
import {
  describeSeasonLimit,
  type League,
  type LeagueSubmission,
  listGameNames,
  MiB,
  makeDefaultRules,
  quote,
  SEASON_LIMITS,
  SeasonSize,
} from '@glibwon/core';
import type { Rules } from '@glibwon/core/schemas';
import { listLeagueSummaries } from './directory.ts';
import { readPlace } from './item.ts';
import { LeagueReader } from './league-reader.ts';
import { unpackScores } from './packing.ts';
import { listAllSubmissions, type SeasonName } from './queries.ts';
import type { Row, Table } from './table.ts';

export interface LeagueName extends SeasonName {
  /** Set for a caller who may read no other league, and so is not told their names. */
  isOnlyLeague?: boolean;
}

const MOST_LEAGUES_NAMED = 20;
/** Scores are counted only once they are unpacked, so this stops the fetching. */
const MOST_STORED_MIB = 16;

export interface StoredLeague extends League {
  /** The digests of submissions that are ranked, but of which the season has only sums or nothing. */
  withoutGames: Set<string>;
}

/** The season would not fit in a function's memory or time. */
export class SeasonTooLarge extends Error {
  constructor({ league, game }: SeasonName, limit: string) {
    const remedy = 'Withdraw some sheets, or give each season a league of its own.';
    super(
      `The ${game} season of league ${quote(league)} is past the limit of ${limit}, and cannot be shown. ${remedy}`,
    );
  }
}

export async function readLeagueScores(table: Table, name: SeasonName): Promise<StoredLeague> {
  return readScores(await LeagueReader.open(table, name.league), name.game);
}

export async function readScores(reader: LeagueReader, game: string): Promise<StoredLeague> {
  const [rules, rows] = await Promise.all([readRulesInForce(reader), readRows(reader, game)]);
  const submissions: LeagueSubmission[] = [];
  const withoutGames = new Set<string>();
  const size = new SeasonSize();
  for (const { summary, totals, place } of rows) {
    const [{ door, source, date }, { acceptedAt, digest }] = [summary, readPlace(place)];
    if (typeof totals !== 'object') withoutGames.add(digest);
    if (!totals) continue;
    const submission = { door, source, date, acceptedAt, digest, scores: unpackScores(totals) };
    const passed = size.add(submission);
    if (passed) throw new SeasonTooLarge({ league: reader.league, game }, describeSeasonLimit(passed));
    submissions.push(submission);
  }
  return { rules, submissions, withoutGames };
}

async function readRows(reader: LeagueReader, game: string): Promise<Row<'catalogue'>[]> {
  const name = { league: reader.league, game };
  const indexed: Row<'catalogue'>[] = [];
  let bytes = 0;
  for await (const row of listAllSubmissions(reader.table, name)) {
    bytes += row.totals?.length ?? 0;
    if (indexed.push(row) > SEASON_LIMITS.sheets) throw new SeasonTooLarge(name, describeSeasonLimit('sheets'));
    if (bytes > MOST_STORED_MIB * MiB) throw new SeasonTooLarge(name, `${MOST_STORED_MIB} MiB of stored scores`);
  }
  const rows = await reader.catchUpSubmissions(game, indexed);
  // A writer may have failed to tell the league's item. A reader that cannot mend it either still has its answer.
  const isListed = reader.item?.summary.newest[game] !== undefined;
  if (isListed !== rows.length > 0) await reader.summarise().catch(() => {});
  return rows;
}

export async function readRulesInForce(reader: LeagueReader): Promise<Rules> {
  const latest = (await reader.listRules()).at(-1);
  return latest ? JSON.parse(latest.summary.rules) : makeDefaultRules(reader.league);
}

/** For a league or game with no scores, which may be mistyped: says which ones have some. */
export async function explainNoScores(table: Table, { league, game, isOnlyLeague }: LeagueName): Promise<string> {
  const played = await (await LeagueReader.open(table, league)).listGames();
  const games = listGameNames('team').filter((each) => each !== game && each in played);
  if (games.length > 0)
    return `League ${quote(league)} has no ${game} scores. Choose a game that it has: ${games.join(', ')}.`;
  if (isOnlyLeague) return `League ${quote(league)} has no scores yet.`;
  const others = (await listLeagueSummaries(table)).map((each) => each.league).filter((each) => each !== league);
  if (others.length === 0)
    return `League ${quote(league)} has no ${game} scores, nor has any other. Upload a sheet first.`;
  const named =
    others.slice(0, MOST_LEAGUES_NAMED).join(', ') + (others.length > MOST_LEAGUES_NAMED ? ' and more' : '');
  return `League ${quote(league)} has no ${game} scores. Leagues with scores: ${named}.`;
}
