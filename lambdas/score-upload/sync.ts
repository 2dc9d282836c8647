import {
  type BestGames,
  Fault,
  findBestGames,
  isRulesFile,
  LIMITS,
  listGames,
  type Origin,
  type Rejection,
  readRules,
  rejectFile,
  rejectTooLarge,
  type ScoredFile,
  scoreFile,
  streamReport,
} from '@glibwon/core';
import { addRanks, announce } from '../shared/announce.ts';
import { announceRules, formatRecordedRules } from '../shared/announce-rules.ts';
import { formatRejection, makeUnrecorded, type ResultsLog } from '../shared/log.ts';
import {
  activeRules,
  activeSubmission,
  type Contents,
  isActive,
  makeContents,
  type RulesContents,
  type Submission,
} from '../shared/table/item.ts';
import {
  type Cause,
  type Change,
  checkReplacement,
  findReplaced,
  isDeletionProven,
  type Outcome,
  tryToRecord,
} from '../shared/table/record.ts';
import type { Table } from '../shared/table/table.ts';
import type { Buckets, Missing, Upload } from './buckets.ts';
import { isLitter, leavesRoomForReports, readKey } from './key.ts';

export interface UploadDependencies {
  table: Table;
  buckets: Buckets;
  log: ResultsLog;
  now(): number;
  releaseMemory?(): Promise<void>;
}

/** What the bucket holds under a key, and what came of scoring it. */
type Current =
  | { state: 'accepted'; upload: Upload; file: ScoredFile; best: BestGames; contents: Contents }
  | { state: 'rules'; upload: Upload; contents: RulesContents }
  | { state: 'rejected'; upload: Upload; rejection: Rejection }
  | { state: Missing; upload?: undefined };

/** Each further pass means that the key or its item was written again meanwhile. */
const MOST_PASSES = 50;

/**
 * Brings the table and the reports in line with what the bucket holds under `key` now.
 * It is safe to run again, late or twice at once, so a retry finishes the job.
 */
export async function syncUpload(
  dependencies: UploadDependencies,
  key: string,
  event: Omit<Cause, 'now'>,
): Promise<Change> {
  if (isLitter(key)) return 'unchanged';
  const { table, buckets, now } = dependencies;
  const origin: Origin = { door: 'upload', source: key };
  let scored: Current | undefined;
  let current: Current | undefined;
  let change: Change = 'unchanged';

  for (let pass = 0; pass < MOST_PASSES; pass++) {
    // The item is read before the object, so that what is written is at least as new as what it replaces.
    const stored = await table.read(origin);
    const head = await buckets.head(key);
    if (typeof head === 'string' || head.version !== scored?.upload?.version) {
      // Two of the largest files do not fit in memory together.
      scored = current = undefined;
      if (pass > 0) await dependencies.releaseMemory?.();
      scored = await scoreUpload(buckets, origin, head);
    }
    current = refuseOtherNight(scored, findReplaced(stored, event));
    if (current.state === 'not found' && (!isDeletionProven(stored, event) || (await buckets.isListed(key)))) {
      throw new Error('S3 cannot find the object yet, as happens in the first 15 minutes of a new bucket.');
    }
    const found = 'contents' in current ? current.contents : current.state === 'rejected' ? 'rejected' : 'deleted';
    const outcome = await tryToRecord(dependencies, origin, stored, found, { ...event, now: now() });
    if (!outcome) continue;
    if (outcome.change !== 'unchanged') change = outcome.change;
    await publish(dependencies, origin, current, outcome);
    if (await isStillCurrent(dependencies, origin, current, outcome)) return change;
  }
  throw new Error(`The object kept changing for ${MOST_PASSES} passes.`);
}

async function scoreUpload(buckets: Buckets, origin: Origin, head: Upload | Missing): Promise<Current> {
  const key = origin.source;
  if (typeof head === 'string') return { state: head };
  const target = readKey(key);
  if (target instanceof Fault)
    return { state: 'rejected', upload: head, rejection: rejectFile(target.code, target.message) };
  if (head.size > LIMITS.fileBytes) return { state: 'rejected', upload: head, rejection: rejectTooLarge() };

  const downloaded = await buckets.download(key);
  if (typeof downloaded === 'string') return { state: downloaded };
  const { bytes, player, ...upload } = downloaded;
  if (bytes && isRulesFile(target.fileName)) {
    const rules = await readRules(bytes, target.league);
    if ('errors' in rules) return { state: 'rejected', upload, rejection: rules };
    return { state: 'rules', upload, contents: { league: target.league, rules, version: upload.version } };
  }
  const file = bytes ? await scoreFile(bytes, { ...target, player }) : rejectTooLarge();
  if (!file.accepted) return { state: 'rejected', upload, rejection: file };
  const best = findBestGames(listGames(file), file);
  return {
    state: 'accepted',
    upload,
    file,
    best,
    contents: makeContents(origin, file, best, { league: target.league, etag: upload.etag }),
  };
}

function refuseOtherNight(current: Current, replaced: Submission | undefined): Current {
  const loss = current.state === 'accepted' && checkReplacement(replaced, current.contents);
  if (!loss) return current;
  const remedy = 'To keep both, upload it under a new name. To replace that one, delete it first, and then upload.';
  return { state: 'rejected', upload: current.upload, rejection: rejectFile('other-night', `${loss} ${remedy}`) };
}

/** Writes the log and the reports, once the table has the change. */
async function publish(
  { table, buckets, log }: UploadDependencies,
  origin: Origin,
  current: Current,
  { change, item }: Outcome,
): Promise<void> {
  const key = origin.source;
  const [active, rules] = [activeSubmission(item), activeRules(item)];
  if (change === 'withdrawn') log.withdrawn(origin);
  if (current.state === 'accepted' && active) {
    const { upload, file, best } = current;
    const announcement = await announce(table, active, best, file.notes);
    log.recorded(origin, change, file, announcement);
    const report = { ...file, ...announcement.fields };
    const json = streamReport(report, addRanks(listGames(file), announcement));
    await buckets.writeReports(key, upload, [...file.text, announcement.footer], json);
  } else if (current.state === 'rules' && rules) {
    const report = { ...(await announceRules(table, rules)), etag: current.upload.etag };
    log.recordedRules(origin, change, report);
    await buckets.writeReports(key, current.upload, [formatRecordedRules(report)], [`${JSON.stringify(report)}\n`]);
  } else if (current.state === 'rejected') {
    const rejection = { ...makeUnrecorded(current.rejection, isActive(item)), etag: current.upload.etag };
    log.rejected(origin, rejection);
    if (!leavesRoomForReports(key)) return;
    await buckets.writeReports(
      key,
      current.upload,
      [formatRejection(key, rejection)],
      [`${JSON.stringify(rejection)}\n`],
    );
  } else if (leavesRoomForReports(key)) await buckets.deleteReports(key);
}

/** A slow pass may just have put old reports over newer ones, so it is done only if nothing has changed since. */
async function isStillCurrent(
  { table, buckets }: UploadDependencies,
  origin: Origin,
  current: Current,
  { item }: Outcome,
): Promise<boolean> {
  const head = await buckets.head(origin.source);
  if ((typeof head === 'string' ? undefined : head.version) !== current.upload?.version) return false;
  // A rejection's report also says whether an earlier version stands, which depends on the table.
  return current.state !== 'rejected' || (await table.read(origin))?.revision === item?.revision;
}
