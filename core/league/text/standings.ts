import type { Standings } from '../../schemas.ts';
import { formatCsv, formatTable, type TableCell } from '../../text/table.ts';
import { describeAdjustment } from './match.ts';

type Grid = [headings: string[], ...rows: TableCell[][]];

const TABLE_HEADINGS = ['Rank', 'Team', 'Matches', 'Won', 'Lost', 'Pins', 'With handicap'];
const PLAYER_HEADINGS = ['Team', 'Games', 'Total', 'Average', 'High game', 'High series', 'Handicap'];

/** Adds a last column, if any row has something for it. */
function addColumn([headings, ...rows]: Grid, heading: string, cells: (TableCell | undefined)[]): Grid {
  if (cells.every((cell) => cell === undefined)) return [headings, ...rows];
  return [[...headings, heading], ...rows.map((row, at) => [...row, cells[at] ?? null])];
}

export function tabulateTable(table: (Omit<Standings['table'][number], 'rank'> & { rank: TableCell })[]): Grid {
  const rows = table.map((row) => [row.rank, row.team, row.matches, row.won, row.lost, row.pins, row.pinsWithHandicap]);
  const unearned = table.some((row) => row.unearned > 0) ? table.map((row) => row.unearned) : [];
  return addColumn([TABLE_HEADINGS, ...rows], 'Unearned', unearned);
}

function listPlayerCells(player: Standings['players'][number]): TableCell[] {
  const { name, team, games, total, average, highGame, highSeries, handicap } = player;
  return [name, team, games, total, average, highGame, highSeries, handicap];
}

export function tabulatePlayers(players: Standings['players']): Grid {
  const next = players.map(({ nextHandicap }) => nextHandicap);
  return addColumn([['Player', ...PLAYER_HEADINGS], ...players.map(listPlayerCells)], 'Next handicap', next);
}

export function tabulateTeams(teams: Standings['teams']): Grid {
  const rows = teams.map(({ name, games, total, average, highTotal }) => [name, games, total, average, highTotal]);
  return [['Team', 'Games', 'Total', 'Average', 'High total'], ...rows];
}

/** Nothing until a second part has a match, since until then the first is the whole season. */
export function listBegunParts({
  parts = [],
}: Pick<Standings, 'parts'>): { title: string; table: Standings['table'] }[] {
  const fraction = ['half', 'third', 'quarter'][parts.length - 2];
  const name = (at: number): string =>
    fraction ? `${['First', 'Second', 'Third', 'Fourth'][at]} ${fraction}` : `Part ${at + 1}`;
  const begun = parts.flatMap(({ table }, at) =>
    table.some(({ matches }) => matches > 0) ? { title: name(at), table } : [],
  );
  return begun.length > 1 ? begun : [];
}

export function formatStandings(standings: Standings): string {
  const { table, divisions = [], adjustments = [], players, teams, warnings } = standings;
  const format = ([headings, ...rows]: Grid): string => formatTable(headings, rows);
  const parts = listBegunParts(standings).reverse();
  const blocks = [
    ...parts.map((part) => `${part.title}\n${format(tabulateTable(part.table))}`),
    table.length > 0 && `${parts.length > 0 ? 'Whole season\n' : ''}${format(tabulateTable(table))}`,
    adjustments.map((adjustment) => `${describeAdjustment(adjustment)}\n`).join(''),
    ...divisions.map(({ name, table }) => `Division ${name}\n${format(tabulateTable(table))}`),
    players.length > 0 && format(tabulatePlayers(players)),
    teams.length > 0 && format(tabulateTeams(teams)),
    players.length + teams.length + warnings.length === 0 && 'No games count yet.\n',
    warnings.map((warning) => `Warning: ${warning}\n`).join(''),
  ];
  return blocks.filter(Boolean).join('\n');
}

/** The league table if that part is asked for. Otherwise one list: the players, and then the teams. */
export function formatStandingsCsv({ table, players, teams }: Standings, part?: 'table' | undefined): string {
  const divisions = table.map(({ division }) => division);
  if (part === 'table') return formatCsv(addColumn(tabulateTable(table), 'Division', divisions));
  const teamRows = teams.map(({ name, games, total, average, highTotal }) => {
    return [name, null, games, total, average, null, null, null, highTotal, 'team'];
  });
  const playerRows = players.map((player) => [...listPlayerCells(player), null, 'player']);
  const grid: Grid = [['Name', ...PLAYER_HEADINGS, 'High total', 'Kind'], ...playerRows, ...teamRows];
  const next = players.map(({ nextHandicap }) => nextHandicap);
  return formatCsv(addColumn(grid, 'Next handicap', next));
}
