// Adds up each player's own games, without blinds or vacancies.
import { isGame } from '../../sheet/entry.ts';
import { getOrAdd, groupBy, sum } from '../../text/maps.ts';
import type { Lineup } from '../nights/lineups.ts';
import { type Appearance, findSitting, type Night } from '../nights/nights.ts';
import type { Figures } from '../nights/submission.ts';
import type { Player, Roster, Team } from '../roster/roster.ts';

export const SERIES = 3;

export interface Tally extends Figures {
  player: Player;
  /** Of several, the latest. */
  team: Team | null;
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
        const highSeries = findHighSeries(scores);
        tallies.push({ player, team, games: scores.length, total: sum(scores), highGame, highSeries });
      }
    }
  }
  return tallies;
}

/** Merges tallies into one for each player. They are added to those in `added`, if it is given. */
export function addTallies(tallies: readonly Tally[], added: Tallies = new Map()): Tallies {
  for (const { player, team, games, total, highGame, highSeries } of tallies) {
    const tally = getOrAdd(added, player, () => ({ player, team, games: 0, total: 0, highGame, highSeries }));
    tally.team = team ?? tally.team;
    tally.games += games;
    tally.total += total;
    tally.highGame = Math.max(tally.highGame, highGame);
    if (highSeries !== null) tally.highSeries = Math.max(tally.highSeries ?? 0, highSeries);
  }
  return added;
}

export function computeAverage({ total, games }: Pick<Tally, 'total' | 'games'>): number {
  return games === 0 ? 0 : Math.floor(total / games);
}

/** The games are taken in threes, in order. */
function findHighSeries(scores: number[]): number | null {
  let high: number | null = null;
  for (let end = SERIES; end <= scores.length; end += SERIES)
    high = Math.max(high ?? 0, sum(scores.slice(end - SERIES, end)));
  return high;
}
