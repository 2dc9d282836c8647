// A card as it is printed: the boxes down the side, and a column for each player. Any game with named boxes has one.
import { CellFault, type TeamGame } from '../../games/game.ts';
import { DELIMITERS } from '../../input/cells.ts';
import type { Row, Source } from '../../input/source.ts';
import { looksLikeRound, plainRound } from '../../input/symbols.ts';
import { type Line, TextFault } from '../../text/problems.ts';
import { makePlayed } from '../entry.ts';
import { findRole, simplifyHeading } from '../header/headings.ts';
import { findSpreadsheetError } from '../lines/explain.ts';
import { allowUnfinished, type GameParts } from '../lines/game-row.ts';
import type { SheetRow, SheetState } from '../lines/row-kinds.ts';

/** A row of a card: its label, and its cells by column. */
interface CardRow {
  line: Line;
  label: string;
  values: string[];
  starts: number[];
  error?: TextFault | undefined;
}

export interface Card {
  /** The rows just above the first box that have a cell for each column. */
  heads: Row[];
  boxes: (CardRow | undefined)[];
  total?: CardRow;
}

const LINES_SEARCHED = 60;
const FEWEST_BOXES = 8;
const NO_PLAYER =
  'A column of the card has no player. Put a row of names above the boxes, with commas between, or a line such as "Player: Odile" at the top.';
const SUMMARY_LABEL = /total|bonus|section|^upper|^lower|^sum|^score$/;

/** The delimiter of a file that holds cards, a space for typed ones, or nothing for any other file. */
export function findCardDelimiter(source: Source, game: TeamGame): string | undefined {
  if (!game.headings) return undefined;
  const top: string[] = [];
  for (const { text } of source.lines()) if (top.push(text.slice(0, 200)) === LINES_SEARCHED) break;
  const findLabel = (text: string, by: string): string =>
    by === ' ' ? text.replace(/(\s+[\d+-]+)+\s*$/, '') : (text.split(by).find((cell) => cell.trim()) ?? '');
  const findBoxes = (by: string): number[] =>
    top.flatMap((text) => (text.includes(by) ? (findBox(findLabel(text, by), game) ?? []) : []));
  return [...DELIMITERS, '|', ' '].find((delimiter) => new Set(findBoxes(delimiter)).size >= FEWEST_BOXES);
}

/** Gathers each card's rows into one Card, and passes every other row on. */
export function* gatherCards(rows: Iterable<Row>, game: TeamGame): Generator<Row | Card> {
  let card: Card | undefined;
  /** Rows that may turn out to head a card. */
  let held: Row[] = [];
  for (const row of rows) {
    const cardRow = splitLabel(row);
    const label = simplifyHeading(cardRow.label);
    const isComplete = card !== undefined && card.boxes.filter(Boolean).length >= (game.headings?.length ?? 0) - 1;
    const box = findBox(cardRow.label, game, isComplete);
    if (box !== undefined) {
      if (card?.boxes[box]) yield card;
      if (!card || card.boxes[box]) {
        const first = held.findLastIndex((each) => !isSection(each) && findRole(splitLabel(each).label) !== 'team');
        const from = findRole(held[first - 1]?.values.find(Boolean) ?? '') === 'team' ? first - 1 : Math.max(first, 0);
        yield* held.slice(0, from);
        card = { heads: held.slice(from).filter((each) => !isSection(each)), boxes: [] };
      }
      held = [];
      card.boxes[box] = cardRow;
    } else if (card && held.every(isSection) && SUMMARY_LABEL.test(label) && !/^name|^player/.test(label)) {
      if (isComplete && /total|^score$/.test(label) && !/upper|lower|sub/.test(label)) card.total = cardRow;
    } else {
      if (card && !isSection(row)) {
        yield card;
        card = undefined;
      }
      if (held.push(row) > LINES_SEARCHED) yield* held.splice(0, 1);
    }
  }
  if (card) yield card;
  yield* held.filter((row) => !isSection(row));
}

/** Gives a row for each player's column, with the line that it should be reported on. */
export function* readCard({ heads, boxes, total }: Card, state: SheetState): Generator<[Line, SheetRow]> {
  const { game, player, isPartial } = state;
  const rows = [...boxes].filter((row) => row !== undefined);
  const [first] = rows;
  if (!first) return;
  const required = game.headings?.filter(({ fallbackPattern }) => !fallbackPattern) ?? [];
  const missing = game.headings?.find((heading, box) => required.includes(heading) && !boxes[box]);
  if (missing) return yield badHeader(first.line, 0, `The card has no row for ${missing.title}. Add it.`);
  const broken = [...rows, total].find((row) => row?.error);
  if (broken?.error) return yield [broken.line, { kind: 'bad header', fault: broken.error }];

  const teams = heads.find((row) => findRole(splitLabel(row).label) === 'team');
  const names = heads.find((row) => row !== teams);
  // In a game in progress, a player's column may have only their name.
  const begun = isPartial && names?.delimiter ? names.values : [];
  const width = Math.max(begun.length, ...rows.map(({ values }) => values.length));
  // A column of advice, such as "Add total of all dice", is no player's.
  const columns = Array.from({ length: width }, (_, column) => column).filter((column) => {
    const cells = rows.map(({ values }) => values[column] ?? '').filter(Boolean);
    if (cells.length === 0) return column > 0 && Boolean(begun[column]);
    return cells.filter(looksLikeRound).length > cells.length / 2;
  });
  const { line } = names ?? first;

  for (const column of columns) {
    const named = names && pickCell(names, column, width);
    const number = /^(?:game ?#?|g)(\d\d?)$/i.exec(named?.name ?? '')?.[1];
    const name = number || !named || findRole(named.name) === 'score' ? player : named.name;
    const nameOffset = named?.offset ?? 0;
    if (!name) return yield badHeader(line, nameOffset, NO_PLAYER);
    const rounds = rows.map(({ values }) => plainRound(values[column] ?? ''));
    while (rounds.length > required.length && rounds.at(-1) === '') rounds.pop();
    const slots = rounds.map((_, at) => ({ round: at + 1, ball: 0 }));
    const result = (isPartial ? allowUnfinished(game) : game).score(rounds, slots);
    if (result instanceof CellFault) {
      const { line: boxLine, starts } = rows[result.cell] ?? first;
      const mistake = { line: boxLine, explain: () => result.at(starts[column] ?? boxLine.text.length) };
      yield [boxLine, { kind: 'mistake', mistake, isGame: true }];
    } else {
      const team = teams && pickCell(teams, column, width);
      const parts: GameParts = { name, nameOffset, rounds, offsets: [], writtenTotal: total?.values[column], team };
      yield [line, { kind: 'player', parts, results: [makePlayed(result, isPartial)] }];
    }
  }
}

function badHeader(line: Line, offset: number, message: string): [Line, SheetRow] {
  return [line, { kind: 'bad header', fault: new TextFault(offset, 'bad-header', message) }];
}

/** `mayBeLoose` is set below the last box, where a plain Bonus cannot be the upper one. */
function findBox(label: string, { headings = [] }: TeamGame, mayBeLoose = false): number | undefined {
  const unquoted = label.slice(0, 100).replaceAll('"', '');
  const simple = simplifyHeading(unquoted.replace(/[(=].*/s, ''));
  const box = headings.findIndex((it) => it.pattern.test(simple) || (mayBeLoose && it.fallbackPattern?.test(simple)));
  return box < 0 ? undefined : box;
}

/** In a table the label is the first cell. Between spaces it is the words before the numbers, and columns count from 1. */
function splitLabel(row: Row): CardRow {
  const { line, values, starts, delimiter } = row;
  const error = findSpreadsheetError(row, undefined);
  if (delimiter) {
    const first = values.findIndex(Boolean);
    const cells = values.map((value, at) => (at > first ? value : ''));
    return { line, label: values[first] ?? '', values: cells, starts, error };
  }
  const length = Math.max(1, values.findLastIndex((word) => !looksLikeRound(word)) + 1);
  const label = values.slice(0, length).join(' ');
  return { line, label, values: ['', ...values.slice(length)], starts: [0, ...starts.slice(length)], error };
}

/** A blank row, or one such as `Upper section`. */
function isSection({ values }: Row): boolean {
  return /^((upper|lower)( section)?)?$|^[-|:= ]+$/.test(simplifyHeading(values.filter(Boolean).join(' ')));
}

/** Between spaces, the names are the last words, after at most a heading such as Category. */
function pickCell({ values, starts, delimiter }: Row, column: number, width: number): GameParts['team'] {
  const extra = delimiter ? 0 : values.length - width;
  const hasHeading = /^(category|box|name|player|team)s?:?$/i.test(values[0] ?? '');
  if (!delimiter && extra !== (hasHeading ? 0 : -1)) return undefined;
  return { name: values[column + extra] ?? '', offset: starts[column + extra] ?? 0 };
}
