// Turns S3's events into calls of `syncUpload`.
import { printable } from '@glibwon/core';
import type { S3Event, S3EventRecord } from 'aws-lambda';
import { nameVersion } from '../shared/uploads/buckets.ts';
import { type Cause, syncUpload, type UploadDependencies } from '../shared/uploads/uploads.ts';

export type UploadHandler = (event: Partial<S3Event>) => Promise<void>;

/** A rejected file is a result. Only a fault fails the invocation, so that Lambda tries it again. */
export function uploadHandler(dependencies: UploadDependencies): UploadHandler {
  // S3's test event has no records.
  return async ({ Records = [] }) => {
    const failures: Error[] = [];
    // One at a time, since each may be a large file; one that fails does not stop the rest.
    for (const record of Records) {
      try {
        const { key, sequencer, versionId, eTag } = record.s3.object;
        const kind = eventKind(record);
        const version = kind === 'created' ? nameVersion(versionId, eTag) : undefined;
        await syncUpload(dependencies, decodeURIComponent(key.replaceAll('+', ' ')), { kind, sequencer, version });
      } catch (cause) {
        const failure = new Error(`Could not process ${printable(String(record.s3?.object?.key))}`, { cause });
        dependencies.log.failure(failure);
        failures.push(failure);
      }
      await dependencies.releaseMemory?.();
    }
    if (failures.length > 0) throw new AggregateError(failures, failures.map(({ message }) => message).join('; '));
  };
}

/** Deletions by a caller (`ObjectRemoved:`) and by a lifecycle rule (`LifecycleExpiration:`) end the same way. */
function eventKind({ eventName, s3 }: S3EventRecord): Cause['kind'] {
  if (eventName.endsWith(':DeleteMarkerCreated')) return 'deleted';
  if (!eventName.endsWith(':Delete')) return 'created';
  return s3.object.versionId ? 'maybe deleted' : 'deleted';
}
