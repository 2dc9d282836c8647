import { Fault } from '../../reading/findings.ts';

export const PINS = 10;
export const FRAMES = 10;

/** A ball as written: its pins, or a mark whose pins depend on what was standing. */
export type Ball = number | 'X' | '/';

/** A piece of a line between spaces, commas or bars: one ball, a frame, or nothing for an empty cell. */
export interface Token {
  text: string;
  /** Absent if the text is not in any notation. */
  balls: readonly Ball[] | undefined;
  /** The index of the cell that it is in. */
  cell: number;
}

/** A ball may be marked as a split: `S8`, `8*` or `(8)`. */
const BALL = /S(\d)|\((\d)\)|(\d)\*?|([X/F-])/giy;
const LONGEST = 80;

/** There are few distinct frames, so each is parsed once. */
const known = new Map<string, readonly Ball[]>();

export function tokensOf(cells: readonly string[]): Token[] {
  const tokens: Token[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const text = cells[cell] ?? '';
    const balls = known.get(text);
    if (balls) tokens.push({ text, balls, cell });
    else if (!text.includes('|')) tokens.push({ text, balls: ballsOf(text), cell });
    else
      for (const part of text.split('|', LONGEST))
        if (part !== '') tokens.push({ text: part, balls: known.get(part) ?? ballsOf(part), cell });
  }
  return tokens;
}

function ballsOf(text: string): readonly Ball[] | undefined {
  if (text.length > LONGEST) return undefined;
  const found = [...text.matchAll(BALL)];
  if (found.map(([written]) => written).join('') !== text) return undefined;
  const balls = found.map(([, split, bracketed, digit, mark = '']): Ball => {
    const symbol = (split ?? bracketed ?? digit ?? mark).toUpperCase();
    return symbol === 'X' || symbol === '/' ? symbol : Number(symbol) || 0;
  });
  if (text.length <= 3) known.set(text, balls);
  return balls;
}

/** Follows a game ball by ball, and refuses any ball that cannot be bowled. */
export class Lane {
  /** What each ball knocked down. */
  readonly pins: number[] = [];
  /** From 1. Past FRAMES, the game is over. */
  frame = 1;
  /** Balls already bowled in this frame. */
  ball = 0;
  strikes = 0;
  spares = 0;
  #standing = PINS;
  #isFreshRack = true;
  #hasBonus = false;

  get over(): boolean {
    return this.frame > FRAMES;
  }

  get afterStrike(): boolean {
    return this.#isFreshRack && this.pins.at(-1) === PINS;
  }

  bowl(ball: Ball, cell: number): Fault | undefined {
    if (this.over) {
      return new Fault(
        cell,
        'too-many-rounds',
        `Frame ${FRAMES} has a ball too many: only a strike earns two more, and a spare one. Remove the extra.`,
      );
    }
    const fresh = this.#isFreshRack;
    const pins = typeof ball === 'number' ? ball : this.#standing;
    if (ball === 'X' && !fresh) return this.fault(cell, 'a strike cannot be a second ball. Write / for a spare.');
    if (ball === '/' && fresh) return this.fault(cell, 'a spare needs a first ball. Write that before the /.');
    if (pins > this.#standing)
      return this.fault(cell, `${pins} pins cannot fall when ${this.#standing} are standing. Check both balls.`);

    this.pins.push(pins);
    this.ball++;
    const cleared = pins === this.#standing;
    if (cleared && fresh) this.strikes++;
    if (cleared && !fresh) this.spares++;
    this.#isFreshRack = cleared || !fresh;
    this.#standing = this.#isFreshRack ? PINS : PINS - pins;
    this.#hasBonus ||= cleared && this.frame === FRAMES;
    if (this.#hasBonus ? this.ball === 3 : this.#isFreshRack) {
      this.frame++;
      this.ball = 0;
    }
    return undefined;
  }

  fault(cell: number, what: string): Fault {
    return new Fault(cell, 'bad-round', `Frame ${Math.min(this.frame, FRAMES)}: ${what}`);
  }

  /** This lane if its game is complete. */
  finish(cell: number): Lane | Fault {
    if (this.over) return this;
    const missing = this.#hasBonus
      ? 'a bonus ball is missing. Add it.'
      : 'the game is unfinished. Add the remaining balls, with - for a miss.';
    return new Fault(cell, 'too-few-rounds', `Frame ${this.frame}: ${missing}`);
  }
}
