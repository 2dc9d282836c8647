// What a table's header says: which of its columns holds what. read-header.ts makes one from a row.
import type { Slot } from '../../games/game.ts';
import type { Night } from '../occasion/dates.ts';
import type { Heading } from './headings.ts';

/**
 * In a sheet of totals, `round` is the game's number, or 0 if it has none.
 * Make these without spreading: every row reads them, and objects made by spreading are much slower to read.
 */
export interface ScoreColumn extends Slot {
  column: number;
  /** A column with no heading, beside the rounds: a merged frame's second ball, or an eleventh round. */
  hasNoHeading?: boolean;
  night?: Night | undefined;
}

/** The roles that are read as they stand. The other fields are chosen from several. */
export const PLAIN_FIELDS = ['week', 'number', 'lane', 'season', 'absent', 'blind', 'average', 'handicap'] as const;
type OtherField = 'date' | 'bowled' | 'name' | 'lastName' | 'team' | 'against' | 'total' | 'withHandicap' | 'position';
export type Field = (typeof PLAIN_FIELDS)[number] | OtherField;
export type Fields = { [Name in Field]?: Heading | undefined };

export interface Header {
  holds: 'rounds' | 'totals';
  delimiter: string | undefined;
  headings: Heading[];
  /** The first column that has no heading, which is usually the one past the last. */
  firstUnheaded: number;
  /** The columns that are read, other than the scores. One player's own log has no `name`. `total` is the scores' sum. */
  fields: Fields;
  /** A week or date that stands over the names. */
  night?: Night | undefined;
  /** The rounds or games, in playing order. */
  scores: ScoreColumn[];
  /** Whether the scores stand in playing order. Only then does a typed line mean the same as a row. */
  isInOrder: boolean;
}

export function listColumnsRead({ fields, scores }: Header): number[] {
  return [...Object.values(fields), ...scores].flatMap((each) => each?.column ?? []);
}

export function hasSeveralNights({ scores }: Header): boolean {
  const first = scores[0]?.night;
  return scores.some(({ night }) => night?.week !== first?.week || night?.date !== first?.date);
}

/** Whether a row of this many cells may have pushed an unread cell under a heading that is read. */
export function isShifted(cells: number, header: Header): boolean {
  const read = listColumnsRead(header);
  const lastRead = Math.max(...read);
  const hasUnread = header.headings.some(({ text, column }) => text && !read.includes(column) && column < lastRead);
  return hasUnread && cells > header.headings.length;
}
