import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { bundle, startFromFewFiles } from './bundle.mjs';
import { licencesOf } from './licences.mjs';
import { digestSources } from './sources.mjs';

rmSync('dist', { recursive: true, force: true });
const readable = { minify: false, splitting: false, banner: {}, outdir: 'dist', outbase: '.' };
const define = { 'process.env.GLIBWON_SOURCE_DIGEST': JSON.stringify(digestSources()) };

const built = await Promise.all([
  ...['score-game', 'score-upload'].map((name) =>
    bundle({
      entryPoints: [`lambdas/${name}/index.ts`],
      outdir: `dist/lambdas/${name}`,
      outExtension: { '.js': '.mjs' },
      target: 'node24',
      define,
      plugins: [startFromFewFiles(`lambdas/${name}/index.ts`)],
    }),
  ),
  // dynalite and level hold native code, so they cannot be bundled.
  bundle({ entryPoints: ['cli/glibwon.ts'], outdir: 'dist/cli', define, external: ['dynalite', 'level'] }),
  bundle({
    ...readable,
    entryPoints: ['core/public.ts'],
    platform: 'browser',
    mainFields: ['browser', 'module', 'main'],
  }),
  bundle({ ...readable, entryPoints: ['lib/public.ts', 'lib/app.ts'], packages: 'external' }),
]);
writeFileSync('dist/LICENSES.txt', licencesOf(built));
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'], { stdio: 'inherit' });
