import { CfnOutput, Stack } from 'aws-cdk-lib';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import type { ILogGroup } from 'aws-cdk-lib/aws-logs';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import type { ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import { Construct } from 'constructs';
import { Alarms } from './alarms.ts';
import { ApiDoor } from './api-door.ts';
import { type GlibwonProps, settingsFrom } from './options.ts';
import { Overview } from './overview.ts';
import { Storage } from './storage.ts';
import { UploadDoor } from './upload-door.ts';

/** A whole scorekeeper. It fixes no resource's name, so a stack may hold several. */
export class Glibwon extends Construct {
  readonly apiUrl: string;
  readonly uploadBucket: IBucket;
  readonly reportBucket: IBucket;
  readonly table: ITable;
  readonly resultsLogGroup: ILogGroup;
  readonly tokenSecret: ISecret;
  readonly scoreGameFunction: IFunction;
  readonly scoreUploadFunction: IFunction;

  constructor(scope: Construct, id: string, props: GlibwonProps = {}) {
    super(scope, id);
    const settings = settingsFrom(props);
    const storage = new Storage(this, 'Storage', settings);
    const upload = new UploadDoor(this, 'ScoreUpload', storage, settings);
    const api = new ApiDoor(this, 'ScoreGame', storage, settings);
    const alarms = new Alarms(this, 'Alarms', upload, api, settings.alarmEmail);
    const overview = new Overview(this, storage);
    if (settings.dashboard)
      overview.addDashboard(alarms.all, { 'score-game': api.function, 'score-upload': upload.function });

    this.apiUrl = api.api.apiEndpoint;
    this.uploadBucket = storage.uploads;
    this.reportBucket = storage.reports;
    this.table = storage.table;
    this.resultsLogGroup = storage.log;
    this.tokenSecret = api.token;
    this.scoreGameFunction = api.function;
    this.scoreUploadFunction = upload.function;
  }

  /** Adds the stack outputs that `glibwon --outputs` reads. Their names are fixed, so call it once in a stack. */
  addOutputs(): void {
    const outputs = {
      ApiUrl: this.apiUrl,
      UploadBucket: this.uploadBucket.bucketName,
      ReportBucket: this.reportBucket.bucketName,
      TableName: this.table.tableName,
      ResultsLogGroup: this.resultsLogGroup.logGroupName,
      TokenSecretArn: this.tokenSecret.secretArn,
    };
    for (const [name, value] of Object.entries(outputs)) new CfnOutput(Stack.of(this), name, { value });
  }
}
