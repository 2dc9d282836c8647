import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { S3Client } from '@aws-sdk/client-s3';
import { readSecret } from '../lambdas/shared/runtime/secret.ts';
import { isActive, Table } from '../lambdas/shared/submissions/submissions.ts';
import { Buckets } from '../lambdas/shared/uploads/buckets.ts';
import { isLocal, type Outputs } from './outputs.ts';

/** Clients for one stack, local or deployed. */
export interface Connection {
  outputs: Outputs;
  dynamo: DynamoDBClient;
  table: Table;
  buckets: Buckets;
  close(): void | Promise<void>;
}

/** Settings for a client of the local stack. All are given, so that none is read from a real AWS profile. */
export const LOCAL_CLIENT = {
  region: 'us-east-1',
  credentials: { accessKeyId: 'local', secretAccessKey: 'local' },
  defaultsMode: 'legacy',
  useFipsEndpoint: false,
  useDualstackEndpoint: false,
} as const;

export function connect(outputs: Outputs): Connection {
  const { dynamo, s3 } = makeClients(outputs);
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

function makeClients(outputs: Outputs): { dynamo: DynamoDBClient; s3: S3Client } {
  if (isLocal(outputs)) {
    return {
      dynamo: new DynamoDBClient({ ...LOCAL_CLIENT, endpoint: outputs.DynamoEndpoint }),
      s3: new S3Client({ ...LOCAL_CLIENT, endpoint: outputs.S3Endpoint, forcePathStyle: true }),
    };
  }
  // The region comes from the secret's ARN, since the profile's region may not be the stack's.
  const region = outputs.TokenSecretArn.split(':')[3];
  return { dynamo: new DynamoDBClient({ region }), s3: new S3Client({ region }) };
}

export async function readStackToken(outputs: Outputs): Promise<string> {
  return isLocal(outputs) ? outputs.Token : readSecret(outputs.TokenSecretArn);
}

/** Whether a file uploaded under this key is recorded and not withdrawn. */
export async function uploadCounts({ table }: Connection, key: string): Promise<boolean> {
  return isActive(await table.read({ door: 'upload', source: key }));
}
