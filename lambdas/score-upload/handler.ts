import { printable } from '@glibwon/core';
import type { S3Event, S3EventRecord } from 'aws-lambda';
import { settle, type UploadParts } from './settle.ts';

export type UploadHandler = (event: Partial<S3Event>) => Promise<void>;

/** A rejected file is a result. Only a fault fails the invocation, so that Lambda tries it again. */
export function uploadHandler(parts: UploadParts): UploadHandler {
  // S3's test event has no records.
  return async ({ Records = [] }) => {
    const failures: Error[] = [];
    // One at a time, since each may be a large file; one that fails does not stop the rest.
    for (const record of Records) {
      try {
        const { key, sequencer } = record.s3.object;
        await settle(parts, decodeURIComponent(key.replaceAll('+', ' ')), { sequencer, deleted: deletesKey(record) });
      } catch (cause) {
        const failure = new Error(`Could not settle ${printable(String(record.s3?.object?.key))}`, { cause });
        parts.log.failure(failure);
        failures.push(failure);
      }
    }
    if (failures.length > 0) throw new AggregateError(failures, failures.map(({ message }) => message).join('; '));
  };
}

/** Removing one version may leave the key in place, so like a creation it is only a reason to look. */
function deletesKey({ eventName, s3 }: S3EventRecord): boolean {
  return eventName.endsWith(':DeleteMarkerCreated') || (eventName.endsWith(':Delete') && !s3.object.versionId);
}
