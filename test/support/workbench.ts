import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DynamoDBClient, PutItemCommand, paginateScan } from '@aws-sdk/client-dynamodb';
import { DeleteObjectCommand, GetObjectCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { connect, LOCAL_CLIENT } from '../../cli/connection.ts';
import { claimFolder } from '../../cli/local/data-folder.ts';
import { ensureTable, startDynamo } from '../../cli/local/dynamo.ts';
import { gateway } from '../../cli/local/gateway.ts';
import { close, listen } from '../../cli/local/loopback.ts';
import { s3Endpoint } from '../../cli/local/s3/endpoint.ts';
import { ObjectStore } from '../../cli/local/s3/store.ts';
import { eventRecord } from '../../cli/local/s3/trigger.ts';
import { WriteGuard } from '../../cli/local/write-guard.ts';
import { apiHandler } from '../../lambdas/score-game/handler.ts';
import { uploadHandler } from '../../lambdas/score-upload/handler.ts';
import { ResultsLog } from '../../lambdas/shared/submissions/log.ts';
import { Table } from '../../lambdas/shared/submissions/submissions.ts';
import { Buckets, unlessMissing } from '../../lambdas/shared/uploads/buckets.ts';
import { wiretap } from './wiretap.ts';

export const TOKEN = 'open-sesame';

/** The real handlers, dynalite and the local S3, with the events in the test's hands. */
export async function workbench({ maxAttempts, tokenOnEveryRoute = false, tapped = true } = {}) {
  const data = mkdtempSync(join(tmpdir(), 'glibwon-bench-'));
  const ledger = await claimFolder(data);
  const store = new ObjectStore(ledger, join(data, 'objects'), 'uploads', new WriteGuard(data));
  await store.prepare(false);
  const events = [];
  store.onNotice = (notice) => events.push(eventRecord('uploads', notice));
  const s3Server = createServer(s3Endpoint(store, ['uploads', 'reports']));
  const dynamo = await startDynamo('scores');
  const targets = { dynamodb: dynamo.url, s3: await listen(s3Server, 0) };
  const tap = await wiretap(targets);

  const client = (service) => ({
    ...LOCAL_CLIENT,
    maxAttempts,
    forcePathStyle: true,
    endpoint: tapped ? tap.url : targets[service],
  });
  const clients = [new DynamoDBClient(client('dynamodb')), new S3Client(client('s3'))];
  const log = { readable: [], structured: [], failure: [] };
  const sink = Object.fromEntries(Object.entries(log).map(([kind, heard]) => [kind, (event) => heard.push(event)]));
  let clock = Date.UTC(2027, 0, 12);
  const dependencies = {
    table: new Table(clients[0], 'scores', () => clock),
    log: new ResultsLog(sink, 'scores'),
    now: () => ++clock,
  };
  const handler = uploadHandler({ ...dependencies, buckets: new Buckets(clients[1], 'uploads', 'reports') });
  const apiServer = createServer(gateway(apiHandler({ ...dependencies, token: async () => TOKEN, tokenOnEveryRoute })));

  const direct = connect({
    ApiUrl: await listen(apiServer, 0),
    UploadBucket: 'uploads',
    ReportBucket: 'reports',
    TableName: 'scores',
    ResultsLogGroup: 'none',
    S3Endpoint: targets.s3,
    DynamoEndpoint: targets.dynamodb,
    Token: TOKEN,
  });
  const { s3 } = direct.buckets;
  const eventOf = (request) => request.then(() => events.at(-1));

  const bench = {
    ...direct,
    targets,
    events,
    dependencies,
    tappedDynamo: clients[0],
    tap,
    log,
    handler,
    now: () => clock,
    wait: (days) => (clock += days * 86_400_000),
    /** Each resolves to its event, which is not delivered. */
    put: (Key, Body, extra) => eventOf(s3.send(new PutObjectCommand({ Bucket: 'uploads', Key, Body, ...extra }))),
    delete: (Key) => eventOf(s3.send(new DeleteObjectCommand({ Bucket: 'uploads', Key }))),
    deliver: (...Records) => handler({ Records }),
    async upload(key, body, extra) {
      await bench.deliver(await bench.put(key, body, extra));
      return bench.report(key);
    },
    async report(key, form = 'json') {
      const reply = await unlessMissing(
        s3.send(new GetObjectCommand({ Bucket: 'reports', Key: `${key}.report.${form}` })),
      );
      const text = await reply.Body?.transformToString();
      return text && form === 'json' ? JSON.parse(text) : text;
    },
    api: (method, path, body, headers = { authorization: `Bearer ${TOKEN}` }) =>
      fetch(direct.outputs.ApiUrl + path, { method, body, headers }),
    get: async (path) => (await bench.api('GET', path)).json(),
    hall: async (query = '') => (await bench.get(`/hall-of-fame?${query}`)).entries,
    scores: async (query) => (await bench.hall(query)).map((entry) => entry.score),
    /** Copies the table as it is now. */
    async copyTable(TableName) {
      await ensureTable(direct.dynamo, TableName);
      for await (const { Items } of paginateScan({ client: direct.dynamo }, { TableName: 'scores' })) {
        await Promise.all(Items.map((Item) => direct.dynamo.send(new PutItemCommand({ TableName, Item }))));
      }
    },
    /** From now on every index answers as it does now, until `tap.meddle` is cleared. */
    async freezeIndexes() {
      const TableName = `frozen-${++clock}`;
      await bench.copyTable(TableName);
      tap.meddle = ({ name, input }) => {
        if (name === 'Query' && input.TableName === 'scores') input.TableName = TableName;
      };
    },
    async [Symbol.asyncDispose]() {
      direct.close();
      for (const each of clients) each.destroy();
      await Promise.all([close(apiServer), tap.stop(), close(s3Server), dynamo.stop()]);
      await ledger.close();
      rmSync(data, { recursive: true });
    },
  };
  return bench;
}

/** For a test that neither reads nor meddles with the AWS calls. It saves each call a hop, and has no `tap`. */
export async function plainBench(options) {
  return Object.assign(await workbench({ ...options, tapped: false }), { tap: undefined });
}
