// Each league has one small item. It lists the league's latest writes, so that a reader can tell when an index lags,
// and its title and games, so that one query lists every league. All of it can be worked out again from the submissions.
import type { Origin } from '@glibwon/core';
import { KEY_PREFIX } from '../blueprint.ts';
import { activeSubmission, type Item, isActive, type Stamp } from './item.ts';
import { FORMAT, SHELVES } from './keys.ts';
import type { Table } from './table.ts';

/** What a write holds if it is the league's rules. No game has this name. */
export const RULES = 'rules';

/** More than the sheets of one form. The list is cut back only now and then, since that takes a second call. */
export const WRITES_KEPT = 24;
const MOST_WRITES = 32;

export interface ListedWrite extends Stamp {
  /** The game, or RULES. Absent if the item is withdrawn, or has moved to another league. */
  holds?: string;
  rankKey?: string;
}

/** When a submission was accepted, and whether that makes it the newest of its game. */
type Accepted = { time: number; isNewest: boolean };

export interface LeagueSummary {
  league: string;
  /** For each game that has submissions, when the newest was accepted. */
  newest: Record<string, number>;
  /** From its rules, if it has any. */
  title?: string;
  plays?: string;
}

export interface LeagueItem {
  pk: string;
  format: number;
  shelf: typeof SHELVES.leagues;
  place: string;
  summary: LeagueSummary;
  /** The latest first. */
  writes: ListedWrite[];
  /** Those of rules files are listed apart, so that no number of sheets pushes them out. */
  rulesWrites?: ListedWrite[];
  /** How many writes have ever been put on either list. */
  listed?: number;
}

/** Which list a write goes on. `when` is given for a submission. */
type Listing = { list: 'writes' | 'rulesWrites'; when: Accepted | undefined };

export function makeLeagueItem(summary: LeagueSummary, earlier?: LeagueItem): LeagueItem {
  const [pk, place] = [KEY_PREFIX.league + summary.league, summary.league];
  return { writes: [], ...earlier, pk, format: FORMAT, shelf: SHELVES.leagues, place, summary };
}

export function describeWrite({ door, source }: Origin, item: Item, league: string): ListedWrite {
  const write = { door, source, serial: item.serial };
  if (!isActive(item) || item.summary.league !== league) return write;
  const saved = activeSubmission(item);
  return saved ? { ...write, holds: saved.game, rankKey: saved.rankKey } : { ...write, holds: RULES };
}

/**
 * It takes one atomic update, so any number of a league's writers can list theirs at once. Gives false if the league
 * has no item yet.
 */
export async function listWrite(table: Table, league: string, write: ListedWrite, to: Listing): Promise<boolean> {
  const [pk, { list, when }] = [KEY_PREFIX.league + league, to];
  const set = [
    `${list} = list_append(:write, if_not_exists(${list}, :none))`,
    'listed = if_not_exists(listed, :zero) + :one',
  ];
  const newest = 'summary.newest.#game';
  if (when) set.push(`${newest} = ${when.isNewest ? ':time' : `if_not_exists(${newest}, :time)`}`);
  const names = when && { '#game': write.holds ?? '' };
  const values = { ':write': [write], ':none': [], ':zero': 0, ':one': 1, ...(when && { ':time': when.time }) };
  const listed = (await table.change<LeagueItem>(pk, { set, names, values }))?.[list];
  if (listed && listed.length > MOST_WRITES) {
    const oldest = listed.slice(WRITES_KEPT, 2 * MOST_WRITES).map((_, at) => `${list}[${WRITES_KEPT + at}]`);
    await table.change(pk, { remove: oldest });
  }
  return listed !== undefined;
}
