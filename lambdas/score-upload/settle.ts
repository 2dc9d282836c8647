import { Fault, jsonPieces, LIMITS, type Rejection, refusal, scoreFile, tooLarge } from '@glibwon/core';
import { announce } from '../shared/announce.ts';
import type { Origin, Version } from '../shared/item.ts';
import { type ResultsLog, rejectionText, unrecorded } from '../shared/log.ts';
import { type Cause, type Change, type Outcome, record } from '../shared/record.ts';
import type { Table } from '../shared/table.ts';
import type { Buckets, Missing, Upload } from './buckets.ts';
import { isLitter, leavesRoomForReports, readKey } from './key.ts';

export interface UploadParts {
  table: Table;
  buckets: Buckets;
  log: ResultsLog;
  now(): number;
}

interface Scored {
  upload: Upload;
  result: Version | Rejection;
}

/** Each further pass means that the key was written again meanwhile. */
const PASSES = 25;

/**
 * Brings the table and the reports in line with what the bucket holds under `key` now.
 * Running it again, late or beside itself, does no harm: that is how a retry finishes the job.
 */
export async function settle(parts: UploadParts, key: string, event: Omit<Cause, 'now'>): Promise<Change> {
  if (isLitter(key)) return 'unchanged';
  const { table, buckets } = parts;
  const origin: Origin = { door: 'upload', source: key };
  let scored: Scored | undefined;
  let change: Change = 'unchanged';

  for (let pass = 0; pass < PASSES; pass++) {
    const outcome = await record(table, origin, { ...event, now: parts.now() }, async () => {
      const current = await scoreCurrent(buckets, key, scored);
      scored = typeof current === 'string' ? undefined : current;
      return typeof current === 'string' ? current : 'report' in current.result ? current.result : 'rejected';
    });
    if (outcome.change !== 'unchanged') change = outcome.change;
    await publish(parts, origin, scored, outcome);

    // A slow pass may just have put old reports over newer ones, so it is done only if nothing has moved.
    // A rejection's report also says whether an earlier version stands, which depends on the table.
    const latest = await buckets.head(key);
    const sameUpload = typeof latest === 'string' ? !scored : latest.version === scored?.upload.version;
    const isRejection = scored && !('report' in scored.result);
    if (sameUpload && (!isRejection || (await table.read(origin))?.revision === outcome.revision)) return change;
  }
  throw new Error(`The object kept changing for ${PASSES} passes.`);
}

async function scoreCurrent(buckets: Buckets, key: string, known: Scored | undefined): Promise<Scored | Missing> {
  const seen = await buckets.head(key);
  if (typeof seen === 'string') return seen;
  if (seen.version === known?.upload.version) return known;
  const placing = readKey(key);
  if (placing instanceof Fault) return { upload: seen, result: refusal(placing.code, placing.message) };
  if (seen.size > LIMITS.fileBytes) return { upload: seen, result: tooLarge() };

  const downloaded = await buckets.download(key);
  if (typeof downloaded === 'string') return downloaded;
  const { bytes, player, ...upload } = downloaded;
  const report = bytes ? await scoreFile(bytes, { ...placing, player }) : tooLarge();
  return { upload, result: report.accepted ? { report, league: placing.league, etag: upload.etag } : report };
}

/** Tells the log and the report bucket, once the table has it. */
async function publish(
  parts: UploadParts,
  origin: Origin,
  scored: Scored | undefined,
  outcome: Outcome,
): Promise<void> {
  const { table, buckets, log } = parts;
  const key = origin.source;
  if (outcome.change === 'withdrawn') log.withdrawn(origin);
  if (!scored) return leavesRoomForReports(key) ? buckets.deleteReports(key) : undefined;

  const { upload, result } = scored;
  if (!('report' in result)) {
    const rejection = { ...unrecorded(result, outcome.standing !== undefined), etag: upload.etag };
    log.rejected(origin, rejection);
    if (!leavesRoomForReports(key)) return;
    await buckets.writeReports(key, upload, rejectionText(key, rejection), jsonPieces(rejection));
  } else if (outcome.standing) {
    const announced = await announce(table, outcome.standing, result.report);
    log.recorded(origin, outcome.change, announced);
    const report = { ...announced.report, etag: upload.etag };
    await buckets.writeReports(key, upload, report.text + announced.tidings, jsonPieces(report));
  }
}
