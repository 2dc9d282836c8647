import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import {
  CreateBucketCommand,
  PutBucketNotificationConfigurationCommand,
  PutBucketVersioningCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { expect, vi } from 'vitest';
import { LOCAL_CLIENT } from '../../cli/connection.ts';
import { close, listen } from '../../cli/local/loopback.ts';
import { folder } from './scratch.ts';

/** MinIO with the stack's two buckets. The records that it sends to its webhook gather in `events`. */
export async function minio(program) {
  const events = [];
  const webhook = createServer(async (request, response) => {
    events.push(...((await json(request).catch(() => ({}))).Records ?? []));
    response.end();
  });
  // MinIO binds its port a moment after we let it go. The system hands no other test a port this low in the meantime.
  const probe = createServer();
  const endpoint = await vi.waitFor(() => listen(probe, randomInt(20_000, 30_000)));
  await close(probe);

  const credentials = { accessKeyId: 'local', secretAccessKey: 'local-secret' };
  const child = spawn(program, ['server', folder(), '--address', new URL(endpoint).host, '--certs-dir', folder()], {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: {
      ...process.env,
      MINIO_ROOT_USER: credentials.accessKeyId,
      MINIO_ROOT_PASSWORD: credentials.secretAccessKey,
      MINIO_NOTIFY_WEBHOOK_ENABLE_A: 'on',
      MINIO_NOTIFY_WEBHOOK_ENDPOINT_A: await listen(webhook, 0),
      MINIO_UPDATE: 'off',
      MINIO_BROWSER: 'off',
    },
  });
  // A test run that fails before it can call `stop` must not leave the server behind.
  process.once('exit', () => child.kill('SIGKILL'));
  await vi.waitFor(async () => expect((await fetch(`${endpoint}/minio/health/cluster`)).status).toBe(200), 60_000);

  const s3 = new S3Client({ ...LOCAL_CLIENT, credentials, endpoint, forcePathStyle: true });
  for (const Bucket of ['uploads', 'reports']) await s3.send(new CreateBucketCommand({ Bucket }));
  await s3.send(new PutBucketVersioningCommand({ Bucket: 'uploads', VersioningConfiguration: { Status: 'Enabled' } }));
  const QueueConfigurations = [
    { QueueArn: 'arn:minio:sqs::A:webhook', Events: ['s3:ObjectCreated:*', 's3:ObjectRemoved:*'] },
  ];
  await s3.send(
    new PutBucketNotificationConfigurationCommand({
      Bucket: 'uploads',
      NotificationConfiguration: { QueueConfigurations },
    }),
  );

  const stop = () => {
    s3.destroy();
    child.kill('SIGKILL');
    return Promise.all([once(child, 'exit'), close(webhook)]);
  };
  return { s3, events, stop };
}
