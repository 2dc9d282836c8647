// Each league has one small item. It lists the league's latest writes, so that a reader can tell when an index lags,
// and its title and games, so that one query lists every league. It also holds the league's privacy, which is
// the only part that cannot be worked out again. There it costs a reader no further call.
import type { Origin, Privacy } from '@glibwon/core';
import { KEY_PREFIX } from '../blueprint.ts';
import { activeSubmission, type Item, isActive, type Stamp } from './item.ts';
import { FORMAT, SHELVES } from './keys.ts';

/** What a write holds if it is the league's rules. No game has this name. */
export const RULES = 'rules';

/** How many of a league's latest writes are always listed. It is more than the sheets of one form. */
export const WRITES_KEPT = 24;

export interface ListedWrite extends Stamp {
  /** The game, or RULES. Absent if the item is withdrawn, or has moved to another league. */
  holds?: string;
  rankKey?: string;
}

export interface LeagueSummary {
  league: string;
  /** For each game that has submissions, when the newest was accepted. */
  newest: Record<string, number>;
  /** From its rules, if it has any. */
  title?: string;
  plays?: string;
  timeZone?: string;
  previous?: string;
  /** The league whose rules name this one as `previous`. */
  next?: string;
  /** Absent until someone chooses. The league is then public. */
  privacy?: Privacy;
}

export interface LeagueItem {
  pk: string;
  format: number;
  shelf: typeof SHELVES.leagues;
  place: string;
  summary: LeagueSummary;
  /** The latest first. */
  writes: ListedWrite[];
  /** Writes of rules files are listed apart, so that no number of sheets pushes them out. */
  rulesWrites?: ListedWrite[];
  /** How many writes have ever been put on either list. */
  listed?: number;
  /** Set if the league's name was claimed as the next season of that one. */
  claimedBy?: string;
}

export function makeLeagueItem(summary: LeagueSummary, earlier?: LeagueItem): LeagueItem {
  const { league } = summary;
  const pk = KEY_PREFIX.league + league;
  return { writes: [], ...earlier, pk, format: FORMAT, shelf: SHELVES.leagues, place: league, summary };
}

export function describeWrite({ door, source }: Origin, item: Item, league: string): ListedWrite {
  const write = { door, source, serial: item.serial };
  if (!isActive(item) || item.summary.league !== league) return write;
  const saved = activeSubmission(item);
  return saved ? { ...write, holds: saved.game, rankKey: saved.rankKey } : { ...write, holds: RULES };
}

/** Whether the league has rules or games. */
export function isInUse({ title, newest }: LeagueSummary): boolean {
  return title !== undefined || Object.keys(newest).length > 0;
}
