// Merges a form that was sent with the sheet as it is now, and finds what must be settled before it is recorded.
import * as core from '@glibwon/core/page';
import { askAboutConflicts } from './conflicts.ts';
import {
  askAboutDate,
  askAboutEmptyPlace,
  askAboutExtraPlayers,
  askAboutGaps,
  askAboutLowScores,
  askAboutOpponent,
  askAboutSubstitute,
  askWhenBowled,
} from './doubts.ts';
import type { Grid } from './grid.ts';
import type { GridForm } from './grid-card.tsx';
import { mergeGrids } from './merge.ts';
import { findMistakes } from './mistakes.ts';
import { markOtherSheets, type OtherScores } from './other-sheets.ts';
import type { Question } from './questions.ts';
import { acceptWholeSubstitutes } from './substitutes.ts';

export interface Surroundings {
  season: core.Season;
  page: core.TeamNightPage;
  game: core.TeamGame;
  today: string;
  isCaptain: boolean;
  /** The sheet as it is now. Its `changedAt` is 0 if it is not recorded. */
  sheet: { id: string; changedAt: number; grid: Grid; others: OtherScores };
}

const IN_CONFLICT = 'The recorded sheet has changed here too, since this one was opened.';

/** It gives a `status` if the form cannot be recorded yet. */
export function review(sent: GridForm, around: Surroundings): { form: GridForm; status?: number } {
  const { sheet, game, today } = around;
  const merged = mergeGrids({ opened: sent.opened, grid: acceptWholeSubstitutes(sent) }, sheet.grid);
  const grid = markOtherSheets(merged.grid, sheet.others);
  const form = { ...sent, grid, opened: merged.opened, id: sheet.changedAt ? sheet.id : undefined };
  if (merged.conflicts.length > 0)
    return { form: { ...form, trouble: IN_CONFLICT, questions: askAboutConflicts(merged) }, status: 409 };
  const substitute = askAboutSubstitute(form);
  if (substitute.length > 0) return { form: { ...form, questions: substitute }, status: 422 };
  const mistakes = findMistakes(grid, game, today);
  if (mistakes.length > 0) return { form: { ...form, mistakes }, status: 422 };

  // A doubt that the recorded sheet has too was settled when that was recorded.
  const settled = new Set(sheet.changedAt ? listDoubts(sheet.grid, around).map(({ text }) => text) : []);
  const isOpen = ({ text }: Question): boolean => !settled.has(text) && !sent.confirmed?.[text];
  const doubts = listDoubts(grid, around).filter(isOpen);
  // The other doubts may only follow from a wrong date.
  const aboutDate = doubts.filter(({ field }) => field === 'date');
  const questions = aboutDate.length > 0 ? aboutDate : [...askAboutGaps(grid, game), ...doubts];
  return questions.length > 0 ? { form: { ...form, questions }, status: 422 } : { form };
}

function listDoubts(grid: Grid, { season, page, game, today, isCaptain }: Surroundings): Question[] {
  const doubts = [
    ...askAboutDate(grid, page, today),
    ...askAboutLowScores(grid, page),
    ...askAboutExtraPlayers(grid, page, game),
    ...askAboutEmptyPlace(grid, page),
  ];
  const night = grid.date;
  if (night < today && core.hasLaterNight(season, night))
    doubts.push(...askWhenBowled(grid, { night, today, makeUpDays: core.listMakeUpDays(season, night) }));
  const opponent = core.readExactAgainst(grid.against)?.team ?? grid.against;
  if (isCaptain && core.isOffSchedule(season, page, opponent)) doubts.push(askAboutOpponent(grid, page.opponent));
  return doubts;
}
