import { Duration } from 'aws-cdk-lib';
import { type Alarm, type Metric, TreatMissingData } from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import { Construct } from 'constructs';
import type { ApiDoor } from './api-door.ts';
import type { UploadDoor } from './upload-door.ts';

const ADVICE = {
  DeadLetters: 'An upload or deletion was not applied. Mend the cause, run glibwon reconcile, then purge the queue.',
  UploadErrors: 'score-upload failed, and Lambda will try twice more. Read the cause in the results log.',
  ApiErrors: 'score-game crashed or timed out. Read the cause in the results log.',
  Api5xx:
    'The API answered 5xx. Read the cause in the results log. If it has none, look for Lambda throttles of score-game.',
};

/** Each alarm says what to do, and names its entry in the manual. A rejected file raises none. */
export class Alarms extends Construct {
  readonly all: Alarm[];

  constructor(scope: Construct, id: string, upload: UploadDoor, api: ApiDoor, email: string | undefined) {
    super(scope, id);
    const alarm = (name: keyof typeof ADVICE, metric: Metric): Alarm =>
      metric.with({ period: Duration.minutes(5) }).createAlarm(this, name, {
        alarmDescription: `${ADVICE[name]} See docs/operations.md#${name.toLowerCase()} in the glibwon package.`,
        threshold: 1,
        evaluationPeriods: 1,
        treatMissingData: TreatMissingData.NOT_BREACHING,
      });

    this.all = [
      alarm('DeadLetters', upload.deadLetters.metricApproximateNumberOfMessagesVisible()),
      alarm('UploadErrors', upload.function.metricErrors()),
      alarm('ApiErrors', api.function.metricErrors()),
      alarm('Api5xx', api.api.metricServerError()),
    ];
    if (email) this.#sendTo(email);
  }

  #sendTo(email: string): void {
    const topic = new Topic(this, 'Topic', { enforceSSL: true });
    topic.addSubscription(new EmailSubscription(email));
    // Requiring TLS replaces the topic's default policy, which is what would have let alarms publish.
    const letAlarmsPublish = new PolicyStatement({
      principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
      actions: ['sns:Publish'],
      resources: [topic.topicArn],
      conditions: { StringEquals: { 'aws:SourceAccount': topic.stack.account } },
    });
    topic.addToResourcePolicy(letAlarmsPublish);
    for (const alarm of this.all) alarm.addAlarmAction(new SnsAction(topic));
  }
}
