// Of a very large submission, or one of format 1, only each player's and team's sums are stored.
import { type Entry, foldName, getOrAdd, isGame, type LeagueSubmission, SERIES } from '@glibwon/core';

/** The players and teams of one submission that the standings cover. */
export const MOST_NAMES = 2000;

/** `team` is an index into the teams, or -1. `series` is the highest. */
type PlayerSums = [name: string, team: number, games: number, total: number, highGame: number, series: number | null];
type Running = { sums: PlayerSums; series: number };

/** This is a stored format. */
type Sums = { players: PlayerSums[]; teams: [name: string, games: number, total: number][] };

/** Gives nothing past the limit of players and teams. */
export function packSums(entries: Iterable<Entry>): string | undefined {
  const players = new Map<string, Running>();
  const teams = new Map<string, { index: number; games: number; total: number }>();
  for (const entry of entries) {
    const { name, score } = entry;
    if (score === null) continue;
    const team =
      entry.team === null ? undefined : getOrAdd(teams, entry.team, () => ({ index: teams.size, games: 0, total: 0 }));
    if (team) team.total += score;
    if (isGame(entry)) {
      if (team) team.games++;
      const player = getOrAdd(players, foldName(name), (): Running => ({ sums: [name, -1, 0, 0, 0, null], series: 0 }));
      const [spelled, , games, total, highGame, highSeries] = player.sums;
      player.series = (games % SERIES === 0 ? 0 : player.series) + score;
      const series = (games + 1) % SERIES === 0 ? Math.max(highSeries ?? 0, player.series) : highSeries;
      player.sums = [spelled, team?.index ?? -1, games + 1, total + score, Math.max(highGame, score), series];
    }
    if (players.size + teams.size > MOST_NAMES) return undefined;
  }
  return JSON.stringify({
    players: Array.from(players.values(), ({ sums }) => sums),
    teams: Array.from(teams, ([name, { games, total }]) => [name, games, total]),
  } satisfies Sums);
}

export function unpackSums(packed: string): LeagueSubmission['totals'] {
  const { players, teams }: Sums = JSON.parse(packed);
  return {
    players: players.map(([name, team, games, total, highGame, highSeries]) => {
      return { name, team: teams[team]?.[0] ?? null, games, total, highGame, highSeries };
    }),
    teams: teams.map(([name, , total]) => ({ name, total })),
  };
}
