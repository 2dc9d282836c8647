import type { Played } from '../games/game.ts';

/** When, where and against whom a game was played, as far as its sheet says. */
export interface Occasion {
  date?: string | undefined;
  week?: number | undefined;
  /** The game's number in its night. */
  number?: number | undefined;
  /** `3`, or a pair such as `3-4`. */
  lane?: string | undefined;
  /** A team, `bye`, or `Otters (forfeit)`. */
  against?: string | undefined;
}

/** What a row says of one game. */
export interface Result extends Partial<Pick<Played, 'facts' | 'rounds'>>, Pick<Occasion, 'number'> {
  /** A `played` score was worked out from its rounds, and a `given` one came without them. */
  kind: 'played' | 'given' | 'blind' | 'vacant' | 'absent';
  /** Null where the sheet gives none, and for a level that was not solved. */
  score: number | null;
  /** Printed in brackets after the score, or in its place. */
  detail: string;
  /** For a vacancy in a sheet of totals: its line, since each such line is a place of its own in the team. */
  place?: number | undefined;
}

/** What the reader hands on: one game, or one place in a team where nobody played. A row may give several. */
export interface Entry extends Result, Occasion {
  name: string;
  /** As the file first spells it. */
  team: string | null;
  line: number;
}

/** Whether it counts as the player's own game. A blind or a vacancy counts for the team only. */
export function isGame({ kind }: Pick<Entry, 'kind'>): boolean {
  return kind === 'played' || kind === 'given';
}
