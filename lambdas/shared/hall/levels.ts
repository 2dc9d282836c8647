// Lists the levels that have been played. A level has no item of its own: it is described from its submissions.
import { groupBy, type ListName, type PlayedLevel } from '@glibwon/core';
import { hideInShortlists } from '../leagues/hidden-names.ts';
import type { StoredLevel } from '../table/item.ts';
import { AFTER_PREFIX, under } from '../table/keys.ts';
import { listPrefixes, type Page, type Paging, queryByRank } from '../table/queries.ts';
import type { Row, Table } from '../table/table.ts';

/** `since` is when the level was first played. */
type PicturedLevel = PlayedLevel & Omit<StoredLevel, 'id'> & { since: number };

/** How many of a level's submissions are searched for its title. */
const MOST_COMPARED = 100;
/** Enough to gather the levels of 2,500 submissions, and usually of nearly twice that. */
const MOST_QUERIES = 25;

/** One page of levels, in the order of their fingerprints. */
export function listLevels(table: Table, list: ListName, paging: Paging): Promise<Page<PlayedLevel>> {
  return listPrefixes(paging, async (from) => {
    const { rows } = await queryByRank(table, list, { from, limit: 1 });
    const id = rows[0]?.shortlist.level?.id;
    if (!id) return undefined;
    const level = await findLevel(table, list, id);
    return level && { prefix: id, found: { level: id, title: level.title, best: level.best } };
  });
}

export async function findLevel(table: Table, list: ListName, id: string): Promise<PicturedLevel | undefined> {
  const { rows } = await queryByRank(table, list, { ...under(id), limit: MOST_COMPARED });
  return rows.length > 0 ? describeLevel(table, id, rows) : undefined;
}

/** As many levels as MOST_QUERIES queries find, for a caller that will sort them. */
export async function gatherLevels(table: Table, list: ListName, after = ''): Promise<Page<PicturedLevel>> {
  const found: PicturedLevel[] = [];
  let last = after;
  for (let queries = 0; queries < MOST_QUERIES; queries++) {
    const { rows, more } = await queryByRank(table, list, { from: last + AFTER_PREFIX, limit: 2 * MOST_COMPARED });
    const levels = [...groupBy(rows, ({ shortlist }) => shortlist.level?.id ?? '')];
    // The page may end in the middle of its last level's rows. If so, leave that level to the next query.
    const rowsOfLast = levels.at(-1)?.[1].length ?? 0;
    if (more && levels.length > 1 && rowsOfLast < MOST_COMPARED) levels.pop();
    for (const [id, own] of levels) found.push(await describeLevel(table, id, own.slice(0, MOST_COMPARED)));
    if (!more) return { found, next: null };
    last = found.at(-1)?.level ?? last;
  }
  const { rows } = await queryByRank(table, list, { from: last + AFTER_PREFIX, limit: 1 });
  return { found, next: rows.length > 0 ? last : null };
}

/** `rows` are the level's submissions, best first. */
async function describeLevel(table: Table, id: string, rows: Row<'byGame'>[]): Promise<PicturedLevel> {
  const lists = await hideInShortlists(
    table,
    rows.map(({ shortlist }) => shortlist),
  );
  const leader = lists[0]?.best[0];
  const oldestFirst = lists.toSorted((a, b) => a.acceptedAt - b.acceptedAt);
  const stored = oldestFirst.flatMap(({ level }) => level ?? []);
  const titles = stored.flatMap(({ title }) => title ?? []);
  // A Sokoban level with no title is called by its number, so prefer a real title.
  const title = titles.find((each) => !/^Level \d+$/.test(each)) ?? titles[0] ?? null;
  // Earlier releases stored a level's board without its weights and food points.
  const { board, weights, foodPoints } = stored.find((each) => each.weights) ?? stored.find((each) => each.board) ?? {};
  const best = leader ? { name: leader.name, score: leader.score } : null;
  return { level: id, title, best, board, weights, foodPoints, since: oldestFirst[0]?.acceptedAt ?? 0 };
}
