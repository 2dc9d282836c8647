// The points that each team has won and lost.

import { LIMITS } from '../../limits.ts';
import type { Standings } from '../../schemas.ts';
import { compareTexts } from '../../text/format.ts';
import { getOrAdd, groupBy, sum } from '../../text/maps.ts';
import { countPoints, countWorth } from '../match/contests.ts';
import { listRulesTeams, type Team } from '../roster/roster.ts';
import { countedNights, isBetween, listParts, overlap, type Period } from '../rules/period.ts';
import type { Rules } from '../rules/rule-book.ts';
import type { PlayedNight, Season } from '../season.ts';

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

/** The table of each part as the season goes by, so that a position round need not add up the nights before it again. */
export class RunningTables {
  readonly #season: SeasonSoFar;
  readonly #known: Set<Team | null>;
  readonly #parts: { part: Period; rows: Map<Team, Row> }[];
  /** The date of each night that has been seen, by its name. */
  readonly #dates = new Map<string, string>();
  /** The nights that have been seen but not counted, the latest first. */
  readonly #waiting: PlayedNight[] = [];

  /** The season may gain nights afterwards. */
  constructor(season: SeasonSoFar) {
    this.#season = season;
    this.#known = listRulesTeams(season.rules, season.roster);
    this.#parts = listParts(season.rules).map((part) => ({ part, rows: new Map() }));
  }

  /**
   * The teams in order after the day `to`, which must not be before that of an earlier call. It goes by the latest part
   * that has a result, with the `others` as if on no points. A league past the limit of teams has no order.
   */
  rankTeams(to: string, others: Team[]): Team[] {
    this.#countUpTo(to);
    const { rules, roster } = this.#season;
    const latest = this.#parts.findLast(({ rows }) => rows.size > 0);
    if (!latest || hasTooManyTeams(this.#known)) return [];
    const known = new Map([...latest.rows].filter(([team]) => this.#known.has(team)));
    const period = overlap(latest.part, { to });
    const rows = adjust(known, listAdjustments(this.#season, period, this.#known, this.#dates));
    for (const team of others) getOrAdd(rows, team, () => startRow(team));
    return rankRows([...rows.values()], rules).map(({ team }) => roster.findTeam(team));
  }

  #countUpTo(to: string): void {
    const unseen = this.#season.nights.slice(this.#dates.size);
    for (const night of unseen) {
      this.#dates.set(night.name, night.date);
      addKnownTeams(this.#known, night);
      this.#waiting.push(night);
    }
    if (unseen.length > 0) this.#waiting.sort((a, b) => compareTexts(b.date, a.date));
    for (let night = this.#waiting.at(-1); night && night.date <= to; night = this.#waiting.at(-1)) {
      const { date } = night;
      const own = this.#parts.find(({ part }) => isBetween(date, part));
      if (own) addNight(own.rows, night);
      this.#waiting.pop();
    }
  }
}

export function hasTooManyTeams(known: Set<Team | null>): boolean {
  return known.size - Number(known.has(null)) > LIMITS.teamsInALeague;
}

function addUpRows(season: SeasonSoFar, period: Period, known: Set<Team | null>): Map<Team, Row> {
  const rows = new Map<Team, Row>();
  for (const night of countedNights(season, period)) addNight(rows, night, known);
  return adjust(rows, listAdjustments(season, period, known));
}

function addNight(rows: Map<Team, Row>, { matches }: PlayedNight, known?: Set<Team | null>): void {
  for (const { sides, contests } of matches) {
    for (const {
      sheet: { team, pins, withHandicap },
      forfeits,
    } of contests.length > 0 ? sides : []) {
      if (!team || known?.has(team) === false) continue;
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

function listAdjustments(
  { rules, roster, nights }: SeasonSoFar,
  period: Period,
  known: Set<Team | null>,
  dates = new Map(rules.adjustments[0] && nights.map(({ name, date }) => [name, date])),
) {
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
  const known: Set<Team | null> = listRulesTeams(rules, roster);
  for (const night of nights) addKnownTeams(known, night);
  return known;
}

function addKnownTeams(known: Set<Team | null>, { sheets }: PlayedNight): void {
  for (const { team, rows } of sheets) if (rows.length > 0) known.add(team);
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
