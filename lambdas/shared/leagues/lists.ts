// The lists: submissions, leagues and levels. They come straight from an index, and may be a moment late.
import * as core from '@glibwon/core';
import { listLeagueSummaries } from '../table/directory.ts';
import type { StoredLevel, Submission } from '../table/item.ts';
import { AFTER_PREFIX, KEY_SEPARATOR, SHELVES, under } from '../table/keys.ts';
import type { LeagueSummary } from '../table/league-item.ts';
import { LeagueReader } from '../table/league-reader.ts';
import {
  listLeagues as listAllLeagues,
  listAllSubmissions,
  listPrefixes,
  type Page,
  type Paging,
  queryByRank,
} from '../table/queries.ts';
import type { Row, Table } from '../table/table.ts';

export { listAllSubmissions, listRules } from '../table/queries.ts';

export type SeasonName = { league: string; game: string };
type PlayedSeason = SeasonName & { time: number };
/** Its `games` come newest first. */
export type LeagueCard = { league: string; title: string; games: PlayedSeason[] };
type ListQuery = Partial<SeasonName> & Paging;
/** `since` is when it was first played. */
type PicturedLevel = core.PlayedLevel & Omit<StoredLevel, 'id'> & { since: number };

/** How many of a level's submissions are searched for its title. */
const MOST_COMPARED = 100;
/** Enough to gather the levels of 2,500 submissions, and usually of nearly twice that. */
const MOST_QUERIES = 25;

const MOST_WITHDRAWN = 5;
const MOST_LATEST = 50;
const MOST_LARGEST = 10;
const MOST_BYTES_SEARCHED = 16 * core.MiB;

/** Submissions that count, by league, game and the time they were first accepted. */
export async function listSubmissions(table: Table, query: ListQuery): Promise<Page<core.SubmissionSummary>> {
  const { league, game, after, limit } = query;
  const { from: first, to } = under(...(league ? (game ? [league, game] : [league]) : []));
  if (after && league && !after.startsWith(first)) return { found: [], next: null };
  const from = after ? after + KEY_SEPARATOR : first;
  const { rows, more } = await table.query('catalogue', { partition: SHELVES.submissions, from, to, limit });
  const found = rows.map(({ summary: { serial, changedAt, changedBy, fileName, ...summary } }) => summary);
  const next = more ? (rows.at(-1)?.place ?? null) : null;
  return { found: found.filter((each) => !game || each.game === game), next };
}

/** `only` is for a caller who may know of no other league. */
export async function listLeagues(table: Table, paging: Paging, only?: string): Promise<Page<string>> {
  if (!only) return listAllLeagues(table, paging);
  return { found: (await listSeasons(table, only)).length > 0 ? [only] : [], next: null };
}

/** Each game of each league, or of `only` one, with the time of its newest sheet. It takes one call. */
export async function listSeasons(table: Table, only?: string): Promise<PlayedSeason[]> {
  return (await readSummaries(table, only)).flatMap(listPlayed);
}

export async function listLeagueCards(table: Table, only?: string): Promise<LeagueCard[]> {
  return (await readSummaries(table, only)).map(toLeagueCard);
}

/** A league with no scores yet has the game that its rules name, at the time 0. */
export function toLeagueCard(summary: LeagueSummary): LeagueCard {
  const { league, title = league, plays } = summary;
  const played = listPlayed(summary).sort((a, b) => b.time - a.time);
  return { league, title, games: played.length === 0 && plays ? [{ league, game: plays, time: 0 }] : played };
}

/** The sheets among the league's latest writes that the page withdrew, and can bring back. */
export async function listWithdrawn(table: Table, league: string): Promise<Submission['summary'][]> {
  const { writes = [] } = (await LeagueReader.open(table, league)).item ?? {};
  const ids = new Set(writes.flatMap(({ door, source, holds }) => (door === 'api' && !holds ? source : [])));
  const items = await Promise.all(
    [...ids].slice(0, MOST_WITHDRAWN).map((source) => table.read({ door: 'api', source })),
  );
  return items.flatMap((item) => item?.withdrawn?.sheet.summary ?? []).filter((sheet) => sheet.league === league);
}

/** The season's latest sheets, for a secretary who must withdraw some because the season itself cannot be read. */
export async function listLatestSheets(reader: LeagueReader, game: string): Promise<Submission['summary'][]> {
  const range = { partition: SHELVES.submissions, ...under(reader.league, game), isBackwards: true };
  const { rows } = await reader.table.query('catalogue', { ...range, limit: MOST_LATEST });
  const latest = (await reader.catchUpSubmissions(game, rows)).reverse().slice(0, MOST_LATEST);
  return latest.map(({ summary }) => summary);
}

/** Those with the most games, among as many as can be read in a request's time. */
export async function listLargestSheets(table: Table, { league, game }: SeasonName): Promise<Submission['summary'][]> {
  const sheets: Submission['summary'][] = [];
  let bytes = 0;
  for await (const { summary, totals } of listAllSubmissions(table, league, game)) {
    sheets.push(summary);
    bytes += core.KiB + (totals?.length ?? 0);
    if (bytes > MOST_BYTES_SEARCHED) break;
  }
  return sheets.sort((a, b) => b.games - a.games).slice(0, MOST_LARGEST);
}

async function readSummaries(table: Table, only: string | undefined): Promise<LeagueSummary[]> {
  return only ? [await (await LeagueReader.open(table, only)).readSummary()] : listLeagueSummaries(table);
}

function listPlayed({ league, newest }: LeagueSummary): PlayedSeason[] {
  return core.listGameNames().flatMap((game) => (newest[game] ? { league, game, time: newest[game] } : []));
}

/** In the order of their fingerprints. */
export function listLevels(table: Table, list: core.ListName, paging: Paging): Promise<Page<core.PlayedLevel>> {
  return listPrefixes(paging, async (from) => {
    const id = (await queryByRank(table, list, { from, limit: 1 })).rows[0]?.shortlist.level?.id;
    const found = id && (await findLevel(table, list, id));
    return found ? [found.level, { level: found.level, title: found.title, best: found.best }] : undefined;
  });
}

export async function findLevel(table: Table, list: core.ListName, id: string): Promise<PicturedLevel | undefined> {
  const { rows } = await queryByRank(table, list, { ...under(id), limit: MOST_COMPARED });
  return rows.length > 0 ? describeLevel(id, rows) : undefined;
}

/** As many levels as a bounded number of queries finds, for a caller that will sort them. */
export async function gatherLevels(table: Table, list: core.ListName, after = ''): Promise<Page<PicturedLevel>> {
  const found: PicturedLevel[] = [];
  let last = after;
  for (let queries = 0; queries < MOST_QUERIES; queries++) {
    const { rows, more } = await queryByRank(table, list, { from: last + AFTER_PREFIX, limit: 2 * MOST_COMPARED });
    const levels = [...core.groupBy(rows, ({ shortlist }) => shortlist.level?.id ?? '')];
    // The last level may have been cut short, and then the next query starts with it.
    if (more && levels.length > 1 && (levels.at(-1)?.[1].length ?? 0) < MOST_COMPARED) levels.pop();
    found.push(...levels.map(([id, own]) => describeLevel(id, own.slice(0, MOST_COMPARED))));
    if (!more) return { found, next: null };
    last = found.at(-1)?.level ?? last;
  }
  const { rows } = await queryByRank(table, list, { from: last + AFTER_PREFIX, limit: 1 });
  return { found, next: rows.length > 0 ? last : null };
}

/** From its submissions, best first. */
function describeLevel(id: string, rows: Row<'byGame'>[]): PicturedLevel {
  const [leader] = rows[0]?.shortlist.best ?? [];
  const oldestFirst = rows.map(({ shortlist }) => shortlist).sort((a, b) => a.acceptedAt - b.acceptedAt);
  const stored = oldestFirst.flatMap(({ level }) => level ?? []);
  const titles = stored.flatMap(({ title }) => title ?? []);
  // A Sokoban file with no title gives its level's number.
  const title = titles.find((each) => !/^Level \d+$/.test(each)) ?? titles[0] ?? null;
  // Earlier releases stored no figures.
  const { board, weights, foodPoints } = stored.find((each) => each.weights) ?? stored.find((each) => each.board) ?? {};
  const best = leader ? { name: leader.name, score: leader.score } : null;
  return { level: id, title, best, board, weights, foodPoints, since: oldestFirst[0]?.acceptedAt ?? 0 };
}
