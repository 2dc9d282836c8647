// A sheet that takes the name or id of another night's must not erase it.
import { describe, expect, test } from 'vitest';
import { count } from '../support/samples.ts';
import { plainBench } from '../support/workbench.ts';

const sheet = (top, ...scores) => `Scores: totals\n${top}\nOdile ${scores.join(' ')}\n`;
const [FIRST, SECOND] = [sheet('Date: 2027-01-05', 150, 151, 152), sheet('Date: 2027-01-12', 100, 101, 102)];

describe.each([
  ['an upload', async (bench, body) => (await bench.upload('scores.csv', body)).accepted],
  ['a PUT', async (bench, body) => (await bench.api('PUT', '/games/scores', body)).ok],
])('%s', (_, send) => {
  test.each([
    ['another date', FIRST, SECOND, false],
    ['another week', sheet('Week: 1', 150), sheet('Week: 2', 100), false],
    ['a week in place of a date', FIRST, sheet('Week: 2', 100), false],
    [
      'another date under the same week',
      sheet('Date: 2027-01-05\nWeek: 1', 150),
      sheet('Date: 2027-01-12\nWeek: 1', 100),
      false,
    ],
    ['another date, with one equal score', FIRST, sheet('Date: 2027-01-12', 150, 101, 102), false],
    ['corrected scores', FIRST, sheet('Date: 2027-01-05', 100, 101, 102), true],
    ['a corrected date and score', FIRST, sheet('Date: 2027-01-06', 150, 151, 162), true],
    ['a date added to its week', sheet('Week: 1', 150), sheet('Date: 2027-01-05\nWeek: 1', 100), true],
    ['a further night', FIRST, FIRST + SECOND, true],
    ['no date', FIRST, sheet('', 100), true],
  ])('of %s', async (_, earlier, later, isAccepted) => {
    await using bench = await plainBench();
    await send(bench, earlier);
    const before = await bench.hall();
    expect(await send(bench, later)).toBe(isAccepted);
    expect(JSON.stringify(await bench.hall()) === JSON.stringify(before)).toBe(!isAccepted);
  });
});

test('the refusal names both nights and both remedies', async () => {
  await using bench = await plainBench();
  await bench.upload('scores.csv', FIRST);
  expect(await bench.upload('scores.csv', SECOND)).toMatchObject({
    errors: [
      {
        code: 'other-night',
        message: expect.stringMatching(/2027-01-12.*2027-01-05.*new name.*earlier file back.*delete it/),
      },
    ],
    message: expect.stringContaining('still stands'),
  });
});

test('a sheet of which only sums are kept is protected too', async () => {
  await using bench = await plainBench();
  await bench.upload(
    'scores.csv',
    FIRST +
      count(1000)
        .map((n) => `P${n}x${' 99'.repeat(21)}\n`)
        .join(''),
  );
  expect((await bench.upload('scores.csv', SECOND)).errors).toMatchObject([{ code: 'other-night' }]);
});

test.each([
  ['in order', [0, 1]],
  ['the upload first', [1, 0]],
  ['each twice', [1, 0, 1, 0]],
])('deleting and then uploading works, with the events %s', async (_, order) => {
  await using bench = await plainBench();
  await bench.upload('scores.csv', FIRST);
  const events = [await bench.delete('scores.csv'), await bench.put('scores.csv', SECOND)];
  for (const at of order) await bench.deliver(events[at]);
  expect([await bench.scores(), (await bench.report('scores.csv')).total]).toEqual([[102, 101, 100], 303]);
});

test('a late deletion does not let a third night erase what was uploaded after it', async () => {
  await using bench = await plainBench();
  const key = 'scores.csv';
  const [first, deletion, second] = [
    await bench.put(key, FIRST),
    await bench.delete(key),
    await bench.put(key, SECOND),
  ];
  for (const event of [first, second]) await bench.deliver(event);
  await bench.upload(key, sheet('Date: 2027-01-19', 90));
  await bench.deliver(deletion);
  expect([await bench.scores(), (await bench.report(key)).accepted]).toEqual([[102, 101, 100], false]);
});
