// Records, withdraws and brings back what comes through the API or the page, for a caller who may.
import { buildReport, describeChange, type Hints, type Origin, quote, type ScoredSheet } from '@glibwon/core';
import * as submissions from '../shared/submissions.ts';
import { activeSubmission, asNote, type Contents, type Stored, type Submission } from '../shared/submissions.ts';
import { toRecorder } from '../shared/tokens.ts';
import { checkLeague, checkSheet, type Rights, readRights } from './access.ts';
import { HttpProblem, replyTooLarge } from './problem.ts';
import type { Call } from './route.ts';

export interface Sending {
  id: string;
  league: string;
  body: submissions.Body;
  hints: Hints;
  /** What to do if the id is in use. Keeping gives the report of what is there. Only correcting may move a sheet. */
  ifInUse: 'replace' | 'correct' | 'keep' | 'refuse';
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
    const mayWrite = (stored: Stored | undefined): boolean => mayReplace(stored, rights, sending, contents);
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

/** A form says which version it `opened`, and its withdrawal can be undone. */
export async function withdraw(caller: Caller, id: string, opened?: number): Promise<Submission | undefined> {
  const [rights, by] = [await readRights(caller.table, caller.access), toRecorder(caller.access)];
  const mayWrite = (stored: Stored | undefined): boolean => {
    const found = findChangeable(activeSubmission(stored), rights);
    if (found && opened !== undefined && opened !== found.summary.changedAt) throw new ChangedMeanwhile(found, opened);
    return found !== undefined;
  };
  const cause = { kind: 'deleted', by, isUndoable: opened !== undefined } as const;
  const withdrawn = activeSubmission(
    (await submissions.record(caller, toOrigin(id), 'deleted', cause, mayWrite)).before,
  );
  if (withdrawn) caller.log.withdrawn({ ...toOrigin(id), by });
  return withdrawn;
}

export async function undoWithdrawal(caller: Caller, id: string): Promise<void> {
  const rights = await readRights(caller.table, caller.access);
  const { change } = await submissions.bringBack(caller, toOrigin(id), ({ sheet, by }) => {
    findChangeable(sheet, rights);
    if (!rights.mayChange(by)) throw new HttpProblem(403, 'The secretary withdrew this sheet. Ask them to undo that.');
  });
  if (change === 'new') caller.log.broughtBack({ ...toOrigin(id), by: toRecorder(caller.access) });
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

/** Throws if the sending is refused. Without `contents`, its body was rejected, and so can erase nothing. */
export function mayReplace(stored: Stored | undefined, rights: Rights, sending: Sending, contents?: Contents): boolean {
  const { id, ifInUse, request, opened } = sending;
  const found = activeSubmission(stored);
  const earlier = ifInUse === 'keep' ? findOwnSubmission(found, rights.access) : findChangeable(found, rights);
  if (request && stored && stored.request !== request)
    throw new HttpProblem(422, 'This Idempotency-Key was used with another body or other parameters. Use a new key.');
  if (request && stored && !earlier)
    throw new HttpProblem(409, 'This was recorded, and has since been withdrawn. Send it afresh to record it again.');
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
  if (ifInUse === 'refuse') throw new HttpProblem(412, `The id ${quote(id)} is in use, in ${whose}. Choose another.`);
  if (ifInUse === 'keep' || !contents) return ifInUse !== 'keep';

  // Ids are shared by all leagues, games and nights, so one that is used twice by mistake must not erase anything.
  const loss =
    ifInUse === 'replace' && earlier.gameLeague !== contents.gameLeague
      ? `The id ${quote(id)} holds ${earlier.game} games of ${whose}, which this would erase.`
      : submissions.checkReplacement(earlier, contents);
  if (!loss) return true;
  const remedy =
    ifInUse === 'correct'
      ? 'send it as a new sheet. To replace that one, withdraw it'
      : 'use another id. To replace those games, DELETE the id';
  throw new HttpProblem(409, `${loss} To keep both, ${remedy} first.`);
}
