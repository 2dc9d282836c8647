// The columns of the standings. Text, both CSV files and the page all draw these lists.
import type { Standings } from '../../schemas.ts';
import type { TableCell } from '../../text/table.ts';
import type { ShownRow } from './tables.ts';

export interface Column<Row> {
  field: keyof Row;
  /** In text and CSV. */
  heading: string;
  /** On the page. A column without one is not a column there. */
  pageHeading?: string;
  /** Whether a phone leaves it out. */
  isMinor?: boolean;
  /** If given, the column is left out unless it is true of some row. */
  isNeededFor?(row: Row): boolean;
}

/** Headings, and then a row of cells for each. */
export type CellGrid = [headings: string[], ...rows: TableCell[][]];

export const TABLE_COLUMNS: Column<ShownRow>[] = [
  { field: 'rank', heading: 'Rank', pageHeading: '#' },
  { field: 'team', heading: 'Team', pageHeading: 'Team' },
  { field: 'matches', heading: 'Matches', pageHeading: 'Played', isMinor: true },
  { field: 'won', heading: 'Won', pageHeading: 'Points won' },
  { field: 'lost', heading: 'Lost', pageHeading: 'Points lost' },
  { field: 'pins', heading: 'Pins', pageHeading: 'Pins', isMinor: true },
  { field: 'pinsWithHandicap', heading: 'With handicap', pageHeading: 'With hcp', isMinor: true },
  { field: 'unearned', heading: 'Unearned', isNeededFor: ({ unearned }) => unearned > 0 },
];

export const DIVISION_COLUMN: Column<ShownRow> = {
  field: 'division',
  heading: 'Division',
  isNeededFor: ({ division }) => division !== undefined,
};

export const PLAYER_COLUMNS: Column<Standings['players'][number]>[] = [
  { field: 'name', heading: 'Player' },
  { field: 'team', heading: 'Team' },
  { field: 'games', heading: 'Games' },
  { field: 'total', heading: 'Total' },
  { field: 'average', heading: 'Average' },
  { field: 'highGame', heading: 'High game' },
  { field: 'highSeries', heading: 'High series' },
  { field: 'handicap', heading: 'Handicap' },
  { field: 'nextHandicap', heading: 'Next handicap', isNeededFor: ({ nextHandicap }) => nextHandicap !== undefined },
  { field: 'points', heading: 'Points', isNeededFor: ({ points }) => points !== undefined },
];

export const TEAM_COLUMNS: Column<Standings['teams'][number]>[] = [
  { field: 'name', heading: 'Team' },
  { field: 'games', heading: 'Games' },
  { field: 'total', heading: 'Total' },
  { field: 'average', heading: 'Average' },
  { field: 'highTotal', heading: 'High total' },
];

export function tabulate<Row extends Partial<Record<keyof Row, TableCell>>>(
  columns: Column<Row>[],
  rows: Row[],
): CellGrid {
  const shown = columns.filter(({ isNeededFor }) => !isNeededFor || rows.some(isNeededFor));
  const listCells = (row: Partial<Record<keyof Row, TableCell>>): TableCell[] =>
    shown.map(({ field }) => row[field] ?? null);
  return [shown.map(({ heading }) => heading), ...rows.map(listCells)];
}
