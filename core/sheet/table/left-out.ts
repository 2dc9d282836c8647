// Accounts for the columns that are not read. They may be private, so only their headings are ever shown.
import type { Row } from '../../input/source.ts';
import { Fault } from '../../text/fault.ts';
import { nameColumn } from '../../text/format.ts';
import type { Findings, Line } from '../../text/problems.ts';
import { sumScores } from '../entry.ts';
import { type Header, listColumnsRead } from '../header/header.ts';
import { LOWEST_LIKELY_SCORE, type PlayerRow } from '../lines/given-scores.ts';
import type { SheetState } from '../lines/sheet-state.ts';

const NO_HEADING = new Fault('bad-header', 'This may be a game, but has no heading. Add one, such as Game 4 or Notes.');

export function noteColumns(header: Header, line: Line, findings: Findings): void {
  const { name, season } = header.fields;
  if (name && (!name.role || name.role === 'oneOfNames'))
    findings.noteOnce(`names ${name.text}`, { code: 'guessed-names', column: name.column + 1 }, line);
  // A Season column is checked, but no entry keeps it, so it is listed as left out.
  const read = new Set(listColumnsRead(header).filter((column) => column !== season?.column));
  const headings = header.headings.flatMap(({ text, column }) => (text === '' || read.has(column) ? [] : text));
  if (headings.length > 0) findings.noteOnce(headings.join('\n'), { code: 'columns-left-out', headings }, line);
}

/** A cell with no heading gets a note, or an error if it may be one more game. */
export function checkUnheadedCells(row: Row, found: PlayerRow, header: Header, sheet: SheetState): void {
  const { line, values, starts } = row;
  for (let column = header.firstUnheaded; column < values.length; column++) {
    const cell = values[column];
    if (!cell || header.headings[column]?.text) continue;
    if (column === header.fields.name?.column || isScoreColumn(found, column)) continue;
    if (header.holds === 'totals' && isScoreColumn(found, column - 1) && mayBeGame(Number(cell), found, sheet))
      sheet.findings.errorOnce('no heading', line, NO_HEADING.at(starts[column] ?? 0));
    else sheet.findings.noteOnce(`column ${column}`, { code: 'no-heading', column: nameColumn(column) }, line);
  }
}

function isScoreColumn({ parts }: PlayerRow, column: number): boolean {
  return parts.slots?.some((slot) => slot.column === column) ?? false;
}

/** The sum or the mean of the row's own games is no further game. */
function mayBeGame(figure: number, { results }: PlayerRow, { game }: SheetState): boolean {
  const sum = sumScores(results);
  if (results.length > 1 && (figure === sum || Math.abs(figure - sum / results.length) < 1)) return false;
  const [, highestScore] = game.range;
  return Number.isInteger(figure) && figure >= LOWEST_LIKELY_SCORE && figure <= highestScore;
}
