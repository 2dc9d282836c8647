import type { Slot, TeamGame } from '../games/game.ts';
import type { Cells } from '../input/cells.ts';
import { plainRound } from '../input/symbols.ts';
import { quote } from '../text/format.ts';
import { TextFault } from '../text/problems.ts';

interface RoundColumn extends Slot {
  column: number;
  /** A column with no heading, beside the rounds: a merged frame's second ball, or an eleventh round. */
  hasNoHeading?: boolean;
}

/** Which column holds what. */
export interface Header {
  delimiter: string | undefined;
  name: number;
  /** Set when no heading said which column holds the names. */
  isNameGuessed: boolean;
  team: number | undefined;
  total: number | undefined;
  /** In playing order. */
  rounds: RoundColumn[];
  /** Whether that is also their order from left to right. */
  isInOrder: boolean;
}

interface Heading {
  text: string;
  offset: number;
  role: keyof typeof ROLES | Slot | undefined;
}

/** Headings are matched in lower case, with single spaces. */
const ROLES = {
  name: /^((player|bowler)('?s)?( ?name)?|(full )?name)$/,
  team: /^team( ?name)?$/,
  total: /^((grand|final|game) )?(total|score|total score)$/,
};
const ROUND_HEADING =
  /^(?:(?:r|rd|rnd|round|f|fr|frame|ball|roll)\.? ?#?)?(\d\d?)(?:st|nd|rd|th)?(?: ?(?:t|b|ball|roll|throw) ?([123]))?$/;

const FEWEST_ROUND_HEADINGS = 5;
/** Columns without a heading that may follow the last one: the bonus balls. */
const BONUS_COLUMNS = 3;

/** Gives nothing for a row that is no header, and a fault for one that is but cannot be trusted. */
export function readHeader(cells: Cells, game: TeamGame): Header | TextFault | undefined {
  if (!mayBeHeader(cells)) return undefined;
  const { delimiter } = cells;
  const headings = readHeadings(cells, game);
  const findColumns = (role: Heading['role']): number[] =>
    headings.flatMap((each, column) => (each.role === role ? column : []));
  const textAt = (column: number): string => headings[column]?.text ?? '';
  const fault = (column: number, message: string): TextFault =>
    new TextFault(headings[column]?.offset ?? 0, 'bad-header', message);

  const rounds = headings.flatMap(({ role }, column) => (typeof role === 'object' ? { ...role, column } : []));
  if (rounds.length < FEWEST_ROUND_HEADINGS) return undefined;
  const sorted = rounds.toSorted(byPlayingOrder);
  const repeated = sorted.find((slot, at) => at > 0 && byPlayingOrder(sorted[at - 1] ?? slot, slot) === 0);
  const isBareNumbers = rounds.every(({ column }) => /^\d+$/.test(plainRound(textAt(column))));

  // Without a heading for names, a lone unknown column before the rounds holds them, whatever it is called.
  const [unknown, ...moreUnknown] = findColumns(undefined).filter((column) => column < (rounds[0]?.column ?? 0));
  const holdsNames =
    unknown !== undefined && moreUnknown.length === 0 && (!isBareNumbers || rounds.length > 10 || !textAt(unknown));
  const [name = holdsNames ? unknown : undefined, secondName] = findColumns('name');
  // A mistyped game is also a word and then numbers, so bare numbers must be a complete and plain header.
  const isNameless = name === undefined && !(delimiter && moreUnknown.length > 0);
  if (isBareNumbers && (isNameless || repeated || rounds.length < 10 || sorted[0]?.round !== 1)) return undefined;

  if (name === undefined) return fault(0, 'The header has no column for names. Call one Name, Player or Bowler.');
  const [team, secondTeam] = findColumns('team');
  const again = secondName ?? secondTeam ?? repeated?.column;
  if (again !== undefined)
    return fault(again, `${quote(textAt(again))} means the same as an earlier column. Rename or remove one.`);
  for (const [at, { round, column }] of sorted.entries()) {
    const expected = (sorted[at - 1]?.round ?? 0) + 1;
    const title = game.headings?.[expected - 1]?.title ?? `round ${expected}`;
    if (round > expected) return fault(column, `The header has no column for ${title}. Add it.`);
  }

  // Beside a Score, a Total is likely to include a handicap.
  const total = findColumns('total').find((column) => /^score$/i.test(textAt(column))) ?? findColumns('total').at(-1);
  if (!delimiter && (name !== 0 || headings.length !== 1 + rounds.length + Number(total === headings.length - 1))) {
    return fault(
      0,
      'With spaces between columns, a header can have only a name, the rounds and a total. Use commas or tabs.',
    );
  }
  const isInOrder = rounds.every((slot, at) => slot === sorted[at]);
  const isNameGuessed = headings[name]?.role !== 'name';
  return {
    delimiter,
    name,
    isNameGuessed,
    team,
    total,
    rounds: isInOrder ? addBareColumns(rounds, headings, name) : sorted,
    isInOrder,
  };
}

/** A header counts up to ten or has several words. This quick test comes first, since every bad line is tried. */
function mayBeHeader({ values }: Cells): boolean {
  if (values.length <= FEWEST_ROUND_HEADINGS) return false;
  const plain = values.map(plainRound);
  const words = plain.filter((value) => value.length > 1 && /[a-wyz]/i.test(value));
  return words.length >= FEWEST_ROUND_HEADINGS || (plain.includes('10') && plain.includes('9') && !plain.includes('0'));
}

/** Between spaces, a heading such as `Round 1` or `three of a kind` is several words. */
function readHeadings({ values, starts, delimiter }: Cells, game: TeamGame): Heading[] {
  const headings: Heading[] = [];
  for (let at = 0; at < values.length; ) {
    const join = (length: number): string => values.slice(at, at + length).join(' ');
    const length =
      (!delimiter && [4, 3, 2].find((each) => at + each <= values.length && findRole(join(each), game))) || 1;
    headings.push({ text: join(length), offset: starts[at] ?? 0, role: findRole(join(length), game) });
    at += length;
  }
  for (const [index, { loosely }] of game.headings?.entries() ?? []) {
    const isTaken = headings.some(({ role }) => typeof role === 'object' && role.round === index + 1);
    const loose = isTaken ? undefined : headings.findLast(({ text }) => loosely?.test(text));
    if (loose) loose.role = { round: index + 1, ball: 0 };
  }
  return headings;
}

function findRole(written: string, game: TeamGame): Heading['role'] {
  if (written.length > 40) return undefined;
  const heading = plainRound(written)
    .toLowerCase()
    .replace(/[\s_:*-]+/g, ' ')
    .trim();
  const role = (Object.keys(ROLES) as (keyof typeof ROLES)[]).find((each) => ROLES[each].test(heading));
  if (role) return role;
  const named = game.headings?.findIndex(({ pattern }) => pattern.test(heading)) ?? -1;
  const [, round = named + 1, ball = 0] = (named < 0 && ROUND_HEADING.exec(heading)) || [];
  return Number(round) > 0 ? { round: Number(round), ball: Number(ball) } : undefined;
}

function byPlayingOrder(a: Slot, b: Slot): number {
  return a.round - b.round || a.ball - b.ball;
}

/** Adds the columns beside the rounds that have no heading. Ignoring a round there would shift or cut the game. */
function addBareColumns(rounds: RoundColumn[], headings: Heading[], name: number): RoundColumn[] {
  const isBare = (column: number): boolean =>
    column > name && column < headings.length + BONUS_COLUMNS && !headings[column]?.text;
  // A heading that is merged over a frame's cells leaves a bare column after the first round too.
  const isMerged = isBare((rounds[0]?.column ?? 0) + 1);
  return rounds.flatMap((slot, at) => {
    const columns = [slot];
    for (let column = slot.column - 1; at === 0 && isBare(column); column--)
      columns.unshift({ ...slot, column, hasNoHeading: true });
    for (let column = slot.column + 1; isBare(column); column++) {
      columns.push({ ...slot, column, ball: isMerged ? column - slot.column + 1 : slot.ball, hasNoHeading: true });
    }
    return columns;
  });
}
