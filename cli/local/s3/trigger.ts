import { setTimeout as sleep } from 'node:timers/promises';
import type { S3EventRecord } from 'aws-lambda';
import type { UploadHandler } from '../../../lambdas/score-upload/handler.ts';
import type { Notice, ObjectStore } from './store.ts';
import { formEncoded } from './wire.ts';

const AT_ONCE = 8;
/** Lambda tries three times too, though minutes apart. */
const PAUSES_MS = [0, 200, 1000];

/** Invokes the function for each change. An event that fails every try stays in the store for the next start. */
export class Trigger {
  readonly #store: ObjectStore;
  readonly #handler: UploadHandler;
  readonly #waiting: Notice[] = [];
  readonly #running = new Set<Promise<void>>();
  #stopped = false;

  constructor(store: ObjectStore, handler: UploadHandler) {
    this.#store = store;
    this.#handler = handler;
  }

  /** Begins with what the last run left unfinished. */
  async start(): Promise<void> {
    this.#store.onNotice = (notice) => {
      this.#waiting.push(notice);
      this.#invokeWaiting();
    };
    for await (const notice of this.#store.notices()) this.#store.onNotice(notice);
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.race(this.#running);
  }

  stop(): Promise<void> {
    this.#stopped = true;
    return this.idle();
  }

  #invokeWaiting(): void {
    while (!this.#stopped && this.#running.size < AT_ONCE) {
      const notice = this.#waiting.shift();
      if (!notice) return;
      const invocation = this.#invoke(notice).finally(() => {
        this.#running.delete(invocation);
        this.#invokeWaiting();
      });
      this.#running.add(invocation);
    }
  }

  async #invoke(notice: Notice): Promise<void> {
    for (const pause of PAUSES_MS) {
      if (pause) await sleep(pause);
      try {
        await this.#handler({ Records: [eventRecord(this.#store.watched, notice)] });
        return await this.#store.finish(notice);
      } catch {
        // The handler has logged the cause.
      }
    }
  }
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
