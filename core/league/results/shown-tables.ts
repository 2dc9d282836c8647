// The tables of a league's page, which its CSV shares.
import type { Standings } from '../../schemas.ts';
import { formatCsv, type TableCell } from '../../text/table.ts';
import { listLanePairs } from '../match/opponents.ts';
import type { Team } from '../roster/roster.ts';
import type { Period } from '../rules/period.ts';
import type { Season } from '../season.ts';
import { listBegunParts, tabulatePlayers, tabulateTable, tabulateTeams } from '../text/standings.ts';
import { computeStandings } from './standings.ts';
import { startRow } from './tables.ts';
import { listTeams } from './teams.ts';

/** A team that has not finished a match has no rank. */
export type ShownRow = Omit<Standings['table'][number], 'rank'> & { rank: number | null };
export type ShownTable = { title: string; kind: 'part' | 'season' | 'division'; rows: ShownRow[] };

/**
 * The one that is being played for comes first, and each has all of its teams. Only a league that has totals and no
 * sign of a match has none, and is ranked by pins.
 */
export function listShownTables(season: Season, standings: Omit<Standings, 'warnings'>): ShownTable[] {
  if (standings.table.length === 0 && standings.teams.length > 0 && !playsMatches(season)) return [];
  const teams = listTeams(season);
  const fill = (table: Standings['table'], all: Team[]): ShownRow[] => {
    const ranked = new Set(table.map(({ team }) => season.roster.findTeam(team)));
    return [...table, ...all.filter((team) => !ranked.has(team)).map((team) => ({ rank: null, ...startRow(team) }))];
  };
  const parts = listBegunParts(standings)
    .reverse()
    .map(({ title, table }): ShownTable => ({ title, kind: 'part', rows: fill(table, teams) }));
  const divisions = [...new Set(teams.flatMap(({ listed }) => listed?.division ?? []))]
    .sort()
    .map((name): ShownTable => {
      const table = standings.divisions?.find((each) => each.name === name)?.table ?? [];
      const own = teams.filter(({ listed }) => listed?.division === name);
      return { title: `Division ${name}`, kind: 'division', rows: fill(table, own) };
    });
  const title = parts.length > 0 ? 'Whole season' : 'League table';
  const whole: ShownTable = { title, kind: 'season', rows: fill(standings.table, teams) };
  return teams.length > 0 ? [...parts.slice(0, 1), whole, ...parts.slice(1), ...divisions] : [];
}

/** A team on a lane has an opponent, whose sheet may be yet to come. */
function playsMatches({ rules, nights }: Season): boolean {
  const matches = nights.flatMap((night) => night.matches);
  return (
    Object.keys(rules.schedule).length > 0 ||
    matches.some(({ state, sides }) => state !== 'unpaired' || sides.some(({ sheet }) => listLanePairs(sheet)))
  );
}

/** Each table has a row for its title, and a blank row parts it from the next. */
export function formatShownCsv(season: Season, period: Period): string {
  const standings = computeStandings(season, period);
  const { teams, players, adjustments = [] } = standings;
  const tables = listShownTables(season, standings);
  const addRanks = (grid: TableCell[][]): TableCell[][] => grid.map((row, at) => [at || 'Rank', ...row]);
  const changes = adjustments.map(({ night, team, points, why }) => [night, team, points, why ?? null]);
  const sections: [string, TableCell[][]][] = [
    ...tables.map(({ title, rows }): [string, TableCell[][]] => [title, tabulateTable(rows)]),
    ['Teams', tables.length > 0 ? [] : addRanks(tabulateTeams(teams))],
    ['Adjustments', [['Night', 'Team', 'Points', 'Why'], ...changes]],
    ['Averages', addRanks(tabulatePlayers(players))],
  ];
  const shown = sections.filter(([title, grid]) => grid.length > 1 || title === 'Averages');
  return formatCsv(shown.flatMap(([title, grid]) => [[], [title], ...grid]).slice(1));
}
