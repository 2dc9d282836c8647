// A warm function keeps seasons. `other` is a second process, which shares nothing with it but the table.

import { expect, test } from 'vitest';
import { scoreText } from '../../../../core/score.ts';
import { readSeason } from '../../../../lambdas/shared/leagues/seasons.ts';
import { prepareSheet, record, Table } from '../../../../lambdas/shared/submissions/submissions.ts';
import { open } from '../../../support/page.ts';
import { count } from '../../../support/samples.ts';
import { withoutEffects } from '../../../support/store.ts';
import { refuse } from '../../../support/wiretap.ts';
import { workbench } from '../../../support/workbench.ts';

const LEAGUE = 'league=a&game=tenpin';
const A_MINUTE = 61 / 86_400;
const sheet = (name, score, day = '05') =>
  `Game: tenpin\nScores: totals\nDate: 2027-01-${day}\n${name}s\n${name} ${score - 1} 1`;

async function twoProcesses() {
  const bench = await workbench();
  const store = { ...bench.dependencies, table: bench.table };
  const other = {
    put(source, text, league = 'a') {
      const origin = { door: 'api', source };
      return record(withoutEffects(store), origin, prepareSheet(origin, scoreText(text), { league }).contents, {
        kind: 'created',
      });
    },
    withdraw: (source) => record(withoutEffects(store), { door: 'api', source }, 'deleted', { kind: 'deleted' }),
  };
  const totals = async () =>
    Object.fromEntries((await bench.get(`/standings?${LEAGUE}`)).players.map(({ name, total }) => [name, total]));
  const listCalls = async (work) => {
    bench.tap.calls.length = 0;
    await work();
    return bench.tap.calls.map(({ name }) => name);
  };
  await other.put('al', sheet('Al', 100));
  await totals();
  return Object.assign(bench, { other, store, totals, listCalls });
}

test('a repeated view takes one small read, and a write only its own item more', async () => {
  await using bench = await twoProcesses();
  await open(bench, '/?league=a');
  expect(await bench.listCalls(() => open(bench, '/?league=a'))).toEqual(['GetItem']);
  await bench.other.put('bo', sheet('Bo', 120));
  expect(await bench.listCalls(bench.totals)).toEqual(['GetItem', 'GetItem']);
  expect((await open(bench, '/?league=a')).text).toMatch(/Hall of fame 1 Bo/);
});

test.each([false, true])("another process's changes show at once, with the indexes frozen: %s", async (isFrozen) => {
  await using bench = await twoProcesses();
  if (isFrozen) await bench.freezeIndexes();
  const steps = [
    [() => bench.other.put('bo', sheet('Bo', 120)), { Al: 100, Bo: 120 }],
    [() => bench.other.put('al', sheet('Al', 101)), { Al: 101, Bo: 120 }],
    [() => bench.other.put('copy', sheet('Al', 101)), { Al: 101, Bo: 120 }],
    [() => bench.other.put('bo', sheet('Bo', 120), 'b'), { Al: 101 }],
    [() => bench.other.withdraw('copy'), { Al: 101 }],
    [() => bench.wait(A_MINUTE), { Al: 101 }],
    [() => bench.other.withdraw('al'), {}],
  ];
  for (const [step, expected] of steps) {
    await step();
    expect(await bench.totals()).toEqual(expected);
  }
});

test('more writes than the league lists are not missed, and an index that lacks them is not kept', async () => {
  await using bench = await twoProcesses();
  await bench.freezeIndexes();
  for (const n of count(40)) await bench.other.put(`p${n}`, sheet(`P${n}x`, 100));
  expect(await bench.totals()).toHaveProperty('P39x');
  bench.tap.meddle = undefined;
  expect(Object.keys(await bench.totals())).toHaveLength(41);
});

test("a write that its league's item was not told of shows at once for its writer, and within a minute for others", async () => {
  await using bench = await twoProcesses();
  const readElsewhere = (
    (table) => async () =>
      (await readSeason(table, { league: 'a', game: 'tenpin' })).submissions.length
  )(new Table(bench.dynamo, 'scores', bench.now));
  await readElsewhere();
  await bench.freezeIndexes();
  const lag = bench.tap.meddle;
  bench.tap.meddle = (call, _, response) =>
    call.name === 'UpdateItem' ? !refuse(response, call, 400, 'AccessDeniedException') : lag(call);
  expect((await bench.api('PUT', `/games/bo?${LEAGUE}`, sheet('Bo', 120))).status).toBe(201);
  expect([await bench.totals(), bench.log.failure.length]).toEqual([{ Al: 100, Bo: 120 }, 1]);
  expect(await readElsewhere()).toBe(1);
  bench.wait(A_MINUTE);
  expect([await readElsewhere(), await bench.totals()]).toEqual([2, { Al: 100, Bo: 120 }]);
});

test('new rules show at once, and neither a filter nor a trial handicap is kept for others', async () => {
  await using bench = await twoProcesses();
  for (const query of ['&from=2027-02-01', '&percent=50']) await open(bench, `/?league=a${query}`);
  expect((await open(bench, '/?league=a')).text).toMatch(/90% of 220.*Al Als 50/);
  await bench.upload('a/league.yaml', 'handicap: {percent: 80}');
  expect((await open(bench, '/?league=a')).text).toContain('80% of 220');
});

test.each([`/?${LEAGUE}`, `/standings?${LEAGUE}`])('%s has an ETag, which a write changes', async (path) => {
  await using bench = await twoProcesses();
  const get = (headers) => bench.api('GET', path, undefined, headers);
  const headers = { 'if-none-match': (await get({})).headers.get('etag') };
  expect((await get(headers)).status).toBe(304);
  await bench.other.put('bo', sheet('Bo', 120));
  expect((await get(headers)).status).toBe(200);
});

test('a page is compressed, unless it may hold a token, and its script and style are kept for good', async () => {
  await using bench = await twoProcesses();
  const encoding = async (path, more) =>
    (await bench.api('GET', path, undefined, more)).headers.get('content-encoding');
  const found = [
    await encoding('/'),
    await encoding('/', { 'accept-encoding': 'gzip;q=0' }),
    await encoding('/view/desk/links?league=a'),
  ];
  expect(found).toEqual(['gzip', null, null]);
  const [asset] = /\/assets\/[^"]+/.exec((await open(bench, '/')).html);
  expect((await bench.api('GET', asset)).headers.get('cache-control')).toContain('immutable');
});
