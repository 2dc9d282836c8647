import { type Entry, PLACES, topTen } from '@glibwon/core';
import { gameOf, JOIN, PAST, type Submission } from './item.ts';
import type { Table } from './table.ts';

/** Names one top ten. Without a league it is the game's list across all leagues. */
export interface ListName {
  game: string;
  league?: string | undefined;
  level?: string | undefined;
}

export function listOf({ summary: { game, league } }: Submission): ListName {
  return { game, league };
}

export function listTitle({ game, league, level }: ListName): string {
  return `${game}${level ? ` level ${level}` : ''} in ${league ? `league ${league}` : 'all leagues'}`;
}

/**
 * The top ten, in one query. Indexes lag, so a submission just written is passed as `fresh`: it takes the
 * place of any older copy, and an eleventh is fetched in case that copy no longer belongs among the ten.
 */
export async function hallOfFame(table: Table, list: ListName, fresh?: Submission): Promise<Entry[]> {
  const { game, league, level = '' } = list;
  const { rows } = await table.query(league ? 'byLeague' : 'byGame', {
    partition: league ? game + JOIN + league : game,
    from: level + JOIN,
    to: level + PAST,
    limit: PLACES + 1,
  });
  // Keyed by digest, because an index that is moving an item may show it twice.
  const lists = new Map([...rows, ...(fresh ? [fresh] : [])].map(({ shortlist }) => [shortlist.digest, shortlist]));
  return topTen(gameOf(list), [...lists.values()]);
}
