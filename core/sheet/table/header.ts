// Decides whether a row is a header, and which of its columns holds what.
import type { Slot, TeamGame } from '../../games/game.ts';
import type { Cells } from '../../input/cells.ts';
import { plainRound } from '../../input/symbols.ts';
import { quote } from '../../text/format.ts';
import { TextFault } from '../../text/problems.ts';
import { isDayWithoutYear, type Night } from '../dates.ts';
import { type Heading, isUnknown, type Role, readHeadings } from './headings.ts';

/**
 * In a sheet of totals, `round` is the game's number, or 0 if it has none. Every row reads these, and is much slower if
 * they were made by spreading.
 */
export interface ScoreColumn extends Slot {
  column: number;
  /** A column with no heading, beside the rounds: a merged frame's second ball, or an eleventh round. */
  hasNoHeading?: boolean;
  night?: Night | undefined;
}

/** The roles that are read as they stand. The other fields are chosen from several. */
const PLAIN_FIELDS = ['week', 'number', 'lane', 'season', 'absent', 'blind', 'average', 'handicap'] as const;
type OtherField = 'date' | 'name' | 'lastName' | 'team' | 'against' | 'total' | 'withHandicap';
type Field = (typeof PLAIN_FIELDS)[number] | OtherField;
type Fields = { [Name in Field]?: Heading | undefined };

export interface Header {
  holds: 'rounds' | 'totals';
  delimiter: string | undefined;
  headings: Heading[];
  /** The columns that are read, other than the scores. One player's own log has no `name`. `total` is the scores' sum. */
  fields: Fields;
  /** A week or date that stands over the names. */
  night?: Night | undefined;
  /** The rounds or games, in playing order. */
  scores: ScoreColumn[];
  /** Whether a typed line, with no columns, means the same as a row. */
  isInOrder: boolean;
}

export interface HeaderContext {
  game: TeamGame;
  /** Whether a `Player:` line or the caller has named one. */
  hasPlayer?: boolean;
  /** Whether a `Scores: totals` line is above. */
  expectsTotals?: boolean;
  /** The first rows below, for the few headings that only their cells explain. */
  listRowsBelow?: (delimiter: string) => string[][];
}

/** A row of headings that is being made out. */
interface Draft extends HeaderContext {
  headings: Heading[];
  delimiter: string | undefined;
  /** The best column in a role. */
  find(role: Role): Heading | undefined;
  listCellsBelow(...columns: Heading[]): string[][];
}

/** Every header has one of these, or else is the bare numbers up to ten. It spares most rows the full test. */
const TELLING_WORD = /name|player|bowler|scor|scr|pin|game|^gm?\.? ?#?\d|^\D+\d\d?-?$|kind|straight/i;
const NAME_ROLES = ['name', 'firstName', 'nickname', 'lastName'] as const;
const OF_ONE_NIGHT: Field[] = ['date', 'week', 'lane', 'against', 'absent', 'blind', 'handicap', 'withHandicap'];
const FEWEST_ROUND_HEADINGS = 5;
const MOST_HEADINGS = 1000;
/** Columns without a heading that may follow the last one: the bonus balls. */
const BONUS_COLUMNS = 3;

export const HEADINGS_THAT_WORK =
  'Use a row for each player, headed Name and then Game 1, Game 2 and so on, or Score, or a column for each round.';

/** Gives nothing for a row that is no header, and a fault for one that is but cannot be used. */
export function readHeader(cells: Cells, context: HeaderContext): Header | TextFault | undefined {
  if (!mayBeHeader(cells)) return undefined;
  const [headings, { delimiter }] = [readHeadings(cells, context.game), cells];
  const byRank = headings.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const find = (role: Role): Heading | undefined => byRank.find((heading) => heading.role === role);
  const listCellsBelow = (...columns: Heading[]): string[][] =>
    ((delimiter && context.listRowsBelow?.(delimiter)) || []).map((row) =>
      columns.map(({ column }) => row[column] ?? ''),
    );
  const hasRounds = headings.filter(({ round }) => round).length >= FEWEST_ROUND_HEADINGS && !context.expectsTotals;
  return (hasRounds ? readRoundsHeader : readTotalsHeader)({ ...context, headings, delimiter, find, listCellsBelow });
}

export function listColumnsRead({ fields, scores }: Header): number[] {
  return [...Object.values(fields), ...scores].flatMap((each) => each?.column ?? []);
}

/** Whether a row of this many cells may have pushed an unread cell under a heading that is read. */
export function isShifted(cells: number, header: Header): boolean {
  const read = listColumnsRead(header);
  const hasUnread = header.headings.some(
    ({ text, column }) => text && !read.includes(column) && column < Math.max(...read),
  );
  return hasUnread && cells > header.headings.length;
}

function mayBeHeader({ values }: Cells): boolean {
  if (values.length < 2 || values.length > MOST_HEADINGS || values.some((value) => /^\d{3}$/.test(value))) return false;
  if (values.some((value) => value.length <= 40 && TELLING_WORD.test(value))) return true;
  if (values.length <= FEWEST_ROUND_HEADINGS) return false;
  const plain = values.map(plainRound);
  const words = plain.filter((value) => value.length > 1 && /[a-wyz]/i.test(value));
  return words.length >= FEWEST_ROUND_HEADINGS || (plain.includes('10') && plain.includes('9') && !plain.includes('0'));
}

function readRoundsHeader(draft: Draft): Header | TextFault | undefined {
  const { headings, delimiter, find, game, hasPlayer } = draft;
  const rounds = headings.flatMap(({ round, column }) =>
    round ? { round: round.round, ball: round.ball, column, hasNoHeading: false } : [],
  );
  const sorted = rounds.toSorted(byPlayingOrder);
  const before = headings.slice(0, rounds[0]?.column);
  const unknown = before.filter(({ role }) => !role || role === 'oneOfNames');
  const isBareNumbers = headings.every(({ round, text }) => !round || /^\d+$/.test(plainRound(text)));
  // A mistyped game is also a word and then numbers, so bare numbers must be a complete and plain header.
  const mayGuess = !isBareNumbers || rounds.length > 10 || unknown[0]?.text === '';
  const isHeaded =
    NAME_ROLES.some(find) ||
    (delimiter && (before.length > 1 || unknown.length < before.length)) ||
    (mayGuess && unknown.length === 1) ||
    (hasPlayer && before.length === 0);
  const first = headings[sorted[0]?.column ?? 0];
  if (first && rounds.length < 10 && NAME_ROLES.some(find) && holdsGames(listNumbersBelow(draft, first)))
    return refuse(first, 'These columns may be games or weeks. Head them Game 1, Game 2 and so on, or Week 1, Week 2.');
  if (isBareNumbers && (!isHeaded || findRepeat(sorted) || rounds.length < 10 || sorted[0]?.round !== 1))
    return undefined;

  // Beside a Score, a Total is likely to include a handicap.
  const sums = [find('scratch'), find('score'), headings.findLast(({ role }) => role === 'total')];
  const [total, gross = find('withHandicap')] = sums.filter(Boolean);
  const header = assemble('rounds', draft, rounds, { total, withHandicap: find('handicap') && gross }, mayGuess);
  if (header instanceof TextFault) return header;
  for (const [at, { round, column }] of sorted.entries()) {
    const expected = (sorted[at - 1]?.round ?? 0) + 1;
    const title = game.headings?.[expected - 1]?.title ?? `round ${expected}`;
    if (round > expected) return refuse(headings[column], `The header has no column for ${title}. Add it.`);
  }
  const scores = header.isInOrder ? addBareColumns(rounds, headings, header.fields.name?.column ?? -1) : header.scores;
  return { ...header, scores };
}

function readTotalsHeader(draft: Draft): Header | TextFault | undefined {
  const { headings, delimiter, find } = draft;
  // A team's name may hold a heading's words, as `High Score` does.
  if (!delimiter && headings.some(isUnknown)) return undefined;
  const isNamed = NAME_ROLES.some(find) || headings.filter(({ role }) => role === 'oneOfNames').length > 1;
  const games = listGames(draft, isNamed);
  if (games instanceof TextFault) return games;
  const isLog = (['date', 'week', 'number', 'lane', 'against'] as const).some(find);
  const [score, scratch, total, handicap] = (['score', 'scratch', 'total', 'handicap'] as const).map(find);
  if (games.length > 0) {
    if (!isNamed && !isLog && games.length === 1) return undefined;
    // Beside a handicap, a Total is likely to include it.
    const withHandicap = handicap && (find('withHandicap') ?? total ?? score);
    const sum = find('series') ?? scratch ?? [total, score].find((each) => each && each !== withHandicap);
    return assemble('totals', draft, games, { total: sum, withHandicap }, true);
  }

  const own = score && scratch && !addsHandicap(draft, score, scratch) ? score : (scratch ?? score);
  const round = find('round');
  const isRoundAGame = round && own && holdsGames(listNumbersBelow(draft, round, own).filter(([at]) => at === 1));
  const firstRound = headings.find(({ round }) => round?.round === 1);
  const wrong = find('frame') ?? (isRoundAGame ? undefined : round) ?? find('games') ?? firstRound;
  if (wrong && delimiter && (isNamed || own)) {
    const rows = wrong.role ? 'a row for each frame or round' : 'too few rounds for a game';
    const layout = wrong.role === 'games' ? "a season's statistics" : rows;
    const message = `${quote(wrong.text)} shows a sheet with ${layout}, which cannot be read. ${HEADINGS_THAT_WORK}`;
    return refuse(wrong, message);
  }
  const hasOtherColumn = headings.some((heading) => isUnknown(heading) && heading.text !== '');
  if (!own || !(isNamed || (delimiter && (isLog || hasOtherColumn)))) return undefined;
  const withHandicap = own === scratch || handicap ? [score, find('withHandicap'), total] : [];
  const fields = { withHandicap: withHandicap.find((each) => each && each !== own), number: find('number') ?? round };
  return assemble('totals', draft, [{ round: 0, ball: 0, column: own.column }], fields, true);
}

/** The columns that each hold one game: of one night, or of a night each. */
function listGames(draft: Draft, isNamed: boolean): ScoreColumn[] | TextFault {
  const { headings, find, expectsTotals } = draft;
  const first = headings.find(({ round }) => round?.round === 1);
  const hasOwnScores = headings.some(({ game }) => game) || find('score') || find('scratch');
  const areRoundsGames =
    isNamed && (expectsTotals || (first && !hasOwnScores && holdsGames(listNumbersBelow(draft, first))));
  const games = headings.flatMap(({ game, round, night, column }) => {
    const number = game ?? (areRoundsGames ? round?.round : undefined);
    return number || night ? { round: number ?? 0, ball: 0, column, night } : [];
  });
  const yearless = isNamed && !hasOwnScores && headings.find(({ text }) => isDayWithoutYear(text));
  if (yearless)
    return refuse(yearless, `${quote(yearless.text)} has no year. Write it as in 2027-01-12, or as Week 2.`);

  const nights = games.filter(({ night }) => night);
  // Beside a Score or Game 1, a lone date is only a title. A player's row may hold a week, a date and `Game 1` too.
  const isOfOneKind = new Set(nights.map(({ night }) => night?.week === undefined)).size === 1;
  if ((hasOwnScores && nights.length === 1 && !nights[0]?.round) || !(isNamed || isOfOneKind))
    return games.filter(({ night }) => !night);
  if (nights.length === 0 || nights.length === games.length) return games;
  const message = 'Some games have a week in their heading, and some have none. Head each as in Week 2 Game 1.';
  return isNamed ? refuse(headings[nights[0]?.column ?? 0], message) : [];
}

function listNumbersBelow({ listCellsBelow }: Draft, ...columns: Heading[]): number[][] {
  const rows = listCellsBelow(...columns).map((cells) => cells.map((cell) => Number(plainRound(cell) || '?')));
  return rows.filter((numbers) => !numbers.some(Number.isNaN));
}

/** No first round scores three digits, or is written so: `81` is a frame, and `66666` five dice. */
function holdsGames(rows: number[][]): boolean {
  return rows.some((numbers) => /^\d{3}$/.test(String(numbers.at(-1))));
}

/** `Day` may hold weekdays and `Played` a yes. Beside a Week, a Timestamp is only when the row was typed. */
function findDate({ find, listCellsBelow }: Draft): Heading | undefined {
  const date = find('date');
  if (!date || /date/i.test(date.text)) return date;
  if (/stamp/i.test(date.text) && find('week')) return undefined;
  const isDay = /day|night/i.test(date.text);
  const cells = listCellsBelow(date).flat().filter(Boolean);
  return cells.length === 0 || cells.some((cell) => (isDay ? /\d/ : /\d.*\d.*\d/).test(cell)) ? date : undefined;
}

/** Otherwise Scratch is a series, and Score one of its games. A handicap may be negative, but not by a third. */
function addsHandicap(draft: Draft, score: Heading, scratch: Heading): boolean {
  return listNumbersBelow(draft, score, scratch).every(([gross = 0, net = 0]) => gross === 0 || gross > (net * 2) / 3);
}

/** What both kinds of header share: the names, the team and the occasion. */
function assemble(
  holds: Header['holds'],
  draft: Draft,
  columns: ScoreColumn[],
  chosen: Fields,
  mayGuessName: boolean,
): Header | TextFault {
  const { headings, delimiter, find } = draft;
  const names = findNames(draft, headings.slice(0, columns[0]?.column), mayGuessName);
  if (names instanceof TextFault) return names;
  const team = find('team') ?? find('teamNumber');
  const against = find('against') ?? (team?.role === 'teamNumber' ? find('againstNumber') : undefined);
  const plain = Object.fromEntries(PLAIN_FIELDS.map((role) => [role, find(role)]));
  const fields: Fields = { ...plain, ...names, team, against, date: findDate(draft), ...chosen };
  const isWide = columns.some(({ night }) => night);
  // Beside several nights, these are of none in particular. Nor is an average, unless it is the entering one.
  for (const field of isWide ? OF_ONE_NIGHT : []) fields[field] = undefined;
  if (isWide && fields.average?.rank === 1) fields.average = undefined;

  const scores = columns.toSorted(isWide ? (a, b) => (a.night?.week ?? 0) - (b.night?.week ?? 0) : byPlayingOrder);
  const repeat = headings[(isWide ? undefined : findRepeat(scores))?.column ?? -1];
  if (repeat) {
    const remedy = 'Give each player and night a row of their own, or head the columns as in Week 2 Game 1.';
    return refuse(
      repeat,
      `${quote(repeat.text)} is here twice. ${holds === 'totals' ? remedy : 'Give each game a row.'}`,
    );
  }
  const read = [team, fields.date, fields.week, headings[holds === 'totals' ? (columns[0]?.column ?? -1) : -1]];
  const again = headings.find((each) => read.some((one) => each !== one && isSameRole(each, one)));
  if (again) {
    const remedy = 'If it starts a second table, move that below the first. If not, rename it.';
    return refuse(again, `${quote(again.text)} means the same as an earlier column. ${remedy}`);
  }
  const plainLength = Number(names.name !== undefined) + scores.length + Number(fields.total === headings.at(-1));
  if (!delimiter && ((names.name?.column ?? 0) !== 0 || headings.length !== plainLength)) {
    const rule = 'With spaces between columns, a header can have only a name, the scores and a total.';
    return refuse(headings[0], `${rule} Use commas or tabs.`);
  }
  const isInOrder = !isWide && columns.every((slot, at) => slot === scores[at]);
  return { holds, delimiter, headings, fields, night: names.name?.night, scores, isInOrder };
}

/** `before` are the columns to the left of the scores. */
function findNames({ headings, find, hasPlayer }: Draft, before: Heading[], mayGuess: boolean): Fields | TextFault {
  const [whole, first, nickname, last] = NAME_ROLES.map(find);
  // Without a heading for names, a lone unknown column before the scores holds them, whatever it is called.
  const unknown = before.filter((each) => isUnknown(each) || each.night || each.role === 'oneOfNames');
  const guess = mayGuess && !hasPlayer && unknown.length === 1 ? unknown[0] : undefined;
  const name = whole ?? first ?? nickname ?? last ?? guess;
  const [, second] = headings.filter((each) => each.role === 'oneOfNames' || isSameRole(each, name));
  if (second)
    return refuse(second, `${quote(second.text)} is a second column of names. Give each player a row of their own.`);
  // A lone `Last` may be the last game.
  const isSurname = last && last !== name && (first || /name/i.test(last.text));
  if (name || hasPlayer) return { name, lastName: isSurname && !(whole && first) ? last : undefined };
  // If an unknown column holds the names, a Player: line would give everyone's games to one player.
  const listed = unknown.flatMap(({ text }) => (text ? quote(text) : [])).slice(0, 10);
  const remedy =
    listed.length > 0
      ? `These headings are not known: ${listed.join(', ')}. Call the one with the players Name.`
      : 'Add one called Name. For one player\'s own games, put a line such as "Player: Odile" at the top.';
  return refuse(headings[0], `The header has no column for names. ${remedy}`);
}

function isSameRole({ role, rank }: Heading, other: Heading | undefined): boolean {
  return role !== undefined && role === other?.role && rank === other.rank;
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
