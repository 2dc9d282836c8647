export const PINS = 10;
export const FRAMES = 10;

export interface Ball {
  pins: number;
  /** A foul scores no pins. A split is what the ball left standing. */
  flag?: 'foul' | 'split' | undefined;
}

/** A ball at its place in a game. */
export interface Thrown extends Ball {
  frame: number;
  /** Whether it is thrown at a new rack. The tenth frame may have three such balls. */
  isFirst: boolean;
  isCleared: boolean;
}

const FLAGS = [undefined, 'foul', 'split'] as const;
/** Every count of pins with every flag, legal or not. */
const CONCEIVABLE = FLAGS.flatMap((flag) => Array.from({ length: PINS + 1 }, (_, pins): Ball => ({ pins, flag })));

/** A game of ten-pin so far. It takes only legal balls. */
export class GameState {
  readonly thrown: Thrown[] = [];
  /** The frame of the next ball, from 1. Past FRAMES, the game is over. */
  frame = 1;
  standing = PINS;
  isNewRack = true;
  /** Whether the tenth frame has earned its bonus balls. */
  hasBonus = false;
  strikes = 0;
  spares = 0;

  get isOver(): boolean {
    return this.frame > FRAMES;
  }

  legalBalls(): Thrown[] {
    return CONCEIVABLE.filter((ball) => this.#allows(ball)).map((ball) => this.#place(ball));
  }

  /** False, with nothing changed, if the ball is not legal. */
  bowl(ball: Ball): boolean {
    if (!this.#allows(ball)) return false;
    const thrown = this.#place(ball);
    this.thrown.push(thrown);
    if (thrown.isCleared && thrown.isFirst) this.strikes++;
    if (thrown.isCleared && !thrown.isFirst) this.spares++;
    this.isNewRack = thrown.isCleared || !thrown.isFirst;
    this.standing = this.isNewRack ? PINS : PINS - ball.pins;
    this.hasBonus ||= thrown.isCleared && this.frame === FRAMES;
    // With its bonus, the tenth frame has three balls.
    const endsFrame = this.hasBonus ? this.thrown.at(-3)?.frame === FRAMES : this.isNewRack;
    if (endsFrame) this.frame++;
    return true;
  }

  /** The balls of each frame that has begun. */
  frames(): Thrown[][] {
    const length = this.thrown.at(-1)?.frame ?? 0;
    return Array.from({ length }, (_, at) => this.thrown.filter(({ frame }) => frame === at + 1));
  }

  /** The total after each frame that has begun. A bonus ball that is still to come counts 0. */
  runningScores(): number[] {
    const { thrown } = this;
    const running = new Array<number>(thrown.at(-1)?.frame ?? 0);
    let at = 0;
    let score = 0;
    for (let frame = 0; frame < running.length; frame++) {
      const first = thrown[at]?.pins ?? 0;
      const firstTwo = first + (thrown[at + 1]?.pins ?? 0);
      // A strike and its two bonus balls, like a spare and its one, are three balls in a row.
      score += firstTwo >= PINS ? firstTwo + (thrown[at + 2]?.pins ?? 0) : firstTwo;
      running[frame] = score;
      at += first === PINS ? 1 : 2;
    }
    return running;
  }

  get score(): number {
    return this.runningScores().at(-1) ?? 0;
  }

  counts(): Record<string, number> {
    const { thrown, strikes, spares } = this;
    const firsts = thrown.filter(({ isFirst }) => isFirst);
    const firstBalls = firsts.length;
    const spareChances = thrown.length - firstBalls;
    const firstBallPins = firsts.reduce((sum, { pins }) => sum + pins, 0);
    const splits = firsts.filter(({ flag }) => flag === 'split').length;
    const splitsConverted = thrown.filter(({ flag }, at) => flag === 'split' && thrown[at + 1]?.isCleared).length;
    const fouls = thrown.filter(({ flag }) => flag === 'foul').length;
    return { firstBalls, firstBallPins, strikes, spareChances, spares, splits, splitsConverted, fouls };
  }

  #allows({ pins, flag }: Ball): boolean {
    if (this.isOver || pins > this.standing) return false;
    // A split is left by a first ball that takes the head pin and leaves at least two.
    if (flag === 'split') return this.isNewRack && pins >= 1 && pins <= PINS - 2;
    return flag !== 'foul' || pins === 0;
  }

  #place({ pins, flag }: Ball): Thrown {
    return { pins, flag, frame: this.frame, isFirst: this.isNewRack, isCleared: pins === this.standing };
  }
}
