// No rules file and no captain may stop a league, nor may one league stop another.
import { makeRules } from '@glibwon/core';
import { expect, test } from 'vitest';
import { makeApiRulesOrigin } from '../../../../lambdas/shared/leagues/rules.ts';
import { record } from '../../../../lambdas/shared/submissions/submissions.ts';
import { open, signedIn, signIn } from '../../../support/page.ts';
import { count } from '../../../support/samples.ts';
import { store, withoutEffects } from '../../../support/store.ts';
import { bearer, SECRETARY, shareTrios, totals, trios } from '../../../support/trios.ts';

const bench = shareTrios();
const day = (n) => new Date(Date.UTC(2027, 0, 12 + n)).toISOString().slice(0, 10);
const nameTeams = (length) => count(length).map((n) => `T${n}x`);
const pairUp = (teams) => count(teams.length / 2).map((n) => teams.slice(2 * n, 2 * n + 2));

test.each([
  ['lists', (teams) => ({ teams: Object.fromEntries(teams.map((team) => [team, {}])) })],
  ['schedules', (teams) => ({ schedule: { [day(0)]: pairUp(teams) } })],
  ['puts players in', (teams) => ({ players: Object.fromEntries(teams.map((team) => [`Of ${team}`, { team }])) })],
])('a rules file %s at most 200 teams', async (_, makeKeys) => {
  const put = (teams) => bench.api('PUT', '/rules?league=wide', JSON.stringify(makeKeys(nameTeams(teams))));
  expect((await put(200)).ok).toBe(true);
  expect(await (await put(202)).json()).toMatchObject({ status: 422, detail: expect.stringMatching(/202 teams.*200/) });
});

test('rules that were stored past the limit still open, but their position rounds are not drawn', async () => {
  const rounds = count(365, 1).map((n) => [day(n), 'position']);
  const rules = makeRules('old', { schedule: { [day(0)]: pairUp(nameTeams(3000)), ...Object.fromEntries(rounds) } });
  const contents = { league: 'old', rules, version: '1' };
  await record(withoutEffects(bench.dependencies), makeApiRulesOrigin('old'), contents, { kind: 'created' });
  const sheet = `Date,Team,Name,Score\n${[0, 365].flatMap((n) => [`${day(n)},T0x,Al,299`, `${day(n)},T1x,Bo,99`]).join('\n')}`;
  await bench.upload('old/tenpin/1.csv', sheet);
  const { nights } = await bench.get('/schedule?league=old');
  expect([nights[0].matches.length, nights[1].matches]).toEqual([1500, []]);
  expect((await bench.get('/standings?league=old')).warnings[0]).toContain('more than 200 teams');
  expect((await bench.scores('game=tenpin')).slice(0, 3)).toEqual([299, 299, 160]);
});

test("the schedule's page of the largest league shows its nearest nights", async () => {
  const rounds = count(365, 1).map((n) => [day(n), 'position']);
  const schedule = { [day(0)]: pairUp(nameTeams(200)), ...Object.fromEntries(rounds) };
  await bench.api('PUT', '/rules?league=most', JSON.stringify({ schedule }));
  const games = [0, 365].flatMap((n) => nameTeams(200).map((team) => `${day(n)},${team},Of ${team},9`));
  await store(bench, ['most/1.csv', `Date,Team,Name,Score\n${games.join('\n')}`]);
  expect((await open(bench, '/view/schedule?league=most')).text).toContain('These are 15 of 366 nights.');
});

const rows = (players, games) => count(players).map((n) => `P${n}x${' 100'.repeat(games)}`);

test.each([
  ['a full grid', totals(day(0), 'Herons', ...rows(24, 12)), 201],
  ['25 players', totals(day(0), 'Herons', ...rows(25, 1)), 403],
  ['13 games', totals(day(0), 'Herons', ...rows(1, 13)), 403],
  ['two dates', totals(day(0), 'Herons', 'Ann 100', `Date: ${day(7)}`, 'Ann 100'), 403],
  ['two weeks', 'Week,Team,Name,Score\n2,Herons,Ann,100\n3,Herons,Ann,100', 403],
])("a captain's sheet of %s", async (_, sheet, status) => {
  expect(await bench.record('a', sheet, await bench.captain('Herons'))).toBe(status);
});

test("a captain's form records no forfeit", async () => {
  const grid = await signedIn(bench, await bench.captain('Herons')).open('/view/tonight');
  const told = await grid.submit({ action: 'forfeit' });
  expect([told.status, told.alert]).toEqual([403, expect.stringContaining('Only the secretary')]);
  expect(await bench.sheets()).toHaveLength(2);
});

test.each(['Win By Forfeit', 'No Forfeits', 'Otters (forfeited)'])('on the grid, %s is a name', async (against) => {
  const grid = await signedIn(bench, SECRETARY).open('/view/tonight?team=Herons');
  await grid.press('Record', { against, 'score-0-0': '100', 'score-1-0': '100', 'score-2-0': '100' });
  expect((await bench.get('/recap?league=tuesday')).teams).toMatchObject([{ against, state: 'waiting' }]);
});

test('past the limits of a season, the secretary can revoke a link and withdraw a sheet', async () => {
  await using league = await trios();
  const nights = (from) => count(13_500, from).map((n) => `${day(n)},Herons,Ann,100`);
  const sheet = (from) => `Game: tenpin\nDate,Team,Name,Score\n${nights(from).join('\n')}`;
  const captain = await league.captain('Larks');
  await store(league, ['tuesday/1.csv', sheet(0)]);
  await store(league, ['tuesday/2.csv', sheet(20_000)]);
  await store(league, ['tuesday/3.csv', sheet(40_000)], 'api');
  for (const n of count(50))
    await store(league, [`tuesday/late-${n}.txt`, `Game: tenpin\nScores: totals\nBo ${n + 1}`]);
  await league.record('larks', totals(day(0), 'Larks', 'Al 100'), captain);

  const desk = await (await signIn(league, SECRETARY)).open('/view/desk?league=tuesday');
  expect(desk.alert).toContain('past the limit of 40,000 team line-ups');
  const link = await (await desk.follow('Sign-in links')).follow('Captain of Larks');
  await link.press('Yes, revoke it');
  expect((await league.api('DELETE', '/games/larks', null, bearer(captain))).status).toBe(401);
  await desk.press('Withdraw it');
  expect((await league.api('GET', '/awards?league=tuesday')).status).toBe(200);
});
