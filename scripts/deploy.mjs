// The one script that uses the real AWS profile. Further arguments go to `cdk deploy`.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const deploy = ['node_modules/aws-cdk/bin/cdk', 'deploy', '--outputs-file', 'outputs.json', ...process.argv.slice(2)];
const { status } = spawnSync(process.execPath, deploy, { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);

const { ApiUrl, UploadBucket, ResultsLogGroup, TokenSecretArn } = JSON.parse(
  readFileSync('outputs.json', 'utf8'),
).Glibwon;
console.log(`
API and web page  ${ApiUrl}
Upload bucket     s3://${UploadBucket}
Results           aws logs tail ${ResultsLogGroup} --since 1d
Token             aws secretsmanager get-secret-value --secret-id ${TokenSecretArn} --query SecretString --output text
First upload      npx glibwon upload examples/team142.txt --outputs outputs.json

A new bucket can take 15 minutes to start scoring, and may miss files that come sooner.
If a file gets no result, upload it again then, or run: npx glibwon reconcile --outputs outputs.json`);
