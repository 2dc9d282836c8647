// Decides whether a caller may change what an id holds. Each check throws the refusal that the caller is to see.
import { describeRecorder, formatNight, type Hints, quote } from '@glibwon/core';
import type { Access } from '../../shared/leagues/tokens.ts';
import type { Body, Contents, Prepared, Stored, Submission } from '../../shared/submissions/submissions.ts';
import { activeSubmission, checkReplacement } from '../../shared/submissions/submissions.ts';
import { checkLeague, type Rights } from './access.ts';
import { type Conditions, checkConditions } from './conditions.ts';
import { HttpProblem } from './problem.ts';
import { digestRequest } from './request.ts';

/** A request to record a body under an id. */
export interface Sending {
  id: string;
  league: string;
  body: Body;
  hints: Hints;
  /**
   * What to do if the id is in use. `replace` is a PUT. `keep` answers with the report of what is there. `correct` is
   * for a form that opened the sheet, and is the only one that may move it to another league or game.
   */
  ifInUse: 'replace' | 'correct' | 'keep';
  conditions?: Conditions;
  /** For `correct`: when the sheet that the form opened had last changed. 0 if there was no sheet. */
  opened?: number;
  /** A digest of a request that may be retried. */
  request?: string;
  /** The sender's date, for games that have none. It is used unless the league has a time zone. */
  today?: string | undefined;
}

/** An accepted sheet that is about to be written. */
type Attempt = { sending: Sending; prepared: Prepared; rights: Rights; now: number };

/** Someone else changed the sheet after a form opened it. */
export class ChangedMeanwhile extends HttpProblem {
  /** The sheet as it is now, unless it has been withdrawn. */
  readonly now: Submission | undefined;

  constructor(now: Submission | undefined, opened: number | undefined) {
    super(409, explainChange(now, opened));
    this.now = now;
  }
}

function explainChange(now: Submission | undefined, opened: number | undefined): string {
  if (!now) return 'This sheet was withdrawn, after you opened it.';
  const { changedBy } = now.summary;
  const change = changedBy ? `by ${describeRecorder(changedBy)}` : 'by someone else';
  if (opened === 0) return `The team has a sheet for this night already, recorded ${change}.`;
  return `This sheet was changed ${change}, after you opened it.`;
}

/** Gives false if the stored sheet is to stay, and its report is the answer. */
export function mayReplace(stored: Stored | undefined, attempt: Attempt): boolean {
  const { sending, rights } = attempt;
  const earlier = checkId(stored, rights, sending);
  checkWithdrawnNight(stored, attempt);
  checkSheetConditions(sending.id, earlier, sending.conditions);
  if (sending.ifInUse === 'keep') return earlier === undefined;
  if (sending.ifInUse === 'correct') return mayCorrect(earlier, attempt);
  if (earlier) checkPut(earlier, attempt);
  return true;
}

/** For a body that was rejected: whether it was to replace a sheet. It must still pass the checks on its id. */
export function wasToReplace(stored: Stored | undefined, rights: Rights, sending: Sending): boolean {
  const earlier = checkId(stored, rights, sending);
  checkSheetConditions(sending.id, earlier, sending.conditions);
  return earlier !== undefined && sending.ifInUse !== 'keep';
}

/** The checks that do not depend on the sheet that is sent. Gives the sheet that the id holds. */
function checkId(stored: Stored | undefined, rights: Rights, { ifInUse, request }: Sending): Submission | undefined {
  const found = activeSubmission(stored);
  const earlier = ifInUse === 'keep' ? findOwnSubmission(found, rights.access) : findChangeable(found, rights);
  if (request && stored) {
    if (stored.request !== request)
      throw new HttpProblem(422, 'This Idempotency-Key was used with another body or other parameters. Use a new key.');
    if (!earlier)
      throw new HttpProblem(409, 'This was recorded, and has since been withdrawn. Send it afresh to record it again.');
  }
  // A withdrawn sheet can still be brought back, so only someone who could change it may take its id.
  findOwnTeams(stored?.withdrawn?.sheet, rights);
  return earlier;
}

/** A captain may send a withdrawn night again, but another night would leave the secretary nothing to bring back. */
function checkWithdrawnNight(stored: Stored | undefined, { prepared, rights, now }: Attempt): void {
  const withdrawn = stored?.withdrawn;
  if (!withdrawn || rights.mayChange(withdrawn.by)) return;
  if (checkReplacement(withdrawn.sheet, prepared, now))
    throw new HttpProblem(403, "The secretary withdrew another night's sheet from this id. Use another id.");
}

function mayCorrect(earlier: Submission | undefined, { sending, prepared, now }: Attempt): boolean {
  const isAsOpened = sending.opened === (earlier?.summary.changedAt ?? 0);
  if (isAsOpened) {
    // Only the page opens a sheet to correct it.
    const loss = checkReplacement(earlier, prepared, now, formatNight);
    if (!loss) return true;
    throw new HttpProblem(409, `${loss} To keep both, send it as a new sheet. To replace that one, withdraw it first.`);
  }
  // A second tap, or a retry after a lost reply, finds the sheet that the first one saved.
  if (earlier && isSameSheet(earlier, prepared.contents)) return false;
  if (earlier && earlier.gameLeague !== prepared.contents.gameLeague) {
    const detail = 'After you opened it, this became a sheet of another league or game. Send yours as a new one.';
    throw new HttpProblem(409, detail);
  }
  throw new ChangedMeanwhile(earlier, sending.opened);
}

/** Ids are shared by all leagues, games and nights, so one that is used twice by mistake must not erase anything. */
function checkPut(earlier: Submission, { sending, prepared, now }: Attempt): void {
  const held = `${earlier.game} games of league ${quote(earlier.summary.league)}`;
  const loss =
    earlier.gameLeague === prepared.contents.gameLeague
      ? checkReplacement(earlier, prepared, now)
      : `The id ${quote(sending.id)} holds ${held}, which this would erase.`;
  if (!loss) return;
  throw new HttpProblem(409, `${loss} To keep both, use another id. To replace those games, DELETE the id first.`);
}

/** Checks If-Match and If-None-Match against the sheet that the id holds. */
export function checkSheetConditions(id: string, found: Submission | undefined, given: Conditions | undefined): void {
  const version = found && nameVersion(found);
  const inUse = found && `The id ${quote(id)} is in use, in league ${quote(found.summary.league)}. Choose another.`;
  checkConditions(given, { version, inUse });
}

/** The version in a sheet's ETag. It changes with the sheet's games, league or game, and not with its rank. */
export function nameVersion({ gameLeague, summary, sent }: Submission): string {
  return digestRequest([gameLeague, summary.changedAt], sent?.body);
}

/** Refuses a submission in a league that the caller's token does not open. */
export function findOwnSubmission(found: Submission | undefined, access: Access): Submission | undefined {
  if (found) checkLeague(access, found.summary.league, 'This is in another league. Choose another');
  return found;
}

/** As `findOwnTeams`, but also refuses a captain a submission that is more than a week old. */
export function findChangeable(found: Submission | undefined, rights: Rights): Submission | undefined {
  const own = findOwnTeams(found, rights);
  if (own && rights.isClosed(own))
    throw new HttpProblem(403, 'This sheet is more than a week old, so only the secretary can change it. Ask them.');
  return own;
}

/** As `findOwnSubmission`, but also refuses a captain a submission that their team's token did not record. */
function findOwnTeams(found: Submission | undefined, { access, mayChange }: Rights): Submission | undefined {
  const own = findOwnSubmission(found, access);
  if (own && !mayChange(own.summary.changedBy))
    throw new HttpProblem(403, "A captain changes only what their team's token recorded. Ask the secretary.");
  return own;
}

/** Whether both came from the same body, for the same league and game. */
export function isSameSheet(a: Contents, b: Contents): boolean {
  if (!a.sent || !b.sent) return false;
  const hasSameBody = Buffer.compare(a.sent.body, b.sent.body) === 0 && a.sent.grid === b.sent.grid;
  return hasSameBody && a.gameLeague === b.gameLeague;
}
