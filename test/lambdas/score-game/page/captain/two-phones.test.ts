// Two teammates have the same sheet open.
import { expect, test } from 'vitest';
import { FULL, PINS, scores, TWO_GAMES, useGrid } from '../../../../support/grid.ts';
import { signedIn } from '../../../../support/page.ts';
import { SECRETARY, shareTrios } from '../../../../support/trios.ts';

const bench = shareTrios();
const { openSheet, countSheets } = useGrid(bench);
const GAME_3 = { 'score-0-2': '153', 'score-1-2': '143', 'score-2-2': '133' };

async function openOnBoth() {
  await (await openSheet()).press('Record', TWO_GAMES);
  return [await openSheet(), await openSheet()];
}

test.each([
  ['a mended score', { 'score-0-0': '251' }, GAME_3, { ...PINS, Ann: 556 }],
  ['a blind for the games that are left', { 'kind-2': 'blind' }, { ...GAME_3, 'score-2-2': '' }, { ...PINS, Cy: 263 }],
  [
    'a blind for the night',
    { 'kind-2': 'blind', ...scores([], [], ['', '']) },
    { ...GAME_3, 'score-2-2': '' },
    { Ann: 456, Bo: 426 },
  ],
  ['a substitute', { 'name-2': 'Gus' }, GAME_3, { Ann: 456, Bo: 426, Gus: 396 }],
  [
    'a vacancy',
    { 'kind-2': 'vacant', 'name-2': '', ...scores([], [], ['', '']) },
    { ...GAME_3, 'score-2-2': '' },
    { Ann: 456, Bo: 426 },
  ],
  ['another order', { 'name-0': 'Bo', 'name-1': 'Ann', ...scores([141, 142], [151, 152]) }, GAME_3, PINS],
])('%s stays when the other phone adds game 3', async (_, change, game3, pins) => {
  const [first, second] = await openOnBoth();
  await first.press('Record again', change);
  expect((await second.press('Record again', game3)).status).toBe(200);
  expect([await bench.pins(), await countSheets()]).toEqual([pins, 1]);
  const { teams } = await bench.get('/recap?league=tuesday&night=2027-01-12');
  expect(teams[0].players.map(({ scores }) => scores.filter(Boolean).length)).toEqual([3, 3, 3]);
});

test('two phones that record at the same moment end with the games of both', async () => {
  const [first, second] = [await openSheet(), await openSheet()];
  const replies = await Promise.all([
    first.press('Record', { ...scores([151, 152, 153]), 'kind-1': 'later', 'kind-2': 'later' }),
    second.press('Record', { ...scores([], [141, 142, 143], [131, 132, 133]), 'kind-0': 'later' }),
  ]);
  expect([replies.map(({ status }) => status), await bench.pins(), await countSheets()]).toEqual([[200, 200], PINS, 1]);
  expect((await openSheet()).fields).toMatchObject({ ...FULL, 'kind-0': '', 'kind-1': '', 'kind-2': '' });
});

test.each([
  ['as on this phone', 161],
  ['as it is recorded', 251],
])('a cell that both changed shows both, and is then %s', async (answer, score) => {
  const [first, second] = await openOnBoth();
  await first.press('Record again', { 'score-0-0': '251', 'score-1-0': '241' });
  const asked = await second.press('Record again', { ...GAME_3, 'score-0-0': '161' });
  expect(asked.text).toContain('Ann, game 1: which is right? 161, as on this phone 251, as it is recorded');
  expect(asked).toMatchObject({ status: 409, fields: { ...GAME_3, 'score-1-0': '241' } });
  const askedAgain = await asked.press('Record again');
  expect([askedAgain.status, (await bench.pins()).Ann]).toEqual([409, 403]);
  await askedAgain.press('Record again', askedAgain.choose(answer));
  expect(await bench.pins()).toEqual({ ...PINS, Ann: score + 305, Bo: 526 });
});

test('a conflict is settled for its own player, though this phone has changed the order', async () => {
  const [first, second] = await openOnBoth();
  await first.press('Record again', { 'score-0-0': '251' });
  const asked = await second.press('Record again', {
    'name-0': 'Bo',
    'name-1': 'Ann',
    ...scores([141, 142], [161, 152]),
  });
  const recorded = await asked.press('Record again', asked.choose('161, as on this phone'));
  expect(recorded.text).toContain('Bo: 141, 142 Ann: 161, 152');
});

test('an answer does not overwrite a third value that it never showed', async () => {
  const [first, second] = await openOnBoth();
  const mended = await first.press('Record again', { 'score-0-0': '251' });
  const asked = await second.press('Record again', { 'score-0-0': '161' });
  await mended.press('Record again', { 'score-0-0': '252' });
  expect((await asked.press('Record again', asked.choose('this phone'))).text).toContain('252, as it is recorded');
});

test('two names for one place are asked about, and make one player', async () => {
  const [first, second] = await openOnBoth();
  await first.press('Record again', { 'name-2': 'Gus' });
  const asked = await second.press('Record again', { ...GAME_3, 'name-2': 'Guss' });
  await asked.press('Record again', asked.choose('Gus, as it is recorded'));
  expect(await bench.pins()).toEqual({ Ann: 456, Bo: 426, Gus: 396 });
});

test('a score for a player whom the other phone has taken out of that game is asked about', async () => {
  const [first, second] = await openOnBoth();
  const asked = await first.press('Record again', { 'kind-2': 'sub', 'name-2': 'Gus' });
  await asked.press('Record again', asked.choose('game 3'));
  expect((await second.press('Record again', GAME_3)).text).toContain(
    '133, as on this phone Sat out, as it is recorded',
  );
});

test('a sheet that was withdrawn meanwhile comes back whole, but only when it is recorded once more', async () => {
  const [first, second] = await openOnBoth();
  await (await first.follow('Open the sheet')).press('Yes, withdraw it');
  const told = await second.press('Record again', GAME_3);
  expect([told.alert, await countSheets()]).toEqual([expect.stringContaining('withdrawn after you opened it'), 0]);
  await told.press('Record');
  expect(await bench.pins()).toEqual(PINS);
});

test("after the secretary's correction, the captain can still record the last game", async () => {
  const [captain] = await openOnBoth();
  const desk = await signedIn(bench, SECRETARY).open('/view/tonight?team=Herons');
  await desk.press('Record again', { 'score-0-0': '251' });
  const told = await captain.press('Record again', GAME_3);
  expect(told.alert).toContain('The secretary has corrected this sheet');
  await told.press('Record');
  expect(await bench.pins()).toEqual({ ...PINS, Ann: 556 });
});
