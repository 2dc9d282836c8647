import { readdir, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GetObjectCommand, HeadObjectCommand, PutObjectCommand } from '@aws-sdk/client-s3';
import { DEFAULT_LEAGUE, Fault, type Rejection, refusal } from '@glibwon/core';
import {
  type Buckets,
  PLAYER,
  REPORT_SUFFIX,
  UPLOAD_VERSION,
  unlessMissing,
  uploadOf,
} from '../lambdas/score-upload/buckets.ts';
import { isLitter, readKey } from '../lambdas/score-upload/key.ts';
import type { Recorded } from '../lambdas/shared/announce.ts';
import type { Unrecorded } from '../lambdas/shared/log.ts';
import { Failure } from './failure.ts';
import { readInput } from './files.ts';
import { complain, tell } from './terminal.ts';

export interface Destination {
  league?: string;
  game?: string;
  player?: string;
}

/** Past Lambda's two retries. */
const PATIENCE_MS = 300_000;

/** The files named, and those in the folders named, without hidden ones and litter. */
export async function filesUnder(paths: string[]): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    try {
      if ((await stat(path)).isDirectory()) {
        const names = (await readdir(path)).filter((name) => !name.startsWith('.') && !isLitter(name));
        names.sort(new Intl.Collator('en', { numeric: true }).compare);
        files.push(...(await filesUnder(names.map((name) => join(path, name)))));
      } else if (isLitter(keyFor(path, {}))) tell(`${path}: skipped, as files of this name are never scored`);
      else files.push(path);
    } catch (error) {
      complain(path, error);
    }
  }
  return [...new Set(files)];
}

/** `LEAGUE/[GAME/]PATH`. A file outside the working folder goes by its whole path, so two never share a key. */
export function keyFor(file: string, { league = DEFAULT_LEAGUE, game }: Destination): string {
  const near = relative('.', file);
  const path = near.startsWith(`..${sep}`) || isAbsolute(near) ? resolve(file) : near;
  return [league, game, ...path.normalize('NFC').split(sep)].filter(Boolean).join('/');
}

/** Puts a file in the bucket, and waits for the report on that very version. */
export async function uploadFile(
  buckets: Buckets,
  file: string,
  Key: string,
  player?: string,
): Promise<Recorded | Unrecorded | Rejection> {
  const placing = readKey(Key);
  if (placing instanceof Fault) return refusal(placing.code, placing.message);
  const Body = await readInput(file);
  if ('errors' in Body) return Body;
  const Metadata = player ? { [PLAYER]: encodeURIComponent(player) } : undefined;
  const { version } = uploadOf(
    await buckets.s3.send(new PutObjectCommand({ Bucket: buckets.uploads, Key, Body, Metadata })),
  );

  const report = { Bucket: buckets.reports, Key: Key + REPORT_SUFFIX.json };
  for (let pause = 10, waited = 0; waited < PATIENCE_MS; waited += pause, pause = Math.min(1.5 * pause, 1000)) {
    await sleep(pause);
    const head = await unlessMissing(buckets.s3.send(new HeadObjectCommand(report)));
    if (head?.Metadata?.[UPLOAD_VERSION] === version) {
      return JSON.parse((await (await buckets.s3.send(new GetObjectCommand(report))).Body?.transformToString()) ?? '');
    }
    if (pause === 1000 && (await buckets.head(Key))?.version !== version) {
      throw new Failure('it was uploaded, but someone replaced or deleted it before its report came');
    }
  }
  throw new Failure('it was uploaded, but no report came. Look for the cause in the results log');
}
