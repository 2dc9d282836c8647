export const DIRECTIONS = ['NORTH', 'SOUTH', 'EAST', 'WEST'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** An index into the board, row by row. The board has a frame of wall, so a step never leaves it. */
export type Square = number;

export const FLOOR = 0;
export const WALL = 1;
export const TARGET = 2;

export type Box = { colour: string; at: Square; weight: number };
export type Food = { name: string; at: Square; points: number };

/** A legal starting position. */
export interface Level {
  /** In squares, with the frame. */
  width: number;
  /** FLOOR, WALL or TARGET for each square. */
  ground: Uint8Array;
  player: Square;
  boxes: Box[];
  food: Food[];
}

/** An empty board inside its frame, for a reader to fill. Square 0 is in the frame, so there is no player yet. */
export function emptyLevel(rows: number, columns: number): Level {
  const width = columns + 2;
  const ground = new Uint8Array(width * (rows + 2)).fill(WALL);
  for (let row = 1; row <= rows; row++) ground.fill(FLOOR, row * width + 1, (row + 1) * width - 1);
  return { width, ground, player: 0, boxes: [], food: [] };
}

/** 1 for each square that the player could walk to if there were no boxes. */
export function findReachable({ width, ground, player }: Level): Uint8Array {
  const reached = new Uint8Array(ground.length);
  const frontier = [player];
  for (let square = frontier.pop(); square !== undefined; square = frontier.pop()) {
    if (reached[square] || ground[square] === WALL) continue;
    reached[square] = 1;
    frontier.push(square - width, square + width, square - 1, square + 1);
  }
  return reached;
}

/** The board row by row, frame included. */
export function drawRows({ width, ground }: Level, symbol: (square: Square) => string): string[] {
  const symbols = new Array<string>(width);
  return Array.from({ length: ground.length / width }, (_, row) => {
    for (let column = 0; column < width; column++) symbols[column] = symbol(row * width + column);
    return symbols.join('');
  });
}

/** Removes the blank rows and columns on every side. */
export function crop(rows: string[]): string[] {
  const trimmed = rows.map((row) => row.trimEnd());
  const margin = Math.min(...trimmed.filter(Boolean).map((row) => row.search(/\S/)));
  return trimmed.slice(trimmed.findIndex(Boolean), trimmed.findLastIndex(Boolean) + 1).map((row) => row.slice(margin));
}

/**
 * Draws the starting position in Sokoban's usual symbols, with `-` for floor, `%` for food and `&` for food on a target.
 * What lies beyond the walls is blank.
 */
export function drawStart(level: Level): string[] {
  const { width, ground, player, boxes, food } = level;
  const reached = findReachable(level);
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  const symbols = Array.from(ground, (kind, square): string => {
    if (kind === WALL) return around.some((step) => reached[square + step]) ? '#' : ' ';
    if (kind === TARGET) return '.';
    return reached[square] ? '-' : ' ';
  });
  for (const { at } of food) symbols[at] = ground[at] === TARGET ? '&' : '%';
  for (const { at } of boxes) symbols[at] = ground[at] === TARGET ? '*' : '$';
  symbols[player] = ground[player] === TARGET ? '+' : '@';
  return crop(drawRows(level, (square) => symbols[square] ?? ' '));
}

/** Row and column, counted from 1 inside the frame. */
export function toRowAndColumn({ width }: Level, square: Square): [row: number, column: number] {
  return [Math.floor(square / width), square % width];
}
