// Many captains have an iPhone, so their night is also tried in WebKit.
import { expect, test } from 'vitest';
import { makeToken } from '../../lambdas/shared/leagues/tokens.ts';
import { TOKEN, workbench } from '../support/workbench.ts';
import { explainNoWebKit, openWebKit } from './webkit.ts';

const RULES = { title: 'Monday Singles', plays: 'tenpin', teams: { Herons: {} }, players: { Ann: { team: 'Herons' } } };

test('in WebKit, a captain signs in, keeps score through a reload, and records', async ({ skip }) => {
  const whyNot = explainNoWebKit();
  if (whyNot) {
    // Vitest's usual report leaves out the reason for a skip.
    console.warn(whyNot);
    skip(whyNot);
  }
  await using bench = await workbench();
  // The browser's clock cannot be set, so the server's is moved to agree with it.
  bench.wait((Date.now() - bench.now()) / 86_400_000);
  expect((await bench.api('PUT', '/rules?league=monday', JSON.stringify(RULES))).status).toBe(201);
  await using page = await openWebKit(bench);

  await page.goto(`/view/sign-in#${await makeToken(bench.table, TOKEN, { league: 'monday', team: 'Herons' })}`);
  await page.reload();
  await page.says(/the captain of Herons, in Monday Singles/);
  await page.push('Sign in');
  await page.says(/captain of Herons/, 'footer');

  await page.push('Score ball by ball');
  await page.tap('X 7 / 9 Miss X');
  await page.reload();
  await page.tap('Miss 8 8 / Foul 6 X X X 8 1');
  await page.push('Done');
  await page.push('Record');
  await page.says(/Recorded\./);
  expect(await bench.hall('league=monday&game=tenpin')).toMatchObject([{ name: 'Ann', score: 167 }]);
});
