import type { Allowance, Budget } from '../input/budget.ts';
import type { Rejection, ScoredGame } from '../schemas.ts';
import { type ErrorCode, Fault, type TextFault } from '../text/fault.ts';
import type { LongText } from '../text/long-text.ts';
import type { Findings, Line } from '../text/problems.ts';

/** `Game: tenpin`, also as a spreadsheet saves it. `Game: 2` is only a title. */
export const GAME_LINE = /^[\s,;"]*game[\s"]*[:：,;\t][\s,;"]{0,20}(?<name>\w[\w -]{0,20}[a-z])[\s,;"]*$/di;

/** What the caller knows about a file. A `Game:` line or a player named in the file overrides these. */
export interface Hints {
  game?: string | undefined;
  player?: string | undefined;
  /** The team of a text or workbook that names no team at all. */
  team?: string | undefined;
  /** For typed text. If it lacks rounds, it is read as `Scores: totals`. If that fails too, the reading with fewer errors stands. */
  mayBeTotals?: boolean | undefined;
  fileName?: string | undefined;
  /** The date of any game that the file does not date. */
  date?: string | undefined;
  /** The day when any game was bowled that does not say so itself. */
  bowled?: string | undefined;
  /** Asked only if the file does not show the order of day and month. */
  findDateOrder?: (() => Promise<'month first' | 'day first' | undefined>) | undefined;
  /** How much work the file may ask for. Default: as much as an upload. */
  allowance?: Allowance | undefined;
  /** How many files came in the same request, and so share that work. Default: 1. */
  files?: number | undefined;
  /** Takes every line for a game, and scores an unfinished one as it stands. */
  partial?: boolean | undefined;
}

interface Named {
  /** As written in a folder, a `Game:` line, `?game=` and `--game`. */
  name: string;
  /** As the page shows it. */
  title: string;
  /** A whole valid file, as short as can be. */
  example: string;
}

/** A fault in one of a game's cells, counted from 0. A missing round is the cell after the last. */
export class CellFault extends Fault {
  readonly cell: number;

  constructor(cell: number, code: ErrorCode, message: string) {
    super(code, message);
    this.cell = cell;
  }
}

/** Where a game's splits and fouls are in its `rounds`, counted from 0. A key is absent if there are none. */
export type Marked = { [Key in 'splits' | 'fouls']?: [box: number, ball: number][] };

/** A legal game, scored. */
export interface Played {
  score: number;
  /** Printed in brackets after the score. */
  detail: string;
  /** Further fields of the game in a JSON report. */
  facts: Partial<ScoredGame>;
  /** The marks in each box of the scoresheet. A function, since most callers do not need them. */
  rounds(): string[][];
  /** Whole numbers by name, which a league adds up for a player's statistics. */
  counts?(): Record<string, number>;
  marked?(): Marked;
}

/** The counts of several games, added up by name. */
export type Sums = { games: number; [count: string]: number };

export interface Figure {
  label: string;
  /** As it is shown, such as `45%`. */
  value: string;
  /** Such as `5 of 11`. */
  detail?: string;
}

export interface Share {
  label: string;
  count: number;
}

/** A player's statistics, ready to show. */
export interface Summary {
  figures: Figure[];
  /** The title of a picture of the shares. */
  picture: string;
  /** Two or three parts of one whole, best first. */
  shares: Share[];
}

/** The round and ball that a column's heading names. `ball` is 0 unless the heading names one, as `f1_t2` does. */
export interface Slot {
  round: number;
  ball: number;
}

/** A game written as one line for each player, in a team file. The highest score wins. */
export interface TeamGame extends Named {
  kind: 'team';
  /** The lowest and highest possible scores. */
  range: readonly [number, number];
  /** Matches rounds written with symbols other than digits, `X`, `/` and `-`. A player's name ends before such a word. */
  ownSymbols?: RegExp;
  /** Whether commas may separate the rounds when a space follows the name, as in `Al X,7/,9-`. */
  takesCommas?: boolean;
  /**
   * The rounds' own names in a header, in playing order. `pattern` sees lower case and single spaces; `fallbackPattern` is
   * tried only if it finds no column.
   */
  headings?: readonly { title: string; pattern: RegExp; fallbackPattern?: RegExp }[];
  /** What a scoresheet calls its boxes, if not 1, 2, 3 and so on. */
  boxTitles?: readonly string[];
  /**
   * Scores the cells after the name. `slots` is given when the sheet has a header. With `isUnfinished` rounds may be
   * missing, and a bonus that is not yet earned counts 0.
   */
  score(cells: readonly string[], slots?: readonly Slot[], isUnfinished?: boolean): Played | CellFault;
  /** What may be the next cell of a game entered one ball or round to a cell. Nothing once it is over, or is illegal. */
  nextSymbols?(cells: readonly string[]): string[];
  /** A player's statistics, from the sums of their games' `counts`. */
  summarise?(sums: Sums): Summary;
}

/** A level being played by a person. */
export interface PlaySession {
  /** Lists the commands. */
  help: string;
  /** The command that each arrow key stands for. */
  keys: Readonly<Record<string, string>>;
  /** Printed when the commands run out. */
  farewell: string;
  isOver(): boolean;
  board(): string;
  status(): string;
  /** Runs a command, and gives what it prints. */
  enter(command: string): string | TextFault;
  /** False if there was nothing to take back. */
  undo(): boolean;
  /** The game so far, as a file to upload. */
  save(): string;
}

export interface PlayedBoard {
  /** The level's fingerprint. */
  id: string;
  /** The starting position, row by row. */
  board: string[];
}

/** What replaying a file's moves gave. */
export interface Replay {
  games: ScoredGame[];
  text: LongText;
  /** Only for a file of one level, since a submission is ranked on one list. */
  level: PlayedBoard | undefined;
}

/** Reads a file's lines, from the start each time it is called. */
export type ReadLines = () => Iterable<Line>;

/** A game whose files hold a level and its moves. Each level has a list of its own, where the lowest score wins. */
export interface LevelGame extends Named {
  kind: 'level';
  recognises(lines: ReadLines): boolean;
  replay(lines: ReadLines, hints: Hints, findings: Findings, budget: Budget): Replay | Rejection;
  /** Among equal scores, the lower goes first. */
  tieBreak(game: Pick<ScoredGame, 'pushes'>): number;
  /** `level` counts a file's levels from 1. */
  startSession(lines: ReadLines, hints: Hints, level: number): PlaySession | Rejection;
}

export type Game = TeamGame | LevelGame;
