import { formatNumber } from '../text/format.ts';
import type { Line } from '../text/problems.ts';

/** What each kind of work counts for. A unit takes about as long as one step of a box game. */
export const COST = {
  step: 1,
  /** For each character of a run length spelled out, a cell's text, or a box game's output. */
  character: 4,
  unpackedByte: 3,
  /** For each byte of games that come as JSON, where every few bytes may be a mistake to explain. */
  jsonByte: 32,
  cell: 8,
  /** For each square and each box of a level that is read and given its fingerprint. */
  squareRead: 20,
  boxRead: 60,
  /** For each square and each box of a level that is set up for a solution. */
  squareCopied: 1,
  boxCopied: 20,
  /** A row of a workbook, a game of a team file, or a solution. */
  entry: 128,
  /** A row that holds no game, such as a team's name or a mistake. It is tried as many other things first. */
  otherRow: 2000,
} as const;

/** How much work a file may ask for, by how it came, and what its sender can do about that. */
const ALLOWANCES = {
  upload: { units: 544_870_912, remedy: 'Split it.' },
  /** This is just enough for a box game of as many steps as are allowed. */
  request: { units: 10_097_152, remedy: 'Split it, or upload it to S3.' },
  /** The stack's owner pays for this work, and anyone may ask for it. */
  'request with no token': { units: 1_000_000, remedy: 'Send a token or sign in, or upload the file to S3.' },
} as const;

export type Allowance = keyof typeof ALLOWANCES;

/** Thrown at a limit that ends the reading. score.ts turns it into a rejection. */
export class LimitReached extends Error {
  readonly place: { sheet?: string; line: number };

  constructor(message: string, line = 1, sheet?: string) {
    super(message);
    this.place = sheet === undefined ? { line } : { sheet, line };
  }
}

/** The work that one file may ask for. A few bytes can spell a large board or sheet, so a limit on size is not enough. */
export class Budget {
  readonly #units: number;
  readonly #remedy: string;
  #spent = 0;

  /** The `files` of one request get equal shares. */
  constructor(allowance: Allowance = 'upload', files = 1) {
    this.#units = Math.floor(ALLOWANCES[allowance].units / files);
    this.#remedy = ALLOWANCES[allowance].remedy;
  }

  spend(units: number, line?: Line): void {
    this.#spent += units;
    if (this.#spent <= this.#units) return;
    const limit = `the limit of ${formatNumber(this.#units)} units of work (rows, cells, squares and steps)`;
    throw new LimitReached(`Reading the file goes past ${limit}. ${this.#remedy}`, line?.number, line?.sheet);
  }
}
