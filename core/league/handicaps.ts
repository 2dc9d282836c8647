// Gives each place in a team its score and handicap for one night.

import type { Lineup } from './lineups.ts';
import type { Appearance } from './nights.ts';
import type { Player } from './roster.ts';
import type { Rules } from './rules.ts';
import { computeAverage, type Tally } from './tallies.ts';

/** What one place counts for in one game. */
export interface Counted {
  appearance: Appearance;
  score: number;
  /** Where no player's average applies, the score itself. */
  average: number;
  handicap: number;
}

export interface PlayerRow {
  player: Player;
  average: number | null;
  handicap: number | null;
  games: (Counted | undefined)[];
}

/** A team's night, with every figure filled in. Each list has one figure for each game. */
export interface TeamSheet extends Pick<Lineup, 'team' | 'appearances' | 'isTooLong'> {
  rows: PlayerRow[];
  pins: number[];
  withHandicap: number[];
  /** The pins that earn a point when there is no opponent. */
  target: number[];
}

export function findNightAverage(
  { listed }: Player,
  earlier: Tally | undefined,
  tonight: Tally | undefined,
  { enteringGames }: Rules,
): number | undefined {
  if (listed?.average !== undefined && (earlier?.games ?? 0) < enteringGames) return listed.average;
  const games = earlier ?? tonight;
  return games && computeAverage(games);
}

export function computeHandicap(average: number, { handicap: { base, percent } }: Rules): number {
  // Multiplying first keeps it whole: in floating point, 70% of 90 rounds down to 62.
  return Math.max(0, Math.floor(((base - average) * percent) / 100));
}

export function fillSheet(
  { team, appearances, games, isTooLong, rows: places }: Lineup,
  averageOf: (player: Player) => number | undefined,
  rules: Rules,
): TeamSheet {
  const rows = places.map(({ player, games: own }): PlayerRow => {
    const average = averageOf(player);
    // A lone blind stands in every game, and is worked out once.
    let last: Counted | undefined;
    const counted = own.map((appearance) => {
      if (appearance !== last?.appearance) last = appearance && count(appearance, average, rules);
      return last;
    });
    const first = counted.find(Boolean);
    // A blind with a written score and no average shows none.
    const isBare =
      average === undefined && first?.appearance.entry.kind === 'blind' && first.appearance.entry.score !== null;
    return {
      player,
      average: isBare ? null : (first?.average ?? average ?? null),
      handicap: first?.handicap ?? null,
      games: counted,
    };
  });
  const addUp = (figureOf: (counted: Counted) => number): number[] => {
    const sums = Array<number>(games).fill(0);
    for (const row of isTooLong ? [] : rows) {
      row.games.forEach((counted, game) => {
        if (counted) sums[game] = (sums[game] ?? 0) + figureOf(counted);
      });
    }
    return sums;
  };
  return {
    team,
    appearances,
    isTooLong,
    rows,
    pins: addUp(({ score }) => score),
    withHandicap: addUp(({ score, handicap }) => score + handicap),
    target: addUp(({ average }) => average - rules.blind),
  };
}

function count(appearance: Appearance, average: number | undefined, rules: Rules): Counted | undefined {
  const { kind, score: written } = appearance.entry;
  if (kind === 'absent') return undefined;
  if (kind !== 'vacant' && average !== undefined) {
    const score = written ?? Math.max(0, average - rules.blind);
    return { appearance, score, average, handicap: computeHandicap(average, rules) };
  }
  if (kind === 'blind' && written !== null) return { appearance, score: written, average: written, handicap: 0 };
  const score = written ?? rules.vacancy;
  return { appearance, score, average: score, handicap: computeHandicap(score, rules) };
}
