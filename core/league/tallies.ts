// Adds up players' own games. Blinds and vacancies are never among them.
import { isGame } from '../sheet/entry.ts';
import type { Lineup } from './lineups.ts';
import { getOrAdd, groupBy, sumOf } from './maps.ts';
import { type Appearance, findSitting } from './nights.ts';
import type { Player, Roster, Team } from './roster.ts';
import { SERIES, type Sums } from './sums.ts';

export interface Tally {
  player: Player;
  /** Of several, the latest. */
  team: Team | null;
  games: number;
  total: number;
  highGame: number;
  highSeries: number | null;
}

/** One for each player, team and sitting. */
export function tallyLineups(lineups: Lineup[]): Tally[] {
  const tallies: Tally[] = [];
  for (const { team, rows } of lineups) {
    for (const { player, games } of rows) {
      const own = games.filter((game): game is Appearance => game !== undefined && isGame(game.entry));
      for (const sitting of groupBy(own, findSitting).values()) {
        const scores = sitting.map(({ entry }) => entry.score ?? 0);
        const total = sumOf(scores, (score) => score);
        const highGame = scores.reduce((high, score) => Math.max(high, score));
        tallies.push({ player, team, games: scores.length, total, highGame, highSeries: findHighSeries(scores) });
      }
    }
  }
  return tallies;
}

export function tallySums({ players, teams }: Sums, roster: Roster): Tally[] {
  return players.map(([name, teamIndex, games, total, highGame, highSeries]) => {
    const teamName = teams[teamIndex]?.[0];
    const team = teamName === undefined ? null : roster.findTeam(teamName);
    return { player: roster.findPlayer(name, team), team, games, total, highGame, highSeries };
  });
}

/** Adds to one tally for each player. */
export function addTallies(tallies: Tally[], sums = new Map<Player, Tally>()): Map<Player, Tally> {
  for (const { player, team, games, total, highGame, highSeries } of tallies) {
    const sum = getOrAdd(sums, player, () => ({ player, team, games: 0, total: 0, highGame, highSeries }));
    sum.team = team ?? sum.team;
    sum.games += games;
    sum.total += total;
    sum.highGame = Math.max(sum.highGame, highGame);
    if (highSeries !== null) sum.highSeries = Math.max(sum.highSeries ?? 0, highSeries);
  }
  return sums;
}

export function computeAverage({ total, games }: Pick<Tally, 'total' | 'games'>): number {
  return games === 0 ? 0 : Math.floor(total / games);
}

/** The games are taken in threes, in order. */
function findHighSeries(scores: number[]): number | null {
  let high: number | null = null;
  for (let end = SERIES; end <= scores.length; end += SERIES) {
    high = Math.max(
      high ?? 0,
      sumOf(scores.slice(end - SERIES, end), (score) => score),
    );
  }
  return high;
}
