import { type Cell, columnsText } from '../text/columns.ts';
import type { PlayerStanding, Standings } from './standings.ts';

const PLAYER_HEADINGS = ['Team', 'Games', 'Total', 'Average', 'High game', 'High series', 'Handicap'];

function playerCells({ name, team, games, total, average, highGame, highSeries, handicap }: PlayerStanding): Cell[] {
  return [name, team, games, total, average, highGame, highSeries, handicap];
}

export function standingsText({ players, teams }: Standings): string {
  const teamRows = teams.map(({ name, games, total, average, highTotal }) => [name, games, total, average, highTotal]);
  const tables = [
    players.length > 0 && columnsText(['Player', ...PLAYER_HEADINGS], players.map(playerCells)),
    teams.length > 0 && columnsText(['Team', 'Games', 'Total', 'Average', 'High total'], teamRows),
  ];
  return tables.filter(Boolean).join('\n') || 'No games count yet.\n';
}

/** One table, players and then teams. The byte-order mark is what makes Excel read accents. */
export function standingsCsv({ players, teams }: Standings): string {
  const rows: Cell[][] = [
    ['Name', ...PLAYER_HEADINGS, 'High total', 'Kind'],
    ...players.map((player) => [...playerCells(player), null, 'player']),
    ...teams.map(({ name, games, total, average, highTotal }) => [
      name,
      null,
      games,
      total,
      average,
      null,
      null,
      null,
      highTotal,
      'team',
    ]),
  ];
  return `\ufeff${rows.map((row) => `${row.map(csvCell).join(',')}\r\n`).join('')}`;
}

function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // After a delimiter too, since a spreadsheet set to another language may start a cell there.
  const inert = cell.replace(/(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
