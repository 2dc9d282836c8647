// Prices a request from a real bundle's CPU time, calls and bytes. docs/performance.md gives the prices and assumptions.
import { FUNCTIONS, TABLE, THROTTLE } from '../../lambdas/shared/blueprint.ts';
import { MIB_FOR_A_CORE } from './functions.ts';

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
/** At the default throttle. */
export const REQUESTS_A_DAY = THROTTLE.rateLimit * 86_400;
/** API Gateway counts a request once for each 512 KB of it. */
const METERED_BYTES = 512 * 1024;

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

export const addUpPrices = (used) =>
  Object.entries(used).reduce((sum, [unit, count]) => sum + count * PER_MILLION[unit], 0);

export const countMetered = (bytes) => Math.max(1, Math.ceil(bytes / METERED_BYTES));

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
export async function price(tap, name, host, event, startMs = 0) {
  [tap.calls.length, host.stdout] = [0, ''];
  const result = await host.invoke(event);
  const [cpuMs, { memoryMiB }] = [startMs + host.cpuMs, FUNCTIONS[name]];
  const ms = cpuMs / (memoryMiB / MIB_FOR_A_CORE) + MS_EACH_CALL * tap.calls.length;
  const units = countUnits(tap.calls);
  const used = {
    ...units,
    api:
      name === 'score-game'
        ? countMetered(Buffer.byteLength(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8'))
        : 0,
    invocations: 1,
    // An upload's own put is counted too.
    puts: units.puts + Number(name === 'score-upload'),
    gbSeconds: (ms / 1000) * (memoryMiB / 1024),
    logBytes: PLATFORM_LOG_BYTES + Buffer.byteLength(host.stdout),
    replyBytes: Buffer.byteLength(result?.body ?? '', result?.isBase64Encoded ? 'base64' : 'utf8'),
  };
  return { dollars: addUpPrices(used), cpuMs, calls: tap.calls.length, status: result?.statusCode ?? 200, ...used };
}
