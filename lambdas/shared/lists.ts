// The lists: submissions, leagues and levels. They come straight from an index, and may be a moment late.
import * as core from '@glibwon/core';
import { listLeagueSummaries } from './table/directory.ts';
import { KEY_SEPARATOR, SHELVES, under } from './table/keys.ts';
import type { LeagueSummary } from './table/league-item.ts';
import { LeagueReader } from './table/league-reader.ts';
import { listLeagues as listAllLeagues, listPrefixes, type Page, type Paging, queryByRank } from './table/queries.ts';
import type { Table } from './table/table.ts';

export { listAllSubmissions, listRules } from './table/queries.ts';

export type SeasonName = { league: string; game: string };
type PlayedSeason = SeasonName & { time: number };
/** Its `games` come newest first. */
export type LeagueCard = { league: string; title: string; games: PlayedSeason[] };
type ListQuery = Partial<SeasonName> & Paging;
export type PicturedLevel = core.PlayedLevel & { board: string[] | undefined };

/** How many of a level's submissions are searched for its title. */
const MOST_COMPARED = 100;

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

/** For the page. A league with no scores yet has the game that its rules name, at the time 0. */
export async function listLeagueCards(table: Table, only?: string): Promise<LeagueCard[]> {
  return (await readSummaries(table, only)).map((summary) => {
    const { league, title = league, plays } = summary;
    const played = listPlayed(summary).sort((a, b) => b.time - a.time);
    return { league, title, games: played.length === 0 && plays ? [{ league, game: plays, time: 0 }] : played };
  });
}

async function readSummaries(table: Table, only: string | undefined): Promise<LeagueSummary[]> {
  return only ? [await (await LeagueReader.open(table, only)).readSummary()] : listLeagueSummaries(table);
}

function listPlayed({ league, newest }: LeagueSummary): PlayedSeason[] {
  return core.listGameNames().flatMap((game) => (newest[game] ? { league, game, time: newest[game] } : []));
}

/** With a level in `list`, only that one. */
export function listLevels(table: Table, list: core.ListName, paging: Paging): Promise<Page<PicturedLevel>> {
  const to = list.level && under(list.level).to;
  return listPrefixes(paging, async (next) => {
    const from = list.level && next < list.level ? list.level : next;
    const id = (await queryByRank(table, list, { from, to, limit: 1 })).rows[0]?.shortlist.level?.id;
    if (!id) return undefined;
    const { rows } = await queryByRank(table, list, { ...under(id), limit: MOST_COMPARED });
    const [leader] = rows[0]?.shortlist.best ?? [];
    const oldestFirst = rows.map(({ shortlist }) => shortlist).sort((a, b) => a.acceptedAt - b.acceptedAt);
    const titles = oldestFirst.flatMap(({ level }) => level?.title ?? []);
    // A Sokoban file with no title gives its level's number.
    const title = titles.find((each) => !/^Level \d+$/.test(each)) ?? titles[0] ?? null;
    const board = oldestFirst.find(({ level }) => level?.board)?.level?.board;
    return [id, { level: id, title, best: leader ? { name: leader.name, score: leader.score } : null, board }];
  });
}
