// Adds nights' points up into a league table, and ranks it.
import { LIMITS } from '../../limits.ts';
import type { Standings } from '../../schemas.ts';
import { compareTexts } from '../../text/format.ts';
import { getOrAdd, sum } from '../../text/maps.ts';
import { listRulesTeams, type Roster, type Team } from '../roster/roster.ts';
import { isBetween, listParts, type Period } from '../rules/period.ts';
import type { Rules } from '../rules/rule-book.ts';
import { findMatchDay, isCounted } from './matches.ts';
import type { PlayedNight } from './played-night.ts';
import { judgeRollOff, type RollOffResult } from './roll-offs.ts';

export type TableRow = Standings['table'][number];
type UnrankedRow = Omit<TableRow, 'rank'>;
/** A night, or those of its results that were bowled on one day. */
type Results = Pick<PlayedNight, 'points' | 'matches'>;

export class LeagueTable {
  readonly rollOffs: RollOffResult[] = [];
  readonly #rows = new Map<Team, UnrankedRow>();
  #hasResult = false;

  constructor(nights: readonly PlayedNight[] = []) {
    for (const night of nights) this.add(night);
  }

  /** Whether any match in it has been decided. */
  get hasResult(): boolean {
    return this.#hasResult;
  }

  add({ points, matches }: Results): void {
    this.rollOffs.push(...matches.flatMap((match) => judgeRollOff(match) ?? []));
    for (const { team, won, lost, unearned } of points) {
      const row = this.#findRow(team);
      row.won += won;
      row.lost += lost;
      row.unearned += unearned;
    }
    for (const { sides } of matches.filter(isCounted)) {
      this.#hasResult = true;
      for (const { lineup, forfeits } of sides) {
        if (!lineup.team) continue;
        const row = this.#findRow(lineup.team);
        row.matches++;
        if (forfeits) continue;
        row.pins += sum(lineup.pins);
        row.pinsWithHandicap += sum(lineup.withHandicap);
      }
    }
  }

  /** The rows of those `teams` that have won or lost anything. Another name in a match may be only a slip. A bonus never takes `lost` below 0. */
  listRows(teams: ReadonlySet<Team>): UnrankedRow[] {
    return [...this.#rows].flatMap(([team, row]) => (teams.has(team) ? { ...row, lost: Math.max(0, row.lost) } : []));
  }

  #findRow(team: Team): UnrankedRow {
    return getOrAdd(this.#rows, team, () => makeEmptyRow(team));
  }
}

export function makeEmptyRow({ name, listed }: Team): UnrankedRow {
  const figures = { matches: 0, won: 0, lost: 0, pins: 0, pinsWithHandicap: 0, unearned: 0 };
  return { team: name, ...figures, ...(listed?.division && { division: listed.division }) };
}

/** Teams that are level on points go by any roll-off between them, and then by the tie-break. If still level, they share a rank. */
export function rankRows(
  rows: UnrankedRow[],
  { tieBreak }: Rules,
  rollOffs: readonly RollOffResult[] = [],
): TableRow[] {
  const compare = (a: UnrankedRow, b: UnrankedRow): number => b.won - a.won || b[tieBreak] - a[tieBreak];
  // Of two roll-offs between the same teams, the later decides.
  const hasBeaten = (a: UnrankedRow, b: UnrankedRow): boolean => {
    const isBetweenThem = ({ winner, loser }: RollOffResult): boolean =>
      [winner, loser].every(({ name }) => name === a.team || name === b.team);
    return a.won === b.won && rollOffs.findLast(isBetweenThem)?.winner.name === a.team;
  };
  const byTieBreak = rows.toSorted((a, b) => compare(a, b) || compareTexts(a.team, b.team));
  const sorted = rollOffs.length > 0 ? putWinnersFirst(byTieBreak, rollOffs, hasBeaten) : byTieBreak;
  let rank = 1;
  return sorted.map((row, at) => {
    const above = sorted[at - 1] ?? row;
    if (compare(above, row) !== 0 || hasBeaten(above, row)) rank = at + 1;
    return { rank, ...row };
  });
}

/** The teams of the roll-offs change places among themselves, so that no other team's rank moves. */
function putWinnersFirst(
  rows: UnrankedRow[],
  rollOffs: readonly RollOffResult[],
  hasBeaten: (a: UnrankedRow, b: UnrankedRow) => boolean,
): UnrankedRow[] {
  const names = new Set(rollOffs.flatMap(({ winner, loser }) => [winner.name, loser.name]));
  const waiting = rows.filter(({ team }) => names.has(team));
  return rows.map((row) => {
    if (!names.has(row.team)) return row;
    const level = waiting.filter(({ won }) => won === row.won);
    const next = level.find((each) => !level.some((other) => hasBeaten(other, each))) ?? level[0] ?? row;
    waiting.splice(waiting.indexOf(next), 1);
    return next;
  });
}

/** Keeps each part's table as a season goes by, so that a position round does not add up the earlier nights again. */
export class RunningTables {
  readonly #rules: Rules;
  readonly #roster: Roster;
  readonly #nights: readonly PlayedNight[];
  readonly #parts: { part: Period; table: LeagueTable }[];
  /** The teams that are in the rules, or have a sheet on one of the nights seen. */
  #teams: Set<Team> | undefined;
  #nightsSeen = 0;
  /** The results that have been seen but not added yet, the latest first. `day` is when they began to count. */
  readonly #waiting: (Results & { date: string; day: string })[] = [];

  /** More `nights` may be pushed on to the list afterwards. */
  constructor(rules: Rules, roster: Roster, nights: readonly PlayedNight[]) {
    this.#rules = rules;
    this.#roster = roster;
    this.#nights = nights;
    this.#parts = listParts(rules).map((part) => ({ part, table: new LeagueTable() }));
  }

  /**
   * The teams in order by the matches bowled up to the day `to`, which must not be before that of an earlier call. It goes by the latest part
   * that has a result, with the `others` as if on no points. A league past the limit of teams has no order.
   */
  rankTeams = (to: string, others: Team[]): Team[] => {
    const teams = this.#seeNewNights();
    this.#addNightsUpTo(to);
    const latest = this.#parts.findLast(({ table }) => table.hasResult);
    if (!latest || teams.size > LIMITS.teamsInALeague) return [];
    const rows = latest.table.listRows(teams);
    const listed = new Set(rows.map(({ team }) => team));
    rows.push(...others.filter(({ name }) => !listed.has(name)).map(makeEmptyRow));
    return rankRows(rows, this.#rules, latest.table.rollOffs).map(({ team }) => this.#roster.findTeam(team));
  };

  #seeNewNights(): Set<Team> {
    this.#teams ??= listRulesTeams(this.#rules, this.#roster);
    const unseen = this.#nights.slice(this.#nightsSeen);
    this.#nightsSeen = this.#nights.length;
    for (const night of unseen) {
      for (const { team, rows } of night.lineups) if (team && rows.length > 0) this.#teams.add(team);
      this.#waiting.push(...splitByDay(night));
    }
    if (unseen.length > 0) this.#waiting.sort((a, b) => compareTexts(b.day, a.day));
    return this.#teams;
  }

  #addNightsUpTo(to: string): void {
    for (let night = this.#waiting.at(-1); night && night.day <= to; night = this.#waiting.at(-1)) {
      const { date } = night;
      this.#parts.find(({ part }) => isBetween(date, part))?.table.add(night);
      this.#waiting.pop();
    }
  }
}

/** A match that was made up later counts from that later day. */
function splitByDay({ date, points, matches }: PlayedNight): (Results & { date: string; day: string })[] {
  const late = matches.map((match) => ({ match, day: findMatchDay(match, date) })).filter(({ day }) => day > date);
  const lateMatches = new Set(late.map(({ match }) => match));
  const latePoints = new Set(late.flatMap(({ match }) => match.points));
  return [
    {
      date,
      day: date,
      points: points.filter((each) => !latePoints.has(each)),
      matches: matches.filter((each) => !lateMatches.has(each)),
    },
    ...late.map(({ match, day }) => ({ date, day, points: isCounted(match) ? match.points : [], matches: [match] })),
  ];
}
