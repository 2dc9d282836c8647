// Reads a worksheet's cells as the sheet shows them.
import { type Budget, COST } from './budget.ts';
import { MOST_CELLS } from './cells.ts';
import type { CellRow } from './source.ts';
import { type Attributes, findElements, walkXml } from './xml.ts';

/** What the cells of a sheet refer to. */
interface Shared {
  strings: string[];
  /** For each cell style, whether it shows a number as a date. */
  isDateStyle: boolean[];
  /** Day 0, in milliseconds. */
  epoch: number;
}

const DATE_FORMAT_IDS = /^(1[4-7]|22|2[7-9]|3[016]|5[0-8])$/;
/** In a number format: quoted text, a colour, condition or locale, and an escaped, padding or fill character. */
const FORMAT_LITERALS = /"[^"]*"?|\[[^\]]*\]?|[\\!_*]./g;
/** A place for a digit or for text, or the general format, which German and Dutch spell with a d. */
const FORMAT_PLACEHOLDER = /[0#?@]|general|standaa?rd/i;
const SECONDS_IN_A_DAY = 86_400;

export function readStrings(xml: string): string[] {
  const strings: string[] = [];
  let string = '';
  walkXml(xml, (name, _, text, parent) => {
    // rPh is a pronunciation guide, which the cell does not show.
    if (name === 't' && parent !== 'rPh') string += text;
    // An si element is one whole string.
    if (name !== 'si') return;
    strings.push(string);
    string = '';
  });
  return strings;
}

export function readStyles(xml: string): boolean[] {
  const custom = findElements(xml, 'numFmt', 'numFmts');
  const isDate = new Map(custom.map(({ numFmtId, formatCode = '' }) => [numFmtId, isDateFormat(formatCode)]));
  const styles = findElements(xml, 'xf', 'cellXfs');
  return styles.map(({ numFmtId = '' }) => isDate.get(numFmtId) ?? DATE_FORMAT_IDS.test(numFmtId));
}

/** Whether a section shows a day or a year. Beside a placeholder, a d or y is a unit's, as in `0 yd` or `#,##0 DM`. */
function isDateFormat(code: string): boolean {
  const sections = code.slice(0, 255).replace(FORMAT_LITERALS, '').split(';');
  // The zeros of `ss.000` are fractions of a second.
  return sections.some(
    (section) => /[dy]/i.test(section) && !FORMAT_PLACEHOLDER.test(section.replace(/s[.,]?0+/i, '')),
  );
}

/** The cells that hold something, in long lists, which take far less memory than a list for each row. */
interface FilledCells {
  /** For each row that has any: its number, and how many cells there are up to its end. */
  rowNumbers: number[];
  rowEnds: number[];
  columns: number[];
  values: string[];
  /** The indexes of formulas that have no saved value. */
  unsaved: Set<number>;
  /** The numbers of the rows that are hidden. */
  hidden: Set<number>;
}

/** Only cells with a value are kept and cost work, since formatting may reach far past the last of them. */
export function readCells(xml: string, shared: Shared, budget: Budget): FilledCells {
  const cells: FilledCells = {
    rowNumbers: [],
    rowEnds: [],
    columns: [],
    values: [],
    unsaved: new Set(),
    hidden: new Set(),
  };
  let rowNumber = 0;
  let column = -1;
  let width = 0;
  let cell: { value?: string; formula?: string } = {};

  const endCell = (attributes: Attributes): void => {
    column = attributes.r ? readColumn(attributes.r) : column + 1;
    // Only a formula of the type `str` can have saved an empty text as its value.
    const hasValue = cell.value !== undefined && (cell.value !== '' || attributes.t === 'str');
    const isUnsaved = cell.formula !== undefined && !hasValue;
    const value = isUnsaved ? `=${cell.formula}` : showValue(cell.value ?? '', attributes, shared);
    cell = {};
    if (value === '') return;
    if (column >= MOST_CELLS) throw new Error('No such column.');
    budget.spend(COST.cell * Math.max(1, column + 1 - width) + COST.character * value.length);
    width = Math.max(width, column + 1);
    if (isUnsaved) cells.unsaved.add(cells.values.length);
    cells.columns.push(column);
    cells.values.push(value);
  };

  const endRow = (attributes: Attributes): void => {
    rowNumber = Number(attributes.r ?? rowNumber + 1);
    if (!Number.isSafeInteger(rowNumber) || rowNumber < 1) throw new Error('No such row.');
    if (width > 0) {
      budget.spend(COST.entry);
      cells.rowNumbers.push(rowNumber);
      if (attributes.hidden === '1' || attributes.hidden === 'true') cells.hidden.add(rowNumber);
      cells.rowEnds.push(cells.values.length);
    }
    column = -1;
    width = 0;
  };

  walkXml(xml, (name, attributes, text, parent) => {
    if (name === 'v' || (name === 't' && parent !== 'rPh')) cell.value = (cell.value ?? '') + text;
    else if (name === 'f' && parent === 'c') cell.formula = text;
    else if (name === 'c') endCell(attributes);
    else if (name === 'row') endRow(attributes);
  });
  return cells;
}

/** The rows that hold something, with one empty row for each gap. */
export function* listRows({ rowNumbers, rowEnds, columns, values, unsaved, hidden }: FilledCells): Generator<CellRow> {
  let cell = 0;
  for (const [at, number] of rowNumbers.entries()) {
    if (number > (rowNumbers[at - 1] ?? 0) + 1) yield { number: number - 1, values: [] };
    const row: CellRow = { number, values: [], isHidden: hidden.has(number) };
    for (; cell < (rowEnds[at] ?? 0); cell++) {
      const column = columns[cell] ?? 0;
      while (row.values.length < column) row.values.push('');
      row.values[column] = values[cell] ?? '';
      if (unsaved.has(cell)) row.unsaved = (row.unsaved ?? new Set<number>()).add(column);
    }
    yield row;
  }
}

/** The column of an address such as `B3`, counted from 0. */
function readColumn(address: string): number {
  const letters = /^[A-Z]{1,3}(?=\d+$)/.exec(address)?.[0];
  if (!letters) throw new Error('No such cell.');
  return [...letters].reduce((column, letter) => 26 * column + letter.charCodeAt(0) - 64, 0) - 1;
}

/** A cell's value as the sheet shows it, with a date as `2027-01-12` whatever its format or time of day. */
function showValue(value: string, { t: type, s: style }: Attributes, { strings, isDateStyle, epoch }: Shared): string {
  if (value === '' || type === 'str' || type === 'inlineStr') return value;
  if (type === 'e') return /^#[A-Z/0]+[!?]?$/.test(value) ? value : '#VALUE!';
  if (type === 'b') return String(value === '1');
  if (type === 'd') return value.slice(0, 10);
  const number = Number(value);
  if (Number.isNaN(number)) throw new Error('No such value.');
  if (type === 's') {
    const string = strings[number];
    if (string === undefined) throw new Error('No such string.');
    return string;
  }
  // Spreadsheets show 15 digits, so a computed 3.0000000000000004 is 3.
  const shown = Number(number.toPrecision(15));
  if (!isDateStyle[Number(style ?? 0)]) return String(shown);
  return new Date(epoch + 1000 * Math.round(shown * SECONDS_IN_A_DAY)).toJSON()?.slice(0, 10) ?? String(shown);
}
