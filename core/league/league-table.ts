// The points that each team has won and lost.
import type { Standings } from '../schemas.ts';
import { compareTexts } from '../text/format.ts';
import { getOrAdd, groupBy, sum } from '../text/maps.ts';
import { countPoints, countWorth } from './contests.ts';
import type { Team } from './roster.ts';
import type { Rules } from './rules.ts';
import { countedNights, isBetween, type Period, type Season } from './season.ts';

type Row = Omit<Standings['table'][number], 'rank'>;

export function makeTables(season: Season, period: Period): Pick<Standings, 'table' | 'divisions' | 'adjustments'> {
  const { rules, roster } = season;
  const known = listKnownTeams(season);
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
  const dates = new Map(season.nights.map(({ name, date }) => [name, date]));
  const adjustments = rules.adjustments.flatMap((adjustment) => {
    const { night, points } = adjustment;
    const team = roster.findTeam(adjustment.team);
    if (!known.has(team) || !isBetween(dates.get(night) ?? night, period)) return [];
    rowOf(team).won += points;
    rowOf(team).lost -= points;
    return { ...adjustment, team: team.name };
  });

  const byDivision = [...groupBy(rows.values(), ({ division }) => division)];
  const divisions = byDivision.flatMap(([name, own]) => (name ? { name, table: rankRows(own, rules) } : []));
  return {
    table: rankRows([...rows.values()], rules),
    ...(divisions.length > 0 && { divisions: divisions.sort((a, b) => compareTexts(a.name, b.name)) }),
    ...(adjustments.length > 0 && { adjustments }),
  };
}

function startRow({ name, listed }: Team): Row {
  const figures = { matches: 0, won: 0, lost: 0, pins: 0, pinsWithHandicap: 0, unearned: 0 };
  return { team: name, ...figures, ...(listed?.division && { division: listed.division }) };
}

/** Those that have a sheet or are in the rules. Any other is only named as an opponent, perhaps by a slip. */
export function listKnownTeams({ nights, rules: { teams, players }, roster }: Season): Set<Team | null> {
  const listed = [...Object.keys(teams), ...Object.values(players).flatMap(({ team }) => team ?? [])];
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
