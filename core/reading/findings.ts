import { LIMITS } from '../limits.ts';
import type { ErrorCode, Problem, Rejection } from '../report.ts';
import { counted, printable } from '../text/echo.ts';
import { characterCount, terminalWidth } from '../text/measure.ts';
import type { Line } from './lines.ts';

/** What is wrong, and where: `at` is an offset in a line, or the index of a cell. */
export class Fault {
  readonly at: number;
  readonly code: ErrorCode;
  readonly message: string;

  constructor(at: number, code: ErrorCode, message: string) {
    this.at = at;
    this.code = code;
    this.message = message;
  }
}

/** Rejects a file as a whole. */
export function refusal(code: ErrorCode, message: string): Rejection {
  return { accepted: false, errors: [{ line: 1, column: 1, code, message }] };
}

/** The errors and notes of one file. Past the first hundred of each, they are only counted. */
export class Findings {
  readonly #errors: Problem[] = [];
  readonly #notes: string[] = [];
  #moreErrors = 0;
  #moreNotes = 0;

  get failed(): boolean {
    return this.#errors.length > 0;
  }

  get full(): boolean {
    return this.#errors.length >= LIMITS.listed;
  }

  /** A fault that is costly to word can be passed as a function, which runs only if it will be listed. */
  error(line: Line, fault: Fault | (() => Fault)): void {
    if (this.full) this.#moreErrors++;
    else this.#errors.push(problemAt(line, fault instanceof Fault ? fault : fault()));
  }

  note(message: string | (() => string), line?: Line): void {
    if (this.#notes.length >= LIMITS.listed) this.#moreNotes++;
    else this.#notes.push((line ? `Line ${line.number}: ` : '') + (typeof message === 'string' ? message : message()));
  }

  notes(): string[] {
    return this.#moreNotes ? [...this.#notes, `... and ${counted(this.#moreNotes, 'more note')}.`] : this.#notes;
  }

  rejection(): Rejection {
    const errors = this.#errors.toSorted((a, b) => a.line - b.line || a.column - b.column);
    return { accepted: false, errors, ...(this.#moreErrors > 0 && { moreErrors: this.#moreErrors }) };
  }
}

function problemAt(line: Line, { at: offset, code, message }: Fault): Problem {
  // A row with a quoted line break is several lines.
  const linesBefore = line.text.slice(0, offset).split('\n');
  const at = linesBefore.at(-1)?.length ?? 0;
  const [text = ''] = line.text.slice(offset - at).split('\n', 1);
  const [from, to] = [Math.max(0, at - 70), at + 40];
  const shown = (part: string): string => printable(part.replaceAll('\t', ' '));
  const before = (from > 0 ? '...' : '') + shown(text.slice(from, at));
  const after = shown(text.slice(at, to)) + (to < text.length ? '...' : '');
  const column = characterCount(text.slice(0, at)) + 1;
  return {
    line: line.number + linesBefore.length - 1,
    column,
    code,
    message,
    excerpt: before + after,
    caret: terminalWidth(before),
  };
}
