// What both kinds of file can get wrong, and how a reader says where.
import { MiB } from '../../limits.ts';
import { Fault } from '../../text/fault.ts';
import { formatNumber } from '../../text/format.ts';
import type { Findings, Line } from '../../text/problems.ts';

export const BOX_LIMITS = {
  side: 200,
  /** The steps in one file, once repeats such as `3r` are spelled out. */
  steps: 5_000_000,
  /** The lines of one level with its notes and solutions, which are all held at once. Empty lines do not count. */
  lines: 150_000,
  outputBytes: 8 * MiB,
  /** A weight or points: small enough that the largest score is still an exact number. */
  figure: 1_000_000_000,
} as const;

export const pastLimit = (what: string, limit: string, remedy: string): Fault =>
  new Fault('too-large', `${what} past the limit of ${limit}. ${remedy}`);

const MOST_OUTPUT = `${BOX_LIMITS.outputBytes / MiB} MiB`;
export const LARGEST_BOARD = `${BOX_LIMITS.side} x ${BOX_LIMITS.side} squares`;
export const BOARD_TOO_LARGE = pastLimit('The board is', LARGEST_BOARD, 'Make it smaller.');
export const TOO_MANY_STEPS = pastLimit('This takes the file', `${formatNumber(BOX_LIMITS.steps)} steps`, 'Use fewer.');
export const TOO_MUCH_OUTPUT = pastLimit('This takes the output', MOST_OUTPUT, 'Print less, or split the file.');

/** Some of a line's text, and where it is. */
export interface Piece {
  text: string;
  line: Line;
  at: number;
}

/** Lists an error at a piece, or at the start of a line. A message alone is a mistake in the set-up. */
export type Refuse = (place: { line: Line; at?: number }, problem: Fault | string) => undefined;

export function refuseInto(findings: Findings): Refuse {
  return ({ line, at = 0 }, problem) => {
    const fault = problem instanceof Fault ? problem : new Fault('bad-setup', problem);
    findings.error(line, fault.at(at));
  };
}
