import type { Fault } from '../reading/findings.ts';
import type { ScoredGame } from '../report.ts';

/** A legal game, scored. */
export interface Played {
  score: number;
  /** Printed in brackets after the score. */
  detail: string;
  /** Joins the name and score in the JSON. */
  facts: Partial<ScoredGame>;
}

/** Where a header puts a cell. `ball` is 0 unless the heading names one, as `f1_t2` does. */
export interface Slot {
  round: number;
  ball: number;
}

/** A game written as one line for each player, in a team file. */
export interface TeamGame {
  kind: 'team';
  /** As written in a folder, a `Game:` line, `?game=` and `--game`. */
  name: string;
  /** The lowest and highest possible scores. */
  range: readonly [number, number];
  /** Words that are rounds, beyond those of digits, `X`, `/` and `-`. A name ends before one. */
  ownSymbols?: RegExp;
  /** Whether commas may stand between rounds that a space parts from the name, as in `Al X,7/,9-`. */
  takesCommas?: boolean;
  /** The rounds' own names in a header, in playing order. Patterns see lower case and single spaces. */
  headings?: readonly { title: string; pattern: RegExp }[];
  /** Scores the cells after the name; `slots` comes with a header. A fault's `at` is the index of the cell to blame. */
  score(cells: readonly string[], slots?: readonly Slot[]): Played | Fault;
}

export type Game = TeamGame;
