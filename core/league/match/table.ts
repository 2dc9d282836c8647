// Adds nights' points up into a league table, and ranks it.
import { LIMITS } from '../../limits.ts';
import type { Standings } from '../../schemas.ts';
import { compareTexts } from '../../text/format.ts';
import { getOrAdd, sum } from '../../text/maps.ts';
import { listRulesTeams, type Roster, type Team } from '../roster/roster.ts';
import { isBetween, listParts, type Period } from '../rules/period.ts';
import type { Rules } from '../rules/rule-book.ts';
import { isDecided } from './matches.ts';
import type { PlayedNight } from './played-night.ts';

export type TableRow = Standings['table'][number];
type UnrankedRow = Omit<TableRow, 'rank'>;

export class LeagueTable {
  readonly #rows = new Map<Team, UnrankedRow>();
  #hasResult = false;

  constructor(nights: readonly PlayedNight[] = []) {
    for (const night of nights) this.add(night);
  }

  /** Whether any match in it has been decided. */
  get hasResult(): boolean {
    return this.#hasResult;
  }

  add({ points, matches }: PlayedNight): void {
    for (const { team, won, lost, unearned } of points) {
      const row = this.#findRow(team);
      row.won += won;
      row.lost += lost;
      row.unearned += unearned;
    }
    for (const { sides } of matches.filter(isDecided)) {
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

  /** The rows of those `teams` that have won or lost anything. Another name in a match may be only a slip. */
  listRows(teams: ReadonlySet<Team>): UnrankedRow[] {
    return [...this.#rows].flatMap(([team, row]) => (teams.has(team) ? row : []));
  }

  #findRow(team: Team): UnrankedRow {
    return getOrAdd(this.#rows, team, () => makeEmptyRow(team));
  }
}

export function makeEmptyRow({ name, listed }: Team): UnrankedRow {
  const figures = { matches: 0, won: 0, lost: 0, pins: 0, pinsWithHandicap: 0, unearned: 0 };
  return { team: name, ...figures, ...(listed?.division && { division: listed.division }) };
}

/** Teams that are level on points and on the tie-break share a rank. */
export function rankRows(rows: UnrankedRow[], { tieBreak }: Rules): TableRow[] {
  const compare = (a: UnrankedRow, b: UnrankedRow): number => b.won - a.won || b[tieBreak] - a[tieBreak];
  const sorted = rows.toSorted((a, b) => compare(a, b) || compareTexts(a.team, b.team));
  let rank = 1;
  return sorted.map((row, at) => {
    if (compare(sorted[at - 1] ?? row, row) !== 0) rank = at + 1;
    return { rank, ...row };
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
  /** The nights that have been seen but not added yet, the latest first. */
  readonly #waiting: PlayedNight[] = [];

  /** More `nights` may be pushed on to the list afterwards. */
  constructor(rules: Rules, roster: Roster, nights: readonly PlayedNight[]) {
    this.#rules = rules;
    this.#roster = roster;
    this.#nights = nights;
    this.#parts = listParts(rules).map((part) => ({ part, table: new LeagueTable() }));
  }

  /**
   * The teams in order after the day `to`, which must not be before that of an earlier call. It goes by the latest part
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
    return rankRows(rows, this.#rules).map(({ team }) => this.#roster.findTeam(team));
  };

  #seeNewNights(): Set<Team> {
    this.#teams ??= listRulesTeams(this.#rules, this.#roster);
    const unseen = this.#nights.slice(this.#nightsSeen);
    this.#nightsSeen = this.#nights.length;
    for (const night of unseen) {
      for (const { team, rows } of night.lineups) if (team && rows.length > 0) this.#teams.add(team);
      this.#waiting.push(night);
    }
    if (unseen.length > 0) this.#waiting.sort((a, b) => compareTexts(b.date, a.date));
    return this.#teams;
  }

  #addNightsUpTo(to: string): void {
    for (let night = this.#waiting.at(-1); night && night.date <= to; night = this.#waiting.at(-1)) {
      const { date } = night;
      this.#parts.find(({ part }) => isBetween(date, part))?.table.add(night);
      this.#waiting.pop();
    }
  }
}
