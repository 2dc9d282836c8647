// The average that a player's handicap, blind and target are worked out from.
import type { Player } from '../roster/roster.ts';
import type { Rules } from '../rules/rule-book.ts';
import { addTallies, computeAverage, type Tallies, type Tally } from './tallies.ts';

/** An average, and where it came from. */
export interface AverageBasis extends Pick<Tally, 'games' | 'total'> {
  source: 'entering' | 'earlier' | 'carried' | 'sheet' | 'tonight';
  /** What the source gives. It is below `average` where the rules limit a drop. */
  found: number;
  average: number;
}

/** What a night itself says of its players' averages. */
export interface OwnAverages {
  readonly tallies: readonly Tally[];
  /** Those written on its sheets, for players with no entering one. */
  readonly sheetAverages: ReadonlyMap<Player, number>;
}

export function findAverage(player: Player, earlier: Tallies, rules: Rules): number | undefined {
  return traceAverage(player, earlier, rules)?.average;
}

/** Gives a function that finds a player's average for one night. A newcomer has the sheet's, or else that night's own. */
export function makeAverageTracer({ tallies, sheetAverages }: OwnAverages, earlier: Tallies, rules: Rules) {
  const tonight = addTallies(tallies);
  return (player: Player): AverageBasis | undefined => {
    const known = traceAverage(player, earlier, rules);
    if (known) return known;
    const written = sheetAverages.get(player);
    if (written !== undefined) return { source: 'sheet', found: written, average: written, games: 0, total: 0 };
    const tally = tonight.get(player);
    return tally && averageGames('tonight', tally, player, rules);
  };
}

/** The entering average while it holds, then that of the earlier nights with any games carried over. */
export function traceAverage(player: Player, earlier: Tallies, rules: Rules): AverageBasis | undefined {
  const { average: entering, carried } = player.listed ?? {};
  const own = earlier.get(player);
  const games = (own?.games ?? 0) + (carried?.games ?? 0);
  const total = (own?.total ?? 0) + (carried?.pins ?? 0);
  if (entering !== undefined && games < rules.enteringGames)
    return { source: 'entering', found: entering, average: entering, games, total };
  if (games === 0) return undefined;
  return averageGames(carried ? 'carried' : 'earlier', { games, total }, player, rules);
}

function averageGames(
  source: AverageBasis['source'],
  sums: Pick<Tally, 'games' | 'total'>,
  player: Player,
  rules: Rules,
): AverageBasis {
  const found = computeAverage(sums);
  const entering = player.listed?.average;
  const { drop } = rules.handicap;
  const average = entering === undefined || drop === undefined ? found : Math.max(found, entering - drop);
  return { source, found, average, games: sums.games, total: sums.total };
}

export function findBlindScore(average: number, { blind }: Pick<Rules, 'blind'>): number {
  if (typeof blind === 'number') return Math.max(0, average - blind);
  return Math.floor((average * (100 - Number.parseInt(blind, 10))) / 100);
}

/** What earns a point where there is nobody to beat. */
export function findTarget(average: number, rules: Rules): number {
  return average - findMargin(rules);
}

export function findMargin({ margin, blind }: Rules): number {
  return margin ?? (typeof blind === 'number' ? blind : 10);
}
