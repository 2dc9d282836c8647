// Whose turn it is on the keypad. It is worked out from the balls alone, so a reload forgets nothing.
import type { TeamGame } from '@glibwon/core/page';
import { listBalls } from './figures.browser.ts';
import { type Row, scoreSoFar } from './grid.ts';

/** One player's game. */
export interface Line {
  row: number;
  name: string;
  balls: string[];
  /** The balls that may come next. None once the game is over. */
  legal: string[];
  /** How many boxes have a ball, and which box the next ball goes in, from 1. */
  begun: number;
  box: number;
}

/** Of the players who have no typed total for the game. */
export function listLines(rows: Row[], number: number, game: TeamGame): Line[] {
  const countBoxes = (balls: string[]): number => scoreSoFar(balls, game)?.rounds().length ?? 0;
  return rows.flatMap(({ name, kind, cells }, row) => {
    const balls = listBalls(cells[number]);
    if (!name || (balls.length === 0 && (kind || cells[number]?.score))) return [];
    const legal = game.nextSymbols?.(balls) ?? [];
    const box = legal[0] ? countBoxes([...balls, legal[0]]) : Infinity;
    return { row, name, balls, legal, begun: countBoxes(balls), box };
  });
}

/** Whoever is in the middle of a box finishes it. Otherwise it is the first of those who are furthest behind. */
export function findNext(lines: Line[]): Line | undefined {
  const open = lines.filter(({ legal }) => legal.length > 0);
  return open.find(({ begun, box }) => begun === box) ?? open.toSorted((a, b) => a.box - b.box)[0];
}

/** Whose ball came last, if all took their turns in order. */
export function findLast(lines: Line[]): Line | undefined {
  const begun = lines.filter(({ balls }) => balls.length > 0);
  return begun.find(({ begun, box }) => begun === box) ?? begun.toSorted((a, b) => a.begun - b.begun).at(-1);
}
