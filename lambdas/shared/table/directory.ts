// Keeps each league's item up to date, and lists the leagues from those items.
import { compareTexts, type Origin } from '@glibwon/core';
import { KEY_PREFIX } from '../blueprint.ts';
import { activeRules, activeSubmission, isActive } from './item.ts';
import { KEY_SEPARATOR, SHELVES } from './keys.ts';
import {
  describeWrite,
  isInUse,
  type LeagueItem,
  type LeagueSummary,
  type ListedWrite,
  makeLeagueItem,
  WRITES_KEPT,
} from './league-item.ts';
import { LeagueReader } from './league-reader.ts';
import { collect, listLeagueNames } from './queries.ts';
import { retryWrite, type Table, type Write } from './table.ts';

/**
 * Earlier releases kept no league items. A marker item under this name, which no league can have, means that every
 * league has since been given its item.
 */
const COMPLETE = KEY_SEPARATOR;
/** A writer makes the other leagues' missing items only if there are few, as in a new table. Otherwise a reader does. */
const MOST_LEAGUES_FOR_A_WRITER = 5;
/** A list of writes is cut back to WRITES_KEPT only once it is past this, since cutting takes a second call. */
const MOST_WRITES = 32;
const MOST_UNLISTED = 100;

/** A write, and how it changes its league's item. */
interface Listing {
  write: ListedWrite;
  list: 'writes' | 'rulesWrites';
  /** For a submission: when it was accepted, and whether that makes it the newest of its game. */
  accepted: { time: number; isNewest: boolean } | undefined;
}

/** Tells the item of each league that a write has touched. */
export async function noteWrite(table: Table, origin: Origin, { before, after }: Write): Promise<void> {
  if (!after) return;
  const earlier = activeSubmission(before);
  const saved = activeSubmission(after);
  const accepted = saved && { time: saved.shortlist.acceptedAt, isNewest: saved.place !== earlier?.place };
  const list = [before, after].some(activeRules) ? 'rulesWrites' : 'writes';
  const leagues = new Set([before, after].flatMap((item) => (isActive(item) ? item.summary.league : [])));

  // This process remembers each write until it is listed, so that it still sees its own write if the listing fails.
  const writes = Array.from(leagues, (league) => ({ ...describeWrite(origin, after, league), league }));
  table.unlisted.push(...writes);
  table.unlisted.splice(0, table.unlisted.length - MOST_UNLISTED);
  for (const pending of writes) {
    const { league, ...write } = pending;
    await listWrite(table, league, { write, list, accepted: write.holds ? accepted : undefined });
    if (table.unlisted.includes(pending)) table.unlisted.splice(table.unlisted.indexOf(pending), 1);
    const hasLostSheet = earlier?.summary.league === league && earlier.game !== write.holds;
    if (hasLostSheet || list === 'rulesWrites') await summariseLeague(table, league);
  }
}

/** Makes the league's item first, if it has none. */
async function listWrite(table: Table, league: string, listing: Listing): Promise<void> {
  if (await tryToListWrite(table, league, listing)) return;
  await summariseLeague(table, league, { evenIfEmpty: true });
  await tryToListWrite(table, league, listing);
  await listLeagueSummaries(table, MOST_LEAGUES_FOR_A_WRITER);
}

/** One atomic update, so any number of a league's writers can list theirs at once. Gives false if there is no item. */
async function tryToListWrite(table: Table, league: string, { write, list, accepted }: Listing): Promise<boolean> {
  const pk = KEY_PREFIX.league + league;
  const set = [
    `${list} = list_append(:write, if_not_exists(${list}, :none))`,
    'listed = if_not_exists(listed, :zero) + :one',
  ];
  const values: Record<string, unknown> = { ':write': [write], ':none': [], ':zero': 0, ':one': 1 };
  let names: Record<string, string> | undefined;
  if (accepted) {
    const newest = 'summary.newest.#game';
    set.push(accepted.isNewest ? `${newest} = :time` : `${newest} = if_not_exists(${newest}, :time)`);
    values[':time'] = accepted.time;
    names = { '#game': write.holds ?? '' };
  }
  const item = await table.change<LeagueItem>(pk, { set, names, values });
  const listed = item?.[list];
  if (!listed) return false;
  if (listed.length > MOST_WRITES) {
    const oldest = listed.slice(WRITES_KEPT, 2 * MOST_WRITES).map((_, at) => `${list}[${WRITES_KEPT + at}]`);
    await table.change(pk, { remove: oldest });
  }
  return true;
}

/** It also tells the season before, if the rules name one, which league follows it. */
export async function summariseLeague(
  table: Table,
  league: string,
  options?: { evenIfEmpty: boolean },
): Promise<LeagueSummary> {
  const reader = await LeagueReader.open(table.whole, league);
  const summary = await reader.summarise(options);
  const { previous } = summary;
  const formerly = reader.item?.summary.previous;
  if (formerly && formerly !== previous)
    await changeSummary(table, formerly, ({ next, ...rest }) => (next === league ? rest : undefined));
  if (previous && previous !== league) {
    const isToBeTold = (earlier: LeagueSummary): boolean => isInUse(earlier) && earlier.next !== league;
    await changeSummary(table, previous, (earlier) => (isToBeTold(earlier) ? { ...earlier, next: league } : undefined));
  }
  return summary;
}

/** Saves what `decide` makes of a league's summary, if anything, and gives the summary as it then is. */
export function changeSummary(
  { whole }: Table,
  league: string,
  decide: (summary: LeagueSummary) => LeagueSummary | undefined,
): Promise<LeagueSummary> {
  return retryWrite(async () => {
    const reader = await LeagueReader.open(whole, league);
    const summary = await reader.readSummary();
    const changed = decide(summary);
    if (!changed) return summary;
    return (await whole.putIfUnchanged(makeLeagueItem(changed, reader.item), reader.item))?.summary;
  });
}

export function listLeagueItems(table: Table): Promise<Pick<LeagueItem, 'summary'>[]> {
  return collect(table.queryAll<LeagueItem>('catalogue', { partition: SHELVES.leagues, from: COMPLETE }));
}

/**
 * Every league that has games or rules, in order of name. It takes one query, except for the first reader
 * of an older table, who makes the missing items.
 */
export async function listLeagueSummaries(table: Table, mostToMake?: number): Promise<LeagueSummary[]> {
  const listed = new Map((await listLeagueItems(table)).map(({ summary }) => [summary.league, summary]));
  if (!listed.has(COMPLETE)) {
    const { found, next } = await listLeagueNames(table, { limit: mostToMake });
    for (const league of found) if (!listed.has(league)) listed.set(league, await summariseLeague(table, league));
    if (!next) await table.putIfUnchanged(makeLeagueItem({ league: COMPLETE, newest: {} }));
  }
  return [...listed.values()].filter(isInUse).sort((a, b) => compareTexts(a.league, b.league));
}
