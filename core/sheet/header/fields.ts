// Completes a header of either layout with what they share: the names, the team and the occasion.
import type { Slot } from '../../games/game.ts';
import { quote } from '../../text/format.ts';
import { TextFault } from '../../text/problems.ts';
import { type Draft, listCellsBelow, NAME_ROLES, refuse } from './draft.ts';
import { type Field, type Fields, type Header, PLAIN_FIELDS, type ScoreColumn } from './header.ts';
import { type Heading, isUnknown } from './headings.ts';

const OF_ONE_NIGHT: Field[] = ['date', 'week', 'lane', 'against', 'absent', 'blind', 'handicap', 'withHandicap'];

/** `columns` hold the scores, from left to right. `chosen` are the fields that the layout has settled. */
export function assemble(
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
  const repeat = isWide ? undefined : findRepeat(scores);
  const twice = repeat && headings[repeat.column];
  if (twice) {
    const forTotals = 'Give each player and night a row of their own, or head the columns as in Week 2 Game 1.';
    const remedy = holds === 'totals' ? forTotals : 'Give each game a row.';
    return refuse(twice, `${quote(twice.text)} is here twice. ${remedy}`);
  }
  const firstGame = holds === 'totals' && columns[0] ? headings[columns[0].column] : undefined;
  const read = [team, fields.date, fields.week, firstGame];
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

/** `Day` may hold weekdays and `Played` a yes. Beside a Week, a Timestamp is only when the row was typed. */
function findDate(draft: Draft): Heading | undefined {
  const { find } = draft;
  const date = find('date');
  if (!date || /date/i.test(date.text)) return date;
  if (/stamp/i.test(date.text) && find('week')) return undefined;
  const isDay = /day|night/i.test(date.text);
  const cells = listCellsBelow(draft, date).flat().filter(Boolean);
  return cells.length === 0 || cells.some((cell) => (isDay ? /\d/ : /\d.*\d.*\d/).test(cell)) ? date : undefined;
}

function isSameRole({ role, rank }: Heading, other: Heading | undefined): boolean {
  return role !== undefined && role === other?.role && rank === other.rank;
}

export function byPlayingOrder(a: Slot, b: Slot): number {
  return a.round - b.round || a.ball - b.ball;
}

export function findRepeat(sorted: ScoreColumn[]): ScoreColumn | undefined {
  return sorted.find((slot, at) => at > 0 && byPlayingOrder(sorted[at - 1] ?? slot, slot) === 0);
}
