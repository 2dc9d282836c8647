// Installs and builds whatever is missing or stale, so that a fresh clone needs no other step.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { listSources } from './sources.mjs';

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(command) {
  // Standard output is kept for what the user asked for.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

const built = changed('dist/types/lib/public.d.ts');
if (listSources().some((path) => changed(path) > built)) run('node scripts/build.mjs');
