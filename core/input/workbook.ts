// Reads the visible worksheets of an .xlsx file. It is imported only when one arrives.
import { DecodeUTF8, strFromU8, Unzip, UnzipInflate } from 'fflate';
import { Parser } from 'saxen';
import { LIMITS, MiB } from '../limits.ts';
import type { Rejection } from '../schemas.ts';
import { hideAddresses } from '../text/format.ts';
import { rejectFile } from '../text/problems.ts';
import { type Budget, COST, LimitReached } from './budget.ts';
import { MOST_CELLS } from './cells.ts';
import { type CellRow, cellSource, type Tab } from './source.ts';

type Attributes = Record<string, string | undefined>;
type OnElement = (name: string, attributes: Attributes, text: string, parent: string) => void;

/** What the cells of a sheet refer to. */
interface Shared {
  strings: string[];
  /** For each cell style, whether it shows a number as a date. */
  isDateStyle: boolean[];
  /** Day 0, in milliseconds. */
  epoch: number;
}

/** `tabs` are those that are visible and hold something. */
export type Workbook = { tabs: Tab[]; hidden: string[] };

const USUAL_WORKBOOK = 'xl/workbook.xml';
/** Deflate expands a thousandfold at most, so a limit is never passed by much. */
const PACKED_STEP = 1024;
const DATE_FORMAT_IDS = /^(1[4-7]|22|2[7-9]|3[016]|5[0-8])$/;
/** In a number format: quoted text, a colour, condition or locale, and an escaped, padding or fill character. */
const FORMAT_LITERALS = /"[^"]*"?|\[[^\]]*\]?|[\\!_*]./g;
/** A place for a digit or for text, or the general format, which German and Dutch spell with a d. */
const FORMAT_PLACEHOLDER = /[0#?@]|general|standaa?rd/i;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
/** A cell's value, text and formula. */
const TEXT_ELEMENTS = ['v', 't', 'f'];
/** A cell's 32,767 characters, each written as an entity. */
const LONGEST_TEXT = 10 * 32_767;
const SECONDS_IN_A_DAY = 86_400;

/** Gives nothing for an archive that is not a workbook. */
export function readWorkbook(bytes: Uint8Array, budget: Budget): Workbook | Rejection | undefined {
  try {
    const [workbookPath, workbook, relationships] = unpackWorkbook(bytes, budget);
    if (workbook === undefined) return undefined;
    if (!relationships) throw new Error('The list of parts is missing.');
    const parts = readRelationships(relationships);
    const worksheets = new Map(parts.filter(({ Type }) => Type === 'worksheet').map(({ Id, Target }) => [Id, Target]));
    const sheets = findElements(workbook, 'sheet').filter(({ id }) => worksheets.has(id));
    const isVisible = ({ state = 'visible' }: Attributes): boolean => state === 'visible';
    const visible = sheets.filter(isVisible);
    if (visible.length === 0)
      return rejectFile('empty', 'The workbook has no visible worksheet. Unhide the one with the games.');
    if (sheets.length > LIMITS.tabs)
      throw new LimitReached(`The workbook is past the limit of ${LIMITS.tabs} tabs. Split it.`);

    const findTarget = (wanted: string): string => parts.find(({ Type }) => Type === wanted)?.Target ?? `${wanted}.xml`;
    const tabTargets = visible.map(({ id }) => worksheets.get(id) ?? '');
    const targets = [findTarget('sharedStrings'), findTarget('styles'), ...tabTargets];
    const paths = targets.map((target) => resolvePath(target, workbookPath));
    if (new Set(paths).size < paths.length) throw new Error('Two tabs are one part.');
    const [strings = '', styles = '', ...texts] = unpack(bytes, paths, budget);
    const is1904 = /^(1|true)$/.test(findElements(workbook, 'workbookPr')[0]?.date1904 ?? '');
    const epoch = is1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
    const shared = { strings: readStrings(strings), isDateStyle: readStyles(styles), epoch };
    const nameTab = ({ name = '' }: Attributes): string => hideAddresses(name.slice(0, LIMITS.nameCharacters).trim());
    const tabs = visible.flatMap((sheet, at) => {
      if (texts[at] === undefined) throw new Error('A sheet is missing.');
      const name = nameTab(sheet);
      const cells = readCells(texts[at], shared, budget);
      const isFilled = cells.values.some((value) => value.trim());
      return isFilled ? { name, source: cellSource(name, () => listRows(cells)) } : [];
    });
    return { tabs, hidden: sheets.filter((sheet) => !isVisible(sheet)).map(nameTab) };
  } catch (error) {
    if (error instanceof LimitReached) throw error;
    return rejectFile('not-text', 'The workbook is damaged. Open it and save it again, or save the sheet as CSV.');
  }
}

/** The workbook part and its list of parts, from their usual place or else from where the archive says they are. */
function unpackWorkbook(bytes: Uint8Array, budget: Budget): [path: string, workbook?: string, relationships?: string] {
  const withRelationships = (path: string): string[] => [path, path.replace(/[^/]+$/, '_rels/$&.rels')];
  let path = USUAL_WORKBOOK;
  let [workbook, relationships, root = ''] = unpack(bytes, [...withRelationships(path), '_rels/.rels'], budget);
  if (workbook === undefined) {
    path = resolvePath(readRelationships(root).find(({ Type }) => Type === 'officeDocument')?.Target ?? '');
    // A Word file and an .xlsb have a main part too.
    if (/book[^/]*\.xml$/.test(path)) [workbook, relationships] = unpack(bytes, withRelationships(path), budget);
  }
  return [path, workbook, relationships];
}

/** The parts of the archive that another part refers to, each with the last word of its type. */
function readRelationships(xml: string): Attributes[] {
  return findElements(xml, 'Relationship').map((part) => ({ ...part, Type: part.Type?.split('/').at(-1) }));
}

/** One spelling for each part, since writers differ in slashes, dots, escapes and case. `from` is the referring part. */
function resolvePath(name: string, from = ''): string {
  const decoded = name.replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
    strFromU8(Uint8Array.from(escapes.slice(1).split('%'), (hex) => Number.parseInt(hex, 16))),
  );
  const path = /^[/\\]/.test(decoded) ? [] : from.split('/').slice(0, -1);
  for (const step of decoded.toLowerCase().split(/[/\\]/)) {
    if (step === '..') path.pop();
    else if (step !== '' && step !== '.') path.push(step);
  }
  return path.join('/');
}

/** The text of the named parts only. It counts the bytes that really come out, not the sizes that the archive claims. */
function unpack(bytes: Uint8Array, names: string[], budget: Budget): (string | undefined)[] {
  const texts = new Map<string, string>();
  let size = 0;
  const unzip = new Unzip((file) => {
    const name = resolvePath(file.name);
    if (!names.includes(name) || texts.has(name)) return;
    texts.set(name, '');
    // Decoding as it comes saves holding the part's bytes twice.
    const decoder = new DecodeUTF8((text) => texts.set(name, texts.get(name) + text));
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      decoder.push(chunk, isLast);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PACKED_STEP) {
    const before = size;
    unzip.push(bytes.subarray(at, at + PACKED_STEP), at + PACKED_STEP >= bytes.length);
    budget.spend(COST.unpackedByte * (size - before));
    if (size > LIMITS.fileBytes) {
      const limit = `${LIMITS.fileBytes / MiB} MiB`;
      throw new LimitReached(`The tabs unpack to more than the limit of ${limit}. Split them, or save as CSV.`);
    }
  }
  return names.map((name) => texts.get(name));
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Calls `onElement` as each element closes, with the text directly inside it. Names lose their prefixes. */
function walkXml(xml: string, onElement: OnElement): void {
  const open: { name: string; attributes: Attributes; text: string }[] = [];
  const addText = (text: string, decode: (text: string) => string): void => {
    const element = open.at(-1);
    if (!element || !TEXT_ELEMENTS.includes(element.name)) return;
    if (element.text.length + text.length > LONGEST_TEXT) throw new Error('No cell holds this much.');
    element.text += decode(text);
  };
  const parser = new Parser();
  parser.on('openTag', (name, getAttributes) => {
    if (open.push({ name: withoutPrefix(name), attributes: getAttributes(), text: '' }) > 100)
      throw new Error('Too deep.');
  });
  parser.on('text', (text) => addText(text, decodeEntities)).on('cdata', (text) => addText(text, String));
  parser.on('closeTag', () => {
    const { name = '', attributes = {}, text = '' } = open.pop() ?? {};
    onElement(name, attributes, text, open.at(-1)?.name ?? '');
  });
  if (xml) parser.parse(xml.trim());
}

/** saxen's own decoder cuts an emoji's number to 16 bits. `_x000D_` is the workbook format's own escape. */
function decodeEntities(text: string): string {
  return text.replace(/&#(x?[\da-f]+);|&(\w+);|_x([\da-f]{4})_/gi, (whole, number, name, code) =>
    name ? (ENTITIES[name] ?? whole) : String.fromCodePoint(Number(number ? `0${number}` : `0x${code}`)),
  );
}

function findElements(xml: string, wanted: string, within?: string): Attributes[] {
  const found: Attributes[] = [];
  walkXml(xml, (name, attributes, _, parent) => {
    if (name !== wanted || (within && parent !== within)) return;
    const plain: Attributes = {};
    for (const [key, value = ''] of Object.entries(attributes))
      plain[withoutPrefix(key)] = decodeEntities(value.slice(0, 1000));
    found.push(plain);
  });
  return found;
}

function readStrings(xml: string): string[] {
  const strings: string[] = [];
  let string = '';
  walkXml(xml, (name, _, text, parent) => {
    // rPh is a pronunciation guide, which the cell does not show.
    if (name === 't' && parent !== 'rPh') string += text;
    if (name !== 'si') return;
    strings.push(string);
    string = '';
  });
  return strings;
}

function readStyles(xml: string): boolean[] {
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
}

/** Formatting alone costs nothing. */
function readCells(xml: string, shared: Shared, budget: Budget): FilledCells {
  const cells: FilledCells = { rowNumbers: [], rowEnds: [], columns: [], values: [], unsaved: new Set() };
  let rowNumber = 0;
  let column = -1;
  let width = 0;
  let cell: { value?: string; formula?: string } = {};

  walkXml(xml, (name, attributes, text, parent) => {
    if (name === 'v' || (name === 't' && parent !== 'rPh')) cell.value = (cell.value ?? '') + text;
    else if (name === 'f' && parent === 'c') cell.formula = text;
    else if (name === 'c') {
      const { r, t: type } = attributes;
      column = r ? readColumn(r) : column + 1;
      const isUnsaved =
        cell.formula !== undefined && (cell.value === undefined || (cell.value === '' && type !== 'str'));
      const value = isUnsaved ? `=${cell.formula}` : showValue(cell.value ?? '', attributes, shared);
      cell = {};
      if (value === '') return;
      if (column >= MOST_CELLS) throw new Error('No such column.');
      budget.spend(COST.cell * Math.max(1, column + 1 - width) + COST.character * value.length);
      width = Math.max(width, column + 1);
      if (isUnsaved) cells.unsaved.add(cells.values.length);
      cells.columns.push(column);
      cells.values.push(value);
    } else if (name === 'row') {
      rowNumber = Number(attributes.r ?? rowNumber + 1);
      if (!Number.isSafeInteger(rowNumber) || rowNumber < 1) throw new Error('No such row.');
      if (width > 0) {
        budget.spend(COST.entry);
        cells.rowNumbers.push(rowNumber);
        cells.rowEnds.push(cells.values.length);
      }
      column = -1;
      width = 0;
    }
  });
  return cells;
}

/** The rows that hold something, with one empty row for each gap. */
function* listRows({ rowNumbers, rowEnds, columns, values, unsaved }: FilledCells): Generator<CellRow> {
  let cell = 0;
  for (const [at, number] of rowNumbers.entries()) {
    if (number > (rowNumbers[at - 1] ?? 0) + 1) yield { number: number - 1, values: [] };
    const row: CellRow = { number, values: [] };
    for (; cell < (rowEnds[at] ?? 0); cell++) {
      const column = columns[cell] ?? 0;
      while (row.values.length < column) row.values.push('');
      row.values[column] = values[cell] ?? '';
      if (unsaved.has(cell)) row.unsaved = (row.unsaved ?? new Set<number>()).add(column);
    }
    yield row;
  }
}

/** From 0, of an address such as `B3`. */
function readColumn(address: string): number {
  const letters = /^[A-Z]{1,3}(?=\d+$)/.exec(address)?.[0];
  if (!letters) throw new Error('No such cell.');
  return [...letters].reduce((column, letter) => 26 * column + letter.charCodeAt(0) - 64, 0) - 1;
}

/** As the sheet shows it, with a date as `2027-01-12` whatever its format or time of day. */
function showValue(value: string, { t: type, s: style }: Attributes, { strings, isDateStyle, epoch }: Shared): string {
  if (value === '' || type === 'str' || type === 'inlineStr') return value;
  if (type === 'e') return /^#[A-Z/0]+[!?]?$/.test(value) ? value : '#VALUE!';
  if (type === 'b') return String(value === '1');
  if (type === 'd') return value.slice(0, 10);
  const number = Number(value);
  const string = type === 's' ? strings[number] : '';
  if (string === undefined || Number.isNaN(number)) throw new Error('No such value.');
  if (type === 's') return string;
  // Spreadsheets show 15 digits, so a computed 3.0000000000000004 is 3.
  const shown = Number(number.toPrecision(15));
  if (!isDateStyle[Number(style ?? 0)]) return String(shown);
  return new Date(epoch + 1000 * Math.round(shown * SECONDS_IN_A_DAY)).toJSON()?.slice(0, 10) ?? String(shown);
}
