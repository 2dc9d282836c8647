import type { Line } from '../../../reading/lines.ts';
import { isBlank } from '../../../reading/symbols.ts';
import { BOX_LIMITS } from '../level.ts';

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

/** `*` marks where a saved game stood. */
const MOVES = /^[lurd\d()*\s]*$/i;
const AFTERWORD = /\s(?:;|[([]\d+ ?(?:moves|steps|pushes|\/)).{0,200}$/i;
const KEY = /^[\s;]*(\p{L}[^:]{0,60}):(?!\/\/)\s*/u;
const SOLUTION_LABEL = /^[\s;]*(best\s+)?(solution|moves|snapshot|saved game)\b/i;
const NOTES = ['title', 'player', 'solver'] as const;
const WORD = /^[A-Z](?:[a-z]{2,9}|[A-Z]{2,9}) ?\d*$/;
/** Only the first few and the last can be a title or name a player. */
const MOST_NOTES = 200;
/** So many solutions, like so many lines of moves, are sure to be refused, so the rest need not be kept. */
const MOST_SOLUTIONS = BOX_LIMITS.outputBytes / 20;

/** Sorts the lines after a board into solutions and notes. */
export class SectionReader implements Section {
  readonly board: Line[];
  readonly remarks: Remark[] = [];
  #paragraph = 0;
  #solutions = 0;
  /** Whether the last line said that a solution follows. */
  #isAnnounced = false;
  /** Between `Comment:` and `Comment-End:`. */
  #inComment = false;
  /** Whether the last line was blank. */
  #afterBlank = false;
  /** The solution that the next line may continue. */
  #solution: Passage[] | undefined;

  constructor(board: Line[]) {
    this.board = board;
  }

  add(line: Line): void {
    if (this.#solutions > MOST_SOLUTIONS || (this.#solution?.length ?? 0) > BOX_LIMITS.steps) return;
    this.#afterBlank = isBlank(line.text);
    const [prefix = '', key] = KEY.exec(line.text) ?? [];
    const isLabel = SOLUTION_LABEL.test(line.text);
    const at = isLabel ? prefix.length : 0;
    if (isLabel || /^comment.?end$/i.test(key ?? '')) this.#inComment = false;
    else this.#inComment ||= /^comments?$/i.test(key ?? '') && prefix === line.text;
    if (this.#inComment && !isBlank(line.text)) return;
    const passage = { text: line.text.slice(at).replace(AFTERWORD, ''), line, at };
    if (this.board.length > 0 && isMoves(passage.text, !!this.#solution && !isLabel, this.#isAnnounced || at > 0)) {
      if (!this.#solution || isLabel) {
        this.#solution = [];
        this.#solutions++;
        this.remarks.push({ kind: 'solution', passages: this.#solution, paragraph: this.#paragraph });
      }
      this.#solution.push(passage);
      this.#isAnnounced = false;
      return;
    }
    if (this.#solution || isBlank(line.text) || isLabel) this.#paragraph++;
    this.#solution = undefined;
    if (!isBlank(line.text)) this.#isAnnounced = isLabel;
    const kind = key ? NOTES.find((name) => name === key.trim().toLowerCase()) : 'plain';
    if (kind && !isLabel) this.#note(kind, line, key ? prefix.length : line.text.search(/[^\s;]|$/));
  }

  /** `Lulu`, `duel` and `L2` look like moves, but as the last line before a board they are its title. */
  beforeBoard(): Section {
    const last = this.remarks.at(-1);
    const [only, more] = last?.kind === 'solution' ? last.passages : [];

    const text = only && !more ? only.line.text.trim() : '';
    const isHeading = this.#solutions > 1 || (!this.#afterBlank && (last?.paragraph ?? 0) > 0);
    if (
      only &&
      (/^[a-z]{1,9} ?\d+$/i.test(text) ||
        (isHeading && (WORD.test(text) || (/^[a-z]{1,9}$/.test(text) && !MOVES.test(text)))))
    ) {
      this.remarks.pop();
      this.#note('plain', only.line, 0);
    }
    return this;
  }

  #note(kind: (typeof NOTES)[number] | 'plain', line: Line, at: number): void {
    const text = line.text.slice(at).trimEnd();
    if (!/[\p{L}\p{N}]/u.test(text) || /^(::|```)/.test(text)) return;
    if (this.remarks.length >= MOST_NOTES && this.remarks.at(-1)?.kind === kind) this.remarks.pop();
    this.remarks.push({ kind, text, line, at, paragraph: this.#paragraph });
  }
}

/** A line with a slip in it is still moves, so that the slip gets its error and does not turn them into a note. */
function isMoves(text: string, continues: boolean, isAnnounced: boolean): boolean {
  if (MOVES.test(text)) return (continues ? /[^\d\s]/ : /[lurd]|\(\s*$/i).test(text);
  const sample = text.trim().slice(0, 2000);
  if (/[\s;:]/.test(sample) || !/[lurd].*[lurd]/i.test(sample)) return false;
  const slips = sample.replace(/[lurd\d()]/gi, '').length;
  return isAnnounced ? slips <= sample.length / 3 : slips <= sample.length / 4 && !WORD.test(sample);
}
