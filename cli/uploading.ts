import { createHash } from 'node:crypto';
import { readdir, realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { GetObjectCommand, PutObjectCommand } from '@aws-sdk/client-s3';
import * as core from '@glibwon/core';
import { FUNCTIONS } from '../lambdas/shared/blueprint.ts';
import type { RecordedRules } from '../lambdas/shared/leagues/rules.ts';
import type { Unrecorded } from '../lambdas/shared/submissions/log.ts';
import {
  describeUpload,
  PLAYER,
  REPORT_SUFFIX,
  UPLOAD_VERSION,
  unlessMissing,
} from '../lambdas/shared/uploads/buckets.ts';
import { isLitter, readKey } from '../lambdas/shared/uploads/keys.ts';
import { type Connection, uploadCounts } from './connection.ts';
import { Failure } from './failure.ts';
import { readInput } from './files.ts';
import { isLocal } from './outputs.ts';
import { reportFailure, tell } from './terminal.ts';

export type Destination = { league?: string; game?: string; player?: string };
/** What `score-upload` reports on a file. */
type Report = core.Recorded | RecordedRules | Unrecorded;
/** A file that is refused before it is sent has no report. */
type Outcome = Report | core.Rejection;

/** The longest that scoring may take, and five minutes for Lambda's two retries. */
const PATIENCE_MS = 1000 * (FUNCTIONS['score-upload'].timeoutSeconds + 300);
/** An ordinary report has come long before this. */
const EXPLAIN_AFTER_MS = 5000;

const NEW_BUCKET =
  "A new stack's bucket can take 15 minutes to start scoring, and may miss what comes sooner. Upload again then, or run glibwon reconcile.";

const BY_NUMBER = new Intl.Collator('en', { numeric: true });

/** The files named, and those in the folders named, without hidden ones and litter. Each is listed once. */
export async function filesUnder(paths: string[]): Promise<string[]> {
  const seen = new Set<string>();
  const listed: string[] = [];
  for (const path of paths) listed.push(...(await listUnseenFiles(path, seen)));
  return listed;
}

/** `seen` holds the real path of every file and folder visited so far, and gains those visited here. */
async function listUnseenFiles(root: string, seen: Set<string>): Promise<string[]> {
  const files: string[] = [];
  // Links are queued and followed last, so that a file with several paths is uploaded under its own.
  const queue = [root];

  async function visit(path: string): Promise<void> {
    const isFolder = (await stat(path)).isDirectory();
    // A pipe, as from the shell's <(...), has no real path.
    const real = await realpath(path).catch(() => path);
    if (seen.has(real)) return tell(`${path}: skipped, as it leads to something already listed`);
    seen.add(real);
    if (!isFolder) {
      if (isLitter(keyFor(path, {}))) tell(`${path}: skipped, as files of this name are never scored`);
      else files.push(path);
      return;
    }
    for (const entry of await readdir(path, { withFileTypes: true })) {
      const inner = join(path, entry.name);
      if (entry.name.startsWith('.') || isLitter(entry.name)) continue;
      if (entry.isSymbolicLink()) queue.push(inner);
      else await visit(inner).catch((error) => reportFailure(inner, error));
    }
  }

  for (const path of queue) await visit(path).catch((error) => reportFailure(path, error));
  return files.sort(comparePaths);
}

/** Folder by folder, with week2 before week10. */
function comparePaths(a: string, b: string): number {
  const first = a.split(sep);
  const second = b.split(sep);
  const at = first.findIndex((name, depth) => name !== second[depth]);
  return BY_NUMBER.compare(first[at] ?? '', second[at] ?? '');
}

/**
 * `LEAGUE/[GAME/]PATH`. Keys are public, so the folders of a file outside the working folder are not named. A digest of
 * them keeps two such files apart. From the root, or above the home folder, every file is taken to be outside.
 */
export function keyFor(file: string, { league = core.DEFAULT_LEAGUE, game }: Destination): string {
  const isAtRoot = resolve('..') === resolve('.');
  const isTooHigh = isAtRoot || isBelow(homedir());
  if (isBelow(file) && !isTooHigh) return joinKey(league, game, relative('.', file));
  const folder = dirname(resolve(file)).normalize('NFC');
  const digest = createHash('sha256').update(folder).digest('hex').slice(0, 10);
  return joinKey(league, game ?? folder.split(sep).find(core.findGame), join(`folder-${digest}`, basename(file)));
}

/** Whether a path lies inside the working folder. */
function isBelow(path: string): boolean {
  const fromHere = relative('.', path);
  const [firstStep] = fromHere.split(sep);
  return fromHere !== '' && firstStep !== '..' && !isAbsolute(fromHere);
}

/**
 * Earlier releases put all of a file's folders in its key. If the file is still recorded under such a key, that key is
 * used again, so that a correction replaces the file and does not double its scores.
 */
export async function findKey(stack: Connection, file: string, to: Destination): Promise<string> {
  const key = keyFor(file, to);
  for (const path of [resolve(file), relative('.', file)]) {
    const older = joinKey(to.league ?? core.DEFAULT_LEAGUE, to.game, path);
    if (older === key || Buffer.byteLength(older) > core.LIMITS.keyBytes) continue;
    if (await uploadCounts(stack, older)) return older;
  }
  return key;
}

function joinKey(league: string, game: string | undefined, path: string): string {
  return [league, game, ...path.normalize('NFC').split(sep)].filter(Boolean).join('/');
}

/** Puts a file in the bucket, and waits for the report on that very version. */
export async function uploadFile(stack: Connection, file: string, Key: string, player?: string): Promise<Outcome> {
  const target = readKey(Key);
  if (target instanceof core.Fault) return core.rejectFile(target.code, target.message);
  const Body = await readInput(file);
  if ('errors' in Body) return Body;
  const Metadata = player ? { [PLAYER]: encodeURIComponent(player) } : undefined;
  const put = new PutObjectCommand({ Bucket: stack.buckets.uploads, Key, Body, Metadata });
  return waitForReport(stack, Key, describeUpload(await stack.buckets.s3.send(put)).version);
}

async function waitForReport({ buckets, outputs }: Connection, key: string, version: string): Promise<Report> {
  const advice = isLocal(outputs) ? '' : ` ${NEW_BUCKET}`;
  const request = new GetObjectCommand({ Bucket: buckets.reports, Key: key + REPORT_SUFFIX.json });
  const start = Date.now();
  let hasExplained = false;
  for (let pause = 10; Date.now() < start + PATIENCE_MS; pause = Math.min(1.5 * pause, 1000)) {
    await sleep(pause);
    const report = await unlessMissing(buckets.s3.send(request));
    if (typeof report !== 'string' && report.Body) {
      if (report.Metadata?.[UPLOAD_VERSION] === version) return JSON.parse(await report.Body.transformToString());
      (report.Body as Readable).destroy();
    }
    if (Date.now() < start + EXPLAIN_AFTER_MS) continue;
    const current = await buckets.head(key);
    const isReplaced = typeof current !== 'string' && current.version !== version;
    if (isReplaced || current === 'deleted') {
      throw new Failure('it was uploaded, but someone replaced or deleted it before its report came');
    }
    if (!hasExplained) tell(`Waiting for the report on ${key}.${advice}`);
    hasExplained = true;
  }
  throw new Failure(`it was uploaded, but no report came. Look for the cause in the results log.${advice}`);
}
