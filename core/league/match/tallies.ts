// Adds up each player's own games, without blinds or vacancies.
import { isGame } from '../../sheet/entry.ts';
import { getOrAdd, groupBy, sum } from '../../text/maps.ts';
import type { Lineup } from '../nights/lineups.ts';
import { type Appearance, findSitting, type Night } from '../nights/nights.ts';
import type { Figures } from '../nights/submission.ts';
import type { Player, Roster, Team } from '../roster/roster.ts';

/** How many games a series has, in a league without matches. */
export const SERIES = 3;

export interface Tally extends Figures {
  player: Player;
  /** Of several, the latest. */
  team: Team | null;
  /** The games of one sitting, in order. A sum of several has none, and nor has a sheet of which only sums are kept. */
  scores?: number[];
}

export type Tallies = Map<Player, Tally>;

/** One for each player, team and sitting. */
export function tallyNight({ parts }: Night, lineups: Lineup[], roster: Roster): Tally[] {
  const stored = parts.flatMap(([{ totals }]) => totals?.players ?? []);
  const tallies = stored.map(({ name, team, ...rest }): Tally => ({ ...roster.identify({ name, team }), ...rest }));
  for (const { team, rows } of lineups) {
    for (const { player, games } of rows) {
      const own = games.filter((game): game is Appearance => game !== undefined && isGame(game.entry));
      for (const sitting of groupBy(own, findSitting).values()) {
        const scores = sitting.map(({ entry }) => entry.score ?? 0);
        const highGame = scores.reduce((high, score) => Math.max(high, score));
        tallies.push({ player, team, games: scores.length, total: sum(scores), highGame, highSeries: null, scores });
      }
    }
  }
  return tallies;
}

/** Merges tallies into one for each player. They are added to those in `added`, if it is given. */
export function addTallies(tallies: readonly Tally[], added: Tallies = new Map()): Tallies {
  for (const { player, team, games, total, highGame } of tallies) {
    const tally = getOrAdd(added, player, () => ({ player, team, games: 0, total: 0, highGame, highSeries: null }));
    tally.team = team ?? tally.team;
    tally.games += games;
    tally.total += total;
    tally.highGame = Math.max(tally.highGame, highGame);
  }
  return added;
}

/** As `addTallies`, with each player's best series of this many games. */
export function addTalliesWithSeries(tallies: readonly Tally[], length: number): Tallies {
  const added = addTallies(tallies);
  for (const { player, scores, highSeries } of tallies) {
    // Stored sums know only the best series of three.
    const ofSums = length === SERIES ? highSeries : null;
    const series = scores ? findHighSeries(scores, length) : ofSums;
    const tally = added.get(player);
    if (tally && series !== null) tally.highSeries = Math.max(tally.highSeries ?? 0, series);
  }
  return added;
}

export function computeAverage({ total, games }: Pick<Tally, 'total' | 'games'>): number {
  return games === 0 ? 0 : Math.floor(total / games);
}

/** The games are taken that many at a time, in order. Null if there are fewer. */
export function findHighSeries(scores: readonly number[], length: number): number | null {
  let high: number | null = null;
  for (let end = length; end <= scores.length; end += length) {
    const series = sum(scores.slice(end - length, end));
    high = Math.max(high ?? series, series);
  }
  return high;
}
