// Keeps the table and the reports in line with the upload bucket.
import * as core from '@glibwon/core';
import { addRanks, asNote, makeAnnouncer } from './announcements.ts';
import type { Buckets, Missing, Upload } from './buckets.ts';
import { formatRejection, makeUnrecorded, type ResultsLog } from './log.ts';
import { announceRules, formatRecordedRules } from './rules.ts';
import {
  activeRules,
  activeSubmission,
  isActive,
  type Prepared,
  prepareSheet,
  type RulesContents,
} from './table/item.ts';
import {
  type Cause,
  type Change,
  checkReplacement,
  findReplaced,
  isDeletionProven,
  type Outcome,
  type Store,
  tryToRecord,
} from './table/record.ts';
import { isLitter, leavesRoomForReports, readKey } from './upload-keys.ts';

export type { Cause };

export interface UploadDependencies extends Store {
  buckets: Buckets;
  log: ResultsLog;
  releaseMemory?(): Promise<void>;
}

/** What the bucket holds under a key, and what came of scoring it. */
type Current =
  | ({ state: 'accepted'; upload: Upload } & Prepared)
  | { state: 'rules'; upload: Upload; contents: RulesContents }
  | { state: 'rejected'; upload: Upload; rejection: core.Rejection }
  | { state: Missing; upload?: undefined };

/** Each further pass means that the key or its item was written again meanwhile. */
const MOST_PASSES = 50;

/**
 * Brings the table and the reports in line with what the bucket holds under `key` now.
 * It is safe to run again, late or twice at once, so a retry finishes the job.
 */
export async function syncUpload(dependencies: UploadDependencies, key: string, event: Cause): Promise<Change> {
  if (isLitter(key)) return 'unchanged';
  const { table, buckets } = dependencies;
  const origin: core.Origin = { door: 'upload', source: key };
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
    current = refuseOtherNight(
      scored,
      scored.state === 'accepted' && checkReplacement(findReplaced(stored, event), scored.contents),
    );
    if (current.state === 'not found' && (!isDeletionProven(stored, event) || (await buckets.isListed(key)))) {
      throw new Error('S3 cannot find the object yet, as happens in the first 15 minutes of a new bucket.');
    }
    const found = 'contents' in current ? current.contents : current.state === 'rejected' ? 'rejected' : 'deleted';
    const outcome = await tryToRecord(dependencies, origin, stored, found, event);
    if (!outcome) continue;
    if (outcome.change !== 'unchanged') change = outcome.change;
    await publish(dependencies, origin, current, outcome);
    if (await isStillCurrent(dependencies, origin, current, outcome)) return change;
  }
  throw new Error(`The object kept changing for ${MOST_PASSES} passes.`);
}

async function scoreUpload(buckets: Buckets, origin: core.Origin, head: Upload | Missing): Promise<Current> {
  const key = origin.source;
  if (typeof head === 'string') return { state: head };
  const target = readKey(key);
  if (target instanceof core.Fault)
    return { state: 'rejected', upload: head, rejection: core.rejectFile(target.code, target.message) };
  if (head.size > core.LIMITS.fileBytes) return { state: 'rejected', upload: head, rejection: core.rejectTooLarge() };

  const downloaded = await buckets.download(key);
  if (typeof downloaded === 'string') return { state: downloaded };
  const [{ bytes, player, ...upload }, { league }] = [downloaded, target];
  if (bytes && core.isRulesFile(target.fileName)) {
    const rules = await core.readRules(bytes, league);
    if ('errors' in rules) return { state: 'rejected', upload, rejection: rules };
    return { state: 'rules', upload, contents: { league, rules, version: upload.version } };
  }
  const sheet = bytes ? await core.scoreFile(bytes, { ...target, player }) : core.rejectTooLarge();
  if (!sheet.accepted) return { state: 'rejected', upload, rejection: sheet };
  return { state: 'accepted', upload, ...prepareSheet(origin, sheet, { league, etag: upload.etag }) };
}

function refuseOtherNight(current: Current, loss: string | false | undefined): Current {
  if (!loss || !current.upload) return current;
  const remedy = 'To keep both, upload it under a new name. To replace that one, delete it first, and then upload.';
  return { state: 'rejected', upload: current.upload, rejection: core.rejectFile('other-night', `${loss} ${remedy}`) };
}

/** Writes the log and the reports, once the table has the change. */
async function publish(
  { table, buckets, log }: UploadDependencies,
  origin: core.Origin,
  current: Current,
  { change, after }: Outcome,
): Promise<void> {
  const [key, item, rules] = [origin.source, activeSubmission(after), activeRules(after)];
  const writeReports = (upload: Upload, text: string, json: object): Promise<void> =>
    buckets.writeReports(key, upload, [text], [`${JSON.stringify(json)}\n`]);
  if (change === 'withdrawn') log.withdrawn(origin);
  if (current.state === 'accepted' && item) {
    const { upload, sheet, report, best } = current;
    const announcement = await makeAnnouncer(table, [item])({
      item,
      best,
      notes: sheet.notes.map(core.describeNote).map(asNote),
    });
    log.recorded(origin, change, sheet, announcement);
    const games = addRanks(report?.games ?? core.listGames(sheet), announcement);
    await buckets.writeReports(
      key,
      upload,
      [...sheet.text, announcement.footer],
      core.streamReport(sheet, { ...announcement.fields, games }),
    );
  } else if (current.state === 'rules' && rules) {
    const report = { ...(await announceRules(table, rules)), etag: current.upload.etag };
    log.recordedRules(origin, change, report);
    await writeReports(current.upload, formatRecordedRules(report), report);
  } else if (current.state === 'rejected') {
    const rejection = { ...makeUnrecorded(current.rejection, isActive(after)), etag: current.upload.etag };
    log.rejected(origin, rejection);
    if (leavesRoomForReports(key)) await writeReports(current.upload, formatRejection(key, rejection), rejection);
  } else if (leavesRoomForReports(key)) await buckets.deleteReports(key);
}

/** A slow pass may just have put old reports over newer ones, so it is done only if nothing has changed since. */
async function isStillCurrent(
  { table, buckets }: UploadDependencies,
  origin: core.Origin,
  current: Current,
  { after }: Outcome,
): Promise<boolean> {
  const head = await buckets.head(origin.source);
  if ((typeof head === 'string' ? undefined : head.version) !== current.upload?.version) return false;
  // A rejection's report also says whether an earlier version stands, which depends on the table.
  return current.state !== 'rejected' || (await table.read(origin))?.revision === after?.revision;
}
