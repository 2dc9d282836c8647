// Keeps each league's item up to date, and lists the leagues from those items.
import { compareTexts, type Origin } from '@glibwon/core';
import { activeRules, activeSubmission, isActive } from './item.ts';
import { KEY_SEPARATOR, SHELVES } from './keys.ts';
import { describeWrite, type LeagueItem, type LeagueSummary, listWrite, makeLeagueItem } from './league-item.ts';
import { LeagueReader } from './league-reader.ts';
import { collect, listLeagueNames } from './queries.ts';
import type { Table, Write } from './table.ts';

/** Earlier releases kept no league items. An item under this name, which no league can have, says that none is missing. */
const COMPLETE = KEY_SEPARATOR;
/** A writer completes the list only where that is quick, as it is in a new table. */
const MOST_LEAGUES_FOR_A_WRITER = 5;

const MOST_UNLISTED = 100;

/** Tells the item of each league that a write has touched. */
export async function noteWrite(table: Table, origin: Origin, { before, after }: Write): Promise<void> {
  if (!after) return;
  const [earlier, saved] = [activeSubmission(before), activeSubmission(after)];
  const leagues = new Set([before, after].flatMap((item) => (isActive(item) ? item.summary.league : [])));
  const isNewest = saved?.place !== earlier?.place;
  const list = [before, after].some(activeRules) ? 'rulesWrites' : 'writes';
  // Until each is listed, only this process knows of it. If listing fails, this process still sees its own write.
  const writes = Array.from(leagues, (league) => ({ ...describeWrite(origin, after, league), league }));
  table.unlisted.push(...writes);
  table.unlisted.splice(0, table.unlisted.length - MOST_UNLISTED);
  for (const pending of writes) {
    const { league, ...write } = pending;
    const when = saved && write.holds ? { time: saved.shortlist.acceptedAt, isNewest } : undefined;
    if (!(await listWrite(table, league, write, { list, when }))) {
      await summariseLeague(table, league, true);
      await listWrite(table, league, write, { list, when });
      await listLeagueSummaries(table, MOST_LEAGUES_FOR_A_WRITER);
    }
    if (table.unlisted.includes(pending)) table.unlisted.splice(table.unlisted.indexOf(pending), 1);
    const hasLostGame = earlier?.summary.league === league && earlier.game !== write.holds;
    if (hasLostGame || list === 'rulesWrites') await summariseLeague(table, league);
  }
}

export async function summariseLeague(table: Table, league: string, isNeeded = false): Promise<LeagueSummary> {
  return (await LeagueReader.open(table, league)).summarise(isNeeded);
}

export function listLeagueItems(table: Table): Promise<Pick<LeagueItem, 'summary'>[]> {
  return collect(table.queryAll<LeagueItem>('catalogue', { partition: SHELVES.leagues, from: COMPLETE }));
}

/** Every league that has games or says what it plays, by name, in one query. The first reader of an older table makes the missing items. */
export async function listLeagueSummaries(table: Table, mostToMake?: number): Promise<LeagueSummary[]> {
  const listed = new Map((await listLeagueItems(table)).map(({ summary }) => [summary.league, summary]));
  if (!listed.has(COMPLETE)) {
    const { found, next } = await listLeagueNames(table, { limit: mostToMake });
    for (const league of found) if (!listed.has(league)) listed.set(league, await summariseLeague(table, league));
    if (!next) await table.putIfUnchanged(makeLeagueItem({ league: COMPLETE, newest: {} }));
  }
  return [...listed.values()]
    .filter(({ newest, plays }) => plays || Object.keys(newest).length > 0)
    .sort((a, b) => compareTexts(a.league, b.league));
}
