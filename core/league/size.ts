// A season's time and memory grow with each of these counts, so each has a limit.
import { formatNumber } from '../text/format.ts';
import { type LeagueSubmission, nameNight } from './nights.ts';

/** Of one game in one league. Blinds and absences count as games. */
export const SEASON_LIMITS = { games: 250_000, sheets: 25_000, players: 50_000, 'team line-ups': 40_000 } as const;

export function describeSeasonLimit(counted: keyof typeof SEASON_LIMITS): string {
  return `${formatNumber(SEASON_LIMITS[counted])} ${counted}`;
}

/** Counts submissions as they are read, so that reading can stop at a limit. */
export class SeasonSize {
  readonly #players = new Set<string>();
  #games = 0;
  #lineups = 0;

  /** Gives the limit that the season has now passed, if any. */
  add({ scores, date }: LeagueSubmission): keyof typeof SEASON_LIMITS | undefined {
    if (Array.isArray(scores)) {
      for (const { name } of scores) this.#players.add(name);
      this.#games += scores.length;
      this.#lineups += new Set(scores.map((entry) => `${nameNight(entry, date)} ${entry.team}`)).size;
    } else {
      for (const [name] of scores.players) this.#players.add(name);
      this.#games += scores.players.length;
      this.#lineups += scores.teams.length;
    }
    if (this.#games > SEASON_LIMITS.games) return 'games';
    if (this.#players.size > SEASON_LIMITS.players) return 'players';
    return this.#lineups > SEASON_LIMITS['team line-ups'] ? 'team line-ups' : undefined;
  }
}
