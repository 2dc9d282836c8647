// A captain's phone: tonight's sheet.
import { expect, test } from 'vitest';
import { makeToken, revokeToken } from '../../lambdas/shared/leagues/tokens.ts';
import { SAMPLE, sampleSeason } from '../support/site.ts';
import { TOKEN } from '../support/workbench.ts';
import { A_WEEK_LATER, HERONS, readHerons, usePhones } from './captain.ts';

const openTonight = usePhones();
/** Playwright does not reliably intercept the requests of a page that a service worker controls. */
const WITHOUT_WORKER = { serviceWorkers: 'block' };

test('the sheet is ready filled, moves from score to score by itself, and is corrected by sending it again', async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench, HERONS, { viewport: { width: 320, height: 640 } });
  await page.says(/week 10 · lanes 3-4.*Hcp 33/s);
  expect(await page.getByLabel('Against').inputValue()).toBe('Badgers');
  await page.getByLabel('Player 2, plays or not').selectOption('Blind');
  await page.getByLabel('Player 3, plays or not').selectOption('Substitute');
  await page.keyboard.type('Gil Stone');
  await page.cell(1, 1).focus();
  await page.keyboard.type('152171199140150160');
  await page.says(/With handicap/, '#totals');
  await page.isSound('tonight');
  const shown = await page.locator('#totals .scores').last().locator('b').allInnerTexts();
  await page.getByRole('button', { name: 'Record' }).dblclick();
  await page.says(/Recorded. Lanes|Recorded. Herons against Badgers: waiting/);
  await page.isSound('tonight-recorded');
  const { teams } = await bench.get(`/recap?${SAMPLE}&night=2027-03-09`);
  expect(teams[0].withHandicap).toEqual(shown.map(Number));

  await page.follow('Tonight');
  await page.says(/Recorded by the captain of Herons/);
  await page.cell(1, 3).fill('198');
  await page.push('Record again');
  await page.says(/152, 171, 198/);
  expect(await readHerons(bench)).toEqual([
    'Odile Marsh 152,171,198',
    'Bram Teller 184,184,184',
    'Gil Stone 140,150,160',
  ]);
});

test('nothing typed is lost to a wrong value, a reload past midnight, a lost reply or a revoked link', async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench, HERONS, WITHOUT_WORKER);
  await page.cell(1, 1).fill('152');
  await page.cell(2, 1).fill('310');
  await page.cell(3, 1).fill('120');
  await page.push('Record');
  await page.says(/Bram Teller, game 1: Type a whole number from 0 to 300/);
  await page.isSound('tonight-mistake');
  await page.cell(2, 1).fill('210');
  await page.clock.setFixedTime('2027-03-10T07:00Z');
  await page.follow('Tonight');
  await page.says(/9 Mar 2027.*what you typed before/s);

  await page.route(/night=/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.push('Record');
  await page.says(/could not be reached/);
  expect(await readHerons(bench)).toHaveLength(3);
  await page.push('Record');
  await page.says(/Recorded\./);

  await page.cell(3, 1).fill('130');
  await revokeToken(bench.table, HERONS);
  await page.push('Record again');
  await page.says(/link has been replaced.*What you typed is kept/s);
  await page
    .getByLabel('link or token')
    .fill(`https://example.org/view/sign-in#${await makeToken(bench.table, TOKEN, HERONS)}`);
  await page.push('Sign in');
  await page.says(/Noor Haddad: 130/);
  expect(await readHerons(bench)).toEqual(['Odile Marsh 152', 'Bram Teller 210', 'Noor Haddad 130']);
  expect(await page.evaluate('localStorage.length')).toBe(0);
});

test("another date brings that night's opponent, and takes along what was typed", async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench);
  await page.cell(1, 1).fill('152');
  await page.getByLabel('Date').fill('2027-03-16');
  await page.says(/now the sheet for 16 Mar 2027/);
  await page.reload();
  expect([await page.getByLabel('Against').inputValue(), await page.cell(1, 1).inputValue()]).toEqual([
    'Martens',
    '152',
  ]);
  await page.push('Score ball by ball');
  await page.goBack();
  for (const player of [2, 3]) await page.cell(player, 1).fill('140');
  await page.push('Record');
  await page.says(/Recorded. Herons against Martens/);
});

test('on a slow link, a score that is typed while the sheet is being sent is kept', async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench, HERONS, WITHOUT_WORKER);
  let release;
  await page.route(/night=/, (route) => (release = () => route.continue()), { times: 1 });
  for (const player of [1, 2, 3]) await page.cell(player, 1).fill('152');
  await page.push('Record');
  await page.cell(1, 2).fill('171');
  await expect.poll(() => release).toBeDefined();
  release();
  await page.says(/Recorded\./);
  await page.reload();
  expect(await page.cell(1, 2).inputValue()).toBe('171');
});

test('scores are typed along the rows or down the columns, and a slip is marked where it is', async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench);
  const type = async (keys) => {
    await page.locator('.player [inputmode]').evaluateAll((all) => all.map((box) => Object.assign(box, { value: '' })));
    await page.cell(1, 1).click();
    for (const key of keys.split(' ')) await (/^\d/.test(key) ? page.keyboard.type(key) : page.keyboard.press(key));
    return page.boxes();
  };
  for (const next of ['Enter', 'Tab'])
    expect(await type(`152 ${next} 99 ${next} 35 ${next}`), next).toEqual(['152,99,35', ',,', ',,']);
  expect(await type('151 Enter 152 Enter 153 Enter 141')).toEqual(['151,152,153', '141,,', ',,']);
  for (const slip of ['310', '410', '1500', '415 Enter']) {
    expect(await type(slip)).toEqual([`${Number.parseInt(slip, 10)},,`, ',,', ',,']);
    expect(await page.cell(1, 1).getAttribute('aria-invalid')).toBe('true');
  }
  expect(await type('159 Backspace 8152')).toEqual(['158,152,', ',,', ',,']);
  expect(await type('410152')).toEqual(['410152,,', ',,', ',,']);
  await page.push('A game at a time');
  expect(await type('151 Tab 141 Enter 131')).toEqual(['151,,', '141,,', '131,,']);
  await page.push('Record');
  await page.says(/Recorded\./);
  await page.cell(1, 2).click();
  await page.keyboard.type('152142132153143133');
  expect(await page.boxes()).toEqual(['151,152,153', '141,142,143', '131,132,133']);
  await page.cell(1, 1).click();
  await page.keyboard.type('1599');
  expect((await page.boxes()).slice(0, 2)).toEqual(['1599,152,153', '141,142,143']);
});

test('after a pause Enter skips a box, unless the captain presses it after every score', async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench);
  const typeAndPressEnter = async (score, pause) => {
    await page.keyboard.type(score);
    await page.clock.runFor(pause);
    await page.keyboard.press('Enter');
  };
  await page.push('A game at a time');
  await page.cell(1, 1).click();
  await typeAndPressEnter('151', 3000);
  await typeAndPressEnter('131', 0);
  await typeAndPressEnter('152', 3000);
  await page.keyboard.type('142');
  expect(await page.boxes()).toEqual(['151,152,', ',142,', '131,,']);
});

test('going back shows the sheet as it is now', async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench);
  for (const player of [1, 2, 3]) await page.cell(player, 1).fill('152');
  await page.push('Record');
  await page.follow('See the match');
  await page.goBack();
  await page.says(/Recorded\..*A game at a time/s);
});

test('a substitute is asked from which game, and a gap is asked about', async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench);
  await page.cell(1, 1).click();
  await page.keyboard.type('151152153141142143131132');
  await page.getByLabel('Player 2, plays or not').selectOption('Substitute');
  await page.isSound('tonight-substitute');
  await page.push('Game 3');
  await page.keyboard.type('Gil Stone');
  await page.push('Record');
  await page.says(/Noor Haddad has no score in game 3/);
  await page.isSound('tonight-question');
  await page.getByLabel('count blinds').check();
  await page.push('Answer, and record');
  await page.says(/Recorded\./);
  expect(await readHerons(bench)).toEqual([
    'Odile Marsh 151,152,153',
    'Bram Teller 141,142,',
    'Gil Stone ,,143',
    'Noor Haddad 131,132,175',
  ]);
});

test('a draft is merged with what a teammate has recorded since, and stays with its player', async () => {
  await using bench = await sampleSeason();
  await using mine = await openTonight(bench);
  await using theirs = await openTonight(bench);
  await mine.cell(1, 2).fill('152');
  await mine.cell(3, 1).fill('130');
  for (const [at, name] of ['Bram Teller', 'Odile Marsh'].entries())
    await theirs.getByLabel(`Player ${at + 1}, name`).fill(name);
  for (const player of [1, 2, 3]) await theirs.cell(player, 1).fill(`1${player}1`);
  await theirs.push('Record');
  await theirs.says(/Recorded\./);
  await mine.reload();
  await mine.says(/what you typed before/);
  expect(await mine.boxes()).toEqual(['111,,', '121,152,', '130,,']);
  await mine.push('Record again');
  await mine.says(/Noor Haddad, game 1: which is right\?/);
  await mine.isSound('tonight-conflict');
});

test("a week later a bookmark, and a tab that was left open, are tonight's", async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench);
  await page.cell(1, 1).fill('152');
  const bookmark = page.url();
  await page.clock.setFixedTime(A_WEEK_LATER);
  await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  await page.says(/16 Mar 2027.*typed on the sheet of 9 Mar 2027 and not sent/s);
  await page.goto(bookmark);
  await page.says(/16 Mar 2027.*not sent/s);
  expect([await page.cell(1, 1).inputValue(), page.url()]).toEqual(['', bookmark]);
  await page.follow('the sheet of 9 Mar 2027');
  await page.says(/This is not tonight's sheet.*what you typed before/s);
  await page.isSound('tonight-other-night');
});

test("with no signal, Tonight gives the copy kept on the phone, and next week's too", async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench);
  await page.isKept();
  await page.follow('See the league');
  await page.says(/Averages/);
  await page.context().setOffline(true);
  await page.follow('Tonight');
  await page.says(/9 Mar 2027 · week 10.*A game at a time/s);
  await page.clock.setFixedTime(A_WEEK_LATER);
  await page.follow('Tonight');
  await page.says(/16 Mar 2027 · week 11.*A game at a time/s);
  await page.cell(1, 1).click();
  await page.keyboard.type('151152153141142143131132133');
  await page.context().setOffline(false);
  await page.push('Record');
  await page.says(/Recorded\./);
  expect(await readHerons(bench, '2027-03-16')).toHaveLength(3);
});
