import { expect, test } from 'vitest';
import { readKey } from '../../../../lambdas/shared/uploads/keys.ts';
import { BAD, count, game, PRINTED, sheet, TEAM } from '../../../support/samples.ts';
import { workbench } from '../../../support/workbench.ts';

test('an upload gives one readable event, one JSON event and two reports', async () => {
  await using bench = await workbench();
  const report = await bench.upload('Tuesday/team142.txt', TEAM);
  const news = `Congratulations, Chris, you won with a new high score of 149!
Maia also got in, at number 2 with 123.
Will also got in, at number 3 with 123.
Brett also got in, at number 4 with 111.
Dian also got in, at number 5 with 109.
`;
  const hall = `Hall of fame for glibwon in league tuesday
Highscores:
149 Chris
123 Maia
123 Will
111 Brett
109 Dian`;
  expect(bench.log.readable).toEqual([`== Recorded Tuesday/team142.txt (new) ==\n${news}\n${PRINTED}\n${hall}`]);
  expect(bench.log.structured.map((line) => JSON.parse(line))).toMatchObject([
    { event: 'recorded', total: 615, Accepted: 1, Games: 5 },
  ]);
  expect(await bench.report('Tuesday/team142.txt', 'txt')).toBe(`${PRINTED}\n${news}\n${hall}\n`);
  expect(report).toMatchObject({
    id: 'Tuesday/team142.txt',
    league: 'tuesday',
    total: 615,
    etag: expect.stringMatching(/^\w{32}$/),
  });
});

test('a rejected file is a result, and says that the earlier version stands', async () => {
  await using bench = await workbench();
  expect(await bench.upload('a.txt', BAD)).toMatchObject({ accepted: false, message: 'Nothing was recorded.' });
  await bench.upload('a.txt', sheet(50));
  expect((await bench.upload('a.txt', BAD)).message).toContain('earlier accepted version still stands');
  expect(await bench.report('a.txt', 'txt')).toMatch(/^a\.txt:2:9: .*\n {2}\| Al 1 2 3\n {2}\| {9}\^\nNothing changed/);
  expect(await bench.scores()).toEqual([50]);
});

test('tying tenth place gets in, and less does not', async () => {
  await using bench = await workbench();
  await bench.upload('ten.txt', sheet(...count(10, 50)));
  expect((await bench.upload('low.txt', game('Low', 49))).message).toContain('a total score of 49');
  expect(await bench.upload('tie.txt', game('Tie', 50))).toMatchObject({ games: [{ rank: 10 }] });
});

test.each([
  ['team142.txt', 'default', undefined],
  ['Tuesday/week 3/Team A.csv', 'tuesday', undefined],
  ['tuesday/glibwon/a.txt', 'tuesday', 'glibwon'],
  ['glibwon/tuesday/a.txt', 'tuesday', 'glibwon'],
  ['/./E\u0301TE\u0301//glibwon', 'été', undefined],
])('the key %s is in league %s', (key, league, game) => {
  expect(readKey(key)).toMatchObject({ league, game });
});

test("a key's control characters never reach the log", async () => {
  await using bench = await workbench();
  await bench.upload('a\n== Recorded\x1b\x9b.txt', TEAM);
  expect(bench.log.readable[0].split('\n')[0]).toBe('== Recorded a\\u000a== Recorded\\u001b\\u009b.txt (new) ==');
  expect(JSON.parse(bench.log.structured[0]).source).toBe('a\n== Recorded\x1b\x9b.txt');
});

test('a file past the limit is refused without being downloaded', async () => {
  await using bench = await workbench();
  expect((await bench.upload('big.txt', Buffer.alloc((32 << 20) + 1))).errors[0].message).toContain('32 MiB');
  expect(bench.tap.calls.map(({ name }) => name)).not.toContain('GetObject');
});

test('an item from a later release is refused, not misread', async () => {
  await using bench = await workbench();
  await bench.table.update({ door: 'upload', source: 'a.txt' }, () => ({ pk: 'upload#a.txt', format: 4 }));
  await expect(bench.upload('a.txt', TEAM)).rejects.toThrow('Could not process a.txt');
  expect(bench.log.failure[0].cause.message).toContain('Upgrade glibwon');
});
