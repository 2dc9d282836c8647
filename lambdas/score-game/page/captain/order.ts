// Changes the order of a sheet's players, which decides who meets whom for player points.
import type { Grid, Row } from './grid.ts';

export function describeMoveUp({ name, kind }: Row, at: number): string {
  const unnamed = kind === 'vacant' ? 'the vacancy' : `player ${at + 1}`;
  return `Move ${name || unnamed} up`;
}

export function moveUp(grid: Grid, at: number): Grid {
  const above = grid.rows[at - 1];
  const row = grid.rows[at];
  return above && row ? { ...grid, rows: grid.rows.toSpliced(at - 1, 2, row, above) } : grid;
}
