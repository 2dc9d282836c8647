import { Fault } from '../../reading/findings.ts';
import { cited } from '../../text/echo.ts';
import type { Slot } from '../game.ts';
import { FRAMES, Lane, PINS, type Token } from './balls.ts';

/** A token for each frame, so `10` is one and then nothing. The tenth's balls may stand apart. */
export function byFrames(tokens: readonly Token[], end: number): Lane | Fault {
  const lane = new Lane();
  const isRunTogether = tokens.length === 1;
  for (const token of tokens) {
    const { balls, cell } = token;
    const { frame } = lane;
    if (!balls || (balls.length === 0 && !(frame === FRAMES && lane.afterStrike && lane.ball > 0)))
      return unreadable(lane, token);
    for (const ball of balls) {
      if (lane.frame !== frame && frame < FRAMES && !isRunTogether) {
        return new Fault(
          cell,
          'bad-round',
          `Frame ${frame}: ${cited(token.text)} goes on after the frame has ended. Put a space between frames.`,
        );
      }
      const fault = lane.bowl(ball, cell);
      if (fault) return fault;
    }
    if (lane.frame === frame && frame < FRAMES)
      return lane.fault(cell, `${cited(token.text)} is only one ball. Add the second, with - for a miss.`);
  }
  return lane.finish(end);
}

/** A token for each ball, so `10` is all the pins. A strike may leave the next cell empty. */
export function byBalls(tokens: readonly Token[], end: number): Lane | Fault {
  const lane = new Lane();
  let mayBeEmpty = false;
  for (const token of tokens) {
    const fault = token.text === '' && mayBeEmpty ? undefined : bowlOne(lane, token);
    if (fault) return fault;
    mayBeEmpty = token.text !== '' && lane.afterStrike;
  }
  return lane.finish(end);
}

/** Under `f1_t1` ... `f10_t3`. A ball that was never bowled may be empty or 0, and the rest must be in their frames. */
export function byColumns(tokens: readonly Token[], end: number, slots: readonly Slot[]): Lane | Fault {
  const lane = new Lane();
  for (const token of tokens) {
    const { round = 0, ball = 0 } = slots[token.cell] ?? {};
    const frame = Math.min(round, FRAMES);
    if (token.text === '' || (frame < lane.frame && ball > 1 && token.balls?.join() === '0')) continue;
    if (frame > lane.frame) return lane.fault(token.cell, 'a ball is missing. Fill it in, with 0 for a miss.');
    if (frame < lane.frame && !lane.over)
      return new Fault(
        token.cell,
        'bad-round',
        `Frame ${frame}: there is a ball after the frame has ended. Empty the cell.`,
      );
    const fault = bowlOne(lane, token);
    if (fault) return fault;
  }
  return lane.finish(end);
}

function bowlOne(lane: Lane, token: Token): Fault | undefined {
  const ball = token.text === '10' ? PINS : token.balls?.length === 1 ? token.balls[0] : undefined;
  return ball === undefined ? unreadable(lane, token) : lane.bowl(ball, token.cell);
}

function unreadable(lane: Lane, { text, cell }: Token): Fault {
  if (text === '')
    return new Fault(
      cell,
      'empty-cell',
      `Frame ${Math.min(lane.frame, FRAMES)}: a cell is empty. Fill it in, with 0 for a miss.`,
    );
  return lane.fault(
    cell,
    `${cited(text)} is not a ball. Write 0 to 10 pins, X, /, - or F, and keep to one notation in a line.`,
  );
}
