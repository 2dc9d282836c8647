import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** The first major version of each action that runs on Node 24. GitHub is retiring Node 20 from its runners. */
const FIRST_ON_NODE_24 = { 'actions/checkout': 5, 'mamba-org/setup-micromamba': 3 };

test("the workflow's actions run on Node 24", () => {
  const used = [...readFileSync('.github/workflows/ci.yml', 'utf8').matchAll(/uses: (\S+)@v?(\d*)/g)];
  expect(used.map(([, name]) => name)).toEqual(Object.keys(FIRST_ON_NODE_24));
  for (const [, name, major] of used) expect(Number(major), name).toBeGreaterThanOrEqual(FIRST_ON_NODE_24[name]);
});
