// The points that each team has won and lost.
import type { Standings } from '../schemas.ts';
import { compareTexts } from '../text/format.ts';
import { getOrAdd, groupBy, sum } from '../text/maps.ts';
import { countPoints, countWorth } from './contests.ts';
import { countedNights, isBetween, listParts, overlap, type Period } from './period.ts';
import type { Team } from './roster.ts';
import type { Rules } from './rules.ts';
import { listScheduledTeams } from './schedule.ts';
import type { Season } from './season.ts';

type Row = Omit<Standings['table'][number], 'rank'>;
type Tables = Pick<Standings, 'table' | 'parts' | 'divisions' | 'adjustments'>;
/** A position round is drawn while the season is still being played. */
export type SeasonSoFar = Pick<Season, 'rules' | 'roster' | 'nights'>;

export function makeTables(season: Season, period: Period): Tables {
  const { rules } = season;
  const known = listKnownTeams(season);
  const rows = [...addUpRows(season, period, known).values()];
  const parts = (rules.splits.length > 0 ? listParts(rules) : []).map((part) => {
    return { from: part.from ?? null, to: part.to ?? null, table: rankTable(season, overlap(part, period), known) };
  });
  const byDivision = [...groupBy(rows, ({ division }) => division)];
  const divisions = byDivision.flatMap(([name, own]) => (name ? { name, table: rankRows(own, rules) } : []));
  const adjustments = listAdjustments(season, period, known).map(([team, each]) => ({ ...each, team: team.name }));
  return {
    table: rankRows(rows, rules),
    ...(parts.length > 0 && { parts }),
    ...(divisions.length > 0 && { divisions: divisions.sort((a, b) => compareTexts(a.name, b.name)) }),
    ...(adjustments.length > 0 && { adjustments }),
  };
}

export function rankTable(season: SeasonSoFar, period: Period, known: Set<Team | null>): Standings['table'] {
  return rankRows([...addUpRows(season, period, known).values()], season.rules);
}

/** In the table's order, with the `others` as if on no points. Nothing until a match is decided. */
export function rankTeams(season: SeasonSoFar, period: Period, others: Team[]): Team[] {
  const rows = addUpRows(season, period, listKnownTeams(season));
  if (![...rows.values()].some(({ matches }) => matches > 0)) return [];
  for (const team of others) getOrAdd(rows, team, () => startRow(team));
  return rankRows([...rows.values()], season.rules).map(({ team }) => season.roster.findTeam(team));
}

function addUpRows(season: SeasonSoFar, period: Period, known: Set<Team | null>): Map<Team, Row> {
  const rows = new Map<Team, Row>();
  const rowOf = (team: Team): Row => getOrAdd(rows, team, () => startRow(team));
  for (const { sides, contests } of countedNights(season, period).flatMap(({ matches }) => matches)) {
    for (const { sheet, forfeits } of contests.length > 0 ? sides : []) {
      if (!sheet.team || !known.has(sheet.team)) continue;
      const row = rowOf(sheet.team);
      const won = countPoints(contests, sheet.team);
      row.matches++;
      row.won += won;
      row.lost += countWorth(contests) - won;
      if (forfeits) continue;
      row.unearned += countPoints(contests, null);
      row.pins += sum(sheet.pins);
      row.pinsWithHandicap += sum(sheet.withHandicap);
    }
  }
  for (const [team, { points }] of listAdjustments(season, period, known)) {
    rowOf(team).won += points;
    rowOf(team).lost -= points;
  }
  return rows;
}

function listAdjustments({ rules, roster, nights }: SeasonSoFar, period: Period, known: Set<Team | null>) {
  const dates = new Map(nights.map(({ name, date }) => [name, date]));
  return rules.adjustments
    .map((adjustment) => [roster.findTeam(adjustment.team), adjustment] as const)
    .filter(([team, { night }]) => known.has(team) && isBetween(dates.get(night) ?? night, period));
}

export function startRow({ name, listed }: Team): Row {
  const figures = { matches: 0, won: 0, lost: 0, pins: 0, pinsWithHandicap: 0, unearned: 0 };
  return { team: name, ...figures, ...(listed?.division && { division: listed.division }) };
}

/** Those that have a sheet or are in the rules. Any other is only named as an opponent, perhaps by a slip. */
export function listKnownTeams({ nights, rules, roster }: SeasonSoFar): Set<Team | null> {
  const ofPlayers = Object.values(rules.players).flatMap(({ team }) => team ?? []);
  const listed = [...Object.keys(rules.teams), ...ofPlayers, ...listScheduledTeams(rules)];
  const written = nights.flatMap(({ sheets }) => sheets.filter(({ rows }) => rows.length > 0));
  return new Set([...listed.map((name) => roster.findTeam(name)), ...written.map(({ team }) => team)]);
}

/** Teams that are level on points and on the tie-break share a rank. */
function rankRows(rows: Row[], { tieBreak }: Rules): Standings['table'] {
  const compare = (a: Row, b: Row): number => b.won - a.won || b[tieBreak] - a[tieBreak];
  const sorted = rows.toSorted((a, b) => compare(a, b) || compareTexts(a.team, b.team));
  let rank = 1;
  return sorted.map((row, at) => {
    if (compare(sorted[at - 1] ?? row, row) !== 0) rank = at + 1;
    return { rank, ...row };
  });
}
