import { rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { type ApiHandler, apiHandler } from '../../lambdas/score-game/handler.ts';
import { uploadHandler } from '../../lambdas/score-upload/handler.ts';
import { type LogSink, ResultsLog } from '../../lambdas/shared/submissions/log.ts';
import { type Connection, connect } from '../connection.ts';
import { describeError, Failure, getErrorCode, isDiskFull } from '../failure.ts';
import { LOCAL_NAMES, type LocalOutputs } from '../outputs.ts';
import { tell } from '../terminal.ts';
import { claimFolder, ensureToken, outputsFile, writePrivately } from './data-folder.ts';
import { startDynamo } from './dynamo.ts';
import { gateway } from './gateway.ts';
import { close, listen } from './loopback.ts';
import { s3Endpoint } from './s3/endpoint.ts';
import { ObjectStore } from './s3/store.ts';
import { makeTrigger } from './s3/trigger.ts';
import { WriteFailure, WriteGuard } from './write-guard.ts';

export interface LocalStack {
  outputs: LocalOutputs;
  connection: Connection;
  /** Writes `outputs.json`, which tells other commands to use this stack. */
  publishOutputs(): Promise<void>;
  /** Resolves once every upload and deletion so far has been handled, and rejects if one could not be saved. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

interface LocalOptions {
  data: string;
  port: number;
  sink: LogSink;
  /** Called once, if a write to the data folder fails while the stack runs. */
  onWriteFailure?(failure: WriteFailure): void;
}

/** The real handlers behind stand-ins for DynamoDB, S3 and API Gateway, in this process and on loopback. */
export async function startLocalStack({ data, port, sink, onWriteFailure }: LocalOptions): Promise<LocalStack> {
  const guard = new WriteGuard(data);
  /** What `stop` must do, last first. Each part adds its step once it has started. */
  const undo: (() => unknown)[] = [];
  const stop = async (): Promise<void> => {
    for (let step = undo.pop(); step; step = undo.pop()) await step();
  };
  const withdrawOutputs = (): Promise<void> => rm(outputsFile(data), { force: true });

  try {
    const ledger = await claimFolder(data);
    undo.push(() => ledger.close());
    guard.protect(ledger);
    await withdrawOutputs();
    const crashed = (await ledger.get('running')) !== undefined;
    if (crashed) tell(`glibwon did not stop cleanly last time. Rebuilding the indexes in ${data}...`);
    await ledger.put('running', 'yes');
    const dynamo = await startDynamo(LOCAL_NAMES.TableName, { path: join(data, 'table'), crashed, guard });
    // After a failed write the mark stays, so that the next start rebuilds the indexes.
    undo.push(() => ledger.del('running').catch(() => {}), dynamo.stop);

    const store = new ObjectStore(ledger, join(data, 'objects'), LOCAL_NAMES.UploadBucket, guard);
    await store.prepare(crashed);
    const Token = await ensureToken(data);
    const s3 = createServer(s3Endpoint(store, [LOCAL_NAMES.UploadBucket, LOCAL_NAMES.ReportBucket]));
    // S3 takes the port after the API's if that is free, so that a pasted command still works after a restart.
    const s3Port = port === 0 ? 0 : (port + 1) % 65536;
    const S3Endpoint = await listen(s3, s3Port).catch(() => listen(s3, 0));
    undo.push(() => close(s3));

    const backEnd = { ...LOCAL_NAMES, S3Endpoint, DynamoEndpoint: dynamo.url, Token };
    const { table, buckets, close: disconnect } = connect({ ...backEnd, ApiUrl: '' });
    // Every failure that follows a failed write has the same cause, which is told once.
    const failure: LogSink['failure'] = (error) => {
      if (!guard.failure) sink.failure(error);
    };
    const log = new ResultsLog({ ...sink, failure }, table.name);
    const dependencies = { table, log, now: Date.now };
    const trigger = makeTrigger(store, uploadHandler({ ...dependencies, buckets }));
    undo.push(disconnect, trigger.stop);

    const handler = apiHandler({ ...dependencies, token: async () => Token, tokenOnEveryRoute: false });
    const api = createServer(gateway(explainingWriteFailure(handler, guard)));
    const ApiUrl = await listen(api, port).catch((error) => {
      const why =
        getErrorCode(error) === 'EADDRINUSE' ? 'is already in use' : `cannot be used: ${describeError(error)}`;
      throw new Failure(`Port ${port} ${why}. Choose another with --port, or --port 0 for any free one.`);
    });
    const outputs = { ApiUrl, ...backEnd };
    // Commands get clients of their own, so that they cannot crowd the handlers out of their connections.
    const connection = connect(outputs);
    undo.push(() => close(api), connection.close, withdrawOutputs);

    await trigger.start();
    if (onWriteFailure) guard.onFailure = onWriteFailure;
    const idle = async (): Promise<void> => {
      await trigger.idle();
      if (guard.failure) throw guard.failure;
    };
    const publishOutputs = (): Promise<void> =>
      writePrivately(outputsFile(data), `${JSON.stringify({ Glibwon: outputs }, null, 2)}\n`);
    return { outputs, connection, publishOutputs, idle, stop };
  } catch (error) {
    await stop();
    if (guard.failure) throw guard.failure;
    throw isDiskFull(error) ? new WriteFailure(data, error) : error;
  }
}

/** The handler hides the cause of a 500, but a full disk is one that the caller can mend. */
function explainingWriteFailure(handler: ApiHandler, guard: WriteGuard): ApiHandler {
  return async (event) => {
    const result = await handler(event);
    if (result.statusCode !== 500 || !guard.failure) return result;
    const { statusCode: status, message: detail } = guard.failure;
    const problem = { type: 'about:blank', title: 'Insufficient Storage', status, detail };
    return { ...result, statusCode: status, body: JSON.stringify(problem) };
  };
}
