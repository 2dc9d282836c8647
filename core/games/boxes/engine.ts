import { type Box, type Direction, type Food, type Level, type Square, TARGET, WALL } from './level.ts';

export interface MovingBox extends Box {
  /** In the order collected. */
  food: Food[];
}

/** A game under way. Each square knows what is on it, so a step costs the same however many boxes there are. */
export class Engine {
  readonly level: Level;
  readonly boxes: MovingBox[];
  player: Square;
  moves = 0;
  pushes = 0;
  /** Steps, plus the weight of every push, less the points on the boxes. */
  score = 0;
  /** For each square, 1 + the index of what is there, or 0. */
  readonly #boxAt: Int32Array;
  readonly #foodAt: Int32Array;
  readonly #strides: Record<Direction, number>;
  readonly #toWin: number;
  #onTargets = 0;

  constructor(level: Level) {
    const { width, ground, player, boxes, food } = level;
    this.level = level;
    this.player = player;
    this.boxes = boxes.map((box) => ({ colour: box.colour, at: box.at, weight: box.weight, food: [] }));
    this.#strides = { NORTH: -width, SOUTH: width, EAST: 1, WEST: -1 };
    this.#boxAt = new Int32Array(ground.length);
    this.#foodAt = new Int32Array(ground.length);
    for (const [index, { at }] of food.entries()) this.#foodAt[at] = index + 1;
    for (const [index, { at }] of boxes.entries()) {
      this.#boxAt[at] = index + 1;
      if (ground[at] === TARGET) this.#onTargets++;
    }
    // Every target has a box, or every box is on a target: whichever there are fewer of.
    this.#toWin = Math.min(
      boxes.length,
      ground.reduce((targets, square) => targets + Number(square === TARGET), 0),
    );
  }

  /** Ask only when a whole move has ended. A level that starts solved must first be disturbed by a push. */
  get won(): boolean {
    return this.#onTargets === this.#toWin && this.pushes > 0;
  }

  boxAt(square: Square): MovingBox | undefined {
    const index = this.#boxAt[square];
    return index ? this.boxes[index - 1] : undefined;
  }

  foodAt(square: Square): Food | undefined {
    const index = this.#foodAt[square];
    return index ? this.level.food[index - 1] : undefined;
  }

  /** False, with nothing changed, at a wall or a second box. */
  step(direction: Direction): boolean {
    const stride = this.#strides[direction];
    const next = this.player + stride;
    if (this.level.ground[next] === WALL) return false;
    const box = this.boxAt(next);
    if (box && !this.#push(box, next + stride)) return false;
    this.player = next;
    this.moves++;
    this.score++;
    return true;
  }

  #push(box: MovingBox, to: Square): boolean {
    const { ground } = this.level;
    if (ground[to] === WALL || this.#boxAt[to]) return false;
    this.#onTargets += Number(ground[to] === TARGET) - Number(ground[box.at] === TARGET);
    this.#boxAt[to] = this.#boxAt[box.at] ?? 0;
    this.#boxAt[box.at] = 0;
    box.at = to;
    this.pushes++;
    this.score += box.weight;

    const food = this.foodAt(to);
    if (food) {
      this.#foodAt[to] = 0;
      box.food.push(food);
      this.score -= food.points;
    }
    return true;
  }
}
