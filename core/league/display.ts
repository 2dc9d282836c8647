import type { Standings } from '../schemas.ts';
import { formatCsv, formatTable, type TableCell } from '../text/table.ts';

const PLAYER_HEADINGS = ['Team', 'Games', 'Total', 'Average', 'High game', 'High series', 'Handicap'];

function listPlayerCells(player: Standings['players'][number]): TableCell[] {
  const { name, team, games, total, average, highGame, highSeries, handicap } = player;
  return [name, team, games, total, average, highGame, highSeries, handicap];
}

export function formatStandings({ players, teams }: Standings): string {
  const teamRows = teams.map(({ name, games, total, average, highTotal }) => [name, games, total, average, highTotal]);
  const tables = [
    players.length > 0 && formatTable(['Player', ...PLAYER_HEADINGS], players.map(listPlayerCells)),
    teams.length > 0 && formatTable(['Team', 'Games', 'Total', 'Average', 'High total'], teamRows),
  ];
  return tables.filter(Boolean).join('\n') || 'No games count yet.\n';
}

/** One table: the players, and then the teams. */
export function formatStandingsCsv({ players, teams }: Standings): string {
  const teamRows = teams.map(({ name, games, total, average, highTotal }) => {
    return [name, null, games, total, average, null, null, null, highTotal, 'team'];
  });
  return formatCsv([
    ['Name', ...PLAYER_HEADINGS, 'High total', 'Kind'],
    ...players.map((player) => [...listPlayerCells(player), null, 'player']),
    ...teamRows,
  ]);
}
