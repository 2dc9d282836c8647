// A season's time and memory grow with each of these counts, so each has a limit.
import { formatNumber } from '../text/format.ts';
import { nameNight } from './nights.ts';
import type { LeagueSubmission } from './submission.ts';

/** Of one game in one league. Blinds and absences count as games. */
export const SEASON_LIMITS = { games: 200_000, sheets: 25_000, players: 50_000, 'team line-ups': 40_000 } as const;

export function describeSeasonLimit(counted: keyof typeof SEASON_LIMITS): string {
  return `${formatNumber(SEASON_LIMITS[counted])} ${counted}`;
}

/** Counts submissions as they are read, so that reading can stop at a limit. */
export class SeasonSize {
  readonly #players = new Set<string>();
  #games = 0;
  #lineups = 0;

  /** Gives the limit that the season has now passed, if any. */
  add({ entries, totals, date }: LeagueSubmission): keyof typeof SEASON_LIMITS | undefined {
    const counted = totals?.players ?? entries;
    for (const { name } of counted) this.#players.add(name);
    this.#games += counted.length;
    this.#lineups +=
      totals?.teams.length ?? new Set(entries.map((entry) => `${nameNight(entry, date)} ${entry.team}`)).size;
    if (this.#games > SEASON_LIMITS.games) return 'games';
    if (this.#players.size > SEASON_LIMITS.players) return 'players';
    return this.#lineups > SEASON_LIMITS['team line-ups'] ? 'team line-ups' : undefined;
  }
}
