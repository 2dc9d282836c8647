// Which night and team a sheet from the entry form is of. A team's night never counts twice.
import { expect, test } from 'vitest';
import { signIn } from '../../../../support/page.ts';
import { SECRETARY, shareTrios, trios } from '../../../../support/trios.ts';

const bench = shareTrios();
const NIGHT = '2027-01-12';
const MENDED = 'Ann 150 160 171';
const FOR_HERONS = `/view/enter?league=tuesday&night=${NIGHT}&team=Herons`;

const openAs = async (who, path) =>
  (await signIn(bench, who === 'captain' ? await bench.captain('Herons') : SECRETARY)).open(path);

/** The grid records a sheet in this form. */
async function recordGrid() {
  const games = [150, 160, 170].map((score, at) => ({ name: 'Ann', number: at + 1, score }));
  const headers = { authorization: `Bearer ${await bench.captain('Herons')}`, 'content-type': 'application/json' };
  const body = JSON.stringify({ date: NIGHT, team: 'Herons', games });
  expect((await bench.api('PUT', '/games/grid?league=tuesday&game=tenpin', body, headers)).status).toBe(201);
}

test("a night's form says whose it is, and stays so after a mistake and after a record", async () => {
  const form = await openAs('secretary', '/view/enter?league=tuesday&night=2027-01-19&team=Otters');
  const refused = await form.press('Record', { text: 'Di 15o', date: '' });
  const recorded = await refused.press('Record', { text: 'Di 150', date: '' });
  for (const { text, fields } of [form, refused, recorded]) {
    expect(text).toContain('for the night of 19 Jan 2027. Text that names no team is the sheet of Otters.');
    expect(fields.date).toBe('2027-01-19');
  }
  expect(await bench.sheets()).toContainEqual(expect.objectContaining({ team: 'Otters', date: '2027-01-19' }));
});

test.each([
  ['chosen', { text: MENDED, date: '2027-01-19' }],
  ['on the sheet', { text: `Date: 2027-01-19\n${MENDED}` }],
])("a date that is %s counts in place of the form's night", async (_, fields) => {
  await (await openAs('captain', FOR_HERONS)).press('Record', fields);
  expect([await bench.pins(), await bench.pins('2027-01-19')]).toEqual([{}, { Ann: 481 }]);
});

test.each([
  ['captain', FOR_HERONS, { text: MENDED, date: '', today: '2027-01-15' }],
  ['secretary', FOR_HERONS, { text: MENDED, date: '', today: '2027-01-15' }],
  ['captain', '/view/enter', { text: MENDED, today: NIGHT }],
  ['secretary', '/view/enter', { text: `Grey Herons\n${MENDED}`, today: NIGHT }],
  ['captain', '/view/enter', { files: { 'a.txt': `Scores: totals\nHerons\n${MENDED}` }, today: NIGHT }],
])("the %s's undated, mended sheet from %s replaces the grid's", async (who, path, fields) => {
  await recordGrid();
  const form = await openAs(who, path);
  expect((await form.press('Record', fields)).text).toContain('This sheet replaces another sheet');
  expect((await form.press('Record', fields)).text).toContain('Already recorded');
  expect(await bench.pins()).toEqual({ Ann: 481 });
});

test("an undated sheet with other scores clashes with the grid's", async () => {
  await recordGrid();
  const { text } = await (await openAs('captain', '/view/enter')).press('Record', {
    text: 'Ann 99 98 97',
    today: NIGHT,
  });
  expect(text).toContain('clash over the same games of Herons (12 Jan 2027)');
});

test("a captain's second undated sheet replaces their first", async () => {
  const form = await openAs('captain', '/view/enter');
  for (const text of ['Ann 150 160 170', MENDED]) await form.press('Record', { text, today: NIGHT });
  expect(await bench.pins()).toEqual({ Ann: 481 });
});

test('games that a captain types one at a time all count, and a sheet of a week keeps its week', async () => {
  let form = await openAs('captain', '/view/enter');
  for (const text of ['Ann 150', 'Ann 150', 'Week: 3\nAnn 99'])
    form = await form.press('Record', { text, today: NIGHT });
  expect([await bench.pins(), await bench.pins('2027-01-19')]).toEqual([{ Ann: 300 }, { Ann: 99 }]);
});

test.each([
  ['the scheduled night that is still going on', '2027-01-13T06:00Z', {}, {}, NIGHT],
  ['the day that has not yet turned', '2027-01-15T04:00Z', {}, {}, '2027-01-14'],
  ["the phone's night", '2027-01-15T12:00Z', {}, { today: '2027-01-14' }, '2027-01-14'],
  ["the league's night", '2027-01-14T21:00Z', { timeZone: 'Asia/Tokyo' }, { today: '2027-01-14' }, '2027-01-15'],
])('an undated sheet is of %s', async (_, time, rules, fields, night) => {
  await using league = await trios();
  await league.setRules(rules);
  league.wait((Date.parse(time) - league.now()) / 86_400_000);
  for (const [token, text] of [
    [SECRETARY, 'Zed 100'],
    [await league.captain('Herons'), 'Ann 101'],
  ])
    await (await (await signIn(league, token)).open('/view/enter')).press('Record', { text, ...fields });
  expect(await league.pins(night)).toEqual({ Zed: 100, Ann: 101 });
});
