// Prices the real bundles' CPU time, calls and bytes. docs/performance.md gives the prices and assumptions.
import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { LIMITS } from '@glibwon/core';
import { close, listen } from '../../cli/local/loopback.ts';
import { FUNCTIONS, TABLE } from '../../lambdas/shared/blueprint.ts';
import { lambda } from '../support/lambda.ts';
import { count } from '../support/samples.ts';
import { season } from '../support/season.ts';
import { wiretap } from '../support/wiretap.ts';
import { TOKEN, workbench } from '../support/workbench.ts';
import { bundleOf, MIB_FOR_A_CORE, VARIABLES } from './functions.ts';
import { makeEvent, SIXTEEN_TEAMS, store } from './pages.ts';

const PER_MILLION = {
  api: 1,
  invocations: 0.2,
  gbSeconds: 13.3334,
  writeUnits: 0.625,
  readUnits: 0.125,
  puts: 5,
  gets: 0.4,
  secretReads: 5,
  logBytes: 0.5e-3,
  replyBytes: 0.09e-3,
};
/** Assumed, since nothing here runs on Lambda. */
const MS_EACH_CALL = 20;
const PLATFORM_LOG_BYTES = 400;
const MONTH = { uploads: 80, views: 5000 };
/** At the default throttle. */
const REQUESTS_A_DAY = 20 * 86_400;

function sizeOf(value) {
  const [[type, inner]] = Object.entries(value);
  if (type === 'M') return 3 + itemSize(inner) + Object.keys(inner).length;
  if (type === 'L') return inner.reduce((sum, each) => sum + 1 + sizeOf(each), 3);
  return (
    { S: () => Buffer.byteLength(inner), B: () => (inner.length * 3) / 4, N: () => 1 + Math.ceil(inner.length / 2) }[
      type
    ]?.() ?? 1
  );
}

const itemSize = (item = {}) =>
  Object.entries(item).reduce((sum, [name, value]) => sum + name.length + sizeOf(value), 0);

function indexUnits(item, { partitionKey, sortKey, projects }) {
  const kept = Object.entries(item).filter(([name]) => ['pk', partitionKey, sortKey, ...projects].includes(name));
  return Math.ceil(itemSize(Object.fromEntries(kept)) / 1024);
}

const addUpPrices = (used) => Object.entries(used).reduce((sum, [unit, count]) => sum + count * PER_MILLION[unit], 0);

function countUnits(calls) {
  const used = { writeUnits: 0, readUnits: 0, puts: 0, gets: 0, secretReads: 0 };
  for (const { service, name, input, reply } of calls) {
    if (service === 'secretsmanager') used.secretReads++;
    else if (service === 's3') used[name === 'PutObject' ? 'puts' : 'gets']++;
    else if (name === 'UpdateItem' || name === 'PutItem') {
      const item = input.Item ?? JSON.parse(reply).Attributes;
      const ofIndexes = Object.values(TABLE.indexes).map((index) => indexUnits(item, index));
      used.writeUnits += ofIndexes.reduce((sum, units) => sum + units, Math.ceil(itemSize(item) / 1024));
    } else {
      const { Item, Items = [Item] } = JSON.parse(reply);
      const pages = Math.ceil(Items.reduce((sum, each) => sum + itemSize(each), 0) / 4096);
      used.readUnits += Math.max(1, pages) * (input.ConsistentRead ? 1 : 0.5);
    }
  }
  return used;
}

/** In dollars a million. `startMs` is the CPU time of starting the process, where this request pays for it. */
async function price(tap, name, host, event, startMs = 0) {
  [tap.calls.length, host.stdout] = [0, ''];
  const result = await host.invoke(event);
  assert(!result || result.statusCode < 300, result?.body);
  const [cpuMs, { memoryMiB }] = [startMs + host.cpuMs, FUNCTIONS[name]];
  const ms = cpuMs / (memoryMiB / MIB_FOR_A_CORE) + MS_EACH_CALL * tap.calls.length;
  const units = countUnits(tap.calls);
  const used = {
    ...units,
    api: Number(name === 'score-game'),
    invocations: 1,
    // An upload's own put is counted too.
    puts: units.puts + Number(name === 'score-upload'),
    gbSeconds: (ms / 1000) * (memoryMiB / 1024),
    logBytes: PLATFORM_LOG_BYTES + Buffer.byteLength(host.stdout),
    replyBytes: Buffer.byteLength(result?.body ?? '', result?.isBase64Encoded ? 'base64' : 'utf8'),
  };
  return { dollars: addUpPrices(used), cpuMs, calls: tap.calls.length, ...used };
}

export async function cost() {
  await using bench = await workbench();
  const files = season('tuesday', SIXTEEN_TEAMS, 36);
  for (const file of files) await store(bench, file);
  const secrets = createServer((_, response) => response.end(JSON.stringify({ SecretString: TOKEN })));
  const tap = await wiretap({ ...bench.targets, secretsmanager: await listen(secrets, 0) });
  const variables = {
    ...VARIABLES,
    TOKEN_SECRET_ARN: 'arn:aws:secretsmanager:us-east-1:0:secret:token',
    AWS_ENDPOINT_URL: tap.url,
  };

  /** Each state's median of five. */
  async function measure(what, name, nextEvent) {
    const found = { 'just used': [], 'after a minute': [], 'new process': [] };
    const next = async (host, startMs) => price(tap, name, host, await nextEvent(), startMs);
    let host;
    for (const _ of count(5)) {
      await host?.stop();
      host = await lambda(bundleOf(name), variables);
      found['new process'].push(await next(host, host.startMs));
    }
    for (const _ of count(10)) await next(host);
    for (const _ of count(5)) {
      found['just used'].push(await next(host));
      await host.invoke({ passMs: 61_000 });
      found['after a minute'].push(await next(host));
    }
    await host.stop();
    console.log(what);
    return Object.entries(found).map(([state, all]) => {
      const { dollars, cpuMs, calls, readUnits, writeUnits, replyBytes } = all.sort((a, b) => a.dollars - b.dollars)[2];
      const used = `${calls} calls, ${readUnits} read units, ${writeUnits} write units, a reply of ${replyBytes} bytes`;
      console.log(`  ${state.padEnd(15)} $${dollars.toFixed(2)} a million: ${cpuMs.toFixed(0)} ms of CPU, ${used}`);
      return dollars;
    });
  }

  // Each write corrects a sheet of the last night.
  let visitor = 0;
  const [key, text] = files.at(-1);
  const corrected = () => text.replaceAll('Bowler A16', `Visitor${++visitor}x`);
  const call = (what, target, options = () => {}) => measure(what, 'score-game', () => makeEvent(target, options()));
  const inLeague = 'league=tuesday&game=tenpin';
  const upload = await measure('An upload of 15 games', 'score-upload', async () => ({
    Records: [await bench.put(key, corrected())],
  }));
  await bench.deliver(await bench.delete(key));
  await call('PUT /games/{id}', `/games/a?${inLeague}`, () => ({
    method: 'PUT',
    body: corrected(),
    headers: { authorization: `Bearer ${TOKEN}` },
  }));
  await call('POST /score', '/score', () => ({ method: 'POST', body: text }));
  await call('GET /hall-of-fame', `/hall-of-fame?${inLeague}`);
  await call('GET /standings', `/standings?${inLeague}`);
  const page = await call("The league's page", '/?league=tuesday');
  const headers = { 'accept-encoding': '' };
  const trial = await call('The page under a trial handicap, uncompressed', '/?league=tuesday&percent=50', () => ({
    headers,
  }));
  await Promise.all([tap.stop(), close(secrets)]);

  const total = (what, perMillion) => console.log(`${what}: $${(perMillion / 1e6).toFixed(2)}`);
  total("A league's month, each request in a new process", MONTH.uploads * upload[2] + MONTH.views * page[2]);
  total('A million games, in files of 15', (1e6 / 15) * upload[0]);
  total("A day at the throttle, of the league's page", REQUESTS_A_DAY * page[0]);
  total('The same, under a trial handicap and uncompressed', REQUESTS_A_DAY * trial[0]);
  // The part `slow` holds a body to one second of CPU.
  const mostUsed = { api: 1, invocations: 1, gbSeconds: MIB_FOR_A_CORE / 1024, replyBytes: LIMITS.replyBytes };
  total('The same, of POST /score at its limits', REQUESTS_A_DAY * addUpPrices(mostUsed));
}
