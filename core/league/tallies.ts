// Adds up a night. A player's tally has only their own games, and a team's total also has its blinds and vacancies.
import { isGame } from '../sheet/entry.ts';
import { getOrAdd, groupBy, sum } from '../text/maps.ts';
import type { TeamSheet } from './handicaps.ts';
import type { Lineup } from './lineups.ts';
import { type Appearance, findSitting, type Night } from './nights.ts';
import type { Player, Roster, Team } from './roster.ts';
import type { Figures } from './submission.ts';

export const SERIES = 3;

export interface Tally extends Figures {
  player: Player;
  /** Of several, the latest. */
  team: Team | null;
}

/** One for each player, team and sitting. */
export function tallyNight({ parts }: Night, lineups: Lineup[], roster: Roster): Tally[] {
  const tallies = parts
    .flatMap(([{ totals }]) => totals?.players ?? [])
    .map(({ name, team: teamName, ...figures }): Tally => {
      const team = teamName === null ? null : roster.findTeam(teamName);
      return { player: roster.findPlayer(name, team), team, ...figures };
    });
  for (const { team, rows } of lineups) {
    for (const { player, games } of rows) {
      const own = games.filter((game): game is Appearance => game !== undefined && isGame(game.entry));
      for (const sitting of groupBy(own, findSitting).values()) {
        const scores = sitting.map(({ entry }) => entry.score ?? 0);
        const highGame = scores.reduce((high, score) => Math.max(high, score));
        tallies.push({
          player,
          team,
          games: scores.length,
          total: sum(scores),
          highGame,
          highSeries: findHighSeries(scores),
        });
      }
    }
  }
  return tallies;
}

export function listTeamTotals({ parts }: Night, sheets: TeamSheet[], roster: Roster): [Team, number][] {
  const totals = parts
    .flatMap(([submission]) => submission.totals?.teams ?? [])
    .map(({ name, total }): [Team, number] => [roster.findTeam(name), total]);
  for (const { team, rows } of sheets) {
    const bySitting = new Map<unknown, number>();
    for (const { games } of team ? rows : []) {
      for (const game of games) {
        const sitting = game && findSitting(game.appearance);
        if (game) bySitting.set(sitting, (bySitting.get(sitting) ?? 0) + game.score);
      }
    }
    for (const pins of bySitting.values()) if (team) totals.push([team, pins]);
  }
  return totals;
}

/** Adds to one tally for each player. */
export function addTallies(tallies: readonly Tally[], added = new Map<Player, Tally>()): Map<Player, Tally> {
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
