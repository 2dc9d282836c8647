// Asks when a late sheet was bowled, before it is recorded.
import * as core from '@glibwon/core/page';
import { readSeason, SeasonTooLarge } from '../../../shared/leagues/seasons.ts';
import { HttpProblem } from '../../http/problem.ts';
import type { LateNight } from '../shell/bowled-days.ts';
import type { PageCall } from '../shell/define-page.tsx';
import type { Form } from '../shell/form.ts';
import { ON_ITS_NIGHT } from './when-bowled.tsx';

/** The day that the form gives, whether it was typed or chosen as an answer. */
export function readBowled(form: Form): string {
  const typed = form.field('bowled');
  const answer = form.field('when');
  if (typed && answer && typed !== answer)
    throw new HttpProblem(422, 'You chose one day, and typed another under Bowled on. Check that day, or clear it.');
  return answer === ON_ITS_NIGHT ? typed : typed || answer;
}

/**
 * Gives the night to ask about, if the league has bowled since. Whoever sends several nights at once is catching up,
 * and one answer could not be right for them all.
 */
export async function findLateNight(
  { table, form }: PageCall,
  { league, today }: { league: string; today: string },
  sheets: core.ScoredSheet[],
): Promise<LateNight | undefined> {
  const [first] = sheets;
  const night = first?.date;
  if (!night || night >= today || form.field('when') || sheets.some(({ date }) => date !== night)) return undefined;
  const entries = sheets.flatMap((sheet) => [...sheet.entries]);
  if (entries.some(({ bowled }) => bowled) || !entries.some((entry) => entry.team && core.isGame(entry)))
    return undefined;
  try {
    const season = await readSeason(table, { league, game: first.game });
    if (!core.hasLaterNight(season, night)) return undefined;
    return { night, today, makeUpDays: core.listMakeUpDays(season, night) };
  } catch (error) {
    // A league that is too large for a season has no matches that the answer could change.
    if (error instanceof SeasonTooLarge) return undefined;
    throw error;
  }
}

/** A page cannot fill in a file input, so without the script the question carries the files itself. */
export async function packFiles({ files }: Form): Promise<string> {
  const packed = new URLSearchParams();
  for (const file of files) packed.append(file.name, Buffer.from(await file.arrayBuffer()).toString('base64url'));
  return packed.toString();
}

/** Files that are chosen afresh take the place of those that the question carried. */
export function withKeptFiles(form: Form): Form {
  if (form.files.length > 0) return form;
  const packed = [...new URLSearchParams(form.field('keptFiles'))];
  return { ...form, files: packed.map(([name, bytes]) => new File([Buffer.from(bytes, 'base64url')], name)) };
}
