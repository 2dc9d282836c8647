// What users already have in their tables. If one of these fails, the change needs a new format and a migration.
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { PutItemCommand, ScanCommand } from '@aws-sdk/client-dynamodb';
import { describe, expect, test } from 'vitest';
import { scoreTeam } from '../../../../core/public.ts';
import { unpackReport, unpackScores } from '../../../../lambdas/shared/table/packing.ts';
import { glibwon } from '../../../support/command.ts';
import { dice } from '../../../support/dice.ts';
import { open } from '../../../support/page.ts';
import { count, game, ROUNDS, sheet } from '../../../support/samples.ts';
import { folder } from '../../../support/scratch.ts';
import { frames } from '../../../support/season.ts';
import { THOROUGH } from '../../../support/thorough.ts';
import { workbench } from '../../../support/workbench.ts';

const readItems = (format) =>
  JSON.parse(readFileSync(`test/lambdas/shared/table/format-${format}.json`, 'utf8'), (name, value) =>
    name === 'B' ? Buffer.from(value, 'base64') : value,
  );

async function benchWith(items) {
  const bench = await workbench();
  for (const Item of items) await bench.dynamo.send(new PutItemCommand({ TableName: 'scores', Item }));
  return bench;
}

/** As if a later release no longer read the body in the same way. */
const withUnreadableBodies = (items) =>
  items.map((item) => (item.sent ? { ...item, sent: { M: { ...item.sent.M, body: { B: Buffer.from('?') } } } } : item));
const readUpload = (bench, source) => bench.table.read({ door: 'upload', source });

test.each([1, 2, 3])('items of format %i are listed, ranked beside new ones, and can be corrected', async (format) => {
  await using bench = await benchWith(readItems(format));
  await bench.upload('tuesday/new.txt', sheet(50));
  expect(await bench.scores('league=tuesday')).toEqual([60, 50, 40]);
  expect((await bench.get('/standings?league=tuesday')).teams).toMatchObject([{ name: 'Reds', games: 3, total: 150 }]);
  expect((await bench.get('/games')).submissions).toHaveLength(4);
  expect(await bench.get('/games/lane-4')).toMatchObject({ total: 40, notes: [], games: [{ rank: 3, marks: 0 }] });

  await bench.upload('tuesday/old.txt', `Date: 2027-01-05\n${sheet(5)}`);
  expect(await bench.scores()).toEqual([50, 40, 5]);
  const { level } = scoreTeam('#####\n#@$.#\n#####\nR');
  expect(await bench.hall(`game=boxes&level=${level}`)).toMatchObject([{ name: 'Al', score: 1 }]);
});

test('rules, opponents and notes of format 2 open in their new forms, and an upgrade is no change of the sheet', async () => {
  const items = readItems(2);
  const [old] = items.filter(({ pk }) => pk.S === 'api#lane-4');
  const pack = (json) => ({ B: deflateRawSync(JSON.stringify(json)) });
  old.totals = pack({ kind: ['given'], name: ['P40'], team: ['Reds'], score: [40], against: ['Otters (forfeit)'] });
  old.report = pack({ ...unpackReport(old.report.B), notes: ['Line 1: "Call 555-0101" is read as a title.'] });
  const summary = {
    door: { S: 'api' },
    source: { S: 'tuesday/rules' },
    league: { S: 'tuesday' },
    rules: { S: '{"blind":4}' },
  };
  const place = { S: 'tuesday\u00012027-01-01T00:00:00.000Z\u0001a' };
  const rules = {
    pk: { S: 'api#tuesday/rules' },
    format: { N: '2' },
    shelf: { S: 'rules' },
    place,
    summary: { M: summary },
  };
  await using bench = await benchWith([...items, rules]);
  expect(await bench.get('/rules?league=tuesday')).toMatchObject({ title: 'tuesday', blind: 4, vacancy: 120 });
  expect(await bench.get('/games/lane-4')).toMatchObject({
    notes: ['Line 1: This line is read as a title.'],
    recap: expect.stringContaining('Otters forfeited'),
  });
  const read = () => bench.table.read({ door: 'api', source: 'lane-4' });
  await bench.api('PUT', '/games/lane-4?league=tuesday', old.sent.M.body.B);
  expect(await read()).toMatchObject({ format: 3, summary: { changedAt: Number(old.shortlist.M.acceptedAt.N) } });
  await bench.api('PUT', '/games/lane-4?league=tuesday', sheet(41));
  expect((await read()).summary).toMatchObject({ changedAt: bench.now(), changedBy: { role: 'owner' } });
});

test('rules and league items of format 3 are read', async () => {
  await using bench = await benchWith(readItems(3));
  expect((await bench.get('/rules?league=tuesday')).blind).toBe(4);
  expect((await open(bench, '/view/leagues')).text).toContain('tuesday');
});

test.each([2, 3])('a report of format %i is shown without reading its body again', async (format) => {
  await using bench = await benchWith(withUnreadableBodies(readItems(format)));
  expect(await bench.get('/games/lane-4')).toMatchObject({ text: 'P40: 40 (0 marks)\n\nReds Total: 40\n', notes: [] });
});

test('an item of format 1 whose body is no longer read shows what is known, with a note', async () => {
  await using bench = await benchWith(withUnreadableBodies(readItems(1)));
  expect(await bench.get('/games/lane-4')).toMatchObject({
    total: 40,
    games: [{ name: 'P40', score: 40, rank: 2 }],
    notes: [expect.stringContaining('Only its scores can be shown')],
  });
});

test('reconcile upgrades items of format 1, and keeps their places among ties', async () => {
  await using bench = await benchWith(readItems(1));
  await bench.put('tuesday/old.txt', `Date: 2027-01-05\n${sheet(60)}`);
  await bench.upload('tuesday/ties.txt', `${game('Newer', 60)}\n${game('Newer', 40)}`);
  const read = () => Promise.all([bench.hall(), bench.get('/standings?league=tuesday'), bench.get('/games/lane-4')]);
  const before = await read();
  const cwd = folder({ 'outputs.json': JSON.stringify({ Glibwon: bench.outputs }) });
  const reconcile = async () => (await glibwon(['reconcile', '--outputs', 'outputs.json'], { cwd })).stdout;

  expect((await reconcile()).match(/.*upgraded/g)).toEqual(['tuesday/old.txt: upgraded', 'lane-4: upgraded']);
  expect(before[1].warnings.splice(0)).toEqual([expect.stringContaining('Run glibwon reconcile')]);
  expect(await read()).toEqual(before);
  for (const item of [
    await readUpload(bench, 'tuesday/old.txt'),
    await bench.table.read({ door: 'api', source: 'lane-4' }),
  ]) {
    expect([item.format, unpackScores(item.totals).entries.length, unpackReport(item.report).games.length]).toEqual([
      3, 1, 1,
    ]);
  }
  expect(await reconcile()).toContain('changed 0 submissions');
});

test('reconcile names an item that it cannot upgrade, and does not call a changed total an upgrade', async () => {
  await using bench = await benchWith(withUnreadableBodies(readItems(1)));
  await bench.put('tuesday/old.txt', `Date: 2027-01-05\n${sheet(61)}`);
  const cwd = folder({ 'outputs.json': JSON.stringify({ Glibwon: bench.outputs }) });
  expect(await glibwon(['reconcile', '--outputs', 'outputs.json'], { cwd })).toMatchObject({
    stdout: expect.stringContaining('tuesday/old.txt: replaced'),
    stderr: expect.stringContaining('lane-4: rejected, so its earlier reading still counts'),
  });
  expect(await bench.scores()).toEqual([61, 40]);
});

test('reconcile upgrades an untouched rules file, names one that it cannot read, and leaves rules from the API', async () => {
  await using bench = await workbench();
  for (const league of ['kept', 'changed', 'latin']) await bench.upload(`${league}/league.yaml`, 'blind: 7');
  await bench.api('PUT', '/rules?league=sent', 'blind: 7');
  for (const Item of (await bench.dynamo.send(new ScanCommand({ TableName: 'scores' }))).Items) {
    if (Item.version)
      await bench.dynamo.send(new PutItemCommand({ TableName: 'scores', Item: { ...Item, format: { N: '2' } } }));
  }
  await bench.put('changed/league.yaml', 'blind: 8');
  await bench.put('latin/league.yaml', Buffer.from('title: Caf\xe9', 'latin1'));
  const cwd = folder({ 'outputs.json': JSON.stringify({ Glibwon: bench.outputs }) });
  const { stdout, stderr } = await glibwon(['reconcile', '--outputs', 'outputs.json'], { cwd });
  expect((stdout + stderr).match(/^\S+: \w+/gm).sort()).toEqual([
    'changed/league.yaml: replaced',
    'kept/league.yaml: upgraded',
    'latin/league.yaml: rejected',
  ]);
});

describe('an item', () => {
  test('keeps each game for the league, its rounds outside the indexes, and plain attributes to browse', async () => {
    await using bench = await workbench();
    await bench.upload('tuesday/a.txt', `Date: 2027-01-12\nReds\nAl ${ROUNDS}\nBo blind 90\nCy absent`);
    const item = await readUpload(bench, 'tuesday/a.txt');
    expect(item).toMatchObject({ league: 'tuesday', team: 'Reds', bestPlayer: 'Al', bestScore: 111 });
    expect(unpackScores(item.totals).entries).toMatchObject([
      { kind: 'played', name: 'Al', team: 'Reds', score: 111, date: '2027-01-12', counts: { skerits: 1, seraps: 1 } },
      { kind: 'blind', name: 'Bo', score: 90 },
      { kind: 'absent', name: 'Cy', score: null },
    ]);
    expect(unpackReport(item.report).games[0].rounds.flat().join(' ')).toBe(ROUNDS);
    await bench.get('/standings?league=tuesday');
    const row = bench.tap.calls
      .filter(({ input }) => input?.IndexName === 'catalogue')
      .flatMap(({ reply }) => JSON.parse(reply).Items)
      .find(({ pk }) => pk.S === item.pk);
    expect(Object.keys(row).sort()).toEqual(['format', 'pk', 'place', 'shelf', 'summary', 'totals']);
  });

  test.each(
    [
      [1000, { hasRounds: true, hasGames: true, notes: [] }],
      [16_200, { hasRounds: false, hasGames: true, notes: [] }],
      [20_001, { hasRounds: false, hasGames: false, notes: [expect.stringContaining('only its sums are kept')] }],
    ].slice(0, THOROUGH ? undefined : 1),
  )('of %i games keeps %j, and all count in the standings', async (length, expected) => {
    await using bench = await workbench();
    const roll = dice('season');
    const rows = count(length).map(
      (n) => `Team ${roll.below(30)}x,Bowler Number ${n % 150}x,${frames(roll).replaceAll(' ', ',')}`,
    );
    const { notes, total } = await bench.upload('tenpin/a.csv', `Team,Name,${count(10, 1)}\n${rows.join('\n')}`);
    const { report, totals } = await readUpload(bench, 'tenpin/a.csv');
    expect({
      hasRounds: Boolean(report && unpackReport(report).games[0].rounds),
      hasGames: typeof totals !== 'string',
      notes,
    }).toEqual(expected);
    const { players } = await bench.get('/standings?game=tenpin');
    expect(players.reduce((sum, player) => sum + player.total, 0)).toBe(total);
  });
});

test('reconcile gives the hall the week of a game that was stored without it', async () => {
  await using bench = await workbench();
  await bench.upload('tuesday/a.csv', 'Week,Name,Score\n3,Al,60');
  await bench.api('PUT', '/games/b?league=tuesday', 'Week,Name,Score\n4,Bo,50');
  for (const Item of (await bench.dynamo.send(new ScanCommand({ TableName: 'scores' }))).Items) {
    if (!Item.shortlist) continue;
    delete Item.shortlist.M.best.L[0].M.week;
    await bench.dynamo.send(new PutItemCommand({ TableName: 'scores', Item: { ...Item, format: { N: '2' } } }));
  }
  const listWeeks = async () => (await bench.hall()).map(({ week }) => week);
  expect(await listWeeks()).toEqual([undefined, undefined]);
  const cwd = folder({ 'outputs.json': JSON.stringify({ Glibwon: bench.outputs }) });
  await glibwon(['reconcile', '--outputs', 'outputs.json'], { cwd });
  expect(await listWeeks()).toEqual([3, 4]);
});
