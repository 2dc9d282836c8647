import { type Hints, KiB, LIMITS, type Report, scoreFile } from '@glibwon/core';
import { type Announcement, announce, announcement } from '../shared/announce.ts';
import { type Origin, type Submission, standing } from '../shared/item.ts';
import { type Unrecorded, unrecorded } from '../shared/log.ts';
import { record } from '../shared/record.ts';
import type { ApiParts } from './parts.ts';
import { replyTooLarge } from './problem.ts';

export interface Sent {
  /** Absent for a new submission under an id of our choosing. */
  id?: string | undefined;
  body: Uint8Array;
  league: string;
  hints: Hints;
}

/** More than the id, league, message and ranks can add to a report. */
const RECORDED_EXTRA = 64 * KiB;

/** Scores a body and, if it is accepted, records it. Either way the log hears of it. */
export async function submit(parts: ApiParts, sent: Sent): Promise<Unrecorded | (Announcement & { created: boolean })> {
  const { table, log } = parts;
  const { id, body, league, hints } = sent;
  const origin: Origin = { door: 'api', source: id ?? crypto.randomUUID() };
  const report = await scoreFile(body, hints);
  if (!report.accepted) {
    const rejection = unrecorded(report, id !== undefined && standing(await table.read(origin)) !== undefined);
    log.rejected(origin, rejection);
    return rejection;
  }
  // Refused before it is recorded, because a refusal must change nothing.
  if (Buffer.byteLength(JSON.stringify(report)) > LIMITS.replyBytes - RECORDED_EXTRA) throw replyTooLarge();

  const version = { report, league, sent: { body, player: hints.player ?? null, fileName: hints.fileName ?? null } };
  const outcome = await record(table, origin, { now: parts.now(), kind: 'created' }, async () => version);
  if (!outcome.standing) throw new Error('An accepted body was not recorded.');
  const announced = await announceSaved(parts, outcome.standing, report);
  log.recorded(origin, outcome.change, announced);
  return { ...announced, created: outcome.change === 'new' };
}

/** The games are saved by now. A 500 would make the caller post them again, and they would count twice. */
async function announceSaved({ table, log }: ApiParts, saved: Submission, report: Report): Promise<Announcement> {
  try {
    return await announce(table, saved, report);
  } catch (error) {
    log.failure(error);
    const notes = [...report.notes, 'It is recorded, but the hall of fame could not be read, so no place is shown.'];
    return announcement(saved, { ...report, notes });
  }
}
