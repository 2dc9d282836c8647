import { setTimeout as sleep } from 'node:timers/promises';
import { DeleteObjectCommand } from '@aws-sdk/client-s3';
import { printable } from '@glibwon/core';
import { activeRules, describeEffect, isActive, openEffect } from '../../lambdas/shared/submissions/submissions.ts';
import { type Connection, readStackToken, uploadCounts } from '../connection.ts';
import { Failure } from '../failure.ts';
import { print, reportFailure } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

const PATIENCE_MS = 60_000;

/** Deletes from the bucket or through the API, as anyone else would, so the withdrawal is in the stack's log. */
export function remove(keys: string[], options: StackOptions & { api?: boolean }): Promise<void> {
  return withStack(options, async (stack) => {
    for (const key of keys) await removeOne(stack, key, options.api).catch((error) => reportFailure(key, error));
  });
}

async function removeOne(stack: Connection, key: string, isId = false): Promise<void> {
  const door = !isId && (await isUpload(stack, key)) ? 'upload' : 'api';
  const counted = isActive(await stack.table.read({ door, source: key }));
  if (door === 'upload') await removeUpload(stack, key);
  else await removeById(stack, key);
  await print(`Removed ${printable(key)}\n`);
  const effect = counted && openEffect(await stack.table.read({ door, source: key }));
  if (effect) await print(`Note: ${describeEffect(effect)}\n`);
}

/** A rejected file does not count, but is in the bucket all the same. */
async function isUpload(stack: Connection, key: string): Promise<boolean> {
  if (await uploadCounts(stack, key)) return true;
  const found = await stack.buckets.head(key);
  return typeof found !== 'string';
}

async function removeUpload(stack: Connection, Key: string): Promise<void> {
  await stack.buckets.s3.send(new DeleteObjectCommand({ Bucket: stack.buckets.uploads, Key }));
  const deadline = Date.now() + PATIENCE_MS;
  while (await uploadCounts(stack, Key)) {
    if (Date.now() > deadline) throw new Failure('the file is deleted, but still counts. Run glibwon reconcile');
    await sleep(100);
  }
}

async function removeById({ table, outputs }: Connection, id: string): Promise<void> {
  const item = await table.read({ door: 'api', source: id });
  if (!isActive(item)) throw new Failure('there is no such submission. glibwon list shows them');
  const headers = { authorization: `Bearer ${await readStackToken(outputs)}` };
  const path = activeRules(item)
    ? `/rules?league=${encodeURIComponent(item.summary.league)}`
    : `/games/${encodeURIComponent(id)}`;
  const reply = await fetch(new URL(path, outputs.ApiUrl), { method: 'DELETE', headers });
  if (!reply.ok) throw new Failure(`the API answered ${reply.status} ${reply.statusText}`);
}
