// Gives each place in a team its score and handicap for one night.
import { sumOf } from '../../text/maps.ts';
import type { Lineup, LineupRow } from '../nights/lineups.ts';
import type { Appearance } from '../nights/nights.ts';
import type { LeagueEntry } from '../nights/submission.ts';
import type { Player } from '../roster/roster.ts';
import type { Rules } from '../rules/rule-book.ts';
import { findBlindScore, findTarget } from './averages.ts';
import { computeHandicap, computeHandicapAgainst } from './handicaps.ts';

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
export interface TeamSheet extends Pick<Lineup, 'team' | 'appearances' | 'isTooLong' | 'numbers'> {
  rows: PlayerRow[];
  pins: number[];
  withHandicap: number[];
  /** The pins that earn a point when there is no opponent. */
  target: number[];
}

/** How a night's figures are found. */
export interface Figuring {
  rules: Rules;
  averageOf(player: Player): number | undefined;
  /** A trial handicap overrides a sheet's own. */
  isTrial: boolean;
}

export function fillSheet({ rows: written, ...lineup }: Lineup, figuring: Figuring): TeamSheet {
  const rows = written.map((row) => fillRow(row, figuring));
  const sheet = { ...lineup, rows };
  const pins = addUp(sheet, ({ score }) => score);
  const withHandicap = addUp(sheet, ({ score, handicap }) => score + handicap);
  return { ...sheet, pins, withHandicap, target: addUp(sheet, ({ average }) => findTarget(average, figuring.rules)) };
}

/** The same sheet, with any handicap that comes from meeting `opponent`. */
export function meet(sheet: TeamSheet, opponent: TeamSheet, rules: Rules): TeamSheet {
  const own = addUp(sheet, ({ average }) => average);
  const other = addUp(opponent, ({ average }) => average);
  const gain = (game: number): number => computeHandicapAgainst(own[game] ?? 0, other[game] ?? 0, rules);
  return { ...sheet, withHandicap: sheet.withHandicap.map((figure, game) => figure + gain(game)) };
}

export function addUp(sheet: Pick<TeamSheet, 'numbers' | 'rows'>, figureOf: (counted: Counted) => number): number[] {
  return sheet.numbers.map((_, game) => sumOf(sheet.rows, ({ games }) => (games[game] ? figureOf(games[game]) : 0)));
}

function fillRow({ player, games: appearances }: LineupRow, figuring: Figuring): PlayerRow {
  const average = figuring.averageOf(player);
  // A lone blind stands in every game, and is worked out once.
  let last: Counted | undefined;
  const games = appearances.map((appearance) => {
    if (appearance !== last?.appearance) last = appearance && count(appearance, average, figuring);
    return last;
  });
  const first = games.find(Boolean);
  // A blind's written score is not shown as their average.
  const isWrittenBlind = first?.appearance.entry.kind === 'blind' && first.appearance.entry.score !== null;
  const shown = isWrittenBlind ? average : (first?.average ?? average);
  return { player, average: shown ?? null, handicap: first?.handicap ?? null, games };
}

function count(appearance: Appearance, own: number | undefined, { rules, isTrial }: Figuring): Counted | undefined {
  const { kind, score: written } = appearance.entry;
  if (kind === 'absent') return undefined;
  const known = kind === 'vacant' ? undefined : own;
  const score = written ?? (known === undefined ? rules.vacancy : findBlindScore(known, rules));
  const average = known ?? score;
  const handicap = computeHandicap(average, rules, findFixedHandicap(appearance.entry, known, isTrial));
  return { appearance, score, average, handicap };
}

/** A handicap that is not worked out from an average. */
export function findFixedHandicap(
  entry: LeagueEntry,
  average: number | undefined,
  isTrial: boolean,
): number | undefined {
  // A blind's written score says nothing of their average, so it earns no handicap.
  const isWrittenBlind = average === undefined && entry.kind === 'blind' && entry.score !== null;
  return (isTrial ? undefined : entry.handicap) ?? (isWrittenBlind ? 0 : undefined);
}
