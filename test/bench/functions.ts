import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { FUNCTIONS } from '../../lambdas/shared/blueprint.ts';
import { bundle } from '../../scripts/bundle.mjs';
import { lambda } from '../support/lambda.ts';
import { workbench } from '../support/workbench.ts';
import { LARGEST } from './largest.ts';
import { alternately, row, scratch } from './measure.ts';

export const VARIABLES = {
  TABLE_NAME: 'scores',
  UPLOAD_BUCKET: 'uploads',
  REPORT_BUCKET: 'reports',
  TOKEN_SECRET_ARN: 'unused',
};
export const MIB_FOR_A_CORE = 1769;
export const bundleOf = (name) => resolve(`dist/lambdas/${name}/index.mjs`);

export async function loading() {
  const script =
    'const start = performance.now(); await import(process.argv[1]); console.log(performance.now() - start)';
  const load = (file) => () => ({
    ms: Number(
      execFileSync(process.env.GLIBWON_TEST_NODE ?? process.execPath, ['--input-type=module', '-e', script, file], {
        env: { ...process.env, ...VARIABLES },
      }),
    ),
  });
  for (const name of Object.keys(FUNCTIONS)) {
    const outdir = join(scratch, name);
    await bundle({
      entryPoints: { index: `test/bench/baselines/${name}.mjs` },
      outdir,
      outExtension: { '.js': '.mjs' },
      target: 'node24',
    });
    const [ours, base] = await alternately(201, load(bundleOf(name)), load(join(outdir, 'index.mjs')));
    row(`Loading ${name} / its clients alone`, ours.ms, base.ms, 'ms', 1.25);
  }
}

/** One process takes every file, as a warm function would, so each row's memory is the peak so far. */
export async function largest() {
  const { memoryMiB, timeoutSeconds } = FUNCTIONS['score-upload'];
  const shareOfCore = memoryMiB / MIB_FOR_A_CORE;
  await using bench = await workbench();
  const { s3: AWS_ENDPOINT_URL_S3, dynamodb: AWS_ENDPOINT_URL_DYNAMODB } = bench.targets;
  const host = await lambda(bundleOf('score-upload'), { ...VARIABLES, AWS_ENDPOINT_URL_S3, AWS_ENDPOINT_URL_DYNAMODB });
  try {
    for (const [at, [kind, [make, expected]]] of Object.entries(LARGEST).entries()) {
      // ONLY=workbook runs the files whose names match.
      if (!new RegExp(process.env.ONLY ?? '').test(kind)) continue;
      host.stdout = '';
      await host.invoke({ Records: [await bench.put(`largest-${at}.txt`, make())] });
      row(`${kind} / the memory allowed`, host.peakMiB, 450, 'MiB', 1);
      row(`${kind} / the timeout`, host.cpuMs / 1000 / shareOfCore, timeoutSeconds, 's', 0.5);
      assert.match(host.stdout, expected);
    }
  } finally {
    await host.stop();
  }
}
