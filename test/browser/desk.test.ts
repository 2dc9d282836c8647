// A secretary's phone. Each form's cases are in test/lambdas/score-game/page/desk.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeLeagueToken } from '../../lambdas/shared/leagues/tokens.ts';
import { SAMPLE, sampleSeason } from '../support/site.ts';
import { SECRETARY, totals, trios } from '../support/trios.ts';
import { TOKEN, workbench } from '../support/workbench.ts';
import { launch, visit } from './site.ts';

let browser;

beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser?.close());

async function openDesk(bench, token, options) {
  const page = await visit(browser, bench, '/view/sign-in', options);
  await page.signIn(token);
  return Object.assign(page, {
    choose: (name) => page.getByRole('link', { name }).first().click(),
    async save(picture) {
      await page.push('See the effect');
      await page.says(/Not saved yet/);
      if (picture) await page.isSound(picture);
      await page.push('Save');
      await page.says(/Saved\./);
    },
  });
}

test('an owner starts a league, and a captain records its first sheet, with no terminal', async () => {
  await using bench = await workbench();
  await using page = await openDesk(bench, TOKEN);
  await page.isSound('desk-owner');
  await page.getByLabel('Its name').fill('Friday Pairs');
  await page.getByLabel('Its game').selectOption('Ten-pin');
  await page.push('Go on to its rules');
  await page.getByLabel('Who may see').selectOption('public');
  await page.getByLabel('Of the base').fill('200');
  await page.isSound('desk-rules');
  await page.save();
  await page.follow('Add the teams');
  await page.getByLabel('One name to a line').fill('Reds\nBlues');
  await page.save();
  await page.choose(/^Reds/);
  await page.getByLabel('One name to a line').fill('Ann Lee, 150\nBo');
  await page.save('desk-team');
  await page.choose(/^Schedule/);
  await page.getByLabel('First night').fill('2027-01-12');
  await page.getByLabel('How many nights').fill('4');
  await page.save('desk-schedule');
  await page.choose(/^Sign-in links/);
  await page.follow('Captain of Reds');
  await page.isSound('desk-links');

  await using phone = await visit(browser, bench, '/view/sign-in');
  await phone.clock.setFixedTime('2027-01-12T12:00Z');
  await phone.goto(await page.getByLabel('The link', { exact: true }).inputValue());
  await phone.push('Sign in');
  await phone.says(/week 1 · lanes 1-2 · Ten-pin.*Hcp 45/s);
  await phone.getByLabel('Player 1, game 1').fill('160');
  await phone.getByLabel('Player 2, game 1').fill('140');
  await phone.push('Record');
  await phone.says(/Recorded\..*waiting for games from Blues/);
  await page.follow('Desk');
  await page.says(/Still to come for 12 Jan 2027\s+Blues/);
});

test('a change shows its effect on the table first, survives a reload, and keeps what someone else changed', async () => {
  await using bench = await sampleSeason();
  await using page = await openDesk(bench, makeLeagueToken(TOKEN, 'sample'), { colorScheme: 'dark' });
  await page.choose(/^Rules/);
  await page.getByLabel('Percent').first().fill('0');
  await page.getByLabel('It holds').selectOption('For the whole season');
  await page.reload();
  const rules = await bench.get('/rules?league=sample');
  await bench.api('PUT', '/rules?league=sample', JSON.stringify({ ...rules, vacancy: 100 }));
  await page.push('See the effect');
  await page.says(/Team\s+Now\s+Would be/);
  await page.isSound('desk-effect');
  expect((await bench.get('/rules?league=sample')).handicap.percent).toBe(90);
  await page.push('Save');
  await page.says(/Saved\./);
  const [download] = await Promise.all([page.waitForEvent('download'), page.choose('Download league.yaml')]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/percent: 0\n.*vacancy: 100\n/s);
});

test.each([true, false])('a warning is mended with one tap, with JavaScript: %s', async (javaScriptEnabled) => {
  await using bench = await sampleSeason();
  const sheet = 'Scores: totals\nDate: 2027-03-09\nHerons\nOdile 150\nBram Teler 160\nNoor Haddad 170';
  for (const id of ['a', 'b']) await bench.api('PUT', `/games/${id}?${SAMPLE}`, sheet);
  await using page = await visit(browser, bench, `/view/desk?${SAMPLE}`, { javaScriptEnabled });
  await page.getByLabel('link or token').fill(makeLeagueToken(TOKEN, 'sample'));
  await page.push('Sign in');
  await page.says(/typing slip/);
  if (javaScriptEnabled) await page.isSound('desk');
  await page.push('Both are Bram Teller');
  await page.says(/Saved\./);
  await page.push('Withdraw the second sheet');
  await page.says(/Withdrawn: 3 games/);
  expect((await bench.get(`/standings?${SAMPLE}`)).warnings).toEqual([]);
});

test("the rules take the phone's time zone if they have none, unless the secretary clears it", async () => {
  await using bench = await workbench();
  await using page = await openDesk(bench, TOKEN, { timezoneId: 'America/Chicago' });
  const zone = page.getByLabel('Time zone');
  const readZone = async () => (await bench.get('/rules?league=friday')).timeZone;
  await page.getByLabel('Its name').fill('Friday');
  await page.getByLabel('Its game').selectOption('Ten-pin');
  await page.push('Go on to its rules');
  await page.getByLabel('Who may see').selectOption('public');
  await page.says(/Taken from this phone/);
  await page.isSound('desk-zone');
  await page.save();
  expect(await readZone()).toBe('America/Chicago');
  for (const [shown, chosen] of [
    ['America/Chicago', 'Europe/Oslo'],
    ['Europe/Oslo', ''],
  ]) {
    await page.choose(/^Rules/);
    await page.says(/Time zone/);
    expect(await zone.inputValue()).toBe(shown);
    await zone.fill(chosen);
    await page.save();
    expect(await readZone()).toBe(chosen || undefined);
  }
});

test('a slip is marked, a shared name is asked about, and a clash shows both sheets', async () => {
  await using bench = await trios();
  await bench.record('a', totals('2027-01-05', 'Herons', 'Ann 99 98 97', '', 'Team: Swifts', 'Gus 101 102 103'));
  await using page = await openDesk(bench, SECRETARY);
  await page.says(/also takes out 3 games of Swifts/);
  await page.isSound('desk-clash');
  await page.choose(/^Herons \d/);
  const lines = page.getByLabel(/^One name to a line/);
  await lines.fill('Di, 168.5');
  await page.push('See the effect');
  await page.says(/whole number/);
  await page.isSound('desk-slip');
  await lines.fill('Di, 168');
  await page.push('See the effect');
  await page.says(/1 question to answer/);
  await page.isSound('desk-question');
  await page.getByLabel('the same person').selectOption('No: add Di (Herons)');
  await page.save();
  expect((await bench.rules()).players['Di (Herons)']).toMatchObject({ average: 168 });
});

test('a tie, a change of rule, a move, snow and a team that drops out each take one form', async () => {
  await using bench = await trios();
  await bench.setRules({ splits: ['2027-01-12'], adjustments: [{ night: '2027-01-05', team: 'Otters', points: 4 }] });
  await using page = await openDesk(bench, SECRETARY);
  await page.isSound('desk-tie');
  await page.follow('Arrange a roll-off');
  await page.save();
  await page.follow('Go to its sheets');
  await page.isSound('desk-roll-offs');
  await page.follow('Desk');
  await page.choose(/^Rules/);
  await page.getByLabel('Of the base').fill('220');
  await page.save('desk-amendment');
  await page.follow('A player leaves or moves');
  await page.getByLabel('Player').selectOption('Ann, Herons');
  await page.getByLabel('What happens').selectOption('Moves to Otters');
  await page.save('desk-player');
  await page.follow('A night is snowed off');
  await page.getByLabel('The night').selectOption('12 Jan 2027');
  await page.save('desk-snow');
  await page.follow('A team drops out');
  await page.getByLabel(/^Team/).selectOption('Herons');
  await page.save('desk-drop-out');
  expect(await bench.rules()).toMatchObject({
    amendments: [{ from: '2027-01-19' }],
    teams: { Herons: { left: '2027-01-19' } },
  });
});
