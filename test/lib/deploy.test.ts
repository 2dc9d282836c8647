// `npm run deploy`, with a script in the place of cdk, since nothing here can reach AWS.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folder } from '../support/scratch.ts';

const deployWith = (cdk, files = {}) =>
  spawnSync(process.execPath, [resolve('scripts/deploy.mjs')], {
    cwd: folder({ 'node_modules/aws-cdk/bin/cdk': cdk, ...files }),
    encoding: 'utf8',
  });

test('a deployment ends with a log command that returns, and what to do while the bucket is new', () => {
  const { status, stdout } = deployWith('', { 'outputs.json': '{"Glibwon": {"ResultsLogGroup": "results"}}' });
  expect(status).toBe(0);
  expect(stdout).toMatch(/aws logs tail results --since 1d\n.*15 minutes.*glibwon reconcile/s);
});

test('a failed deployment keeps its status, and claims no address', () => {
  expect(deployWith('process.exit(3)')).toMatchObject({ status: 3, stdout: '' });
});
