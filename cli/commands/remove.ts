import { setTimeout as sleep } from 'node:timers/promises';
import { DeleteObjectCommand } from '@aws-sdk/client-s3';
import { printable } from '@glibwon/core';
import { readSecret } from '../../lambdas/score-game/secret.ts';
import { activeSubmission, type Origin } from '../../lambdas/shared/table/item.ts';
import type { Connection } from '../connection.ts';
import { Failure } from '../failure.ts';
import { print, reportFailure } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

const PATIENCE_MS = 60_000;

/** Goes through the same doors as anyone else, so the withdrawal is in the stack's log. */
export function remove(keys: string[], options: StackOptions & { api?: boolean }): Promise<void> {
  return withStack(options, async (stack) => {
    for (const key of keys) {
      try {
        const isUpload =
          !options.api && ((await counts(stack, 'upload', key)) || typeof (await stack.buckets.head(key)) !== 'string');
        await (isUpload ? removeUpload(stack, key) : removeById(stack, key));
        await print(`Removed ${printable(key)}\n`);
      } catch (error) {
        reportFailure(key, error);
      }
    }
  });
}

async function counts({ table }: Connection, door: Origin['door'], source: string): Promise<boolean> {
  return activeSubmission(await table.read({ door, source })) !== undefined;
}

async function removeUpload(stack: Connection, Key: string): Promise<void> {
  await stack.buckets.s3.send(new DeleteObjectCommand({ Bucket: stack.buckets.uploads, Key }));
  for (const deadline = Date.now() + PATIENCE_MS; await counts(stack, 'upload', Key); await sleep(100)) {
    if (Date.now() > deadline) throw new Failure('the file is deleted, but still counts. Run glibwon reconcile');
  }
}

async function removeById(stack: Connection, id: string): Promise<void> {
  if (!(await counts(stack, 'api', id))) throw new Failure('there is no such submission. glibwon list shows them');
  const { outputs } = stack;
  const token = 'Token' in outputs ? outputs.Token : await readSecret(outputs.TokenSecretArn);
  const reply = await fetch(new URL(`/games/${encodeURIComponent(id)}`, outputs.ApiUrl), {
    method: 'DELETE',
    headers: { authorization: `Bearer ${token}` },
  });
  if (!reply.ok) throw new Failure(`the API answered ${reply.status} ${reply.statusText}`);
}
