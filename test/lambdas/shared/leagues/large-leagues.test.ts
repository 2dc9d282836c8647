// No sheet that is saved may take its league down.
import { expect, test } from 'vitest';
import { open } from '../../../support/page.ts';
import { count } from '../../../support/samples.ts';
import { THOROUGH } from '../../../support/thorough.ts';
import { plainBench } from '../../../support/workbench.ts';

const lines = (length, make) => count(length).map(make).join('\n');

test("lone blinds beside one player's 10,000 games are not laid out, and a warning says why", async () => {
  await using bench = await plainBench();
  const sheet = `Scores: totals\nDate: 2027-01-12\nReds\nLane: 1\n${lines(1900, (n) => `P${n}x blind`)}\n${lines(200, () => `Al${' 150'.repeat(50)}`)}`;
  const { url } = await (await bench.api('POST', '/games', sheet)).json();
  await bench.upload('blues.txt', 'Scores: totals\nDate: 2027-01-12\nBlues\nLane: 2\nBo 100');
  const { teams } = await bench.get('/recap');
  expect(teams.flatMap(({ players }) => players.flatMap(({ scores }) => scores))).toHaveLength(11_901);
  expect(await bench.get('/standings')).toMatchObject({
    players: [{ games: 10_000 }, { games: 1 }],
    table: [],
    warnings: [expect.stringContaining('"Reds" has more than the 30 games')],
  });
  for (const path of ['/', '/view/night', `/view/sheet?id=${url.slice(7)}`])
    expect((await open(bench, path)).status).toBe(200);
});

test('the text recap of many guests and one regular has a line for each', async () => {
  await using bench = await plainBench();
  await bench.upload(
    'history.csv',
    `Player,Score\n${lines(3500, (n) => `${n < 1500 ? `Guest ${n}x` : 'Regular'},100`)}`,
  );
  const text = await (await bench.api('GET', '/recap?format=text')).text();
  expect([text.split('\n').length, text]).toEqual([1507, expect.stringMatching(/^Regular +100 +108 +200000$/m)]);
});

test.runIf(THOROUGH)(
  'past the limit of a league its season is refused, while recording, withdrawing and the top ten go on',
  async () => {
    await using bench = await plainBench();
    const week = (n) => `Scores: totals\nWeek: ${n}\n${lines(200, (player) => `P${player}x${' 100'.repeat(99)}`)}`;
    for (const n of count(11)) await bench.deliver(await bench.put(`${n}.txt`, week(n)));
    for (const path of ['/standings', '/recap', '/nights', '/scores', '/player?name=P1x']) {
      expect(await bench.get(path), path).toMatchObject({
        status: 413,
        detail: expect.stringContaining('200,000 games'),
      });
    }
    const late = 'Scores: totals\nReds\nAl 200';
    for (const report of [
      await bench.upload('late.txt', late),
      await (await bench.api('PUT', '/games/a', late)).json(),
    ]) {
      expect([report.games[0].rank, report.notes.at(-1)]).toEqual([1, expect.stringContaining('past the limit')]);
    }
    const front = await open(bench, '/');
    expect([front.text, (await open(bench, front.links[200])).text]).toEqual([
      expect.stringMatching(/past the limit.*Hall of fame/),
      expect.stringContaining('Sign in to correct or withdraw it'),
    ]);
    await bench.deliver(await bench.delete('0.txt'));
    expect([(await bench.get('/nights')).nights.length, bench.log.failure]).toEqual([11, []]);
  },
);
