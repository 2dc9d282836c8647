import { Match, Template } from 'aws-cdk-lib/assertions';
import { describe, expect, inject, test } from 'vitest';
import { settingsFrom } from '../../lib/options.ts';
import { folder } from '../support/scratch.ts';
import { synthesize } from '../support/synthesize.ts';
import { THOROUGH } from '../support/thorough.ts';

const template = Template.fromJSON(inject('template'));
const propertiesOf = (type, from = template) => Object.values(from.findResources(type)).map((each) => each.Properties);
const stored = (from) => ({ ...from.findResources('AWS::DynamoDB::Table'), ...from.findResources('AWS::S3::Bucket') });

test('the table and buckets keep their logical ids', () => {
  expect(Object.keys(stored(template))).toMatchInlineSnapshot(`
    [
      "ScorekeeperStorageTable7D4F718E",
      "ScorekeeperStorageUploads3118B88C",
      "ScorekeeperStorageReports297F702C",
    ]
  `);
});

test('data is retained on update and deletion, but not when a first deployment rolls back', () => {
  for (const resource of Object.values({ ...stored(template), ...template.findResources('AWS::Logs::LogGroup') }))
    expect(resource).toMatchObject({ DeletionPolicy: 'RetainExceptOnCreate', UpdateReplacePolicy: 'Retain' });
  template.hasResourceProperties('AWS::DynamoDB::Table', {
    PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
  });
});

test('both functions run Node 24 on arm64, and share one log group in the text format', () => {
  const [log] = Object.keys(template.findResources('AWS::Logs::LogGroup', { Properties: { RetentionInDays: 90 } }));
  const LoggingConfig = { LogFormat: 'Text', LogGroup: { Ref: log } };
  template.resourcePropertiesCountIs(
    'AWS::Lambda::Function',
    { Runtime: 'nodejs24.x', Architectures: ['arm64'], LoggingConfig },
    2,
  );
});

test('the only other function is the helper for bucket notifications', () => {
  const ids = Object.keys(template.findResources('AWS::Lambda::Function'));
  expect(ids.filter((id) => !id.startsWith('Scorekeeper'))).toEqual([
    expect.stringMatching(/^BucketNotificationsHandler/),
  ]);
});

test('the buckets are private, encrypted and TLS only, and uploads are versioned', () => {
  const PublicAccessBlockConfiguration = {
    BlockPublicAcls: true,
    BlockPublicPolicy: true,
    IgnorePublicAcls: true,
    RestrictPublicBuckets: true,
  };
  template.resourcePropertiesCountIs(
    'AWS::S3::Bucket',
    { PublicAccessBlockConfiguration, BucketEncryption: Match.anyValue() },
    2,
  );
  const deny = Match.objectLike({ Effect: 'Deny', Condition: { Bool: { 'aws:SecureTransport': 'false' } } });
  template.resourcePropertiesCountIs(
    'AWS::S3::BucketPolicy',
    { PolicyDocument: { Statement: Match.arrayWith([deny]) } },
    2,
  );
  const versioned = template.findResources('AWS::S3::Bucket', {
    Properties: { VersioningConfiguration: { Status: 'Enabled' } },
  });
  expect(Object.keys(versioned)).toEqual([expect.stringContaining('Uploads')]);
});

test('only the upload bucket triggers, for every key, with no case-sensitive filter', () => {
  const [{ BucketName, NotificationConfiguration }, ...others] = propertiesOf('Custom::S3BucketNotifications');
  expect([BucketName.Ref, others]).toEqual([expect.stringContaining('Uploads'), []]);
  expect(NotificationConfiguration.LambdaFunctionConfigurations.map(({ Events, Filter }) => [Events, Filter])).toEqual([
    [['s3:ObjectCreated:*'], undefined],
    [['s3:ObjectRemoved:*'], undefined],
    [['s3:LifecycleExpiration:*'], undefined],
  ]);
});

test('an event that fails three times lands in the dead-letter queue', () => {
  template.hasResourceProperties('AWS::Lambda::EventInvokeConfig', {
    MaximumRetryAttempts: 2,
    DestinationConfig: { OnFailure: { Destination: { 'Fn::GetAtt': [Match.stringLikeRegexp('DeadLetters'), 'Arn'] } } },
  });
});

test('one route puts the whole API under one throttle, and the function ends before API Gateway gives up', () => {
  expect(propertiesOf('AWS::ApiGatewayV2::Route').map(({ RouteKey }) => RouteKey)).toEqual(['$default']);
  template.hasResourceProperties('AWS::ApiGatewayV2::Stage', {
    DefaultRouteSettings: { ThrottlingRateLimit: 12, ThrottlingBurstLimit: 100 },
  });
  expect(propertiesOf('AWS::Lambda::Function').find((each) => each.Description === 'glibwon score-game').Timeout).toBe(
    25,
  );
});

test('both functions fit the smallest account, and the uploads have time to make up for it', () => {
  template.resourcePropertiesCountIs('AWS::Lambda::Function', { MemorySize: 512 }, 2);
  template.hasResourceProperties('AWS::Lambda::Function', { Description: 'glibwon score-upload', Timeout: 600 });
});

test('the default route may invoke the function', () => {
  const granted = propertiesOf('AWS::Lambda::Permission')
    .filter(({ Principal }) => Principal === 'apigateway.amazonaws.com')
    .map(({ SourceArn }) => SourceArn['Fn::Join'][1].at(-1));
  // The default route calls as /STAGE/$default, which /*/*/* would not match.
  expect(granted).toEqual(['/*/*']);
});

test("the dashboard shows both functions' throttles, and the 5xx alarm names them", () => {
  const [{ DashboardBody }] = propertiesOf('AWS::CloudWatch::Dashboard');
  expect(JSON.stringify(DashboardBody).match(/(?<=Throttles[^}]*"Ref":"Scorekeeper)Score(Game|Upload)/g)).toEqual([
    'ScoreGame',
    'ScoreUpload',
  ]);
  template.hasResourceProperties('AWS::CloudWatch::Alarm', {
    MetricName: '5xx',
    AlarmDescription: Match.stringLikeRegexp('throttles'),
  });
});

test('there are four alarms, a dashboard and two saved queries', () => {
  const alarms = propertiesOf('AWS::CloudWatch::Alarm');
  expect(alarms.map(({ MetricName }) => MetricName)).toEqual([
    'ApproximateNumberOfMessagesVisible',
    'Errors',
    'Errors',
    '5xx',
  ]);
  template.resourceCountIs('AWS::CloudWatch::Dashboard', 1);
  template.resourceCountIs('AWS::Logs::QueryDefinition', 2);
  template.resourceCountIs('AWS::SNS::Topic', 0);
});

test('the stack has exactly the outputs that the command reads', () => {
  expect(Object.keys(template.findOutputs('*'))).toEqual([
    'ApiUrl',
    'UploadBucket',
    'ReportBucket',
    'TableName',
    'ResultsLogGroup',
    'TokenSecretArn',
  ]);
});

describe('options', () => {
  test.runIf(THOROUGH)("each reaches the template from cdk.json's context, and cdk-nag still passes", () => {
    const changed = Template.fromJSON(
      synthesize(folder(), {
        tokenOnEveryRoute: true,
        corsOrigins: ['https://example.org'],
        throttle: { rateLimit: 5 },
        logRetentionDays: 7,
        removeDataOnDestroy: true,
        alarmEmail: 'alarms@example.org',
        uploadMemoryMiB: 2048,
        apiMemoryMiB: 1769,
        dashboard: false,
      }),
    );
    changed.hasResourceProperties('AWS::Lambda::Function', {
      Environment: { Variables: { TOKEN_ON_EVERY_ROUTE: 'true' } },
      MemorySize: 1769,
    });
    changed.hasResourceProperties('AWS::ApiGatewayV2::Api', {
      CorsConfiguration: {
        AllowOrigins: ['https://example.org'],
        AllowHeaders: Match.arrayWith(['authorization']),
        ExposeHeaders: ['etag', 'location'],
      },
    });
    changed.hasResourceProperties('AWS::ApiGatewayV2::Stage', {
      DefaultRouteSettings: { ThrottlingRateLimit: 5, ThrottlingBurstLimit: 100 },
    });
    changed.resourcePropertiesCountIs('AWS::Lambda::Function', { MemorySize: 2048 }, 1);
    changed.resourceCountIs('AWS::CloudWatch::Dashboard', 0);
    changed.resourceCountIs('AWS::Logs::QueryDefinition', 2);
    changed.hasResourceProperties('AWS::Logs::LogGroup', { RetentionInDays: 7 });
    changed.hasResourceProperties('AWS::SNS::Subscription', { Endpoint: 'alarms@example.org' });
    changed.allResourcesProperties('AWS::CloudWatch::Alarm', { AlarmActions: Match.anyValue() });
    expect(JSON.stringify(propertiesOf('AWS::SNS::TopicPolicy', changed))).toContain('cloudwatch.amazonaws.com');
    expect(Object.keys(stored(changed))).toEqual(Object.keys(stored(template)));
    expect(Object.values(stored(changed)).map((each) => each.DeletionPolicy)).toEqual(['Delete', 'Delete', 'Delete']);
  });

  test.each([
    [{ removeDataOnDestroy: 'false' }, /true or false/],
    [{ logRetention: 7 }, /no option logRetention/],
    [{ logRetentionDays: 8 }, /one of 1, 3, 5, 7/],
    [{ corsOrigins: ['example.org'] }, /list of origins/],
    [{ throttle: { rate: 5 } }, /rateLimit/],
    [{ throttle: { burstLimit: 2.5 } }, /whole number/],
    [{ throttle: { rateLimit: Infinity } }, /throttle must be like/],
    [{ throttle: { burstLimit: 0 } }, /throttle must be like/],
    [{ alarmEmail: 'me' }, /alarmEmail must be an email address/],
    [{ uploadMemoryMiB: '512' }, /whole number from 128 to 10240/],
    [{ uploadMemoryMiB: 64 }, /whole number from 128 to 10240/],
    [{ apiMemoryMiB: 256 }, /apiMemoryMiB must be a whole number from 512 to 10240/],
  ])('%j is refused with the remedy', (props, remedy) => {
    expect(() => settingsFrom(props)).toThrow(remedy);
  });
});
