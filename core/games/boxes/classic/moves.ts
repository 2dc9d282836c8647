import { indexSymbols } from '../../../input/symbols.ts';
import { TextFault } from '../../../text/fault.ts';
import { quote } from '../../../text/format.ts';
import { Engine } from '../engine.ts';
import { DIRECTIONS, type Direction, type Level } from '../level.ts';
import { type Piece, type Refuse, TOO_MANY_STEPS } from '../problems.ts';
import { expand } from './runs.ts';

const LETTERS: Record<Direction, string> = { NORTH: 'u', SOUTH: 'd', EAST: 'r', WEST: 'l' };
const findDirection = indexSymbols(Object.fromEntries(DIRECTIONS.map((direction) => [LETTERS[direction], direction])));

/** Plays a LURD solution until it wins. Gives the number of steps that it spells, which may not pass `most`. */
export function replay(engine: Engine, passages: Piece[], most: number, refuse: Refuse): number {
  const written = passages.map(({ text }) => text.replace(/[\s*]/g, '')).join('');
  const moves = spellMoves(written, most);
  if (moves instanceof TextFault) {
    reportAt(passages, moves, refuse);
    return 0;
  }
  const blocked = playOut(engine, written, moves);
  if (blocked) reportAt(passages, blocked, refuse);
  return moves.length;
}

/** Gives, for each single step, the offset of its letter in `written`. */
function spellMoves(written: string, most: number): Int32Array | TextFault {
  const slip = /[^lurd\d()]/iu.exec(written);
  if (slip) return new TextFault(slip.index, 'bad-move', `${quote(slip[0])} is not a move. Use l, u, r and d.`);
  return expand(written, most, 'bad-move', TOO_MANY_STEPS);
}

function playOut(engine: Engine, written: string, moves: Int32Array): TextFault | undefined {
  // A capital claims a push, but the engine decides that.
  const letters = written.toLowerCase();
  for (let move = 0; move < moves.length && !engine.won; move++) {
    const offset = moves[move] ?? 0;
    const direction = findDirection(letters, offset);
    if (direction && engine.step(direction)) continue;
    const problem = `Move ${move + 1} (${written.charAt(offset)}) is blocked by a wall or a second box.`;
    return new TextFault(offset, 'bad-move', `${problem} Check the moves up to here.`);
  }
  return undefined;
}

/** Finds the line and column of an offset into the passages joined without their spaces. */
function reportAt(passages: Piece[], fault: TextFault, refuse: Refuse): void {
  let left = fault.offset;
  for (const { text, line, at } of passages) {
    for (const { 0: run, index } of text.matchAll(/[^\s*]+/g)) {
      if (left >= 0 && left < run.length) refuse({ line, at: at + index + left }, fault);
      left -= run.length;
    }
  }
}

/** Single steps from the level's start, in lines of LURD with a capital for each push. */
export function movesText(level: Level, steps: { direction: Direction }[]): string {
  const engine = new Engine(level);
  const letters = steps.map(({ direction }) => {
    const { pushes } = engine;
    engine.step(direction);
    return engine.pushes > pushes ? LETTERS[direction].toUpperCase() : LETTERS[direction];
  });
  return letters.join('').replace(/.{1,70}/g, '$&\n');
}
