// A text and a workbook's tab, behind one interface of lines and rows.
import { TextFault } from '../text/fault.ts';
import type { Findings, Line } from '../text/problems.ts';
import { type Cells, findDelimiter, splitAtAnyDelimiter, splitCells, splitWords } from './cells.ts';
import { isComment, LineReader } from './lines.ts';

export interface Row extends Cells {
  line: Line;
  /** The columns of a workbook's formulas that have no saved value. */
  unsaved?: Set<number> | undefined;
  /** Whether a workbook hides the row, as a filter does. */
  isHidden?: boolean | undefined;
}

export interface CellRow extends Pick<Row, 'values' | 'unsaved' | 'isHidden'> {
  number: number;
}

/** A file's content, whatever form it came in. Each call reads it again from the start. */
export interface Source {
  lines(): Iterable<Line>;
  /** Leaves comments out. `declared` gives the delimiter of the header or `sep=` line above, once there is one. */
  rows(declared: () => string | undefined, findings: Findings): Iterable<Row>;
}

export type Tab = { name: string; source: Source };

/** How many cells of one row may hold line breaks. */
const MOST_BROKEN_CELLS = 20;

export function textSource(text: string): Source {
  return {
    lines: () => new LineReader(text),
    rows(declared, findings) {
      const lines = new LineReader(text);
      // A generator would be slower, and this runs for every line.
      const next = (): IteratorResult<Row> => {
        for (let line = lines.read(); line; line = lines.read()) {
          const value = splitLine(line, declared(), findings, lines);
          if (value) return { value, done: false };
        }
        return { value: undefined, done: true };
      };
      return { [Symbol.iterator]: () => ({ next }) };
    },
  };
}

/** Rows that came as cells. A row with only its first cell is a line that was typed or pasted there. */
export function cellSource(sheet: string, listRows: () => Iterable<CellRow>): Source {
  function* readRows(): Generator<Row> {
    for (const { number, values: written, unsaved, isHidden } of listRows()) {
      const values = written
        .slice(0, written.findLastIndex((value) => value.trim() !== '') + 1)
        .map((value) => value.trim());
      const starts = [0];
      for (const { length } of values.slice(0, -1)) starts.push((starts.at(-1) ?? 0) + length + 1);
      yield {
        line: { number, text: values.join('\t'), cellStarts: starts, sheet },
        values,
        starts,
        delimiter: ',',
        unsaved,
        isHidden,
      };
    }
  }
  return {
    *lines() {
      for (const { line } of readRows()) yield line;
    },
    *rows(declared, findings) {
      for (const given of readRows()) {
        const row = given.values.length === 1 && !given.unsaved ? splitLine(given.line, declared(), findings) : given;
        if (row && given.isHidden) row.isHidden = true;
        if (row) yield row;
      }
    },
  };
}

/** A quoted cell may run on into the `following` lines, which then become part of `line`. */
function splitLine(
  line: Line,
  declared: string | undefined,
  findings: Findings,
  following?: LineReader,
): Row | undefined {
  const { text } = line;
  if (isComment(text)) return undefined;
  const delimiter = chooseDelimiter(text, declared);
  let cells = delimiter ? splitCells(text, delimiter) : splitWords(text);
  for (let joined = 0; cells instanceof TextFault; joined++) {
    const mayGoOn = cells.code === 'open-quote' && joined < MOST_BROKEN_CELLS;
    if (!delimiter || !mayGoOn || !following?.joinQuoted(line, delimiter)) {
      findings.error(line, cells);
      return undefined;
    }
    cells = splitCells(line.text, delimiter);
  }
  return { line, values: cells.values, starts: cells.starts, delimiter };
}

/** In a table, a line that starts with a quote is a row even without a delimiter: its first cell may run on. */
function chooseDelimiter(text: string, declared: string | undefined): string | undefined {
  if (declared === undefined) return findDelimiter(text);
  if (text.includes(declared)) return declared;
  return findDelimiter(text) ?? (text.startsWith('"') ? declared : undefined);
}

/** A row of words is split at any delimiter that it has, since a short header is not taken for a table's row. */
export function asTableRow(row: Row): Row {
  return row.delimiter ? row : { ...row, ...splitAtAnyDelimiter(row.line.text) };
}
