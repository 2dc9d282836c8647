// A team's sheet for the night, without its script.
import { describe, expect, onTestFinished, test } from 'vitest';
import { revokeTeamToken } from '../../../../../lambdas/shared/leagues/tokens.ts';
import { signIn } from '../../../../support/page.ts';
import { listWrites, SECRETARY, shareTrios, totals } from '../../../../support/trios.ts';

const bench = shareTrios();
/** Each row's scores, as the grid's fields. */
const scores = (...rows) =>
  Object.fromEntries(rows.flatMap((row, at) => row.map((score, game) => [`score-${at}-${game}`, String(score)])));
const FULL = scores([151, 152, 153], [141, 142, 143], [131, 132, 133]);
const PINS = { Ann: 456, Bo: 426, Cy: 396 };
const STRIKES = 'X X X X X X X X X XXX';

const openSheet = async () => (await signIn(bench, await bench.captain('Herons'))).home;
const countSheets = async () => (await bench.sheets()).length - 2;

test("it comes filled with the night, the opponent and last week's line-up with handicaps", async () => {
  const { fields, text, list } = await openSheet();
  expect(fields).toMatchObject({
    date: '2027-01-12',
    against: 'Otters',
    'name-0': 'Ann',
    'name-2': 'Cy',
    'name-3': '',
  });
  expect([list(/Hcp \d+/g), text]).toEqual([['Hcp 45', 'Hcp 54', 'Hcp 63'], expect.stringContaining('week 2')]);
  expect(text).not.toContain('forfeit');
});

test('it opens again as it was recorded, and recording it again corrects it', async () => {
  const recorded = await (await openSheet()).press('Record', FULL);
  expect(recorded.text).toMatch(/Recorded\..*Ann: 151, 152, 153/);
  const reopened = await openSheet();
  expect(reopened.fields).toMatchObject(FULL);
  await reopened.press('Record again', { 'score-0-0': '251' });
  expect([await bench.pins(), await countSheets()]).toEqual([{ ...PINS, Ann: 556 }, 1]);
});

test('a double tap and a late retry count once', async () => {
  const sheet = await openSheet();
  const replies = await Promise.all([sheet.press('Record', FULL), sheet.press('Record', FULL)]);
  replies.push(await sheet.press('Record', FULL));
  expect([replies.map(({ status }) => status), await countSheets()]).toEqual([[200, 200, 200], 1]);
});

test.each([
  ['a new sheet', 'Record'],
  ['a recorded one', 'Record again'],
])('of two phones with %s, the later is told, keeps what it typed, and may then replace it', async (_, button) => {
  if (button !== 'Record') await (await openSheet()).press('Record', scores([1]));
  const [first, second] = [await openSheet(), await openSheet()];
  await first.press(button, FULL);
  const told = await second.press(button, { ...FULL, 'score-0-0': '51' });
  expect([told.status, told.fields['score-0-0'], await bench.pins()]).toEqual([409, '51', PINS]);
  expect(told.alert).toMatch(/(this night already, recorded|was changed) by the captain of Herons/);
  await told.press('Record again');
  expect([(await bench.pins()).Ann, await countSheets()]).toEqual([356, 1]);
});

test.each([
  ['a blind', { 'kind-2': 'blind' }, /Cy: 120 \(blind\), 120 \(blind\), 120 \(blind\)/, {}],
  ['a vacancy', { 'kind-2': 'vacant', 'name-2': '' }, /Vacant: \d+ \(vacant\), \d+ \(vacant\)/, {}],
  [
    'a second vacancy',
    { 'kind-2': 'vacant', 'name-2': '', 'kind-3': 'vacant' },
    /(Vacant.*?: \d+ \(vacant\).*){2}/,
    {},
  ],
  ['a substitute', { 'name-2': 'Gus', ...scores([], [], [90, 91, 92]) }, /Gus: 90, 91, 92/, { Gus: 273 }],
  [
    'someone who left early',
    { 'kind-2': 'blind', 'score-2-0': '131' },
    /Cy: 131, 120 \(blind\), 120 \(blind\)/,
    { Cy: 131 },
  ],
  ['someone who came late', { 'score-2-2': '133' }, /Cy: no score, no score, 133/, { Cy: 133 }],
  ["the keypad's game", { 'rounds-2-0': STRIKES }, /Cy: 300/, { Cy: 300 }],
])('%s is recorded, and comes back in the grid', async (_, changes, words, pins) => {
  const typed = { ...scores([151, 152, 153], [141, 142, 143]), ...changes };
  const recorded = await (await openSheet()).press('Record', typed);
  expect(recorded).toMatchObject({ status: 200, text: expect.stringMatching(words), fields: typed });
  expect(await bench.pins()).toEqual({ Ann: 456, Bo: 426, ...pins });
});

test('a night can be recorded one game at a time', async () => {
  let sheet = await (await openSheet()).press('Record', { ...scores([151], [141]), 'kind-2': 'blind' });
  for (const game of [1, 2])
    sheet = await sheet.press('Record again', { [`score-0-${game}`]: 151 + game, [`score-1-${game}`]: 141 + game });
  expect([await bench.pins(), await countSheets()]).toEqual([{ Ann: 456, Bo: 426 }, 1]);
  expect(sheet.text).toMatch(/Cy: (120 \(blind\),? ){3}/);
});

test("a total typed over the keypad's game takes its place", async () => {
  const recorded = await (await openSheet()).press('Record', { 'rounds-0-0': STRIKES });
  await recorded.press('Record again', { 'score-0-0': '279' });
  expect(await bench.pins()).toEqual({ Ann: 279 });
});

describe('a mistake is named, nothing is written, and all that was typed comes back', () => {
  test.each([
    ['too many pins', { 'score-1-2': '301' }, /Bo, game 3: Type a whole number from 0 to 300/],
    ['a letter', { 'score-0-0': '15o"<' }, /Ann, game 1/],
    ['scores with no name', { 'score-4-0': '99' }, /Player 5 has no name/],
    ['a name twice', { 'name-1': 'ANN' }, /ANN is on the sheet twice/],
    ['a vacancy with a score', { 'kind-0': 'vacant' }, /A vacancy has no score/],
    ['an unfinished game', { 'score-0-0': '30', 'rounds-0-0': 'X X' }, /Ann, game 1: The game is not finished/],
    ['no date', { date: '' }, /Choose the date/],
    ['no scores', scores(...Array(3).fill(['', '', ''])), /no scores yet/],
    ['a forfeit', { against: 'Otters (forfeit)' }, /Only the secretary records a forfeit/, 403],
  ])('%s', async (_, changes, words, status = 422) => {
    const sheet = await openSheet();
    bench.tap.calls.length = 0;
    const fields = { ...sheet.fields, ...FULL, ...changes };
    expect(await sheet.press('Record', fields)).toMatchObject({ status, fields, text: expect.stringMatching(words) });
    expect(listWrites(bench)).toEqual([]);
  });
});

test("a new sheet whose date is changed gets that night's opponent, and is shown before it is recorded", async () => {
  const other = await (await openSheet()).press('Record', { ...FULL, date: '2027-01-19' });
  expect([other.text, await countSheets()]).toEqual([expect.stringMatching(/week 3.*now the sheet for 19 Jan/), 0]);
  expect(other.fields).toMatchObject({
    ...FULL,
    against: (await bench.get('/schedule?league=tuesday')).nights[2].matches[0].teams.find((team) => team !== 'Herons'),
  });
  await other.press('Record');
  expect(await bench.pins('2027-01-19')).toEqual(PINS);
});

test("a recorded sheet moves only when asked to, and leaves the night free for the night's own", async () => {
  const recorded = await (await openSheet()).press('Record', FULL);
  const asked = await recorded.press('Record again', { date: '2027-01-19' });
  expect([(await asked.press('Leave it, and open 19 Jan 2027')).fields['score-0-0'], await bench.pins()]).toEqual([
    '',
    PINS,
  ]);
  const moved = await asked.press('Move it to 19 Jan 2027');
  expect([moved.fields.date, await bench.pins()]).toEqual(['2027-01-19', {}]);
  await (await openSheet()).press('Record', scores([99]));
  expect([await bench.pins(), await bench.pins('2027-01-19')]).toEqual([{ Ann: 99 }, PINS]);
  expect((await moved.press('Record again', { date: '2027-01-12' })).text).toMatch(
    /12 Jan 2027 has a sheet of its own/,
  );
});

test('a sheet whose date was corrected is not doubled from a second phone', async () => {
  const [first, second] = [await openSheet(), await openSheet()];
  const wrong = await (await first.press('Record', { ...FULL, date: '2027-01-19' })).press('Record');
  await (await wrong.press('Record again', { date: '2027-01-12' })).press('Move it to 12 Jan 2027');
  const told = await second.press('Record', scores([99, 98, 97]));
  expect([told.status, await countSheets()]).toEqual([409, 1]);
});

test('two phones that each send a game end with both', async () => {
  const [first, second] = [await openSheet(), await openSheet()];
  await first.press('Record', scores([151], [141], [131]));
  await (await second.press('Record', scores(['', 152, 153], ['', 142, 143], ['', 132, 133]))).press('Record again');
  expect(await bench.pins()).toEqual(PINS);
});

test('the secretary records that a team did not come, and finds that sheet again after withdrawing it', async () => {
  await (await openSheet()).press('Record', FULL);
  const openDesk = async () => (await signIn(bench, SECRETARY)).home;
  const forfeited = await (await (await openDesk()).follow('Otters')).press('Record their forfeit');
  expect(forfeited.text).toContain('Otters forfeited, and Herons earned');
  await (await forfeited.follow('Open the sheet')).press('Yes, withdraw it');
  expect((await (await openDesk()).follow('Otters')).text).toContain('A sheet of this night was withdrawn');
  expect((await (await openDesk()).follow('Otters 12 Jan 2027')).text).toMatch(/Withdrawn.*Undo/);
});

test.each([
  ['sent as text', () => bench.record('a', totals('2027-01-12', 'Herons', 'Ann 151 152 153'), SECRETARY)],
  ['uploaded', () => bench.upload('tuesday/tenpin/a.txt', totals('2027-01-12', 'Herons', 'Ann 151 152 153'))],
  [
    'filled in',
    async () =>
      (await (await (await signIn(bench, SECRETARY)).home.follow("Fill in a team's sheet")).follow('Herons')).press(
        'Record',
        FULL,
      ),
  ],
])('a sheet that the secretary %s is shown to the captain, with no grid to double it', async (_, record) => {
  onTestFinished(async () => bench.deliver(await bench.delete('tuesday/tenpin/a.txt')));
  await record();
  const sheet = await openSheet();
  expect([sheet.text, sheet.fields['name-0']]).toEqual([expect.stringContaining('Ann: 151, 152, 153'), undefined]);
  expect((await sheet.follow('Open the sheet')).links).not.toHaveProperty('Correct it');
});

test('the secretary records a forfeit, and takes it back', async () => {
  const sheet = await (await signIn(bench, SECRETARY)).open('/view/tonight?team=Herons');
  const recorded = await sheet.press('Record', { ...FULL, forfeit: 'on' });
  expect(recorded.fields).toMatchObject({ against: 'Otters', forfeit: 'on' });
  expect((await recorded.press('Record again', { forfeit: undefined })).fields).not.toHaveProperty('forfeit');
});

test('an ended sign-in keeps the scores, through a wrong link too, and records them after a good one', async () => {
  const sheet = await openSheet();
  await revokeTeamToken(bench.table, { league: 'tuesday', team: 'Herons' });
  const asked = await (await sheet.press('Record', FULL)).press('Sign in', { token: 'wrong' });
  expect([asked.status, asked.hidden, await bench.pins()]).toMatchObject([403, FULL, {}]);
  const recorded = await asked.press('Sign in', { token: await bench.captain('Herons') });
  expect([recorded.status, await bench.pins()]).toEqual([200, PINS]);
});
