// What the sheet asks before it records, since it never guesses, and how a chosen answer changes the form.
import type { TeamGame } from '@glibwon/core/page';
import { type EditedGrid, type Fields, type Grid, readEditedGrid, toFields, unpackFields } from './grid.ts';
import { putInSubstitute } from './substitutes.ts';

/** `field` is the one that the question is about. */
export type Question = { field: string; text: string; choices: Choice[] };
export type Choice = { label: string; answer: Answer };

/** It travels in the form as the value of its radio button. */
interface Answer {
  /** Changes some fields `from` the values that they had when it was offered, `to` others. */
  from?: Fields;
  to?: Fields;
  /** For a conflict: the other side's values, which have now been seen. */
  seen?: Fields;
  /** The text of a question that needs no change, and is not to be asked again. */
  confirms?: string;
  substitute?: { row: number; game: number };
}

/** `confirmed` has the text of each question that was answered with "it is right". */
export type AnsweredGrid = EditedGrid & { confirmed: Fields };

export const ANSWER_PREFIX = 'answer-';

/** Reads a form as its chosen answers leave it. A field that was typed in meanwhile keeps what was typed. */
export function readAnsweredGrid(sent: Fields, game: TeamGame): AnsweredGrid {
  const fields = { ...sent };
  const opened = unpackFields(sent.opened);
  const confirmed = unpackFields(sent.confirmed);
  const names = Object.keys(sent).filter((name) => name.startsWith(ANSWER_PREFIX));
  const answers: Answer[] = names.map((name) => unpackFields(sent[name]));
  for (const { from, to, seen, confirms } of answers) {
    for (const [field, value] of Object.entries(to ?? {})) {
      if (from?.[field] === (sent[field] ?? '').trim()) fields[field] = String(value);
    }
    Object.assign(opened, seen);
    if (confirms) confirmed[confirms] = 'yes';
  }
  const edited = readEditedGrid({ ...fields, opened: JSON.stringify(opened) }, game);
  const substitute = answers.find((answer) => answer.substitute)?.substitute;
  const grid = substitute ? putInSubstitute(edited, Number(substitute.row), Number(substitute.game)) : edited.grid;
  return { grid, opened: edited.opened, confirmed };
}

export function makeChoice(label: string, grid: Grid, changed: Grid): Choice {
  const before = toFields(grid);
  const changes = Object.entries(toFields(changed)).filter(([field, value]) => value !== before[field]);
  const from = Object.fromEntries(changes.map(([field]) => [field, before[field] ?? '']));
  return { label, answer: { from, to: Object.fromEntries(changes) } };
}
