import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { glibwon } from '../../../support/command.ts';
import { count, game, sheet } from '../../../support/samples.ts';
import { folder } from '../../../support/scratch.ts';
import { THOROUGH } from '../../../support/thorough.ts';
import { workbench } from '../../../support/workbench.ts';

const totals = async (bench, query = '') =>
  (await bench.get(`/standings?league=a&${query}`)).players.map(({ total }) => total);

test('the standings follow corrections and deletions, date from acceptance, and leave out imports and other games', async () => {
  await using bench = await workbench();
  await bench.upload('a/1.txt', `Date: 2026-09-01\n${game('Al', 10)}`);
  await bench.api('PUT', '/games/x?league=a', game('Al', 20));
  await bench.upload('a/HighScores.txt', '300=Al');
  await bench.upload('a/tenpin/1.txt', 'Al X X X X X X X X X XXX');
  expect([await totals(bench), await totals(bench, 'from=2027-01-12'), await totals(bench, 'game=tenpin')]).toEqual([
    [30],
    [20],
    [300],
  ]);
  await bench.upload('a/1.txt', `Date: 2026-09-01\n${game('Al', 5)}`);
  await bench.api('DELETE', '/games/x');
  expect(await totals(bench)).toEqual([5]);
});

test.runIf(THOROUGH)("the standings go on past DynamoDB's 1 MB page", async () => {
  await using bench = await workbench();
  const crowd = count(1000)
    // Names that do not compress.
    .map((n) => game(`p${createHash('sha512').update(String(n)).digest('base64url')}`, 1))
    .join('\n');
  for (const n of count(20)) await bench.upload(`a/${n}.txt`, crowd);
  bench.tap.calls.length = 0;
  expect(await totals(bench)).toEqual(Array(1000).fill(20));
  expect(bench.tap.calls.filter(({ input }) => JSON.stringify(input).includes('submissions'))).toHaveLength(2);
});

test('a submission past what the standings cover is ranked, with a note', async () => {
  await using bench = await workbench();
  const players = (length) =>
    count(length)
      .map((n) => game(`P${n}`, 1))
      .join('\n');
  expect((await bench.upload('a/1.txt', players(2000))).notes).toEqual([]);
  expect((await bench.upload('a/1.txt', players(2001))).notes).toEqual([
    expect.stringContaining('left out of the standings'),
  ]);
  expect([await totals(bench), (await bench.hall()).length]).toEqual([[], 10]);
});

test('the CSV keeps its byte-order mark through the API and the command', async () => {
  await using bench = await workbench();
  await bench.upload('a/1.txt', sheet(5));
  const sent = Buffer.from(await (await bench.api('GET', '/standings?league=a&format=csv')).arrayBuffer()).toString();
  const cwd = folder({ 'outputs.json': JSON.stringify({ Glibwon: bench.outputs }) });
  const { stdout } = await glibwon(['standings', '--league', 'A', '--format', 'csv', '--outputs', 'outputs.json'], {
    cwd,
  });
  expect([sent[0], stdout]).toEqual(['\ufeff', sent]);
});
