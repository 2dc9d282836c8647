import { KiB } from '../limits.ts';
import { folded } from '../reading/names.ts';
import type { Report } from '../report.ts';
import { grouped } from '../text/echo.ts';
import { utf8Length } from '../text/measure.ts';

const MOST_ROWS = 2000;
const MOST_BYTES = 128 * KiB;
const SERIES = 3;

export const TOO_LARGE_FOR_STANDINGS = `It is scored and ranked, but left out of the standings, which cover ${grouped(MOST_ROWS)} players and teams or ${MOST_BYTES / KiB} KiB of their totals from one submission.`;

/** `team` is an index into the teams, or -1. Lists, not objects, because every byte is stored twice. */
type PlayerTotals = [
  name: string,
  team: number,
  games: number,
  total: number,
  highGame: number,
  highSeries: number | null,
];
type TeamTotals = [name: string, games: number, total: number];

/** What the standings need of one submission. This is a stored format. */
export interface Totals {
  players: PlayerTotals[];
  teams: TeamTotals[];
}

/** The totals as JSON, or nothing if they are past the limit. */
export function totalsOf({ games, absences = [], team: onlyTeam }: Report): string | undefined {
  const players = new Map<string, { row: PlayerTotals; series: number }>();
  const teams = new Map<string, { row: TeamTotals; index: number }>();
  const teamCalled = (name: string | null): { row: TeamTotals; index: number } | undefined => {
    if (name !== null && !teams.has(name)) teams.set(name, { row: [name, 0, 0], index: teams.size });
    return name === null ? undefined : teams.get(name);
  };

  for (const { name, score, team: teamName = onlyTeam } of games) {
    if (score === null) continue;
    const team = teamCalled(teamName);
    if (team) team.row = [team.row[0], team.row[1] + 1, team.row[2] + score];

    const key = folded(name);
    const { row, series: before } = players.get(key) ?? { row: [name, -1, 0, 0, 0, null], series: 0 };
    const [spelling, , count, total, highGame, highSeries] = row;
    const series = before + score;
    const endsSeries = (count + 1) % SERIES === 0;
    players.set(key, {
      row: [
        spelling,
        team?.index ?? -1,
        count + 1,
        total + score,
        Math.max(highGame, score),
        endsSeries ? Math.max(highSeries ?? 0, series) : highSeries,
      ],
      series: endsSeries ? 0 : series,
    });
    if (players.size + teams.size > MOST_ROWS) return undefined;
  }
  for (const { blind, team: teamName = onlyTeam } of absences) {
    const team = blind === null ? undefined : teamCalled(teamName);
    if (team) team.row[2] += blind ?? 0;
  }

  const totals: Totals = {
    players: Array.from(players.values(), ({ row }) => row),
    teams: Array.from(teams.values(), ({ row }) => row),
  };
  const json = JSON.stringify(totals);
  return players.size + teams.size > MOST_ROWS || utf8Length(json) > MOST_BYTES ? undefined : json;
}
