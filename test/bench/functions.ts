import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { FUNCTIONS } from '../../lambdas/shared/blueprint.ts';
import { bundle } from '../../scripts/bundle.mjs';
import { lambda } from '../support/lambda.ts';
import { workbench } from '../support/workbench.ts';
import { alternately, row, scratch, teamFile, timed } from './measure.ts';

const VARIABLES = {
  TABLE_NAME: 'scores',
  UPLOAD_BUCKET: 'uploads',
  REPORT_BUCKET: 'reports',
  TOKEN_SECRET_ARN: 'unused',
};
const bundleOf = (name) => resolve(`dist/lambdas/${name}/index.mjs`);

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
    const [ours, base] = await alternately(41, load(bundleOf(name)), load(join(outdir, 'index.mjs')));
    row(`Loading ${name} / its clients alone`, ours.ms, base.ms, 'ms', 1.25);
  }
}

export async function largest() {
  const filled = (text) => text.slice(0, text.lastIndexOf('\n', 32 << 20));
  const files = {
    'glibwon games': teamFile(1_100_000),
    'the shortest ten-pin lines': `Game: tenpin\n${'A XXXXXXXXXXXX\n'.repeat(2_300_000)}`,
  };
  const { memoryMiB, timeoutSeconds } = FUNCTIONS['score-upload'];
  for (const [kind, text] of Object.entries(files)) {
    await using bench = await workbench();
    const { s3: AWS_ENDPOINT_URL_S3, dynamodb: AWS_ENDPOINT_URL_DYNAMODB } = bench.targets;
    const host = await lambda(bundleOf('score-upload'), {
      ...VARIABLES,
      AWS_ENDPOINT_URL_S3,
      AWS_ENDPOINT_URL_DYNAMODB,
    });
    const event = await bench.put('largest.txt', filled(text));
    const { ms } = await timed(() => host.invoke({ Records: [event] }));
    await host.stop();
    assert.match(host.stdout, /Congratulations/);
    row(`32 MiB of ${kind} / the timeout`, ms / 1000, timeoutSeconds, 's', 0.5);
    row(`32 MiB of ${kind} / the memory`, host.peakMiB, memoryMiB, 'MiB', 0.5);
  }
}
