import stringWidth from 'string-width';
import { LIMITS } from '../limits.ts';
import type { Problem, Rejection } from '../schemas.ts';
import { countCharacters, formatCount, hideAddresses, printable, quote } from './format.ts';
import type { Note } from './notes.ts';

export type ErrorCode = Problem['code'];

export interface Line {
  /** From 1. */
  number: number;
  text: string;
  /** Set when the input came as cells, and `text` only joins them. An error then gives the cell's number. */
  cellStarts?: readonly number[];
  /** The workbook's tab. */
  sheet?: string | undefined;
}

export type Span = [start: number, end: number];

/** What is wrong with some input. It is returned, never thrown. */
export class Fault {
  readonly code: ErrorCode;
  readonly message: string;

  constructor(code: ErrorCode, message: string) {
    this.code = code;
    this.message = message;
  }

  at(offset: number): TextFault {
    return new TextFault(offset, this.code, this.message);
  }
}

/** A fault at an offset in a text. */
export class TextFault extends Fault {
  readonly offset: number;

  constructor(offset: number, code: ErrorCode, message: string) {
    super(code, message);
    this.offset = offset;
  }
}

/** Rejects a file as a whole. */
export function rejectFile(code: ErrorCode, message: string): Rejection {
  return { accepted: false, errors: [{ line: 1, column: 1, code, message }] };
}

/** What decoding leaves in place of bytes that are not UTF-8. */
export const LOST_CHARACTER = '\ufffd';
const NOT_UTF8 = new Fault(
  'not-text',
  'This character is not UTF-8. Save the file as CSV UTF-8 or as UTF-8 text, or upload the workbook.',
);

/** The errors and notes of one file. Past the first hundred of each, they are only counted. */
export class Findings {
  readonly #errors: Problem[] = [];
  readonly #notes: Note[] = [];
  readonly #told = new Set<string>();
  #moreErrors = 0;
  #moreNotes = 0;
  /** One remedy mends the whole file, and other errors may follow from this one, so it is given alone. */
  #encodingError: Problem | undefined;
  /** The parts of a line that are not read. They may be private, so no excerpt shows them. */
  findUnread: (line: Line) => Span[] = () => [];
  /** Where several tabs are read, a note names its own. */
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
    if (cellStarts || !text.includes(LOST_CHARACTER) || number >= (this.#encodingError?.line ?? Infinity)) return;
    const unread = this.findUnread(line);
    const comment = text.slice(readUpTo).search(/\s[#;]\s/);
    let at = text.indexOf(LOST_CHARACTER);
    for (const [start, end] of unread) if (at >= start && at < end) at = text.indexOf(LOST_CHARACTER, end);
    if (at >= 0 && (comment < 0 || at < readUpTo + comment))
      this.#encodingError = locate(line, NOT_UTF8.at(at), unread);
  }

  /** For input that came as data, and has no text to point into. */
  errorAt(line: number, column: number, { code, message }: Fault): void {
    if (this.full) this.#moreErrors++;
    else this.#errors.push({ line, column, code, message });
  }

  note(note: Note | undefined, line?: Line): void {
    if (!note) return;
    if (this.#notes.length >= LIMITS.listed) this.#moreNotes++;
    else this.#notes.push({ ...note, line: line?.number, sheet: this.tabs.length > 1 ? line?.sheet : undefined });
  }

  /** For a cause that every row of a sheet may share. */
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

function locate({ number, text, cellStarts }: Line, { offset, code, message }: TextFault, unread: Span[]): Problem {
  const showFrom = (start: number, end: number): Pick<Problem, 'excerpt' | 'caret'> =>
    excerpt(showRead(text, [start, offset], unread), showRead(text, [offset, end], unread));
  if (cellStarts) {
    if (cellStarts.length > 1 && offset >= text.length)
      return { line: number, column: cellStarts.length + 1, code, message };
    const cell = cellStarts.findLastIndex((start) => start <= offset);
    const [start = 0, next = text.length + 1] = cellStarts.slice(cell, cell + 2);
    return { line: number, column: cell + 1, code, message, ...showFrom(start, next - 1) };
  }
  // A row with a quoted line break is several lines.
  const linesBefore = text.slice(0, offset).split('\n');
  const before = linesBefore.at(-1) ?? '';
  const end = text.indexOf('\n', offset);
  const shown = showFrom(offset - before.length, end < 0 ? text.length : end);
  return { line: number + linesBefore.length - 1, column: countCharacters(before) + 1, code, message, ...shown };
}

/** A part of the text, with dots in place of each unread span. */
function showRead(text: string, [from, to]: Span, unread: Span[]): string {
  let [shown, at] = ['', from];
  for (const [start, end] of unread) {
    if (Math.min(end, to) <= Math.max(start, at)) continue;
    shown += `${text.slice(at, start)}...`;
    at = end;
  }
  return shown + text.slice(at, to);
}

function excerpt(left: string, right: string): Pick<Problem, 'excerpt' | 'caret'> {
  const [before, after] = [hideAddresses(left.slice(-300)), hideAddresses(right.slice(0, 300))];
  if (before + after === '') return {};
  const show = (part: string): string => printable(part.replaceAll('\t', ' '));
  const start = (before.length > 70 ? '...' : '') + show(before.slice(-70));
  return { excerpt: start + show(after.slice(0, 40)) + (after.length > 40 ? '...' : ''), caret: stringWidth(start) };
}

/** `FILE:LINE:COLUMN: message` for each error, with the line and a caret under the column. */
export function formatErrors(file: string, { errors, moreErrors }: Rejection): string {
  const lines = errors.flatMap(({ sheet, line, column, message, excerpt, caret = 0 }) => [
    `${printable(sheet === undefined ? file : `${file}[${sheet}]`)}:${line}:${column}: ${message}`,
    ...(excerpt ? [`  | ${excerpt}`, `  | ${' '.repeat(caret)}^`] : []),
  ]);
  if (moreErrors) lines.push(`... and ${formatCount(moreErrors, 'more error')}.`);
  return `${lines.join('\n')}\n`;
}

export function describePlace({ sheet, line, column }: Problem): string {
  return `${sheet === undefined ? 'Line' : `Tab ${quote(sheet)}, line`} ${line}, column ${column}`;
}

/** An excerpt in three parts, with the word at fault in the middle. That is empty if something is missing there. */
export function splitExcerpt({ excerpt = '', caret = 0 }: Problem): [before: string, word: string, after: string] {
  let before = '';
  for (const character of excerpt) {
    if (stringWidth(before + character) > caret) break;
    before += character;
  }
  const [word = ''] = /^[^\s,;|]*/.exec(excerpt.slice(before.length)) ?? [];
  return [before, word, excerpt.slice(before.length + word.length)];
}
