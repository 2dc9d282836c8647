import { MiB } from '../../limits.ts';

export const BOX_LIMITS = {
  side: 200,
  /** In one file, after expansion. */
  steps: 5_000_000,
  outputBytes: 8 * MiB,
  /** A weight or points: small enough that the largest score is still an exact number. */
  figure: 1_000_000_000,
} as const;

export const DIRECTIONS = ['NORTH', 'SOUTH', 'EAST', 'WEST'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** An index into the board, row by row. The board has a frame of wall, so a step never leaves it. */
export type Square = number;

const FLOOR = 0;
export const WALL = 1;
export const TARGET = 2;

export interface Box {
  colour: string;
  at: Square;
  weight: number;
}

export interface Food {
  name: string;
  at: Square;
  points: number;
}

/** A legal starting position. */
export interface Level {
  /** Frame included. */
  width: number;
  /** FLOOR, WALL or TARGET for each square. */
  ground: Uint8Array;
  player: Square;
  boxes: Box[];
  food: Food[];
}

/** An empty board inside its frame. */
export function emptyBoard(rows: number, columns: number): Pick<Level, 'width' | 'ground'> {
  const width = columns + 2;
  const ground = new Uint8Array(width * (rows + 2)).fill(WALL);
  for (let row = 1; row <= rows; row++) ground.fill(FLOOR, row * width + 1, (row + 1) * width - 1);
  return { width, ground };
}

/** Row and column, counted from 1 inside the frame. */
export function toRowAndColumn({ width }: Pick<Level, 'width'>, square: Square): [row: number, column: number] {
  return [Math.floor(square / width), square % width];
}
