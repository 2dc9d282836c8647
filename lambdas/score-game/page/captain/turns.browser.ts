// Whose turn it is on the keypad. It is worked out from the balls alone, so a reload forgets nothing.
import type { TeamGame } from '@glibwon/core/page';
import { hasStandIn, listBalls, type Row, scoreSoFar } from './grid.ts';

/** One player's game. */
export interface Line {
  row: number;
  name: string;
  balls: string[];
  /** The balls that may come next. None once the game is over. */
  legal: string[];
  /** How many boxes have a ball. */
  begun: number;
  /** Which box the next ball goes in, from 1. */
  box: number;
}

/** Lists the players whom the keypad scores in this game: not a blind, a vacancy, or one who sits out or has a typed total. */
export function listLines(rows: Row[], number: number, game: TeamGame): Line[] {
  const countBoxes = (balls: string[]): number => scoreSoFar(balls, game)?.rounds().length ?? 0;
  return rows.flatMap((player, row) => {
    const { name, cells } = player;
    const balls = listBalls(cells[number]);
    const isScoredOtherwise = balls.length === 0 && (hasStandIn(player) || cells[number]?.score);
    if (!name || isScoredOtherwise) return [];
    const legal = game.nextSymbols?.(balls) ?? [];
    const box = legal[0] ? countBoxes([...balls, legal[0]]) : Infinity;
    return { row, name, balls, legal, begun: countBoxes(balls), box };
  });
}

const isInMidBox = ({ begun, box }: Line): boolean => begun === box;

/** Whoever is in the middle of a box finishes it. Otherwise it is the first of those who are furthest behind. */
export function findNext(lines: Line[]): Line | undefined {
  const open = lines.filter(({ legal }) => legal.length > 0);
  return open.find(isInMidBox) ?? open.toSorted((a, b) => a.box - b.box)[0];
}

/** Whose ball came last, if all took their turns in order. */
export function findLast(lines: Line[]): Line | undefined {
  const started = lines.filter(({ balls }) => balls.length > 0);
  return started.find(isInMidBox) ?? started.toSorted((a, b) => a.begun - b.begun).at(-1);
}
