import { folded } from '../reading/names.ts';
import { compareTexts } from '../text/order.ts';
import type { Totals } from './totals.ts';

export const HANDICAP = { base: 220, percent: 90, mostBase: 10_000, mostPercent: 200 } as const;

/** One submission's part in a season. */
export interface Night {
  date: string;
  /** As `totalsOf` wrote them. */
  totals: string;
}

export interface Terms {
  /** Inclusive. */
  from?: string | undefined;
  to?: string | undefined;
  base?: number | undefined;
  percent?: number | undefined;
}

export interface PlayerStanding {
  name: string;
  team: string | null;
  games: number;
  total: number;
  average: number;
  highGame: number;
  highSeries: number | null;
  handicap: number;
}

export interface TeamStanding {
  name: string;
  games: number;
  total: number;
  average: number;
  highTotal: number;
}

export interface Standings {
  players: PlayerStanding[];
  teams: TeamStanding[];
}

/** How a player did in one submission. */
export interface Outing {
  date: string;
  games: number;
  average: number;
  highGame: number;
}

/** Players by average and teams by total. A name keeps its first spelling, and a player has their latest team. */
export function standingsOf(nights: readonly Night[], terms: Terms): Standings {
  const { base = HANDICAP.base, percent = HANDICAP.percent } = terms;
  const players = new Map<string, Omit<PlayerStanding, 'average' | 'handicap'>>();
  const teams = new Map<string, Omit<TeamStanding, 'average'>>();

  for (const [, night] of inOrder(nights, terms)) {
    const spellings = night.teams.map(([name, games, total]) => {
      const team = teams.get(folded(name)) ?? { name, games: 0, total: 0, highTotal: 0 };
      teams.set(folded(name), team);
      team.games += games;
      team.total += total;
      team.highTotal = Math.max(team.highTotal, total);
      return team.name;
    });
    for (const [name, team, games, total, highGame, highSeries] of night.players) {
      const player = players.get(folded(name)) ?? {
        name,
        team: null,
        games: 0,
        total: 0,
        highGame: 0,
        highSeries: null,
      };
      players.set(folded(name), player);
      player.team = spellings[team] ?? player.team;
      player.games += games;
      player.total += total;
      player.highGame = Math.max(player.highGame, highGame);
      if (highSeries !== null) player.highSeries = Math.max(player.highSeries ?? 0, highSeries);
    }
  }

  return {
    players: Array.from(players.values(), ({ name, team, games, total, highGame, highSeries }) => {
      const average = averageOf(total, games);
      // Multiplying first keeps it whole: in floating point, 70% of 90 rounds down to 62.
      return {
        name,
        team,
        games,
        total,
        average,
        highGame,
        highSeries,
        handicap: Math.max(0, Math.floor(((base - average) * percent) / 100)),
      };
    }).sort((a, b) => b.total * a.games - a.total * b.games || compareTexts(a.name, b.name)),
    teams: Array.from(teams.values(), ({ name, games, total, highTotal }) => ({
      name,
      games,
      total,
      average: averageOf(total, games),
      highTotal,
    })).sort((a, b) => b.total - a.total || compareTexts(a.name, b.name)),
  };
}

export function outingsOf(nights: readonly Night[], player: string, terms: Terms): Outing[] {
  const key = folded(player);
  return [...inOrder(nights, terms)].flatMap(([date, { players }]) =>
    players
      .filter(([name]) => folded(name) === key)
      .map(([, , games, total, highGame]) => ({ date, games, average: averageOf(total, games), highGame })),
  );
}

function averageOf(total: number, games: number): number {
  return games === 0 ? 0 : Math.floor(total / games);
}

function* inOrder(nights: readonly Night[], { from, to }: Terms): Generator<[date: string, totals: Totals]> {
  const chosen = nights.filter(({ date }) => (!from || date >= from) && (!to || date <= to));
  for (const { date, totals } of chosen.sort((a, b) => compareTexts(a.date, b.date))) yield [date, JSON.parse(totals)];
}
