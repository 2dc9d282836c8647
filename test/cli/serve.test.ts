import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PutObjectCommand } from '@aws-sdk/client-s3';
import { Level } from 'level';
import { expect, test } from 'vitest';
import { glibwon, serve } from '../support/command.ts';
import { count, PRINTED, sheet } from '../support/samples.ts';
import { folder } from '../support/scratch.ts';

const top = async (data) => (await glibwon(['top', '--format', 'highscores', '--data', data])).stdout;

test('npm start ends with the report, the congratulation, the hall of fame and two lines to paste', async () => {
  const data = folder();
  await using stack = await serve(data, ['scripts/start.mjs']);
  const { stdout } = stack.run;
  expect(stdout).toMatch(/none available yet.*Congratulations, Chris.*Highscores:\n149 Chris.*\ncurl .*aws s3 cp /s);
  expect(stdout).toContain(PRINTED);
  expect((await stack.stop('SIGINT')).status).toBe(0);
  expect(existsSync(join(data, 'outputs.json'))).toBe(false);

  await using again = await serve(data);
  expect(again.run.stdout).toContain('Highscores:\n149 Chris');
  expect(again.outputs.Token).toBe(stack.outputs.Token);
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
  await expect.poll(() => stack.run.stdout).toContain('== Withdrew lane-4 from the API ==');
});

test('whatever was acknowledged survives kill -9', async () => {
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

test("a crash between an item's index rows and the item leaves no ghost", async () => {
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
