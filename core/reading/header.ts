import type { Slot, TeamGame } from '../games/game.ts';
import { cited } from '../text/echo.ts';
import type { Cells } from './cells.ts';
import { Fault } from './findings.ts';
import { type Heading, headingsOf, type Role } from './headings.ts';
import { plainRound } from './symbols.ts';

export interface RoundColumn extends Slot {
  column: number;
  /** A column with no heading, beside the rounds: a merged frame's second ball, or an eleventh round. */
  unnamed?: boolean;
}

/** Which column holds what. */
export interface Header {
  delimiter: string | undefined;
  name: number;
  team: number | undefined;
  total: number | undefined;
  /** In playing order. */
  rounds: RoundColumn[];
  inOrder: boolean;
  /** Set when no heading said which column holds the names. */
  guessed: boolean;
}

/** Fewer round headings than this do not make a header. */
const SEVERAL = 5;
/** Unnamed columns that may follow the last heading: the bonus balls. */
const SPARE_COLUMNS = 3;

/** Gives nothing for a line that is no header, and a fault for one that is but cannot be trusted. */
export function readHeader(cells: Cells, game: TeamGame): Header | Fault | undefined {
  if (!mayBeHeader(cells)) return undefined;
  const headings = headingsOf(cells, game);
  const rounds = headings.flatMap(({ role }, column) => (typeof role === 'object' ? { ...role, column } : []));
  if (rounds.length < SEVERAL) return undefined;
  const columnsOf = (role: Role): number[] =>
    headings.flatMap((heading, column) => (heading.role === role ? column : []));
  const fault = (column: number, message: string): Fault =>
    new Fault(headings[column]?.start ?? 0, 'bad-header', message);

  const inOrder = rounds.every((slot, at) => at === 0 || order(rounds[at - 1] ?? slot, slot) < 0);
  const sorted = rounds.toSorted(order);
  const doubled = sorted.find((slot, at) => at > 0 && order(sorted[at - 1] ?? slot, slot) === 0);
  const afterGap = sorted.find((slot, at) => slot.round > (sorted[at - 1]?.round ?? 0) + 1);
  const isBareNumbers = rounds.every(({ column }) => /^\d+$/.test(plainRound(headings[column]?.text ?? '')));
  // Failing a heading that we know, a lone column before the rounds holds the names, whatever it is called.
  const [lone, ...strangers] = columnsOf(undefined).filter((column) => column < (rounds[0]?.column ?? 0));
  const isLone =
    lone !== undefined && strangers.length === 0 && (!isBareNumbers || rounds.length > 10 || !headings[lone]?.text);
  const [name = isLone ? lone : undefined, secondName] = columnsOf('name');
  // A mistyped game is also a word and then numbers.
  const isNameless = name === undefined && !(cells.delimiter && strangers.length > 0);
  if (isBareNumbers && (isNameless || doubled || rounds.length < 10 || sorted[0]?.round !== 1)) return undefined;

  if (name === undefined) return fault(0, 'The header has no column for names. Call one Name, Player or Bowler.');
  const again = secondName ?? columnsOf('team')[1] ?? doubled?.column;
  if (again !== undefined)
    return fault(
      again,
      `${cited(headings[again]?.text ?? '')} means the same as an earlier column. Rename or remove one.`,
    );
  if (afterGap) {
    const missing = (sorted[sorted.indexOf(afterGap) - 1]?.round ?? 0) + 1;
    return fault(
      afterGap.column,
      `The header has no column for ${game.headings?.[missing - 1]?.title ?? `round ${missing}`}. Add it.`,
    );
  }

  // Beside a Score, a Total is likely to include a handicap.
  const total =
    columnsOf('total').find((column) => /^score$/i.test(headings[column]?.text ?? '')) ?? columnsOf('total').at(-1);
  const { delimiter } = cells;
  const isLast = total === headings.length - 1;
  if (!delimiter && (name !== 0 || headings.length !== 1 + rounds.length + Number(isLast))) {
    return fault(
      0,
      'With spaces between columns, a header can have only a name, the rounds and a total. Use commas or tabs.',
    );
  }
  const all = inOrder ? withUnnamed(rounds, headings, name) : sorted;
  return {
    delimiter,
    name,
    team: columnsOf('team')[0],
    total,
    rounds: all,
    inOrder,
    guessed: headings[name]?.role !== 'name',
  };
}

/** A header counts up to ten or has several words. Asked first, since every bad line of a file comes here. */
function mayBeHeader({ values }: Cells): boolean {
  if (values.length <= SEVERAL) return false;
  const plain = values.map(plainRound);
  const words = plain.filter((value) => value.length > 1 && /[a-wyz]/i.test(value));
  return words.length >= SEVERAL || (plain.includes('10') && plain.includes('9') && !plain.includes('0'));
}

function order(a: Slot, b: Slot): number {
  return a.round - b.round || a.ball - b.ball;
}

/** Ignoring a round that sits under no heading would shift or cut the game. */
function withUnnamed(rounds: RoundColumn[], headings: Heading[], name: number): RoundColumn[] {
  const isUnnamed = (column: number): boolean =>
    column > name && column < headings.length + SPARE_COLUMNS && !headings[column]?.text;
  // A heading merged over a frame's cells leaves the first round followed by an unnamed column too.
  const isMerged = isUnnamed((rounds[0]?.column ?? 0) + 1);
  return rounds.flatMap((slot, at) => {
    const columns = [slot];
    for (let column = slot.column - 1; at === 0 && isUnnamed(column); column--)
      columns.unshift({ ...slot, column, unnamed: true });
    for (let column = slot.column + 1; isUnnamed(column); column++) {
      columns.push({ ...slot, column, ball: isMerged ? column - slot.column + 1 : slot.ball, unnamed: true });
    }
    return columns;
  });
}
