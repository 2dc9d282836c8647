import { indexSymbols } from '../../../input/symbols.ts';
import { quote } from '../../../text/format.ts';
import { TextFault } from '../../../text/problems.ts';
import { Engine } from '../engine.ts';
import { DIRECTIONS, type Direction, type Level } from '../level.ts';
import { type Piece, type Refuse, TOO_MANY_STEPS } from '../problems.ts';
import { expand } from './runs.ts';

const LETTERS: Record<Direction, string> = { NORTH: 'u', SOUTH: 'd', EAST: 'r', WEST: 'l' };
const findDirection = indexSymbols(Object.fromEntries(DIRECTIONS.map((direction) => [LETTERS[direction], direction])));

/** Plays a LURD solution until it wins. Gives the number of steps that it spells, of at most `most`. */
export function replay(engine: Engine, passages: Piece[], most: number, refuse: Refuse): number {
  const written = passages.map(({ text }) => text.replace(/[\s*]/g, '')).join('');
  const slip = /[^lurd\d()]/iu.exec(written);
  const moves = slip
    ? new TextFault(slip.index, 'bad-move', `${quote(slip[0])} is not a move. Use l, u, r and d.`)
    : expand(written, most, 'bad-move', TOO_MANY_STEPS);
  const fault = moves instanceof TextFault ? moves : playOut(engine, written, moves);
  if (fault) reportAt(passages, fault, refuse);
  return moves instanceof TextFault ? 0 : moves.length;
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
