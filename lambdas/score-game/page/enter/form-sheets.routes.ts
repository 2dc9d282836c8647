// The sheets that the entry form sent: its typed text and its files, each with the hints for reading it.
import type { Hints } from '@glibwon/core/page';
import type { Body } from '../../../shared/submissions/submissions.ts';
import { readJsonBody } from '../../http/json-body.ts';
import { HttpProblem } from '../../http/problem.ts';
import type { Form } from '../shell/form.ts';
import { findRefusal, isTextASheet } from './sending.ts';

/** `label` heads the sheet's result. Text that is sent alone needs none. */
export type FormSheet = { label: string | undefined; body: Body; hints: Hints };

/** The file name under which a sheet that came as JSON is reopened. */
export const JSON_SHEET = 'sheet.json';
const MOST_NAME_CHARACTERS = 255;

/** The `team` among the hints is for typed text alone. A file is read as it would be anywhere else. */
export async function listFormSheets(
  form: Form,
  { team, ...hints }: Hints,
  isCorrection: boolean,
): Promise<FormSheet[]> {
  const contents = { text: form.field('text'), files: form.files, isCorrection };
  const refusal = findRefusal(contents);
  if (refusal) throw new HttpProblem(refusal.status, refusal.message);
  const sheets = isTextASheet(contents) ? [readTypedSheet(form, hints, team)] : [];
  for (const file of form.files) {
    const fileName = file.name.slice(0, MOST_NAME_CHARACTERS);
    const body = { bytes: new Uint8Array(await file.arrayBuffer()) };
    sheets.push({ label: fileName, body, hints: { ...hints, fileName } });
  }
  return sheets;
}

function readTypedSheet(form: Form, hints: Hints, team: string | undefined): FormSheet {
  const label = form.files.length > 0 ? 'The typed text' : undefined;
  const fileName = form.field('fileName').slice(0, MOST_NAME_CHARACTERS) || undefined;
  const text = form.field('text');
  const bytes = Buffer.from(text);
  // A sheet that came as JSON is corrected as JSON, unless other text has been put in its place.
  const isJson = fileName === JSON_SHEET && text.trimStart().startsWith('{');
  if (isJson) return { label, body: readJsonSheet(bytes), hints: { ...hints, fileName } };
  // People who type leave out their team, and do not say that their numbers are totals.
  return { label, body: { bytes }, hints: { ...hints, fileName, team, mayBeTotals: true } };
}

function readJsonSheet(bytes: Uint8Array): Body {
  try {
    return readJsonBody(bytes);
  } catch {
    throw new HttpProblem(
      400,
      'This sheet came from an app, and a bracket, quote or comma is now out of place. Mend it, or type the games afresh.',
    );
  }
}
