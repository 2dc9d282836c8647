import { App, CfnOutput, Stack, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { Glibwon } from './glibwon.ts';

const app = new App();
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
const stack = new Stack(app, 'Glibwon', { description: 'glibwon: scores games and keeps a hall of fame' });

// An object in cdk.json, but a string after `--context`.
const options: unknown = app.node.tryGetContext('glibwon') ?? {};
const scorekeeper = new Glibwon(stack, 'Scorekeeper', typeof options === 'string' ? JSON.parse(options) : options);

const outputs = {
  ApiUrl: scorekeeper.apiUrl,
  UploadBucket: scorekeeper.uploadBucket.bucketName,
  ReportBucket: scorekeeper.reportBucket.bucketName,
  TableName: scorekeeper.table.tableName,
  ResultsLogGroup: scorekeeper.resultsLogGroup.logGroupName,
  TokenSecretArn: scorekeeper.tokenSecret.secretArn,
};
for (const [name, value] of Object.entries(outputs)) new CfnOutput(stack, name, { value });
