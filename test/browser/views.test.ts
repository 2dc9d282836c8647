// SCREENSHOTS=folder keeps a picture of each view, and a PDF of each handout.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { planSchedule } from '@glibwon/core';
import axe from 'axe-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { HOSTILE, SAMPLE, sampleSeason, VIEWS, variedSite } from '../page/site.ts';
import { count, game, ROUNDS } from '../support/samples.ts';
import { season } from '../support/season.ts';
import { TOKEN, workbench } from '../support/workbench.ts';
import { launch, PHONE, visit } from './site.ts';

const SCREENS = { phone: [PHONE, 'light'], desktop: [{ width: 1280, height: 800 }, 'light'], dark: [PHONE, 'dark'] };
const { SCREENSHOTS } = process.env;
let browser;
let bench;
const open = (path, options) => visit(browser, bench, path, options);

beforeAll(async () => {
  [browser, bench] = await Promise.all([launch(), variedSite({ weeks: 36 })]);
});

afterAll(() => Promise.all([browser?.close(), bench?.[Symbol.asyncDispose]()]));

describe.each(Object.keys(SCREENS))('on the screen "%s"', (screen) => {
  test.each(Object.keys(VIEWS))("%s has no axe violation, fits, and uses a league's words", async (name) => {
    const [[path, typed], [viewport, colorScheme]] = [VIEWS[name], SCREENS[screen]];
    await using page = await open(path, { viewport, colorScheme });
    if (typed) {
      await page.locator('textarea').fill(typed);
      await page.push('Score');
      await page.says(/recorded/, '#result');
    }
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}-${screen}.png`), fullPage: true });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate('axe.run({ preload: false })');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    const cut = await page
      .locator('html, pre, .scroll:has(table)')
      .evaluateAll((all) =>
        all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.ariaLabel ?? each.tagName),
      );
    expect(cut).toEqual([]);
    expect(await page.locator('body').innerText()).not.toMatch(/parameter|\bbody\b|submission|undefined|\bnull\b/i);
  });
});

test.each([
  ['league', 3],
  ['night', 1],
  ['scoreSheets', 2],
])('the %s prints with nothing to press, on %i pages at most', async (name, most) => {
  await using page = await open(VIEWS[name][0]);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('button:visible, .button:visible, input:visible, nav:visible').count()).toBe(0);
  const pdf = await page.pdf({ format: 'A4', path: SCREENSHOTS && join(SCREENSHOTS, `${name}.pdf`) });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(most);
});

test('the standing sheet of 16 teams of five takes two pages, on A4 and on Letter', async () => {
  await using own = await workbench();
  const names = count(16).map((n) => `The Rolling Pins ${n}`);
  const teams = Object.fromEntries(
    names.map((team, n) => [team, count(5).map((at) => `Christopher Hall-${n}${'abcde'[at]}`)]),
  );
  const players = Object.entries(teams).flatMap(([team, all]) =>
    all.map((name, at) => [name, { team, group: at % 2 ? 'Men' : 'Women' }]),
  );
  const schedule = planSchedule({ teams: names, start: '2026-09-01', weeks: 4 });
  const rules = { schedule, splits: ['2026-09-08'], players: Object.fromEntries(players) };
  await own.api('PUT', '/rules?league=big', JSON.stringify(rules));
  for (const [, text] of season('big', teams, 2)) await own.api('POST', '/games?league=big', text);
  await using page = await visit(browser, own, '/view/standing-sheet');
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(2);
});

test('without JavaScript, a visitor can browse, filter, see a mistake, record and withdraw', async () => {
  await using own = await sampleSeason();
  await using page = await visit(browser, own, `/?${SAMPLE}&base=200&percent=80`, { javaScriptEnabled: false });
  await page.getByLabel('From').fill('2027-01-19');
  await page.push('Filter');
  await page.says(/handicap 80% of 200.*Only games from 19 Jan 2027/s);
  await page.follow('See every game of the night');
  await page.getByRole('link', { name: /Earlier.*23 Feb/ }).click();
  await page.says(/^23 Feb 2027/);

  await page.follow('Enter games');
  await page.locator('[name=game]').selectOption('glibwon');
  await page.locator('textarea').fill(VIEWS.mistake[1]);
  await page.push('Score');
  await page.says(/^Q$/, 'mark');
  const { x, y, width } = await page.locator('mark').boundingBox();
  expect([x + width < PHONE.width, y < PHONE.height]).toEqual([true, true]);

  await page.locator('textarea').fill(`Brett ${ROUNDS}`);
  await page.getByLabel('Token').fill(TOKEN);
  await page.push('Record');
  await page.says(/Recorded 1 game/);
  await page.reload();
  expect(await own.scores('league=sample')).toEqual([111]);
  await page.follow('Open, correct or withdraw it');
  await page.getByLabel('Token').fill(TOKEN);
  await page.getByText('Withdraw it', { exact: true }).click();
  await page.push('Yes, withdraw it');
  await page.says(/Withdrawn: 1 game/);
});

test('a name runs no script, and one written from right to left stays before its date', async () => {
  await using page = await open(VIEWS.names[0]);
  const facts = page.locator('.hall small').first().locator('bdi');
  const [team, date] = await Promise.all([0, 1].map((at) => facts.nth(at).boundingBox()));
  expect(team.x).toBeLessThan(date.x);
  await page.follow(HOSTILE);
  expect([await page.locator('h1').innerText(), await page.locator('img').count()]).toEqual([HOSTILE, 0]);
});

test('the CSV is named for its league, and no cache hides a correction', async () => {
  await using own = await workbench();
  await own.upload('mardi été/a.txt', game('Al', 11));
  await using page = await visit(browser, own, '/');
  const [download] = await Promise.all([page.waitForEvent('download'), page.follow('Download CSV')]);
  expect(download.suggestedFilename()).toBe('mardi-été-standings.csv');
  await own.upload('mardi été/a.txt', game('Al', 22));
  await page.reload();
  const [corrected] = await Promise.all([page.waitForEvent('download'), page.follow('Download CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('Al,,1,11,');
  expect(readFileSync(await corrected.path(), 'utf8')).toContain('Al,,1,22,');
});

test('with the token on every route, a browser can give it as a password', async () => {
  await using closed = await sampleSeason({ tokenOnEveryRoute: true });
  await using page = await visit(browser, closed, '/', { httpCredentials: { username: 'any', password: TOKEN } });
  await page.follow('See every game of the night');
  await page.says(/^2 Mar 2027/);
});
