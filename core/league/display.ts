import type { Standings } from '../schemas.ts';
import { formatCsv, formatTable, type TableCell } from '../text/table.ts';

const TABLE_HEADINGS = ['Rank', 'Team', 'Matches', 'Won', 'Lost', 'Pins', 'With handicap'];
const PLAYER_HEADINGS = ['Team', 'Games', 'Total', 'Average', 'High game', 'High series', 'Handicap'];

function listTableCells(row: Standings['table'][number]): TableCell[] {
  return [row.rank, row.team, row.matches, row.won, row.lost, row.pins, row.pinsWithHandicap];
}

function listPlayerCells(player: Standings['players'][number]): TableCell[] {
  const { name, team, games, total, average, highGame, highSeries, handicap } = player;
  return [name, team, games, total, average, highGame, highSeries, handicap];
}

export function formatStandings({ table, players, teams, warnings }: Standings): string {
  const teamRows = teams.map(({ name, games, total, average, highTotal }) => [name, games, total, average, highTotal]);
  const parts = [
    table.length > 0 && formatTable(TABLE_HEADINGS, table.map(listTableCells)),
    players.length > 0 && formatTable(['Player', ...PLAYER_HEADINGS], players.map(listPlayerCells)),
    teams.length > 0 && formatTable(['Team', 'Games', 'Total', 'Average', 'High total'], teamRows),
    players.length + teams.length + warnings.length === 0 && 'No games count yet.\n',
    warnings.map((warning) => `Warning: ${warning}\n`).join(''),
  ];
  return parts.filter(Boolean).join('\n');
}

/** The league table if that part is asked for. Otherwise one list: the players, and then the teams. */
export function formatStandingsCsv({ table, players, teams }: Standings, part?: 'table' | undefined): string {
  if (part === 'table') return formatCsv([TABLE_HEADINGS, ...table.map(listTableCells)]);
  const teamRows = teams.map(({ name, games, total, average, highTotal }) => {
    return [name, null, games, total, average, null, null, null, highTotal, 'team'];
  });
  const playerRows = players.map((player) => [...listPlayerCells(player), null, 'player']);
  return formatCsv([['Name', ...PLAYER_HEADINGS, 'High total', 'Kind'], ...playerRows, ...teamRows]);
}
