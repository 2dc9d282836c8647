// The ways in which ten-pin is written down. rules.ts says what can be bowled, and what it scores.
import { indexSymbols } from '../../input/symbols.ts';
import { quote } from '../../text/format.ts';
import { CellFault, type Played, type Slot, type TeamGame } from '../game.ts';
import { FRAMES, Lane, PINS, SPARE, STRIKE } from './rules.ts';

/** A piece of a line between spaces, commas or bars: one ball, a frame, or nothing for an empty cell. */
interface Token {
  text: string;
  cell: number;
  /** Whether it is `10`, which may be one ball or two. */
  isTen: boolean;
  /** A character for each ball, without the marks of splits. Absent if the text is not in any notation. */
  balls: string | undefined;
}

const MARKS: Record<string, number> = { X: STRIKE, x: STRIKE, '/': SPARE, F: 0, f: 0, '-': 0 };
const findBall = indexSymbols({
  ...MARKS,
  ...Object.fromEntries([...'0123456789'].map((digit, pins) => [digit, pins])),
});
/** A split is marked `S8`, `(8)`, `8*` or `⑧`, and counts as the plain ball. */
const SPLIT = /S(\d)|\((\d)\)|(\d)\*/gi;
const LONGEST_TOKEN = 80;

export const tenpin: TeamGame = {
  kind: 'team',
  name: 'tenpin',
  title: 'Ten-pin',
  example: 'Ann X 7/ 9- X -8 8/ -6 X X X81',
  range: [0, 300],
  // With a foul, a split or a bar in it.
  ownSymbols: /^\|*(?:(?:S\d|\(\d\)|\d\*?|[XF/①-⑨-])\|*){1,23}$/i,
  takesCommas: true,
  score(cells, slots, isUnfinished = false) {
    const start = (): Lane => new Lane(cells.length, isUnfinished);
    const tokens = readTokens(cells);
    const hasBallColumns = slots?.some(({ ball }) => ball > 1) && !tokens.some(isWholeFrame);
    if (slots && hasBallColumns) return scoreColumns(tokens, slots, start());
    const usual = scoreLine(tokens, start);
    const parted = tokens.some(isTen) || usual instanceof CellFault ? scoreSlashed(cells, start()) : undefined;
    if (!parted || usual instanceof CellFault) return parted ?? usual;
    if (parted instanceof CellFault || parted.score === usual.score) return usual;
    const both = `${parted.score} if a slash only parts two balls, ${usual.score} if it is a spare`;
    return new CellFault(0, 'ambiguous', `The line is valid both ways: ${both}. Write strikes as X and spares as 7/.`);
  },
};

function readTokens(cells: readonly string[]): Token[] {
  const tokens: Token[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const text = cells[cell] ?? '';
    if (isBalls(text)) tokens.push({ text, cell, isTen: text === '10', balls: text });
    else tokens.push(...splitCell(text, cell));
  }
  return tokens;
}

function splitCell(written: string, cell: number): Token[] {
  const texts = written.split(/[|\s]/, LONGEST_TOKEN).filter((text) => text !== '');
  return texts.map((text) => {
    const balls = text.replace(SPLIT, '$1$2$3').replace(/[①-⑨]/g, (ball) => ball.normalize('NFKC'));
    return { text, cell, isTen: text === '10', balls: isBalls(balls) ? balls : undefined };
  });
}

function isBalls(text: string): boolean {
  for (let at = 0; at < text.length; at++) if (findBall(text, at) === undefined) return false;
  return text.length <= LONGEST_TOKEN;
}

function isTen(token: Token): boolean {
  return token.isTen;
}

function isWholeFrame({ isTen, balls = '' }: Token): boolean {
  return !isTen && balls.length > 1;
}

/** `10` is a strike among pin counts, and one pin and then a miss among frames. The rest of the line decides. */
function scoreLine(tokens: readonly Token[], start: () => Lane): Played | CellFault {
  const asFrames = scoreFrames(tokens, start());
  const ten = tokens.find(isTen);
  if (!(asFrames instanceof CellFault) && !ten) return asFrames;

  const lane = start();
  const asBalls = scoreBalls(tokens, lane);
  if (asFrames instanceof CellFault) {
    if (!(asBalls instanceof CellFault)) return asBalls;
    // Both readings fail, so the error comes from the notation that most of the line is in.
    const wholeFrames = tokens.filter(isWholeFrame).length;
    const loneBalls = tokens.filter(({ balls }) => balls?.length === 1 && findBall(balls, 0) !== STRIKE).length;
    return wholeFrames > 0 && wholeFrames >= loneBalls ? asFrames : asBalls;
  }
  if (asBalls instanceof CellFault) {
    if (!tokens.every(isTen)) return asFrames;
    const both = `ten strikes that lack their two bonus balls, or ${asFrames.score} points if each is one pin and then a miss`;
    return new CellFault(0, 'ambiguous', `The line may be ${both}. Add the bonus balls, or write 1- for each frame.`);
  }
  // A game that starts `10 7` has no whole frame yet to show that it is not in pin counts.
  if (asBalls.score === asFrames.score || !lane.isOver) return asBalls;
  const both = `${asBalls.score} if 10 is a strike, ${asFrames.score} if it is one and then nothing`;
  return new CellFault(ten?.cell ?? 0, 'ambiguous', `The line is valid both ways: ${both}. Write X or 1-.`);
}

/** A token for each frame, so `10` is one pin and then a miss. The tenth's balls may stand apart. */
function scoreFrames(tokens: readonly Token[], lane: Lane): Played | CellFault {
  const isRunTogether = tokens.length === 1;
  for (const token of tokens) {
    const { text, cell, balls } = token;
    const { frame } = lane;
    if (balls === undefined || (balls === '' && !(lane.hasBonus && lane.lastBallWasTen)))
      return unreadable(lane, token);
    for (let at = 0; at < balls.length; at++) {
      if (lane.frame !== frame && frame < FRAMES && !isRunTogether) {
        const message = `Frame ${frame}: ${quote(text)} goes on after the frame has ended. Put a space between frames.`;
        return new CellFault(cell, 'bad-round', message);
      }
      const fault = lane.bowl(findBall(balls, at) ?? 0, cell);
      if (fault) return fault;
    }
    if (lane.frame === frame && frame < FRAMES && !(lane.mayBeUnfinished && token === tokens.at(-1))) {
      return lane.fault(cell, `${quote(text)} is only one ball. Add the second, with - for a miss.`);
    }
  }
  return lane.finish();
}

/** A token for each ball, so `10` is all the pins. A strike may leave the next cell empty. */
function scoreBalls(tokens: readonly Token[], lane: Lane): Played | CellFault {
  let mayBeEmpty = false;
  for (const token of tokens) {
    const fault = token.text === '' && mayBeEmpty ? undefined : bowlOne(lane, token);
    if (fault) return fault;
    mayBeEmpty = token.text !== '' && lane.lastBallWasTen;
  }
  return lane.finish();
}

/** As some apps write frames: `7 / 3`, `10`, `10 / 8 / 1`. Gives nothing for a line in any other notation. */
function scoreSlashed(cells: readonly string[], lane: Lane): Played | CellFault | undefined {
  const line = cells.join(' ');
  const frames = line.length > 200 ? [] : line.replace(/ ?\/ ?/g, '/').split(' ');
  if (
    !line.includes('/') ||
    frames.length === 0 ||
    !frames.every((frame) => /^(10|X|(\d\d?|[X-])(\/(\d\d?|[X-])){1,2})$/i.test(frame))
  )
    return undefined;
  for (const [at, text] of frames.entries()) {
    // Between spaces a frame is several cells, and only the message can say which frame is wrong.
    const cell = cells.length === frames.length ? at : 0;
    for (const ball of text.split('/')) {
      const fault =
        lane.frame > at + 1 && !lane.isOver
          ? new CellFault(
              cell,
              'bad-round',
              `Frame ${at + 1}: ${quote(text)} goes on after the frame has ended. Remove the extra ball.`,
            )
          : lane.bowl(MARKS[ball] ?? Number(ball), cell);
      if (fault) return fault;
    }
  }
  return lane.finish();
}

/** Under a column for each ball. A ball that was never bowled may be empty or 0, and the rest must be in their frames. */
function scoreColumns(tokens: readonly Token[], slots: readonly Slot[], lane: Lane): Played | CellFault {
  for (const token of tokens) {
    const { text, cell, balls } = token;
    const { round = 0, ball = 0 } = slots[cell] ?? {};
    const frame = Math.min(round, FRAMES);
    if (text === '' || (frame < lane.frame && ball > 1 && balls?.length === 1 && findBall(balls, 0) === 0)) continue;
    if (frame > lane.frame) return lane.fault(cell, 'a ball is missing. Fill it in, with 0 for a miss.');
    if (frame < lane.frame && !lane.isOver) {
      return new CellFault(
        cell,
        'bad-round',
        `Frame ${frame}: there is a ball after the frame has ended. Empty the cell.`,
      );
    }
    const fault = bowlOne(lane, token);
    if (fault) return fault;
  }
  return lane.finish();
}

function bowlOne(lane: Lane, token: Token): CellFault | undefined {
  const ball = token.isTen ? PINS : token.balls?.length === 1 ? findBall(token.balls, 0) : undefined;
  return ball === undefined ? unreadable(lane, token) : lane.bowl(ball, token.cell);
}

function unreadable(lane: Lane, { text, cell }: Token): CellFault {
  if (text !== '') {
    const remedy = 'Write 0 to 10 pins, X, /, - or F, and keep to one notation in a line.';
    return lane.fault(cell, `${quote(text)} is not a ball. ${remedy}`);
  }
  return new CellFault(cell, 'empty-cell', lane.fault(cell, 'a cell is empty. Fill it in, with 0 for a miss.').message);
}
