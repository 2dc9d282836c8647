import { S3Client } from '@aws-sdk/client-s3';
import { connectToAws, variable } from '../shared/runtime/deployed.ts';
import { releaseMemory } from '../shared/runtime/memory.ts';
import { Buckets } from '../shared/uploads/buckets.ts';
import { type UploadHandler, uploadHandler } from './handler.ts';

// A stalled transfer fails in time for the SDK's retry; a slow but moving one is left alone.
const s3 = new S3Client({ requestHandler: { connectionTimeout: 2000, socketTimeout: 20_000 } });

export const handler: UploadHandler = uploadHandler({
  ...connectToAws(),
  buckets: new Buckets(s3, variable('uploadBucket'), variable('reportBucket')),
  releaseMemory,
});
