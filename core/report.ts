/** One game of a submission. Each kind of game adds its own facts. */
export interface ScoredGame {
  name: string;
  /** Null only for a level that was not solved. */
  score: number | null;
  line: number;
  /** Present when the file holds several teams. */
  team?: string | null;
  /** glibwon: seraps and skerits in the ten rounds. */
  marks?: number;
  /** glibwon and tenpin: the total after each of the ten rounds or frames. */
  running?: number[];
  /** boxes: whether the moves won, and how many steps and pushes they took. */
  solved?: boolean;
  moves?: number;
  pushes?: number;
  /** boxes: a fingerprint of the layout, and the title that a Sokoban file gives it. */
  level?: string;
  title?: string;
  /** @internal Only for the page. */
  sheet?: SheetBox[];
}

/** @internal */
export interface SheetBox {
  heading: string;
  marks: string[];
  /** The total so far. */
  running: number;
}

/** A player who did not play. */
export interface Absence extends Pick<ScoredGame, 'name' | 'line' | 'team'> {
  /** A blind score, which counts for the team's total only. */
  blind: number | null;
}

export interface Report {
  accepted: true;
  game: string;
  /** Null when the file names no team, or several. */
  team: string | null;
  total: number;
  /** The result as people read it. Ends with a newline. */
  text: string;
  games: ScoredGame[];
  /** What was assumed or left out while reading. */
  notes: string[];
  /** From a `Date:` line. */
  date?: string;
  absences?: Absence[];
  /** Set for a `HighScores.txt`, whose scores are taken on trust. */
  imported?: true;
  /** The level on whose list the games are ranked. A file of several levels has none. */
  level?: string;
}

export type ErrorCode =
  | 'empty'
  | 'no-games'
  | 'too-large'
  | 'not-text'
  | 'unknown-game'
  | 'bad-date'
  | 'bad-key'
  | 'bad-name'
  | 'bad-header'
  | 'open-quote'
  | 'empty-cell'
  | 'ambiguous'
  | 'bad-round'
  | 'bad-score'
  | 'no-rounds'
  | 'too-few-rounds'
  | 'too-many-rounds'
  | 'bad-setup'
  | 'bad-command'
  | 'bad-move';

export interface Problem {
  line: number;
  /** In characters, from 1. */
  column: number;
  code: ErrorCode;
  message: string;
  /** The line, escaped and cut short. */
  excerpt?: string;
  /** How many terminal cells of `excerpt` come before the mistake. */
  caret?: number;
}

export interface Rejection {
  accepted: false;
  /** The first 100. */
  errors: Problem[];
  /** The count of the rest, if any. */
  moreErrors?: number;
}
