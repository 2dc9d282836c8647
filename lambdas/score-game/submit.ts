import { buildReport, findBestGames, type Hints, KiB, LIMITS, type ScoredFile } from '@glibwon/core';
import type { Recorded } from '@glibwon/core/schemas';
import { announce, makeAnnouncement, makeRecordedReport } from '../shared/announce.ts';
import { makeUnrecorded, type Unrecorded } from '../shared/log.ts';
import { activeSubmission, makeContents, type Origin } from '../shared/table/item.ts';
import { record } from '../shared/table/record.ts';
import type { ApiDependencies } from './dependencies.ts';
import { replyTooLarge } from './problem.ts';
import { type Body, scoreBody } from './request.ts';

interface Request {
  /** Absent for a new submission under an id of our choosing. */
  id?: string | undefined;
  body: Body;
  league: string;
  hints: Hints;
}

/** More than the id, league, message and ranks can add to a report. */
const RECORDED_EXTRA_BYTES = 64 * KiB;

/** Scores a body, records it if it is accepted, and logs the result. */
export async function submit(
  { table, log, now }: ApiDependencies,
  { id, body, league, hints }: Request,
): Promise<Unrecorded | { file: ScoredFile; report: Recorded; isNew: boolean }> {
  const origin: Origin = { door: 'api', source: id ?? crypto.randomUUID() };
  const file = await scoreBody(body, hints);
  if (!file.accepted) {
    const rejection = makeUnrecorded(
      file,
      id !== undefined && activeSubmission(await table.read(origin)) !== undefined,
    );
    log.rejected(origin, rejection);
    return rejection;
  }
  const report = buildReport(file);
  // Checked before recording, because a refusal must change nothing.
  if (Buffer.byteLength(JSON.stringify(report)) > LIMITS.replyBytes - RECORDED_EXTRA_BYTES)
    throw replyTooLarge('sending');

  const best = findBestGames(report.games, report);
  const sent = { ...body, player: hints.player ?? null, fileName: hints.fileName ?? null };
  const contents = makeContents(origin, file, best, { league, sent });
  const { change, item } = await record(table, origin, contents, { kind: 'created', now: now() });
  const active = activeSubmission(item);
  if (!active) throw new Error('An accepted body was not recorded.');

  // The games are saved by now. A 500 would make the caller post them again, and they would count twice.
  const announcement = await announce(table, active, best, file.notes).catch((error) => {
    log.failure(error);
    const note = 'It is recorded, but its league could not be read, so no place or recap is shown.';
    return makeAnnouncement(active, best, [...file.notes, note]);
  });
  log.recorded(origin, change, file, announcement);
  return { file, report: makeRecordedReport(report, announcement), isNew: change === 'new' };
}
