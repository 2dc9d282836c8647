import { Fault } from '../../reading/findings.ts';
import type { SheetBox } from '../../report.ts';
import { counted } from '../../text/echo.ts';
import type { Played, Slot, TeamGame } from '../game.ts';
import { FRAMES, type Frame, PINS } from './lane.ts';
import { byBalls, byColumns, byFrames } from './notations.ts';
import { cellsOfTokens, STRIKE, type Token, tokensOf } from './tokens.ts';

/** By strikes and spares. Worded once, since a large file repeats each many times. */
const DETAILS = Array.from({ length: 13 }, (_, strikes) =>
  Array.from({ length: FRAMES + 1 }, (_, spares) => [counted(strikes, 'strike'), counted(spares, 'spare')].join(', ')),
);

export const tenpin: TeamGame = {
  kind: 'team',
  name: 'tenpin',
  title: 'Ten-pin',
  example: 'Ann X 7/ 9- X -8 8/ -6 X X X81',
  range: [0, 300],
  // With a foul, a split or a bar in it.
  ownSymbols: /^\|*(?:(?:S\d|\(\d\)|\d\*?|[XF/-])\|*){1,23}$/i,
  takesCommas: true,
  score(cells, slots) {
    const frames = (!slots && remembered(cells)) || readFrames(cells, slots);
    return frames instanceof Fault ? frames : scoreFrames(frames);
  },
};

/** A frame written whole means the same in every game, and there are few, so each is checked only once. */
const known = { early: new Map<string, Frame>(), last: new Map<string, Frame>() };

function remembered(cells: readonly string[]): Frame[] | undefined {
  if (cells.length !== FRAMES) return undefined;
  const frames = new Array<Frame>(FRAMES);
  for (let at = 0; at < FRAMES; at++) {
    const frame = (at < FRAMES - 1 ? known.early : known.last).get(cells[at] ?? '');
    if (!frame) return undefined;
    frames[at] = frame;
  }
  return frames;
}

function readFrames(cells: readonly string[], slots: readonly Slot[] | undefined): Frame[] | Fault {
  const tokens = tokensOf(cells);
  const hasBallColumns =
    slots?.some(({ ball }) => ball > 1) && tokens.every(({ text, balls }) => text === '10' || (balls?.length ?? 0) < 2);
  const frames = hasBallColumns
    ? byColumns(
        tokens,
        cellsOfTokens(cells).map((cell) => slots?.[cell]),
      )
    : byEither(tokens);
  if (frames instanceof Fault)
    return new Fault(cellsOfTokens(cells)[frames.at] ?? cells.length, frames.code, frames.message);
  // Ten balls cannot finish a game, so ten tokens are ten frames.
  if (tokens.length === FRAMES) {
    for (const [at, frame] of frames.entries())
      (at < FRAMES - 1 ? known.early : known.last).set(tokens[at]?.text ?? '', frame);
  }
  return frames;
}

/** `10` is a strike among pin counts, and one-then-nothing among frames. The rest of the line decides. */
function byEither(tokens: readonly Token[]): Frame[] | Fault {
  const frames = byFrames(tokens);
  const ten = tokens.findIndex(({ text }) => text === '10');
  if (!(frames instanceof Fault) && ten < 0) return frames;

  const balls = byBalls(tokens);
  if (frames instanceof Fault) {
    if (!(balls instanceof Fault)) return balls;
    const wholeFrames = tokens.filter(({ text, balls }) => text !== '10' && (balls?.length ?? 0) > 1).length;
    const loneBalls = tokens.filter(({ balls }) => balls?.length === 1 && balls[0] !== STRIKE).length;
    return wholeFrames > 0 && wholeFrames >= loneBalls ? frames : balls;
  }
  if (balls instanceof Fault) return frames;
  const [asFrames, asBalls] = [scoreFrames(frames).score, scoreFrames(balls).score];
  const message = `The line is valid both ways: ${asBalls} if 10 is a strike, ${asFrames} if it is one and then nothing. Write X or 1-.`;
  return asFrames === asBalls ? balls : new Fault(ten, 'ambiguous', message);
}

function scoreFrames(frames: readonly Frame[]): Played {
  const running = new Array<number>(FRAMES);
  let score = 0;
  let strikes = 0;
  let spares = 0;
  for (let at = 0; at < FRAMES; at++) {
    const frame = frames[at] as Frame;
    score += frame.total;
    // The tenth's bonus balls are in its own total.
    const next = at < FRAMES - 1 ? frames[at + 1]?.pins : undefined;
    if (next && frame.total === PINS) score += next[0] ?? 0;
    if (next && frame.strikes > 0) score += (next.length > 1 ? next[1] : frames[at + 2]?.pins[0]) ?? 0;
    strikes += frame.strikes;
    spares += frame.spares;
    running[at] = score;
  }
  return { score, detail: DETAILS[strikes]?.[spares] ?? '', facts: { running }, sheet: () => sheetOf(frames, running) };
}

function sheetOf(frames: readonly Frame[], running: readonly number[]): SheetBox[] {
  return frames.map(({ pins }, at) => {
    let first: number | undefined;
    const marks = pins.map((count) => {
      const isCleared = (first ?? 0) + count === PINS;
      const mark = isCleared ? (first === undefined ? 'X' : '/') : String(count || '-');
      first = isCleared || first !== undefined ? undefined : count;
      return mark;
    });
    return { heading: String(at + 1), marks, running: running[at] ?? 0 };
  });
}
