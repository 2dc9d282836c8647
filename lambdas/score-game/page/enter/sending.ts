// What one sending of the entry form may hold. The browser checks it before it sends, and the server checks it again.
import { isRulesFile, LIMITS, sumOf } from '@glibwon/core/page';
import { FORM_TOO_LARGE } from '../shell/form-size.ts';

type FormContents = { text: string; files: Pick<File, 'name' | 'size'>[]; isCorrection: boolean };
type Refusal = { status: 400 | 413 | 422; message: string };

const MOST_FILES = 20;
const RULES_REMEDY = 'Leave it out here. The secretary can paste it into The whole rules file, on the desk.';

/** In a correction, a file takes the place of the text. */
export function isTextASheet({ text, files, isCorrection }: FormContents): boolean {
  return text.trim() !== '' && !(isCorrection && files.length > 0);
}

export function findRefusal(contents: FormContents): Refusal | undefined {
  const { text, files, isCorrection } = contents;
  if (isCorrection && files.length > 1) return { status: 400, message: 'A sheet is corrected by one file.' };
  if (files.length > MOST_FILES) return { status: 400, message: `Choose at most ${MOST_FILES} files at a time.` };
  const sheets: { size: number }[] = isTextASheet(contents) ? [new Blob([text]), ...files] : files;
  if (sheets.length === 0) return { status: 422, message: 'Type a game, or choose a file.' };
  const rules = files.find(({ name }) => isRulesFile(name));
  if (rules) return { status: 422, message: `${rules.name} holds the league's rules, not games. ${RULES_REMEDY}` };
  if (sumOf(sheets, ({ size }) => size) > LIMITS.bodyBytes) return { status: 413, message: FORM_TOO_LARGE };
  return undefined;
}
