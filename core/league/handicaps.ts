// Gives each place in a team its score and handicap for one night.

import { sumOf } from '../text/maps.ts';
import type { Lineup, LineupRow } from './lineups.ts';
import type { Appearance } from './nights.ts';
import type { Player } from './roster.ts';
import type { Rules } from './rules.ts';
import { computeAverage, type Tallies } from './tallies.ts';

/** What one place counts for in one game. */
export interface Counted {
  appearance: Appearance;
  score: number;
  /** Where no player's average applies, the score itself. */
  average: number;
  handicap: number;
}

interface PlayerRow {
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

/** The entering average while it holds, then that of the earlier nights. A newcomer has tonight's. */
export function findNightAverage(player: Player, earlier: Tallies, tonight: Tallies, rules: Rules): number | undefined {
  const entering = player.listed?.average;
  if (entering !== undefined && (earlier.get(player)?.games ?? 0) < rules.enteringGames) return entering;
  const games = earlier.get(player) ?? tonight.get(player);
  return games && computeAverage(games);
}

export function computeHandicap(average: number, { handicap: { base, percent } }: Rules): number {
  // Multiplying first keeps it whole: in floating point, 70% of 90 rounds down to 62.
  return Math.max(0, Math.floor(((base - average) * percent) / 100));
}

export function fillSheet(lineup: Lineup, averageOf: (player: Player) => number | undefined, rules: Rules): TeamSheet {
  const { team, appearances, games, isTooLong } = lineup;
  const rows = lineup.rows.map((row) => fillRow(row, averageOf(row.player), rules));
  const columns = Array.from({ length: games }, (_, game) => rows.flatMap((row) => row.games[game] ?? []));
  const addUp = (figureOf: (counted: Counted) => number): number[] => columns.map((column) => sumOf(column, figureOf));
  const pins = addUp(({ score }) => score);
  const withHandicap = addUp(({ score, handicap }) => score + handicap);
  const target = addUp(({ average }) => average - Number(rules.blind));
  return { team, appearances, isTooLong, rows, pins, withHandicap, target };
}

function fillRow({ player, games: appearances }: LineupRow, average: number | undefined, rules: Rules): PlayerRow {
  // A lone blind stands in every game, and is worked out once.
  let last: Counted | undefined;
  const games = appearances.map((appearance) => {
    if (appearance !== last?.appearance) last = appearance && count(appearance, average, rules);
    return last;
  });
  const first = games.find(Boolean);
  // A blind's written score is not shown as their average.
  const isWrittenBlind = first?.appearance.entry.kind === 'blind' && first.appearance.entry.score !== null;
  const shown = isWrittenBlind ? average : (first?.average ?? average);
  return { player, average: shown ?? null, handicap: first?.handicap ?? null, games };
}

function count(appearance: Appearance, average: number | undefined, rules: Rules): Counted | undefined {
  const { kind, score: written } = appearance.entry;
  if (kind === 'absent') return undefined;
  if (kind !== 'vacant' && average !== undefined) {
    const score = written ?? Math.max(0, average - Number(rules.blind));
    return { appearance, score, average, handicap: computeHandicap(average, rules) };
  }
  if (kind === 'blind' && written !== null) return { appearance, score: written, average: written, handicap: 0 };
  const score = written ?? rules.vacancy;
  return { appearance, score, average: score, handicap: computeHandicap(score, rules) };
}
