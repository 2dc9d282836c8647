// The ways in which ten-pin is written down. rules.ts says what can be bowled, and what it scores.
import { indexSymbols } from '../../input/symbols.ts';
import type { ErrorCode } from '../../text/fault.ts';
import { quote } from '../../text/format.ts';
import { CellFault, type Marked, type Slot } from '../game.ts';
import { type Ball, FRAMES, GameState, PINS, type Thrown } from './rules.ts';

/** A piece of a line between spaces, commas or bars: one ball, a frame, or nothing for an empty cell. */
interface Token {
  text: string;
  cell: number;
  /** A character for each ball, with splits circled. Absent if the text is not in any notation. */
  balls: string | undefined;
}

type Reading = GameState | CellFault;

const STRIKE: Ball = { pins: PINS };
/** A spare takes whatever pins are standing, so `bowl` fills in the count. */
const SPARE: Ball = { pins: Number.NaN };
const MISS: Ball = { pins: 0 };
const FOUL: Ball = { pins: 0, flag: 'foul' };
const CIRCLED = '0①②③④⑤⑥⑦⑧⑨';
const findBall = indexSymbols<Ball>({
  ...Object.fromEntries([...CIRCLED].map((digit, pins) => [digit, { pins, flag: 'split' }])),
  ...Object.fromEntries([...'0123456789'].map((digit, pins) => [digit, { pins }])),
  ...{ X: STRIKE, x: STRIKE, '/': SPARE, F: FOUL, f: FOUL, '-': MISS },
});
/** `S8`, `(8)`, `8*` or `8S`. An `S` between digits marks both, and `bowl` keeps it on the one that is a first ball. */
const SPLIT = /S\d|\(\d\)|\d(?:\*|S(?!\d)|(?=S))/gi;
/** Matches a round with a foul, a split or a bar in it, but not the end of a name such as `Lucky 7s`. */
export const OWN_SYMBOLS = /^(?!\d+s$)\|*(?:(?:[Ss]\d|\(\d\)|\d(?:\*|[Ss](?!\d))?|[XxFf/①-⑨-])\|*){1,23}$/;
const SLASHED_FRAME = /^(10|X|(\d\d?|[X-])(\/(\d\d?|[X-])){1,2})$/i;
const LONGEST_TOKEN = 80;
const EXTRA_BALL = `Frame ${FRAMES} has a ball too many: only a strike earns two more, and a spare one. Remove the extra.`;

/** Tries each notation that the line may be in. A line that two of them score differently is refused. */
export function readGame(cells: readonly string[], slots: readonly Slot[] | undefined, isUnfinished: boolean): Reading {
  const tokens = readTokens(cells);
  const requireEnd = (read: Reading): Reading => {
    if (read instanceof CellFault || read.isOver || isUnfinished) return read;
    return tooFew(read, cells.length);
  };
  if (slots?.some(({ ball }) => ball > 1) && !tokens.some(isWholeFrame)) return requireEnd(readColumns(tokens, slots));

  // Of a line that is valid as frames, only a `10` can mean anything else.
  const asFrames = requireEnd(readFrames(tokens, isUnfinished));
  const hasTen = tokens.some(isTen);
  if (asFrames instanceof GameState && !hasTen) return asFrames;

  const usual = chooseReading(tokens, asFrames, requireEnd(readBalls(tokens)));
  if (usual instanceof GameState && !hasTen) return usual;

  const slashed = readSlashed(cells);
  if (!slashed) return usual;
  const asSlashed = requireEnd(slashed);
  if (usual instanceof CellFault) return asSlashed;
  if (asSlashed instanceof CellFault || asSlashed.score === usual.score) return usual;
  const both = `${asSlashed.score} if a slash only parts two balls, ${usual.score} if it is a spare`;
  return new CellFault(0, 'ambiguous', `The line is valid both ways: ${both}. Write strikes as X and spares as 7/.`);
}

function readTokens(cells: readonly string[]): Token[] {
  const tokens: Token[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const text = cells[cell] ?? '';
    if (isBalls(text)) {
      tokens.push({ text, cell, balls: text });
      continue;
    }
    for (const piece of text.split(/[|\s]/, LONGEST_TOKEN)) {
      if (piece) tokens.push(circleSplits(piece, cell));
    }
  }
  return tokens;
}

function circleSplits(text: string, cell: number): Token {
  const balls = text.replace(SPLIT, (split) => CIRCLED.charAt(Number(split.replace(/\D/g, ''))));
  return { text, cell, balls: isBalls(balls) ? balls : undefined };
}

function isBalls(text: string): boolean {
  for (let at = 0; at < text.length; at++) if (!findBall(text, at)) return false;
  return text.length <= LONGEST_TOKEN;
}

const isTen = ({ text }: Token): boolean => text === '10';
const isWholeFrame = ({ text, balls = '' }: Token): boolean => text !== '10' && balls.length > 1;
const findLoneBall = ({ balls }: Token): Ball | undefined => (balls?.length === 1 ? findBall(balls, 0) : undefined);
const followsTen = ({ thrown }: GameState): boolean => thrown.at(-1)?.pins === PINS;

/** `10` is a strike among pin counts, and one pin and then a miss among frames. The rest of the line decides. */
function chooseReading(tokens: readonly Token[], asFrames: Reading, asBalls: Reading): Reading {
  if (asFrames instanceof CellFault) {
    if (asBalls instanceof GameState) return asBalls;
    // Both readings fail, so the error comes from the notation that most of the line is in.
    const wholeFrames = tokens.filter(isWholeFrame).length;
    const loneBalls = tokens.map(findLoneBall).filter((ball) => ball && ball !== STRIKE).length;
    return wholeFrames > 0 && wholeFrames >= loneBalls ? asFrames : asBalls;
  }
  if (asBalls instanceof CellFault) {
    if (!tokens.every(isTen)) return asFrames;
    const both = `ten strikes that lack their two bonus balls, or ${asFrames.score} points if each is one pin and then a miss`;
    return new CellFault(0, 'ambiguous', `The line may be ${both}. Add the bonus balls, or write 1- for each frame.`);
  }
  // A game that starts `10 7` has no whole frame yet to show that it is not in pin counts.
  if (asBalls.score === asFrames.score || !asBalls.isOver) return asBalls;
  const both = `${asBalls.score} if 10 is a strike, ${asFrames.score} if it is one and then nothing`;
  const cell = tokens.find(isTen)?.cell ?? 0;
  return new CellFault(cell, 'ambiguous', `The line is valid both ways: ${both}. Write X or 1-.`);
}

/** A token for each frame, so `10` is one pin and then a miss. The tenth's balls may stand apart. */
function readFrames(tokens: readonly Token[], isUnfinished: boolean): Reading {
  const state = new GameState();
  const isRunTogether = tokens.length === 1;
  for (const token of tokens) {
    const { text, cell, balls } = token;
    const { frame } = state;
    if (balls === undefined) return notABall(state, token);
    // An empty cell may only follow a strike in the tenth frame.
    if (balls === '' && !(state.hasBonus && followsTen(state))) return notABall(state, token);
    for (let at = 0; at < balls.length; at++) {
      if (state.frame !== frame && frame < FRAMES && !isRunTogether)
        return badFrame(frame, cell, `${quote(text)} goes on after the frame has ended. Put a space between frames.`);
      const fault = bowl(state, findBall(balls, at) ?? MISS, cell);
      if (fault) return fault;
    }
    const isUnderWay = isUnfinished && token === tokens.at(-1);
    if (state.frame === frame && frame < FRAMES && !isUnderWay)
      return badFrame(frame, cell, `${quote(text)} is only one ball. Add the second, with - for a miss.`);
  }
  return state;
}

/** A token for each ball, so `10` is all the pins. A strike may leave the next cell empty. */
function readBalls(tokens: readonly Token[]): Reading {
  const state = new GameState();
  let mayBeEmpty = false;
  for (const token of tokens) {
    const fault = token.text === '' && mayBeEmpty ? undefined : bowlToken(state, token);
    if (fault) return fault;
    mayBeEmpty = token.text !== '' && followsTen(state);
  }
  return state;
}

/** As some apps write frames: `7 / 3`, `10`, `10 / 8 / 1`. Gives nothing for a line in any other notation. */
function readSlashed(cells: readonly string[]): Reading | undefined {
  const line = cells.join(' ');
  if (line.length > 200 || !line.includes('/')) return undefined;
  const frames = line.replace(/ ?\/ ?/g, '/').split(' ');
  if (!frames.every((frame) => SLASHED_FRAME.test(frame))) return undefined;
  const state = new GameState();
  for (const [at, text] of frames.entries()) {
    // With spaces around its slashes a frame is several cells. An error then points at the first, and names its frame.
    const cell = cells.length === frames.length ? at : 0;
    for (const ball of text.split('/')) {
      if (state.frame > at + 1 && !state.isOver)
        return badFrame(at + 1, cell, `${quote(text)} goes on after the frame has ended. Remove the extra ball.`);
      const fault = bowl(state, ball.length > 1 ? { pins: Number(ball) } : (findBall(ball, 0) ?? MISS), cell);
      if (fault) return fault;
    }
  }
  return state;
}

/** Reads a table with a column for each ball. A ball that was never bowled may be empty or 0, and the rest must be in their frames. */
function readColumns(tokens: readonly Token[], slots: readonly Slot[]): Reading {
  const state = new GameState();
  for (const token of tokens) {
    const { text, cell } = token;
    const { round = 0, ball = 0 } = slots[cell] ?? {};
    const frame = Math.min(round, FRAMES);
    const isFillerZero = frame < state.frame && ball > 1 && findLoneBall(token)?.pins === 0;
    if (text === '' || isFillerZero) continue;
    if (frame > state.frame) return badFrame(state.frame, cell, 'a ball is missing. Fill it in, with 0 for a miss.');
    if (frame < state.frame && !state.isOver)
      return badFrame(frame, cell, 'there is a ball after the frame has ended. Empty the cell.');
    const fault = bowlToken(state, token);
    if (fault) return fault;
  }
  return state;
}

function bowlToken(state: GameState, token: Token): CellFault | undefined {
  const ball = isTen(token) ? { pins: PINS } : findLoneBall(token);
  return ball ? bowl(state, ball, token.cell) : notABall(state, token);
}

/** Gives a written ball to the game, or says why it is not legal there. */
function bowl(state: GameState, written: Ball, cell: number): CellFault | undefined {
  const { frame, standing, isNewRack } = state;
  if (state.isOver) return new CellFault(cell, 'too-many-rounds', EXTRA_BALL);
  if (written === STRIKE && !isNewRack)
    return badFrame(frame, cell, 'a strike cannot be a second ball. Write / for a spare.');
  if (written === SPARE && isNewRack)
    return badFrame(frame, cell, 'a spare needs a first ball. Write that before the /.');
  const ball = written === SPARE ? { pins: standing } : written;
  // A ball that is marked as a split, but cannot be one, is tried again without the mark.
  if (state.bowl(ball) || state.bowl({ pins: ball.pins })) return undefined;
  return badFrame(frame, cell, `${ball.pins} pins cannot fall when ${standing} are standing. Check both balls.`);
}

function badFrame(frame: number, cell: number, what: string, code: ErrorCode = 'bad-round'): CellFault {
  return new CellFault(cell, code, `Frame ${Math.min(frame, FRAMES)}: ${what}`);
}

function notABall({ frame }: GameState, { text, cell }: Token): CellFault {
  if (text === '') return badFrame(frame, cell, 'a cell is empty. Fill it in, with 0 for a miss.', 'empty-cell');
  const remedy = 'Write 0 to 10 pins, X, /, - or F, and keep to one notation in a line.';
  return badFrame(frame, cell, `${quote(text)} is not a ball. ${remedy}`);
}

function tooFew({ frame, hasBonus }: GameState, cell: number): CellFault {
  const unfinished = 'the game is unfinished. Add the remaining balls, with - for a miss.';
  return badFrame(frame, cell, hasBonus ? 'a bonus ball is missing. Add it.' : unfinished, 'too-few-rounds');
}

/** Prints a ball as a scoresheet's box shows it. A split shows only its pins. */
export function printBall({ pins, flag, isFirst, isCleared }: Thrown): string {
  if (flag === 'foul') return 'F';
  if (isCleared) return isFirst ? 'X' : '/';
  return pins === 0 ? '-' : String(pins);
}

/** Prints a ball as a cell that `readGame` reads back as the same ball. */
export function printSymbol(ball: Thrown): string {
  return ball.flag === 'split' ? `S${ball.pins}` : printBall(ball);
}

export function findMarked(state: GameState): Marked {
  const marked: Marked = {};
  for (const [box, balls] of state.frames().entries()) {
    for (const [ball, { flag }] of balls.entries()) {
      if (!flag) continue;
      const key = flag === 'split' ? 'splits' : 'fouls';
      marked[key] ??= [];
      marked[key].push([box, ball]);
    }
  }
  return marked;
}
