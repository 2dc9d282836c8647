// Opens a recorded sheet as a grid.
import { isDeepStrictEqual } from 'node:util';
import { decodeText } from '@glibwon/core/page';
import type { Submission } from '../../../shared/submissions/submissions.ts';
import { type Grid, MOST, makeSheet, type Sheet, toGrid } from './grid.ts';

/** Gives nothing unless a grid would make this very sheet, so that a correction can never drop a part of it. */
export function openGrid(sent: Submission['sent']): Grid | undefined {
  const text = sent?.isRounds && decodeText(sent.body);
  const sheet: Partial<Sheet> = text ? JSON.parse(text) : {};
  const { date, team, games } = sheet;
  if (!date || !team || !games) return undefined;
  const grid = toGrid({ ...sheet, date, team, games });
  const fits = grid.rows.length <= MOST.rows && grid.rows.every(({ cells }) => cells.length <= MOST.games);
  return fits && isDeepStrictEqual(makeSheet(grid, team), sheet) ? grid : undefined;
}
