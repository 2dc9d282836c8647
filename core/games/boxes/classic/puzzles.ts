import type { Line } from '../../../reading/lines.ts';
import { sectionsOf } from './collection.ts';
import type { Passage, Remark } from './section.ts';

export interface Puzzle {
  board: Line[];
  title: string;
  solutions: { passages: Passage[]; player: Passage | undefined }[];
}

type Note = Extract<Remark, Passage>;

const TITLE_LENGTH = 100;

/** Gives each board its title, its solutions and their players. Files put titles before their boards, or after. */
export function* puzzlesOf(text: string): Generator<Puzzle> {
  const sections = sectionsOf(text);
  const top: Remark[] = sections.next().value?.remarks ?? [];
  const namesAtTop = [noteOf(top, 'player'), noteOf(top, 'solver')].filter((name) => name !== undefined);
  let lead = leadOf(top, -1);
  let titlesFollow: boolean | undefined;
  let number = 0;

  for (let section = sections.next().value; section; ) {
    const next = sections.next().value;
    const remarks: Remark[] = section.remarks;
    const firstAfter = remarks[0] && isTitle(remarks[0]) ? remarks[0] : undefined;
    const nextTitleFollows = next?.remarks[0] && isTitle(next.remarks[0]) && leadOf(remarks, 0).length === 0;
    titlesFollow ??= firstAfter !== undefined && (lead.length === 0 || !!nextTitleFollows);
    if (titlesFollow) lead = [];
    const nextLead = next && !titlesFollow ? leadOf(remarks, 0) : [];
    const own = [...lead, ...remarks.slice(0, remarks.length - nextLead.length)];

    const adjoining =
      firstAfter && own.includes(firstAfter) && (titlesFollow || firstAfter.paragraph === 0) ? firstAfter : undefined;
    const title = noteOf(own.toReversed(), 'title') ?? lead.findLast(isTitle) ?? adjoining;
    number++;
    yield {
      board: section.board,
      title: [...(title?.text ?? `Level ${number}`).slice(0, 2 * TITLE_LENGTH)].slice(0, TITLE_LENGTH).join(''),
      solutions: solutionsOf(own, namesAtTop),
    };
    [lead, section] = [nextLead, next];
  }
}

function isTitle(remark: Remark): remark is Note {
  return remark.kind === 'plain' || remark.kind === 'title';
}

function noteOf(remarks: Remark[], kind: Note['kind']): Note | undefined {
  return remarks.find((remark): remark is Note => remark.kind === kind);
}

/** The last paragraph before a board belongs to it, if it has a title and is set off from the board before. */
function leadOf(remarks: Remark[], adjoining: number): Remark[] {
  const paragraph = remarks.at(-1)?.paragraph;
  const last = remarks.filter((remark) => remark.paragraph === paragraph);
  return paragraph !== adjoining && last.some(isTitle) && !last.some(({ kind }) => kind === 'solution') ? last : [];
}

/** A name belongs to the solution after it if the level's first name comes before any moves, else to the one before. */
function solutionsOf(remarks: Remark[], top: Remark[]): Puzzle['solutions'] {
  const kind = noteOf(remarks, 'player') || noteOf(top, 'player') ? 'player' : 'solver';
  // A name in a solution's own paragraph is that solution's, unless it comes straight after another.
  const solved = new Set(remarks.filter((remark) => remark.kind === 'solution').map(({ paragraph }) => paragraph));
  const names = remarks.filter((remark): remark is Note => remark.kind === kind);
  const ends = new Set(remarks.map((remark) => remark.kind === 'solution' && remark.passages.at(-1)?.line.number));
  const isOwn = ({ paragraph, line }: Note): boolean =>
    paragraph > 0 && solved.has(paragraph) && !ends.has(line.number - 1);
  const own = new Map(names.filter(isOwn).map((name) => [name.paragraph, name]));
  const relevant = remarks.filter((remark) => remark.kind === 'solution' || (remark.kind === kind && !isOwn(remark)));
  const namesLead = relevant[0]?.kind === kind;
  const solutions: Puzzle['solutions'] = [];
  let player: Passage | undefined = noteOf(top, kind);
  for (const remark of namesLead ? relevant : relevant.toReversed()) {
    if (remark.kind === 'solution')
      solutions.push({ passages: remark.passages, player: own.get(remark.paragraph) ?? player });
    else player = remark;
  }
  return namesLead ? solutions : solutions.reverse();
}
