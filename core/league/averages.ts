// The average that a player's handicap, blind and target are worked out from.
import type { Player } from './roster.ts';
import type { Rules } from './rules.ts';
import { computeAverage, type Tallies } from './tallies.ts';

/**
 * The entering average while it holds, then that of the earlier nights with any games carried over. A newcomer has
 * `ofNewcomer`.
 */
export function findAverage(player: Player, earlier: Tallies, rules: Rules, ofNewcomer?: number): number | undefined {
  const { average: entering, carried } = player.listed ?? {};
  const { games = 0, total = 0 } = earlier.get(player) ?? {};
  const all = { games: games + (carried?.games ?? 0), total: total + (carried?.pins ?? 0) };
  if (entering !== undefined && all.games < rules.enteringGames) return entering;
  const average = all.games > 0 ? computeAverage(all) : ofNewcomer;
  const { drop } = rules.handicap;
  return average === undefined || entering === undefined || drop === undefined
    ? average
    : Math.max(average, entering - drop);
}

export function findBlindScore(average: number, { blind }: Pick<Rules, 'blind'>): number {
  if (typeof blind === 'number') return Math.max(0, average - blind);
  return Math.floor((average * (100 - Number.parseInt(blind, 10))) / 100);
}

/** What earns a point where there is nobody to beat. */
export function findTarget(average: number, { margin, blind }: Rules): number {
  return average - (margin ?? (typeof blind === 'number' ? blind : 10));
}
