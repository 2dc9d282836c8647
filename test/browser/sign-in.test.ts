// Signing in from a link.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeTeamToken } from '../../lambdas/shared/leagues/tokens.ts';
import { sampleSeason } from '../support/site.ts';
import { TOKEN } from '../support/workbench.ts';
import { launch, visit } from './site.ts';

const HERONS = { league: 'sample', team: 'Herons' };
let browser;

beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser?.close());

test('a link signs in only at a tap, and its token reaches no request', async () => {
  await using bench = await sampleSeason({ tokenOnEveryRoute: true });
  const token = await makeTeamToken(bench.table, TOKEN, HERONS);
  await using page = await visit(browser, bench, '/');
  await page.isSound('sign-in');
  const seen = [];
  page.on('request', (request) => seen.push(request.url().split('#')[0], request.headers().referer));
  await page.goto(`${bench.outputs.ApiUrl}/view/sign-in#${token}`);
  await expect.poll(() => page.url()).toMatch(/sign-in$/);
  expect(await page.context().cookies()).toEqual([]);
  await page.push('Sign in');
  await page.says(/captain of Herons/, 'footer');
  await page.follow('See the league');
  await page.says(/Tuesday Trios/);
  expect(seen.join()).not.toContain(token.split('.').at(-1));
  await page.push('Sign out');
  await page.says(/Sign in to go on/);
});
