// Records, withdraws and brings back what comes through the API or the page, for a caller who may.
import { buildReport, describeChange, type Hints, type Origin, quote, type ScoredSheet } from '@glibwon/core';
import { toRecorder } from '../../shared/leagues/tokens.ts';
import * as submissions from '../../shared/submissions/submissions.ts';
import {
  activeSubmission,
  asNote,
  type Contents,
  type Stored,
  type Submission,
} from '../../shared/submissions/submissions.ts';
import { checkLeague, checkSheet, type Rights, readRights } from './access.ts';
import { type Conditions, checkConditions, type Target } from './conditions.ts';
import { HttpProblem, replyTooLarge } from './problem.ts';
import { digestRequest } from './request.ts';
import type { Call } from './route.ts';

export interface Sending {
  id: string;
  league: string;
  body: submissions.Body;
  hints: Hints;
  /** What to do if the id is in use. Keeping gives the report of what is there. Only correcting may move a sheet. */
  ifInUse: 'replace' | 'correct' | 'keep';
  conditions?: Conditions;
  /** For correcting: when the sheet that the form opened had last changed. 0 if there was none. */
  opened?: number;
  /** A digest of a request that may be retried. */
  request?: string;
  /** The sender's date, for games that have none. Without it, they go by the day in UTC. */
  today?: string | undefined;
}

export type Submitted = submissions.RecordedSheet & { change: submissions.Change };

type Caller = Pick<Call, 'table' | 'log' | 'now' | 'access' | 'notes'>;

/** Someone else changed the sheet after a form opened it. */
export class ChangedMeanwhile extends HttpProblem {
  readonly now: Submission | undefined;

  constructor(now: Submission | undefined, opened: number | undefined) {
    const change = now && describeChange(now.summary);
    const since = `This sheet was ${change ? `changed ${change}` : 'withdrawn'}, after you opened it.`;
    super(409, opened === 0 ? `The team has a sheet for this night already, recorded ${change}.` : since);
    this.now = now;
  }
}

/** Records sheets that have been scored, and logs each. All are saved before any is announced, so each sees the rest. */
export async function submit(caller: Caller, sendings: [Sending, ScoredSheet][]): Promise<Submitted[]> {
  const [rights, by] = [await readRights(caller.table, caller.access), toRecorder(caller.access)];
  const prepared = sendings.map(([sending, sheet]) => {
    const { id, league, body, hints } = sending;
    checkLeague(caller.access, league);
    checkSheet(rights, sheet);
    const [origin, sent] = [toOrigin(id), submissions.keepBody(body, hints)];
    const { report = buildReport(sheet), ...rest } = submissions.prepareSheet(origin, sheet, { league, sent });
    // Checked before recording, because a refusal must change nothing.
    if (Buffer.byteLength(JSON.stringify(report)) > submissions.MOST_REPORT_BYTES) throw replyTooLarge('sending');
    return { ...rest, report, sending, origin };
  });
  const saved: (submissions.SavedReport & { change: submissions.Change; sheet?: ScoredSheet })[] = [];
  for (const { sheet, report, best, contents, sending, origin } of prepared) {
    const cause = { kind: 'created', request: sending.request, today: sending.today, by } as const;
    const mayWrite = (stored: Stored | undefined): boolean =>
      mayReplace(stored, rights, sending, { contents, now: caller.now() });
    const { change, before, after } = await submissions.record(caller, origin, contents, cause, mayWrite);
    const [earlier, item] = [activeSubmission(before), activeSubmission(after)];
    if (!item) throw new Error('An accepted body was not recorded.');
    const notes = [...report.notes, ...caller.notes].map(asNote);
    if (earlier && earlier.gameLeague !== item.gameLeague)
      notes.push({ code: 'moved', game: earlier.game, league: earlier.summary.league });
    // What a retry finds may have been corrected since.
    const isOwn = !item.sent || isSameSheet(item, contents);
    saved.push(isOwn ? { item, report, best, notes, change, sheet } : { ...(await submissions.reopen(item)), change });
  }
  const announced = await submissions.announce(caller, saved);
  return saved.map(({ change, sheet }, at) => {
    const recorded = announced[at] as submissions.RecordedSheet;
    if (sheet) caller.log.recorded({ ...toOrigin(recorded.report.id), by }, change, sheet, recorded.announcement);
    return { ...recorded, change };
  });
}

/** A form says which version it `opened`, and its withdrawal can be undone. A program may give `conditions`. */
export async function withdraw(
  caller: Caller,
  id: string,
  { opened, conditions }: Pick<Sending, 'opened' | 'conditions'>,
): Promise<Submission | undefined> {
  const rights = await readRights(caller.table, caller.access);
  const by = toRecorder(caller.access);
  const mayWrite = (stored: Stored | undefined): boolean => {
    const found = findChangeable(activeSubmission(stored), rights);
    if (!found) return false;
    if (opened !== undefined && opened !== found.summary.changedAt) throw new ChangedMeanwhile(found, opened);
    checkConditions(conditions, describeTarget(id, found));
    return true;
  };
  const cause = { kind: 'deleted', by, isUndoable: opened !== undefined } as const;
  const { before } = await submissions.record(caller, toOrigin(id), 'deleted', cause, mayWrite);
  const withdrawn = activeSubmission(before);
  if (withdrawn) caller.log.withdrawn({ ...toOrigin(id), by });
  return withdrawn;
}

/** `opened` says which sheet the page showed, since another may have been recorded or withdrawn under its id since. */
export async function undoWithdrawal(caller: Caller, id: string, opened: number): Promise<void> {
  const rights = await readRights(caller.table, caller.access);
  const { change } = await submissions.bringBack(caller, toOrigin(id), (stored) => {
    const sheet = findChangeable(stored?.withdrawn?.sheet ?? activeSubmission(stored), rights);
    if (stored?.withdrawn && !rights.mayChange(stored.withdrawn.by))
      throw new HttpProblem(403, 'The secretary withdrew this sheet. Ask them to undo that.');
    if (sheet?.summary.changedAt !== opened)
      throw new HttpProblem(409, 'The sheet that you saw cannot be brought back, because this one took its place.');
  });
  if (change === 'new') caller.log.broughtBack({ ...toOrigin(id), by: toRecorder(caller.access) });
}

/** It changes with the sheet's games, league or game, and not with its rank. */
export function nameVersion({ gameLeague, summary, sent }: Submission): string {
  return digestRequest([gameLeague, summary.changedAt], sent?.body);
}

function describeTarget(id: string, found: Submission | undefined): Target {
  const where = found ? `, in league ${quote(found.summary.league)}` : '';
  const inUse = `The id ${quote(id)} is in use${where}. Choose another.`;
  return { version: found && nameVersion(found), inUse: found && inUse };
}

export function toOrigin(id: string): Origin {
  return { door: 'api', source: id };
}

/** Refuses a submission in a league that the caller's token does not open. */
export function findOwnSubmission(found: Submission | undefined, access: Call['access']): Submission | undefined {
  if (found) checkLeague(access, found.summary.league, 'This is in another league. Choose another');
  return found;
}

/** Also refuses a captain a submission that their team's token did not record. */
export function findChangeable(found: Submission | undefined, { access, mayChange }: Rights): Submission | undefined {
  if (!findOwnSubmission(found, access) || mayChange(found?.summary.changedBy)) return found;
  throw new HttpProblem(403, "A captain changes only what their team's token recorded. Ask the secretary.");
}

function isSameSheet({ gameLeague, sent }: Contents, other: Contents): boolean {
  const [own, others] = [sent?.body, other.sent?.body];
  return (
    gameLeague === other.gameLeague && own !== undefined && others !== undefined && Buffer.compare(own, others) === 0
  );
}

/** Throws if the sending is refused. Without `accepted`, its body was rejected, and so can erase nothing. */
export function mayReplace(
  stored: Stored | undefined,
  rights: Rights,
  sending: Sending,
  accepted?: { contents: Contents; now: number },
): boolean {
  const { id, ifInUse, request, opened } = sending;
  const contents = accepted?.contents;
  const found = activeSubmission(stored);
  const earlier = ifInUse === 'keep' ? findOwnSubmission(found, rights.access) : findChangeable(found, rights);
  if (request && stored && stored.request !== request)
    throw new HttpProblem(422, 'This Idempotency-Key was used with another body or other parameters. Use a new key.');
  if (request && stored && !earlier)
    throw new HttpProblem(409, 'This was recorded, and has since been withdrawn. Send it afresh to record it again.');
  // A withdrawn sheet can still be brought back, so only someone who could change it may take its id.
  const withdrawn = stored?.withdrawn;
  findChangeable(withdrawn?.sheet, rights);
  const isOthersToUndo = withdrawn && accepted && !rights.mayChange(withdrawn.by);
  if (isOthersToUndo && submissions.checkReplacement(withdrawn.sheet, accepted.contents, accepted.now))
    throw new HttpProblem(403, "The secretary withdrew another night's sheet from this id. Use another id.");
  checkConditions(sending.conditions, describeTarget(id, earlier));
  if (ifInUse === 'correct' && contents && opened !== (earlier?.summary.changedAt ?? 0)) {
    // A second tap, or a retry after a lost reply, finds its own sheet.
    if (earlier && isSameSheet(earlier, contents)) return false;
    if (!earlier || earlier.gameLeague === contents.gameLeague) throw new ChangedMeanwhile(earlier, opened);
    throw new HttpProblem(
      409,
      'After you opened it, this became a sheet of another league or game. Send yours as a new one.',
    );
  }
  if (!earlier) return true;
  const whose = `league ${quote(earlier.summary.league)}`;
  if (ifInUse === 'keep' || !accepted) return ifInUse !== 'keep';

  // Ids are shared by all leagues, games and nights, so one that is used twice by mistake must not erase anything.
  const loss =
    ifInUse === 'replace' && earlier.gameLeague !== accepted.contents.gameLeague
      ? `The id ${quote(id)} holds ${earlier.game} games of ${whose}, which this would erase.`
      : submissions.checkReplacement(earlier, accepted.contents, accepted.now);
  if (!loss) return true;
  const remedy =
    ifInUse === 'correct'
      ? 'send it as a new sheet. To replace that one, withdraw it'
      : 'use another id. To replace those games, DELETE the id';
  throw new HttpProblem(409, `${loss} To keep both, ${remedy} first.`);
}
