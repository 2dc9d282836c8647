// Keeps the table and the reports in line with the upload bucket.
import * as core from '@glibwon/core';
import { rejectTooLarge, scoreFile } from '@glibwon/core/score';
import { withEffects } from '../leagues/effects.ts';
import { announceRules, findLeaguesDate, formatRecordedRules, withLeagueDates } from '../leagues/rules.ts';
import { forgetSeasons } from '../leagues/season-cache.ts';
import { addRanks, makeAnnouncer, toSaved } from '../submissions/announcements.ts';
import { formatRejection, makeUnrecorded, type ResultsLog } from '../submissions/log.ts';
import { openEffect } from '../table/effect.ts';
import { activeRules, activeSubmission, isActive, type RulesContents, type Stored } from '../table/item.ts';
import { type Prepared, prepareSheet } from '../table/prepare.ts';
import type { Cause, Change, NewState, Outcome, Store } from '../table/record.ts';
import { findProtected, isDeletionProven, tryToRecord } from '../table/record.ts';
import { checkReplacement } from '../table/replacement.ts';
import type { Buckets, Missing, Upload } from './buckets.ts';
import { isLitter, leavesRoomForReports, readKey } from './keys.ts';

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

/** `rejected` is for a rejected file in whose place an earlier reading still counts. */
export type Synced = Change | 'rejected';

/** Each further pass means that the key or its item was written again meanwhile. */
const MOST_PASSES = 50;
/** A larger file, once unzipped and scored, may need the memory that kept seasons hold. */
const SMALL_FILE_BYTES = 256 * core.KiB;

/**
 * Brings the table and the reports in line with what the bucket holds under `key` now.
 * It is safe to run again, late or twice at once, so a retry finishes the job.
 */
export async function syncUpload(dependencies: UploadDependencies, key: string, event: Cause): Promise<Synced> {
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
      // Let go of the last pass's file first, since two of the largest do not fit in memory together.
      scored = undefined;
      current = undefined;
      if (pass > 0) await dependencies.releaseMemory?.();
      scored = await scoreUpload(dependencies, origin, head);
    }
    current = rejectOtherNight(scored, stored, event, dependencies.now()) ?? scored;
    if (current.state === 'not found' && (!isDeletionProven(stored, event) || (await buckets.isListed(key)))) {
      throw new Error('S3 cannot find the object yet, as happens in the first 15 minutes of a new bucket.');
    }
    const found = toNewState(current);
    const today = current.state === 'accepted' ? await findLeaguesDate(dependencies, current.contents) : undefined;
    const outcome = await tryToRecord(withEffects(dependencies), stored, {
      origin,
      found,
      cause: { ...event, today },
      version: current.upload?.version,
    });
    if (!outcome) continue;
    // Keeping an event for later rewrites the item, but changes no result.
    const isOnlyDeferred = typeof found === 'string' && outcome.change === 'replaced';
    if (outcome.change !== 'unchanged' && !isOnlyDeferred) change = outcome.change;
    await publish(dependencies, origin, current, outcome);
    // A slow pass may just have put old reports over newer ones, so it is the last only if nothing has changed since.
    const latest = await buckets.head(key);
    const latestVersion = typeof latest === 'string' ? undefined : latest.version;
    if (latestVersion !== current.upload?.version) continue;
    // A rejection's report also says whether an earlier version stands, which depends on the table.
    if (current.state === 'rejected' && (await table.read(origin))?.revision !== outcome.after?.revision) continue;
    return current.state === 'rejected' && isActive(outcome.after) ? 'rejected' : change;
  }
  throw new Error(`The object kept changing for ${MOST_PASSES} passes.`);
}

function toNewState(current: Current): NewState {
  if ('contents' in current) return current.contents;
  return current.state === 'rejected' ? 'rejected' : 'deleted';
}

async function scoreUpload(
  { buckets, table }: UploadDependencies,
  origin: core.Origin,
  head: Upload | Missing,
): Promise<Current> {
  const key = origin.source;
  if (typeof head === 'string') return { state: head };
  const target = readKey(key);
  if (target instanceof core.Fault)
    return { state: 'rejected', upload: head, rejection: core.rejectFile(target.code, target.message) };
  if (head.size > core.LIMITS.fileBytes) return { state: 'rejected', upload: head, rejection: rejectTooLarge() };

  if (head.size > SMALL_FILE_BYTES) forgetSeasons(table);
  const downloaded = await buckets.download(key);
  if (typeof downloaded === 'string') return { state: downloaded };
  const { bytes, player, ...upload } = downloaded;
  if (!bytes) return { state: 'rejected', upload, rejection: rejectTooLarge() };
  const { league } = target;
  if (core.isRulesFile(target.fileName)) {
    const rules = await core.readRules(bytes, league);
    if ('errors' in rules) return { state: 'rejected', upload, rejection: rules };
    return {
      state: 'rules',
      upload,
      contents: { league, rules: withGame(rules, target.game), version: upload.version },
    };
  }
  const sheet = await scoreFile(bytes, withLeagueDates(table, league, { ...target, player }));
  if (!sheet.accepted) return { state: 'rejected', upload, rejection: sheet };
  return { state: 'accepted', upload, ...prepareSheet(origin, sheet, { league, etag: upload.etag }) };
}

/** Rules that name no game are for that of their folder, so that a league has its game before it has scores. */
function withGame(rules: core.Rules, folder: string | undefined): core.Rules {
  const game = folder === undefined ? undefined : core.findGame(folder);
  return rules.plays || game?.kind !== 'team' ? rules : { ...rules, plays: game.name };
}

/** Gives a rejection if recording the sheet would erase another night's. */
function rejectOtherNight(scored: Current, stored: Stored | undefined, event: Cause, now: number): Current | undefined {
  if (scored.state !== 'accepted') return undefined;
  const loss = checkReplacement(findProtected(stored, event), scored, now);
  if (!loss) return undefined;
  const keep = 'To keep both, upload it under a new name, and put the earlier file back under this one.';
  const remedy = `${keep} To replace that one, delete it first, and then upload.`;
  return { state: 'rejected', upload: scored.upload, rejection: core.rejectFile('other-night', `${loss} ${remedy}`) };
}

/** Writes the log and the reports, once the table has the change. */
async function publish(to: UploadDependencies, origin: core.Origin, current: Current, outcome: Outcome): Promise<void> {
  const { table, buckets, log } = to;
  const { change, after } = outcome;
  const key = origin.source;
  const item = activeSubmission(after);
  const rules = activeRules(after);
  const writeReports = (upload: Upload, text: string, json: object): Promise<void> =>
    buckets.writeReports(key, upload, [text], [`${JSON.stringify(json)}\n`]);
  if (change === 'withdrawn') log.withdrawn(origin, openEffect(after));
  if (current.state === 'accepted' && item) {
    const { upload, sheet, report } = current;
    const announce = makeAnnouncer(table, [item]);
    const announcement = await announce(toSaved(item, current));
    log.recorded(origin, change, sheet, announcement);
    const games = addRanks(report?.games ?? core.listGames(sheet), announcement);
    const json = core.streamReport(sheet, { ...announcement.fields, games });
    await buckets.writeReports(key, upload, [...sheet.text, announcement.footer], json);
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
