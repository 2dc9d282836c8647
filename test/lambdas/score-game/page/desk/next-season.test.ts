// Start next season, and what the sign-ins of the season before can then do.
import { expect, test } from 'vitest';
import { makeLeagueToken, makeToken, revokeToken } from '../../../../../lambdas/shared/leagues/tokens.ts';
import { FULL } from '../../../../support/grid.ts';
import { open, signedIn, signIn } from '../../../../support/page.ts';
import { bearer, RULES, SECRETARY, totals, trios } from '../../../../support/trios.ts';
import { TOKEN } from '../../../../support/workbench.ts';

const NEXT = 'trios 2027-28';
const IN_NEXT = `league=${encodeURIComponent(NEXT)}&game=tenpin`;
const openForm = (bench, league = 'tuesday', token = SECRETARY) =>
  signedIn(bench, token).open(`/view/desk/next-season?league=${encodeURIComponent(league)}`);
const start = async (bench, name = 'Trios 2027/28', audience = 'public', ...from) =>
  (await openForm(bench, ...from)).press('Start it', { name, audience });
const readStatus = async (bench, path, token) =>
  (await bench.api('GET', path, undefined, token ? bearer(token) : {})).status;

test("a private next season takes its first night from last season's captain", async () => {
  await using bench = await trios();
  await bench.api('PUT', '/privacy?league=tuesday', '{"hidden": ["Flo"]}');
  const captain = await bench.captain('Herons');
  const bookmark = (await signIn(bench, captain)).home.path;
  const form = await openForm(bench);
  for (const _ of ['first tap', 'second tap'])
    expect((await form.press('Start it', { name: 'Trios 2027/28', audience: 'private' })).text).toMatch(
      /Trios 2027\/28.*has started/,
    );
  expect(await bench.get(`/privacy?${IN_NEXT.split('&')[0]}`)).toEqual({ private: true, hidden: ['Flo'] });

  const phone = await signIn(bench, captain);
  expect(phone.home.html, 'the old season still bowls tonight').toContain('Tuesday Trios');
  bench.wait(2);
  const tonight = await phone.open(bookmark);
  expect([tonight.html.includes('Trios 2027/28'), tonight.fields['name-0']]).toEqual([true, 'Ann']);
  expect((await tonight.press('Record', { ...FULL, against: 'Otters' })).text).toContain('Recorded');
  expect((await bench.get(`/standings?${IN_NEXT}`)).players.map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Cy']);
  expect((await phone.open(`/view/player?${IN_NEXT}&player=Ann`)).text).toMatch(
    /Earlier seasons.*Tuesday Trios 150 3 150/,
  );

  const old = await open(bench, '/?league=tuesday');
  expect([old.html.includes('2027-28'), (await old.follow('The next season')).status]).toEqual([false, 403]);
  const followed = await (await phone.open('/?league=tuesday')).follow('The next season');
  expect((await followed.follow('The season before')).text).toContain('Tuesday Trios');
});

test('a token of the season before records and withdraws in the next, and one of the next opens no earlier season', async () => {
  await using bench = await trios();
  await start(bench);
  const captain = bearer(await bench.captain('Herons'));
  const sheet = totals('2027-01-12', 'Herons', 'Ann 100');
  const call = async (...request) => (await bench.api(...request)).status;
  expect([
    await call('PUT', `/games/new?${IN_NEXT}`, sheet, captain),
    await call('DELETE', '/games/new', undefined, captain),
    await call('PUT', '/rules?league=tuesday', '{}', bearer(makeLeagueToken(TOKEN, NEXT))),
  ]).toEqual([201, 204, 403]);
});

test.each([
  ['a captain', { team: 'Herons' }],
  ['a reader', { onlyReads: true }],
  ['the secretary', {}],
])('the link of %s ends whether it is revoked before the next season, or in it', async (_, role) => {
  await using bench = await trios();
  const holder = { league: 'tuesday', ...role };
  const first = await makeToken(bench.table, TOKEN, holder);
  await revokeToken(bench.table, holder);
  const second = await makeToken(bench.table, TOKEN, holder);
  await start(bench, NEXT, 'private', 'tuesday', TOKEN);
  const tryEach = (...tokens) => Promise.all(tokens.map((token) => readStatus(bench, `/standings?${IN_NEXT}`, token)));
  expect(await tryEach(first, second)).toEqual([401, 200]);
  await revokeToken(bench.table, { ...holder, league: NEXT });
  expect(await tryEach(second, await makeToken(bench.table, TOKEN, { ...holder, league: NEXT }))).toEqual([401, 200]);
});

test('a secretary who revokes their own link stays signed in, and nobody else does', async () => {
  await using bench = await trios();
  const captain = await bench.captain('Herons');
  const phone = await signIn(bench, SECRETARY);
  const shown = await (await phone.open('/view/desk/links?league=tuesday&secretary=1')).press('Yes, revoke it');
  expect(shown.text).toContain('This is the new one');
  expect([
    await bench.record('a', totals('2027-01-12', 'Herons', 'Ann 1'), SECRETARY),
    await bench.record('a', totals('2027-01-12', 'Herons', 'Ann 1'), captain),
  ]).toEqual([401, 201]);
});

test("revoking on the old season's desk ends the new season's link too", async () => {
  await using bench = await trios();
  await start(bench, NEXT, 'private');
  const later = await bench.captain('Herons', NEXT);
  expect(await readStatus(bench, `/standings?${IN_NEXT}`, later)).toBe(200);
  await revokeToken(bench.table, { league: 'tuesday', team: 'Herons' });
  expect(await readStatus(bench, `/standings?${IN_NEXT}`, later)).toBe(401);
});

test('a secretary who revokes their link in the new season keeps the seasons that they had, and gains none', async () => {
  await using bench = await trios();
  await start(bench);
  const revokeAndTry = async (token) => {
    const phone = await signIn(bench, token);
    await (await phone.open(`/view/desk/links?${IN_NEXT}&secretary=1`)).press('Yes, revoke it');
    const desks = await Promise.all(['league=tuesday', IN_NEXT].map((scope) => phone.open(`/view/desk?${scope}`)));
    return desks.map(({ status }) => status);
  };
  expect(await revokeAndTry(SECRETARY)).toEqual([200, 200]);
  expect(await revokeAndTry(await makeToken(bench.table, TOKEN, { league: NEXT }))).toEqual([403, 200]);
});

test("no name that is anyone's can be taken", async () => {
  await using bench = await trios();
  await bench.api('PUT', '/games/a?league=scores&game=tenpin', totals('2027-01-05', 'Owls', 'Pat 90'));
  await bench.api('PUT', '/rules?league=rules', 'title: Friday Fives');
  await bench.api('PUT', '/privacy?league=unborn', '{"private": true}');
  await makeToken(bench.table, TOKEN, { league: 'promised' });
  for (const name of ['tuesday', 'Scores', 'rules', 'friday fives', 'unborn', 'promised', 'default'])
    expect((await start(bench, name)).alert, name).toContain('That name is in use');
  expect(await readStatus(bench, '/privacy?league=scores', SECRETARY)).toBe(403);
});

test('a league has one next season, even from two phones at once, and that has none for 30 days', async () => {
  await using bench = await trios();
  const form = await openForm(bench);
  await Promise.all(['one', 'two'].map((name) => form.press('Start it', { name, audience: 'public' })));
  expect((await form.press('Start it', { name: 'three', audience: 'public' })).text).toContain('can have only one');
  const opened = await Promise.all(
    ['one', 'two', 'three'].map((name) => readStatus(bench, `/privacy?league=${name}`, SECRETARY)),
  );
  expect(opened.toSorted()).toEqual([200, 403, 403]);

  const next = opened[0] === 200 ? 'one' : 'two';
  expect((await start(bench, 'third', 'public', next)).alert).toContain('has no scores yet');
  await bench.api('PUT', `/games/a?league=${next}&game=tenpin`, totals('2027-01-12', 'Herons', 'Ann 100'));
  expect((await start(bench, 'third', 'public', next)).alert).toContain('less than 30 days ago');
  bench.wait(31);
  expect((await start(bench, 'third', 'public', next)).text).toContain('has started');
});

test('a start that is cut short is finished by sending the form again', async () => {
  await using bench = await trios();
  bench.tap.meddle = ({ name, input }) => {
    if (name === 'PutItem' && input.Item.pk.S.endsWith('/rules')) input.TableName = 'missing';
  };
  expect((await start(bench)).status).toBe(500);
  bench.tap.meddle = undefined;
  expect((await start(bench, 'Another name')).alert).toContain(NEXT);
  expect((await start(bench)).text).toContain('has started');
});

test("naming another league as previous takes that league's sign-in, and gives no rights", async () => {
  await using bench = await trios();
  const friday = makeLeagueToken(TOKEN, 'friday');
  const setRules = async (token) =>
    (await bench.api('PUT', '/rules?league=friday', 'previous: tuesday', bearer(token))).status;
  expect([await setRules(friday), await setRules(TOKEN), await setRules(friday)]).toEqual([403, 201, 200]);
  const crossings = [
    readStatus(bench, '/privacy?league=tuesday', friday),
    readStatus(bench, '/privacy?league=friday', SECRETARY),
  ];
  expect(await Promise.all(crossings)).toEqual([403, 403]);
  expect((await open(bench, '/?league=tuesday')).text).toContain('The next season');
  await bench.api('DELETE', '/rules?league=friday');
  expect((await open(bench, '/?league=tuesday')).text).not.toContain('The next season');
});

test('uploaded rules that name the season before bring its privacy along', async () => {
  await using bench = await trios();
  await bench.api('PUT', '/privacy?league=tuesday', '{"private": true, "hidden": ["Flo"]}');
  await bench.upload('next/league.yaml', 'previous: tuesday\nplayers: {Flo: {}}');
  expect(await bench.get('/privacy?league=next')).toEqual({ private: true, hidden: ['Flo'] });
});

test("last season's rules get a note in a league with no scores, and none in their own", async () => {
  await using bench = await trios();
  bench.wait(365);
  const readNotes = async (league) => (await bench.upload(`${league}/league.yaml`, JSON.stringify(RULES))).notes.join();
  expect(await readNotes('next')).toMatch(/Start next season.*glibwon next-season/);
  expect(await readNotes('tuesday')).not.toContain('next season');
});
