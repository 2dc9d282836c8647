// Decides which title, solutions and players belong to each board of an XSB or .sok file.
import type { Line } from '../../../text/problems.ts';
import type { Piece } from '../problems.ts';
import { isSolution, type Remark, readSections } from './sections.ts';

export interface Puzzle {
  board: Line[];
  title: string;
  solutions: { line: Line; passages: Piece[]; player: Piece | undefined }[];
}

const TITLE_LENGTH = 100;

/**
 * Gives each board its title, its solutions and their players. A file may put its titles before their boards or after
 * them. The remarks just before a board that belong to it are its lead.
 */
export function* readPuzzles(lines: Iterable<Line>): Generator<Puzzle> {
  const sections = readSections(lines);
  const top: Remark[] = sections.next().value?.remarks ?? [];
  const namesAtTop = [findNote(top, 'player'), findNote(top, 'solver')].filter((name) => name !== undefined);
  let lead = findLead(top);
  /** Whether titles come after their boards. The first board to show it decides for the whole file. */
  let titlesFollow: boolean | undefined;
  let section = sections.next().value;

  for (let number = 1; section; number++) {
    const next = sections.next().value;
    const remarks: Remark[] = section.remarks;
    const titleAfter = isTitle(remarks[0]) ? remarks[0] : undefined;
    const possibleNextLead = findLeadAfterBoard(remarks);
    const nextTitleFollows = isTitle(next?.remarks[0]) && possibleNextLead.length === 0;
    titlesFollow ??= titleAfter !== undefined && (lead.length === 0 || nextTitleFollows);
    if (titlesFollow) lead = [];
    const nextLead = next && !titlesFollow ? possibleNextLead : [];
    const own = [...lead, ...remarks.slice(0, remarks.length - nextLead.length)];

    let title = findNote(own.toReversed(), 'title') ?? lead.findLast(isTitle);
    if (titleAfter && own.includes(titleAfter) && (titlesFollow || titleAfter.paragraph === 0)) title ??= titleAfter;
    yield {
      board: section.board,
      title: shortenTitle(title?.text ?? `Level ${number}`),
      solutions: assignPlayers(own, namesAtTop),
    };
    lead = nextLead;
    section = next;
  }
}

/** Cuts between characters. The first slice only bounds the work, as a character is at most two UTF-16 units. */
function shortenTitle(title: string): string {
  return [...title.slice(0, 2 * TITLE_LENGTH)].slice(0, TITLE_LENGTH).join('');
}

const isTitle = (remark?: Remark): boolean => remark?.kind === 'plain' || remark?.kind === 'title';
const findNote = (remarks: Remark[], kind: Remark['kind']) => remarks.find((remark) => remark.kind === kind);

/** The last paragraph before a board belongs to that board, if it has a title and no solution. */
function findLead(remarks: Remark[]): Remark[] {
  const paragraph = remarks.at(-1)?.paragraph;
  const last = remarks.filter((remark) => remark.paragraph === paragraph);
  return last.some(isTitle) && !last.some(isSolution) ? last : [];
}

/** Paragraph 0 touches the board above it, and so is never the lead of the next. */
function findLeadAfterBoard(remarks: Remark[]): Remark[] {
  return remarks.at(-1)?.paragraph === 0 ? [] : findLead(remarks);
}

/** A name belongs to the solution after it if the level's first name comes before any moves, else to the one before. */
function assignPlayers(remarks: Remark[], top: Remark[]): Puzzle['solutions'] {
  // `Solver:` notes count only where there is no `Player:` note.
  const kind = findNote(remarks, 'player') || findNote(top, 'player') ? 'player' : 'solver';

  // A name in a solution's own paragraph is that solution's, unless it comes straight after another solution.
  const solvedParagraphs = new Set(remarks.filter(isSolution).map(({ paragraph }) => paragraph));
  const solutionEnds = new Set(remarks.map(({ passages }) => passages.at(-1)?.line.number));
  const isBesideSolution = ({ paragraph, line }: Remark): boolean =>
    paragraph > 0 && solvedParagraphs.has(paragraph) && !solutionEnds.has(line.number - 1);
  const namesBeside = remarks.filter((remark) => remark.kind === kind && isBesideSolution(remark));
  const nameByParagraph = new Map(namesBeside.map((name) => [name.paragraph, name]));

  const relevant = remarks.filter(
    (remark) => isSolution(remark) || (remark.kind === kind && !isBesideSolution(remark)),
  );
  const namesComeFirst = relevant[0]?.kind === kind;
  const solutions: Puzzle['solutions'] = [];
  let player = findNote(top, kind);
  for (const remark of namesComeFirst ? relevant : relevant.toReversed()) {
    const { line, passages, paragraph } = remark;
    if (isSolution(remark)) solutions.push({ line, passages, player: nameByParagraph.get(paragraph) ?? player });
    else player = remark;
  }
  return namesComeFirst ? solutions : solutions.reverse();
}
