import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { S3Client } from '@aws-sdk/client-s3';
import { readSecret } from '../lambdas/shared/runtime/secret.ts';
import { isActive, Table } from '../lambdas/shared/submissions/submissions.ts';
import { Buckets } from '../lambdas/shared/uploads/buckets.ts';
import type { Outputs } from './outputs.ts';

/** Clients for one stack, local or deployed. */
export interface Connection {
  outputs: Outputs;
  dynamo: DynamoDBClient;
  table: Table;
  buckets: Buckets;
  close(): void | Promise<void>;
}

/** Leaves nothing for a real AWS profile to decide. */
export const LOCAL_CLIENT = {
  region: 'us-east-1',
  credentials: { accessKeyId: 'local', secretAccessKey: 'local' },
  defaultsMode: 'legacy',
  useFipsEndpoint: false,
  useDualstackEndpoint: false,
} as const;

export function connect(outputs: Outputs): Connection {
  const local = 'Token' in outputs ? outputs : undefined;
  // The secret's ARN gives the region, so that the profile's own cannot send a command astray.
  const client = 'Token' in outputs ? LOCAL_CLIENT : { region: outputs.TokenSecretArn.split(':')[3] };
  const dynamo = new DynamoDBClient({ ...client, ...(local && { endpoint: local.DynamoEndpoint }) });
  const s3 = new S3Client({ ...client, ...(local && { endpoint: local.S3Endpoint, forcePathStyle: true }) });
  return {
    outputs,
    dynamo,
    table: new Table(dynamo, outputs.TableName),
    buckets: new Buckets(s3, outputs.UploadBucket, outputs.ReportBucket),
    close() {
      dynamo.destroy();
      s3.destroy();
    },
  };
}

export async function readStackToken(outputs: Outputs): Promise<string> {
  return 'Token' in outputs ? outputs.Token : readSecret(outputs.TokenSecretArn);
}

/** Whether a file uploaded under this key is recorded and not withdrawn. */
export async function uploadCounts({ table }: Connection, key: string): Promise<boolean> {
  return isActive(await table.read({ door: 'upload', source: key }));
}
