// Every read that follows a write, against indexes that have stopped.
import { describe, expect, test } from 'vitest';
import { open, send } from '../../../support/page.ts';
import { count, game, sheet } from '../../../support/samples.ts';
import { refuse } from '../../../support/wiretap.ts';
import { workbench } from '../../../support/workbench.ts';

const team = (name, lane, points) => `Date: 2027-01-12\n${name}\nLane: ${lane}\n${game(`${name}man`, points)}`;

describe.each([
  [
    'an upload',
    (bench, id, body) => bench.upload(id, body),
    async (bench, id) => bench.deliver(await bench.delete(id)),
  ],
  [
    'an API call',
    async (bench, id, body) => (await bench.api('PUT', `/games/${id}`, body)).json(),
    (bench, id) => bench.api('DELETE', `/games/${id}`),
  ],
])('%s', (_, record, withdraw) => {
  test('is congratulated on a score that the index does not have yet', async () => {
    await using bench = await workbench();
    await bench.freezeIndexes();
    expect(await record(bench, 'a', sheet(9))).toMatchObject({
      message: expect.stringContaining('new high score'),
      games: [{ rank: 1 }],
    });
  });

  test("is not ranked by its own old copy, nor let in by that copy's place", async () => {
    await using bench = await workbench();
    for (const n of count(10, 50)) await bench.upload(`${n}.txt`, sheet(n));
    await record(bench, 'a', sheet(90));
    await bench.freezeIndexes();
    expect((await record(bench, 'a', sheet(49))).message).toContain('a total score of 49');
    expect(bench.log.readable.at(-1)).toMatch(/Highscores:\n {2}59 P59\n.*\n {2}50 P50$/s);
  });

  test('is neither outranked nor copied by what was just withdrawn', async () => {
    await using bench = await workbench();
    for (const n of count(14, 50)) await record(bench, `s${n}`, sheet(n));
    await bench.freezeIndexes();
    for (const n of count(4, 60)) await withdraw(bench, `s${n}`);
    expect(await record(bench, 'a', sheet(63))).toMatchObject({ notes: [], games: [{ rank: 1 }] });
    expect(bench.log.readable.at(-1)).toMatch(/63 P63\n {2}59 P59\n.*\n {2}51 P51$/s);
  });

  test('is in the standings, the recap and the page, as are its correction and its withdrawal', async () => {
    await using bench = await workbench();
    await bench.api('PUT', '/rules', 'handicap: {percent: 0}');
    await record(bench, 'reds', team('Reds', 1, 10));
    await bench.freezeIndexes();
    const totals = async () => (await bench.get('/standings')).players.map(({ total }) => total);
    expect((await record(bench, 'blues', team('Blues', 2, 20))).recap).toContain('Blues beat Reds');
    await record(bench, 'reds', team('Reds', 1, 30));
    expect([await totals(), (await bench.get('/recap')).teams[0].points]).toEqual([[30, 20], 2]);
    await withdraw(bench, 'reds');
    expect(await totals()).toEqual([20]);
    expect((await open(bench, '/?league=default')).text).not.toContain('Reds');
  });
});

test('the rules in force follow each PUT, upload and withdrawal', async () => {
  await using bench = await workbench();
  await bench.api('PUT', '/rules', 'blind: 1');
  await bench.freezeIndexes();
  const blind = async () => (await bench.get('/rules')).blind;
  await bench.api('PUT', '/rules', 'blind: 2');
  expect(await blind()).toBe(2);
  expect([(await bench.upload('league.yaml', 'blind: 3')).message, await blind()]).toEqual([
    expect.stringContaining('in place of those sent to the API'),
    3,
  ]);
  await bench.deliver(await bench.delete('league.yaml'));
  expect(await blind()).toBe(2);
  await bench.api('DELETE', '/rules');
  expect(await blind()).toBe(10);
});

test('no number of sheets hides a change or a withdrawal of the rules', async () => {
  await using bench = await workbench();
  await bench.upload('league.yaml', 'blind: 1');
  await bench.freezeIndexes();
  await bench.api('PUT', '/rules', 'blind: 2');
  await bench.deliver(await bench.delete('league.yaml'));
  for (const n of count(34)) await bench.api('PUT', `/games/${n}`, game('Al', n));
  await bench.api('DELETE', '/games/33');
  expect((await bench.get('/rules')).blind).toBe(2);
  await bench.api('DELETE', '/rules');
  expect((await bench.get('/rules')).blind).toBe(10);
});

test('the sheets of one form see each other', async () => {
  await using bench = await workbench();
  await bench.freezeIndexes();
  const { text } = await send(bench, {
    files: { 'a.txt': team('Reds', 1, 10), 'b.txt': team('Reds', 1, 10), 'c.txt': team('Blues', 2, 5) },
  });
  expect(text).toContain('The same games are on another sheet');
  expect(bench.log.readable.at(-1)).toMatch(/10 Redsman\n +10 Redsman\n +5 Bluesman.*Redsman/s);
});

test("a league's item stays small, and failing to update it fails and loses nothing", async () => {
  await using bench = await workbench({ maxAttempts: 1 });
  await Promise.all(count(50).map((n) => bench.api('PUT', `/games/${n}`, game('Al', n))));
  expect((await bench.table.get('league#default')).writes.length).toBeLessThanOrEqual(32);
  bench.tap.meddle = (call, _, response) => call.name === 'UpdateItem' && !refuse(response, call, 500, 'InternalError');
  expect(await (await bench.api('POST', '/games?league=new', game('Bo', 5))).json()).toMatchObject({
    games: [{ rank: 1 }],
  });
  bench.tap.meddle = undefined;
  expect((await open(bench, '/?league=new')).text).toContain('Bo');
  expect((await open(bench, '/view/leagues')).links).toHaveProperty(['new Glibwon']);
});

test("a league's reader mends the time of its newest sheet", async () => {
  await using bench = await workbench({ maxAttempts: 1 });
  for (const league of ['a', 'b']) await bench.api('POST', `/games?league=${league}`, game('Al', 5));
  bench.tap.meddle = (call, _, response) => call.name === 'UpdateItem' && !refuse(response, call, 500, 'InternalError');
  await bench.api('POST', '/games?league=a', game('Newest', 6));
  bench.tap.meddle = undefined;
  await bench.get('/standings?league=a');
  expect((await open(bench, '/')).text).toContain('Newest');
});
