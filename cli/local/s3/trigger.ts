import { setTimeout as sleep } from 'node:timers/promises';
import type { S3EventRecord } from 'aws-lambda';
import type { UploadHandler } from '../../../lambdas/score-upload/handler.ts';
import { makeQueue } from '../../pool.ts';
import type { Notice, ObjectStore } from './store.ts';
import { formEncoded } from './wire.ts';

const AT_ONCE = 8;
/** The pause before each try. Lambda also tries three times, though minutes apart. */
const PAUSES_MS = [0, 200, 1000];

type Trigger = Record<'start' | 'idle' | 'stop', () => Promise<void>>;

/** Invokes the function for each change. An event that fails every try stays in the store for the next start. */
export function makeTrigger(store: ObjectStore, handler: UploadHandler): Trigger {
  const enqueue = makeQueue(AT_ONCE);
  const unfinished = new Set<Promise<void>>();
  let isStopped = false;

  async function invoke(notice: Notice): Promise<void> {
    if (isStopped) return;
    for (const pause of PAUSES_MS) {
      if (pause) await sleep(pause);
      try {
        await handler({ Records: [eventRecord(store.watched, notice)] });
        return await store.finish(notice);
      } catch {
        // The handler has logged the cause.
      }
    }
  }

  /** Begins with what the last run left unfinished. */
  async function start(): Promise<void> {
    store.onNotice = (notice) => {
      const invocation = enqueue(() => invoke(notice)).finally(() => unfinished.delete(invocation));
      unfinished.add(invocation);
    };
    for await (const [, notice] of store.notices()) store.onNotice(notice);
  }

  async function idle(): Promise<void> {
    while (unfinished.size > 0) await Promise.all(unfinished);
  }

  function stop(): Promise<void> {
    isStopped = true;
    return idle();
  }

  return { start, idle, stop };
}

export function eventRecord(bucket: string, { name, key, sequencer, time, object }: Notice): S3EventRecord {
  const principal = { principalId: 'local' };
  const facts = object && { size: object.size, eTag: object.etag.replaceAll('"', '') };
  return {
    eventVersion: '2.1',
    eventSource: 'aws:s3',
    awsRegion: 'us-east-1',
    eventTime: new Date(time).toISOString(),
    eventName: name,
    userIdentity: principal,
    requestParameters: { sourceIPAddress: '127.0.0.1' },
    responseElements: { 'x-amz-request-id': sequencer, 'x-amz-id-2': sequencer },
    s3: {
      s3SchemaVersion: '1.0',
      configurationId: 'local',
      bucket: { name: bucket, ownerIdentity: principal, arn: `arn:aws:s3:::${bucket}` },
      // The published type demands a size and an ETag, which a deletion's event does not have.
      object: { key: formEncoded(key), ...facts, versionId: sequencer, sequencer } as S3EventRecord['s3']['object'],
    },
  };
}
