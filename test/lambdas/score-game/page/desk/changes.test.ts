// The desk's forms for what changes during a season. None may alter a finished night unless it says so.
import { beforeEach, describe, expect, test } from 'vitest';
import { signedIn } from '../../../../support/page.ts';
import { SECRETARY, shareTrios, totals } from '../../../../support/trios.ts';

const bench = shareTrios();
const [ONE, TWO, THREE] = ['2027-01-05', '2027-01-12', '2027-01-19'];
const ANN = { team: 'Herons', average: 100, aliases: ['Annie'] };

const openDesk = () => signedIn(bench, SECRETARY).open('/view/desk?league=tuesday');
const openPage = (path) => signedIn(bench, SECRETARY).open(path);
const openForm = (part) => openPage(`/view/desk/edit?league=tuesday&part=${part}`);
const preview = async (part, changes) => (await openForm(part)).press('See the effect', changes);
const readRecap = (night = ONE) => bench.get(`/recap?league=tuesday&game=tenpin&night=${night}`);
const untick = ({ fields }) => ({ [Object.keys(fields).find((name) => name.startsWith('keep'))]: undefined });

async function readLineup(team) {
  const { fields } = await openPage(`/view/tonight?league=tuesday&team=${team}&night=${THREE}`);
  return Object.entries(fields).flatMap(([name, value]) => (/^name-\d/.test(name) && value) || []);
}

/** Saves a form, checks that the first night stands and that the desk says so, and gives the preview's words. */
async function saveHarmlessly(part, changes) {
  const recap = await readRecap();
  const shown = await preview(part, changes);
  expect(shown.text).toContain('No finished match would change.');
  for (const _ of ['first tap', 'second tap'])
    expect((await shown.press('Save')).text).toContain('Saved. No finished match changed.');
  expect([await readRecap(), recap.teams.length > 1]).toEqual([recap, true]);
  return shown.text;
}

beforeEach(() => bench.setRules());

describe('a change of rule', () => {
  test('is an amendment from the next night, which the form then shows, adds to and removes', async () => {
    await bench.setRules({ games: 3 });
    expect(await saveHarmlessly('rules', { 'handicap.base': '220', title: 'Trios' })).toContain(
      "From 12 Jan 2027, the handicap's base goes from 200 to 220.",
    );
    await saveHarmlessly('rules', { games: '' });
    expect(await bench.rules()).toMatchObject({ title: 'Trios', games: 3, handicap: { base: 200 } });
    expect((await bench.rules()).amendments).toEqual([{ from: TWO, handicap: { base: 220 }, games: 'none' }]);
    const form = await openForm('rules');
    expect(form.fields).toMatchObject({ 'handicap.base': '220', games: '' });
    await saveHarmlessly('rules', untick(form));
    expect(await bench.rules()).toMatchObject({ amendments: [], games: 3, handicap: { base: 200 } });
  });

  test('for the whole season overrules amendments, and names the matches that change before and after', async () => {
    await bench.setRules({ amendments: [TWO, THREE].map((from, at) => ({ from, points: { game: 2 + at } })) });
    const shown = await preview('rules', { 'points.game': '5', holds: 'season' });
    expect(shown.text).toContain(
      'Because the number of points for a game goes from 1 to 5: Herons against Otters on 5 Jan 2027: 4 to 0 would become 16 to 0.',
    );
    expect((await shown.press('Save')).text).toContain(
      'Saved. This changed 1 finished match. Herons against Otters on 5 Jan 2027 was 4 to 0, and is now 16 to 0.',
    );
    expect(await bench.rules()).toMatchObject({ points: { game: 5 }, amendments: [] });
    expect((await (await preview('rules')).press('Save')).text).toContain('The rules are as they were.');
  });

  test('from another night says if that night is finished, and if a later amendment takes over', async () => {
    await bench.setRules({ amendments: [{ from: THREE, blind: 20 }] });
    expect((await preview('rules', { blind: '5', from: ONE })).text).toMatch(
      /already has a finished match.*A later amendment still takes over. From 19 Jan 2027: a blind's penalty is 20/,
    );
  });
});

test.each([
  ['rules', { holds: 'season' }, /changed nothing that decides a match/],
  ['rules', { blind: '5', holds: 'season', from: TWO }, /not both/],
  ['rules', { blind: '5', from: 'soon' }, /Name a night/],
  ['player', { player: 'Ann' }, /whether they leave/],
  ['player', { move: 'leaves' }, /Choose the player/],
  ['player', { player: 'Ann', move: 'to Herons' }, /in Herons already/],
  ['drop-out', { from: TWO }, /Choose the team/],
  ['snow', { night: '2027-01-13' }, /moved already/],
  ['roll-offs', { team: 'Herons' }, /both teams and the night/],
  ['roll-offs', { team: 'Herons', opponent: 'Herons', night: '2027-01-20' }, /twice/],
])('part=%s with %j names the mistake', async (part, fields, words) => {
  const { status, text, html } = await preview(part, fields);
  expect([status, text, html]).toEqual([422, expect.stringMatching(words), expect.stringContaining('aria-invalid')]);
});

describe('a player', () => {
  test.each([
    ['player', { player: 'Ann', move: 'leaves' }, undefined],
    ['player', { player: 'Ann', move: 'to Otters' }, 'Otters'],
    ['team&subject=Herons', { 'name Ann': '' }, undefined],
    ['team&subject=Herons', { 'team Ann': 'Otters' }, 'Otters'],
  ])('who goes by part=%s with %j keeps all they have, and is off the old sheet', async (part, changes, team) => {
    await bench.setRules({ players: { Ann: ANN } });
    await saveHarmlessly(part, changes);
    await (await preview('team', { players: 'Sue' })).press('Save');
    expect((await bench.rules()).players.Ann).toEqual({ ...ANN, team, formerTeams: ['Herons'] });
    expect([await readLineup('Herons'), (await readLineup('Otters')).includes('Ann')]).toEqual([
      ['Bo', 'Cy'],
      team !== undefined,
    ]);
  });

  test('who is not listed can leave, and come back', async () => {
    await saveHarmlessly('player', { player: 'Bo', move: 'leaves' });
    expect(await readLineup('Herons')).toEqual(['Ann', 'Cy']);
    await saveHarmlessly('player', { player: 'Bo', move: 'to Herons' });
    expect(await readLineup('Herons')).toEqual(['Ann', 'Bo', 'Cy']);
  });

  test("who shares a name takes it to the new team, and leaves the other's games alone", async () => {
    await bench.record('a', totals(ONE, 'Reds', 'Mike 100 100 100', '', 'Team: Blues', 'Mike 200 200 200'));
    await saveHarmlessly('player', { player: 'Mike (Reds)', move: 'to Otters' });
    await bench.record('b', totals(TWO, 'Otters', 'Mike 101', '', 'Team: Blues', 'Mike 202'));
    expect(await bench.pins(TWO)).toEqual({ 'Mike (Reds)': 101, 'Mike (Blues)': 202 });
  });
});

test('a team that drops out leaves byes, loses its link, and can come back', async () => {
  const token = await bench.captain('Otters');
  const listPairs = async () =>
    (await bench.get('/schedule?league=tuesday&game=tenpin')).nights.map(({ matches }) => matches[0].teams.join());
  const before = await listPairs();
  expect(await saveHarmlessly('drop-out', { team: 'Otters' })).toMatch(/From 12 Jan 2027.*Saving ends the link/);
  await saveHarmlessly('team&subject=Otters', { division: 'East' });
  expect(await listPairs()).toEqual(['Herons,Otters', 'Herons,bye', 'Herons,bye']);
  expect(await bench.record('late', totals(TWO, 'Otters', 'Di 100'), token)).toBe(401);
  const links = await (await openDesk()).follow('Sign-in links for captains and players');
  expect(links.text).not.toContain('Otters');
  expect((await openPage(`${links.path}&team=Otters`)).text).toContain('Otters has dropped out');
  await saveHarmlessly('drop-out', untick(await openForm('drop-out')));
  expect(await listPairs()).toEqual(before);
});

test('snow moves the season back once, and names a sheet that is already recorded', async () => {
  await bench.setRules({ splits: [THREE] });
  await bench.record('early', totals(THREE, 'Herons', 'Ann 100 100 100'));
  expect(await saveHarmlessly('snow', { night: TWO })).toMatch(
    /ends on 26 Jan 2027. Games of Herons are already recorded for 19 Jan 2027, in early. .* date to 26 Jan 2027/,
  );
  const { schedule, splits } = await bench.rules();
  expect([Object.keys(schedule), schedule[THREE], splits]).toEqual([
    [ONE, THREE, '2027-01-26'],
    [['Otters', 'Herons']],
    ['2027-01-26'],
  ]);
});

test('snow on a night that starts a half and is bowled already shows the halves change, and leaves a warning', async () => {
  await bench.setRules({ splits: [TWO] });
  await bench.record('early', totals(TWO, 'Herons', 'Ann 200 200 200', '', 'Team: Otters', 'Di 100 100 100'));
  const shown = await preview('snow', { night: TWO });
  expect(shown.text).toMatch(/First half Team Now Would be Herons 1st, 4 1st, 8/);
  expect((await shown.press('Save')).text).toMatch(
    /no night on 12 Jan 2027, so "Herons" against "Otters" counts as an extra/,
  );
});

test("a team that drops out before its last sheet is told so, and coming back does not say that it lost its opponent's points", async () => {
  await bench.setRules({ teams: { Herons: {}, Otters: { left: ONE } } });
  await bench.record('late', totals(TWO, 'Otters', 'Di 100'));
  expect((await bench.standings()).warnings).toContainEqual(
    expect.stringMatching(/"Otters" had dropped out by 2027-01-12/),
  );
  await bench.setRules({ teams: { Herons: {}, Otters: { left: TWO } } });
  await bench.record('bye', totals(TWO, 'Herons', 'Ann 150 150 150'));
  const shown = await preview('drop-out', untick(await openForm('drop-out')));
  expect((await shown.press('Save')).text).toContain('was 4 points, and no longer counts as a bye with points.');
});

test("a make-up's sheet offers the night that was postponed, and not the later one that is recorded", async () => {
  await bench.record('later', totals(THREE, 'Herons', 'Ann 100', '', 'Team: Otters', 'Di 100'));
  const { text } = await openPage('/view/tonight?league=tuesday&team=Herons&night=2027-01-21');
  expect(text).toMatch(/Is the sheet for one of these\? 12 Jan 2027(?! ?19 Jan)/);
});

test('a name that hides nobody is told so, with the player who was probably meant', async () => {
  await bench.setRules({ players: { 'Zoë Amari': {} } });
  const hide = async (...hidden) =>
    (await bench.api('PUT', '/privacy?league=tuesday', JSON.stringify({ hidden }))).json();
  expect((await hide('zoe amari', 'Amari', 'Nobody', 'Ann')).notes).toEqual([
    expect.stringMatching(/"zoe amari", so that name may hide nobody. Did you mean "Zoë Amari"\?/),
    expect.stringContaining('Did you mean "Zoë Amari"?'),
    expect.stringContaining('Check its spelling.'),
  ]);
  await hide();
});

test('a tie for first leads to a roll-off, its sheets and a winner', async () => {
  await bench.setRules({ splits: [TWO], adjustments: [{ night: ONE, team: 'Otters', points: 4 }] });
  const recap = await readRecap();
  const desk = await openDesk();
  expect([desk.text, (await bench.standings()).warnings]).toEqual([expect.stringContaining('level on 4 points'), []]);
  const shown = await (await desk.follow('Arrange a roll-off')).press('See the effect');
  const form = await (await shown.press('Save')).follow('Go to its sheets');
  expect((await form.follow('The sheet of Otters for 6 Jan 2027')).fields.date).toBe('2027-01-06');
  await bench.record('off', totals('2027-01-06', 'Herons', 'Ann 100', '', 'Team: Otters', 'Di 200'));
  expect([(await openDesk()).text, (await bench.standings()).rollOffs[0].winner, await readRecap()]).toEqual([
    expect.not.stringContaining('A tie for first'),
    'Otters',
    recap,
  ]);
  await (await preview('roll-offs', untick(form))).press('Save');
  expect((await bench.rules()).rollOffs).toEqual([]);
});

test("a warning's one-tap remedy says which matches it changed", async () => {
  await bench.setRules({ players: { Jonathan: { average: 220 } } });
  await bench.record('a', totals(TWO, 'Herons', 'Jonathon 160 160 160', '', 'Team: Otters', 'Gus 150 150 150'));
  const { text } = await (await openDesk()).press('Both are Jonathan');
  expect(text).toContain('Herons against Otters on 12 Jan 2027 was 4 to 0, and is now 0 to 4.');
});

test("a sheet that is changed after its night is listed, with who did it and when by the league's clock", async () => {
  await bench.setRules({ timeZone: 'America/Chicago' });
  const record = (id, night, score) => bench.record(id, totals(night, 'Swifts', `Gus ${score}`), SECRETARY);
  for (const score of [100, 101]) for (const night of [ONE, TWO]) await record(`of-${night}`, night, score);
  expect((await openDesk()).text).toMatch(
    /Changed after their night Swifts, 5 Jan 2027: changed by the secretary on 12 Jan 2027 at 12:00:\d\d CST\. (?!Swifts)/,
  );
});

test('rules that an upload displaced can be brought back, and no form ends that chance without saying so', async () => {
  await bench.setRules({ players: { Ann: ANN, Jonathan: {} } });
  await bench.record('a', totals(TWO, 'Herons', 'Jonathon 100'));
  const rules = await bench.rules();
  await bench.upload('tuesday/league.yaml', 'plays: tenpin\nplayers: {Jonathan: {}}');
  const desk = await openDesk();
  expect(desk.text).toMatch(/tuesday\/league.yaml has taken the place.*It dropped .*Annie/);
  for (const shown of [await desk.press('Both are Jonathan'), await preview('teams', { teams: 'Swifts' })])
    expect(shown.text).toMatch(/Not saved yet.*the earlier rules cannot be brought back/);
  const shown = await (await desk.follow('Bring the earlier rules back')).press('See the effect');
  for (const _ of ['first tap', 'second tap'])
    expect((await shown.press('Save')).text).toMatch(/^(?!.*rules were replaced).*Saved\./);
  expect([await bench.rules(), (await preview('earlier')).status]).toEqual([rules, 422]);
});

test('the desk names the matches that an uploaded rules file changed', async () => {
  await bench.upload('tuesday/league.yaml', 'plays: tenpin\npoints: {game: 2}');
  expect((await openDesk()).text).toMatch(
    /were replaced.*This changed 1 finished match.*Herons against Otters on 5 Jan/,
  );
});
