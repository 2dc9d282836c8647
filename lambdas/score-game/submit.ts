// Records and withdraws what comes through the API or the page's form, for a caller who may.
import { buildReport, type Hints, type Origin, quote, type ScoredSheet } from '@glibwon/core';
import * as submissions from '../shared/submissions.ts';
import { activeSubmission, asNote, type Contents, type Stored, type Submission } from '../shared/submissions.ts';
import { HttpProblem, replyTooLarge } from './problem.ts';
import type { Call } from './route.ts';
import { checkLeague } from './token.ts';

export interface Sending {
  id: string;
  league: string;
  body: submissions.Body;
  hints: Hints;
  /** What to do if the id is in use. Only moving may change its league or game. Keeping gives the report of what is there. */
  ifInUse: 'replace' | 'move' | 'keep' | 'refuse';
  /** For moving: when the sheet that the form opened was accepted. A later sheet under its id is not moved. */
  opened?: number;
  /** A digest of a request that may be retried. */
  request?: string;
}

export type Submitted = submissions.RecordedSheet & { change: submissions.Change };

type Caller = Pick<Call, 'table' | 'log' | 'now' | 'access' | 'notes'>;

/** Records sheets that have been scored, and logs each. All are saved before any is announced, so each sees the rest. */
export async function submit(caller: Caller, sendings: [Sending, ScoredSheet][]): Promise<Submitted[]> {
  const prepared = sendings.map(([sending, sheet]) => {
    const { id, league, body, hints } = sending;
    checkLeague(caller.access, league);
    const [origin, sent] = [toOrigin(id), submissions.keepBody(body, hints)];
    const { report = buildReport(sheet), ...rest } = submissions.prepareSheet(origin, sheet, { league, sent });
    // Checked before recording, because a refusal must change nothing.
    if (Buffer.byteLength(JSON.stringify(report)) > submissions.MOST_REPORT_BYTES) throw replyTooLarge('sending');
    return { ...rest, report, sending, origin };
  });
  const saved: (submissions.SavedReport & { change: submissions.Change; sheet?: ScoredSheet })[] = [];
  for (const { sheet, report, best, contents, sending, origin } of prepared) {
    const by = { role: caller.access.league ? 'secretary' : 'owner' } as const;
    const cause = { kind: 'created', request: sending.request, by } as const;
    const mayWrite = (stored: Stored | undefined): boolean => mayReplace(stored, caller, sending, contents);
    const { change, before, after } = await submissions.record(caller, origin, contents, cause, mayWrite);
    const [earlier, item] = [activeSubmission(before), activeSubmission(after)];
    if (!item) throw new Error('An accepted body was not recorded.');
    const notes = [...report.notes, ...caller.notes].map(asNote);
    if (earlier && earlier.gameLeague !== item.gameLeague)
      notes.push({ code: 'moved', game: earlier.game, league: earlier.summary.league });
    // What a retry finds may have been corrected since.
    const { bytes } = sending.body;
    const isOwn = item.gameLeague === contents.gameLeague && Buffer.compare(item.sent?.body ?? bytes, bytes) === 0;
    saved.push(isOwn ? { item, report, best, notes, change, sheet } : { ...(await submissions.reopen(item)), change });
  }
  const announced = await submissions.announce(caller, saved);
  return saved.map(({ change, sheet }, at) => {
    const recorded = announced[at] as submissions.RecordedSheet;
    if (sheet) caller.log.recorded(toOrigin(recorded.report.id), change, sheet, recorded.announcement);
    return { ...recorded, change };
  });
}

export async function withdraw(caller: Caller, id: string): Promise<Submission | undefined> {
  const mayWrite = (stored: Stored | undefined): boolean => findOwnSubmission(stored, caller.access) !== undefined;
  const { before } = await submissions.record(caller, toOrigin(id), 'deleted', { kind: 'deleted' }, mayWrite);
  const withdrawn = activeSubmission(before);
  if (withdrawn) caller.log.withdrawn(toOrigin(id));
  return withdrawn;
}

export function toOrigin(id: string): Origin {
  return { door: 'api', source: id };
}

/** Refuses a submission in a league that the caller's token does not open. */
export function findOwnSubmission(stored: Stored | undefined, access: Call['access']): Submission | undefined {
  const submission = activeSubmission(stored);
  if (submission) checkLeague(access, submission.summary.league, 'This is in another league. Choose another');
  return submission;
}

/** Throws if the sending is refused. Without `contents`, its body was rejected, and so can erase nothing. */
export function mayReplace(stored: Stored | undefined, caller: Caller, sending: Sending, contents?: Contents): boolean {
  const { id, ifInUse, request } = sending;
  const earlier = findOwnSubmission(stored, caller.access);
  if (request && stored && stored.request !== request)
    throw new HttpProblem(422, 'This Idempotency-Key was used with another body or other parameters. Use a new key.');
  if (request && stored && !earlier)
    throw new HttpProblem(409, 'This was recorded, and has since been withdrawn. Send it afresh to record it again.');
  if (!earlier) return true;
  const whose = `league ${quote(earlier.summary.league)}`;
  if (ifInUse === 'refuse') throw new HttpProblem(412, `The id ${quote(id)} is in use, in ${whose}. Choose another.`);
  if (ifInUse === 'keep' || !contents) return ifInUse !== 'keep';

  // Ids are shared by all leagues, games and nights, so one that is used twice by mistake must not erase anything.
  const loss =
    sending.opened !== earlier.shortlist.acceptedAt && earlier.gameLeague !== contents.gameLeague
      ? `The id ${quote(id)} holds ${earlier.game} games of ${whose}, which this would erase.`
      : submissions.checkReplacement(earlier, contents);
  if (!loss) return true;
  const remedy =
    ifInUse === 'move'
      ? 'send it from Enter games. To replace that one, withdraw it'
      : 'use another id. To replace those games, DELETE the id';
  throw new HttpProblem(409, `${loss} To keep both, ${remedy} first.`);
}
