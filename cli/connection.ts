import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { S3Client } from '@aws-sdk/client-s3';
import { readSecret } from '../lambdas/score-game/secret.ts';
import { Buckets } from '../lambdas/score-upload/buckets.ts';
import { Table } from '../lambdas/shared/table/table.ts';
import type { Outputs } from './outputs.ts';

/** Clients for one stack, local or deployed. */
export interface Connection {
  outputs: Outputs;
  dynamo: DynamoDBClient;
  table: Table;
  buckets: Buckets;
  close(): void;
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
  // The secret's ARN gives the region, so that the profile's own cannot send a command astray.
  const [dynamo, s3] =
    'Token' in outputs
      ? [
          new DynamoDBClient({ ...LOCAL_CLIENT, endpoint: outputs.DynamoEndpoint }),
          new S3Client({ ...LOCAL_CLIENT, endpoint: outputs.S3Endpoint, forcePathStyle: true }),
        ]
      : [
          new DynamoDBClient({ region: outputs.TokenSecretArn.split(':')[3] }),
          new S3Client({ region: outputs.TokenSecretArn.split(':')[3] }),
        ];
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
