// Words the errors of a team file so that they name the cause, and not only the first symptom.
import { CellFault } from '../../games/game.ts';
import { GAMES } from '../../games/list.ts';
import { splitCells } from '../../input/cells.ts';
import type { Row } from '../../input/source.ts';
import { nameColumn, quote } from '../../text/format.ts';
import { Fault, type Findings, type Line, type Span, TextFault } from '../../text/problems.ts';
import { type Header, isShifted, listColumnsRead } from '../header/header.ts';
import { readHeader } from '../header/read-header.ts';
import { type GameParts, type Layout, readAsGame } from './game-row.ts';

/** A row that cannot be read. Its error is worded only if it will be listed. */
export interface Mistake {
  line: Line;
  explain(): TextFault;
  /** Whether it looks like game totals, in a sheet that expects rounds. */
  isTotals?: boolean;
}

const NO_NAME = new Fault('bad-name', 'This row has no name. Add one, or remove the row if it is not a game.');
const EMPTY_CELL = new Fault(
  'empty-cell',
  'This cell is empty in the middle of a game. Fill it in, with 0 for a miss.',
);
const SPREADSHEET_ERROR = /^#(?:REF!|DIV\/0!|N\/A|NAME\?|NULL!|NUM!|VALUE!|SPILL!|CALC!)$/;

export function reportMistake({ line, explain, isTotals }: Mistake, findings: Findings): void {
  const remedy = 'To take such scores as given, put the line "Scores: totals" at the top.';
  const message = `This line looks like game totals, as may others below. ${remedy}`;
  if (isTotals) findings.errorOnce('totals', line, new TextFault(0, 'no-rounds', message));
  else findings.error(line, explain);
}

/** Puts a game's fault at its place in the line. With a `layout`, it adds what the writer probably meant. */
export function explainFault(row: Row, parts: GameParts, fault: CellFault, layout?: Layout): TextFault {
  const { offset, code, message } = placeFault(row, parts, fault);
  const advice = layout ? (suggestOtherGame(row, layout, parts) ?? suggestName(row, parts, layout)) : '';
  return new TextFault(offset, code, message + advice);
}

/** A cell such as `#REF!`, or a formula with no saved value, in a column that is read. */
export function findSpreadsheetError(row: Row, header: Header | undefined): TextFault | undefined {
  const { line, values, starts, delimiter, unsaved } = row;
  if (!unsaved && !line.text.includes('#')) return undefined;
  // A new player's average is often such an error. That gets only a note.
  const { average, handicap, withHandicap, ...fields } = header?.fields ?? {};
  const read = header && delimiter ? listColumnsRead({ ...header, fields }) : undefined;
  const column = values.findIndex(
    (value, at) => (SPREADSHEET_ERROR.test(value) || unsaved?.has(at)) && (!read || read.includes(at)),
  );
  if (column < 0) return undefined;
  const cell = line.cellStarts ? `Cell ${nameColumn(column)}${line.number}` : 'This cell';
  const problem = unsaved?.has(column)
    ? 'is a formula with no saved value. Open the workbook in a spreadsheet program, and save it again.'
    : `holds the error ${values[column]}. Mend its formula, or type the value.`;
  return new TextFault(starts[column] ?? 0, 'bad-cell', `${cell} ${problem}`);
}

/** The cells of a line that lie in columns which its header leaves out. Past an open quote, any may. */
export function findUnreadCells({ text, cellStarts }: Line, header: Header | undefined): Span[] {
  if (!header?.delimiter) return [];
  const cells = splitCells(text, header.delimiter);
  const end = cells instanceof TextFault && !cellStarts ? cells.offset : text.length;
  const whole = end < text.length ? splitCells(text.slice(0, end), header.delimiter) : cells;
  const starts = cellStarts ?? (whole instanceof TextFault ? [] : whole.starts);
  // A line of one cell is a typed line, and all of it is read.
  if (starts.length === 1 && end === text.length) return [];
  if (!cellStarts && isShifted(starts.length, header)) return [[0, text.length]];
  const read = listColumnsRead(header);
  const spans = starts.flatMap((start, column): Span[] =>
    read.includes(column) ? [] : [[start, (starts[column + 1] ?? (end < text.length ? end : end + 1)) - 1]],
  );
  return [...spans, [end + 1, text.length]];
}

function placeFault({ line }: Row, { name, nameOffset, rounds, offsets }: GameParts, fault: CellFault): TextFault {
  if (name === '') return NO_NAME.at(nameOffset);
  if (rounds.length === 0) {
    const remedy = "Add them. If it is a further team's name, put a blank line before it and its games after it.";
    return new TextFault(nameOffset, 'no-rounds', `${quote(name)} has no rounds or scores. ${remedy}`);
  }
  const offset = offsets[fault.cell] ?? line.text.trimEnd().length;
  return (fault.code === 'bad-round' && rounds[fault.cell] === '' ? EMPTY_CELL : fault).at(offset);
}

export function suggestOtherGame(
  row: Row,
  { game: chosen, header, player }: Layout,
  parts?: GameParts,
): string | undefined {
  const other = GAMES.find((game) => {
    if (game === chosen || game.kind !== 'team') return false;
    const asHeader = game.headings && readHeader(row, { game });
    const result = parts?.slots
      ? game.score(parts.rounds, parts.slots)
      : readAsGame(row, { game, header, player }).result;
    return (asHeader && !(asHeader instanceof TextFault)) || !(result instanceof CellFault);
  });
  return other && ` The line would be valid in ${other.name}: put "Game: ${other.name}" at the top of the file.`;
}

function suggestName({ delimiter }: Row, { rounds }: GameParts, { game, header }: Layout): string {
  const [first = '', ...rest] = rounds;
  if (header || first === '' || game.score(rest) instanceof CellFault) return '';
  return delimiter
    ? ` If ${quote(first)} is not a round, add a header row that names the columns.`
    : ` If ${quote(first)} is part of the name, put the name in double quotes.`;
}
