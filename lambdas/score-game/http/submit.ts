// Records, withdraws and brings back what comes through the API or the page.
import { buildReport, type Origin, type Report, type ScoredSheet } from '@glibwon/core';
import { findLeaguesDate } from '../../shared/leagues/rules.ts';
import { toRecorder } from '../../shared/leagues/tokens.ts';
import type { Change, Prepared, RecordedSheet, SavedReport, Stored } from '../../shared/submissions/submissions.ts';
import * as submissions from '../../shared/submissions/submissions.ts';
import { checkLeague, checkSheet, type Rights, readRights } from './access.ts';
import { checkLateSheet } from './late-sheets.ts';
import { HttpProblem, replyTooLarge } from './problem.ts';
import {
  ChangedMeanwhile,
  checkSheetConditions,
  findChangeable,
  isSameSheet,
  mayReplace,
  type Sending,
} from './replacing.ts';
import type { Call } from './route.ts';

export type Submitted = RecordedSheet & { change: Change };

type Caller = Pick<Call, 'table' | 'log' | 'now' | 'access' | 'notes'>;
type Checked = Prepared & { sending: Sending; report: Report };
/** `sheet` is absent if the id holds another sheet than the one that was sent. Then there is nothing to log. */
type Written = SavedReport & { change: Change; sheet?: ScoredSheet };

export function toOrigin(id: string): Origin {
  return { door: 'api', source: id };
}

/** Records sheets that have been scored, and logs each. All are saved before any is announced, so each sees the rest. */
export async function submit(caller: Caller, sendings: [Sending, ScoredSheet][]): Promise<Submitted[]> {
  const rights = await readRights(caller.table, caller.access);
  // Every sheet is checked before any is saved, so that a refusal of one of these checks changes nothing.
  const checked = sendings.map(([sending, sheet]) => check(rights, sending, sheet));
  for (const each of checked) await checkLateSheet(caller, rights, each);
  const writer = submissions.withEffects(caller, checked.length);
  const written: Written[] = [];
  for (const each of checked) written.push(await write(writer, rights, each));

  const announced = await submissions.announce(caller, written);
  const by = toRecorder(caller.access);
  return written.map(({ change, sheet }, at) => {
    const recorded = announced[at] as RecordedSheet;
    if (sheet) caller.log.recorded({ ...toOrigin(recorded.report.id), by }, change, sheet, recorded.announcement);
    return { ...recorded, change };
  });
}

function check(rights: Rights, sending: Sending, sheet: ScoredSheet): Checked {
  const { id, league, body, hints } = sending;
  checkLeague(rights.access, league);
  checkSheet(rights, sheet);
  const prepared = submissions.prepareSheet(toOrigin(id), sheet, { league, sent: submissions.keepBody(body, hints) });
  const report = prepared.report ?? buildReport(sheet);
  // A report that was packed for the item has been measured already.
  if (!prepared.contents.report && Buffer.byteLength(JSON.stringify(report)) > submissions.MOST_REPORT_BYTES)
    throw replyTooLarge('sending');
  return { ...prepared, sending, report };
}

async function write(caller: Caller & submissions.Writer, rights: Rights, prepared: Checked): Promise<Written> {
  const { sending, sheet, contents, report } = prepared;
  const by = toRecorder(caller.access);
  const today = (await findLeaguesDate(caller, contents)) ?? sending.today;
  const cause = { kind: 'created', request: sending.request, today, by } as const;
  const guard = (stored: Stored | undefined): boolean =>
    mayReplace(stored, { sending, prepared, rights, now: caller.now() });
  const { change, before, after } = await submissions.record(caller, toOrigin(sending.id), contents, cause, guard);
  const item = submissions.activeSubmission(after);
  if (!item) throw new Error('An accepted body was not recorded.');
  // A retry may find that its sheet has been corrected since.
  if (item.sent && !isSameSheet(item, contents)) return { ...(await submissions.reopen(item)), change };

  const saved = submissions.toSaved(item, prepared);
  saved.notes.push(...caller.notes.map(submissions.asNote));
  const earlier = submissions.activeSubmission(before);
  if (earlier && earlier.gameLeague !== item.gameLeague)
    saved.notes.push({ code: 'moved', game: earlier.game, league: earlier.summary.league });
  return { ...saved, report, change, sheet };
}

/**
 * Gives the tombstone, unless there was no sheet to withdraw. A form says which version it `opened`, and its withdrawal can
 * be undone. A program may give `conditions`.
 */
export async function withdraw(
  caller: Caller,
  id: string,
  { opened, conditions }: Pick<Sending, 'opened' | 'conditions'>,
): Promise<Stored | undefined> {
  const rights = await readRights(caller.table, caller.access);
  const by = toRecorder(caller.access);
  const guard = (stored: Stored | undefined): boolean => {
    const found = findChangeable(submissions.activeSubmission(stored), rights);
    if (!found) return false;
    if (opened !== undefined && opened !== found.summary.changedAt) throw new ChangedMeanwhile(found, opened);
    checkSheetConditions(id, found, conditions);
    return true;
  };
  const cause = { kind: 'deleted', by, isUndoable: opened !== undefined } as const;
  const { change, after } = await submissions.record(
    submissions.withEffects(caller),
    toOrigin(id),
    'deleted',
    cause,
    guard,
  );
  if (change !== 'withdrawn') return undefined;
  caller.log.withdrawn({ ...toOrigin(id), by }, submissions.openEffect(after));
  return after;
}

/** `opened` says which sheet the page showed, since another may have been recorded or withdrawn under its id since. */
export async function undoWithdrawal(caller: Caller, id: string, opened: number): Promise<void> {
  const rights = await readRights(caller.table, caller.access);
  const { change, after } = await submissions.bringBack(submissions.withEffects(caller), toOrigin(id), (stored) => {
    const sheet = findChangeable(stored?.withdrawn?.sheet ?? submissions.activeSubmission(stored), rights);
    if (stored?.withdrawn && !rights.mayChange(stored.withdrawn.by))
      throw new HttpProblem(403, 'The secretary withdrew this sheet. Ask them to undo that.');
    if (sheet?.summary.changedAt !== opened)
      throw new HttpProblem(409, 'The sheet that you saw cannot be brought back, because this one took its place.');
  });
  if (change === 'new')
    caller.log.broughtBack({ ...toOrigin(id), by: toRecorder(caller.access) }, submissions.openEffect(after));
}
