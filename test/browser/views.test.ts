// SCREENSHOTS=folder keeps a picture of each view, and a PDF of each handout.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { game } from '../support/samples.ts';
import { HOSTILE, SAMPLE, sampleSeason, VIEWS, variedSite } from '../support/site.ts';
import { TOKEN, workbench } from '../support/workbench.ts';
import { launch, PHONE, visit } from './site.ts';

const SCREENS = { phone: [PHONE, 'light'], desktop: [{ width: 1280, height: 800 }, 'light'], dark: [PHONE, 'dark'] };
const NARROW = { width: 320, height: 568 };
const { SCREENSHOTS } = process.env;
let browser;
let bench;
const open = (path, options) => visit(browser, bench, path, options);

/** Opens a view, with any text scored and everything unfolded. */
async function openView(name, options) {
  const [path, typed] = VIEWS[name];
  const page = await open(path, options);
  if (typed) {
    await page.locator('textarea').fill(typed);
    await page.push('Score');
    await page.says(/recorded/, '#result');
  }
  await page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true");
  return page;
}

const listCut = (page) =>
  page
    .locator('html, pre, .scroll:has(table)')
    .evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.ariaLabel ?? each.tagName),
    );

function listSmallText(all) {
  const hasText = (each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const size = (each) => Number.parseFloat(getComputedStyle(each).fontSize);
  const small = all.filter((each) => hasText(each) && each.checkVisibility() && size(each) < 13);
  return [...new Set(small.map((each) => `${each.parentElement.className} ${each.tagName}: ${size(each)} px`))];
}

/** A link in a sentence is as wide as its words. */
function listSmallTargets(all) {
  return all.flatMap((each) => {
    const { width, height } = each.getBoundingClientRect();
    const isInSentence = each.matches('p:not(.actions) a, .notes a');
    const isSmall = Math.round(height) < 44 || (Math.round(width) < 44 && !isInSentence);
    return isSmall
      ? `${each.className} "${each.textContent.slice(0, 20)}": ${Math.round(width)} by ${Math.round(height)}`
      : [];
  });
}

beforeAll(async () => {
  [browser, bench] = await Promise.all([launch(), variedSite({ weeks: 36 })]);
});

afterAll(() => Promise.all([browser?.close(), bench?.[Symbol.asyncDispose]()]));

describe.each(Object.keys(SCREENS))('on the screen "%s"', (screen) => {
  test.each(Object.keys(VIEWS))("%s has no axe violation, fits, and uses a league's words", async (name) => {
    const [viewport, colorScheme] = SCREENS[screen];
    await using page = await openView(name, { viewport, colorScheme });
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}-${screen}.png`), fullPage: true });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate('axe.run({ preload: false })');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await listCut(page)).toEqual([]);
    expect(await page.locator('body').innerText()).not.toMatch(/parameter|\bbody\b|submission|undefined|\bnull\b/i);
  });
});

test.each(Object.keys(VIEWS))('at 320 px, %s fits, can be read, and has room for a thumb', async (name) => {
  await using page = await openView(name, { viewport: NARROW });
  expect({
    cut: await listCut(page),
    text: await page.locator('body *').evaluateAll(listSmallText),
    targets: await page.locator('a:visible, button:visible, summary:visible').evaluateAll(listSmallTargets),
  }).toEqual({ cut: [], text: [], targets: [] });
});

test.each(['league', 'wideTable', 'night', 'player', 'team', 'schedule', 'awards'])(
  'at 320 px, %s has its tabs in one row, and the averages one tap away',
  async (name) => {
    await using page = await open(VIEWS[name][0], { viewport: NARROW });
    const tops = await page.locator('.views a').evaluateAll((all) => all.map((each) => each.offsetTop));
    expect([tops.length, new Set(tops).size]).toEqual([4, 1]);
    await page.follow('Averages');
    await page.waitForURL(/#averages/);
    expect((await page.locator('#averages tbody tr').first().boundingBox()).y).toBeLessThan(NARROW.height);
  },
);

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

test('without JavaScript, a visitor can browse, filter and see a working', async () => {
  await using own = await sampleSeason();
  await using page = await visit(browser, own, `/?${SAMPLE}&base=200&percent=80`, { javaScriptEnabled: false });
  await page.getByLabel('From').fill('2027-01-19');
  await page.push('Filter');
  await page.says(/handicap 80% of 200.*Only games from 19 Jan 2027/s);
  await page.follow('See every game of the night');
  await page.getByRole('link', { name: /Earlier.*23 Feb/ }).click();
  await page.says(/^23 Feb 2027/);
  await page.getByText('Working of the handicaps').first().click();
  await page.says(/The handicap is 80% of \(200 − /);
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

test('with the token on every route, a visitor signs in once and browses', async () => {
  await using closed = await sampleSeason({ tokenOnEveryRoute: true });
  await using page = await visit(browser, closed, `/view/sign-in#${TOKEN}`);
  await page.push('Sign in');
  await page.says(/Signed in/, 'footer');
  await page.goto(closed.outputs.ApiUrl);
  await page.follow('See every game of the night');
  await page.says(/^2 Mar 2027/);
});
