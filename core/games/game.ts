import type { Fault, Findings } from '../reading/findings.ts';
import type { Rejection, Report, ScoredGame, SheetBox } from '../report.ts';

/** What the door knows about a file. The file's own word comes first. */
export interface Hints {
  game?: string | undefined;
  player?: string | undefined;
  fileName?: string | undefined;
  /** `text` leaves a team file's `games` empty, which saves most of the memory. `sheets` adds scoresheets. */
  detail?: 'text' | 'sheets' | undefined;
}

interface Named {
  /** As written in a folder, a `Game:` line, `?game=` and `--game`. */
  name: string;
  /** As the page shows it. */
  title: string;
  /** A whole valid file, as short as can be. */
  example: string;
}

/** A legal game, scored. */
export interface Played {
  score: number;
  /** Printed in brackets after the score. */
  detail: string;
  /** Joins the name and score in the JSON. */
  facts: Partial<ScoredGame>;
  /** The scoresheet, worked out only for the page. */
  sheet(): SheetBox[];
}

/** Where a header puts a cell. `ball` is 0 unless the heading names one, as `f1_t2` does. */
export interface Slot {
  round: number;
  ball: number;
}

/** A game written as one line for each player, in a team file. The highest score wins. */
export interface TeamGame extends Named {
  kind: 'team';
  /** The lowest and highest possible scores. */
  range: readonly [number, number];
  /** Words that are rounds, beyond those of digits, `X`, `/` and `-`. A name ends before one. */
  ownSymbols?: RegExp;
  /** Whether commas may stand between rounds that a space parts from the name, as in `Al X,7/,9-`. */
  takesCommas?: boolean;
  /**
   * The rounds' own names in a header, in playing order. `pattern` sees lower case and single spaces; `loosely` is
   * tried only if it finds no column.
   */
  headings?: readonly { title: string; pattern: RegExp; loosely?: RegExp }[];
  /** Scores the cells after the name; `slots` comes with a header. A fault's `at` is the index of the cell to blame. */
  score(cells: readonly string[], slots?: readonly Slot[]): Played | Fault;
}

/** A level being played. */
export interface Sitting {
  /** Lists the commands. */
  help: string;
  /** The command that each arrow key stands for. */
  keys: Readonly<Record<string, string>>;
  /** Printed when the commands run out. */
  farewell: string;
  over(): boolean;
  board(): string;
  status(): string;
  /** Runs a command, and gives what it prints. */
  enter(command: string): string | Fault;
  /** False if there was nothing to take back. */
  undo(): boolean;
  /** The game so far, as a file to upload. */
  saved(): string;
}

/** A game whose files hold a level and its moves. Each level has a list of its own, where the lowest score wins. */
export interface LevelGame extends Named {
  kind: 'level';
  recognises(text: string): boolean;
  score(text: string, hints: Hints, findings: Findings): Report | Rejection;
  /** Among equal scores, the lower goes first. */
  tieBreak(game: ScoredGame): number;
  /** `level` counts a file's levels from 1. */
  sitDown(text: string, hints: Hints, level: number): Sitting | Rejection;
}

export type Game = TeamGame | LevelGame;
