// Puts a substitute into a player's place, from one game on.
import { type Cell, type EditedGrid, EMPTY_CELL, type Grid, hasScore, haveSameName, OUT, type Row } from './grid.ts';
import { findOpenedRows } from './merge.ts';

const OUT_CELL: Cell = { ...EMPTY_CELL, score: OUT };

/** The substitute's name may have been typed over the player's. If it was not, it is still empty. */
export function findNames(edited: EditedGrid, at: number): { player: string; substitute: string } {
  const row = edited.grid.rows[at];
  const first = findOpenedRows(edited)[at];
  if (!row || !first?.name || haveSameName(first, row)) return { player: row?.name ?? '', substitute: '' };
  return { player: first.name, substitute: row.name };
}

/** The substitute gets the row's games from this one on. If that leaves the player any, the substitute gets the next row. */
export function putInSubstitute(edited: EditedGrid, at: number, from: number): Grid {
  const { grid } = edited;
  const row = grid.rows[at];
  if (!row) return grid;
  const { player, substitute } = findNames(edited, at);
  const leaving: Row = {
    name: player,
    kind: '',
    cells: row.cells.map((cell, game) => (game < from ? cell : OUT_CELL)),
  };
  const coming: Row = {
    name: substitute,
    kind: '',
    cells: row.cells.map((cell, game) => (game < from ? OUT_CELL : cell)),
  };
  const places = from === 0 ? [coming] : [leaving, coming];
  return { ...grid, rows: grid.rows.toSpliced(at, 1, ...places) };
}

/** A row that is marked Substitute and renamed, with no game of the player whom it opened with, is the substitute's. */
export function acceptWholeSubstitutes(edited: EditedGrid): Grid {
  const openedRows = findOpenedRows(edited);
  const rows = edited.grid.rows.map((row, at): Row => {
    const first = openedRows[at];
    const isWhole = row.kind === 'sub' && !(first && (haveSameName(first, row) || first.cells.some(hasScore)));
    return isWhole ? { ...row, kind: '' } : row;
  });
  return { ...edited.grid, rows };
}
