import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { program } from '../../cli/program.ts';
import { glibwon } from '../support/command.ts';
import { BAD, count, PRINTED, sheet, TEAM } from '../support/samples.ts';
import { folder } from '../support/scratch.ts';
import { THOROUGH } from '../support/thorough.ts';

describe('score', () => {
  test("prints exactly the report's text, from a file or standard input", async () => {
    expect(await glibwon(['score', 'examples/team142.txt'])).toEqual({ status: 0, stdout: PRINTED, stderr: '' });
    expect((await glibwon(['score', '-'], { input: TEAM })).stdout).toBe(PRINTED);
  });

  test('goes on past a bad or missing file, and fails at the end', async () => {
    const run = await glibwon(['score', 'bad.txt', 'none.txt', 'a.txt', '--json'], {
      cwd: folder({ 'bad.txt': BAD, 'a.txt': TEAM }),
    });
    expect(
      run.stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line).accepted),
    ).toEqual([false, true]);
    expect(run.stderr).toMatch(/^bad\.txt:2:9: .*\n.*\n.*\^\nnone\.txt: there is no such file\n$/);
    expect(run.status).toBe(1);
  });

  test('writes a large report as one JSON document', async () => {
    const { stdout } = await glibwon(['score', '-', '--json'], { input: sheet(...count(10_001).map((n) => n % 90)) });
    expect(JSON.parse(stdout).games).toHaveLength(10_001);
  });

  test('stops reading a pipe at the limit', async () => {
    expect((await glibwon(['score', '-'], { input: Buffer.alloc(40 << 20, 'a') })).stderr).toContain('32 MiB');
  });
});

test.each([
  [0, ['--help']],
  [0, ['--version']],
  [2, []],
  [2, ['bowl']],
  [2, ['score']],
  [2, ['top', '--game', 'darts']],
  [2, ['top', '--league', 'a/b']],
  [2, ['serve', '--port', 'abc']],
  [2, ['token', '--team', 'Herons']],
  [2, ['token', '--revoke']],
  [2, ['privacy', '--private', '--public']],
  [1, ['top', '--outputs', 'package.json']],
  [1, ['top', '--data', 'package.json']],
])('exits %i for %j, without a stack trace', async (status, args) => {
  const run = await glibwon(args);
  expect(run.status).toBe(status);
  expect(status === 0 ? run.stdout : run.stderr).toMatch(/\S/);
  expect(run.stderr).not.toMatch(/^\s+at /m);
});

test('upload, list, top and remove need no server, and keep their data between runs', async () => {
  const cwd = folder({
    'week1/reds.txt': sheet(10),
    'week2/reds.txt': sheet(20),
    'week2/Thumbs.db': 'x',
    'bad.txt': BAD,
  });
  const run = (...args) => glibwon(args, { cwd });
  const first = await run('upload', 'week1', 'week2', '--league', 'Tuesday');
  expect(first.stdout).toMatch(
    /uploads\/tuesday\/week1\/reds.txt \(new\).*Reds Total: 10.*Congratulations.*Highscores:\n {2}20 P20\n {2}10 P10\n$/s,
  );
  expect(first.stderr).toMatch(/^Using the local data in \.glibwon\n\[1\/2\]/);
  expect((await run('upload', join('week1', 'reds.txt'), '--league', 'tuesday')).stdout).toContain('(a replacement)');
  expect(await run('upload', 'bad.txt')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/bad\.txt:2:9.*Nothing was recorded/s),
  });
  expect((await run('list')).stdout).toMatch(
    /^Key.*\ntuesday\/week1\/reds.txt .*\ntuesday\/week2\/reds.txt .*\n\nRejected upload .*\ndefault\/bad.txt +nothing +2 +The game has only 3 .*\n$/,
  );
  expect(await run('remove', 'nothing', 'tuesday/week2/reds.txt')).toMatchObject({
    status: 1,
    stdout: 'Removed tuesday/week2/reds.txt\n',
  });
  expect((await run('top', '--format', 'highscores')).stdout).toBe('10=P10\n');
});

test('every command has an example of itself in its help', async () => {
  const names = (await glibwon(['--help'])).stdout.split('Commands:')[1].match(/(?<=^ {2})(?!help)[\w-]+/gm);
  expect(names).toHaveLength(16);
  const expectExample = (help, name) => expect(help).toContain(`Example:\n  glibwon ${name} `);
  for (const name of names) {
    let help = '';
    const command = program().commands.find((each) => each.name() === name);
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expectExample(help, name);
  }
  for (const name of THOROUGH ? names : ['upload']) expectExample((await glibwon([name, '--help'])).stdout, name);
});

test('commands started together on one folder take turns', async () => {
  const cwd = folder({ '1.txt': sheet(1), '2.txt': sheet(2), '3.txt': sheet(3) });
  const runs = await Promise.all([1, 2, 3].map((n) => glibwon(['upload', `${n}.txt`], { cwd })));
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0]);
  expect((await glibwon(['top', '--format', 'highscores'], { cwd })).stdout).toBe('3=P3\n2=P2\n1=P1\n');
});

test('a file that links lead to is uploaded once, under its own path and in order', async () => {
  const cwd = folder({ 'season/week1/a.txt': sheet(1), 'elsewhere/b.txt': sheet(2) });
  const links = { again: '.', latest: 'week1', 'copy.txt': 'week1/a.txt', guests: '../elsewhere' };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, 'season', name));
  const { status, stdout } = await glibwon(['upload', 'season'], { cwd });
  expect([status, stdout.match(/(?<=^Uploaded )\S+/gm)]).toEqual([0, ['season/guests/b.txt', 'season/week1/a.txt']]);
});

test('the example season loads, and its recap, table and rules can be read, listed and removed', async () => {
  const data = ['--data', join(folder({}), 'data')];
  const league = ['--league', 'sample', '--game', 'tenpin', ...data];
  expect(await glibwon(['upload', 'examples/league', ...league])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Lynxes forfeited'),
  });
  const { table, warnings } = JSON.parse((await glibwon(['standings', '--format', 'json', ...league])).stdout);
  expect([table.map(({ won, lost }) => won + lost), warnings]).toEqual([Array(8).fill(36), []]);
  expect((await glibwon(['standings', '--format', 'csv', '--part', 'table', ...league])).stdout).toContain(
    '\r\n1,Herons,9,24,12,',
  );
  expect((await glibwon(['awards', ...league])).stdout).toMatch(/^Players\nHigh game +1 .*\nTeams\n.*\nWomen\n/s);
  expect((await glibwon(['schedule', ...league])).stdout).toContain(
    'Week 10, 2027-03-09\nLanes 1-2  Hares    v  Ravens',
  );
  const next = await glibwon(['schedule', '--start', '2027-09-07', '--weeks', '7', ...league]);
  expect(next.stdout.match(/Herons/g)).toHaveLength(7);
  expect((await glibwon(['reconcile', ...data])).stdout).toContain('changed 0 submissions');

  const [rules] = /^\S+league.yaml/m.exec((await glibwon(['list', ...data])).stdout);
  const recap = async () => (await glibwon(['recap', '--night', '2027-01-12', ...league])).stdout;
  expect(await recap()).toMatch(/^Recap of Tuesday Trios, 2027-01-12 .*Gil Stone +150/s);
  await glibwon(['remove', rules, ...data]);
  expect(await recap()).toMatch(/^Recap of sample, 2027-01-12 /);
});

test('score checks a rules file, and says to rename one that is not called league.yaml', async () => {
  const cwd = folder({ 'league.yaml': 'blind: 7', 'rules.yaml': 'blind: 7' });
  expect(await glibwon(['score', 'league.yaml', 'rules.yaml'], { cwd })).toMatchObject({
    stdout: expect.stringContaining('Blind: 7 below'),
    stderr: expect.stringContaining('name it league.yaml'),
  });
});

test('privacy changes only what it is told to, and next-season prints rules that carry it along', async () => {
  const cwd = folder({ 'a.csv': 'Date,Team,Bowler,G1\n2026-09-01,Ants,"Doe, Jane",150' });
  const run = (...args) => glibwon(args, { cwd });
  const privacy = (...args) => run('privacy', '--league', 'tuesday', ...args);
  await run('upload', 'a.csv', '--league', 'tuesday', '--game', 'tenpin');
  expect((await privacy('--private', '--hide', 'Doe, Jane', '--hide', 'Nobody')).stderr).toMatch(/called "Nobody"/);
  expect((await privacy('--show', 'nobody')).stdout).toMatch(/^League tuesday is private.*\nHidden: Doe, Jane\n$/);
  writeFileSync(join(cwd, 'league.yaml'), (await run('next-season', '--league', 'tuesday')).stdout);
  await run('upload', 'league.yaml', '--league', 'next');
  const { stdout } = await run('privacy', '--league', 'next', '--format', 'json');
  expect(JSON.parse(stdout)).toEqual({ private: true, hidden: ['Doe, Jane'] });
});
