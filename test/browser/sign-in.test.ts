// Signing in from a link.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeLeagueToken, makeToken, revokeToken } from '../../lambdas/shared/leagues/tokens.ts';
import { HOSTILE, sampleSeason } from '../support/site.ts';
import { TOKEN } from '../support/workbench.ts';
import { launch, visit } from './site.ts';

const HERONS = { league: 'sample', team: 'Herons' };
let browser;

beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser?.close());

const linkFor = async (bench, captain) => `/view/sign-in#${await makeToken(bench.table, TOKEN, captain)}`;

test('a link signs in only at a tap, and its token is in no address that is asked for, or referrer', async () => {
  await using bench = await sampleSeason({ tokenOnEveryRoute: true });
  const link = await linkFor(bench, HERONS);
  await using page = await visit(browser, bench, '/');
  await page.isSound('sign-in');
  const seen = [];
  page.on('request', (request) => seen.push(request.url().split('#')[0], request.headers().referer));
  await page.goto(bench.outputs.ApiUrl + link);
  await page.says(/This link is for the captain of Herons, in Tuesday Trios\./);
  await page.isSound('sign-in-link');
  expect(await page.context().cookies()).toEqual([]);
  await page.push('Sign in');
  await page.says(/captain of Herons/, 'footer');
  await page.follow('Tuesday Trios');
  await page.says(/Hall of fame/);
  expect(seen.join()).not.toContain(link.split('.').at(-1));
  await page.push('Sign out');
  await page.says(/Sign in to go on/);
});

test('the token stays in the address through a reload, a lost signal and "Open in browser", and then leaves the history', async () => {
  await using bench = await sampleSeason();
  const link = await linkFor(bench, HERONS);
  await using chatApp = await visit(browser, bench, link);
  await chatApp.says(/captain of Herons/);
  await chatApp.reload();
  await chatApp.says(/captain of Herons/);
  await chatApp.context().setOffline(true);
  await chatApp.push('Sign in');
  await chatApp.says(/captain of Herons.*could not be reached/s);

  await using page = await visit(browser, bench, '/view/leagues');
  await page.goto(chatApp.url());
  await page.push('Sign in');
  await page.says(/captain of Herons/, 'footer');
  const devTools = await page.context().newCDPSession(page);
  const { entries } = await devTools.send('Page.getNavigationHistory');
  expect(entries.map(({ url }) => new URL(url).pathname).slice(-2)).toEqual(['/view/leagues', '/view/tonight']);
  expect(page.url()).not.toContain('#');
});

test('a browser that drops the cookie says so, and the link stays', async () => {
  await using bench = await sampleSeason();
  const link = await linkFor(bench, HERONS);
  await using page = await visit(browser, bench, link);
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = (address, options) => fetch(address, { ...options, credentials: 'omit' });
  });
  await page.push('Sign in');
  await page.says(/did not keep the sign-in/);
  expect(page.url()).toBe(bench.outputs.ApiUrl + link);
});

test('a revoked link says so before any tap, and the new one can be opened over it or pasted', async () => {
  await using bench = await sampleSeason();
  const revoked = await linkFor(bench, HERONS);
  await revokeToken(bench.table, HERONS);
  await using page = await visit(browser, bench, revoked);
  await page.says(/has been replaced/);
  await page.isSound('sign-in-revoked');
  await page.goto(bench.outputs.ApiUrl + (await linkFor(bench, { ...HERONS, team: HOSTILE })));
  await page.says(`the captain of ${HOSTILE}, in`);

  await page.goBack();
  await page.says(/has been replaced/);
  await page.getByLabel('link or token').fill(bench.outputs.ApiUrl + (await linkFor(bench, HERONS)));
  await page.push('Sign in');
  await page.says(/captain of Herons/, 'footer');
});

test('loading a page renews a cookie that the browser had cut to a week, even if the page has not changed', async () => {
  await using bench = await sampleSeason();
  await using page = await visit(browser, bench, '/');
  await page.signIn(makeLeagueToken(TOKEN, 'sample'));
  await page.goto(bench.outputs.ApiUrl);
  const inDays = (days) => Date.now() / 1000 + days * 86_400;
  const [cookie] = await page.context().cookies();
  await page.context().addCookies([{ ...cookie, expires: inDays(7) }]);
  await page.reload();
  const [renewed] = await page.context().cookies();
  expect(renewed.expires).toBeGreaterThan(inDays(359));
});

test("a secretary who tries a captain's link sees that team's sheet, and keeps the desk", async () => {
  await using bench = await sampleSeason();
  await using page = await visit(browser, bench, '/');
  await page.signIn(makeLeagueToken(TOKEN, 'sample'));
  await page.goto(bench.outputs.ApiUrl + (await linkFor(bench, HERONS)));
  await page.says(/captain of Herons.*You stay signed in as the secretary/s);
  await page.isSound('sign-in-secretary');
  await page.push('Sign in');
  await page.says(/^Herons$/, 'h1');
  await page.follow('Desk');
  await page.says(/Sign-in links/);
});
