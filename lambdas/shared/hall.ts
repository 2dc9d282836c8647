import { type Entry, hallText, PLACES, topTen } from '@glibwon/core';
import { gameOf, JOIN, PAST, type Submission } from './item.ts';
import type { Range, Row, Table } from './table.ts';

/** Names one top ten. Without a league it is the game's list across all leagues. */
export interface ListName {
  game: string;
  league?: string | undefined;
  level?: string | undefined;
}

export function listOf({ game, shortlist: { league, level } }: Submission): ListName {
  return { game, league, level: level?.id };
}

/** Says why a name is no list's: a game has levels, or it has none. */
export function levelMismatch({ game, level }: ListName): string | undefined {
  const hasLevels = gameOf({ game }).kind === 'level';
  if (hasLevels === (level !== undefined)) return undefined;
  return hasLevels ? `${game} has one list for each level: name one.` : `${game} has no levels: name the level's game.`;
}

export function listTitle({ game, league, level }: ListName): string {
  return `${game}${level ? ` level ${level}` : ''} in ${league ? `league ${league}` : 'all leagues'}`;
}

export function titledHall(list: ListName, entries: readonly Entry[]): string {
  return `Hall of fame for ${listTitle(list)}\n${hallText(entries)}`;
}

/** A game's submissions, by level and then best first. */
export async function ranked(
  table: Table,
  { game, league }: ListName,
  range: Omit<Range, 'partition'>,
): Promise<Row<'byGame'>[]> {
  const partition = league ? game + JOIN + league : game;
  return (await table.query(league ? 'byLeague' : 'byGame', { partition, ...range })).rows;
}

/**
 * The top ten, in one query. Indexes lag, so a submission just written is passed as `fresh`: it takes the
 * place of any older copy, and an eleventh is fetched in case that copy no longer belongs among the ten.
 */
export async function hallOfFame(table: Table, list: ListName, fresh?: Submission): Promise<Entry[]> {
  const { level = '' } = list;
  const rows = await ranked(table, list, { from: level + JOIN, to: level + PAST, limit: PLACES + 1 });
  // Keyed by digest, because an index that is moving an item may show it twice.
  const lists = new Map([...rows, ...(fresh ? [fresh] : [])].map(({ shortlist }) => [shortlist.digest, shortlist]));
  return topTen(gameOf(list), [...lists.values()]);
}
