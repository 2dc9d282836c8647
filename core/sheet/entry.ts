// What the reader hands on to the report, the hall of fame and the league.
import type { Played } from '../games/game.ts';
import type { DateReadings, Night } from './occasion/dates.ts';
import type { Occasion } from './occasion/occasion.ts';

export type { Occasion, Opponent } from './occasion/occasion.ts';

/** What a row says of one game. */
export interface Result extends Pick<Occasion, 'number'> {
  /** A `played` score was worked out from its rounds, and a `given` one came without them. */
  kind: 'played' | 'given' | 'blind' | 'vacant' | 'absent';
  /** Null where the sheet gives none, and for a level that was not solved. */
  score: number | null;
  /** Printed in brackets after the score, or in its place. */
  detail: string;
  facts?: Played['facts'] | undefined;
  played?: Played | undefined;
  /** From the heading of its column, in a sheet with a column for each night. */
  night?: Night | undefined;
}

/** One game, or one place in a team where nobody played. A row may give several. */
export interface Entry extends Omit<Result, 'night'>, Occasion {
  name: string;
  /** As the file first spells it. */
  team: string | null;
  line: number;
  /** Its tab, if several are read. */
  sheet?: string | undefined;
  /** For a vacancy in a sheet of totals: its line, since each such line is one more empty place in the team. */
  vacancy?: number | undefined;
  /** The player's average, and their handicap for a game, where the sheet gives them. */
  average?: number | undefined;
  handicap?: number | undefined;
  /** The player's place in the team's line-up, from 1 to 99, where the sheet gives it. */
  position?: number | undefined;
  /** What its date means in each order of day and month. The end of the file settles which. */
  dateCell?: DateReadings | undefined;
  bowledCell?: DateReadings | undefined;
}

/** Whether it counts as the player's own game. A blind or a vacancy counts for the team only. */
export function isGame({ kind }: Pick<Entry, 'kind'>): boolean {
  return kind === 'played' || kind === 'given';
}

export function makeResult(kind: Result['kind'], score: number | null): Result {
  return { kind, score, detail: kind === 'vacant' ? 'vacancy' : kind };
}

/** `isPartial` is whether games in progress were asked for. */
export function makePlayed(played: Played, isPartial: boolean | undefined): Result {
  const { score, detail, facts } = played;
  return { kind: 'played', score, detail, facts: isPartial ? { finished: true, ...facts } : facts, played };
}

export function sumScores(results: readonly Result[]): number {
  return results.reduce((sum, { score }) => sum + (score ?? 0), 0);
}
