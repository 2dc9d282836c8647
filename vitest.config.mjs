import { readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { defineConfig } from 'vitest/config';
import { inlineBundle } from './scripts/inline-bundle.mjs';

Object.assign(process.env, parseEnv(readFileSync('scripts/offline.env', 'utf8')));
delete process.env.AWS_PROFILE;
// Node would read these certificates at each of its many starts, and no test needs them.
delete process.env.NODE_EXTRA_CA_CERTS;

// The timeouts only catch a hang. Speed is the benchmark's business.
const patient = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } };
const plugins = [inlineBundle.vite];

export default defineConfig({
  test: {
    // Vitest would leave one core idle, which on two is half of them.
    maxWorkers: '100%',
    projects: [
      {
        plugins,
        test: {
          ...patient,
          name: 'default',
          // No test changes a module or a global, so the files can share what is loaded.
          isolate: false,
          // Most of what a test allocates is soon garbage, and a larger nursery is collected less often.
          execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**'],
          globalSetup: 'test/support/synthesize.ts',
          setupFiles: 'test/support/seed.ts',
        },
      },
      { plugins, test: { ...patient, name: 'browser', include: ['test/browser/*.test.ts'] } },
    ],
  },
});
