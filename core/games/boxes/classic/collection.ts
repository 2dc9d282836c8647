import { type Line, Lines } from '../../../reading/lines.ts';
import { isBlank } from '../../../reading/symbols.ts';
import { hasPieces, isBoardLine, mayBeRow } from './board.ts';

/** A note's value, or some moves, and where in the line they begin. */
export interface Passage {
  text: string;
  line: Line;
  at: number;
}

/** What lies between two boards, in order. A paragraph begins after a blank line or a solution. */
export type Remark = { paragraph: number } & (
  | ({ kind: 'plain' | 'title' | 'player' | 'solver' } & Passage)
  | { kind: 'solution'; passages: Passage[] }
);

/** A board and what follows it. The first has no board: it is the top of the file. */
export interface Section {
  board: Line[];
  remarks: Remark[];
}

const MOVES = /^[lurd\d()\s]*$/i;
const KEY = /^\s*;?\s*(\p{L}[^:]{0,60}):(?!\/\/)\s*/u;
const SOLUTION_LABEL = /^\s*;?\s*(best\s+)?(solution|moves|snapshot|saved game)\b/i;
const NOTES = ['title', 'player', 'solver'] as const;
const WORD = /^[A-Z](?:[a-z]{2,9}|[A-Z]{2,9}) ?\d*$/;
/** Only the first few and the last can be a title or name a player. */
const MOST_NOTES = 200;

export function hasBoard(text: string): boolean {
  if (!text.includes('#')) return false;
  // A board that far down is in no real collection, and a team file need not be read twice.
  for (const part of partsOf(text.slice(0, 1 << 18))) if (Array.isArray(part)) return true;
  return false;
}

/** Gives each section as soon as it ends, so that a limit can stop the reading. */
export function* sectionsOf(text: string): Generator<Section> {
  let section = new SectionReader([]);
  for (const part of partsOf(text)) {
    if (Array.isArray(part)) {
      yield section.beforeBoard();
      section = new SectionReader(part);
    } else section.add(part);
  }
  yield section;
}

class SectionReader implements Section {
  readonly board: Line[];
  readonly remarks: Remark[] = [];
  #paragraph = 0;
  /** Whether the last line said that a solution follows. */
  #isAnnounced = false;
  /** The solution that the next line may continue. */
  #solution: Passage[] | undefined;

  constructor(board: Line[]) {
    this.board = board;
  }

  add(line: Line): void {
    const [prefix = '', key] = KEY.exec(line.text) ?? [];
    const isLabel = SOLUTION_LABEL.test(line.text);
    const at = isLabel ? prefix.length : 0;
    const passage = { text: line.text.slice(at), line, at };
    if (this.board.length > 0 && isMoves(passage.text, !!this.#solution && !isLabel, this.#isAnnounced || at > 0)) {
      if (!this.#solution || isLabel) {
        this.#solution = [];
        this.remarks.push({ kind: 'solution', passages: this.#solution, paragraph: this.#paragraph });
      }
      this.#solution.push(passage);
      this.#isAnnounced = false;
      return;
    }
    if (this.#solution || isBlank(line.text)) this.#paragraph++;
    this.#solution = undefined;
    if (!isBlank(line.text)) this.#isAnnounced = isLabel;
    const kind = key ? NOTES.find((name) => name === key.trim().toLowerCase()) : 'plain';
    if (kind && !isLabel) this.#note(kind, line, key ? prefix.length : line.text.search(/[^\s;]|$/));
  }

  /** A last word such as `Lulu` spells moves, but after a solution and before a board it is that board's title. */
  beforeBoard(): Section {
    const last = this.remarks.at(-1);
    const [only, more] = last?.kind === 'solution' ? last.passages : [];
    const isSecond = this.remarks.some((remark) => remark.kind === 'solution' && remark !== last);
    if (only && !more && isSecond && WORD.test(only.line.text.trim())) {
      this.remarks.pop();
      this.#note('plain', only.line, 0);
    }
    return this;
  }

  #note(kind: (typeof NOTES)[number] | 'plain', line: Line, at: number): void {
    const text = line.text.slice(at).trimEnd();
    if (!/[\p{L}\p{N}]/u.test(text) || /^(::|```)/.test(text)) return;
    if (this.remarks.length >= MOST_NOTES && this.remarks.at(-1)?.kind === 'plain') this.remarks.pop();
    this.remarks.push({ kind, text, line, at, paragraph: this.#paragraph });
  }
}

/** A line with a slip in it is still moves, so that the slip gets its error and does not turn them into a note. */
function isMoves(text: string, continues: boolean, isAnnounced: boolean): boolean {
  if (MOVES.test(text)) return (continues ? /[^\d\s]/ : /[lurd]|\(\s*$/i).test(text);
  const sample = text.trim().slice(0, 2000);
  if (/\s/.test(sample) || !/[lurd].*[lurd]/i.test(sample)) return false;
  const slips = sample.replace(/[lurd\d()]/gi, '').length;
  return isAnnounced ? slips <= sample.length / 3 : slips <= sample.length / 4 && !WORD.test(sample);
}

/** Each board as a list of lines, and each other line alone. */
function* partsOf(text: string): Generator<Line | Line[]> {
  const lines = new Lines(text);
  let rows: Line[] = [];
  for (let line = lines.next(); ; line = lines.next()) {
    if (line && (isBoardLine(line.text) || (rows.length > 0 && mayBeRow(line.text)))) {
      rows.push(line);
      continue;
    }
    // A ruler under the board is not a row of it.
    const end = rows.findLastIndex((row) => /[#*]/.test(row.text)) + 1;
    if (hasPieces(rows)) yield rows.slice(0, end);
    rows = [];
    if (!line) return;
    yield line;
  }
}
