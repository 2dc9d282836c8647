// The standings as text and as CSV.
import type { Standings } from '../../schemas.ts';
import { formatCsv, formatTable, type TableCell } from '../../text/table.ts';
import {
  type CellGrid,
  type Column,
  DIVISION_COLUMN,
  PLAYER_COLUMNS,
  TABLE_COLUMNS,
  TEAM_COLUMNS,
  tabulate,
} from '../results/columns.ts';
import { listBegunParts, listFootnotes, type ShownRow, type ShownTable } from '../results/tables.ts';

/** A row of the API's CSV, which lists the players and then the teams. */
type ListedRow = Partial<Standings['players'][number] & Standings['teams'][number]> & { kind: 'player' | 'team' };

/** A column that came later stands last, so that programs which read this file by position keep working. */
const LIST_COLUMNS = [
  { field: 'name', heading: 'Name' },
  ...PLAYER_COLUMNS.filter(({ field, isNeededFor }) => field !== 'name' && !isNeededFor),
  { field: 'highTotal', heading: 'High total' },
  { field: 'kind', heading: 'Kind' },
  ...PLAYER_COLUMNS.filter(({ isNeededFor }) => isNeededFor),
] as Column<ListedRow>[];

export function formatStandings(standings: Standings): string {
  const { table, divisions = [], players, teams, warnings } = standings;
  const formatPoints = (title: string, rows: ShownRow[]): string => title + formatGrid(tabulate(TABLE_COLUMNS, rows));
  const parts = listBegunParts(standings).reverse();
  const blocks = parts.map((part) => formatPoints(`${part.title}\n`, part.table));
  if (table.length > 0) blocks.push(formatPoints(parts.length > 0 ? 'Whole season\n' : '', table));
  const footnotes = listFootnotes(standings);
  if (footnotes.length > 0) blocks.push(`${footnotes.join('\n')}\n`);
  for (const division of divisions) blocks.push(formatPoints(`Division ${division.name}\n`, division.table));
  if (players.length > 0) blocks.push(formatGrid(tabulate(PLAYER_COLUMNS, players)));
  if (teams.length > 0) blocks.push(formatGrid(tabulate(TEAM_COLUMNS, teams)));
  if (warnings.length > 0) blocks.push(warnings.map((warning) => `Warning: ${warning}\n`).join(''));
  else if (players.length + teams.length === 0) blocks.push('No games count yet.\n');
  return blocks.join('\n');
}

function formatGrid([headings, ...rows]: CellGrid): string {
  return formatTable(headings, rows);
}

/** The league table if that part is asked for. Otherwise one list: the players, and then the teams. */
export function formatStandingsCsv({ table, players, teams }: Standings, part?: 'table' | undefined): string {
  if (part === 'table') return formatCsv(tabulate([...TABLE_COLUMNS, DIVISION_COLUMN], table));
  const rows: ListedRow[] = [
    ...players.map((player) => ({ ...player, kind: 'player' as const })),
    ...teams.map((team) => ({ ...team, kind: 'team' as const })),
  ];
  return formatCsv(tabulate(LIST_COLUMNS, rows));
}

/** The tables of a league's page. Each has a row for its title, and a blank row parts it from the next. */
export function formatShownCsv(tables: ShownTable[], standings: Omit<Standings, 'warnings'>): string {
  const { teams, players, adjustments = [] } = standings;
  const sections: TableCell[][][] = tables.map(({ title, rows }) => [[title], ...tabulate(TABLE_COLUMNS, rows)]);
  if (tables.length === 0 && teams.length > 0) sections.push([['Teams'], ...addRanks(tabulate(TEAM_COLUMNS, teams))]);
  if (adjustments.length > 0) {
    const rows = adjustments.map(({ night, team, points, why }) => [night, team, points, why ?? null]);
    sections.push([['Adjustments'], ['Night', 'Team', 'Points', 'Why'], ...rows]);
  }
  sections.push([['Averages'], ...addRanks(tabulate(PLAYER_COLUMNS, players))]);
  return formatCsv(sections.flatMap((section, at) => (at === 0 ? section : [[], ...section])));
}

function addRanks([headings, ...rows]: CellGrid): CellGrid {
  return [['Rank', ...headings], ...rows.map((row, at) => [at + 1, ...row])];
}
