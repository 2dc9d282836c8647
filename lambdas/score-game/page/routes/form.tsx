// Shows the entry form, and scores or records what it sent.
import { buildReport, type Hints, KiB, LIMITS, type ScoredSheet } from '@glibwon/core';
import type { HonoRequest } from 'hono';
import type { Child } from 'hono/jsx';
import * as v from 'valibot';
import { listSeasons } from '../../../shared/lists.ts';
import { withLeagueDates } from '../../../shared/rules.ts';
import { type Body, isActive, scoreBody } from '../../../shared/submissions.ts';
import { date, game, id, oneLeague, playerName, readParameters } from '../../parameters.ts';
import { HttpProblem } from '../../problem.ts';
import { digestRequest, readJsonBody } from '../../request.ts';
import type { Call } from '../../route.ts';
import { type Sending, submit, toOrigin } from '../../submit.ts';
import { type Access, checkLeague, readToken } from '../../token.ts';
import type { Scope } from '../links.ts';
import { findRefusal, isTextASheet, TOO_LARGE } from '../sending.ts';
import { DRAFT_FIELDS, type Draft, EntryView } from '../views/entry.tsx';
import { RecordedResult, Refusal, UnrecordedResults } from '../views/results.tsx';
import { definePage, SEASON, type Shown } from './define.tsx';
import { toShownSheet } from './recorded.ts';

/** The name under which a sheet that came as JSON is reopened. */
export const JSON_SHEET = 'sheet.json';
/** Room for the form's other fields beside sheets at the limit. */
const FIELDS_BYTES = 16 * KiB;
/** How many lines of scores or errors a result shows, shared among its sheets. */
const MOST_LINES_SHOWN = 100;

const FIELDS = {
  ...oneLeague,
  game: v.optional(game),
  date: v.optional(date('The date of games that have none.')),
  player: v.optional(playerName('The player of a sheet that names none.')),
  id: v.optional(id),
};

type Form = { field(name: string): string; files: Pick<File, 'name' | 'size' | 'arrayBuffer'>[] };
type Chosen = Hints & { league: string; id?: string };
type Filling = { draft?: Draft; notice?: Child; result?: Child; status?: number };
/** The typed text, or one of the files. */
type Sheet = { label: string | undefined; body: Body; hints: Hints };

export const pageEnter = definePage({
  summary: 'The page that enters games',
  parameters: SEASON,
  show: (call) => showEntryForm(call, call.params),
});

export async function showEntryForm(call: Call, { league, game }: Scope, filling: Filling = {}): Promise<Shown> {
  const leagues = (await listSeasons(call.table, call.access.league)).map((season) => season.league);
  const draft = { ...filling.draft, sending: filling.draft?.sending || crypto.randomUUID() };
  const page = { title: draft.id ? 'Correct a sheet' : 'Enter games', scope: { league, game } };
  const main = <EntryView {...page} {...filling} leagues={leagues} draft={draft} />;
  return { ...page, main, status: filling.status };
}

export const pageForm = definePage({
  summary: 'The form that enters games',
  parameters: SEASON,
  body: 'form',
  problems: [403, 422],
  async show(call) {
    const draft: Draft = {};
    let scope: Scope = call.params;
    try {
      const { field, files } = await readForm(call.request);
      for (const name of DRAFT_FIELDS) draft[name] = field(name);
      const league = field('newLeague').trim() || field('league') || scope.league;
      const written = { date: field('date'), player: field('player').trim(), id: field('id') };
      const chosen = readParameters(FIELDS, { ...written, league, game: field('game') || scope.game }, 'field');
      scope = chosen;
      checkLeague(call.access, chosen.league);
      return await enter(call, { field, files }, draft, chosen);
    } catch (error) {
      if (!(error instanceof HttpProblem)) throw error;
      return showEntryForm(call, scope, { draft, result: <Refusal reason={error.message} />, status: error.status });
    }
  },
});

export async function readForm(request: HonoRequest): Promise<Form> {
  if ((await request.arrayBuffer()).byteLength > LIMITS.bodyBytes + FIELDS_BYTES) throw new HttpProblem(...TOO_LARGE);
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
async function enter(call: Call, form: Form, draft: Draft, { league, id, ...hints }: Chosen): Promise<Shown> {
  const sheets = await listSheets(form, hints, id !== undefined);
  const token = form.field('token');
  const access = form.field('action') === 'record' ? await demandFormToken(call, token, league) : undefined;
  if (access || (await readToken(token.trim(), call.token))) draft.token = token;
  const room = Math.floor(MOST_LINES_SHOWN / sheets.length);
  const score = ({ body, hints }: Sheet) =>
    scoreBody(body, withLeagueDates(call.table, league, { ...hints, files: sheets.length }));
  const scored = await Promise.all(sheets.map(score));
  const hasMistakes = scored.some(({ accepted }) => !accepted);
  if (!access || hasMistakes) {
    for (const sheet of scored) call.log.scored(sheet);
    const shown = scored.map((sheet, at) => {
      const found = sheet.accepted ? { report: buildReport(sheet), board: sheet.board } : { rejection: sheet };
      return { label: sheets[at]?.label, room, ...found };
    });
    const result = <UnrecordedResults sheets={shown} hasFiles={form.files.length > 0} />;
    return showEntryForm(call, { league, game: hints.game }, { draft, result, status: hasMistakes ? 422 : 200 });
  }

  // After its own id, a sending lists the sheets that its sender has been told are withdrawn. Only those get new ids.
  const [sendingId, ...withdrawn] = (draft.sending || crypto.randomUUID()).split(' ');
  const sendings = sheets.map(({ body, hints }, at): [Sending, ScoredSheet] => {
    // A retry gets the same id, and so counts once. The Back button reuses a form, so what it holds is part of the id.
    let own = digestRequest([sendingId, league, hints], body.bytes);
    while (withdrawn.includes(own)) own = digestRequest([own]);
    const naming = id ? { id, opened: Number(draft.opened) } : { id: own, request: own };
    return [{ ...naming, ifInUse: id ? 'move' : 'keep', body, league, hints }, scored[at] as ScoredSheet];
  });
  const recorded = await submit({ ...call, access, notes: [] }, sendings).catch(async (error) => {
    for (const [sending] of error.status === 409 && !id ? sendings : []) {
      const stored = await call.table.read(toOrigin(sending.id));
      if (stored && !isActive(stored)) draft.sending += ` ${sending.id}`;
    }
    throw error;
  });
  const result = recorded.map((each, at) => {
    const outcome = { headline: each.announcement.headline, games: each.item.summary.games, change: each.change };
    return <RecordedResult label={sheets[at]?.label} room={room} sheet={toShownSheet(each)} {...outcome} />;
  });
  const scope = { league, game: recorded.at(-1)?.report.game };
  return showEntryForm(call, scope, { draft: { token: draft.token, date: draft.date }, result });
}

async function listSheets({ field, files }: Form, hints: Hints, isCorrection: boolean): Promise<Sheet[]> {
  const sending = { text: field('text'), files, isCorrection };
  const refusal = findRefusal(sending);
  if (refusal) throw new HttpProblem(...refusal);
  const sheets: Sheet[] = [];
  if (isTextASheet(sending)) {
    const label = files.length > 0 ? 'The typed text' : undefined;
    const fileName = field('fileName').slice(0, 255) || undefined;
    // A sheet that came as JSON is corrected as JSON, unless other text has been put in its place.
    const bytes = Buffer.from(sending.text);
    const body = fileName === JSON_SHEET && /^\s*\{/.test(sending.text) ? readJsonBody(bytes) : { bytes };
    sheets.push({ label, body, hints: { ...hints, fileName } });
  }
  for (const file of files) {
    const fileName = file.name.slice(0, 255);
    const body = { bytes: new Uint8Array(await file.arrayBuffer()) };
    sheets.push({ label: fileName, body, hints: { ...hints, fileName } });
  }
  return sheets;
}
