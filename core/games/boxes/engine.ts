import { type Box, type Direction, type Food, type Level, type Square, TARGET, WALL } from './level.ts';

export interface MovingBox extends Box {
  /** In the order collected. */
  food: Food[];
}

/** A game under way. Each square knows what is on it, so a step costs the same however many boxes there are. */
export class Engine {
  readonly level: Level;
  readonly boxes: MovingBox[];
  /** The food that no box has taken yet. */
  readonly food: Map<Square, Food>;
  player: Square;
  moves = 0;
  pushes = 0;
  /** Steps, plus the weight of every push, less the points on the boxes. */
  score = 0;
  /** For each square, 1 + the index of the box that is there, or 0. */
  readonly #boxAt: Int32Array;
  readonly #strides: Record<Direction, number>;
  /** How many more boxes must reach a target. */
  #toWin: number;

  constructor(level: Level) {
    const { width, ground, player, boxes, food } = level;
    this.level = level;
    this.player = player;
    this.boxes = boxes.map((box) => ({ colour: box.colour, at: box.at, weight: box.weight, food: [] }));
    this.#strides = { NORTH: -width, SOUTH: width, EAST: 1, WEST: -1 };
    this.#boxAt = new Int32Array(ground.length);
    this.food = new Map(food.map((each) => [each.at, each]));
    for (const [index, { at }] of boxes.entries()) this.#boxAt[at] = index + 1;
    const targets = ground.reduce((count, square) => count + Number(square === TARGET), 0);
    // Every target has a box, or every box is on a target: whichever there are fewer of.
    this.#toWin = Math.min(boxes.length, targets) - boxes.filter(({ at }) => ground[at] === TARGET).length;
  }

  /** Read this only between moves, since a box may slide over a target. A level that starts solved must first be disturbed by a push. */
  get won(): boolean {
    return this.#toWin === 0 && this.pushes > 0;
  }

  boxAt(square: Square): MovingBox | undefined {
    const index = this.#boxAt[square];
    return index ? this.boxes[index - 1] : undefined;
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
    if (ground[box.at] === TARGET) this.#toWin++;
    if (ground[to] === TARGET) this.#toWin--;
    this.#boxAt[to] = this.#boxAt[box.at] ?? 0;
    this.#boxAt[box.at] = 0;
    box.at = to;
    this.pushes++;
    this.score += box.weight;

    const food = this.food.get(to);
    if (food) {
      this.food.delete(to);
      box.food.push(food);
      this.score -= food.points;
    }
    return true;
  }
}
