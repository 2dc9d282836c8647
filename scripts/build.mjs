import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { bundle } from './bundle.mjs';

rmSync('dist', { recursive: true, force: true });
const readable = { minify: false, splitting: false, banner: {}, outdir: 'dist', outbase: '.' };

await Promise.all([
  ...['score-game', 'score-upload'].map((name) =>
    bundle({
      entryPoints: [`lambdas/${name}/index.ts`],
      outdir: `dist/lambdas/${name}`,
      outExtension: { '.js': '.mjs' },
      target: 'node24',
    }),
  ),
  // The two left out hold native code.
  bundle({ entryPoints: ['cli/glibwon.ts'], outdir: 'dist/cli', external: ['dynalite', 'level'] }),
  bundle({ ...readable, entryPoints: ['core/public.ts'], platform: 'neutral' }),
  bundle({ ...readable, entryPoints: ['lib/public.ts', 'lib/app.ts'], packages: 'external' }),
]);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'], { stdio: 'inherit' });
