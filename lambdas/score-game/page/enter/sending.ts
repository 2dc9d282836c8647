// What one sending of the entry form may hold. The browser checks it before it sends, and the server checks it again.
import { isRulesFile, KiB, LIMITS } from '@glibwon/core/page';

export type Sending = { text: string; files: Pick<File, 'name' | 'size'>[]; isCorrection: boolean };
type Refusal = [status: 400 | 413 | 422, message: string];

const MOST_FILES = 20;
const SIZE_REMEDY = 'Choose fewer files, or ask the secretary to upload a large one.';
const RULES_REMEDY = "Leave it out here. The secretary uploads it to the league's folder, with glibwon upload.";
export const TOO_LARGE: Refusal = [413, `This page takes ${LIMITS.bodyBytes / KiB} KiB at a time. ${SIZE_REMEDY}`];

/** In a correction, a file takes the place of the text. */
export function isTextASheet({ text, files, isCorrection }: Sending): boolean {
  return text.trim() !== '' && !(isCorrection && files.length > 0);
}

export function findRefusal(sending: Sending): Refusal | undefined {
  const { text, files, isCorrection } = sending;
  if (isCorrection && files.length > 1) return [400, 'A sheet is corrected by one file.'];
  if (files.length > MOST_FILES) return [400, `Choose at most ${MOST_FILES} files at a time.`];
  const sheets = isTextASheet(sending) ? [new Blob([text]), ...files] : files;
  if (sheets.length === 0) return [422, 'Type a game, or choose a file.'];
  const rules = files.find(({ name }) => isRulesFile(name));
  if (rules) return [422, `${rules.name} holds the league's rules, not games. ${RULES_REMEDY}`];
  return sheets.reduce((sum, { size }) => sum + size, 0) > LIMITS.bodyBytes ? TOO_LARGE : undefined;
}
