// The average that a player's handicap, blind and target are worked out from.

import { isGame } from '../../sheet/entry.ts';
import { groupBy, sumOf } from '../../text/maps.ts';
import type { Appearance } from '../nights/nights.ts';
import type { Player } from '../roster/roster.ts';
import type { Rules } from '../rules/rule-book.ts';
import type { EarlierGames, Sums } from './earlier-games.ts';
import { addTallies, computeAverage, type Tally } from './tallies.ts';

/** An average, and where it came from. */
export interface AverageBasis extends Sums {
  source: 'entering' | 'earlier' | 'carried' | 'sheet' | 'tonight';
  /** What the source gives. It is below `average` where the rules limit a drop. */
  found: number;
  average: number;
}

/** What a night itself says of the averages of its players who have none yet. */
export interface OwnAverages {
  /** Each player's games, on the first day that they had any of this night's. A later make-up then changes nothing. */
  readonly firstGames: ReadonlyMap<Player, Sums>;
  /** Those written on that day's sheets, for players with no entering one. */
  readonly sheetAverages: ReadonlyMap<Player, number>;
}

export function findOwnAverages(
  appearances: readonly Appearance[],
  tallies: readonly Tally[],
  date: string,
): OwnAverages {
  const hasOtherDays = appearances.some(({ entry }) => entry.bowled);
  const first = hasOtherDays ? keepFirstDay(appearances, date) : appearances;
  const sheetAverages = new Map<Player, number>();
  for (const { player, entry } of first) {
    if (entry.average && player.listed?.average === undefined && !sheetAverages.has(player))
      sheetAverages.set(player, entry.average);
  }
  return { firstGames: hasOtherDays ? addUpGames(first) : addTallies(tallies), sheetAverages };
}

function keepFirstDay(appearances: readonly Appearance[], date: string): Appearance[] {
  const dayOf = ({ entry }: Appearance): string => entry.bowled ?? date;
  return [...groupBy(appearances, ({ player }) => player).values()].flatMap((own) => {
    const [firstDay] = own.map(dayOf).sort();
    return own.filter((appearance) => dayOf(appearance) === firstDay);
  });
}

function addUpGames(appearances: readonly Appearance[]): Map<Player, Sums> {
  const games = appearances.filter(({ entry }) => isGame(entry));
  const byPlayer = [...groupBy(games, ({ player }) => player)];
  return new Map(
    byPlayer.map(([player, own]) => [
      player,
      { games: own.length, total: sumOf(own, ({ entry }) => entry.score ?? 0) },
    ]),
  );
}

export function findAverage(player: Player, earlier: EarlierGames, rules: Rules): number | undefined {
  return traceAverage(player, earlier, rules)?.average;
}

/** Gives a function that finds a player's average for one night. A newcomer has the sheet's, or else that night's own. */
export function makeAverageTracer({ firstGames, sheetAverages }: OwnAverages, earlier: EarlierGames, rules: Rules) {
  return (player: Player): AverageBasis | undefined => {
    const known = traceAverage(player, earlier, rules);
    if (known) return known;
    const written = sheetAverages.get(player);
    if (written !== undefined) return { source: 'sheet', found: written, average: written, games: 0, total: 0 };
    const tonight = firstGames.get(player);
    return tonight && averageGames('tonight', tonight, player, rules);
  };
}

/** The entering average while it holds, then that of the earlier nights with any games carried over. */
export function traceAverage(player: Player, earlier: EarlierGames, rules: Rules): AverageBasis | undefined {
  const { average: entering, carried } = player.listed ?? {};
  const own = earlier(player);
  const games = (own?.games ?? 0) + (carried?.games ?? 0);
  const total = (own?.total ?? 0) + (carried?.pins ?? 0);
  if (entering !== undefined && games < rules.enteringGames)
    return { source: 'entering', found: entering, average: entering, games, total };
  if (games === 0) return undefined;
  return averageGames(carried ? 'carried' : 'earlier', { games, total }, player, rules);
}

function averageGames(source: AverageBasis['source'], sums: Sums, player: Player, rules: Rules): AverageBasis {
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
