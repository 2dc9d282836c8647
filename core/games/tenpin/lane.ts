import { Fault } from '../../reading/findings.ts';
import { SPARE, STRIKE } from './tokens.ts';

export const PINS = 10;
export const FRAMES = 10;

/** One legal frame. */
export interface Frame {
  /** What each ball knocked down. */
  pins: number[];
  total: number;
  strikes: number;
  spares: number;
}

/** Follows a game ball by ball, and refuses any ball that cannot be bowled. */
export class Lane {
  /** Those that have ended. */
  readonly frames: Frame[] = [];
  /** From 1. Past FRAMES, the game is over. */
  frame = 1;
  #open: Frame = { pins: [], total: 0, strikes: 0, spares: 0 };
  #standing = PINS;
  #isFreshRack = true;
  #hasBonus = false;

  get over(): boolean {
    return this.frame > FRAMES;
  }

  get afterStrike(): boolean {
    return this.#isFreshRack && (this.#open.pins.at(-1) ?? this.frames.at(-1)?.pins.at(-1)) === PINS;
  }

  get inBonus(): boolean {
    return this.#hasBonus;
  }

  bowl(ball: number, at: number): Fault | undefined {
    if (this.over) {
      return new Fault(
        at,
        'too-many-rounds',
        `Frame ${FRAMES} has a ball too many: only a strike earns two more, and a spare one. Remove the extra.`,
      );
    }
    const fresh = this.#isFreshRack;
    const pins = ball === STRIKE || ball === SPARE ? this.#standing : ball;
    if (ball === STRIKE && !fresh) return this.fault(at, 'a strike cannot be a second ball. Write / for a spare.');
    if (ball === SPARE && fresh) return this.fault(at, 'a spare needs a first ball. Write that before the /.');
    if (pins > this.#standing)
      return this.fault(at, `${pins} pins cannot fall when ${this.#standing} are standing. Check both balls.`);

    const open = this.#open;
    open.pins.push(pins);
    open.total += pins;
    const cleared = pins === this.#standing;
    if (cleared && fresh) open.strikes++;
    if (cleared && !fresh) open.spares++;
    this.#isFreshRack = cleared || !fresh;
    this.#standing = this.#isFreshRack ? PINS : PINS - pins;
    this.#hasBonus ||= cleared && this.frame === FRAMES;
    if (this.#hasBonus ? open.pins.length === 3 : this.#isFreshRack) {
      this.frame++;
      this.frames.push(open);
      this.#open = { pins: [], total: 0, strikes: 0, spares: 0 };
    }
    return undefined;
  }

  fault(at: number, what: string): Fault {
    return new Fault(at, 'bad-round', `Frame ${Math.min(this.frame, FRAMES)}: ${what}`);
  }

  /** The frames, if the game is complete. */
  finish(at: number): Frame[] | Fault {
    if (this.over) return this.frames;
    const missing = this.#hasBonus
      ? 'a bonus ball is missing. Add it.'
      : 'the game is unfinished. Add the remaining balls, with - for a miss.';
    return new Fault(at, 'too-few-rounds', `Frame ${this.frame}: ${missing}`);
  }
}
