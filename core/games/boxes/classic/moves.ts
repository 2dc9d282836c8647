import { quote } from '../../../text/format.ts';
import { type Findings, TextFault } from '../../../text/problems.ts';
import type { Engine } from '../engine.ts';
import type { Direction } from '../level.ts';
import { tooManySteps } from '../outcome.ts';
import type { Passage } from './puzzles.ts';
import { expand } from './runs.ts';

export const LETTERS: Record<Direction, string> = { NORTH: 'u', SOUTH: 'd', EAST: 'r', WEST: 'l' };

/** A capital claims a push, but the engine decides that. */
const DIRECTION_BY_LETTER = new Map(
  Object.entries(LETTERS).flatMap(([direction, letter]) =>
    [letter, letter.toUpperCase()].map((each) => [each, direction as Direction]),
  ),
);

/** Plays a LURD solution until it wins. Gives the number of steps that it spells, of at most `most`. */
export function replay(engine: Engine, passages: Passage[], most: number, findings: Findings): number {
  const written = passages.map(({ text }) => text.replace(/[\s*]/g, '')).join('');
  const moves = readMoves(written, most);
  const fault = moves instanceof TextFault ? moves : playOut(engine, written, moves);
  if (fault) reportAt(passages, fault, findings);
  return moves instanceof TextFault ? 0 : moves.length;
}

function readMoves(written: string, most: number): Int32Array | TextFault {
  const slip = /[^lurd\d()]/iu.exec(written);
  if (slip) return new TextFault(slip.index, 'bad-move', `${quote(slip[0])} is not a move. Use l, u, r and d.`);
  return expand(written, most, 'bad-move', tooManySteps);
}

function playOut(engine: Engine, written: string, moves: Int32Array): TextFault | undefined {
  for (let move = 0; move < moves.length; move++) {
    const offset = moves[move] ?? 0;
    const direction = DIRECTION_BY_LETTER.get(written.charAt(offset));
    if (!direction || !engine.step(direction)) {
      const message = `Move ${move + 1} (${written.charAt(offset)}) is blocked by a wall or a second box. Check the moves up to here.`;
      return new TextFault(offset, 'bad-move', message);
    }
    if (engine.won) break;
  }
  return undefined;
}

/** Finds the line and column of an offset into the passages joined without their spaces. */
function reportAt(passages: Passage[], { offset, code, message }: TextFault, findings: Findings): void {
  let left = offset;
  for (const { text, line, at } of passages) {
    for (const { 0: run, index } of text.matchAll(/[^\s*]+/g)) {
      if (left >= 0 && left < run.length) findings.error(line, new TextFault(at + index + left, code, message));
      left -= run.length;
    }
  }
}
