// A fault's `at` is here the index of a token.
import { Fault } from '../../reading/findings.ts';
import { cited } from '../../text/echo.ts';
import type { Slot } from '../game.ts';
import { FRAMES, type Frame, Lane, PINS } from './lane.ts';
import type { Token } from './tokens.ts';

/** A token for each frame, so `10` is one and then nothing. The tenth's balls may stand apart. */
export function byFrames(tokens: readonly Token[]): Frame[] | Fault {
  const lane = new Lane();
  const isRunTogether = tokens.length === 1;
  for (const [at, token] of tokens.entries()) {
    const { balls } = token;
    const { frame } = lane;
    if (!balls || (balls.length === 0 && !(lane.inBonus && lane.afterStrike))) return unreadable(lane, token, at);
    for (const ball of balls) {
      if (lane.frame !== frame && frame < FRAMES && !isRunTogether) {
        return new Fault(
          at,
          'bad-round',
          `Frame ${frame}: ${cited(token.text)} goes on after the frame has ended. Put a space between frames.`,
        );
      }
      const fault = lane.bowl(ball, at);
      if (fault) return fault;
    }
    if (lane.frame === frame && frame < FRAMES)
      return lane.fault(at, `${cited(token.text)} is only one ball. Add the second, with - for a miss.`);
  }
  return lane.finish(tokens.length);
}

/** A token for each ball, so `10` is all the pins. A strike may leave the next cell empty. */
export function byBalls(tokens: readonly Token[]): Frame[] | Fault {
  const lane = new Lane();
  let mayBeEmpty = false;
  for (const [at, token] of tokens.entries()) {
    const fault = token.text === '' && mayBeEmpty ? undefined : bowlOne(lane, token, at);
    if (fault) return fault;
    mayBeEmpty = token.text !== '' && lane.afterStrike;
  }
  return lane.finish(tokens.length);
}

/** Under a column for each ball. A ball that was never bowled may be empty or 0, and the rest must be in their frames. */
export function byColumns(tokens: readonly Token[], slots: readonly (Slot | undefined)[]): Frame[] | Fault {
  const lane = new Lane();
  for (const [at, token] of tokens.entries()) {
    const { round = 0, ball = 0 } = slots[at] ?? {};
    const frame = Math.min(round, FRAMES);
    if (token.text === '' || (frame < lane.frame && ball > 1 && token.balls?.join() === '0')) continue;
    if (frame > lane.frame) return lane.fault(at, 'a ball is missing. Fill it in, with 0 for a miss.');
    if (frame < lane.frame && !lane.over)
      return new Fault(at, 'bad-round', `Frame ${frame}: there is a ball after the frame has ended. Empty the cell.`);
    const fault = bowlOne(lane, token, at);
    if (fault) return fault;
  }
  return lane.finish(tokens.length);
}

function bowlOne(lane: Lane, token: Token, at: number): Fault | undefined {
  const ball = token.text === '10' ? PINS : token.balls?.length === 1 ? token.balls[0] : undefined;
  return ball === undefined ? unreadable(lane, token, at) : lane.bowl(ball, at);
}

function unreadable(lane: Lane, { text }: Token, at: number): Fault {
  if (text === '')
    return new Fault(
      at,
      'empty-cell',
      `Frame ${Math.min(lane.frame, FRAMES)}: a cell is empty. Fill it in, with 0 for a miss.`,
    );
  return lane.fault(
    at,
    `${cited(text)} is not a ball. Write 0 to 10 pins, X, /, - or F, and keep to one notation in a line.`,
  );
}
