import { rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { apiHandler } from '../../lambdas/score-game/handler.ts';
import { uploadHandler } from '../../lambdas/score-upload/handler.ts';
import { type LogSink, ResultsLog } from '../../lambdas/shared/log.ts';
import { type Connection, connect } from '../connection.ts';
import { codeOf, Failure, reasonOf } from '../failure.ts';
import type { LocalOutputs } from '../outputs.ts';
import { claimFolder, outputsFile, tokenOf, writePrivately } from './data-folder.ts';
import { startDynamo } from './dynamo.ts';
import { gateway } from './gateway.ts';
import { close, listen } from './loopback.ts';
import { s3Endpoint } from './s3/endpoint.ts';
import { ObjectStore } from './s3/store.ts';
import { Trigger } from './s3/trigger.ts';

export interface LocalStack {
  outputs: LocalOutputs;
  connection: Connection;
  /** Writes `outputs.json`, which tells other commands to use this stack. */
  publishOutputs(): Promise<void>;
  /** Resolves once every upload and deletion so far has been handled. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

const NAMES = {
  UploadBucket: 'glibwon-uploads',
  ReportBucket: 'glibwon-reports',
  TableName: 'glibwon',
  ResultsLogGroup: 'standard output',
};

/** The real handlers behind stand-ins for DynamoDB, S3 and API Gateway, in this process and on loopback. */
export async function startLocalStack(options: { data: string; port: number; sink: LogSink }): Promise<LocalStack> {
  const { data, port, sink } = options;
  const ledger = await claimFolder(data);
  const undo: (() => unknown)[] = [() => ledger.close()];
  const stop = async (): Promise<void> => {
    for (let step = undo.pop(); step; step = undo.pop()) await step();
  };
  const withdrawOutputs = (): Promise<void> => rm(outputsFile(data), { force: true });

  try {
    await withdrawOutputs();
    const crashed = (await ledger.get('running')) !== undefined;
    await ledger.put('running', 'yes');
    const dynamo = await startDynamo(NAMES.TableName, { path: join(data, 'table'), crashed });
    undo.push(() => dynamo.stop().then(() => ledger.del('running')));

    const store = new ObjectStore(ledger, join(data, 'objects'), NAMES.UploadBucket);
    await store.prepare(crashed);
    const Token = await tokenOf(data);
    const s3 = createServer(s3Endpoint(store, [NAMES.UploadBucket, NAMES.ReportBucket]));
    // The port after the API's if it is free, so that a pasted command still works after a restart.
    const S3Endpoint = await listen(s3, port && (port + 1) % 65536).catch(() => listen(s3, 0));
    undo.push(() => close(s3));

    const behind = { ...NAMES, S3Endpoint, DynamoEndpoint: dynamo.url, Token };
    const { table, buckets, close: disconnect } = connect({ ...behind, ApiUrl: '' });
    const parts = { table, log: new ResultsLog(sink, table.name), now: Date.now };
    const trigger = new Trigger(store, uploadHandler({ ...parts, buckets }));
    undo.push(disconnect, () => trigger.stop());

    const api = createServer(gateway(apiHandler({ ...parts, token: async () => Token, tokenOnEveryRoute: false })));
    const ApiUrl = await listen(api, port).catch((error) => {
      const why = codeOf(error) === 'EADDRINUSE' ? 'is already in use' : `cannot be used: ${reasonOf(error)}`;
      throw new Failure(`Port ${port} ${why}. Choose another with --port, or --port 0 for any free one.`);
    });
    const outputs = { ApiUrl, ...behind };
    // Commands get clients of their own, so that they cannot crowd the handlers out of their connections.
    const connection = connect(outputs);
    undo.push(() => close(api), connection.close, withdrawOutputs);

    await trigger.start();
    const publishOutputs = (): Promise<void> =>
      writePrivately(outputsFile(data), `${JSON.stringify({ Glibwon: outputs }, null, 2)}\n`);
    return { outputs, connection, publishOutputs, idle: () => trigger.idle(), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
