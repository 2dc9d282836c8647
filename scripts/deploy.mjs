// The one script that uses the real AWS profile. Further arguments go to `cdk deploy`.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const deploy = ['node_modules/aws-cdk/bin/cdk', 'deploy', '--outputs-file', 'outputs.json', ...process.argv.slice(2)];
const { status } = spawnSync(process.execPath, deploy, { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);

const outputs = JSON.parse(readFileSync('outputs.json', 'utf8')).Glibwon;
const { ApiUrl, UploadBucket, ResultsLogGroup, TableName, TokenSecretArn } = outputs;
const [, partition, , region] = TokenSecretArn.split(':');
const OTHER_CONSOLES = { 'aws-cn': 'console.amazonaws.cn', 'aws-us-gov': 'console.amazonaws-us-gov.com' };
const host = OTHER_CONSOLES[partition] ?? 'console.aws.amazon.com';
// The CloudWatch console encodes a name twice, with $ for the second %.
const logGroup = encodeURIComponent(ResultsLogGroup).replaceAll('%', '$25');
console.log(`
Upload a team file  aws s3 cp examples/team142.txt s3://${UploadBucket}/tuesday/week1.txt
Call the API        curl ${ApiUrl}/score -d 'Ann X X 9 / 8 X 7 9 / 6'
Read the results    aws logs tail ${ResultsLogGroup} --since 1d
                    https://${host}/cloudwatch/home?region=${region}#logsV2:log-groups/log-group/${logGroup}
See the ten best    npx glibwon top --outputs outputs.json
                    https://${host}/dynamodbv2/home?region=${region}#item-explorer?table=${TableName}
                    There, query the index byGame for the game glibwon. It gives each file's best game, best first.
Open the page       ${ApiUrl}
Sign in to it       npx glibwon token --link --outputs outputs.json

A new bucket can take 15 minutes to start scoring, and may miss files that come sooner.
If a file gets no result, upload it again then, or run: npx glibwon reconcile --outputs outputs.json`);
