// SCREENSHOTS=folder keeps a picture of each view. CHROMIUM names the browser if it is not on the PATH.
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { game, TEAM } from '../support/samples.ts';
import { season } from '../support/season.ts';
import { TOKEN, workbench } from '../support/workbench.ts';

const TEAMS = {
  'Gutter Gang': ['Ann', 'Bo', 'Cy'],
  'Split Happens': ['Zoë', 'Mary Ann', 'Eli'],
  'Pin Pals': ['Flo', 'Gus', 'Hal'],
};
const HOSTILE = '<img src=x onerror=alert(1)>"\'&';
const SCREENS = { phone: { width: 375, height: 740 }, desktop: { width: 1280, height: 800 } };
let browser;
let bench;

beforeAll(async () => {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  browser = await chromium.launch({
    executablePath,
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
  });
  bench = await workbench();
  for (const [key, text] of season('tuesday', TEAMS, 12)) await bench.upload(key, text);
  await bench.upload('tuesday/boxes.txt', readFileSync('examples/boxes.txt'));
  await bench.upload(
    'friday/a.txt',
    `${HOSTILE}\n${game(HOSTILE.replaceAll(' ', '\u00a0'), 50)}\n${game('W'.repeat(100), 40)}\n`,
  );
});

afterAll(() => Promise.all([browser?.close(), bench?.[Symbol.asyncDispose]()]));

/** Fails the test on any script error, breach of the content security policy, dialog or request to another host. */
async function visit(path, options, { outputs } = bench) {
  const page = await browser.newPage(options);
  const complaints = [];
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message)).on('dialog', () => complaints.push('a dialog'));
  page.on('request', (request) => request.url().startsWith(outputs.ApiUrl) || complaints.push(request.url()));
  await page.goto(outputs.ApiUrl + path);
  return Object.assign(page, { [Symbol.asyncDispose]: () => page.close().then(() => expect(complaints).toEqual([])) });
}

async function score(page, text) {
  await page.locator('textarea').fill(text);
  await page.getByRole('button', { name: 'Score' }).click();
  await page.locator('#result > *').first().waitFor();
}

const VIEWS = {
  standings: ['/?game=tenpin&league=tuesday'],
  leagues: ['/?game=tenpin'],
  player: ['/?game=tenpin&league=tuesday&player=zoë'],
  levels: ['/?game=boxes'],
  names: ['/?league=friday'],
  unknown: ['/?player=Nobody'],
  scoresheet: ['/?game=tenpin', readFileSync('examples/tenpin.txt', 'utf8')],
  card: ['/?game=yahtzee', readFileSync('examples/yahtzee.txt', 'utf8')],
  mistake: ['/', 'Ann 8 9 7 10 / 8 X 9 8 7'],
};

describe.each(Object.keys(SCREENS).flatMap((screen) => ['light', 'dark'].map((scheme) => [screen, scheme])))(
  'on a %s, %s',
  (screen, colorScheme) => {
    test.each(Object.keys(VIEWS))('%s has no axe violation, and fits the screen', async (name) => {
      const [path, typed] = VIEWS[name];
      await using page = await visit(path, { viewport: SCREENS[screen], colorScheme });
      if (typed) await score(page, typed);
      if (process.env.SCREENSHOTS)
        await page.screenshot({
          path: join(process.env.SCREENSHOTS, `${name}-${screen}-${colorScheme}.png`),
          fullPage: true,
        });
      await page.locator('details').evaluateAll((all) => all.map((details) => details.setAttribute('open', '')));
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate('axe.run({ preload: false })');
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(SCREENS[screen].width);
    });
  },
);

test('names stay text', async () => {
  await using page = await visit('/?league=friday');
  await page.getByRole('link', { name: HOSTILE }).first().click();
  expect([await page.locator('h1 bdi').allTextContents(), await page.locator('img').count()]).toEqual([
    [HOSTILE, HOSTILE],
    0,
  ]);
});

test("choosing a league gives a link to share, and a player's chart has a point for each submission", async () => {
  await using page = await visit('/?game=tenpin', { javaScriptEnabled: false });
  await page.locator('select[name=league]').selectOption('tuesday');
  await page.getByRole('button', { name: 'Show' }).click();
  await page.waitForURL(/\/\?game=tenpin&league=tuesday$/);
  await page.getByRole('rowheader').getByRole('link', { name: 'Gus' }).click();
  await page.waitForURL(/player=Gus/);
  expect(await page.locator('.chart circle').count()).toBe(12);
});

describe.each([true, false])('with JavaScript %s', (javaScriptEnabled) => {
  test('a game is drawn with running totals, and a mistake is pointed at', async () => {
    await using page = await visit('/', { javaScriptEnabled });
    await score(page, 'Brett 8 9 7 9 / 8 X 9 8 7');
    expect((await page.locator('.sheet b').allTextContents()).join()).toBe('8,17,24,33,51,59,87,96,104,111');
    await score(page, 'Brett 8 Q 7 9 / 8 X 9 8 7');
    expect(await page.locator('.errors pre').textContent()).toBe('Brett 8 Q 7 9 / 8 X 9 8 7\n        ^');
  });

  test('from the empty page, the keyboard and the token record a game once', async () => {
    await using empty = await workbench();
    await using page = await visit('/', { javaScriptEnabled }, empty);
    expect(await page.locator('main').textContent()).toContain('No scores yet');
    const record = async (token) => {
      await page.locator('textarea').fill('Brett 8 9 7 9 / 8 X 9 8 7');
      for (const key of ['Tab', 'Tab', 'Tab', 'Tab']) await page.keyboard.press(key);
      if (!(await page.getByLabel('Token').isVisible())) await page.keyboard.press('Enter');
      for (const key of ['Tab', 'Tab']) await page.keyboard.press(key);
      await page.keyboard.type(token);
      for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    };
    await record('wrong');
    expect(await page.getByRole('alert').textContent()).toContain('nothing was recorded');
    await record(TOKEN);
    expect(await page.getByRole('status').textContent()).toBe(
      'Congratulations, Brett, you won with a new high score of 111!',
    );
    expect(await page.locator('.hall').textContent()).toContain('Brett');
    await page.reload();
    expect(await empty.scores()).toEqual([111]);
  });
});

test('a dropped file is scored, in its own encoding', async () => {
  await using page = await visit('/');
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([new Uint8Array(bytes)], 'team.txt'));
      return dragged;
    },
    [...Buffer.from(`\ufeff${TEAM}`, 'utf16le')],
  );
  await page.dispatchEvent('textarea', 'drop', { dataTransfer });
  expect(await page.locator('.sum').textContent()).toBe('Team CSE 142 Total 615');
});

test('with the token on every route, a browser can give it as a password', async () => {
  await using closed = await workbench({ tokenOnEveryRoute: true });
  await using page = await visit('/', { httpCredentials: { username: 'any', password: TOKEN } }, closed);
  expect(await page.title()).toContain('glibwon');
});
