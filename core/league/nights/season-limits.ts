// A season's time and memory grow with each of these counts, so each has a limit.
import { formatNumber } from '../../text/format.ts';
import { sumOf } from '../../text/maps.ts';
import { listLines, splitByNight } from './sheet-parts.ts';
import type { LeagueEntry, LeagueSubmission } from './submission.ts';

/** Of one game in one league. Blinds and absences count as games. */
export const SEASON_LIMITS = { games: 200_000, sheets: 25_000, players: 50_000, 'team line-ups': 40_000 } as const;

export function describeSeasonLimit(counted: keyof typeof SEASON_LIMITS): string {
  return `${formatNumber(SEASON_LIMITS[counted])} ${counted}`;
}

type Limit = keyof typeof SEASON_LIMITS;

/** Takes submissions until the season passes a limit, and gives that limit in their place if it does. */
export function takeSeason(all: Iterable<LeagueSubmission>): LeagueSubmission[] | Limit {
  const taken: LeagueSubmission[] = [];
  const players = new Set<string>();
  let games = 0;
  let lineups = 0;
  let counted = 0;
  for (const submission of all) {
    taken.push(submission);
    games += (submission.totals?.players ?? submission.entries).length;
    if (games > SEASON_LIMITS.games) return 'games';
    // There are no more line-ups or players than games, so most seasons need no count of those.
    if (games <= SEASON_LIMITS['team line-ups']) continue;
    for (const each of taken.slice(counted)) {
      for (const { name } of each.totals?.players ?? each.entries) players.add(name);
      lineups += countLineups(each);
    }
    counted = taken.length;
    if (players.size > SEASON_LIMITS.players) return 'players';
    if (lineups > SEASON_LIMITS['team line-ups']) return 'team line-ups';
  }
  return taken;
}

/** One for each team on each of the sheet's nights. */
export function countLineups(sheet: LeagueSubmission): number {
  if (sheet.totals) return sheet.totals.teams.length;
  const countTeams = (entries: readonly LeagueEntry[]): number =>
    new Set(listLines(entries).map(({ team }) => team)).size;
  return sumOf([...splitByNight(sheet).values()], countTeams);
}
