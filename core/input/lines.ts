import type { Line } from '../text/problems.ts';

/** Walks a text with any mix of line ends, without holding its lines all at once. */
export class LineReader {
  readonly #text: string;
  #start: number;
  #number = 0;
  /** The offsets of the next LF and CR. They are kept so that a text with no CR is searched for one only once. */
  #lf = -1;
  #cr = -1;

  constructor(text: string) {
    this.#text = text;
    this.#start = text.startsWith('\ufeff') ? 1 : 0;
  }

  *[Symbol.iterator](): Generator<Line> {
    for (let line = this.read(); line; line = this.read()) yield line;
  }

  read(): Line | undefined {
    const text = this.#text;
    const start = this.#start;
    if (start >= text.length) return undefined;
    if (this.#lf < start) this.#lf = this.#find('\n');
    if (this.#cr < start) this.#cr = this.#find('\r');
    const end = Math.min(this.#lf, this.#cr);
    // A CRLF that was converted twice, CR CR LF, is still one line end.
    const endsInLf = this.#lf === end + 1 || (this.#lf === end + 2 && text[end + 1] === '\r');
    this.#start = (endsInLf ? this.#lf : end) + 1;
    return { number: ++this.#number, text: text.slice(start, end) };
  }

  /** Adds to `line`, the last one given, the lines up to the end of a quoted cell that it leaves open. */
  joinQuoted(line: Line, delimiter: string): boolean {
    const close = closingQuote(this.#text, this.#start);
    if (close < 0 || close > this.#start + LONGEST_CELL) return false;
    if (![delimiter, '\n', '\r', undefined].includes(this.#text[close + 1])) return false;
    while (this.#start <= close) line.text += `\n${this.read()?.text}`;
    return true;
  }

  #find(character: string): number {
    const found = this.#text.indexOf(character, this.#start);
    return found < 0 ? this.#text.length : found;
  }
}

/** The most that a spreadsheet's cell holds, with every character a doubled quote. */
export const LONGEST_CELL = 65_536;

/** The offset of the quote that ends a cell whose text begins at `from`, or -1. */
export function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

export function isBlank(text: string): boolean {
  return !/\S/.test(text);
}

/** Whether the text starts with A to Z, in either case. This spares most lines and words a slower test. */
export function startsWithLetter(text: string): boolean {
  const lower = text === '' ? 0 : text.charCodeAt(0) | 0x20;
  return lower >= 0x61 && lower <= 0x7a;
}

/** A comment starts with `#` and a space, so `#1 Pins` is a team. A code fence counts as one. */
export function isComment(text: string): boolean {
  return !startsWithLetter(text) && /^\s*(?:#(?:[ \u00a0]|$)|(?:```|~~~)\w*\s*$)/.test(text);
}

/** A line such as `-----`, or the one under a Markdown table's header. */
export function isRuler(text: string): boolean {
  return /^[\s|:+]*[-=_*#][-=_*#\s|:+]{2,}$/.test(text);
}
