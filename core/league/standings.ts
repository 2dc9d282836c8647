import type { Standings } from '../schemas.ts';
import { compareTexts } from '../text/format.ts';
import { foldName } from '../text/names.ts';
import { type LeagueEntry, type Sums, sumEntries } from './sums.ts';

export const HANDICAP = { base: 220, percent: 90, mostBase: 10_000, mostPercent: 200 } as const;

/** One submission, as its league reads it. */
export interface LeagueSubmission {
  /** The date of any game that has none of its own. */
  date: string;
  /** Only sums are known of a very large submission, or one stored in format 1. */
  scores: LeagueEntry[] | Sums;
}

export interface StandingsOptions {
  /** Inclusive. */
  from?: string | undefined;
  to?: string | undefined;
  base?: number | undefined;
  percent?: number | undefined;
}

/** How a player did in one submission. */
export interface PlayerNight {
  date: string;
  games: number;
  average: number;
  highGame: number;
}

type PlayerTally = Omit<Standings['players'][number], 'average' | 'handicap'>;
type TeamTally = Omit<Standings['teams'][number], 'average'>;

/** Players by average and teams by total. A name keeps its first spelling, and a player has their latest team. */
export function computeStandings(submissions: readonly LeagueSubmission[], options: StandingsOptions): Standings {
  const { base = HANDICAP.base, percent = HANDICAP.percent } = options;
  const players = new Map<string, PlayerTally>();
  const teams = new Map<string, TeamTally>();

  for (const { sums } of sumByDate(submissions, options)) {
    const spellings = sums.teams.map(([name, games, total]) => {
      const team = teams.get(foldName(name)) ?? { name, games: 0, total: 0, highTotal: 0 };
      teams.set(foldName(name), team);
      team.games += games;
      team.total += total;
      team.highTotal = Math.max(team.highTotal, total);
      return team.name;
    });
    for (const [name, team, games, total, highGame, highSeries] of sums.players) {
      const player = players.get(foldName(name)) ?? {
        name,
        team: null,
        games: 0,
        total: 0,
        highGame: 0,
        highSeries: null,
      };
      players.set(foldName(name), player);
      player.team = spellings[team] ?? player.team;
      player.games += games;
      player.total += total;
      player.highGame = Math.max(player.highGame, highGame);
      if (highSeries !== null) player.highSeries = Math.max(player.highSeries ?? 0, highSeries);
    }
  }

  return {
    players: Array.from(players.values(), ({ name, team, games, total, highGame, highSeries }) => {
      const average = computeAverage(total, games);
      // Multiplying first keeps it whole: in floating point, 70% of 90 rounds down to 62.
      const handicap = Math.max(0, Math.floor(((base - average) * percent) / 100));
      return { name, team, games, total, average, highGame, highSeries, handicap };
    }).sort((a, b) => b.total * a.games - a.total * b.games || compareTexts(a.name, b.name)),
    teams: Array.from(teams.values(), ({ name, games, total, highTotal }) => {
      return { name, games, total, average: computeAverage(total, games), highTotal };
    }).sort((a, b) => b.total - a.total || compareTexts(a.name, b.name)),
  };
}

export function listPlayerNights(
  submissions: readonly LeagueSubmission[],
  player: string,
  options: StandingsOptions,
): PlayerNight[] {
  const key = foldName(player);
  return sumByDate(submissions, options).flatMap(({ date, sums }) =>
    sums.players
      .filter(([name]) => foldName(name) === key)
      .map(([, , games, total, highGame]) => ({ date, games, average: computeAverage(total, games), highGame })),
  );
}

function computeAverage(total: number, games: number): number {
  return games === 0 ? 0 : Math.floor(total / games);
}

/** The sums of each submission's nights between the dates, oldest first. */
function sumByDate(
  submissions: readonly LeagueSubmission[],
  { from, to }: StandingsOptions,
): { date: string; sums: Sums }[] {
  const nights = submissions.flatMap(({ date: ownDate, scores }) => {
    if (!Array.isArray(scores)) return { date: ownDate, sums: scores };
    const byNight = new Map<string, LeagueEntry[]>();
    for (const entry of scores) {
      const night = String(entry.date ?? entry.week);
      if (!byNight.get(night)?.push(entry)) byNight.set(night, [entry]);
    }
    return [...byNight.values()].map((entries) => ({
      date: entries[0]?.date ?? ownDate,
      sums: sumEntries(entries) ?? { players: [], teams: [] },
    }));
  });
  return nights
    .filter(({ date }) => (!from || date >= from) && (!to || date <= to))
    .sort((a, b) => compareTexts(a.date, b.date));
}
