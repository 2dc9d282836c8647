// A team's sheet for the night, without its script.
import { describe, expect, onTestFinished, test } from 'vitest';
import { revokeToken } from '../../../../../lambdas/shared/leagues/tokens.ts';
import { FULL, PINS, STRIKES, scores, TWO_GAMES, useGrid } from '../../../../support/grid.ts';
import { signedIn, signIn } from '../../../../support/page.ts';
import { listWrites, SECRETARY, shareTrios, totals } from '../../../../support/trios.ts';

const bench = shareTrios();
const { openSheet, countSheets } = useGrid(bench);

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
  ['a blind', { 'kind-2': 'blind' }, /Cy: 120 \(blind\), 120 \(blind\), 120 \(blind\)/, {}],
  ['a vacancy', { 'kind-2': 'vacant', 'name-2': '' }, /Vacant: \d+ \(vacant\), \d+ \(vacant\)/, {}],
  [
    'a second vacancy',
    { 'kind-1': 'vacant', 'name-1': '', 'kind-2': 'vacant', 'name-2': '', ...scores([], ['', '', '']) },
    /(Vacant.*?: \d+ \(vacant\).*){2}/,
    { Bo: undefined },
  ],
  ['a substitute', { 'name-2': 'Gus', ...scores([], [], [90, 91, 92]) }, /Gus: 90, 91, 92/, { Gus: 273 }],
  [
    'someone who left early',
    { 'kind-2': 'blind', 'score-2-0': '131' },
    /Cy: 131, 120 \(blind\), 120 \(blind\)/,
    { Cy: 131 },
  ],
  ['someone who came late', scores([], [], ['-', '-', 133]), /Cy: no score, no score, 133/, { Cy: 133 }],
  ["the keypad's game", { 'rounds-2-0': STRIKES, 'kind-2': 'blind' }, /Cy: 300/, { Cy: 300 }],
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
  const recorded = await (await openSheet()).press('Record', { ...scores([], [141], [131]), 'rounds-0-0': STRIKES });
  await recorded.press('Record again', { 'score-0-0': '279' });
  expect((await bench.pins()).Ann).toBe(279);
});

test('finished games are recorded, and one that is under way stays on the sheet', async () => {
  const recorded = await (await openSheet()).press('Record', { ...scores([151], [141], [131]), 'rounds-0-1': 'X 7' });
  expect(recorded.text).toMatch(/Ann: 151 .*Game 2 is not finished/);
  expect([await bench.pins(), (await openSheet()).fields['rounds-0-1']]).toEqual([
    { Ann: 151, Bo: 141, Cy: 131 },
    'X 7',
  ]);
});

describe('a player who plays and has no score is asked about', () => {
  const TWO_PLAYERS = scores([151, 152, 153], [141, 142, 143]);

  test('so one game that is typed across the rows is not taken for a whole night', async () => {
    const asked = await (await openSheet()).press('Record', scores([151, 141, 131]));
    expect([asked.status, await countSheets()]).toEqual([422, 0]);
    expect(asked.text).toMatch(/Bo has no score in games 1, 2 and 3.*Cy has no score/);
    expect((await asked.press('Record')).status).toBe(422);
  });

  test.each([
    ['count blinds', /Cy: 120 \(blind\)/, { 'kind-2': 'blind' }],
    ['sat out', /Cy: no score, no score, no score/, { 'score-2-0': '-' }],
    [
      'later',
      /Bo: 141, 142, 143 The match gets its points once the scores of Cy/,
      { 'name-2': 'Cy', 'kind-2': 'later' },
    ],
  ])('and the answer "%s" is recorded', async (answer, words, fields) => {
    const asked = await (await openSheet()).press('Record', TWO_PLAYERS);
    const recorded = await asked.press('Answer, and record', asked.choose(answer));
    expect(recorded).toMatchObject({ status: 200, text: expect.stringMatching(words), fields });
  });

  test('and someone who is late has a blind for one game, and plays the next', async () => {
    const asked = await (await openSheet()).press('Record', scores([151], [141]));
    const recorded = await asked.press('Record', asked.choose('late'));
    expect(recorded.fields).toMatchObject({ 'kind-2': '', 'score-2-0': 'b' });
    expect((await recorded.press('Record again', { 'score-0-1': '152', 'score-1-1': '142' })).text).toContain(
      'Cy has no score in game 2',
    );
    expect((await recorded.press('Record again', { ...TWO_GAMES, 'score-2-0': 'b' })).text).toContain(
      'Cy: 120 (blind), 132',
    );
  });

  test('and a score that is typed beside the answer stays', async () => {
    const asked = await (await openSheet()).press('Record', TWO_PLAYERS);
    await asked.press('Record', { ...asked.choose('sat out'), 'score-2-2': '133' });
    expect((await bench.pins()).Cy).toBe(133);
  });
});

test.each([
  ['a very low score', { 'score-1-0': '62' }, 'Bo, game 1: 62 is far below their average', '62 is right'],
  ['16 and 182, typed as 161 and 82,', { 'score-0-0': '161', 'score-0-1': '82' }, 'the score before it', '82 is right'],
  [
    'a player too many',
    { 'name-3': 'Gus', ...scores([], [], [], ['-', '-', 99]) },
    'Game 3 has 4 players, where the team has 3',
    '4 players',
  ],
])('%s is asked about, once', async (_, changes, question, answer) => {
  const asked = await (await openSheet()).press('Record', { ...FULL, ...changes });
  expect([asked.status, asked.text]).toEqual([422, expect.stringContaining(question)]);
  const recorded = await asked.press('Record', asked.choose(answer));
  expect([recorded.status, (await recorded.press('Record again', { 'score-0-0': '251' })).status]).toEqual([200, 200]);
});

test.each([
  ['2028-01-11', 200],
  ['2026-01-12', 403],
])('a sheet dated %s is first asked about its date, and about nothing else', async (date, status) => {
  const otherYear = await (await openSheet()).press('Record', { ...FULL, date });
  const asked = await otherYear.press('Record', { against: '' });
  expect([asked.status, asked.text.includes('When were these'), await countSheets()]).toEqual([422, false, 0]);
  expect(asked.text).toMatch(/The league has no night on \d+ Jan 202\d, and today is 12 Jan 2027/);
  expect((await asked.press('Record', { ...asked.choose('is right'), bowled: date })).status).toBe(status);
});

test.each([
  ['an answer', (asked) => asked.choose('It is vacant')],
  ['the word in place of a name', () => ({ 'name-2': 'vacant' })],
])('the place of a player who has left is asked about, and %s makes it vacant', async (_, answer) => {
  onTestFinished(() => bench.setRules());
  await bench.setRules({ players: { Cy: { formerTeams: ['Herons'] } } });
  const asked = await (await openSheet()).press('Record', scores([151, 152, 153], [141, 142, 143]));
  expect([asked.status, asked.text]).toEqual([422, expect.stringContaining('3 places, and place 3 is empty')]);
  expect((await asked.press('Record', answer(asked))).text).toMatch(/Recorded.*Vacant: \d+ \(vacant\)/);
});

test("a roll-off's sheet says what it is, and offers no other night", async () => {
  onTestFinished(() => bench.setRules());
  await bench.setRules({ rollOffs: [{ night: '2027-01-13', teams: ['Herons', 'Otters'] }] });
  const { text } = await signedIn(bench, await bench.captain('Herons')).open('/view/tonight?night=2027-01-13');
  expect([text.includes('roll-off'), text.includes('No match is scheduled')]).toEqual([true, false]);
});

test('a row moves up with its scores, and the new order is recorded', async () => {
  const moved = await (await openSheet()).press('Move Cy up', FULL);
  expect([moved.fields['name-1'], moved.fields['score-1-0'], await countSheets()]).toEqual(['Cy', '131', 0]);
  expect((await moved.press('Record')).text).toMatch(/Ann: 151.* Cy: 131.* Bo: 141/);
});

describe('a substitute', () => {
  test('stands under the player, and a score that is typed beside the answer stays with its own player', async () => {
    const sheet = await (await openSheet()).press('Record', TWO_GAMES);
    const asked = await sheet.press('Record again', { 'kind-0': 'sub', 'name-0': 'Gus' });
    const recorded = await asked.press('Record again', { ...asked.choose('game 3'), ...FULL });
    expect(recorded.fields).toMatchObject({ 'name-0': 'Ann', 'name-1': 'Gus', 'name-2': 'Bo' });
    expect(await bench.pins()).toEqual({ ...PINS, Ann: 303, Gus: 153 });
  });

  test('for a player who has games is asked from which game, and gets only those', async () => {
    const sheet = await (await openSheet()).press('Record', TWO_GAMES);
    const asked = await sheet.press('Record again', { ...FULL, 'kind-2': 'sub', 'name-2': 'Gus' });
    expect(asked.text).toContain('From which game does Gus play for Cy?');
    await asked.press('Record again', asked.choose('game 3'));
    expect(await bench.pins()).toEqual({ ...PINS, Cy: 263, Gus: 133 });
  });

  test('is asked for by name, if none was typed', async () => {
    const asked = await (await openSheet()).press('Record', { ...FULL, 'kind-2': 'sub' });
    const unnamed = await asked.press('Record', asked.choose('game 2'));
    expect(unnamed.text).toContain('Player 4 has no name');
    await unnamed.press('Record', { 'name-3': 'Gus' });
    expect(await bench.pins()).toEqual({ ...PINS, Cy: 131, Gus: 265 });
  });

  test('for the whole night needs no question', async () => {
    await (await openSheet()).press('Record', { ...FULL, 'kind-2': 'sub', 'name-2': 'Gus' });
    expect(await bench.pins()).toEqual({ Ann: 456, Bo: 426, Gus: 396 });
  });
});

describe('a mistake is named, nothing is written, and all that was typed comes back', () => {
  test.each([
    ['too many pins', { 'score-1-2': '301' }, /Bo, game 3: Type a whole number from 0 to 300/],
    ['a letter', { 'score-0-0': '15o"<' }, /Ann, game 1/],
    ['scores with no name', { 'score-3-0': '99' }, /Player 4 has no name/],
    ['a name twice', { 'name-1': 'ANN' }, /ANN is on the sheet twice/],
    ['a vacancy with a score', { 'kind-0': 'vacant' }, /A vacancy has no score/],
    ['an unfinished game', { 'score-0-0': '30', 'rounds-0-0': 'X X' }, /Ann, game 1: The game is not finished/],
    ['no date', { date: '' }, /Choose the date/],
    ['no scores', scores(...Array(3).fill(['', '', ''])), /no scores yet/],
    ['a forfeit', { against: 'Otters (forfeit)' }, /Only the secretary records a forfeit/, 403],
  ])('%s', async (_, changes, words, status = 422) => {
    const sheet = await openSheet();
    bench.tap.calls.length = 0;
    const fields = { ...FULL, ...changes };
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
  await (await openSheet()).press('Record', scores([99], [98], [97]));
  expect([await bench.pins(), await bench.pins('2027-01-19')]).toEqual([{ Ann: 99, Bo: 98, Cy: 97 }, PINS]);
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

test('the secretary records that a team did not come, and finds that sheet again after withdrawing it', async () => {
  await (await openSheet()).press('Record', FULL);
  const openDesk = () => signedIn(bench, SECRETARY).open('/view/desk?league=tuesday');
  const forfeited = await (await (await openDesk()).follow('Otters')).press('Record their forfeit');
  expect(forfeited.text).toMatch(/Recorded as a forfeit. .*Otters forfeited, and Herons earned/);
  expect(forfeited.text).not.toContain('(vacant)');
  expect(forfeited.text).toContain('If the team came after all, open the sheet and withdraw it.');
  await (await forfeited.follow('Open the sheet')).press('Yes, withdraw it');
  const reopened = await (await openDesk()).follow('Otters');
  expect(reopened.text).toContain('A sheet of this night was withdrawn');
  expect(reopened.fields).toMatchObject({ 'name-0': 'Di', 'kind-0': '' });
  expect((await (await openDesk()).follow('Otters 12 Jan 2027')).text).toMatch(/Withdrawn.*Undo/);
});

test('a forfeit is refused while the form has scores', async () => {
  const sheet = await signedIn(bench, SECRETARY).open('/view/tonight?team=Herons');
  const refused = await sheet.press('Record their forfeit', FULL);
  expect([refused.status, refused.fields['score-0-0'], await countSheets()]).toEqual([422, '151', 0]);
});

const WHOLE_TEAM = totals('2027-01-12', 'Herons', 'Ann 151 152 153', 'Bo 141 142 143', 'Cy 131 132 133');

test.each([
  ['sent as text', () => bench.record('a', WHOLE_TEAM, SECRETARY)],
  ['uploaded', () => bench.upload('tuesday/tenpin/a.txt', WHOLE_TEAM)],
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

test.each([
  ['as text', () => bench.record('a', totals('2027-01-12', 'Herons', 'Bo 141 142 143'), SECRETARY)],
  [
    'on the grid',
    async () => {
      const sheet = await signedIn(bench, SECRETARY).open('/view/tonight?team=Herons');
      const asked = await sheet.press('Record', scores([], [141, 142, 143]));
      await asked.press('Record', asked.choose('later', 'later'));
    },
  ],
])("one player's pre-bowl that the secretary entered %s is shown, and the grid takes the others", async (_, enter) => {
  await enter();
  const sheet = await openSheet();
  expect(sheet.fields).toMatchObject({ 'name-0': 'Ann', 'score-0-0': '', 'name-1': 'Bo', 'score-1-2': '143' });
  const refused = await sheet.press('Record', { ...FULL, 'score-1-2': '243' });
  expect(refused.text).toContain('Bo, game 3: Another sheet has 143');
  const recorded = await sheet.press('Record', scores([151], [], [131]));
  await recorded.press('Record again', FULL);
  expect([await bench.pins(), (await bench.standings()).warnings]).toEqual([PINS, []]);
});

test('the secretary records a forfeit, and takes it back', async () => {
  const sheet = await signedIn(bench, SECRETARY).open('/view/tonight?team=Herons');
  const recorded = await sheet.press('Record', { ...FULL, forfeit: 'on' });
  expect(recorded.fields).toMatchObject({ against: 'Otters', forfeit: 'on' });
  expect((await recorded.press('Record again', { forfeit: undefined })).fields).not.toHaveProperty('forfeit');
});

test('an ended sign-in keeps the scores, through a wrong link too, and records them after a good one', async () => {
  const sheet = await openSheet();
  await revokeToken(bench.table, { league: 'tuesday', team: 'Herons' });
  const asked = await (await sheet.press('Record', FULL)).press('Sign in', { token: 'wrong' });
  expect([asked.status, asked.hidden, await bench.pins()]).toMatchObject([403, FULL, {}]);
  const recorded = await asked.press('Sign in', { token: await bench.captain('Herons') });
  expect([recorded.status, await bench.pins()]).toEqual([200, PINS]);
});
