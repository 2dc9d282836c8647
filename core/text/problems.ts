// Collects a file's faults, finds the line and column of each, and prints them.
// It measures text as a terminal does, so the page's script must not need it. A fault by itself is in fault.ts.
import stringWidth from 'string-width';
import { LIMITS } from '../limits.ts';
import { type ErrorCode, Fault, LOST_CHARACTER, TextFault } from './fault.ts';
import { countCharacters, formatCount, hideAddresses, printable, quote } from './format.ts';
import type { Note } from './notes.ts';
import type { Problem, Rejection } from './rejection.ts';

export interface Line {
  /** Counted from 1. */
  number: number;
  text: string;
  /** Set when the input came as cells, and `text` only joins them. An error then gives the cell's number. */
  cellStarts?: readonly number[];
  /** The workbook's tab. */
  sheet?: string | undefined;
}

export type Span = [start: number, end: number];

/** Rejects a file as a whole. */
export function rejectFile(code: ErrorCode, message: string): Rejection {
  return { accepted: false, errors: [{ line: 1, column: 1, code, message }] };
}

const NOT_UTF8 = new Fault(
  'not-text',
  'This character is not UTF-8. Save the file as CSV UTF-8 or as UTF-8 text, or upload the workbook.',
);

/** The errors and notes of one file. Past the first hundred of each, they are only counted. */
export class Findings {
  readonly #errors: Problem[] = [];
  readonly #notes: Note[] = [];
  /** The causes that `errorOnce` and `noteOnce` have already listed. */
  readonly #told = new Set<string>();
  #moreErrors = 0;
  #moreNotes = 0;
  /** A wrong encoding is reported alone: it may have caused the other errors, and one remedy mends the whole file. */
  #encodingError: Problem | undefined;
  /** The parts of a line that are not read. They may be private, so no excerpt shows them. */
  findUnread: (line: Line) => Span[] = () => [];
  /** The names of the tabs that are read. If there are several, each note says which tab it is about. */
  tabs: string[] = [];

  get failed(): boolean {
    return this.#errors.length > 0 || this.#encodingError !== undefined;
  }

  get full(): boolean {
    return this.#errors.length >= LIMITS.listed;
  }

  /** A fault that is costly to word can be passed as a function, which runs only if it will be listed. */
  error(line: Line, fault: TextFault | (() => TextFault)): void {
    this.checkEncoding(line, fault instanceof TextFault ? fault.offset : undefined);
    if (this.full) this.#moreErrors++;
    else this.#errors.push(this.locate(line, fault instanceof TextFault ? fault : fault()));
  }

  locate(line: Line, fault: TextFault): Problem {
    return { ...(line.sheet !== undefined && { sheet: line.sheet }), ...locate(line, fault, this.findUnread(line)) };
  }

  /** Refuses the file if the line has lost a character, other than in an unread cell or a comment after `readUpTo`. */
  checkEncoding(line: Line, readUpTo = line.text.length): void {
    const { number, text, cellStarts } = line;
    // What came as cells was not decoded here, so saving it another way would not help.
    if (cellStarts || !text.includes(LOST_CHARACTER)) return;
    if (this.#encodingError && this.#encodingError.line <= number) return;

    const unread = this.findUnread(line);
    let lostAt = text.indexOf(LOST_CHARACTER);
    for (const [start, end] of unread) {
      if (lostAt >= start && lostAt < end) lostAt = text.indexOf(LOST_CHARACTER, end);
    }
    if (lostAt < 0) return;
    const commentAt = text.slice(readUpTo).search(/\s[#;]\s/);
    const isInComment = commentAt >= 0 && lostAt >= readUpTo + commentAt;
    if (!isInComment) this.#encodingError = locate(line, NOT_UTF8.at(lostAt), unread);
  }

  /** Lists an error in input that came as data, and so has no text to point into. */
  errorAt(line: number, column: number, { code, message }: Fault): void {
    if (this.full) this.#moreErrors++;
    else this.#errors.push({ line, column, code, message });
  }

  note(note: Note | undefined, line?: Line): void {
    if (!note) return;
    if (this.#notes.length >= LIMITS.listed) this.#moreNotes++;
    else this.#notes.push({ ...note, line: line?.number, sheet: this.tabs.length > 1 ? line?.sheet : undefined });
  }

  /** Lists only the first error with this cause, which every row of a sheet may share. */
  errorOnce(cause: string, line: Line, fault: TextFault): void {
    if (!this.#told.has(cause)) this.error(line, fault);
    this.#told.add(cause);
  }

  noteOnce(cause: string, note: Note, line: Line): void {
    if (!this.#told.has(cause)) this.note(note, line);
    this.#told.add(cause);
  }

  notes(): Note[] {
    return this.#moreNotes ? [...this.#notes, { code: 'more', count: this.#moreNotes }] : this.#notes;
  }

  rejection(): Rejection {
    if (this.#encodingError) return { accepted: false, errors: [this.#encodingError] };
    const findTab = ({ sheet = '' }: Problem): number => this.tabs.indexOf(sheet);
    const errors = this.#errors.toSorted((a, b) => findTab(a) - findTab(b) || a.line - b.line || a.column - b.column);
    return { accepted: false, errors, ...(this.#moreErrors > 0 && { moreErrors: this.#moreErrors }) };
  }
}

type Excerpt = Pick<Problem, 'excerpt' | 'caret'>;

function locate(line: Line, fault: TextFault, unread: Span[]): Problem {
  return line.cellStarts ? locateInCells(line, line.cellStarts, fault, unread) : locateInText(line, fault, unread);
}

/** The column is the cell's number, and the excerpt is that cell. */
function locateInCells({ number, text }: Line, starts: readonly number[], fault: TextFault, unread: Span[]): Problem {
  const { offset, code, message } = fault;
  const isMissingCell = starts.length > 1 && offset >= text.length;
  if (isMissingCell) return { line: number, column: starts.length + 1, code, message };
  const cell = starts.findLastIndex((start) => start <= offset);
  const [start = 0, nextStart = text.length + 1] = starts.slice(cell, cell + 2);
  const excerpt = makeExcerpt(text, [start, nextStart - 1], offset, unread);
  return { line: number, column: cell + 1, code, message, ...excerpt };
}

function locateInText({ number, text }: Line, { offset, code, message }: TextFault, unread: Span[]): Problem {
  // A row with a quoted line break is several lines.
  const linesBefore = text.slice(0, offset).split('\n');
  const before = linesBefore.at(-1) ?? '';
  const lineBreak = text.indexOf('\n', offset);
  const end = lineBreak < 0 ? text.length : lineBreak;
  const excerpt = makeExcerpt(text, [offset - before.length, end], offset, unread);
  return { line: number + linesBefore.length - 1, column: countCharacters(before) + 1, code, message, ...excerpt };
}

/** A part of the text, with dots in place of each unread span. */
function showRead(text: string, [from, to]: Span, unread: Span[]): string {
  let shown = '';
  let at = from;
  for (const [start, end] of unread) {
    if (Math.min(end, to) <= Math.max(start, at)) continue;
    shown += `${text.slice(at, start)}...`;
    at = end;
  }
  return shown + text.slice(at, to);
}

/** A span of the text, cut short on both sides of the fault at `offset`. */
function makeExcerpt(text: string, [from, to]: Span, offset: number, unread: Span[]): Excerpt {
  const before = hideAddresses(showRead(text, [from, offset], unread).slice(-300));
  const after = hideAddresses(showRead(text, [offset, to], unread).slice(0, 300));
  if (before === '' && after === '') return {};
  const show = (part: string): string => printable(part.replaceAll('\t', ' '));
  const left = (before.length > 70 ? '...' : '') + show(before.slice(-70));
  const right = show(after.slice(0, 40)) + (after.length > 40 ? '...' : '');
  return { excerpt: left + right, caret: stringWidth(left) };
}

/** `FILE:LINE:COLUMN: message` for each error, with the line and a caret under the column. */
export function formatErrors(file: string, { errors, moreErrors }: Rejection): string {
  const lines: string[] = [];
  for (const { sheet, line, column, message, excerpt, caret = 0 } of errors) {
    const source = sheet === undefined ? file : `${file}[${sheet}]`;
    lines.push(`${printable(source)}:${line}:${column}: ${message}`);
    if (excerpt) lines.push(`  | ${excerpt}`, `  | ${' '.repeat(caret)}^`);
  }
  if (moreErrors) lines.push(`... and ${formatCount(moreErrors, 'more error')}.`);
  return `${lines.join('\n')}\n`;
}

export function describePlace({ sheet, line, column }: Problem): string {
  if (sheet === undefined) return `Line ${line}, column ${column}`;
  return `Tab ${quote(sheet)}, line ${line}, column ${column}`;
}

/** Splits an excerpt around the word at fault. The word is empty if the fault is that something is missing. */
export function splitExcerpt({ excerpt = '', caret = 0 }: Problem): [before: string, word: string, after: string] {
  let before = '';
  for (const character of excerpt) {
    if (stringWidth(before + character) > caret) break;
    before += character;
  }
  const [word = ''] = /^[^\s,;|]*/.exec(excerpt.slice(before.length)) ?? [];
  return [before, word, excerpt.slice(before.length + word.length)];
}
