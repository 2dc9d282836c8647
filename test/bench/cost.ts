// Counts real calls and the bytes in them, and prices them. docs/performance.md gives the prices and assumptions.
import assert from 'node:assert/strict';
import { FUNCTIONS, TABLE } from '../../lambdas/shared/blueprint.ts';
import { dice } from '../support/dice.ts';
import { frames, season } from '../support/season.ts';
import { workbench } from '../support/workbench.ts';
import { THIRTY_TEAMS } from './lists.ts';

const PER_MILLION = {
  api: 1,
  invocations: 0.2,
  gbSeconds: 13.3334,
  writeUnits: 0.625,
  readUnits: 0.125,
  puts: 5,
  gets: 0.4,
  logBytes: 0.5e-3,
};
/** Assumed, since nothing here runs on Lambda. */
const MS_EACH_CALL = 20;
const MS_EACH_READ_UNIT = 1;
const PLATFORM_LOG_BYTES = 400;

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

async function priced(bench, what, name, work) {
  for (const list of [bench.tap.calls, bench.log.readable, bench.log.structured]) list.length = 0;
  await work();
  const { calls } = bench.tap;
  const isUpload = name === 'score-upload';
  const logBytes = PLATFORM_LOG_BYTES + Buffer.byteLength([...bench.log.readable, ...bench.log.structured].join(''));
  // An upload's own put is counted too.
  const used = {
    api: Number(!isUpload),
    invocations: 1,
    writeUnits: 0,
    readUnits: 0,
    puts: Number(isUpload),
    gets: 0,
    logBytes,
  };
  let indexes;
  for (const { service, name: call, input, reply } of calls) {
    if (service === 's3') used[call === 'PutObject' ? 'puts' : 'gets']++;
    else if (call === 'UpdateItem') {
      const item = JSON.parse(reply).Attributes;
      const ofIndexes = Object.values(TABLE.indexes).map((index) => indexUnits(item, index));
      used.writeUnits += ofIndexes.reduce((sum, units) => sum + units, Math.ceil(itemSize(item) / 1024));
    } else if (call === 'PutItem') {
      indexes = Object.values(TABLE.indexes).map((index) => indexUnits(input.Item, index));
      used.writeUnits += indexes.reduce((sum, units) => sum + units, Math.ceil(itemSize(input.Item) / 1024));
    } else {
      const { Item, Items = [Item] } = JSON.parse(reply);
      used.readUnits +=
        Math.max(1, Math.ceil(Items.reduce((sum, each) => sum + itemSize(each), 0) / 4096)) *
        (input.ConsistentRead ? 1 : 0.5);
    }
  }
  const ms = MS_EACH_CALL * Math.max(1, calls.length) + MS_EACH_READ_UNIT * used.readUnits;
  used.gbSeconds = (ms / 1000) * (FUNCTIONS[name].memoryMiB / 1024);
  const dollars = Object.entries(PER_MILLION).reduce((sum, [unit, price]) => sum + used[unit] * price, 0);
  console.log(`${what}: $${dollars.toFixed(2)} a million, $${(dollars * 20 * 0.0864).toFixed(2)} a day at 20 a second`);
  console.log(`  ${calls.map((call) => call.name).join(' ')}\n  ${JSON.stringify({ ...used, indexes })}`);
  return dollars;
}

export async function cost() {
  await using bench = await workbench();
  const [[key, text], ...rest] = season('tuesday', THIRTY_TEAMS, 36);
  for (const file of rest) await bench.upload(...file);
  const event = await bench.put(key, text);
  const perFile = await priced(bench, 'An upload of 15 games', 'score-upload', () => bench.deliver(event));
  console.log(`  $${(perFile / 15).toFixed(2)} a million games`);
  const player = (await bench.report(key)).games[0].name;
  const calls = [
    ['POST', '/games', '', `Al ${frames(dice('cost'))}`],
    ['PUT', '/games/a', '', `Bo ${frames(dice('put'))}`],
    ['POST', '/score', '', text],
    ['GET', '/hall-of-fame'],
    ['GET', '/standings'],
    ['GET', '/games/a'],
    ['GET', '/uploads', `&key=${encodeURIComponent(key)}`],
    ['GET', '/games'],
    ['GET', '/rules'],
    ['GET', '/nights'],
    ['GET', '/recap'],
    ['GET', '/scores'],
    ['GET', '/player', `&name=${player}`],
    ['GET', '/'],
    ['GET', '/view/night'],
    ['GET', '/view/player', `&player=${player}`],
    ['GET', '/view/sheet', `&key=${encodeURIComponent(key)}`],
  ];
  for (const [method, path, query = '', body] of calls) {
    await priced(bench, `${method} ${path}`, 'score-game', async () => {
      const reply = await bench.api(method, `${path}?league=tuesday&game=tenpin${query}`, body);
      assert(reply.ok, await reply.text());
    });
  }
}
