import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PutObjectCommand } from '@aws-sdk/client-s3';
import { Level } from 'level';
import { expect, test } from 'vitest';
import { glibwon, serve } from '../support/command.ts';
import { count, PRINTED, sheet } from '../support/samples.ts';
import { folder } from '../support/scratch.ts';
import { THOROUGH } from '../support/thorough.ts';

const top = async (data) => (await glibwon(['top', '--format', 'highscores', '--data', data])).stdout;

test('npm start ends with the report, the congratulation, the hall of fame and two lines to paste', async () => {
  const data = folder();
  await using stack = await serve(data, ['scripts/start.mjs']);
  const { stdout } = stack.run;
  expect(stdout).toMatch(/none available yet.*Congratulations, Chris.*Highscores:\n149 Chris.*\ncurl .*aws s3 cp /s);
  expect(stdout).toContain(PRINTED);
  // The pasted copy must be of another file, under the key that `upload` would give it.
  expect(stdout).toMatch(/curl -X PUT .*aws s3 cp (?!examples\/team142)(\S+) s3:\/\/[\w-]+\/default\/\1 /s);
  expect((await stack.stop('SIGINT')).status).toBe(0);
  expect(existsSync(join(data, 'outputs.json'))).toBe(false);

  await using again = await serve(data);
  expect(again.run.stdout).toContain('Highscores:\n149 Chris');
  expect(again.outputs.Token).toBe(stack.outputs.Token);
});

test('show prints the rounds and tells of a rejected correction, and token gives and revokes keys', async () => {
  const data = folder();
  await using stack = await serve(data, ['scripts/start.mjs']);
  const run = (...args) => glibwon([...args, '--data', data]);
  const Key = 'default/examples/team142.txt';
  const { stdout } = await run('show', Key);
  expect(stdout).toMatch(/^Player +1 +2 .* Score\nBrett +8 +9 +7 +9 +\/ +8 +X +9 +8 +7 +111\n/);
  expect(stdout).toContain(PRINTED);

  await stack.buckets.s3.send(new PutObjectCommand({ Bucket: stack.buckets.uploads, Key, Body: 'Al 1 2 3' }));
  await expect.poll(async () => (await run('list')).stdout).toMatch(/team142.txt +an earlier version/);
  expect(await run('show', Key)).toMatchObject({ stdout, stderr: expect.stringContaining('was rejected') });
  expect(await run('show', 'nothing')).toMatchObject({ status: 1, stderr: expect.stringContaining('glibwon list') });

  const headers = { authorization: `Bearer ${(await run('token', '--league', 'Tuesday')).stdout.trim()}` };
  const post = (league) =>
    fetch(`${stack.outputs.ApiUrl}/games?league=${league}`, { method: 'POST', body: sheet(1), headers });
  expect([(await post('tuesday')).status, (await post('friday')).status]).toEqual([201, 403]);

  const token = async (...more) => (await run('token', '--league', 'Tuesday', '--team', 'reds', ...more)).stdout.trim();
  const first = await token();
  const link = await token('--revoke', '--link');
  const [address, second] = link.split('#');
  const statuses = [];
  for (const each of [first, second]) {
    headers.authorization = `Bearer ${each}`;
    statuses.push((await post('tuesday')).status);
  }
  expect([address, statuses]).toEqual([`${stack.outputs.ApiUrl}/view/sign-in`, [401, 201]]);
});

test('a taken port or a folder in use gets a clear message, and harms nothing', async () => {
  const data = folder();
  await using stack = await serve(data);
  const { port } = new URL(stack.outputs.ApiUrl);
  expect(await glibwon(['serve', '--port', port, '--data', folder()])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
  expect(await glibwon(['serve', '--port', '0', '--data', data])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Another glibwon is using'),
  });

  await stack.api('PUT', '/games/lane-4', sheet(7));
  const removed = await glibwon(['remove', 'lane-4', '--data', data]);
  expect(removed).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(`Using the local stack at ${stack.outputs.ApiUrl}`),
  });
  await expect.poll(() => stack.run.stdout).toContain('== Withdrew lane-4 from the API, by the owner ==');
});

test.runIf(THOROUGH)('whatever was acknowledged survives kill -9', async () => {
  const data = folder();
  await using stack = await serve(data);
  const put = (n) =>
    stack.buckets.s3.send(new PutObjectCommand({ Bucket: stack.buckets.uploads, Key: `${n}.txt`, Body: sheet(n) }));
  await Promise.all(count(40).map((n) => (n % 2 ? put(n) : stack.api('POST', '/games', sheet(n)))));
  await stack.stop('SIGKILL');
  expect(await top(data)).toBe(
    count(10, 30)
      .reverse()
      .map((n) => `${n}=P${n}\n`)
      .join(''),
  );
  expect((await glibwon(['list', '--data', data])).stdout.trimEnd().split('\n')).toHaveLength(41);
});

test("a crash between an item's index rows and the item leaves no doubled score", async () => {
  const data = folder();
  await using stack = await serve(data);
  for (const n of [1, 2]) await stack.api('PUT', `/games/${n}`, sheet(n));
  await stack.stop('SIGKILL');
  const store = new Level(join(data, 'table'), { valueEncoding: 'json' });
  const [key] = (await store.iterator().all()).find(([key, item]) => key.startsWith('item-') && item.pk.S === 'api#2');
  await store.del(key);
  await store.close();
  expect(await glibwon(['top', '--format', 'highscores', '--data', data])).toMatchObject({
    stdout: '1=P1\n',
    stderr: expect.stringMatching(/^glibwon did not stop cleanly.*Rebuilding the indexes/),
  });
});
