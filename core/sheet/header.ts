// Decides whether a row is a header, and which of its columns holds what.
import type { Slot, TeamGame } from '../games/game.ts';
import type { Cells } from '../input/cells.ts';
import { plainRound } from '../input/symbols.ts';
import { quote } from '../text/format.ts';
import { TextFault } from '../text/problems.ts';
import type { Occasion } from './entry.ts';
import { type Heading, isUnknown, type Role, readHeadings } from './headings.ts';

/**
 * In a sheet of totals, `round` is the game's number, or 0 for a lone Score column. Every row reads these, and is much
 * slower if they were made by spreading.
 */
interface ScoreColumn extends Slot {
  column: number;
  /** A column with no heading, beside the rounds: a merged frame's second ball, or an eleventh round. */
  hasNoHeading?: boolean;
}

/** Which column holds what. */
export interface Header {
  holds: 'rounds' | 'totals';
  delimiter: string | undefined;
  /** Absent in one player's own log. */
  name: number | undefined;
  /** Set when no heading said which column holds the names. */
  isNameGuessed: boolean;
  team: number | undefined;
  occasion: { [Name in keyof Occasion]?: number };
  /** The rounds or games, in playing order. */
  scores: ScoreColumn[];
  /** Whether that is also their order from left to right. */
  isInOrder: boolean;
  /** Their sum, as the sheet's writer worked it out. */
  total: number | undefined;
}

export interface HeaderContext {
  game: TeamGame;
  /** Whether a `Player:` line or the caller has named one. */
  hasPlayer?: boolean;
  /** Whether a `Scores: totals` line is above. */
  expectsTotals?: boolean;
}

type RowContext = HeaderContext & Pick<Cells, 'delimiter'>;

const OCCASION_ROLES = ['date', 'week', 'number', 'lane', 'against'] as const;
/** Every header has one of these, or else is the bare numbers up to ten. It spares most rows the full test. */
const TELLING_WORD = /name|player|bowler|score|pin|game|^gm?\.? ?#?\d|^\D+\d\d?$|kind|straight/i;

const FEWEST_ROUND_HEADINGS = 5;
const MOST_HEADINGS = 1000;
/** Columns without a heading that may follow the last one: the bonus balls. */
const BONUS_COLUMNS = 3;

export const HEADINGS_THAT_WORK =
  'Use a row for each player, headed Name and then Game 1, Game 2 and so on, or Score, or a column for each round.';

/** Gives nothing for a row that is no header, and a fault for one that is but cannot be used. */
export function readHeader(cells: Cells, context: HeaderContext): Header | TextFault | undefined {
  if (!mayBeHeader(cells)) return undefined;
  const headings = readHeadings(cells, context.game);
  const hasRounds = headings.filter(({ round }) => round).length >= FEWEST_ROUND_HEADINGS && !context.expectsTotals;
  return (hasRounds ? readRoundsHeader : readTotalsHeader)(headings, { ...context, delimiter: cells.delimiter });
}

export function listColumnsRead({ name, team, total, occasion, scores }: Header): (number | undefined)[] {
  return [name, team, total, ...Object.values(occasion), ...scores.map(({ column }) => column)];
}

function mayBeHeader({ values }: Cells): boolean {
  if (values.length < 2 || values.length > MOST_HEADINGS || values.some((value) => /^\d{3}$/.test(value))) return false;
  if (values.some((value) => value.length <= 40 && TELLING_WORD.test(value))) return true;
  if (values.length <= FEWEST_ROUND_HEADINGS) return false;
  const plain = values.map(plainRound);
  const words = plain.filter((value) => value.length > 1 && /[a-wyz]/i.test(value));
  return words.length >= FEWEST_ROUND_HEADINGS || (plain.includes('10') && plain.includes('9') && !plain.includes('0'));
}

function readRoundsHeader(headings: Heading[], context: RowContext): Header | TextFault | undefined {
  const { delimiter } = context;
  const rounds = headings.flatMap(({ round, column }) =>
    round ? { round: round.round, ball: round.ball, column, hasNoHeading: false } : [],
  );
  const sorted = rounds.toSorted(byPlayingOrder);
  const before = headings.slice(0, rounds[0]?.column);
  const unknown = before.filter(isUnknown);
  const isBareNumbers = headings.every(({ round, text }) => !round || /^\d+$/.test(plainRound(text)));
  // A mistyped game is also a word and then numbers, so bare numbers must be a complete and plain header.
  const mayGuess = !isBareNumbers || rounds.length > 10 || unknown[0]?.text === '';
  const isHeaded =
    headings.some(({ role }) => role === 'name') ||
    (delimiter && (before.length > 1 || before[0]?.role)) ||
    (mayGuess && unknown.length === 1) ||
    (context.hasPlayer && before.length === 0);
  if (isBareNumbers && (!isHeaded || findRepeat(sorted) || rounds.length < 10 || sorted[0]?.round !== 1))
    return undefined;

  // Beside a Score, a Total is likely to include a handicap.
  const sums = headings.filter(({ role }) => role === 'score' || role === 'total');
  const total = sums.find(({ text }) => /^score$/i.test(text)) ?? sums.at(-1);
  const header = assemble('rounds', headings, rounds, total, mayGuess, context);
  if (header instanceof TextFault) return header;
  for (const [at, { round, column }] of sorted.entries()) {
    const expected = (sorted[at - 1]?.round ?? 0) + 1;
    const title = context.game.headings?.[expected - 1]?.title ?? `round ${expected}`;
    if (round > expected) return refuse(headings[column], `The header has no column for ${title}. Add it.`);
  }
  return header.isInOrder ? { ...header, scores: addBareColumns(rounds, headings, header.name ?? -1) } : header;
}

function readTotalsHeader(headings: Heading[], context: RowContext): Header | TextFault | undefined {
  const { delimiter } = context;
  const find = (role: Role): Heading | undefined => headings.find((heading) => heading.role === role);
  // A team's name may hold a heading's words, as `High Score` does.
  if (!delimiter && headings.some(isUnknown)) return undefined;
  const isNamed = find('name') !== undefined;
  const games = headings.flatMap(({ game, round, column }) => {
    const number = game ?? (context.expectsTotals && isNamed ? round?.round : undefined);
    return number ? { round: number, ball: 0, column } : [];
  });
  const score = find('score') ?? find('pins');

  const wrong =
    games.length === 0 && (find('frame') ?? find('games') ?? headings.find(({ round }) => round?.round === 1));
  if (wrong && delimiter && (isNamed || score)) {
    const rows = wrong.role ? 'a row for each frame or round' : 'too few rounds for a game';
    const layout = wrong.role === 'games' ? "a season's statistics" : rows;
    const message = `${quote(wrong.text)} shows a sheet with ${layout}, which cannot be read. ${HEADINGS_THAT_WORK}`;
    return refuse(wrong, message);
  }
  const isLog = OCCASION_ROLES.some(find);
  const hasOtherColumn = headings.some((heading) => isUnknown(heading) && heading.text !== '');
  const isHeader =
    games.length > 0
      ? isNamed || isLog || games.length > 1
      : score && (isNamed || (delimiter && (isLog || hasOtherColumn)));
  if (!isHeader) return undefined;
  const lone = games.length === 0 && score && [{ round: 0, ball: 0, column: score.column }];
  if (lone) return assemble('totals', headings, lone, undefined, true, context);
  // Beside a handicap, a Total is likely to include it.
  const total = find('series') ?? (find('handicap') ? undefined : (find('total') ?? score));
  return assemble('totals', headings, games, total, true, context);
}

/** What both kinds of header share: the names, the team and the occasion. */
function assemble(
  holds: Header['holds'],
  headings: Heading[],
  columns: ScoreColumn[],
  total: Heading | undefined,
  mayGuessName: boolean,
  { hasPlayer, delimiter }: RowContext,
): Header | TextFault {
  const withRole = (role: Role): Heading[] => headings.filter((heading) => heading.role === role);
  // Without a heading for names, a lone unknown column before the scores holds them, whatever it is called.
  const unknown = headings.slice(0, columns[0]?.column).filter(isUnknown);
  const guess = mayGuessName && !hasPlayer && unknown.length === 1 ? unknown[0] : undefined;
  const [name = guess, secondName] = withRole('name');
  if (!name && !hasPlayer) {
    const remedy =
      'Call one Name, Player or Bowler. For one player\'s own games, put a line such as "Player: Odile" at the top.';
    return refuse(headings[0], `The header has no column for names. ${remedy}`);
  }
  const scores = columns.toSorted(byPlayingOrder);
  const [team, secondTeam] = withRole('team');
  const again = secondName ?? secondTeam ?? headings[findRepeat(scores)?.column ?? -1];
  if (again) return refuse(again, `${quote(again.text)} means the same as an earlier column. Rename or remove one.`);
  const plainLength = Number(name !== undefined) + scores.length + Number(total === headings.at(-1));
  if (!delimiter && ((name?.column ?? 0) !== 0 || headings.length !== plainLength)) {
    return refuse(
      headings[0],
      'With spaces between columns, a header can have only a name, the scores and a total. Use commas or tabs.',
    );
  }
  return {
    holds,
    delimiter,
    name: name?.column,
    isNameGuessed: name !== undefined && name === guess,
    team: team?.column,
    occasion: Object.fromEntries(OCCASION_ROLES.map((role) => [role, withRole(role)[0]?.column])),
    scores,
    isInOrder: columns.every((slot, at) => slot === scores[at]),
    total: total?.column,
  };
}

function byPlayingOrder(a: Slot, b: Slot): number {
  return a.round - b.round || a.ball - b.ball;
}

function findRepeat(sorted: ScoreColumn[]): ScoreColumn | undefined {
  return sorted.find((slot, at) => at > 0 && byPlayingOrder(sorted[at - 1] ?? slot, slot) === 0);
}

function refuse(heading: Heading | undefined, message: string): TextFault {
  return new TextFault(heading?.offset ?? 0, 'bad-header', message);
}

/** Adds the columns beside the rounds that have no heading. Ignoring a round there would shift or cut the game. */
function addBareColumns(rounds: ScoreColumn[], headings: Heading[], name: number): ScoreColumn[] {
  const isBare = (column: number): boolean =>
    column > name && column < headings.length + BONUS_COLUMNS && !headings[column]?.text;
  // A heading that is merged over a frame's cells leaves a bare column after the first round too.
  const isMerged = isBare((rounds[0]?.column ?? 0) + 1);
  return rounds.flatMap((slot, at) => {
    const columns = [slot];
    const { round } = slot;
    const bare = (column: number, ball: number): ScoreColumn => ({ round, ball, column, hasNoHeading: true });
    for (let column = slot.column - 1; at === 0 && isBare(column); column--) columns.unshift(bare(column, slot.ball));
    for (let column = slot.column + 1; isBare(column); column++) {
      columns.push(bare(column, isMerged ? column - slot.column + 1 : slot.ball));
    }
    return columns;
  });
}
