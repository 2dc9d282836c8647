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

test('a deployment prints commands to try, console links and a way to sign in, but fetches no token', () => {
  const TokenSecretArn = 'arn:aws:secretsmanager:eu-west-2:000000000000:secret:token';
  const Glibwon = { ResultsLogGroup: 'a/results', TableName: 'scores', TokenSecretArn };
  const { status, stdout } = deployWith('', { 'outputs.json': JSON.stringify({ Glibwon }) });
  expect(status).toBe(0);
  expect(stdout).toMatch(/s3 cp.*curl.*aws logs tail a\/results --since 1d\n.*token --link.*15 minutes.*reconcile/s);
  expect(stdout).toContain('cloudwatch/home?region=eu-west-2#logsV2:log-groups/log-group/a$252Fresults\n');
  expect(stdout).toContain('dynamodbv2/home?region=eu-west-2#item-explorer?table=scores\n');
  expect(stdout).not.toContain('secret');
});

test('a failed deployment keeps its status, and claims no address', () => {
  expect(deployWith('process.exit(3)')).toMatchObject({ status: 3, stdout: '' });
});
