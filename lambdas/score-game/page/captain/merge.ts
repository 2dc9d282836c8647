// Merges what one phone has changed on a sheet into what is there now, cell by cell.
import {
  type Cell,
  countGames,
  type EditedGrid,
  EMPTY_CELL,
  type Grid,
  haveSameName,
  isUsed,
  makeRow,
  type Row,
  widen,
} from './grid.ts';

/** One value of a sheet, which both sides have changed, and differently. `openedRow` is its row in `opened`. */
export type Conflict =
  | { part: 'date' | 'bowled' | 'against' | 'isForfeit' }
  | { part: 'name' | 'kind'; row: number; openedRow: number }
  | { part: 'score'; row: number; openedRow: number; game: number };

/**
 * `grid` has both sides' changes, and this phone's value at each conflict. `theirs` is the other side, row for row.
 * `opened` is what to merge against next time. It is the other side in its own order, so that a new order still counts
 * as a change. A conflict keeps its first value there until it is settled.
 */
export type Merged = EditedGrid & { theirs: Grid; conflicts: Conflict[] };

/** One value as it was opened, on this phone, and on the other side. */
type Versions<Value> = { opened: Value; mine: Value; theirs: Value };
type Choose = <Value>(where: Conflict, versions: Versions<Value>) => { merged: Value; opened: Value };

export function mergeGrids(edited: EditedGrid, now: Grid): Merged {
  const games = Math.max(...[edited.opened, edited.grid, now].map(countGames));
  const grids = { opened: widen(edited.opened, games), mine: widen(edited.grid, games), theirs: widen(now, games) };
  const conflicts: Conflict[] = [];
  const choose: Choose = (where, { opened, mine, theirs }) => {
    if (isSame(mine, opened) || isSame(mine, theirs)) return { merged: theirs, opened: theirs };
    if (isSame(theirs, opened)) return { merged: mine, opened: theirs };
    conflicts.push(where);
    return { merged: mine, opened };
  };

  const date = choose({ part: 'date' }, pick(grids, 'date'));
  const bowled = choose({ part: 'bowled' }, pick(grids, 'bowled'));
  const against = choose({ part: 'against' }, pick(grids, 'against'));
  const isForfeit = choose({ part: 'isForfeit' }, pick(grids, 'isForfeit'));
  const { lined, order } = lineUpRows(pick(grids, 'rows'), makeRow('', games));
  const rows = lined.map((versions, openedRow) =>
    mergeRow(versions, { row: order.indexOf(openedRow), openedRow }, choose),
  );
  const assemble = (side: 'merged' | 'opened'): Grid => ({
    date: date[side],
    bowled: bowled[side],
    against: against[side],
    isForfeit: isForfeit[side],
    rows: rows.map((row) => row[side]),
  });
  const arrange = (grid: Grid): Grid => ({ ...grid, rows: order.flatMap((place) => grid.rows[place] ?? []) });
  const theirs = arrange({ ...now, rows: lined.map((versions) => versions.theirs) });
  return { grid: arrange(assemble('merged')), opened: assemble('opened'), theirs, conflicts };
}

function mergeRow(
  rows: Versions<Row>,
  place: { row: number; openedRow: number },
  choose: Choose,
): { merged: Row; opened: Row } {
  const name = choose({ part: 'name', ...place }, pick(rows, 'name'));
  const kind = choose({ part: 'kind', ...place }, pick(rows, 'kind'));
  const cells = rows.mine.cells.map((_, game) => {
    const versions = mapVersions(rows, ({ cells }) => takeValue(cells[game]));
    return choose({ part: 'score', ...place, game }, versions);
  });
  const assemble = (side: 'merged' | 'opened'): Row => ({
    name: name[side],
    kind: kind[side],
    cells: cells.map((cell) => cell[side]),
  });
  return { merged: assemble('merged'), opened: assemble('opened') };
}

/**
 * Gives each place in the team with its three versions. The places are those of `theirs`, and then this phone's new ones.
 * `order` lists them as the merged sheet is to have them.
 */
function lineUpRows(
  { opened, mine, theirs }: Versions<Row[]>,
  blank: Row,
): { lined: Versions<Row>[]; order: number[] } {
  const lined = theirs.map((row) => ({ opened: blank, mine: blank, theirs: row }));
  const inMine = followRows(opened, mine);
  const inTheirs = followRows(opened, theirs);
  const placeOf = new Map<number, number>();
  const put = (place: number, own: number | undefined, first: Row): void => {
    lined[place] = { opened: first, mine: mine[own ?? -1] ?? blank, theirs: theirs[place] ?? blank };
    if (own !== undefined) placeOf.set(own, place);
  };
  for (const [at, first] of opened.entries()) {
    if (isUsed(first)) put(inTheirs.get(at) ?? lined.length, inMine.get(at), first);
  }
  // Two phones that add the same player, or each a vacancy, add one row.
  const isFree = (place: Versions<Row> | undefined): boolean => place?.opened === blank && place.mine === blank;
  for (const [own, row] of mine.entries()) {
    if (!isUsed(row) || placeOf.has(own)) continue;
    const twin = lined.findIndex((place) => isFree(place) && isSamePlace(row, place.theirs));
    const hasRoom = isFree(lined[own]) && !isUsed(theirs[own] ?? blank);
    const spare = hasRoom ? own : lined.length;
    put(twin >= 0 ? twin : spare, own, blank);
  }
  // The other side's order stands, unless this phone has moved a row, or put a new one above it.
  const hasMovedRows = [...inMine].some(([at, own]) => at !== own);
  const places = [...lined.keys()];
  return { lined, order: hasMovedRows ? reorder(places, placeOf) : places };
}

/** For each row of the grid, the row that it was opened as. A row that was added has none. */
export function findOpenedRows({ grid, opened }: EditedGrid): (Row | undefined)[] {
  const places = [...followRows(opened.rows, grid.rows)];
  const byPlace = new Map(places.map(([at, place]) => [place, opened.rows[at]]));
  return grid.rows.map((_, place) => byPlace.get(place));
}

/** Says where each opened row is now. A row is known by its name, or else by its place, as when a substitute has taken it. */
function followRows(opened: Row[], later: Row[]): Map<number, number> {
  const places = new Map<number, number>();
  const isTaken = (place: number): boolean => [...places.values()].includes(place);
  const used = [...opened.entries()].filter(([, row]) => isUsed(row));
  for (const [at, row] of used) {
    const place = later.findIndex((other, place) => haveSameName(row, other) && !isTaken(place));
    if (place >= 0) places.set(at, place);
  }
  for (const [at] of used) {
    if (!places.has(at) && at < later.length && !isTaken(at)) places.set(at, at);
  }
  return places;
}

/** Puts the places of this phone's rows in this phone's order. `placeOf` gives each of those rows' place. */
function reorder(places: number[], placeOf: Map<number, number>): number[] {
  const inOwnOrder = [...placeOf].sort(([a], [b]) => a - b).map(([, place]) => place);
  const own = inOwnOrder.toSorted((a, b) => a - b);
  return places.map((place) => inOwnOrder[own.indexOf(place)] ?? place);
}

const isSamePlace = (a: Row, b: Row): boolean => haveSameName(a, b) || (a.kind === 'vacant' && b.kind === 'vacant');
const takeValue = ({ score, rounds }: Cell = EMPTY_CELL): Cell => ({ score, rounds });
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function mapVersions<From, To>({ opened, mine, theirs }: Versions<From>, change: (value: From) => To): Versions<To> {
  return { opened: change(opened), mine: change(mine), theirs: change(theirs) };
}

function pick<Whole, Key extends keyof Whole>(versions: Versions<Whole>, key: Key): Versions<Whole[Key]> {
  return mapVersions(versions, (whole) => whole[key]);
}
