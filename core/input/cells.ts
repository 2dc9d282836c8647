import { TextFault } from '../text/fault.ts';
import { formatNumber } from '../text/format.ts';
import { SPACING } from '../text/names.ts';
import { closingQuote, LONGEST_CELL } from './lines.ts';
import { looksLikeRound } from './symbols.ts';

/** A line in pieces, each with its offset so that an error can point at it. No CSV library gives those. */
export interface Cells {
  values: string[];
  starts: number[];
  /** Absent when the pieces are words. */
  delimiter?: string | undefined;
}

/** As many as a spreadsheet has columns. */
export const MOST_CELLS = 16_384;
const QUOTED_START = /^\s*(?:"[^"]{0,1000}"(?:"[^"]{0,1000}"){0,100}|“[^”]{0,1000}”)/;
export const DELIMITERS = ['\t', ';', ','];
const MAY_BE_TABLE = /[\t;,|]/;
const QUOTE = 0x22;
const CURLY_QUOTE = 0x201c;
const WIDE_SPACE = new RegExp(SPACING, 'u');

function isSpace(code: number): boolean {
  if (code > 0x20 && code < 0xa0) return false;
  if (code >= 0x1680) return WIDE_SPACE.test(String.fromCharCode(code));
  return code === 0x20 || code === 0x09 || code === 0xa0;
}

/** Most cells are one character, and `charAt` gives those much sooner than `slice`. */
function cut(text: string, start: number, end: number): string {
  return end === start + 1 ? text.charAt(start) : text.slice(start, end);
}

/** A quoted name at the start stays one word. `offset` is where `text` lies in its line. */
export function splitWords(text: string, offset = 0): Cells {
  const values: string[] = [];
  const starts: number[] = [];
  for (let at = 0; at < text.length && values.length < MOST_CELLS; at++) {
    const code = text.charCodeAt(at);
    if (isSpace(code)) continue;
    const start = at++;
    if (values.length === 0 && (code === QUOTE || code === CURLY_QUOTE))
      at = Math.max(at, QUOTED_START.exec(text)?.[0].length ?? 0);
    while (at < text.length && !isSpace(text.charCodeAt(at))) at++;
    values.push(cut(text, start, at));
    starts.push(offset + start);
  }
  return { values, starts };
}

/** A line is a table's row if it has several delimiters, or one with a round after it. `O'Neil, Pat 8 9` is not. */
export function findDelimiter(text: string): string | undefined {
  if (!MAY_BE_TABLE.test(text)) return undefined;
  // A Markdown table, or a bar straight after the name. Elsewhere bars are a game's own business.
  if (/^\s*\|/.test(text) || (/^[^\s,;]+\|/.test(text) && hasSeveral(text, '|', 0))) return '|';
  const from = QUOTED_START.exec(text)?.[0].length ?? 0;
  const repeated = DELIMITERS.find((each) => hasSeveral(text, each, from));
  return repeated ?? DELIMITERS.find((each) => beginsRounds(text, each, from));
}

/** Whether the delimiter comes at least four times after `from`. */
function hasSeveral(text: string, delimiter: string, from: number): boolean {
  let at = from;
  for (let found = 0; found < 4; found++) {
    at = text.indexOf(delimiter, at) + 1;
    if (at === 0) return false;
  }
  return true;
}

function beginsRounds(text: string, delimiter: string, from: number): boolean {
  const at = text.indexOf(delimiter, from) + 1;
  if (at === 0) return false;
  const [next = ''] = /[^\s",;]+/.exec(text.slice(at, at + 200)) ?? [];
  return next === '' || looksLikeRound(next) || /^(absent|blind|[ab]\d+)$/i.test(next);
}

/** Cells are trimmed and unquoted, and empty ones at the end are dropped. */
export function splitCells(text: string, delimiter: string): Cells | TextFault {
  const values: string[] = [];
  const starts: number[] = [];
  const code = delimiter.charCodeAt(0);
  for (let start = 0; start < text.length; start++) {
    const first = text.charCodeAt(start);
    if (first !== code && isSpace(first)) continue;
    const close = first === QUOTE ? closingQuote(text, start + 1) : start;
    if (close < 0) return new TextFault(start, 'open-quote', 'This quote is never closed. Close it, or remove it.');
    let end = first === code ? close : close + 1;
    while (end < text.length && text.charCodeAt(end) !== code) end++;
    // In `"Big" Al` the quotes are part of the name.
    const isQuoted = close > start && close - start <= LONGEST_CELL && pastSpaces(text, close + 1, code) === end;
    const value = isQuoted ? text.slice(start + 1, close).replaceAll('""', '"') : cut(text, start, end);
    if (values.length < MOST_CELLS) {
      values.push(value.length > 1 || isQuoted ? value.trim() : value);
      starts.push(start);
    } else if (value !== '') {
      const message = `The row is past the limit of ${formatNumber(MOST_CELLS)} cells. Put each game on a line of its own.`;
      return new TextFault(start, 'too-large', message);
    }
    start = end;
  }
  while (values.at(-1) === '') values.pop();
  return { values, starts, delimiter };
}

/** Whether the last cell is the only one that holds anything. */
export function isLoneCell({ values }: Cells): boolean {
  return values.findIndex((value) => value !== '') === values.length - 1;
}

/** Splits at whichever delimiter the text has, for a row too short for `findDelimiter` to be sure of. */
export function splitAtAnyDelimiter(text: string): Cells | undefined {
  const delimiter = [...DELIMITERS, '|'].find((each) => text.includes(each));
  if (!delimiter) return undefined;
  const cells = splitCells(text, delimiter);
  return cells instanceof TextFault ? undefined : cells;
}

function pastSpaces(text: string, from: number, delimiter: number): number {
  let at = from;
  while (at < text.length && text.charCodeAt(at) !== delimiter && isSpace(text.charCodeAt(at))) at++;
  return at;
}
