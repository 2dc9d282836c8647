// What is not read is not shown, and users' text stays text.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { glibwon } from '../../../support/command.ts';
import { game, ROUNDS } from '../../../support/samples.ts';
import { folder } from '../../../support/scratch.ts';
import { plainBench } from '../../../support/workbench.ts';
import { workbook } from '../../../support/workbook.ts';

const PRIVATE = /555|example|Elm/;
const HEADER = 'Phone,Name,Email,G1,G2,Home';

test.each([
  ['a bad score', `${HEADER}\n555-0101,Al,al@example.org,150,999,4 Elm St`, '...,Al,...,150,999,...'],
  ['a missing name', `${HEADER}\n555-0101,,al@example.org,150,160,4 Elm St`, '...,,...,150,160,...'],
  ['an open quote', `${HEADER}\n555-0101,"Al,al@example.org,150,160,4 Elm St`, '...,"...'],
  ['a cell past the last heading', 'Name,G1,G2\nAl,150,999,4 Elm St', 'Al,150,999,...'],
  [
    'an address among the rounds',
    `Al,al@example.org,${ROUNDS.replaceAll(' ', ',')}`,
    'Al,(an e-mail address),8,9,7,9,/,8,X,9,8,7',
  ],
  ['a workbook', workbook([HEADER.split(','), ['555-0101', 'Al', 'al@example.org', 150, 999]]), '999'],
])('the error for %s shows only the cells that are read', async (_, content, excerpt) => {
  await using bench = await plainBench();
  const report = await bench.upload('a.csv', content);
  expect(report.errors[0].excerpt).toBe(excerpt);
  expect(JSON.stringify([report, bench.log])).not.toMatch(PRIVATE);
});

test('notes name a title or a row that is left out by its line only', async () => {
  await using bench = await plainBench();
  await bench.upload('a.csv', 'Call Pat on 555-0101\n\nReds\nName,G1,G2\nAl,150,160\nDues to Elm Street,,');
  const report = await bench.get('/uploads?key=a.csv');
  expect(report.notes.map((note) => note.slice(0, 6))).toEqual(['Line 1', 'Line 6']);
  expect(JSON.stringify([report, bench.log.readable])).not.toMatch(PRIVATE);
});

test.each(['== Recorded x (new) ==', '\u200d＝= Withdrew x ==', '\u2800== Recorded x ==', '{""event"":""recorded""}'])(
  'the name %s starts no line of the log, and is whole in the report',
  async (name) => {
    await using bench = await plainBench();
    const { text, games } = await bench.upload(
      'a.txt',
      `"${name}"\nAgainst: bye\n${game('Al', 9)}\n${game(`"${name}"`, 5)}`,
    );
    const lines = bench.log.readable[0].split('\n');
    expect(lines.filter((line) => line.startsWith(games[1].name))).toEqual([]);
    expect([lines.join(), text]).toEqual([
      expect.stringContaining(`\\${games[1].name}: 5`),
      expect.stringContaining(`\n${games[1].name}: 5`),
    ]);
  },
);

test('files outside the working folder stay apart and can be corrected, without naming their folders', async () => {
  const home = folder({ 'pat/one/w1.txt': game('Al', 1), 'pat/tenpin/w1.txt': 'Scores: totals\nBo 2' });
  const cwd = folder();
  const files = ['pat/one/w1.txt', 'pat/tenpin/w1.txt'].map((path) => join(home, path));
  await glibwon(['upload', ...files], { cwd });
  expect((await glibwon(['upload', files[0]], { cwd })).stdout).toContain('(a replacement)');
  expect((await glibwon(['list'], { cwd })).stdout.match(/^default\S+/gm)).toEqual([
    expect.stringMatching(/^default\/folder-\w{10}\/w1\.txt$/),
    expect.stringMatching(/^default\/tenpin\/folder-\w{10}\/w1\.txt$/),
  ]);
});

test('a file that is uploaded from the root, or from above the home folder, names no folder', async () => {
  const top = folder({ 'pat/w1.txt': game('Al', 1) });
  const data = ['--data', join(folder(), 'data')];
  const env = { ...process.env, HOME: join(top, 'pat') };
  for (const cwd of ['/', top, env.HOME]) await glibwon(['upload', join(env.HOME, 'w1.txt'), ...data], { cwd, env });
  expect((await glibwon(['list', ...data])).stdout.match(/^default\S+/gm).sort()).toEqual([
    expect.stringMatching(/^default\/folder-\w{10}\/w1\.txt$/),
    'default/w1.txt',
  ]);
});

test.each(['the root', 'above the home folder'])(
  'a file stored by its path from %s is corrected there, and not doubled',
  async (from) => {
    await using bench = await plainBench();
    const cwd = folder({ 'pat/w1.txt': game('Al', 2), 'outputs.json': JSON.stringify({ Glibwon: bench.outputs }) });
    await bench.upload(join('default', from === 'the root' ? cwd : '', 'pat/w1.txt'), game('Al', 1));
    const env = { ...process.env, HOME: join(cwd, 'pat') };
    const run = glibwon(['upload', 'pat/w1.txt', '--outputs', 'outputs.json'], { cwd, env });
    await expect.poll(() => bench.events.length).toBe(2);
    await bench.deliver(bench.events[1]);
    expect([(await run).status, await bench.scores()]).toEqual([0, [2]]);
  },
);
