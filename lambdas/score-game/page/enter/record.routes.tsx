// Scores the sheets that the entry form sent, and records them if it asked for that.
import * as core from '@glibwon/core/page';
import { raw } from 'hono/html';
import type { Child } from 'hono/jsx';
import { listLeagueCards } from '../../../shared/leagues/lists.ts';
import { withLeagueDates } from '../../../shared/leagues/rules.ts';
import { isActive, scoreBody } from '../../../shared/submissions/submissions.ts';
import { HttpProblem, rejected, STRANGERS_REPLY } from '../../http/problem.ts';
import type { Sending } from '../../http/replacing.ts';
import { digestRequest } from '../../http/request.ts';
import { submit, toOrigin } from '../../http/submit.ts';
import { toShownSheet } from '../scoresheet/recorded.routes.ts';
import type { PageCall } from '../shell/define-page.tsx';
import type { Scope } from '../shell/links.ts';
import { findWriter, type Visitor } from '../shell/visitor.ts';
import type { Draft } from './entry.tsx';
import { type FormSheet, listFormSheets } from './form-sheets.routes.ts';
import { RecordedResult, UnrecordedResults } from './results.tsx';
import { findFormsToday, findTonight } from './tonights-date.routes.ts';
import { findLateNight, packFiles } from './when-bowled.routes.tsx';
import { WhenBowled } from './when-bowled.tsx';

/** The form's fields, checked. */
export interface Choices extends core.Hints {
  league: string;
  /** Of a sheet to correct. */
  id?: string;
  /** The date on the sender's phone. */
  today?: string;
  /** Set if neither the form nor the league says which game it is. */
  isGameGuessed?: boolean;
}

/** What the form shows next. After a record, `scope` is the league and game that it moves on to. */
export type EntryOutcome = { draft?: Draft; result?: Child; status?: number; scope?: Scope };

type ReadSheet = FormSheet & { scored: core.ScoredSheet | core.Rejection };
type AcceptedSheet = FormSheet & { scored: core.ScoredSheet };
type ScoredSending = [Sending, core.ScoredSheet];

/** How many lines of scores or errors a result shows, shared among its sheets. */
const MOST_LINES_SHOWN = 100;
const FEWEST_LINES_SHOWN = 6;

/** About what the page takes with nothing typed and no result. */
const EMPTY_FORM_BYTES = 6 * core.KiB;

const isAccepted = (sheet: ReadSheet): sheet is AcceptedSheet => sheet.scored.accepted;
const countLinesEach = (sheets: FormSheet[]): number => Math.floor(MOST_LINES_SHOWN / sheets.length);

/** Every sheet is scored before any is recorded, so one mistake holds them all back. */
export async function scoreOrRecord(call: PageCall, draft: Draft, choices: Choices): Promise<EntryOutcome> {
  const { league, id, today: _, isGameGuessed, ...hints } = choices;
  const signIn = findWriter(call.visitor, league);
  // A sheet that is corrected keeps its team, whoever corrects it. A new one is of the captain's team.
  const team = hints.team ?? signIn?.team;
  const sent = await listFormSheets(call.form, { ...hints, team }, id !== undefined);
  if (call.form.field('action') !== 'record') return showUnrecorded(call, draft, await score(call, league, sent));

  if (!signIn) throw new HttpProblem(403, explainNoSignIn(call.visitor));
  const sheets = await score(call, league, sent);
  if (!sheets.every(isAccepted)) return showUnrecorded(call, draft, sheets);
  if (isGameGuessed && sheets.some(({ scored }) => couldBeAnyGame(scored, hints.game)))
    throw new HttpProblem(422, 'This league has no game yet, and totals do not show which it is. Choose the game.');
  const question = await askWhenBowled(call, choices, sheets);
  if (question) return { draft, result: question, status: 422 };
  return record({ ...call, access: signIn, notes: [] }, draft, choices, sheets);
}

/** Gives the question for a new sheet that is late, and refuses a day that has not come. */
async function askWhenBowled(call: PageCall, choices: Choices, sheets: AcceptedSheet[]): Promise<Child> {
  const { league, id, bowled } = choices;
  const scored = sheets.map((sheet) => sheet.scored);
  if (!bowled && (id || !scored[0]?.date)) return undefined;
  const today = await findFormsToday(call, choices);
  if (bowled && bowled > today)
    throw new HttpProblem(422, 'The games cannot have been bowled after today. Choose the day when they were.');
  const late = bowled ? undefined : await findLateNight(call, { league, today }, scored);
  if (!late) return undefined;
  const fileNames = call.form.files.map(({ name }) => name);
  return <WhenBowled late={late} fileNames={fileNames} keptFiles={await packFiles(call.form)} />;
}

/** Rounds fit only one game, and a sheet that was not read as the guessed game has named its own. */
function couldBeAnyGame({ game, counts }: core.ScoredSheet, guessed = core.DEFAULT_GAME.name): boolean {
  return game === guessed && counts.given > 0 && counts.given === counts.games;
}

function explainNoSignIn({ offered, signIns }: Visitor): string {
  if (offered === 'wrong') return 'That link or token is wrong, or has been replaced. Ask the secretary for a new one.';
  if (signIns.some(({ onlyReads }) => onlyReads))
    return 'Your link only lets you read. Ask a captain or the secretary.';
  if (signIns.length > 0) return 'You are not signed in for this league. Choose your own, or paste its sign-in link.';
  return "You are not signed in. Paste the link or token that the league's secretary sent you.";
}

function score({ table, visitor }: PageCall, league: string, sheets: FormSheet[]): Promise<ReadSheet[]> {
  const allowance = visitor.signIns.length === 0 ? 'request with no token' : 'request';
  const shared = withLeagueDates(table, league, { files: sheets.length, allowance });
  return Promise.all(
    sheets.map(async (sheet) => ({ ...sheet, scored: await scoreBody(sheet.body, { ...sheet.hints, ...shared }) })),
  );
}

function showUnrecorded(call: PageCall, draft: Draft, sheets: ReadSheet[]): EntryOutcome {
  for (const { scored } of sheets) call.log.scored(scored);
  const isStranger = call.visitor.signIns.length === 0;
  const formBytes = EMPTY_FORM_BYTES + Buffer.byteLength(draft.text ?? '');
  const mostBytes = isStranger ? STRANGERS_REPLY.bytes - formBytes : Infinity;
  const result = drawToFit(sheets, mostBytes, call.form.files.length > 0);
  return { draft, result, status: sheets.every(isAccepted) ? 200 : 422 };
}

/** Shows fewer lines of each sheet until the result fits. If it never does, refusing it here keeps what was typed. */
function drawToFit(sheets: ReadSheet[], mostBytes: number, hasFiles: boolean): Child {
  const results = sheets.map(({ label, scored }) =>
    scored.accepted ? { label, report: core.buildReport(scored), board: scored.board } : { label, rejection: scored },
  );
  const most = countLinesEach(sheets);
  const fewest = Math.min(most, FEWEST_LINES_SHOWN);
  for (let room = most; room >= fewest; room = Math.floor(room / 2)) {
    const view = <UnrecordedResults sheets={results.map((each) => ({ ...each, room }))} hasFiles={hasFiles} />;
    const html = `${view}`;
    if (Buffer.byteLength(html) <= mostBytes) return raw(html);
  }
  throw new HttpProblem(413, STRANGERS_REPLY.refusal);
}

async function record(call: PageCall, draft: Draft, choices: Choices, sheets: AcceptedSheet[]): Promise<EntryOutcome> {
  const { league, id } = choices;
  const sendings = await Promise.all(makeSendings(draft, choices, sheets).map((each) => addNight(call, choices, each)));
  const recorded = await submit(call, sendings).catch(async (error) => {
    if (error.status === 409 && !id) await noteWithdrawn(call, draft, sendings);
    throw error;
  });
  const [card] = await listLeagueCards(call.table, league);
  const result = recorded.map((each, at) => (
    <RecordedResult
      label={sheets[at]?.label}
      room={countLinesEach(sheets)}
      sheet={toShownSheet(each)}
      leagueTitle={card?.title}
      headline={each.announcement.headline}
      games={each.item.summary.games}
      change={each.change}
    />
  ));
  // The next sheet is likely to be of the same night, unless this was a correction.
  const nextDraft = id ? {} : { date: draft.date };
  return { draft: nextDraft, result, scope: { league, game: recorded.at(-1)?.report.game } };
}

/** This comes after the id is made, so that a retry has the same id whatever the day has become. */
async function addNight(call: PageCall, choices: Choices, [sending, sheet]: ScoredSending): Promise<ScoredSending> {
  if (sheet.date || choices.id) return [sending, sheet];
  const { today, isStated } = await findTonight(call, choices, sheet);
  if (!isStated) return [{ ...sending, today }, sheet];
  const hints = { ...sending.hints, date: today };
  const dated = await scoreBody(sending.body, hints);
  if (!dated.accepted) throw rejected(dated);
  return [{ ...sending, hints }, dated];
}

/** A new sheet's id is a digest, so that a retry gets the same id and counts once. */
function makeSendings(draft: Draft, { league, id, today }: Choices, sheets: AcceptedSheet[]): ScoredSending[] {
  const [sendingId, ...withdrawnIds] = (draft.sending || crypto.randomUUID()).split(' ');
  return sheets.map(({ body, hints, scored }) => {
    const common = { body, league, hints, today };
    if (id) return [{ ...common, id, ifInUse: 'correct', opened: Number(draft.opened) }, scored];
    // The Back button reuses a form and its `sending`, so what the form holds is part of the digest.
    let newId = digestRequest([sendingId, league, { ...hints, game: draft.game }], body.bytes);
    while (withdrawnIds.includes(newId)) newId = digestRequest([newId]);
    return [{ ...common, id: newId, ifInUse: 'keep', request: newId }, scored];
  });
}

/**
 * A retry is refused if one of its sheets has since been withdrawn. The ids of those sheets are added to the form's
 * `sending`, so that sending the form once more records them afresh, and none of the others.
 */
async function noteWithdrawn({ table }: PageCall, draft: Draft, sendings: ScoredSending[]): Promise<void> {
  for (const [{ id }] of sendings) {
    const stored = await table.read(toOrigin(id));
    if (stored && !isActive(stored)) draft.sending += ` ${id}`;
  }
}
