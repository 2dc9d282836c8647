// The secretary's desk, without a script.
import { beforeEach, expect, test } from 'vitest';
import { makeLeagueToken } from '../../../../../lambdas/shared/leagues/tokens.ts';
import { signedIn, signIn } from '../../../../support/page.ts';
import { listWrites, RULES, SECRETARY, shareTrios, totals } from '../../../../support/trios.ts';
import { TOKEN, workbench } from '../../../../support/workbench.ts';

const bench = shareTrios();
const ADJUSTMENT = { team: 'Otters', night: '2027-01-05', points: '-1', why: 'Late' };

const openDesk = () => signedIn(bench, SECRETARY).open('/view/desk?league=tuesday');
const openForm = (part) => signedIn(bench, SECRETARY).open(`/view/desk/edit?league=tuesday&part=${part}`);
const save = async (form, changes) => (await form.press('See the effect', changes)).press('Save');
const listTeams = async () => (await bench.standings()).table.map(({ team }) => team).sort();

beforeEach(() => bench.setRules());

test.each([
  [
    'rules',
    { 'handicap.percent': '80%', 'points.game': '1,5', holds: 'season' },
    { handicap: { base: 200, percent: 80 }, points: { game: 1.5 } },
  ],
  ['teams', { teams: 'Swifts\r\n\r\n herons \r\n' }, { teams: { Swifts: {}, Herons: RULES.teams.Herons } }],
  [
    'team&subject=Herons',
    { 'average Ann': '170', 'team Cy': 'Otters', players: 'Gus Lee, 168', division: 'East' },
    {
      teams: { Herons: { division: 'East', aliases: ['Grey Herons'] } },
      players: { Ann: { average: 170 }, Cy: { team: 'Otters' }, 'Gus Lee': { team: 'Herons', average: 168 } },
    },
  ],
  ['team', { players: 'Hal, 140' }, { players: { Hal: { average: 140 } } }],
  ['join', { 'kept player': 'Ann', 'other player': 'Di' }, { players: { Ann: { aliases: ['Di'] } } }],
  ['adjustments', ADJUSTMENT, { adjustments: [{ ...ADJUSTMENT, points: -1 }] }],
  ['schedule', { firstLane: '7', splits: '2027-01-19' }, { firstLane: 7, splits: ['2027-01-19'] }],
  ['file', { text: 'blind: 5' }, { title: 'Tuesday Trios', blind: 5, schedule: {} }],
])('part=%s writes nothing until its effect is seen and saved', async (part, changes, rules) => {
  const form = await openForm(part);
  bench.tap.calls.length = 0;
  const preview = await form.press('See the effect', changes);
  expect([preview.text, listWrites(bench)]).toEqual([expect.stringContaining('Not saved yet'), []]);
  expect([(await preview.press('Save')).text, await bench.rules()]).toMatchObject([
    expect.stringContaining('Saved.'),
    rules,
  ]);
});

test.each([
  'rules',
  'teams',
  'team',
  'join',
  'adjustments',
  'schedule',
  'file',
  'player',
  'drop-out',
  'snow',
  'roll-offs',
])('part=%s, saved as it was opened, writes nothing', async (part) => {
  await bench.setRules({
    blind: '10%',
    lineup: 3,
    handicap: { min: -5 },
    adjustments: [{ ...ADJUSTMENT, points: 1 }],
  });
  bench.tap.calls.length = 0;
  expect([(await save(await openForm(part))).status, listWrites(bench)]).toEqual([200, []]);
});

test.each([
  ['rules', { 'handicap.percent': 'lots', title: 'Trios' }, /Percent: /],
  ['team&subject=Herons', { 'average Bo': 'lots', players: 'Gus' }, /Bo.?, Entering average: /],
  ['team&subject=Herons', { 'name Bo': 'Ann' }, /a player called Ann already/],
  ['team&subject=Herons', { 'name Bo': 'di' }, /a player called Di already/],
  ['team&subject=Herons', { 'average Bo': '400' }, /Bo.?, Entering average: 400 is more than a game of Ten-pin/],
  ['team&subject=Herons', { 'name Bo': '', 'average Bo': '150' }, /other changes to Bo would be lost/],
  ['team&subject=Herons', { name: 'Bye' }, /cannot be called "Bye"/],
  ['teams', { teams: 'Swifts\nbye' }, /cannot be called "bye"/],
  ['teams', { teams: 'Swifts (forfeit)' }, /means a forfeit/],
  ['teams', { teams: 'Grey Herons' }, /another name of Herons/],
  ['teams', { teams: 'herons' }, /would change nothing/],
  ['rules', { title: '' }, /Give the league a name/],
  ['rules', { vacancy: '400' }, /A vacancy scores: 400 is more than a game/],
  ['adjustments', { why: 'Late' }, /Give the team, the night and the points/],
  ['schedule', { skip: '2027-01-12' }, /only in a new round robin/],
  ['schedule', { position: '2' }, /only in a new round robin/],
  ['schedule', { teams: 'Herons\nOtters\nSwifts' }, /only in a new round robin/],
  ['schedule', { start: '2027-02-02', weeks: '3', position: '9' }, /Week 9 cannot be a position round/],
  ['schedule', { moveTo: '2027-01-13' }, /Choose the night that moves/],
  ['schedule', { start: '2027-01-12', weeks: '3', move: '2027-01-19' }, /would undo this/],
  ['team&subject=Herons', { name: 'Otters' }, /Otters already/],
  ['team&subject=Herons', { name: 'otters' }, /otters/i],
  ['join', { 'kept player': 'Ann' }, /two different names/],
  ['adjustments', { team: 'Otters', points: '1' }, /Give the team, the night and the points/],
  ['schedule', { start: '2027-02-02' }, /how many nights/],
  ['schedule', { move: '2027-01-12', moveTo: '2027-01-19' }, /in the schedule already/],
  ['file', { text: 'title: Trios\nblind: x' }, /line 2/i],
])('part=%s with %j names the mistake, and keeps what was typed', async (part, fields, words) => {
  const refused = await (await openForm(part)).press('See the effect', fields);
  expect(refused).toMatchObject({ status: 422, text: expect.stringMatching(words) });
  expect(refused.html).toContain('aria-invalid');
  for (const [name, value] of Object.entries(fields)) expect(refused.fields[name].replaceAll('\r', '')).toBe(value);
});

test('the effect gives the table as it would be, and a change made after it is shown before it is saved', async () => {
  const preview = await (await openForm('rules')).press('See the effect', {
    'points.game': '10',
    holds: 'season',
  });
  expect(preview.text).toMatch(/Would be Herons 1st, \d+ 1st, 31/);
  const again = await preview.press('Save', { 'points.game': '20' });
  expect([again.text, (await bench.rules()).points.game]).toEqual([expect.stringContaining('1st, 61'), 1]);
});

test.each([
  ['rules', { vacancy: '99' }],
  ['teams', { teams: 'Swifts' }],
  ['team&subject=Herons', { name: 'Egrets', 'name Ann': 'Anna', players: 'Gus' }],
  ['adjustments', ADJUSTMENT],
  ['schedule', { move: '2027-01-19', moveTo: '2027-01-20' }],
])('a second tap on Save of part=%s says that it is saved, and changes nothing', async (part, changes) => {
  const preview = await (await openForm(part)).press('See the effect', changes);
  await preview.press('Save');
  const rules = await bench.rules();
  expect([(await preview.press('Save')).text, await bench.rules()]).toEqual([expect.stringContaining('Saved.'), rules]);
});

test('two secretaries who change different fields both have their way', async () => {
  const [first, second] = [await openForm('rules'), await openForm('rules')];
  const preview = await second.press('See the effect', { vacancy: '99' });
  await save(first, { blind: '5' });
  await (await preview.press('Save')).press('Save');
  expect((await bench.rules()).amendments).toEqual([{ from: '2027-01-12', blind: 5, vacancy: 99 }]);
});

test.each([
  ['rules', { blind: '5', holds: 'season' }, { blind: '7', holds: 'season' }],
  ['file', { text: 'blind: 5' }, { text: 'blind: 7' }],
])(
  'of two who change the same field of part=%s, the later is told, and may then replace it',
  async (part, theirs, own) => {
    const [first, second] = [await openForm(part), await openForm(part)];
    await save(first, theirs);
    const told = await second.press('See the effect', own);
    expect([told.status, told.fields, await bench.rules()]).toMatchObject([409, own, { blind: 5 }]);
    await save(told);
    expect((await bench.rules()).blind).toBe(7);
  },
);

test('a change to a player whom someone else has just renamed is not dropped without a word', async () => {
  const [first, second] = [await openForm('team&subject=Herons'), await openForm('team&subject=Herons')];
  await save(first, { 'name Ann': 'Anna' });
  const reply = await second.press('See the effect', { 'average Ann': '170' });
  expect(reply.status === 409 || reply.fields['average Anna'] === '170').toBe(true);
});

test("a race at the write keeps the winner's rules, and what the loser typed", async () => {
  const preview = await (await openForm('rules')).press('See the effect', { vacancy: '99' });
  bench.tap.meddle = async ({ name }) => {
    if (name !== 'PutItem') return;
    bench.tap.meddle = undefined;
    await bench.setRules({ blind: 5 });
  };
  const lost = await preview.press('Save');
  expect([(await bench.rules()).blind, lost.fields.vacancy]).toEqual([5, '99']);
});

test('a renamed player keeps their games', async () => {
  await save(await openForm('team&subject=Herons'), { 'name Ann': 'Ann Lee' });
  expect(await bench.pins('2027-01-05')).toMatchObject({ 'Ann Lee': 450, Bo: 420 });
});

test("a renamed team keeps its games, its schedule and its captain's link", async () => {
  const token = await bench.captain('Herons');
  await save(await openForm('team&subject=Herons'), { name: 'Egrets' });
  expect([await listTeams(), (await bench.standings()).warnings]).toEqual([['Egrets', 'Otters'], []]);
  const { text, fields } = (await signIn(bench, token)).home;
  expect([text, fields]).toMatchObject([expect.stringMatching(/^Egrets/), { against: 'Otters', 'name-0': 'Ann' }]);
});

test('an adjustment is taken back by its checkbox', async () => {
  await bench.setRules({ adjustments: [1, 1, 2].map((points) => ({ ...ADJUSTMENT, points })) });
  const form = await openForm('adjustments');
  await save(form, { [Object.keys(form.fields).find((name) => name.startsWith('keep'))]: undefined });
  expect((await bench.rules()).adjustments.map(({ points }) => points)).toEqual([1, 2]);
});

test.each([
  [
    'made mid-season keeps the nights before it',
    { start: '2027-01-12', weeks: '3', skip: '2027-01-19', position: '3', teams: 'Herons\nOtters\nSwifts\nWrens' },
    { '2027-01-05': 1, '2027-01-12': 2, '2027-01-26': 2, '2027-02-02': 'position' },
  ],
  [
    'has a night moved by a day',
    { move: '2027-01-12', moveTo: '2027-01-13' },
    { '2027-01-05': 1, '2027-01-13': 1, '2027-01-19': 1 },
  ],
  [
    'has a night moved past another',
    { move: '2027-01-12', moveTo: '2027-01-26' },
    { '2027-01-05': 1, '2027-01-12': 0, '2027-01-19': 1, '2027-01-26': 1 },
  ],
  ['has a night cancelled', { move: '2027-01-12' }, { '2027-01-05': 1, '2027-01-12': 0, '2027-01-19': 1 }],
])('a schedule %s', async (_, answers, matches) => {
  await save(await openForm('schedule'), answers);
  const nights = Object.entries((await bench.rules()).schedule);
  expect(
    Object.fromEntries(nights.map(([date, pairs]) => [date, Array.isArray(pairs) ? pairs.length : pairs])),
  ).toEqual(matches);
});

test('a cancelled night is no longer counted, or offered to be moved', async () => {
  const desk = await save(await openForm('schedule'), { move: '2027-01-12' });
  expect(desk.text).toContain('Schedule 2 nights');
  expect((await openForm('schedule')).text).toContain('5 Jan 2027 19 Jan 2027');
});

test.each([
  ['teams', { teams: 'Swifts' }, 'Into the rules Team: Swifts'],
  ['team&subject=Herons', { division: 'East' }, 'Into the rules Team: Herons, division East, also written Grey Herons'],
  ['team&subject=Herons', { players: 'Gus Lee, 168' }, 'Player: Gus Lee, plays for Herons, entering average 168'],
  [
    'schedule',
    { move: '2027-01-19' },
    'Out of the rules 19 Jan 2027: Herons against Otters Into the rules 19 Jan 2027: no matches',
  ],
  ['adjustments', ADJUSTMENT, 'Into the rules For 5 Jan 2027, Otters loses 1 point: Late'],
  [
    'rules',
    { 'handicap.percent': '80', holds: 'season' },
    'Out of the rules Handicap: 90% of 200 Into the rules Handicap: 80% of 200',
  ],
])('part=%s says in plain words what it would change', async (part, changes, words) => {
  expect((await (await openForm(part)).press('See the effect', changes)).text).toContain(words);
});

test('league.yaml downloads, and uploads to the same rules', async () => {
  const players = { 'No: 1': { team: 'Herons', average: 150, aliases: ['true', '007'] } };
  await bench.setRules({
    players,
    blind: '10%',
    splits: ['2027-01-19'],
    adjustments: [{ ...ADJUSTMENT, points: -0.5 }],
  });
  const { html: yaml, headers } = await (await openDesk()).follow('Download league.yaml');
  await bench.upload('friday/league.yaml', yaml);
  expect([await bench.get('/rules?league=friday'), headers.get('content-disposition')]).toEqual([
    { ...(await bench.rules()), players },
    expect.stringContaining('league.yaml'),
  ]);
});

test("a warning's two names are joined in one tap, and a second tap either way changes nothing", async () => {
  await bench.record('a', totals('2027-01-12', 'Herons', 'Jonathan 100'));
  await bench.record('b', totals('2027-01-19', 'Herons', 'Jonathon 100'));
  const desk = await openDesk();
  for (const name of ['Jonathan', 'Jonathan', 'Jonathon']) {
    expect((await desk.press(`Both are ${name}`)).text).not.toContain('Both are');
    expect((await bench.rules()).players).toEqual({ Jonathan: { aliases: ['Jonathon'] } });
  }
});

test("a clash's later sheet is withdrawn from its warning", async () => {
  await bench.record('copy', totals('2027-01-05', 'Herons', 'Ann 150 150 250'), await bench.captain('Herons'));
  const withdrawn = await (await openDesk()).press('Withdraw the second sheet');
  expect([withdrawn.text, (await bench.pins('2027-01-05')).Ann]).toEqual([expect.stringContaining('Undo'), 450]);
  expect((await openDesk()).text).toContain('Nothing looks wrong');
});

test("a clash shows both sheets' scores, and all that withdrawing one would take out", async () => {
  const night = totals('2027-01-12', 'Herons', 'Ann 101 102 103', 'Bo blind', '', 'Team: Otters', 'Di 111 112 113');
  expect(await bench.record('both', `${night}\nDate: 2027-01-19\nDi 120`)).toBe(201);
  await bench.record('own', totals('2027-01-12', 'Grey Herons', 'Ann 201 - 203'), await bench.captain('Herons'));
  const { text } = await openDesk();
  expect(text).toContain(
    'On the first sheet: 3 games of Herons (12 Jan 2027) Ann: 101, 102, 103 Bo: blind ' +
      'Withdrawing it also takes out 3 games of Otters (12 Jan 2027); 1 game of Otters (19 Jan 2027).',
  );
  expect(text).toContain(
    'On the second sheet: 2 games of Herons (12 Jan 2027) Ann: 201, 203 in game 3 Withdraw the second sheet',
  );
});

test('a missing sheet is filled in from the desk', async () => {
  await bench.record('a', totals('2027-01-12', 'Herons', 'Ann 100 100 100'));
  const { fields } = await (await openDesk()).follow('Otters');
  expect(fields).toMatchObject({ date: '2027-01-12', against: 'Herons', 'name-0': 'Di' });
});

test('the owner starts a league, whose first captain records its first sheet', async () => {
  await using fresh = await workbench();
  const owner = await signIn(fresh, TOKEN);
  const start = (name) => owner.home.press('Go on to its rules', { start: name, game: 'tenpin' });
  const desk = await save(await start('Friday Fives'), { audience: 'public' });
  const withTeams = await save(await desk.follow('Add the teams'), { teams: 'Reds\nBlues' });
  const link = await (await withTeams.follow('Sign-in links for captains and players')).follow('Captain of Reds');
  const { home } = await signIn(fresh, /value="(http[^"]*)"/.exec(link.html)[1]);
  await home.press('Record', { 'name-0': 'Al', 'score-0-0': '280' });
  expect((await fresh.get('/leagues')).leagues).toEqual(['friday fives']);
  expect(await fresh.scores('game=tenpin')).toEqual([280]);
  for (const name of ['FRIDAY fives', 'a/b'])
    expect(await start(name)).toMatchObject({ alert: expect.any(String), fields: { start: name, game: 'tenpin' } });
});

test('an owner who starts a league is asked for its game', async () => {
  const { home } = await signIn(bench, TOKEN);
  expect(await home.press('Go on to its rules', { start: 'Monday' })).toMatchObject({
    alert: expect.stringContaining('Choose the game'),
    fields: { start: 'Monday', game: '' },
  });
});

test("a new league's secretary is asked for its game, and the desk then follows it", async () => {
  const { home } = await signIn(bench, makeLeagueToken(TOKEN, 'sunday'));
  const form = await home.follow('Choose the game');
  expect([home.text, form.fields.plays]).toEqual([expect.not.stringContaining('Glibwon'), '']);
  expect((await form.press('See the effect', { blind: '5' })).text).toMatch(
    /2 things to mend.*Choose whether the league is public or private.*Choose the game that the league plays/,
  );
  const preview = await form.press('See the effect', { plays: 'tenpin', audience: 'public' });
  expect(preview.text).toContain('The league would be public.');
  expect((await preview.press('Save')).text).toMatch(/Ten-pin Saved\..*Add the teams/);
});
