// Which night Tonight is, on a phone without JavaScript.
import { expect, test } from 'vitest';
import { FULL, PINS, scores, useGrid } from '../../../../support/grid.ts';
import { signIn } from '../../../../support/page.ts';
import { trios } from '../../../../support/trios.ts';

const setClock = (bench, time) => bench.wait((Date.parse(time) - bench.now()) / 86_400_000);

test.each([
  ['in Chicago', { timeZone: 'America/Chicago', schedule: {} }, '2027-01-12T23:50-06:00', '2027-01-13T00:10-06:00'],
  ['in UTC', { schedule: {} }, '2027-01-12T23:50Z', '2027-01-13T00:10Z'],
  ['in California, with only a schedule', {}, '2027-01-12T20:00-08:00', '2027-01-12T22:00-08:00'],
])('a night %s is still going on later that night', async (_, rules, recordedAt, openedAt) => {
  await using bench = await trios();
  const { openSheet } = useGrid(bench);
  await bench.setRules(rules);
  setClock(bench, recordedAt);
  await (await openSheet()).press('Record', FULL);
  setClock(bench, openedAt);
  expect((await openSheet()).fields).toMatchObject({ date: '2027-01-12', ...FULL });
});

test("a week later the same address is tonight's, and last week's says that it is not", async () => {
  await using bench = await trios();
  const phone = await signIn(bench, await bench.captain('Herons'));
  const { path } = await phone.home.press('Record', FULL);
  bench.wait(7);
  expect((await phone.open(path)).fields).toMatchObject({ date: '2027-01-19', 'score-0-0': '' });
  const old = await phone.open(`${path}&night=2027-01-12`);
  expect(old.text).toContain("This is not tonight's sheet. It is for 12 Jan 2027.");
  expect((await old.follow("Open tonight's, 19 Jan 2027")).fields.date).toBe('2027-01-19');
  await old.press('Record again', { 'score-0-0': '251' });
  expect(await bench.pins()).toEqual({ ...PINS, Ann: 556 });
});

test("a tab that was left open for a week asks before it replaces last week's scores", async () => {
  await using bench = await trios();
  const tab = await (await useGrid(bench).openSheet()).press('Record', FULL);
  bench.wait(7);
  const asked = await tab.press('Record again', scores([201], [202], [203]));
  expect([asked.text, await bench.pins()]).toEqual([expect.stringContaining('Which night are the scores of?'), PINS]);
  await (await asked.press('Tonight, 19 Jan 2027')).press('Record');
  expect([await bench.pins(), await bench.pins('2027-01-19')]).toEqual([PINS, { Ann: 201, Bo: 202, Cy: 203 }]);
  await asked.press('12 Jan 2027');
  expect((await bench.pins()).Ann).toBe(506);
});
