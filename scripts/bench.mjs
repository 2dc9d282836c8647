// Node 20 cannot run TypeScript, so the benchmark is bundled first. Arguments name the parts to run.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseEnv } from 'node:util';
import { bundle } from './bundle.mjs';

Object.assign(process.env, parseEnv(readFileSync('scripts/offline.env', 'utf8')));
// Loading extra certificates would add to every start-up that is timed.
delete process.env.NODE_EXTRA_CA_CERTS;

const outdir = 'node_modules/.cache/glibwon-bench';
await bundle({
  entryPoints: ['test/bench/main.ts'],
  outdir,
  outExtension: { '.js': '.mjs' },
  minify: false,
  external: ['dynalite', 'level', 'esbuild'],
});
await import(pathToFileURL(resolve(outdir, 'main.mjs')));
