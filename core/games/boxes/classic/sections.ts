// Splits an XSB or .sok file at its boards, and sorts the lines between them into notes and solutions.
import { LimitReached } from '../../../input/budget.ts';
import { isBlank } from '../../../input/lines.ts';
import { KiB } from '../../../limits.ts';
import { formatNumber } from '../../../text/format.ts';
import type { Line } from '../../../text/problems.ts';
import { BOX_LIMITS, type Piece } from '../problems.ts';
import { hasPieces, isBoardLine, mayBeRow } from './board.ts';

/** A note's value or a solution, between two boards. A paragraph begins after a blank line or a solution. */
export interface Remark extends Piece {
  kind: 'plain' | 'title' | 'player' | 'solver' | 'solution';
  paragraph: number;
  /** A solution's moves, line by line. */
  passages: Piece[];
}

export const isSolution = ({ kind }: Remark): boolean => kind === 'solution';

const TOO_MANY_LINES = `A level and its solutions go past the limit of ${formatNumber(BOX_LIMITS.lines)} lines. Split the file, or join lines.`;

/** How far `hasBoard` looks. No real collection starts further down, and a large team file is spared a second reading. */
const SEARCHED_FOR_BOARD = 256 * KiB;

export function hasBoard(lines: Iterable<Line>): boolean {
  const top: Line[] = [];
  let length = 0;
  for (const { number, text } of lines) {
    top.push({ number, text: text.slice(0, SEARCHED_FOR_BOARD - length) });
    length += text.length + 1;
    if (length >= SEARCHED_FOR_BOARD) break;
  }
  if (!top.some(({ text }) => text.includes('#'))) return false;
  // The first section is the top of the file, and each further one has a board.
  const [, firstBoard] = readSections(top);
  return firstBoard !== undefined;
}

/** Gives each section as soon as it ends, so that a limit can stop the reading. */
export function* readSections(lines: Iterable<Line>): Generator<Section> {
  let section = new Section([]);
  let rows: Line[] = [];
  let linesInLevel = 0;
  function* startBoard(): Generator<Section> {
    yield section.beforeBoard();
    // A ruler under the board is not a row of it.
    section = new Section(rows.slice(0, rows.findLastIndex((row) => /[#*]/.test(row.text)) + 1));
    linesInLevel = 0;
  }
  for (const line of lines) {
    if (line.text) linesInLevel++;
    if (linesInLevel > BOX_LIMITS.lines) throw new LimitReached(TOO_MANY_LINES, line.number);
    // An editor may indent with tabs, which are eight columns wide.
    let { text } = line;
    if (text.includes('\t')) text = text.replace(/^\t{1,25}/, (tabs) => ' '.repeat(8 * tabs.length)).trimEnd();
    const isRow = text !== '' && (isBoardLine(text) || (rows.length > 0 && mayBeRow(text)));
    if (isRow) {
      rows.push({ ...line, text });
    } else {
      if (hasPieces(rows)) yield* startBoard();
      rows = [];
      section.add(line);
    }
  }
  if (hasPieces(rows)) yield* startBoard();
  yield section;
}

/** A line of moves. A `*` among them marks where a saved game stood. */
const MOVES = /^[lurd\d()*\s]*$/i;
/** What may follow the moves on their line: a comment, or a count such as `(12 moves)`. */
const AFTERWORD = /\s(?:;|[([]\d+ ?(?:moves|steps|pushes|\/)).{0,200}$/i;
/** The start of a note such as `Title: Picnic`, but not of a URL. */
const KEY = /^[\s;]*(\p{L}[^:]{0,60}):(?!\/\/)\s*/u;
const SOLUTION_LABEL = /^[\s;]*(best\s+)?(solution|moves|snapshot|saved game)\b/i;
const NOTES = ['title', 'player', 'solver'] as const;
const WORD = /^[A-Z](?:[a-z]{2,9}|[A-Z]{2,9}) ?\d*$/;
/** Past this many remarks, a note replaces the one before it. Only the first few and the last can be a title or a name. */
const MOST_NOTES = 200;

/** A board, and the lines after it sorted into solutions and notes. The first has no board: it is the file's top. */
class Section {
  readonly board: Line[];
  readonly remarks: Remark[] = [];
  #paragraph = 0;
  /** Whether the last line said that a solution follows. */
  #isAnnounced = false;
  /** Whether the lines are between `Comment:` and `Comment-End:`. */
  #inComment = false;
  /** Whether the last line was blank. */
  #afterBlank = false;
  /** The solution that the next line may continue. */
  #solution: Piece[] | undefined;

  constructor(board: Line[]) {
    this.board = board;
  }

  add(line: Line): void {
    const isEmpty = isBlank(line.text);
    this.#afterBlank = isEmpty;
    const [prefix = '', key = ''] = KEY.exec(line.text) ?? [];
    const isLabel = SOLUTION_LABEL.test(line.text);

    if (isLabel || /^comment.?end$/i.test(key)) this.#inComment = false;
    else if (/^comments?$/i.test(key) && prefix === line.text) this.#inComment = true;
    if (this.#inComment && !isEmpty) return;

    // Moves may follow a label on its own line, as in `Solution: rRR`.
    const at = isLabel ? prefix.length : 0;
    const passage = { text: line.text.slice(at).replace(AFTERWORD, ''), line, at };
    const continued = isLabel ? undefined : this.#solution;
    if (this.board.length > 0 && isMoves(passage.text, continued !== undefined, this.#isAnnounced || at > 0)) {
      this.#solution = continued ?? this.#startSolution(passage);
      this.#solution.push(passage);
      this.#isAnnounced = false;
      return;
    }

    if (this.#solution || isEmpty || isLabel) this.#paragraph++;
    this.#solution = undefined;
    if (!isEmpty) this.#isAnnounced = isLabel;
    if (isLabel) return;
    if (key) {
      const kind = NOTES.find((name) => name === key.trim().toLowerCase());
      if (kind) this.#note(kind, line, prefix.length);
    } else {
      this.#note('plain', line, line.text.search(/[^\s;]|$/));
    }
  }

  /** Gives the new solution's passages, for the caller to fill. */
  #startSolution(first: Piece): Piece[] {
    const passages: Piece[] = [];
    this.remarks.push({ kind: 'solution', ...first, passages, paragraph: this.#paragraph });
    return passages;
  }

  /** `Lulu`, `duel` and `L2` look like moves, but as the last line before a board they are its title. */
  beforeBoard(): Section {
    const last = this.remarks.at(-1);
    if (last?.passages.length !== 1) return this;
    const text = last.line.text.trim();
    const isHeading = this.remarks.filter(isSolution).length > 1 || (!this.#afterBlank && last.paragraph > 0);
    const isWord = WORD.test(text) || (/^[a-z]{1,9}$/.test(text) && !MOVES.test(text));
    if (/^[a-z]{1,9} ?\d+$/i.test(text) || (isHeading && isWord)) {
      this.remarks.pop();
      this.#note('plain', last.line, 0);
    }
    return this;
  }

  #note(kind: Remark['kind'], line: Line, at: number): void {
    const text = line.text.slice(at).trimEnd();
    if (!/[\p{L}\p{N}]/u.test(text) || /^(::|```)/.test(text)) return;
    if (this.remarks.length >= MOST_NOTES && this.remarks.at(-1)?.kind === kind) this.remarks.pop();
    this.remarks.push({ kind, text, line, at, paragraph: this.#paragraph, passages: [] });
  }
}

/** A line with a slip in it is still moves, so that the slip gets its error and does not turn them into a note. */
function isMoves(text: string, continues: boolean, isAnnounced: boolean): boolean {
  if (MOVES.test(text)) {
    // A line of digits is no solution. One that starts a solution needs a letter, or a bracket that is left open.
    return continues ? /[^\d\s]/.test(text) : /[lurd]|\(\s*$/i.test(text);
  }
  const sample = text.trim().slice(0, 2000);
  if (/[\s;:]/.test(sample) || !/[lurd].*[lurd]/i.test(sample)) return false;
  const slips = sample.replace(/[lurd\d()]/gi, '').length;
  if (isAnnounced) return slips <= sample.length / 3;
  return slips <= sample.length / 4 && !WORD.test(sample);
}
