// Shows the entry form, and scores or records what it sent.
import * as core from '@glibwon/core/page';
import { raw } from 'hono/html';
import type { Child } from 'hono/jsx';
import * as v from 'valibot';
import { type LeagueCard, listLeagueCards } from '../../../shared/leagues/lists.ts';
import { withLeagueDates } from '../../../shared/leagues/rules.ts';
import { activeSubmission, type Body, isActive, scoreBody } from '../../../shared/submissions/submissions.ts';
import { checkLeague, readRights } from '../../http/access.ts';
import { readJsonBody } from '../../http/json-body.ts';
import { date, game, id, oneLeague, playerName, readParameters } from '../../http/parameters.ts';
import { HttpProblem, STRANGERS_REPLY } from '../../http/problem.ts';
import { digestRequest } from '../../http/request.ts';
import { ChangedMeanwhile, findChangeable, type Sending, submit, toOrigin } from '../../http/submit.ts';
import { toShownSheet } from '../scoresheet/recorded.routes.ts';
import { askToSignIn, definePage, type PageCall, SEASON, type Shown } from '../shell/define-page.tsx';
import { linkToSheet, type Scope } from '../shell/links.ts';
import { Conflict, Refusal } from '../shell/refusals.tsx';
import { findSignIn } from '../shell/visitor.ts';
import { DRAFT_FIELDS, type Draft, EntryView } from './entry.tsx';
import { RecordedResult, UnrecordedResults } from './results.tsx';
import { findRefusal, isTextASheet } from './sending.ts';

/** The name under which a sheet that came as JSON is reopened. */
const JSON_SHEET = 'sheet.json';
/** How many lines of scores or errors a result shows, shared among its sheets. */
const MOST_LINES_SHOWN = 100;
const FEWEST_LINES_SHOWN = 6;

/** About what the page takes with nothing typed and no result. */
const EMPTY_FORM_BYTES = 6 * core.KiB;

const FIELDS = {
  ...oneLeague,
  game: v.optional(game),
  date: v.optional(date('The date of games that have none.')),
  today: v.optional(date("The date on the sender's phone.")),
  player: v.optional(playerName('The player of a sheet that names none.')),
  id: v.optional(id),
};

type Chosen = core.Hints & { league: string; id?: string; today?: string };
type Filling = { draft?: Draft; result?: Child; status?: number };
/** The typed text, which has `text`, or one of the files. */
type Sheet = { label: string | undefined; body: Body; hints: core.Hints; text?: string };
type Scored = Sheet & { scored: core.ScoredSheet | core.Rejection };

export const pageEnter = definePage({
  summary: 'The page that enters games, or corrects a sheet',
  parameters: { ...SEASON, id: v.optional(id) },
  problems: [403, 404],
  show: (call) => (call.params.id ? reopen(call, call.params.id) : showEntryForm(call, call.params)),
});

export async function showEntryForm(call: PageCall, asked: Scope, filling: Filling = {}): Promise<Shown> {
  const leagues = await listLeagueCards(call.table, call.access.league);
  const league = asked.league ?? call.visitor.signIns[0]?.league ?? leagues[0]?.league;
  const scope = { league, game: asked.game ?? findMainGame(leagues, league) };
  const draft = { ...filling.draft, sending: filling.draft?.sending || crypto.randomUUID() };
  const [title, signIn] = [draft.id ? 'Correct a sheet' : 'Enter games', findSignIn(call.visitor, league)];
  const main = <EntryView {...{ title, scope, leagues, draft }} result={filling.result} isSignedIn={Boolean(signIn)} />;
  return { title, scope, main, status: filling.status };
}

function findMainGame(leagues: LeagueCard[], league: string | undefined): string | undefined {
  return core.chooseMainGame(leagues.find((each) => each.league === league)?.games.map(({ game }) => game) ?? []);
}

/** What was sent may hold more than the scores, so only someone who may change it sees it. */
async function reopen(call: PageCall, source: string): Promise<Shown> {
  const saved = activeSubmission(await call.table.read(toOrigin(source)));
  if (!saved) throw new HttpProblem(404, 'This scoresheet is not recorded. It may have been withdrawn.');
  const [{ league, game, changedAt }, { sent }] = [saved.summary, saved];
  const signIn = findSignIn(call.visitor, league);
  if (!signIn) return askToSignIn(call);
  findChangeable(saved, await readRights(call.table, signIn));
  const decoded = sent && core.decodeText(sent.body);
  // A workbook has no text.
  const text = decoded && !core.isBinary(decoded) ? decoded : undefined;
  const fileName = sent?.isRounds ? JSON_SHEET : (sent?.fileName ?? '');
  const draft = { text, player: sent?.player ?? '', fileName, date: sent?.date, id: source, opened: String(changedAt) };
  return showEntryForm(call, { league, game }, { draft });
}

export const pageForm = definePage({
  summary: 'The form that enters games',
  parameters: SEASON,
  body: 'form',
  problems: [403, 409, 422],
  async show(call) {
    const { field } = call.form;
    const draft: Draft = Object.fromEntries(DRAFT_FIELDS.map((name) => [name, field(name)]));
    let scope: Scope = call.params;
    try {
      const read = (league: string | undefined) => {
        const written = { ...call.form.fields, player: field('player').trim(), league };
        return readParameters(FIELDS, written, 'field');
      };
      scope = read(field('league') || scope.league);
      const chosen = read(field('newLeague').trim() || scope.league);
      checkLeague(call.access, chosen.league);
      // A new league plays what the form showed.
      const leagues = chosen.game ? [] : await listLeagueCards(call.table, call.access.league);
      chosen.game ??= findMainGame(leagues, chosen.league) ?? findMainGame(leagues, scope.league);
      return await enter(call, draft, chosen, scope);
    } catch (error) {
      if (!(error instanceof HttpProblem)) throw error;
      const isConflict = error instanceof ChangedMeanwhile;
      if (isConflict) draft.opened = String(error.now?.summary.changedAt ?? 0);
      const theirs = linkToSheet(toOrigin(field('id')), scope);
      const result = isConflict ? (
        <Conflict reason={error.message} theirs={theirs} />
      ) : (
        <Refusal reason={error.message} />
      );
      return showEntryForm(call, scope, { draft, result, status: error.status });
    }
  },
});

/** Every sheet is scored before any is recorded, so one mistake holds them all back. `shown` is what the form had. */
async function enter(
  call: PageCall,
  draft: Draft,
  { league, id, today, ...hints }: Chosen,
  shown: Scope,
): Promise<Shown> {
  const signIn = findSignIn(call.visitor, league);
  const isRecord = call.form.field('action') === 'record';
  const all = await listSheets(call, hints, id !== undefined);
  if (isRecord && !signIn) throw new HttpProblem(403, explainNoSignIn(call));
  const isStranger = call.visitor.signIns.length === 0;
  const allowance = isStranger ? 'request with no token' : 'request';
  const shared = withLeagueDates(call.table, league, { files: all.length, allowance });
  const sheets = await Promise.all(all.map((sheet) => score(sheet, shared, signIn?.team)));
  const room = Math.floor(MOST_LINES_SHOWN / sheets.length);
  const hasMistakes = sheets.some(({ scored }) => !scored.accepted);
  if (!isRecord || !signIn || hasMistakes) {
    for (const { scored } of sheets) call.log.scored(scored);
    const bytes = isStranger
      ? STRANGERS_REPLY.bytes - EMPTY_FORM_BYTES - Buffer.byteLength(draft.text ?? '')
      : Infinity;
    const result = drawUnrecorded(sheets, { room, bytes, hasFiles: call.form.files.length > 0 });
    return showEntryForm(call, shown, { draft, result, status: hasMistakes ? 422 : 200 });
  }

  // After its own id, a sending lists the sheets that its sender has been told are withdrawn. Only those get new ids.
  const [sendingId, ...withdrawn] = (draft.sending || crypto.randomUUID()).split(' ');
  const sendings = sheets.map(({ body, hints, scored }): [Sending, core.ScoredSheet] => {
    // A retry gets the same id, and so counts once. The Back button reuses a form, so what it holds is part of the id.
    let own = digestRequest([sendingId, league, { ...hints, game: draft.game }], body.bytes);
    while (withdrawn.includes(own)) own = digestRequest([own]);
    const naming = id ? { id, opened: Number(draft.opened) } : { id: own, request: own };
    return [{ ...naming, ifInUse: id ? 'correct' : 'keep', body, league, hints, today }, scored as core.ScoredSheet];
  });
  const recorded = await submit({ ...call, access: signIn, notes: [] }, sendings).catch(async (error) => {
    for (const [sending] of error.status === 409 && !id ? sendings : []) {
      const stored = await call.table.read(toOrigin(sending.id));
      if (stored && !isActive(stored)) draft.sending += ` ${sending.id}`;
    }
    throw error;
  });
  const [card] = await listLeagueCards(call.table, league);
  const result = recorded.map((each, at) => {
    const outcome = { headline: each.announcement.headline, games: each.item.summary.games, change: each.change };
    return (
      <RecordedResult
        label={sheets[at]?.label}
        room={room}
        sheet={toShownSheet(each)}
        leagueTitle={card?.title}
        {...outcome}
      />
    );
  });
  // The next sheet is likely of the same night, unless this one was an old one.
  return showEntryForm(
    call,
    { league, game: recorded.at(-1)?.report.game },
    { draft: id ? {} : { date: draft.date }, result },
  );
}

/** Shows fewer lines of each sheet until the result fits in `bytes`. A refusal from here keeps what was typed. */
function drawUnrecorded(
  sheets: Scored[],
  { room, bytes, hasFiles }: { room: number; bytes: number; hasFiles: boolean },
) {
  const results = sheets.map(({ label, scored }) =>
    scored.accepted ? { label, report: core.buildReport(scored), board: scored.board } : { label, rejection: scored },
  );
  for (let lines = room; lines >= Math.min(room, FEWEST_LINES_SHOWN); lines = Math.floor(lines / 2)) {
    const html = `${<UnrecordedResults sheets={results.map((each) => ({ ...each, room: lines }))} hasFiles={hasFiles} />}`;
    if (Buffer.byteLength(html) <= bytes) return raw(html);
  }
  throw new HttpProblem(413, STRANGERS_REPLY.refusal);
}

function explainNoSignIn({ visitor: { offered, signIns } }: PageCall): string {
  if (offered === 'wrong') return 'That link or token is wrong, or has been replaced. Ask the secretary for a new one.';
  if (signIns.length > 0) return 'You are not signed in for this league. Choose your own, or paste its sign-in link.';
  return "You are not signed in. Paste the link or token that the league's secretary sent you.";
}

/** Typed text is given the lines that people leave out: that its numbers are totals, and a captain's team. */
async function score(sheet: Sheet, shared: core.Hints, team?: string): Promise<Scored> {
  const hints = { ...sheet.hints, ...shared };
  const addLine = async (line: string, { text, ...rest }: Scored): Promise<Scored> => {
    const body = { bytes: Buffer.from(`${line}\n${text}`) };
    return { ...rest, text: `${line}\n${text}`, body, scored: await scoreBody(body, hints) };
  };
  const written: Scored = { ...sheet, scored: await scoreBody(sheet.body, hints) };
  if (sheet.text === undefined) return written;
  const { scored } = written;
  const isTotals = !scored.accepted && scored.errors.every(({ code }) => code === 'no-rounds');
  const read = isTotals ? await addLine('Scores: totals', written) : written;
  if (!read.scored.accepted) return written;
  const isTeamless = [...read.scored.entries].every((entry) => entry.team === null);
  const named = team && isTeamless ? await addLine(`Team: ${team}`, read) : read;
  return named.scored.accepted ? named : read;
}

async function listSheets(
  { form: { field, files } }: PageCall,
  hints: core.Hints,
  isCorrection: boolean,
): Promise<Sheet[]> {
  const sending = { text: field('text'), files, isCorrection };
  const refusal = findRefusal(sending);
  if (refusal) throw new HttpProblem(...refusal);
  const sheets: Sheet[] = [];
  if (isTextASheet(sending)) {
    const label = files.length > 0 ? 'The typed text' : undefined;
    const [fileName, { text }] = [field('fileName').slice(0, 255) || undefined, sending];
    // A sheet that came as JSON is corrected as JSON, unless other text has been put in its place.
    const bytes = Buffer.from(text);
    const content =
      fileName === JSON_SHEET && /^\s*\{/.test(text) ? { body: readJsonSheet(bytes) } : { body: { bytes }, text };
    sheets.push({ label, ...content, hints: { ...hints, fileName } });
  }
  for (const file of files) {
    const fileName = file.name.slice(0, 255);
    const body = { bytes: new Uint8Array(await file.arrayBuffer()) };
    sheets.push({ label: fileName, body, hints: { ...hints, fileName } });
  }
  return sheets;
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
