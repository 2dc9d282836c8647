// Completes a header of either layout with what they share: the names, the team and the occasion.
import type { Slot } from '../../games/game.ts';
import { TextFault } from '../../text/fault.ts';
import { quote } from '../../text/format.ts';
import { findDateColumns } from './date-columns.ts';
import { type Draft, listCellsBelow, NAME_ROLES, refuse, toNumber } from './draft.ts';
import { type Field, type Fields, type Header, PLAIN_FIELDS, type ScoreColumn } from './header.ts';
import { type Heading, isUnknown } from './headings.ts';

/** Beside a column for each of several nights, these fields are of no night in particular, and so are not read. */
const OF_ONE_NIGHT: Field[] = [
  'date',
  'bowled',
  'week',
  'lane',
  'against',
  'absent',
  'blind',
  'handicap',
  'withHandicap',
];

/** `columns` hold the scores, from left to right. `chosen` are the fields that the layout has settled. */
export function completeHeader(
  holds: Header['holds'],
  draft: Draft,
  columns: ScoreColumn[],
  chosen: Fields,
  mayGuessName = true,
): Header | TextFault {
  const { headings, delimiter, find } = draft;
  const names = findNames(draft, headings.slice(0, columns[0]?.column), mayGuessName);
  if (names instanceof TextFault) return names;
  const team = find('team') ?? find('teamNumber');
  const against = find('against') ?? (team?.role === 'teamNumber' ? find('againstNumber') : undefined);
  const plain = Object.fromEntries(PLAIN_FIELDS.map((role) => [role, find(role)]));
  const fields: Fields = { ...plain, ...names, team, against, ...findDateColumns(draft), ...chosen };

  const hasNightColumns = columns.some(({ night }) => night);
  if (hasNightColumns) {
    for (const field of OF_ONE_NIGHT) fields[field] = undefined;
    // A plain Average (rank 1) changes from night to night. An entering or book average does not.
    if (fields.average?.rank === 1) fields.average = undefined;
  }
  const scores = columns.toSorted(hasNightColumns ? byWeek : byPlayingOrder);
  const unheaded = headings.find(({ text }) => text === '');
  const header: Header = {
    holds,
    delimiter,
    headings,
    firstUnheaded: unheaded?.column ?? headings.length,
    fields,
    night: names.name?.night,
    scores,
    isInOrder: !hasNightColumns && columns.every((slot, at) => slot === scores[at]),
  };
  const repeatedScore = hasNightColumns ? undefined : checkRepeatedScore(header);
  return repeatedScore ?? checkRepeatedRole(header, columns) ?? checkSpacedHeader(header) ?? header;
}

function checkRepeatedScore({ holds, headings, scores }: Header): TextFault | undefined {
  const repeat = findRepeat(scores);
  const heading = repeat && headings[repeat.column];
  if (!heading) return undefined;
  const forTotals = 'Give each player and night a row of their own, or head the columns as in Week 2 Game 1.';
  const remedy = holds === 'totals' ? forTotals : 'Give each game a row.';
  return refuse(heading, `${quote(heading.text)} is here twice. ${remedy}`);
}

/** A second Team, Date, Week or Score may start another table beside the first, whose games would be lost. */
function checkRepeatedRole({ holds, headings, fields }: Header, [first]: ScoreColumn[]): TextFault | undefined {
  const firstGame = holds === 'totals' && first ? headings[first.column] : undefined;
  const read = [fields.team, fields.date, fields.week, firstGame];
  const others = headings.filter((heading) => heading !== fields.bowled);
  const repeat = others.find((heading) => read.some((other) => heading !== other && isSameRole(heading, other)));
  if (!repeat) return undefined;
  const remedy = 'If it starts a second table, move that below the first. If not, rename it.';
  return refuse(repeat, `${quote(repeat.text)} means the same as an earlier column. ${remedy}`);
}

/** Spaces cannot show an empty cell, or where a cell of several words ends. */
function checkSpacedHeader({ delimiter, headings, fields, scores }: Header): TextFault | undefined {
  if (delimiter) return undefined;
  const isNameFirst = !fields.name || fields.name.column === 0;
  const allowedColumns = (fields.name ? 1 : 0) + scores.length + (fields.total === headings.at(-1) ? 1 : 0);
  if (isNameFirst && headings.length === allowedColumns) return undefined;
  const rule = 'With spaces between columns, a header can have only a name, the scores and a total.';
  return refuse(headings[0], `${rule} Use commas or tabs.`);
}

/** `before` are the columns to the left of the scores. */
function findNames(draft: Draft, before: Heading[], mayGuess: boolean): Fields | TextFault {
  const { headings, find, hasPlayer } = draft;
  const whole = find('name');
  const first = find('firstName');
  const last = find('lastName');
  // Without a heading for names, a lone unknown column before the scores holds them, whatever it is called.
  const needsNames = !hasPlayer && !NAME_ROLES.some(find);
  const unknown = before
    .filter((each) => isUnknown(each) || each.night || each.role === 'oneOfNames')
    .filter((each) => needsNames && !isMargin(draft, each));
  const guess = mayGuess && !hasPlayer && unknown.length === 1 ? unknown[0] : undefined;
  const name = whole ?? first ?? find('nickname') ?? last ?? guess;
  const [, second] = headings.filter((each) => each.role === 'oneOfNames' || isSameRole(each, name));
  if (second)
    return refuse(second, `${quote(second.text)} is a second column of names. Give each player a row of their own.`);
  // A lone `Last` may be the last game.
  const isSurname = last && last !== name && (first || /name/i.test(last.text));
  if (name || hasPlayer) return { name, lastName: isSurname && !(whole && first) ? last : undefined };
  // A Player: line is not suggested beside an unknown column, which may hold several players' names.
  const listed = unknown.flatMap(({ text }) => (text ? quote(text) : [])).slice(0, 10);
  const remedy =
    listed.length > 0
      ? `These headings are not known: ${listed.join(', ')}. Call the one with the players Name.`
      : 'Add one called Name. For one player\'s own games, put a line such as "Player: Odile" at the top.';
  const ofTeams = find('team') ? " A file of teams' totals cannot be read." : '';
  return refuse(headings[0], `The header has no column for names. ${remedy}${ofTeams}`);
}

/** Whether a column has no real heading, and holds only the rows' numbers or nothing. */
function isMargin(draft: Draft, heading: Heading): boolean {
  if (!/^(|#|row|index|unnamed: ?\d+|\.{3}\d+)$/i.test(heading.text)) return false;
  const cells = listCellsBelow(draft, heading).flat();
  const filled = cells.filter(Boolean);
  const words = filled.filter((cell) => Number.isNaN(toNumber(cell)));
  return cells.length > 0 && (filled.length === 0 || words.length < filled.length / 2);
}

function isSameRole({ role, rank }: Heading, other: Heading | undefined): boolean {
  return role !== undefined && role === other?.role && rank === other.rank;
}

function byWeek(a: ScoreColumn, b: ScoreColumn): number {
  return (a.night?.week ?? 0) - (b.night?.week ?? 0);
}

export function byPlayingOrder(a: Slot, b: Slot): number {
  return a.round - b.round || a.ball - b.ball;
}

export function findRepeat(sorted: ScoreColumn[]): ScoreColumn | undefined {
  return sorted.find((slot, at) => at > 0 && byPlayingOrder(sorted[at - 1] ?? slot, slot) === 0);
}
