// Words the errors of a team file so that they name the cause, and not only the first symptom.
import { CellFault, type TeamGame } from '../../games/game.ts';
import { GAMES } from '../../games/list.ts';
import { splitCells } from '../../input/cells.ts';
import type { Row } from '../../input/source.ts';
import { Fault, TextFault } from '../../text/fault.ts';
import { nameColumn, quote } from '../../text/format.ts';
import type { Findings, Line, Span } from '../../text/problems.ts';
import { type Header, isShifted, listColumnsRead } from '../header/header.ts';
import { readHeader } from '../header/read-header.ts';
import type { GameParts } from '../header/records.ts';
import { type Layout, readAsGame } from './game-row.ts';

/** A row that cannot be read. Its error is worded only if it will be listed. */
export interface Mistake {
  line: Line;
  explain(): TextFault;
  /** Whether it looks like game totals, in a sheet that expects rounds. */
  isTotals?: boolean;
  /** In typed text each such line is counted, to judge whether the text reads better as totals. */
  isTyped?: boolean;
}

const NO_NAME = new Fault('bad-name', 'This row has no name. Add one, or remove the row if it is not a game.');
const EMPTY_CELL = new Fault(
  'empty-cell',
  'This cell is empty in the middle of a game. Fill it in, with 0 for a miss.',
);
const LOOKS_LIKE_TOTALS = new Fault(
  'no-rounds',
  'This line looks like game totals, as may others below. To take such scores as given, put the line "Scores: totals" at the top.',
);
const SPREADSHEET_ERROR = /^#(?:REF!|DIV\/0!|N\/A|NAME\?|NULL!|NUM!|VALUE!|SPILL!|CALC!)$/;

export function reportMistake({ line, explain, isTotals, isTyped }: Mistake, findings: Findings): void {
  if (!isTotals) findings.error(line, explain);
  else if (isTyped) findings.error(line, LOOKS_LIKE_TOTALS.at(0));
  else findings.errorOnce('totals', line, LOOKS_LIKE_TOTALS.at(0));
}

/** Puts a game's fault at its place in the line. With a `layout`, it adds what the writer probably meant. */
export function explainFault(row: Row, parts: GameParts, fault: CellFault, layout?: Layout): TextFault {
  const { offset, code, message } = placeFault(row, parts, fault);
  const advice = layout ? (suggestOtherGame(row, layout, parts) ?? suggestName(row, parts, layout)) : '';
  return new TextFault(offset, code, message + advice);
}

/** A cell such as `#REF!`, or a formula with no saved value, in a column that is read. */
export function findSpreadsheetError(row: Row, header: Header | undefined): TextFault | undefined {
  const { line, values, unsaved } = row;
  if (!unsaved && !line.text.includes('#')) return undefined;
  const read = header && row.delimiter ? listEssentialColumns(header) : undefined;
  const column = values.findIndex(
    (value, at) => (SPREADSHEET_ERROR.test(value) || unsaved?.has(at)) && (!read || read.includes(at)),
  );
  if (column < 0) return undefined;
  const cell = line.cellStarts ? `Cell ${nameColumn(column)}${line.number}` : 'This cell';
  const problem = unsaved?.has(column)
    ? 'is a formula with no saved value. Open the workbook in a spreadsheet program, and save it again.'
    : `holds the error ${values[column]}. Mend its formula, or type the value.`;
  return new TextFault(row.starts[column] ?? 0, 'bad-cell', `${cell} ${problem}`);
}

/** A new player's average is often an error such as `#DIV/0!`, so that, the handicap and the position get only a note. */
function listEssentialColumns(header: Header): number[] {
  const fields = {
    ...header.fields,
    average: undefined,
    handicap: undefined,
    withHandicap: undefined,
    position: undefined,
  };
  return listColumnsRead({ ...header, fields });
}

/** The cells of a line that lie in columns which its header leaves out. They may be private. */
export function findUnreadCells(line: Line, header: Header | undefined): Span[] {
  if (!header?.delimiter) return [];
  const { text, cellStarts } = line;
  const { starts, brokenAt } = cellStarts ? { starts: cellStarts } : findCellStarts(text, header.delimiter);
  // A line of one cell is a typed line, and all of it is read.
  if (starts.length === 1 && brokenAt === undefined) return [];
  if (!cellStarts && isShifted(starts.length, header)) return [[0, text.length]];
  const read = listColumnsRead(header);
  const spans = starts.flatMap((start, column): Span[] => {
    const nextStart = starts[column + 1] ?? brokenAt ?? text.length + 1;
    return read.includes(column) ? [] : [[start, nextStart - 1]];
  });
  // Past a quote that is never closed, any text may belong to an unread cell.
  return brokenAt === undefined ? spans : [...spans, [brokenAt + 1, text.length]];
}

/** If the text cannot be split to its end, gives the cells before the fault, and where that is. */
function findCellStarts(text: string, delimiter: string): { starts: readonly number[]; brokenAt?: number } {
  const cells = splitCells(text, delimiter);
  if (!(cells instanceof TextFault)) return { starts: cells.starts };
  const before = splitCells(text.slice(0, cells.offset), delimiter);
  return { starts: before instanceof TextFault ? [] : before.starts, brokenAt: cells.offset };
}

function placeFault({ line }: Row, { name, nameOffset, rounds, offsets }: GameParts, fault: CellFault): TextFault {
  if (name === '') return NO_NAME.at(nameOffset);
  if (rounds.length === 0) {
    const remedy = "Add them. If it is a further team's name, put a blank line before it and its games after it.";
    return new TextFault(nameOffset, 'no-rounds', `${quote(name)} has no rounds or scores. ${remedy}`);
  }
  const offset = offsets[fault.cell] ?? line.text.trimEnd().length;
  const isEmptyCell = fault.code === 'bad-round' && rounds[fault.cell] === '';
  return isEmptyCell ? EMPTY_CELL.at(offset) : fault.at(offset);
}

/** Gives a sentence to add to an error, if the row is a header or a game of another kind. */
export function suggestOtherGame(row: Row, layout: Layout, parts?: GameParts): string | undefined {
  const isValidIn = (game: TeamGame): boolean => {
    const asHeader = game.headings ? readHeader(row, { game }) : undefined;
    if (asHeader && !(asHeader instanceof TextFault)) return true;
    const result = parts?.slots
      ? game.score(parts.rounds, parts.slots)
      : readAsGame(row, { game, header: layout.header, player: layout.player }).result;
    return !(result instanceof CellFault);
  };
  const other = GAMES.find((game) => game !== layout.game && game.kind === 'team' && isValidIn(game));
  return other && ` The line would be valid in ${other.name}: put "Game: ${other.name}" at the top of the file.`;
}

function suggestName({ delimiter }: Row, { rounds }: GameParts, { game, header }: Layout): string {
  const [first = '', ...rest] = rounds;
  if (header || first === '' || game.score(rest) instanceof CellFault) return '';
  return delimiter
    ? ` If ${quote(first)} is not a round, add a header row that names the columns.`
    : ` If ${quote(first)} is part of the name, put the name in double quotes.`;
}
