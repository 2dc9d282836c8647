import { KiB } from '../limits.ts';
import { type Entry, isGame } from '../sheet/entry.ts';
import { foldName } from '../text/names.ts';

/** What the standings cover of one submission. */
export const SUMS_LIMITS = { names: 2000, bytes: 128 * KiB } as const;

export const SERIES = 3;

/** What a league needs to know of an entry. */
export type LeagueEntry = Omit<Entry, 'line' | 'detail' | 'facts' | 'rounds'>;

/** `team` is an index into the teams, or -1. */
type PlayerSums = [
  name: string,
  team: number,
  games: number,
  total: number,
  highGame: number,
  highSeries: number | null,
];
type TeamSums = [name: string, games: number, total: number];

/** The totals of each player and team in one submission. This is a stored format. */
export interface Sums {
  players: PlayerSums[];
  teams: TeamSums[];
}

/** Gives nothing past the limit of players and teams. */
export function sumEntries(entries: Iterable<LeagueEntry>): Sums | undefined {
  const players = new Map<
    string,
    {
      name: string;
      team: number;
      games: number;
      total: number;
      highGame: number;
      series: number;
      highSeries: number | null;
    }
  >();
  const teams = new Map<string, { index: number; games: number; total: number }>();
  for (const entry of entries) {
    const { name, score, team: teamName } = entry;
    if (score === null) continue;
    const team = teamName === null ? undefined : (teams.get(teamName) ?? { index: teams.size, games: 0, total: 0 });
    if (team && teamName !== null) {
      teams.set(teamName, team);
      team.games += Number(isGame(entry));
      team.total += score;
    }
    if (isGame(entry)) {
      const key = foldName(name);
      const player = players.get(key) ?? {
        name,
        team: -1,
        games: 0,
        total: 0,
        highGame: 0,
        series: 0,
        highSeries: null,
      };
      players.set(key, player);
      player.team = team?.index ?? -1;
      player.total += score;
      player.highGame = Math.max(player.highGame, score);
      player.series = (player.games % SERIES === 0 ? 0 : player.series) + score;
      if (++player.games % SERIES === 0) player.highSeries = Math.max(player.highSeries ?? 0, player.series);
    }
    if (players.size + teams.size > SUMS_LIMITS.names) return undefined;
  }
  return {
    players: Array.from(players.values(), (each) => [
      each.name,
      each.team,
      each.games,
      each.total,
      each.highGame,
      each.highSeries,
    ]),
    teams: Array.from(teams, ([name, { games, total }]) => [name, games, total]),
  };
}
