import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { LARGEST } from '../bench/largest.ts';
import { functionIn } from '../support/iam.ts';
import { lambda } from '../support/lambda.ts';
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
