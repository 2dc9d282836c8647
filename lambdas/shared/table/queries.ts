// Every list is read through an index. Nothing scans the table.
import {
  type HallEntry,
  type ListName,
  makeScoreKey,
  mergeTopTen,
  type Origin,
  PLACES,
  requireGame,
} from '@glibwon/core';
import type { PlayedLevel } from '@glibwon/core/schemas';
import { AFTER_PREFIX, CATALOGUE, getListName, KEY_SEPARATOR, type Submission } from './item.ts';
import type { Range, Row, Rows, Table } from './table.ts';

export interface Page<Found> {
  found: Found[];
  /** Pass it as `after` for the next page. */
  next: string | null;
}

export interface Paging {
  after?: string | undefined;
  limit?: number | undefined;
}

export interface Scope {
  league?: string | undefined;
  game?: string | undefined;
}

/** The newest submissions with the same best score that are searched for copies. */
const MOST_COMPARED = 100;

/**
 * The top ten, in one query. Indexes lag, so a submission just written is passed as `fresh`: it takes the
 * place of any older copy, and an eleventh is fetched in case that copy no longer belongs among the ten.
 */
export async function readHall(table: Table, list: ListName, fresh?: Submission): Promise<HallEntry[]> {
  const { level = '' } = list;
  const { rows } = await queryByRank(table, list, {
    from: level + KEY_SEPARATOR,
    to: level + AFTER_PREFIX,
    limit: PLACES + 1,
  });
  // Keyed by digest, because an index that is moving an item may show it twice.
  const lists = new Map([...rows, ...(fresh ? [fresh] : [])].map(({ shortlist }) => [shortlist.digest, shortlist]));
  return mergeTopTen(requireGame(list.game), [...lists.values()]);
}

/** Other submissions of the same games in the league. They have the same best score, so one short query finds them. */
export async function findCopies(table: Table, saved: Submission): Promise<Origin[]> {
  const {
    level,
    best: [top],
    digest,
    gamesDigest,
  } = saved.shortlist;
  if (!top || !gamesDigest) return [];
  const from = (level?.id ?? '') + KEY_SEPARATOR + makeScoreKey(requireGame(saved.game), top);
  const { rows } = await queryByRank(table, getListName(saved), { from, to: `${from}~`, limit: MOST_COMPARED });
  return rows
    .map(({ shortlist }) => shortlist)
    .filter((other) => other.gamesDigest === gamesDigest && other.digest !== digest);
}

/** The ten best games of every submission on a list. */
export async function listShortlists(table: Table, list: ListName): Promise<Submission['shortlist'][]> {
  const found = new Map<string, Submission['shortlist']>();
  for (let from: string | undefined = KEY_SEPARATOR; from; ) {
    const { rows, more }: Rows<Row<'byGame'>> = await queryByRank(table, list, { from });
    for (const { shortlist } of rows) found.set(shortlist.digest, shortlist);
    from = more ? rows.at(-1)?.rankKey + KEY_SEPARATOR : undefined;
  }
  return [...found.values()];
}

/** Submissions that count, by league, game and the time they were first accepted. */
export async function listSubmissions(
  table: Table,
  { league, game }: Scope,
  { after, limit }: Paging,
): Promise<Page<Row<'catalogue'>>> {
  const prefix = league && game ? league + KEY_SEPARATOR + game : league;
  const [first, to] = prefix ? [prefix + KEY_SEPARATOR, prefix + AFTER_PREFIX] : [KEY_SEPARATOR, undefined];
  if (after && prefix && !after.startsWith(first)) return { found: [], next: null };
  const from = after ? after + KEY_SEPARATOR : first;
  const { rows, more } = await table.query('catalogue', { partition: CATALOGUE, from, to, limit });
  const found = rows.filter(({ summary }) => !game || summary.game === game);
  return { found, next: more ? (rows.at(-1)?.place ?? null) : null };
}

export async function* listAllSubmissions(table: Table, scope: Scope = {}): AsyncGenerator<Row<'catalogue'>> {
  let after: string | undefined;
  do {
    const page = await listSubmissions(table, scope, { after });
    yield* page.found;
    after = page.next ?? undefined;
  } while (after);
}

/** `only` is for a caller who may know of no other league. */
export async function listLeagues(table: Table, paging: Paging, only?: string): Promise<Page<string>> {
  if (only) {
    const { found } = await listSubmissions(table, { league: only }, { limit: 1 });
    return { found: found.map(({ summary }) => summary.league), next: null };
  }
  return listPrefixes(paging, async (from) => {
    const { rows } = await table.query('catalogue', { partition: CATALOGUE, from, limit: 1 });
    const league = rows[0]?.summary.league;
    return league === undefined ? undefined : [league, league];
  });
}

export function listLevels(table: Table, list: ListName, paging: Paging): Promise<Page<PlayedLevel>> {
  return listPrefixes(paging, async (from) => {
    const [row] = (await queryByRank(table, list, { from, limit: 1 })).rows;
    const { level, best: [leader] = [] } = row?.shortlist ?? {};
    const best = leader ? { name: leader.name, score: leader.score } : null;
    return level && [level.id, { level: level.id, title: level.title, best }];
  });
}

/** A game's submissions, by level and then best first. */
function queryByRank(
  table: Table,
  { game, league }: ListName,
  range: Omit<Range, 'partition'>,
): Promise<Rows<Row<'byGame'>>> {
  const partition = league ? game + KEY_SEPARATOR + league : game;
  return table.query(league ? 'byLeague' : 'byGame', { partition, ...range });
}

/** Lists the distinct prefixes of a sort key: read one item, then jump past its prefix. */
async function listPrefixes<Found>(
  { after, limit = Infinity }: Paging,
  readFirstFrom: (from: string) => Promise<[prefix: string, found: Found] | undefined>,
): Promise<Page<Found>> {
  const found: Found[] = [];
  for (let last = after ?? ''; ; ) {
    const first = await readFirstFrom(last + AFTER_PREFIX);
    if (!first) return { found, next: null };
    if (found.length === limit) return { found, next: last };
    found.push(first[1]);
    [last] = first;
  }
}
