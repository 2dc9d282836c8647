// If-Match and If-None-Match keep a writer from overwriting what they have not seen.
import { describe, expect, test } from 'vitest';
import { game } from '../../../support/samples.ts';
import { bearer } from '../../../support/trios.ts';
import { plainBench, TOKEN } from '../../../support/workbench.ts';

const send = (bench, method, path, body, headers) => bench.api(method, path, body, bearer(TOKEN, headers));
const readTag = async (bench, path) => (await bench.api('GET', path)).headers.get('etag');

describe.each([
  ['/games/a', (n) => game('Al', 40 + n)],
  ['/rules?league=l', (n) => `blind: ${n}`],
])('%s', (path, version) => {
  test('an ETag serves for one write, and each write gives the next', async () => {
    await using bench = await plainBench();
    await bench.api('PUT', path, version(1));
    const first = { 'if-match': await readTag(bench, path) };
    const written = await send(bench, 'PUT', path, version(2), first);
    const stale = [await send(bench, 'PUT', path, version(3), first), await send(bench, 'DELETE', path, null, first)];
    const deleted = await send(bench, 'DELETE', path, null, { 'if-match': `"other", ${written.headers.get('etag')}` });
    expect([written, ...stale, deleted].map(({ status }) => status)).toEqual([200, 412, 412, 204]);
  });

  test('of several writers with one tag, only one wins', async () => {
    await using bench = await plainBench();
    await bench.api('PUT', path, version(1));
    const tag = { 'if-match': await readTag(bench, path) };
    const replies = await Promise.all([2, 3, 4, 5].map((n) => send(bench, 'PUT', path, version(n), tag)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 412, 412, 412]);
  });

  test('a * matches if anything is stored', async () => {
    await using bench = await plainBench();
    const statuses = [];
    for (const header of ['if-match', 'if-none-match', 'if-none-match', 'if-match'])
      statuses.push((await send(bench, 'PUT', path, version(1), { [header]: '*' })).status);
    expect(statuses).toEqual([412, 201, 412, 200]);
  });
});

test('a change of rank gives a reader the new report, and leaves the tag good for writing', async () => {
  await using bench = await plainBench();
  await bench.api('PUT', '/games/a', game('Al', 40));
  const tag = await readTag(bench, '/games/a');
  await bench.api('PUT', '/games/b', game('Bo', 50));
  const read = await send(bench, 'GET', '/games/a', null, { 'if-none-match': tag });
  const written = await send(bench, 'PUT', '/games/a', game('Al', 41), { 'if-match': tag });
  expect([read.status, written.status]).toEqual([200, 200]);
});

test('the ETag of the rules is that of the rules in force, even if they were uploaded', async () => {
  await using bench = await plainBench();
  const put = async (tag) => (await send(bench, 'PUT', '/rules?league=l', 'blind: 9', { 'if-match': tag })).status;
  const ofDefaults = await readTag(bench, '/rules?league=l');
  await bench.upload('l/league.yaml', 'blind: 5');
  expect([await put(ofDefaults), await put(await readTag(bench, '/rules?league=l'))]).toEqual([412, 201]);
});
