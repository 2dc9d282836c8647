import { expect, test } from 'vitest';
import { workbench } from '../../../support/workbench.ts';

const totals = (date, ...lines) => ['Game: tenpin', 'Scores: totals', `Date: ${date}`, ...lines].join('\n');
const REDS = totals('2027-01-05', 'Reds', 'Against: Blues', 'Al 150 170');
const BLUES = totals('2027-01-05', 'Blues', 'Bo 120 110');
const QUERY = 'league=a&game=tenpin';

test("the second team's report and log event end with who won, even while the index lags", async () => {
  await using bench = await workbench();
  expect((await bench.upload('a/reds.txt', REDS)).recap).toContain('waiting for games from Blues');
  const queries = bench.tap.calls.filter(({ name }) => name === 'Query');
  bench.tap.meddle = (call, _, response) => {
    const earlier =
      call.name === 'Query' && queries.find(({ input }) => JSON.stringify(input) === JSON.stringify(call.input));
    return earlier && response.end(earlier.reply);
  };
  const { recap } = await bench.upload('a/blues.txt', BLUES);
  expect(recap).toContain('Reds beat Blues, 2 to 1.');
  for (const text of [await bench.report('a/blues.txt', 'txt'), `${bench.log.readable.at(-1)}\n`]) {
    expect(text.endsWith(recap)).toBe(true);
    expect(text).toContain('High game: 120 by Bo');
    expect(text).not.toContain('you won');
  }
});

test('a correction gives what a fresh upload would', async () => {
  const later = totals('2027-01-12', 'Reds', 'Al 150 150', '', 'Blues', 'Bo blind', 'Cy 90 90');
  const run = async (...versions) => {
    await using bench = await workbench();
    for (const text of versions) {
      await bench.upload('a/reds.txt', text);
      await bench.api('PUT', '/games/blues?league=a', BLUES);
      await bench.upload('a/later.txt', later);
    }
    return [await bench.get(`/standings?${QUERY}`), await bench.get(`/recap?${QUERY}`)];
  };
  const wrong = REDS.replace('150', '250');
  expect(await run(wrong, REDS)).toEqual(await run(REDS));
  expect((await run(wrong))[1]).not.toEqual((await run(REDS))[1]);
});

test('of several rules files the last changed counts, and a bad one changes nothing', async () => {
  await using bench = await workbench();
  const blind = async () => (await bench.get('/rules?league=a')).blind;
  const first = await bench.put('a/league.yaml', 'blind: 1');
  await bench.deliver(first);
  expect((await bench.upload('a/tenpin/League.YML', 'blind: 2')).message).toContain('in place of a/league.yaml');
  await bench.deliver(first);
  expect([await blind(), (await bench.report('a/league.yaml')).message]).toEqual([
    2,
    expect.stringContaining('do not count'),
  ]);

  expect((await bench.api('PUT', '/rules?league=a', 'blind: 3')).status).toBe(201);
  expect(await (await bench.api('PUT', '/rules?league=a', 'blind: x')).json()).toMatchObject({
    status: 422,
    errors: [{ line: 1, column: 8 }],
    message: expect.stringContaining('still stands'),
  });
  expect([await blind(), (await bench.get('/rules?league=ab')).blind]).toEqual([3, 10]);
  expect([(await bench.get('/games')).submissions, (await bench.get('/leagues')).leagues]).toEqual([[], []]);

  expect((await bench.api('DELETE', '/rules?league=a', undefined, {})).status).toBe(401);
  expect((await bench.api('DELETE', '/rules?league=a')).status).toBe(204);
  await bench.deliver(await bench.delete('a/tenpin/League.YML'));
  expect(await blind()).toBe(1);
});

test('a league, game or night with no scores says which have some', async () => {
  await using bench = await workbench();
  await bench.upload('a/reds.txt', REDS);
  expect((await bench.get('/standings?league=b&game=tenpin')).warnings).toEqual([
    expect.stringContaining('Leagues with scores: a.'),
  ]);
  expect(await bench.get('/recap?league=a&game=yahtzee')).toMatchObject({
    status: 404,
    detail: expect.stringContaining('that it has: tenpin.'),
  });
  expect(await bench.get(`/recap?${QUERY}&night=3`)).toMatchObject({
    status: 404,
    detail: expect.stringMatching(/week-3.*2027-01-05/),
  });
});
