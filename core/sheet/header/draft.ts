// A row of headings that may be a header, and what both layouts ask of it.
import type { TeamGame } from '../../games/game.ts';
import type { Cells } from '../../input/cells.ts';
import { plainRound } from '../../input/symbols.ts';
import { TextFault } from '../../text/fault.ts';
import { type Heading, type Role, readHeadings } from './headings.ts';

export interface HeaderContext {
  game: TeamGame;
  /** Whether a `Player:` line or the caller has named one. */
  hasPlayer?: boolean;
  /** Whether a `Scores: totals` line is above. */
  expectsTotals?: boolean;
  /** The first rows below, for the few headings that only their cells explain. */
  listRowsBelow?: (delimiter: string) => string[][];
}

export interface Draft extends HeaderContext {
  headings: Heading[];
  delimiter: string | undefined;
  /** The column that fits a role best. */
  find(role: Role): Heading | undefined;
}

export const NAME_ROLES = ['name', 'firstName', 'nickname', 'lastName'] as const;

export function makeDraft(cells: Cells, context: HeaderContext): Draft {
  const headings = readHeadings(cells, context.game);
  const byRank = headings.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const find = (role: Role): Heading | undefined => byRank.find((heading) => heading.role === role);
  return { ...context, headings, delimiter: cells.delimiter, find };
}

export function findFirstRound({ headings }: Draft): Heading | undefined {
  return headings.find(({ round }) => round?.round === 1);
}

export function listCellsBelow({ delimiter, listRowsBelow }: Draft, ...columns: Heading[]): string[][] {
  const rows = delimiter && listRowsBelow ? listRowsBelow(delimiter) : [];
  return rows.map((row) => columns.map(({ column }) => row[column] ?? ''));
}

/** Gives NaN for a cell that is empty or holds no number. */
export function toNumber(cell: string): number {
  return cell === '' ? Number.NaN : Number(plainRound(cell));
}

/** Gives only the rows that have a number in each of the columns. */
export function listNumbersBelow(draft: Draft, ...columns: Heading[]): number[][] {
  const rows = listCellsBelow(draft, ...columns).map((cells) => cells.map(toNumber));
  return rows.filter((numbers) => !numbers.some(Number.isNaN));
}

/** Three digits are a whole game's score, since no first round has three: `81` is a frame, and `66666` five dice. */
export function endsInGameScore(numbers: number[]): boolean {
  return /^\d{3}$/.test(String(numbers.at(-1)));
}

export function refuse(heading: Heading | undefined, message: string): TextFault {
  return new TextFault(heading?.offset ?? 0, 'bad-header', message);
}
