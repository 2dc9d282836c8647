import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { LARGEST } from '../bench/largest.ts';
import { functionIn } from '../support/iam.ts';
import { lambda } from '../support/lambda.ts';
import { count } from '../support/samples.ts';
import { store } from '../support/store.ts';
import { THOROUGH } from '../support/thorough.ts';
import { workbench } from '../support/workbench.ts';

// Files that fill buffers take turns with files that fill the heap, so neither can reuse what the other left.
const FILES = ['A report past its limit', 'Many solutions', 'A report past its limit', 'A workbook of one-cell rows'];

test.runIf(THOROUGH)('a warm score-upload stays under 450 MiB through one heavy file after another', async () => {
  await using bench = await workbench();
  const { asset, variables } = functionIn(inject('template'), 'score-upload');
  const bundle = join(inject('assembly'), asset, 'index.mjs');
  const host = await lambda(bundle, { ...variables, AWS_ENDPOINT_URL: bench.tap.url });
  try {
    for (const [at, kind] of FILES.entries()) {
      const [make, expected] = LARGEST[kind];
      await host.invoke({ Records: [await bench.put(`${at}.txt`, make())] });
      await expect.poll(() => host.stdout).toMatch(expected);
      host.stdout = '';
    }
  } finally {
    await host.stop();
  }
  expect(host.peakMiB).toBeLessThan(450);
});

test.runIf(THOROUGH)('a warm score-game stays under 450 MiB through three seasons of 38,500 nights', async () => {
  await using bench = await workbench();
  const games = ['glibwon', 'tenpin', 'yahtzee'];
  const day = (n) => new Date(Date.UTC(1950, 0, 1 + n)).toISOString().slice(0, 10);
  for (const game of games) {
    for (const file of count(5)) {
      const rows = count(7700, 7700 * file).map((n) => `${day(n)},Reds,Al,100`);
      await store(bench, [`l/${game}/${file}.csv`, `Game: ${game}\nDate,Team,Name,Score\n${rows.join('\n')}`]);
    }
  }
  const { asset, variables } = functionIn(inject('template'), 'score-game');
  const bundle = join(inject('assembly'), asset, 'index.mjs');
  const host = await lambda(bundle, { ...variables, TABLE_NAME: 'scores', AWS_ENDPOINT_URL: bench.tap.url });
  try {
    for (const game of [...games, ...games]) {
      const requestContext = { http: { method: 'GET' } };
      const event = { rawPath: '/', rawQueryString: `league=l&game=${game}`, headers: {}, requestContext };
      expect((await host.invoke(event)).body).toContain('Reds');
    }
  } finally {
    await host.stop();
  }
  expect(host.peakMiB).toBeLessThan(450);
});
