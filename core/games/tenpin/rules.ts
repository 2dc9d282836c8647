import { formatCount } from '../../text/format.ts';
import { CellFault, type Played } from '../game.ts';

export const PINS = 10;
export const FRAMES = 10;

/** A ball as written is its pins, or one of these marks, whose pins depend on what was standing. */
export const STRIKE = -1;
export const SPARE = -2;

/** Follows a game ball by ball, and refuses any ball that cannot be bowled. */
export class Lane {
  /** From 1. Past FRAMES, the game is over. */
  frame = 1;
  /** Whether the tenth frame has earned its bonus balls. */
  hasBonus = false;
  /** What each ball knocked down. */
  readonly #pins: number[] = [];
  #ballsInFrame = 0;
  #standing = PINS;
  #isFreshRack = true;
  #strikes = 0;
  #spares = 0;
  readonly #end: number;
  readonly mayBeUnfinished: boolean;

  /** `end` is the cell after the game's last. */
  constructor(end: number, mayBeUnfinished: boolean) {
    this.#end = end;
    this.mayBeUnfinished = mayBeUnfinished;
  }

  get isOver(): boolean {
    return this.frame > FRAMES;
  }

  get lastBallWasTen(): boolean {
    return this.#pins.at(-1) === PINS;
  }

  bowl(ball: number, cell: number): CellFault | undefined {
    if (this.isOver) {
      const why = 'only a strike earns two more, and a spare one';
      return new CellFault(cell, 'too-many-rounds', `Frame ${FRAMES} has a ball too many: ${why}. Remove the extra.`);
    }
    const isFresh = this.#isFreshRack;
    const standing = this.#standing;
    const pins = ball === STRIKE || ball === SPARE ? standing : ball;
    if (ball === STRIKE && !isFresh) return this.fault(cell, 'a strike cannot be a second ball. Write / for a spare.');
    if (ball === SPARE && isFresh) return this.fault(cell, 'a spare needs a first ball. Write that before the /.');
    if (pins > standing)
      return this.fault(cell, `${pins} pins cannot fall when ${standing} are standing. Check both balls.`);

    this.#pins.push(pins);
    this.#ballsInFrame++;
    const isCleared = pins === standing;
    if (isCleared && isFresh) this.#strikes++;
    if (isCleared && !isFresh) this.#spares++;
    this.#isFreshRack = isCleared || !isFresh;
    this.#standing = this.#isFreshRack ? PINS : PINS - pins;
    this.hasBonus ||= isCleared && this.frame === FRAMES;
    if (this.hasBonus ? this.#ballsInFrame === 3 : this.#isFreshRack) {
      this.frame++;
      this.#ballsInFrame = 0;
    }
    return undefined;
  }

  fault(cell: number, what: string): CellFault {
    return new CellFault(cell, 'bad-round', `Frame ${Math.min(this.frame, FRAMES)}: ${what}`);
  }

  finish(): Played | CellFault {
    if (!this.isOver && !this.mayBeUnfinished) {
      const missing = this.hasBonus
        ? 'a bonus ball is missing. Add it.'
        : 'the game is unfinished. Add the remaining balls, with - for a miss.';
      return new CellFault(this.#end, 'too-few-rounds', `Frame ${this.frame}: ${missing}`);
    }
    const pins = this.#pins;
    const running: number[] = [];
    let score = 0;
    for (let ball = 0; running.length < FRAMES && ball < pins.length; ) {
      const first = pins[ball] ?? 0;
      const firstTwo = first + (pins[ball + 1] ?? 0);
      // A strike and its two bonus balls, like a spare and its one, are three balls in a row.
      score += firstTwo >= PINS ? firstTwo + (pins[ball + 2] ?? 0) : firstTwo;
      ball += first === PINS ? 1 : 2;
      running.push(score);
    }
    const detail = `${formatCount(this.#strikes, 'strike')}, ${formatCount(this.#spares, 'spare')}`;
    return { score, detail, facts: { running }, rounds: () => fillBoxes(pins) };
  }
}

function fillBoxes(pins: readonly number[]): string[][] {
  const boxes: string[][] = [];
  let first: number | undefined;
  for (const count of pins) {
    if (first === undefined && boxes.length < FRAMES) boxes.push([]);
    const isCleared = (first ?? 0) + count === PINS;
    boxes.at(-1)?.push(isCleared ? (first === undefined ? 'X' : '/') : String(count || '-'));
    first = isCleared || first !== undefined ? undefined : count;
  }
  return boxes;
}
