// A team's sheet as its form holds it: a row for each player, and a cell for each game.
import { CellFault, foldName, LIMITS, type Played, type TeamGame } from '@glibwon/core/page';

export interface Cell {
  /** A total, OUT, BLIND, or nothing. With `rounds`, it is only what they add up to. */
  score: string;
  /** The keypad's balls, with spaces between. */
  rounds: string;
  /** What another sheet has for this game, such as a pre-bowl that the secretary entered. */
  elsewhere?: string;
}

/** What a row's empty cells mean, and the label of each choice. The server asks about a `sub` before it records. */
export const KINDS = { '': 'Plays', blind: 'Blind', vacant: 'Vacant', sub: 'Substitute', later: 'Later' };

export type Row = { name: string; kind: keyof typeof KINDS; cells: Cell[] };
/** `bowled` is the day when a make-up or a pre-bowl was really played, and is otherwise empty. */
export type Grid = { date: string; bowled: string; against: string; isForfeit: boolean; rows: Row[] };
export type Fields = Record<string, string>;

/** A grid as someone has changed it, and as it was when they opened it. */
export type EditedGrid = { grid: Grid; opened: Grid };

export const MOST = { rows: LIMITS.teamSheet.players, games: LIMITS.teamSheet.games };
/** The score of a player who sat a game out. */
export const OUT = '-';
/** The score of a player who missed one game, and has a blind for it. */
export const BLIND = 'b';
export const EMPTY_CELL: Cell = { score: '', rounds: '' };

export function nameField(part: 'name' | 'kind' | 'score' | 'rounds', ...place: number[]): string {
  return [part, ...place].join('-');
}

/** A name of null makes a vacancy. */
export function makeRow(name: string | null, games: number): Row {
  const cells = Array.from({ length: games }, () => EMPTY_CELL);
  return { name: name ?? '', kind: name === null ? 'vacant' : '', cells };
}

export const isEmpty = ({ score, rounds }: Cell): boolean => score === '' && rounds === '';
export const isMark = (score: string): boolean => score === OUT || score === BLIND;
export const hasScore = (cell: Cell): boolean => !isEmpty(cell) && !isMark(cell.score);
export const isUsed = ({ name, kind, cells }: Row): boolean => name !== '' || kind !== '' || !cells.every(isEmpty);
/** Whether a blind or a vacancy stands in for each game that the row leaves empty. */
export const hasStandIn = ({ kind }: Row): boolean => kind === 'blind' || kind === 'vacant';
export const haveSameName = (a: Row, b: Row): boolean => a.name !== '' && foldName(a.name) === foldName(b.name);
export const listBalls = (cell: Cell | undefined): string[] => (cell?.rounds ? cell.rounds.split(' ') : []);

export function countGames({ rows }: Grid): number {
  return Math.max(0, ...rows.map(({ cells }) => cells.length));
}

/** Gives every row this many cells. */
export function widen(grid: Grid, games: number): Grid {
  const fill = ({ cells }: Row): Cell[] => Array.from({ length: games }, (_, game) => cells[game] ?? EMPTY_CELL);
  return { ...grid, rows: grid.rows.map((row) => ({ ...row, cells: fill(row) })) };
}

export function changeCells(grid: Grid, change: (cell: Cell, row: Row, game: number) => Cell): Grid {
  const rows = grid.rows.map((row) => ({ ...row, cells: row.cells.map((cell, game) => change(cell, row, game)) }));
  return { ...grid, rows };
}

export function scoreSoFar(balls: string[], game: TeamGame): Played | undefined {
  const played = balls.length > 0 ? game.score(balls, undefined, true) : undefined;
  return played instanceof CellFault ? undefined : played;
}

export function isUnderWay(cell: Cell, game: TeamGame): boolean {
  const balls = listBalls(cell);
  return scoreSoFar(balls, game) !== undefined && game.score(balls) instanceof CellFault;
}

export function makeKeypadCell(balls: string[], game: TeamGame): Cell {
  return { score: String(scoreSoFar(balls, game)?.score ?? ''), rounds: balls.join(' ') };
}

export function readGrid(fields: Record<string, unknown>, game: TeamGame): Grid {
  const read = (name: string): string => String(fields[name] ?? '').trim();
  const countPlaces = (most: number, name: (at: number) => string): number =>
    1 + Array.from({ length: most }, (_, at) => name(at) in fields).lastIndexOf(true);
  const games = countPlaces(MOST.games, (column) => nameField('score', 0, column));
  const readRow = (row: number): Row => {
    const kind = read(nameField('kind', row));
    const cells = Array.from({ length: games }, (_, column) =>
      readCell(read(nameField('score', row, column)), read(nameField('rounds', row, column)), game),
    );
    const name = read(nameField('name', row));
    if (!kind && /^vacan(t|cy)$/i.test(name)) return { name: '', kind: 'vacant', cells };
    return { name, kind: Object.hasOwn(KINDS, kind) ? (kind as Row['kind']) : '', cells };
  };
  const length = countPlaces(MOST.rows, (row) => nameField('name', row));
  const rows = Array.from({ length }, (_, row) => readRow(row));
  return {
    date: read('date'),
    bowled: read('bowled'),
    against: read('against'),
    isForfeit: read('forfeit') !== '',
    rows,
  };
}

/** Without a script, a total that is typed over a keypad's game comes with that game's balls, and takes their place. */
function readCell(score: string, rounds: string, game: TeamGame): Cell {
  const ofKeypad = makeKeypadCell(rounds.split(' '), game);
  if (rounds && (score === '' || score === ofKeypad.score)) return ofKeypad;
  // A phone may turn a hyphen into a dash.
  return { score: score.replace(/^[–—]$/, OUT).replace(/^b(lind)?$/i, BLIND), rounds: '' };
}

export function toFields({ date, bowled, against, isForfeit, rows }: Grid): Fields {
  const fields: Fields = { date, bowled, against, forfeit: isForfeit ? 'on' : '' };
  for (const [row, { name, kind, cells }] of rows.entries()) {
    fields[nameField('name', row)] = name;
    fields[nameField('kind', row)] = kind;
    for (const [column, { score, rounds }] of cells.entries()) {
      fields[nameField('score', row, column)] = score;
      fields[nameField('rounds', row, column)] = rounds;
    }
  }
  return fields;
}

/** A whole grid as one text, for the form's `opened` field and for the table. */
export function packGrid(grid: Grid): string {
  return JSON.stringify(toFields(grid));
}

/** A text that is no grid gives no fields, so all that the form holds then counts as typed. */
export function unpackFields(packed: string | undefined): Fields {
  try {
    return { ...JSON.parse(packed ?? '') };
  } catch {
    return {};
  }
}

export function readEditedGrid(fields: Fields, game: TeamGame): EditedGrid {
  return { grid: readGrid(fields, game), opened: readGrid(unpackFields(fields.opened), game) };
}
