import { DEFAULT_GAME, formatTitledHall } from '@glibwon/core';
import { readHall } from '../../lambdas/shared/hall/top-ten.ts';
import type { LogSink } from '../../lambdas/shared/submissions/log.ts';
import type { Connection } from '../connection.ts';
import { tellFindings } from '../files.ts';
import { startLocalStack } from '../local/stack.ts';
import type { LocalOutputs } from '../outputs.ts';
import { print, reportFailure, tell } from '../terminal.ts';
import { filesUnder, findKey, keyFor, uploadFile } from '../uploading.ts';

/** A person at a terminal gets the readable events; a pipe gets the JSON ones too, as CloudWatch does. */
const TO_CONSOLE: LogSink = {
  readable: (text) => console.log(`\n${text}`),
  structured(line) {
    if (!process.stdout.isTTY) console.log(line);
  },
  failure: (error) => console.error(error),
};

export async function serve(paths: string[], { data, port }: { data: string; port: number }): Promise<void> {
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const onWriteFailure = ({ message }: Error): void => tell(`glibwon: ${message}`);
  const stack = await startLocalStack({ data, port, sink: TO_CONSOLE, onWriteFailure });
  const open = async (): Promise<void> => {
    const list = { game: DEFAULT_GAME.name };
    await print(formatTitledHall(list, await readHall(stack.connection.table, list)));
    await stack.publishOutputs();
    await uploadAll(stack.connection, paths);
    await print(describeUsage(stack.outputs, data));
    await stopped;
  };
  await Promise.race([open(), stopped]).finally(stack.stop);
  // A file that was rejected at the start does not make a clean stop a failure.
  process.exit(0);
}

async function uploadAll(stack: Connection, paths: string[]): Promise<void> {
  for (const file of await filesUnder(paths)) {
    const key = await findKey(stack, file, {});
    const result = await uploadFile(stack, file, key).catch((error) => reportFailure(file, error));
    // The log has already reported on any file that reached the bucket.
    const wasNeverSent = result && !('message' in result);
    if (wasNeverSent) tellFindings(file, result);
  }
}

/** Each line names its submission as `upload` would, so pasting it again replaces it and never doubles a score. */
function describeUsage({ ApiUrl, S3Endpoint, UploadBucket, Token }: LocalOutputs, data: string): string {
  return `
Serving ${ApiUrl} with the data in ${data}. Ctrl+C stops it. From another terminal:

curl -X PUT ${ApiUrl}/games/ann-1 -H 'Authorization: Bearer ${Token}' -H 'Accept: text/plain' -d 'Ann X X 9 / 8 X 7 9 / 6'

AWS_ACCESS_KEY_ID=local AWS_SECRET_ACCESS_KEY=local aws s3 cp examples/tenpin.txt s3://${UploadBucket}/${keyFor('examples/tenpin.txt', {})} --endpoint-url ${S3Endpoint}
`;
}
