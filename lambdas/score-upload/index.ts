import { S3Client } from '@aws-sdk/client-s3';
import { Buckets } from '../shared/buckets.ts';
import { connectToAws, variable } from '../shared/deployed.ts';
import { releaseMemory } from '../shared/memory.ts';
import { type UploadHandler, uploadHandler } from './handler.ts';

// A stalled transfer fails in time for the SDK's retry; a slow but moving one is left alone.
const s3 = new S3Client({ requestHandler: { connectionTimeout: 2000, socketTimeout: 20_000 } });

export const handler: UploadHandler = uploadHandler({
  ...connectToAws(),
  buckets: new Buckets(s3, variable('uploadBucket'), variable('reportBucket')),
  releaseMemory,
});
