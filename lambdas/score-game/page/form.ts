// Scores or records what the entry form sent.
import {
  buildReport,
  formatCount,
  type Hints,
  isRulesFile,
  KiB,
  LIMITS,
  type Rejection,
  type ScoredFile,
} from '@glibwon/core';
import type { HonoRequest } from 'hono';
import { html } from 'hono/html';
import * as v from 'valibot';
import type { Change } from '../../shared/table/record.ts';
import { date, game, id, oneLeague, playerName, readParameters } from '../parameters.ts';
import { HttpProblem } from '../problem.ts';
import type { ReadBack } from '../read-back.ts';
import { digestRequest, scoreBody } from '../request.ts';
import type { Call } from '../route.ts';
import { submit } from '../submit.ts';
import { type Access, checkLeague, readToken } from '../token.ts';
import { type Draft, drawErrors, drawRecordNotes, drawWhere, showEntryForm } from './enter.ts';
import { VIEW } from './filter.ts';
import { definePage, type Shown } from './frame.ts';
import { linkToSheet, type View } from './links.ts';
import { drawNotes, drawSentence, type Html } from './parts.ts';
import { drawScoresheet, listSheetLines } from './scoresheet.ts';

const MOST_FILES = 20;
/** Room for the form's other fields beside sheets at the limit. */
const FIELDS_BYTES = 16 * KiB;
/** Of scoresheets or of errors, among all the sheets. */
const MOST_LINES_SHOWN = 100;

const FIELDS = {
  ...oneLeague,
  game: v.optional(game),
  date: v.optional(date('The date of games that have none.')),
  player: v.optional(playerName('The player of a sheet that names none.')),
  id: v.optional(id),
};

interface Form {
  field(name: string): string;
  files: Pick<File, 'name' | 'arrayBuffer'>[];
}

/** The typed text, or one of the files. */
interface Sheet {
  label: string | undefined;
  body: Uint8Array;
  hints: Hints;
}

export const pageForm = definePage({
  summary: 'The form that enters games',
  parameters: { league: VIEW.league, game: VIEW.game },
  body: 'form',
  problems: [403, 422],
  async show(call) {
    const draft: Draft = {};
    let view: View = call.given;
    try {
      const form = await readForm(call.request);
      for (const name of ['text', 'date', 'player', 'id', 'fileName', 'sending'] as const)
        draft[name] = form.field(name);
      const league = form.field('newLeague').trim() || form.field('league') || view.league;
      const written = { date: form.field('date'), player: form.field('player').trim(), id: form.field('id') };
      const { id, ...chosen } = readParameters(
        FIELDS,
        { ...written, league, game: form.field('game') || view.game },
        'field',
      );
      view = { league: chosen.league, game: chosen.game };
      checkLeague(call.access, chosen.league);
      return await enter({ ...call, given: view }, form, draft, { ...chosen, id });
    } catch (error) {
      if (!(error instanceof HttpProblem)) throw error;
      // What this sending recorded has been withdrawn, so recording it again takes a new one.
      if (error.status === 409) draft.sending = undefined;
      const result = html`<p class="bad" role="alert">${drawSentence(error.message)} Nothing was recorded.</p>`;
      return showEntryForm({ ...call, given: view }, { draft, result, status: error.status });
    }
  },
});

export async function readForm(request: HonoRequest): Promise<Form> {
  if ((await request.arrayBuffer()).byteLength > LIMITS.bodyBytes + FIELDS_BYTES) throw tooLarge();
  const form = await request.formData().catch(() => undefined);
  if (!form) throw new HttpProblem(400, 'This address takes only the form on this page. Programs use POST /score.');
  const files = form.getAll('file').flatMap((file) => (typeof file === 'string' || file.name === '' ? [] : file));
  return { field: (name) => String(form.get(name) ?? ''), files };
}

/** Either the stack's token or the league's will do. */
export async function demandFormToken({ token }: Call, offered: string, league: string): Promise<Access> {
  const access = await readToken(offered.trim(), token);
  if (!access) throw new HttpProblem(403, "The token is missing or wrong. The league's secretary has it.");
  checkLeague(access, league, 'Choose that league');
  return access;
}

/** Every sheet is scored before any is recorded, so one mistake holds them all back. */
async function enter(
  call: Call<View>,
  form: Form,
  draft: Draft,
  { league, id, ...hints }: Hints & { league: string; id: string | undefined },
): Promise<Shown> {
  const sheets = await listSheets(form, hints, id !== undefined);
  const access =
    form.field('action') === 'record' ? await demandFormToken(call, form.field('token'), league) : undefined;
  if (access || (await readToken(form.field('token').trim(), call.token))) draft.token = form.field('token');
  const scored: [Sheet, ScoredFile | Rejection][] = [];
  for (const sheet of sheets) scored.push([sheet, await scoreBody(sheet, { ...sheet.hints, files: sheets.length })]);
  const room = Math.floor(MOST_LINES_SHOWN / sheets.length);
  const failed = scored.filter(([, file]) => !file.accepted);

  if (!access || failed.length > 0) {
    for (const [, file] of scored) call.log.scored(file);
    const mistakes = failed.reduce(
      (sum, [, file]) => sum + (file.accepted ? 0 : file.errors.length + (file.moreErrors ?? 0)),
      0,
    );
    const verdict =
      mistakes > 0
        ? html`<p class="bad" role="alert">${formatCount(mistakes, 'thing')} to mend. Nothing was recorded.</p>`
        : html`<p class="notice" role="status">Scored, but not recorded.</p>`;
    const again = form.files.length > 0 && html`<p class="hint unscripted">To go on, choose the files again.</p>`;
    const result = html`${verdict}${again}${(mistakes > 0 ? failed : scored).map(([sheet, file]) => drawScored(sheet, file, room))}`;
    return showEntryForm(call, { draft, result, status: mistakes > 0 ? 422 : 200 });
  }

  const sendingId = draft.sending || crypto.randomUUID();
  const cards: Html[] = [];
  let { game } = hints;
  for (const { label, body, hints } of sheets) {
    // A retry gets the same id, and so counts once. The Back button reuses a form, so what it holds is part of the id.
    const own = digestRequest([sendingId, league, hints], body);
    const naming = id ? ({ id, ifInUse: 'move' } as const) : ({ id: own, request: own, ifInUse: 'keep' } as const);
    const sending = { ...naming, body: { body }, league, hints };
    const recorded = await submit({ ...call, access, notes: [] }, sending);
    if ('errors' in recorded) throw new Error('A sheet was accepted, and then rejected.');
    cards.push(drawRecorded(label, recorded, room));
    ({ game } = recorded.report);
  }
  return showEntryForm(
    { ...call, given: { league, game } },
    { draft: { token: draft.token, date: draft.date }, result: html`${cards}` },
  );
}

/** In a correction, a file takes the place of the text. */
async function listSheets({ field, files }: Form, hints: Hints, isCorrection: boolean): Promise<Sheet[]> {
  if (files.length > (isCorrection ? 1 : MOST_FILES))
    throw new HttpProblem(
      400,
      isCorrection ? 'A sheet is corrected by one file.' : `Choose at most ${MOST_FILES} files at a time.`,
    );
  if (files.length === 0 && field('text').trim() === '') throw new HttpProblem(422, 'Type a game, or choose a file.');
  const rules = files.find(({ name }) => isRulesFile(name));
  if (rules) {
    const remedy = "Leave it out here. The secretary uploads it to the league's folder, with glibwon upload.";
    throw new HttpProblem(422, `${rules.name} holds the league's rules, not games. ${remedy}`);
  }
  const sheets: Sheet[] = [];
  if (files.length === 0 || (field('text').trim() !== '' && !isCorrection)) {
    const fileName = field('fileName').slice(0, 255) || undefined;
    sheets.push({
      label: files.length > 0 ? 'The typed text' : undefined,
      body: Buffer.from(field('text')),
      hints: { ...hints, fileName },
    });
  }
  for (const file of files) {
    const fileName = file.name.slice(0, 255);
    sheets.push({ label: fileName, body: new Uint8Array(await file.arrayBuffer()), hints: { ...hints, fileName } });
  }
  if (sheets.reduce((sum, { body }) => sum + body.length, 0) > LIMITS.bodyBytes) throw tooLarge();
  return sheets;
}

function tooLarge(): HttpProblem {
  const remedy = 'Choose fewer files, or ask the secretary to upload a large one.';
  return new HttpProblem(413, `This page takes ${LIMITS.bodyBytes / KiB} KiB at a time. ${remedy}`);
}

function drawSheetCard(label: string | undefined, content: Html): Html {
  return html`<div class="card">${label && html`<h2><bdi>${label}</bdi></h2>`}${content}</div>`;
}

function drawScored({ label }: Sheet, file: ScoredFile | Rejection, room: number): Html {
  if (!file.accepted) return drawSheetCard(label, drawErrors(file, room));
  const report = buildReport(file);
  const lines = listSheetLines(report);
  const rest =
    lines.length > room &&
    html`<p class="hint">These are the first ${room} of ${formatCount(lines.length, 'line')}.</p>`;
  return drawSheetCard(
    label ?? report.team ?? undefined,
    html`${drawScoresheet(report, lines.slice(0, room), { board: file.board })}${rest}${drawNotes(report.notes.slice(0, room))}`,
  );
}

function drawRecorded(label: string | undefined, recorded: ReadBack & { change: Change }, room: number): Html {
  const { saved, announcement, report, change } = recorded;
  const games = formatCount(saved.summary.games, 'game');
  const what =
    change === 'new'
      ? `Recorded ${games}`
      : change === 'replaced'
        ? `Corrected, and now ${games}`
        : `Already recorded, and counted once: ${games}`;
  const lines = listSheetLines(report);
  const content = html`<p class="good" role="status">${drawSentence(announcement.headline)}</p>
<p>${what}${report.team && html` of <bdi>${report.team}</bdi>`}, in ${drawWhere(recorded)}</p>
<p><a class="button" href="${linkToSheet(saved.summary)}">Open, correct or withdraw it</a></p>
${drawRecordNotes({ ...recorded, report: { ...report, notes: report.notes.slice(-room) } })}
${lines.length <= room && drawScoresheet(report, lines, { board: saved.shortlist.level?.board })}`;
  return drawSheetCard(label, content);
}
