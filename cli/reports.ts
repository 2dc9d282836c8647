// Reads the report bucket.
import { GetObjectCommand, paginateListObjectsV2 } from '@aws-sdk/client-s3';
import type { Unrecorded } from '../lambdas/shared/submissions/log.ts';
import { REPORT_SUFFIX, unlessMissing } from '../lambdas/shared/uploads/buckets.ts';
import type { Connection } from './connection.ts';

type Listed = { Key?: string; LastModified?: Date };

const REJECTION_START = '{"accepted":false';

export async function* listObjects({ buckets }: Connection, Bucket: string): AsyncGenerator<Listed> {
  for await (const page of paginateListObjectsV2({ client: buckets.s3 }, { Bucket })) yield* page.Contents ?? [];
}

/** Gives nothing unless the key's latest file was rejected. An accepted file's report may be huge, so only its start is read. */
export async function readRejection({ buckets }: Connection, key: string): Promise<Unrecorded | undefined> {
  const read = async (Range?: string): Promise<string> => {
    const request = new GetObjectCommand({ Bucket: buckets.reports, Key: key + REPORT_SUFFIX.json, Range });
    const reply = await unlessMissing(buckets.s3.send(request));
    if (typeof reply === 'string' || !reply.Body) return '';
    return reply.Body.transformToString();
  };
  if ((await read(`bytes=0-${REJECTION_START.length - 1}`)) !== REJECTION_START) return undefined;
  // The report may have been replaced since its start was read.
  const whole = await read();
  return whole.startsWith(REJECTION_START) ? JSON.parse(whole) : undefined;
}
