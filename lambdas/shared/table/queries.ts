// Every list is read through an index. Nothing scans the table.
import { type HallEntry, type ListName, mergeTopTen, PLACES, requireGame } from '@glibwon/core';
import type { PlayedLevel } from '@glibwon/core/schemas';
import { AFTER_PREFIX, CATALOGUE, KEY_SEPARATOR, RULES_SHELF, type RulesItem, type Submission } from './item.ts';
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

export interface SeasonName {
  league: string;
  game: string;
}

export interface PicturedLevel extends PlayedLevel {
  board: string[] | undefined;
}

export type RulesRow = Pick<RulesItem, 'place' | 'summary'>;

/** How many submissions are searched for a level's title. */
const MOST_COMPARED = 100;

/** The top ten, in one query. It may be a moment behind the latest write. */
export async function readHall(table: Table, list: ListName): Promise<HallEntry[]> {
  const { level = '' } = list;
  const range = { from: level + KEY_SEPARATOR, to: level + AFTER_PREFIX, limit: PLACES + 1 };
  const { rows } = await queryByRank(table, list, range);
  // An index that is moving an item may show it twice, which is why an eleventh is fetched.
  const lists = new Map(rows.map(({ shortlist }) => [shortlist.digest, shortlist]));
  return mergeTopTen(requireGame(list.game), [...lists.values()]);
}

/** The rules files of one league or of all, each league's in the order last changed. */
export function listRules(table: Table, league?: string): Promise<RulesRow[]> {
  const [from, to] = [(league ?? '') + KEY_SEPARATOR, league && league + AFTER_PREFIX];
  return queryAll(table, { partition: RULES_SHELF, from, to });
}

/** Every page of a range of the catalogue. */
export async function queryAll<Found extends { place: string }>(table: Table, range: Range): Promise<Found[]> {
  const found: Found[] = [];
  for (let { from } = range; ; from = found.at(-1)?.place + KEY_SEPARATOR) {
    const { rows, more } = await table.query<'catalogue', Found>('catalogue', { ...range, from });
    found.push(...rows);
    if (!more) return found;
  }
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

/** With a level in `list`, only that one. */
export function listLevels(table: Table, list: ListName, paging: Paging): Promise<Page<PicturedLevel>> {
  const to = list.level && list.level + AFTER_PREFIX;
  return listPrefixes(paging, async (next) => {
    const from = list.level && next < list.level ? list.level : next;
    const id = (await queryByRank(table, list, { from, to, limit: 1 })).rows[0]?.shortlist.level?.id;
    if (!id) return undefined;
    const { rows } = await queryByRank(table, list, {
      from: id + KEY_SEPARATOR,
      to: id + AFTER_PREFIX,
      limit: MOST_COMPARED,
    });
    const [leader] = rows[0]?.shortlist.best ?? [];
    const oldestFirst = rows.map(({ shortlist }) => shortlist).sort((a, b) => a.acceptedAt - b.acceptedAt);
    const titles = oldestFirst.flatMap(({ level }) => level?.title ?? []);
    // A Sokoban file with no title gives its level's number.
    const title = titles.find((each) => !/^Level \d+$/.test(each)) ?? titles[0] ?? null;
    const board = oldestFirst.find(({ level }) => level?.board)?.level?.board;
    return [id, { level: id, title, best: leader ? { name: leader.name, score: leader.score } : null, board }];
  });
}

/** A game's submissions, by level and then best first. */
export function queryByRank(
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
