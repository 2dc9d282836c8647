// Correcting a recorded sheet, withdrawing it and undoing that, without a script.
import { expect, test } from 'vitest';
import { makeLeagueToken } from '../../../../../lambdas/shared/leagues/tokens.ts';
import { makePhone, signedIn, signIn } from '../../../../support/page.ts';
import { bearer, SECRETARY, shareTrios, totals } from '../../../../support/trios.ts';
import { TOKEN } from '../../../../support/workbench.ts';

const bench = shareTrios();
const herons = (...rows) => totals('2027-01-12', 'Herons', ...rows);
const openSheet = (token, id = 'a') => signedIn(bench, token).open(`/view/sheet?id=${id}`);

test('a visitor signs in from a scoresheet, and comes back to correct it', async () => {
  const asked = await (await makePhone(bench).open('/view/sheet?id=herons')).follow(
    'Sign in to correct or withdraw it',
  );
  const form = await (await asked.press('Sign in', { token: SECRETARY })).follow('Correct it');
  expect(form.fields.text).toContain('Ann 150 150 150');
});

test('of two people who correct one sheet, the later is told, keeps their text, and may then replace it', async () => {
  await bench.record('a', herons('Ann 100'));
  const open = async () => (await openSheet(SECRETARY)).follow('Correct it');
  const first = await open();
  const second = await open();
  for (const _ of ['tapped', 'twice'])
    expect((await first.press('Record', { text: herons('Ann 101') })).status).toBe(200);
  const told = await second.press('Record', { text: herons('Ann 102') });
  expect([told.status, told.alert, await bench.pins()]).toEqual([
    409,
    expect.stringContaining('by the secretary'),
    { Ann: 101 },
  ]);
  await told.press('Record');
  expect(await bench.pins()).toEqual({ Ann: 102 });
});

test("a mistake in a program's sheet is explained without a programmer's terms", async () => {
  const json = JSON.stringify({ games: [{ name: 'Ann', team: 'Herons', score: 100 }] });
  await bench.api(
    'PUT',
    '/games/a?league=tuesday&game=tenpin',
    json,
    bearer(SECRETARY, { 'content-type': 'application/json' }),
  );
  const form = await (await openSheet(SECRETARY)).follow('Correct it');
  const text = json.slice(0, -1);
  expect(await form.press('Record', { text })).toMatchObject({ status: 400, fields: { text } });
});

test('a double tap and a reload leave a sheet withdrawn, with one tap to undo', async () => {
  const token = await bench.captain('Herons');
  await bench.record('a', herons('Ann 100'), token);
  const sheet = await openSheet(token);
  const taps = await Promise.all([sheet.press('Yes, withdraw it'), sheet.press('Yes, withdraw it')]);
  const pages = [...taps, await sheet.press('Yes, withdraw it'), await taps[0].reload()];
  for (const { text } of pages) expect(text).toMatch(/Withdrawn: 1 game.*Undo/);
  expect(await bench.pins()).toEqual({});
  for (const page of taps) expect((await page.press('Undo')).links).toHaveProperty('Correct it');
  expect(await bench.pins()).toEqual({ Ann: 100 });
});

test('an undated sheet that is brought back days later keeps its day and its place among ties', async () => {
  for (const [id, name] of [
    ['a', 'Ann'],
    ['b', 'Bo'],
  ])
    await bench.record(id, `Scores: totals\n${name} 250`);
  const before = await bench.hall('league=tuesday&game=tenpin');
  const withdrawn = await (await openSheet(SECRETARY)).press('Yes, withdraw it');
  bench.wait(3);
  await withdrawn.press('Undo');
  expect(await bench.hall('league=tuesday&game=tenpin')).toEqual(before);
});

test('a page that is out of date does not withdraw what has been corrected since', async () => {
  await bench.record('a', herons('Ann 100'));
  const sheet = await openSheet(SECRETARY);
  await bench.record('a', herons('Ann 101'));
  expect([(await sheet.press('Yes, withdraw it')).status, await bench.pins()]).toEqual([409, { Ann: 101 }]);
});

test("the secretary's withdrawal is not a captain's to undo, nor anyone else's to see", async () => {
  const token = await bench.captain('Herons');
  await bench.record('a', herons('Ann 100'), token);
  await (await openSheet(SECRETARY)).press('Yes, withdraw it');
  expect((await openSheet(token)).text).toContain('Only the secretary can undo this');
  expect(await bench.record('a', totals('2027-01-19', 'Herons', 'Ann 90'), token)).toBe(403);
  const undo = async (each) => (await signIn(bench, each)).send({ action: 'undo' }, '/view/sheet?league=tuesday&id=a');
  expect([(await undo(token)).status, (await undo(await bench.captain('Otters'))).status]).toEqual([403, 404]);
  expect([(await makePhone(bench).open('/view/sheet?id=a')).status, await bench.pins()]).toEqual([404, {}]);
});

test('an Undo that is out of date brings back no other sheet', async () => {
  await bench.record('a', herons('Ann 100'));
  const first = await (await openSheet(SECRETARY)).press('Yes, withdraw it');
  await bench.record('a', herons('Ann 101'));
  expect([(await first.press('Undo')).status, await bench.pins()]).toEqual([409, { Ann: 101 }]);
  await (await openSheet(SECRETARY)).press('Yes, withdraw it');
  const told = await first.press('Undo');
  expect([told.status, told.alert, await bench.pins()]).toEqual([409, expect.stringContaining('took its place'), {}]);
  await told.press('Undo');
  expect(await bench.pins()).toEqual({ Ann: 101 });
});

test('nobody who could not change a withdrawn sheet can take its id', async () => {
  const token = await bench.captain('Herons');
  await bench.record('kept', herons('Ann 100'), token);
  const withdrawn = await (await openSheet(token, 'kept')).press('Yes, withdraw it');
  const otters = totals('2027-01-12', 'Otters', 'Di 90');
  const put = async (league, token) =>
    (await bench.api('PUT', `/games/kept?league=${league}&game=tenpin`, otters, bearer(token))).status;
  expect([
    await put('tuesday', await bench.captain('Otters')),
    await put('friday', await bench.captain('Otters', 'friday')),
    await put('friday', makeLeagueToken(TOKEN, 'friday')),
  ]).toEqual([403, 403, 403]);
  await withdrawn.press('Undo');
  expect(await bench.pins()).toEqual({ Ann: 100 });
});

test("a team can record its night whatever has become of that night's id", async () => {
  const recordOnGrid = async (token, score) => {
    const grid = await signedIn(bench, token).open('/view/tonight?league=tuesday&team=Herons&night=2027-01-12');
    await grid.press('Record', { 'score-0-0': score, 'score-1-0': score, 'score-2-0': score });
    return (await bench.sheets()).findLast(({ team }) => team === 'Herons').id;
  };
  const captain = await bench.captain('Herons');
  const taken = await recordOnGrid(captain, '100');
  await bench.api('DELETE', `/games/${taken}`);
  await bench.record(taken, totals('2027-01-12', 'Otters', 'Di 90'), await bench.captain('Otters'));
  const secretarys = await recordOnGrid(SECRETARY, '101');
  await (await openSheet(SECRETARY, secretarys)).press('Yes, withdraw it');
  await recordOnGrid(captain, '102');
  expect(await bench.pins()).toEqual({ Ann: 102, Bo: 102, Cy: 102, Di: 90 });
});
