// The layout of an XSB or .sok file: which lines are boards, titles, players and solutions.
import { LimitReached } from '../../../input/budget.ts';
import { isBlank } from '../../../input/lines.ts';
import { KiB } from '../../../limits.ts';
import { formatNumber } from '../../../text/format.ts';
import type { Line } from '../../../text/problems.ts';
import { BOX_LIMITS, type Piece } from '../problems.ts';
import { hasPieces, isBoardLine, mayBeRow } from './board.ts';

/** A note's value or a solution, between two boards. A paragraph begins after a blank line or a solution. */
interface Remark extends Piece {
  kind: 'plain' | 'title' | 'player' | 'solver' | 'solution';
  paragraph: number;
  /** A solution's moves, line by line. */
  passages: Piece[];
}

export interface Puzzle {
  board: Line[];
  title: string;
  solutions: { line: Line; passages: Piece[]; player: Piece | undefined }[];
}

const TITLE_LENGTH = 100;
const TOO_MANY_LINES = `A level and its solutions go past the limit of ${formatNumber(BOX_LIMITS.lines)} lines. Split the file, or join lines.`;

/** Gives each board its title, its solutions and their players. Files put titles before their boards, or after. */
export function* readPuzzles(lines: Iterable<Line>): Generator<Puzzle> {
  const sections = readSections(lines);
  const top: Remark[] = sections.next().value?.remarks ?? [];
  const namesAtTop = [findNote(top, 'player'), findNote(top, 'solver')].filter((name) => name !== undefined);
  let lead = findLead(top, -1);
  let titlesFollow: boolean | undefined;

  for (let number = 1, section = sections.next().value; section; number++) {
    const next = sections.next().value;
    const remarks: Remark[] = section.remarks;
    const firstAfter = isTitle(remarks[0]) ? remarks[0] : undefined;
    const nextTitleFollows = isTitle(next?.remarks[0]) && findLead(remarks, 0).length === 0;
    titlesFollow ??= firstAfter !== undefined && (lead.length === 0 || nextTitleFollows);
    if (titlesFollow) lead = [];
    const nextLead = next && !titlesFollow ? findLead(remarks, 0) : [];
    const own = [...lead, ...remarks.slice(0, remarks.length - nextLead.length)];

    const adjoins = firstAfter && own.includes(firstAfter) && (titlesFollow || firstAfter.paragraph === 0);
    const note = findNote(own.toReversed(), 'title') ?? lead.findLast(isTitle) ?? (adjoins ? firstAfter : undefined);
    const title = [...(note?.text ?? `Level ${number}`).slice(0, 2 * TITLE_LENGTH)].slice(0, TITLE_LENGTH).join('');
    yield { board: section.board, title, solutions: assignPlayers(own, namesAtTop) };
    [lead, section] = [nextLead, next];
  }
}

const isTitle = (remark?: Remark): boolean => remark?.kind === 'plain' || remark?.kind === 'title';
const isSolution = ({ kind }: Remark): boolean => kind === 'solution';
const findNote = (remarks: Remark[], kind: Remark['kind']) => remarks.find((remark) => remark.kind === kind);

/** The last paragraph before a board belongs to it, if it has a title and is set off from the board before. */
function findLead(remarks: Remark[], adjoining: number): Remark[] {
  const paragraph = remarks.at(-1)?.paragraph;
  const last = remarks.filter((remark) => remark.paragraph === paragraph);
  return paragraph !== adjoining && last.some(isTitle) && !last.some(isSolution) ? last : [];
}

/** A name belongs to the solution after it if the level's first name comes before any moves, else to the one before. */
function assignPlayers(remarks: Remark[], top: Remark[]): Puzzle['solutions'] {
  const kind = findNote(remarks, 'player') || findNote(top, 'player') ? 'player' : 'solver';
  // A name in a solution's own paragraph is that solution's, unless it comes straight after another.
  const solved = new Set(remarks.filter(isSolution).map(({ paragraph }) => paragraph));
  const ends = new Set(remarks.map(({ passages }) => passages.at(-1)?.line.number));
  const isOwn = ({ paragraph, line }: Remark) => paragraph > 0 && solved.has(paragraph) && !ends.has(line.number - 1);
  const ownNames = remarks.filter((remark) => remark.kind === kind && isOwn(remark));
  const own = new Map(ownNames.map((name) => [name.paragraph, name]));
  const relevant = remarks.filter((remark) => isSolution(remark) || (remark.kind === kind && !isOwn(remark)));
  const namesLead = relevant[0]?.kind === kind;
  const solutions: Puzzle['solutions'] = [];
  let player = findNote(top, kind);
  for (const remark of namesLead ? relevant : relevant.toReversed()) {
    const { line, passages, paragraph } = remark;
    if (isSolution(remark)) solutions.push({ line, passages, player: own.get(paragraph) ?? player });
    else player = remark;
  }
  return namesLead ? solutions : solutions.reverse();
}

/** No real collection has its first board further down, and a team file need not be read to its end twice. */
const SEARCHED_FOR_BOARD = 256 * KiB;

export function hasBoard(lines: Iterable<Line>): boolean {
  const top: Line[] = [];
  let length = 0;
  for (const { number, text } of lines) {
    top.push({ number, text: text.slice(0, SEARCHED_FOR_BOARD - length) });
    length += text.length + 1;
    if (length >= SEARCHED_FOR_BOARD) break;
  }
  const [, firstBoard] = top.some(({ text }) => text.includes('#')) ? readSections(top) : [];
  return firstBoard !== undefined;
}

/** Gives each section as soon as it ends, so that a limit can stop the reading. */
function* readSections(lines: Iterable<Line>): Generator<Section> {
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
    if (line.text && ++linesInLevel > BOX_LIMITS.lines) throw new LimitReached(TOO_MANY_LINES, line.number);
    // An editor may indent with tabs, which are eight columns wide.
    let { text } = line;
    if (text.includes('\t')) text = text.replace(/^\t{1,25}/, (tabs) => ' '.repeat(8 * tabs.length)).trimEnd();
    if (text && (isBoardLine(text) || (rows.length > 0 && mayBeRow(text)))) rows.push({ ...line, text });
    else {
      if (hasPieces(rows)) yield* startBoard();
      rows = [];
      section.add(line);
    }
  }
  if (hasPieces(rows)) yield* startBoard();
  yield section;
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

/** A board, and the lines after it sorted into solutions and notes. The first has no board: it is the file's top. */
class Section {
  readonly board: Line[];
  readonly remarks: Remark[] = [];
  #paragraph = 0;
  /** Whether the last line said that a solution follows. */
  #isAnnounced = false;
  /** Between `Comment:` and `Comment-End:`. */
  #inComment = false;
  /** Whether the last line was blank. */
  #afterBlank = false;
  /** The solution that the next line may continue. */
  #solution: Piece[] | undefined;

  constructor(board: Line[]) {
    this.board = board;
  }

  add(line: Line): void {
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
        this.remarks.push({ kind: 'solution', ...passage, passages: this.#solution, paragraph: this.#paragraph });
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
  if (MOVES.test(text)) return (continues ? /[^\d\s]/ : /[lurd]|\(\s*$/i).test(text);
  const sample = text.trim().slice(0, 2000);
  if (/[\s;:]/.test(sample) || !/[lurd].*[lurd]/i.test(sample)) return false;
  const slips = sample.replace(/[lurd\d()]/gi, '').length;
  return isAnnounced ? slips <= sample.length / 3 : slips <= sample.length / 4 && !WORD.test(sample);
}
