// A card as it is printed: the boxes down the side, and a column for each player. Any game with named boxes has one.
import { CellFault, type TeamGame } from '../../games/game.ts';
import { DELIMITERS } from '../../input/cells.ts';
import type { Row, Source } from '../../input/source.ts';
import { looksLikeRound, plainRound } from '../../input/symbols.ts';
import { TextFault } from '../../text/fault.ts';
import type { Line } from '../../text/problems.ts';
import { makePlayed } from '../entry.ts';
import { findRole, simplifyHeading } from '../header/headings.ts';
import type { GameParts } from '../header/records.ts';
import { findSpreadsheetError } from '../lines/explain.ts';
import { allowUnfinished } from '../lines/game-row.ts';
import { makeMistake, type SheetRow } from '../lines/row-kinds.ts';
import type { SheetState } from '../lines/sheet-state.ts';

/** A row of a card: its label, and its cells by column. */
interface CardRow {
  line: Line;
  label: string;
  values: string[];
  starts: number[];
  error?: TextFault | undefined;
}

/** A player's column, read as if it were a row, with the line that it is reported on. */
type CardColumn = { line: Line; row: SheetRow };

interface Card {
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
  for (const { text } of source.lines()) {
    top.push(text.slice(0, 200));
    if (top.length === LINES_SEARCHED) break;
  }
  return [...DELIMITERS, '|', ' '].find((delimiter) => countBoxes(top, delimiter, game) >= FEWEST_BOXES);
}

/** How many different boxes label these lines, if they are split at `delimiter`. */
function countBoxes(lines: string[], delimiter: string, game: TeamGame): number {
  const findLabel = (text: string): string => {
    if (delimiter === ' ') return text.replace(/(\s+[\d+-]+)+\s*$/, '');
    return text.split(delimiter).find((cell) => cell.trim()) ?? '';
  };
  const labels = lines.filter((text) => text.includes(delimiter)).map(findLabel);
  return new Set(labels.flatMap((label) => findBox(label, game) ?? [])).size;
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
      // A box that the card has already starts the next card.
      if (!card || card.boxes[box]) {
        if (card) yield card;
        const firstHead = findFirstHead(held);
        yield* held.slice(0, firstHead);
        card = { heads: held.slice(firstHead).filter((each) => !isSection(each)), boxes: [] };
      }
      held = [];
      card.boxes[box] = cardRow;
    } else if (card && held.every(isSection) && SUMMARY_LABEL.test(label) && !/^name|^player/.test(label)) {
      const isGrandTotal = /total|^score$/.test(label) && !/upper|lower|sub/.test(label);
      if (isComplete && isGrandTotal) card.total = cardRow;
    } else {
      if (card && !isSection(row)) {
        yield card;
        card = undefined;
      }
      held.push(row);
      if (held.length > LINES_SEARCHED) yield* held.splice(0, 1);
    }
  }
  if (card) yield card;
  yield* held.filter((row) => !isSection(row));
}

/** A card's heads are the last row of names above its boxes, and a row of teams on either side of that. */
function findFirstHead(above: Row[]): number {
  const names = above.findLastIndex((row) => !isSection(row) && !isTeamRow(row));
  const hasTeamsAbove = findRole(above[names - 1]?.values.find(Boolean) ?? '') === 'team';
  return hasTeamsAbove ? names - 1 : Math.max(names, 0);
}

export function readCard(card: Card, sheet: SheetState): CardColumn[] {
  const { game, player, isPartial } = sheet;
  const rows = card.boxes.filter((row) => row !== undefined);
  const [first] = rows;
  if (!first) return [];
  const required = game.headings?.filter(({ fallbackPattern }) => !fallbackPattern) ?? [];
  const missing = game.headings?.find((heading, box) => required.includes(heading) && !card.boxes[box]);
  if (missing) return [refuseCard(first.line, 0, `The card has no row for ${missing.title}. Add it.`)];
  const broken = [...rows, card.total].find((row) => row?.error);
  if (broken?.error) return [{ line: broken.line, row: { kind: 'bad header', fault: broken.error } }];

  const teams = card.heads.find(isTeamRow);
  const names = card.heads.find((row) => row !== teams);
  // In a game in progress, a player's column may have only their name.
  const namesOfBegun = isPartial && names?.delimiter ? names.values : [];
  const width = Math.max(namesOfBegun.length, ...rows.map(({ values }) => values.length));
  const { line } = names ?? first;

  const columns: CardColumn[] = [];
  for (let column = 0; column < width; column++) {
    const cells = rows.map(({ values }) => values[column] ?? '');
    const isPlayers = cells.some(Boolean) ? areMostlyRounds(cells) : column > 0 && Boolean(namesOfBegun[column]);
    if (!isPlayers) continue;
    const head = names && pickHead(names, column, width);
    const name = head && !isGameHeading(head.name) ? head.name : player;
    const nameOffset = head?.offset ?? 0;
    if (!name) return [...columns, refuseCard(line, nameOffset, NO_PLAYER)];

    const rounds = cells.map(plainRound);
    while (rounds.length > required.length && rounds.at(-1) === '') rounds.pop();
    const slots = rounds.map((_, at) => ({ round: at + 1, ball: 0 }));
    const result = (isPartial ? allowUnfinished(game) : game).score(rounds, slots);
    if (result instanceof CellFault) {
      const box = rows[result.cell] ?? first;
      const fault = result.at(box.starts[column] ?? box.line.text.length);
      columns.push({ line: box.line, row: makeMistake(box.line, () => fault) });
    } else {
      const team = teams && pickHead(teams, column, width);
      const writtenTotal = card.total?.values[column];
      const parts: GameParts = { name, nameOffset, rounds, offsets: [], writtenTotal, team };
      columns.push({ line, row: { kind: 'player', parts, results: [makePlayed(result, isPartial)] } });
    }
  }
  return columns;
}

/** A column of advice, such as "Add total of all dice", is no player's. */
function areMostlyRounds(cells: string[]): boolean {
  const filled = cells.filter(Boolean);
  return filled.filter(looksLikeRound).length > filled.length / 2;
}

/** On one player's own card, the columns are headed `Game 1` or `Score`. */
function isGameHeading(text: string): boolean {
  return /^(?:game ?#?|g)\d\d?$/i.test(text) || findRole(text) === 'score';
}

function isTeamRow(row: Row): boolean {
  return findRole(splitLabel(row).label) === 'team';
}

function refuseCard(line: Line, offset: number, message: string): CardColumn {
  return { line, row: { kind: 'bad header', fault: new TextFault(offset, 'bad-header', message) } };
}

/** `mayBeLoose` is set below the last box, where a plain Bonus cannot be the upper one. */
function findBox(label: string, { headings = [] }: TeamGame, mayBeLoose = false): number | undefined {
  const unquoted = label.slice(0, 100).replaceAll('"', '');
  const simple = simplifyHeading(unquoted.replace(/[(=].*/s, ''));
  const box = headings.findIndex(
    ({ pattern, fallbackPattern }) => pattern.test(simple) || (mayBeLoose && fallbackPattern?.test(simple)),
  );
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

/** The player's or team's name over a column. Between spaces each is one word, after at most a heading such as Category. */
function pickHead({ values, starts, delimiter }: Row, column: number, width: number): GameParts['team'] {
  let at = column;
  if (!delimiter) {
    const hasHeading = /^(category|box|name|player|team)s?:?$/i.test(values[0] ?? '');
    if (values.length !== (hasHeading ? width : width - 1)) return undefined;
    if (!hasHeading) at--;
  }
  return { name: values[at] ?? '', offset: starts[at] ?? 0 };
}
