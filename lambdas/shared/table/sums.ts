// A very large submission, or one of format 1, stores only each player's and team's sums.
import { type Entry, foldName, getOrAdd, isGame, type LeagueSubmission, SERIES, sumOf } from '@glibwon/core';

/** The players and teams of one submission that the standings cover. */
export const MOST_NAMES = 2000;

/** More than a row of sums takes beside its name. */
const ROW_BYTES = 100;
/** The most that JSON takes for one UTF-16 unit of a name, as an escape. */
const CHARACTER_BYTES = 6;

/** `team` is an index into the teams, or -1. `series` is the highest. */
type PlayerRow = [name: string, team: number, games: number, total: number, highGame: number, series: number | null];
type TeamRow = [name: string, games: number, total: number];
/** This is a stored format. */
type Sums = { players: PlayerRow[]; teams: TeamRow[] };

type TeamTally = { index: number; games: number; total: number };

class PlayerTally {
  readonly #name: string;
  #team = -1;
  #games = 0;
  #total = 0;
  #highGame = 0;
  #series = 0;
  #highSeries: number | null = null;

  constructor(name: string) {
    this.#name = name;
  }

  add(score: number, team: TeamTally | undefined): void {
    this.#team = team?.index ?? -1;
    this.#games++;
    this.#total += score;
    this.#highGame = Math.max(this.#highGame, score);
    this.#series += score;
    if (this.#games % SERIES === 0) {
      this.#highSeries = Math.max(this.#highSeries ?? 0, this.#series);
      this.#series = 0;
    }
  }

  toRow(): PlayerRow {
    return [this.#name, this.#team, this.#games, this.#total, this.#highGame, this.#highSeries];
  }
}

/** Whether `packSums` is sure to succeed, judged from the names alone. That spares most sheets the adding up. */
export function willSumsFit(entries: Entry[], mostBytes: number): boolean {
  const players = new Set(entries.map(({ name }) => name));
  const teams = new Set(entries.map(({ team }) => team ?? ''));
  const names = [...players, ...teams];
  return names.length <= MOST_NAMES && sumOf(names, (name) => ROW_BYTES + CHARACTER_BYTES * name.length) <= mostBytes;
}

/** Gives nothing if there are more than MOST_NAMES players and teams, or their sums take more than `mostBytes`. */
export function packSums(entries: Iterable<Entry>, mostBytes: number): string | undefined {
  const players = new Map<string, PlayerTally>();
  const teams = new Map<string, TeamTally>();
  const startTeam = (): TeamTally => ({ index: teams.size, games: 0, total: 0 });
  for (const entry of entries) {
    const { name, score } = entry;
    if (score === null) continue;
    const team = entry.team === null ? undefined : getOrAdd(teams, entry.team, startTeam);
    if (team) team.total += score;
    if (isGame(entry)) {
      if (team) team.games++;
      getOrAdd(players, foldName(name), () => new PlayerTally(name)).add(score, team);
    }
    if (players.size + teams.size > MOST_NAMES) return undefined;
  }
  const sums: Sums = {
    players: Array.from(players.values(), (player) => player.toRow()),
    teams: Array.from(teams, ([name, { games, total }]) => [name, games, total]),
  };
  const packed = JSON.stringify(sums);
  return Buffer.byteLength(packed) <= mostBytes ? packed : undefined;
}

export function unpackSums(packed: string): LeagueSubmission['totals'] {
  const { players, teams }: Sums = JSON.parse(packed);
  return {
    players: players.map(([name, team, games, total, highGame, highSeries]) => {
      return { name, team: teams[team]?.[0] ?? null, games, total, highGame, highSeries };
    }),
    teams: teams.map(([name, , total]) => ({ name, total })),
  };
}
