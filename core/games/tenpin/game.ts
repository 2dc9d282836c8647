import { Fault } from '../../reading/findings.ts';
import type { SheetBox } from '../../report.ts';
import { counted } from '../../text/echo.ts';
import type { Played, Slot, TeamGame } from '../game.ts';
import { FRAMES, type Lane, PINS, tokensOf } from './balls.ts';
import { byBalls, byColumns, byFrames } from './notations.ts';

export const tenpin: TeamGame = {
  kind: 'team',
  name: 'tenpin',
  title: 'Ten-pin',
  example: 'Ann X 7/ 9- X -8 8/ -6 X X X81',
  range: [0, 300],
  // A foul, a split, or anything with a bar in it.
  ownSymbols: /^(?:(?:S\d|\(\d\)|\d\*?|[XF/-]){1,3}$|(?:S\d|\(\d\)|\d\*?|[XF/-]){0,3}\|)/i,
  takesCommas: true,
  score(cells, slots) {
    const lane = readGame(cells, slots);
    return lane instanceof Fault ? lane : scoreLane(lane);
  },
};

/** `10` is a strike among pin counts, and one-then-nothing among frames. The rest of the line decides. */
function readGame(cells: readonly string[], slots: readonly Slot[] | undefined): Lane | Fault {
  const tokens = tokensOf(cells);
  if (slots?.some(({ ball }) => ball > 1)) return byColumns(tokens, cells.length, slots);
  const frames = byFrames(tokens, cells.length);
  const ten = tokens.find(({ text }) => text === '10');
  if (!(frames instanceof Fault) && !ten) return frames;

  const balls = byBalls(tokens, cells.length);
  if (frames instanceof Fault) {
    const wholeFrames = tokens.filter(({ text, balls }) => text !== '10' && (balls?.length ?? 0) > 1).length;
    const loneBalls = tokens.filter(({ balls }) => balls?.length === 1 && balls[0] !== 'X').length;
    return balls instanceof Fault && wholeFrames > 0 && wholeFrames >= loneBalls ? frames : balls;
  }
  if (balls instanceof Fault) return frames;
  const [asFrames, asBalls] = [scoreLane(frames).score, scoreLane(balls).score];
  const message = `The line is valid both ways: ${asBalls} if 10 is a strike, ${asFrames} if it is one and then nothing. Write X or 1-.`;
  return asFrames === asBalls ? balls : new Fault(ten?.cell ?? 0, 'ambiguous', message);
}

function scoreLane({ pins, strikes, spares }: Lane): Played {
  const running: number[] = [];
  let score = 0;
  for (let at = 0; running.length < FRAMES; at += pins[at] === PINS ? 1 : 2) {
    const two = (pins[at] ?? 0) + (pins[at + 1] ?? 0);
    score += two < PINS ? two : two + (pins[at + 2] ?? 0);
    running.push(score);
  }
  const detail = `${counted(strikes, 'strike')}, ${counted(spares, 'spare')}`;
  return { score, detail, facts: { running }, sheet: () => sheetOf(pins, running) };
}

function sheetOf(pins: readonly number[], running: readonly number[]): SheetBox[] {
  const symbols: string[] = [];
  let first: number | undefined;
  for (const count of pins) {
    const isCleared = (first ?? 0) + count === PINS;
    symbols.push(isCleared ? (first === undefined ? 'X' : '/') : String(count || '-'));
    first = isCleared || first !== undefined ? undefined : count;
  }
  return running.map((total, at) => {
    const length = at === FRAMES - 1 ? symbols.length : symbols[0] === 'X' ? 1 : 2;
    return { heading: String(at + 1), marks: symbols.splice(0, length), running: total };
  });
}
