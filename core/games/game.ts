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

/** A game written as one line for each player, in a team file. */
export interface TeamGame {
  kind: 'team';
  /** As written in a folder, a `Game:` line, `?game=` and `--game`. */
  name: string;
  /** The lowest and highest possible scores. */
  range: readonly [number, number];
  /** Scores the cells after the name. A fault's `at` is the index of the cell to blame. */
  score(cells: readonly string[]): Played | Fault;
}

export type Game = TeamGame;
