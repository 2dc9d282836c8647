// Records and withdraws what comes through the API or the page's form.
import { type BestGames, buildReport, findBestGames, type Hints, type Origin, quote } from '@glibwon/core';
import { type Announcement, announce, makeAnnouncement, makeRecordedReport } from '../shared/announce.ts';
import { makeUnrecorded, type Unrecorded } from '../shared/log.ts';
import { activeSubmission, type Contents, makeContents, type Stored, type Submission } from '../shared/table/item.ts';
import { MOST_REPORT_BYTES } from '../shared/table/packing.ts';
import { type Change, checkReplacement, record } from '../shared/table/record.ts';
import { HttpProblem, replyTooLarge } from './problem.ts';
import { type ReadBack, readBack } from './read-back.ts';
import { type Body, scoreBody } from './request.ts';
import type { Call } from './route.ts';
import { checkLeague } from './token.ts';

export interface Sending {
  id: string;
  body: Body;
  league: string;
  hints: Hints;
  /** What to do if the id is in use. Only moving may change its league or game. Keeping gives the report of what is there. */
  ifInUse: 'replace' | 'move' | 'keep' | 'refuse';
  /** A digest of a request that has an Idempotency-Key. */
  request?: string;
}

type Caller = Pick<Call, 'table' | 'log' | 'now' | 'access' | 'notes'>;

/** Scores a body, records it if it is accepted, and logs the result. */
export async function submit(caller: Caller, sending: Sending): Promise<Unrecorded | (ReadBack & { change: Change })> {
  const { table, log, now, access } = caller;
  const { id, body, league, hints, request } = sending;
  checkLeague(access, league);
  const origin: Origin = { door: 'api', source: id };
  const file = await scoreBody(body, hints);
  if (!file.accepted) {
    const stored = await table.read(origin);
    const rejection = makeUnrecorded(
      file,
      mayReplace(stored, caller, sending) && activeSubmission(stored) !== undefined,
    );
    log.rejected(origin, rejection);
    return rejection;
  }
  const report = buildReport(file);
  // Checked before recording, because a refusal must change nothing.
  if (Buffer.byteLength(JSON.stringify(report)) > MOST_REPORT_BYTES) throw replyTooLarge('sending');

  const sent = {
    ...body,
    player: hints.player ?? null,
    fileName: hints.fileName ?? null,
    ...(hints.date && { date: hints.date }),
  };
  const best = findBestGames(report.games, report);
  const contents = makeContents(origin, file, best, { league, sent });
  const mayWrite = (stored: Stored | undefined): boolean => {
    if (!mayReplace(stored, caller, sending)) return false;
    refuseLoss(activeSubmission(stored), contents, sending);
    return true;
  };
  const { change, item, before } = await record(
    caller,
    origin,
    contents,
    { kind: 'created', now: now(), request },
    mayWrite,
  );
  const saved = activeSubmission(item);
  if (!saved) throw new Error('An accepted body was not recorded.');
  // What a repeat finds may have been corrected since.
  const isCorrected =
    saved.gameLeague !== contents.gameLeague || Buffer.compare(saved.sent?.body ?? body.body, body.body) !== 0;
  if (isCorrected) return { ...(await readBack(table, saved)), change };
  const notes = [...file.notes, ...caller.notes, ...describeMove(activeSubmission(before), saved)];
  const announcement = await announceSaved(caller, saved, best, notes);
  log.recorded(origin, change, file, announcement);
  return { saved, announcement, report: makeRecordedReport(report, announcement), change };
}

export async function withdraw({ table, log, now, access }: Caller, id: string): Promise<Submission | undefined> {
  const origin: Origin = { door: 'api', source: id };
  const { before } = await record({ table, log }, origin, 'deleted', { kind: 'deleted', now: now() }, (stored) => {
    return findOwnSubmission(stored, access) !== undefined;
  });
  const withdrawn = activeSubmission(before);
  if (withdrawn) log.withdrawn(origin);
  return withdrawn;
}

/** Refuses a submission in a league that the caller's token does not open. */
export function findOwnSubmission(stored: Stored | undefined, access: Call['access']): Submission | undefined {
  const submission = activeSubmission(stored);
  if (submission) checkLeague(access, submission.summary.league, 'This is in another league. Choose another');
  return submission;
}

function mayReplace(stored: Stored | undefined, { access }: Caller, { id, ifInUse, request }: Sending): boolean {
  const earlier = findOwnSubmission(stored, access);
  if (request && stored) {
    if (stored.request !== request)
      throw new HttpProblem(422, 'This Idempotency-Key was used with another body or other parameters. Use a new key.');
    if (!earlier)
      throw new HttpProblem(
        409,
        'This was recorded, and has since been withdrawn. To record it again, send it afresh: through the API, with a new Idempotency-Key.',
      );
  }
  if (earlier && ifInUse === 'refuse')
    throw new HttpProblem(
      412,
      `The id ${quote(id)} is in use, in league ${quote(earlier.summary.league)}. Choose another.`,
    );
  return !earlier || ifInUse !== 'keep';
}

/** Ids are shared by all leagues, games and nights, so one that is used twice by mistake must not erase anything. */
function refuseLoss(earlier: Submission | undefined, contents: Contents, { id, ifInUse }: Sending): void {
  const isOnPage = ifInUse === 'move';
  const moved =
    earlier &&
    earlier.gameLeague !== contents.gameLeague &&
    !isOnPage &&
    `The id ${quote(id)} holds ${earlier.game} games of league ${quote(earlier.summary.league)}, which this would erase.`;
  const loss = moved || checkReplacement(earlier, contents);
  const remedy = isOnPage
    ? 'To keep both, send it from Enter games. To replace that one, withdraw it first.'
    : 'To keep both, use another id. To replace those games, DELETE the id first.';
  if (loss) throw new HttpProblem(409, `${loss} ${remedy}`);
}

function describeMove(earlier: Submission | undefined, saved: Submission): string[] {
  if (!earlier || earlier.gameLeague === saved.gameLeague) return [];
  return [`This sheet was moved, and no longer counts for ${earlier.game} in league ${earlier.summary.league}.`];
}

/** The games are saved by now. A 500 would make the caller post them again, and they would count twice. */
function announceSaved(
  { table, log }: Caller,
  saved: Submission,
  best: BestGames,
  notes: string[],
): Promise<Announcement> {
  return announce(table, saved, best, notes).catch((error) => {
    log.failure(error);
    const note = 'It is recorded, but its league could not be read, so no place or recap is shown.';
    return makeAnnouncement(saved, best, [...notes, note]);
  });
}
