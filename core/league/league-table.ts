// The points that each team has won and lost.
import type { Standings } from '../schemas.ts';
import { compareTexts } from '../text/format.ts';
import { getOrAdd, groupBy, sum } from '../text/maps.ts';
import { countPoints, countWorth } from './contests.ts';
import { countedNights, isBetween, listParts, overlap, type Period } from './period.ts';
import type { Team } from './roster.ts';
import type { Rules } from './rules.ts';
import { listScheduledTeams } from './schedule.ts';
import type { PlayedNight, Season } from './season.ts';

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

function rankTable(season: SeasonSoFar, period: Period, known: Set<Team | null>): Standings['table'] {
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
  for (const night of countedNights(season, period)) addNight(rows, night, known);
  return adjust(rows, listAdjustments(season, period, known));
}

function addNight(rows: Map<Team, Row>, { matches }: PlayedNight, known: Set<Team | null>): void {
  for (const { sides, contests } of matches) {
    for (const {
      sheet: { team, pins, withHandicap },
      forfeits,
    } of contests.length > 0 ? sides : []) {
      if (!team || !known.has(team)) continue;
      const row = getOrAdd(rows, team, () => startRow(team));
      const won = countPoints(contests, team);
      row.matches++;
      row.won += won;
      row.lost += countWorth(contests) - won;
      if (forfeits) continue;
      row.unearned += countPoints(contests, null);
      row.pins += sum(pins);
      row.pinsWithHandicap += sum(withHandicap);
    }
  }
}

/** Gives a copy. */
function adjust(rows: Map<Team, Row>, adjustments: ReturnType<typeof listAdjustments>): Map<Team, Row> {
  const adjusted = new Map(rows);
  for (const [team, { points }] of adjustments) {
    const row = adjusted.get(team) ?? startRow(team);
    adjusted.set(team, { ...row, won: row.won + points, lost: row.lost - points });
  }
  return adjusted;
}

/** Each team's rank after each of the `latest` nights that gave points, in the table of that night's part. */
export function followRanks(
  season: Season,
  period: Period,
  latest: number,
): { night: string; ranks: Map<string, number> }[] {
  const known = listKnownTeams(season);
  const decided = countedNights(season, period).filter(({ matches }) => matches.some(({ contests }) => contests[0]));
  const shown = new Set(decided.slice(-latest));
  return listParts(season.rules).flatMap((part) => {
    const [own, rows] = [overlap(part, period), new Map<Team, Row>()];
    return countedNights(season, own).flatMap((night) => {
      addNight(rows, night, known);
      if (!shown.has(night)) return [];
      const adjusted = adjust(rows, listAdjustments(season, { ...own, to: night.date }, known));
      const table = rankRows([...adjusted.values()], season.rules);
      return { night: night.name, ranks: new Map(table.map(({ team, rank }) => [team, rank])) };
    });
  });
}

function listAdjustments({ rules, roster, nights }: SeasonSoFar, period: Period, known: Set<Team | null>) {
  const dates = new Map(rules.adjustments[0] && nights.map(({ name, date }) => [name, date]));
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
  const listed = new Set([...Object.keys(rules.teams), ...ofPlayers, ...listScheduledTeams(rules)]);
  const known = new Set<Team | null>(Array.from(listed, (name) => roster.findTeam(name)));
  for (const { sheets } of nights) for (const { team, rows } of sheets) if (rows.length > 0) known.add(team);
  return known;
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
