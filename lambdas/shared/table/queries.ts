// Every list is read through an index. Nothing scans the table.
import type { ListName } from '@glibwon/core';
import type { RulesItem } from './item.ts';
import { AFTER_PREFIX, KEY_SEPARATOR, SHELVES, under } from './keys.ts';
import type { Range, Row, Rows, Table } from './table.ts';

export interface Page<Found> {
  found: Found[];
  /** Pass it as `after` for the next page. */
  next: string | null;
}

export type Paging = { after?: string | undefined; limit?: number | undefined };

/** Reads the first row at or after a sort key, and gives its key's prefix with what the caller wants of it. */
type FirstReader<Found> = (from: string) => Promise<{ prefix: string; found: Found } | undefined>;
type SortRange = Omit<Range, 'partition'>;
export type RulesRow = Pick<RulesItem, 'place' | 'summary' | 'format'>;

/** Submissions that count, by league, game and the time they were first accepted. `scope` is a league, and then a game. */
export function listAllSubmissions(table: Table, ...scope: string[]): AsyncGenerator<Row<'catalogue'>> {
  return table.queryAll('catalogue', { partition: SHELVES.submissions, ...under(...scope) });
}

/** The rules files of one league or of all, each league's in the order last changed. */
export function listRules(table: Table, ...league: string[]): AsyncGenerator<RulesRow> {
  return table.queryAll('catalogue', { partition: SHELVES.rules, ...under(...league) });
}

/** Node 20 has no Array.fromAsync. */
export async function collect<Found>(rows: AsyncIterable<Found>): Promise<Found[]> {
  const all: Found[] = [];
  for await (const row of rows) all.push(row);
  return all;
}

/** The index and partition that hold a list's submissions, by level and then best first. */
export function findRanking({ game, league }: ListName): { index: 'byGame' | 'byLeague'; partition: string } {
  if (league) return { index: 'byLeague', partition: game + KEY_SEPARATOR + league };
  return { index: 'byGame', partition: game };
}

export function queryByRank(table: Table, list: ListName, range: SortRange): Promise<Rows<Row<'byGame'>>> {
  const { index, partition } = findRanking(list);
  return table.query(index, { partition, ...range });
}

/** Finds the leagues from their submissions, which takes a query for each league. */
export function listLeagueNames(table: Table, paging: Paging): Promise<Page<string>> {
  return listPrefixes(paging, async (from) => {
    const { rows } = await table.query('catalogue', { partition: SHELVES.submissions, from, limit: 1 });
    const league = rows[0]?.summary.league;
    return league === undefined ? undefined : { prefix: league, found: league };
  });
}

/** Lists the distinct prefixes of a sort key: read one item, then jump past its prefix. */
export async function listPrefixes<Found>(paging: Paging, readFirstFrom: FirstReader<Found>): Promise<Page<Found>> {
  const found: Found[] = [];
  let lastPrefix = paging.after ?? '';
  for (;;) {
    const first = await readFirstFrom(lastPrefix + AFTER_PREFIX);
    if (!first) return { found, next: null };
    if (found.length === paging.limit) return { found, next: lastPrefix };
    found.push(first.found);
    lastPrefix = first.prefix;
  }
}
