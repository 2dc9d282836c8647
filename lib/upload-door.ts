import { Duration, Stack } from 'aws-cdk-lib';
import { SqsDestination } from 'aws-cdk-lib/aws-lambda-destinations';
import { EventType } from 'aws-cdk-lib/aws-s3';
import { LambdaDestination } from 'aws-cdk-lib/aws-s3-notifications';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { VARIABLES } from '../lambdas/shared/blueprint.ts';
import { except } from './exception.ts';
import type { Settings } from './options.ts';
import { ScoringFunction } from './scoring-function.ts';
import type { Storage } from './storage.ts';

/** `score-upload`, its trigger, and the queue for events that it could not finish. */
export class UploadDoor extends Construct {
  readonly function: ScoringFunction;
  readonly deadLetters: Queue;

  constructor(scope: Construct, id: string, storage: Storage, { uploadMemoryMiB }: Settings) {
    super(scope, id);
    const { uploads, reports } = storage;
    const scorer = new ScoringFunction(this, 'score-upload', storage, uploadMemoryMiB);
    this.function = scorer;

    scorer.addEnvironment(VARIABLES.uploadBucket, uploads.bucketName);
    scorer.allow(['s3:GetObject'], uploads.arnForObjects('*'));
    // Without this, S3 answers 403 for a deleted key, not 404.
    scorer.allow(['s3:ListBucket'], uploads.bucketArn);
    scorer.addEnvironment(VARIABLES.reportBucket, reports.bucketName);
    scorer.allow(['s3:PutObject', 's3:AbortMultipartUpload', 's3:DeleteObject'], reports.arnForObjects('*'));
    if (scorer.role)
      except(scorer.role, 'IAM5', 'Users choose the keys, so the grants cover every key of two buckets.');

    this.deadLetters = new Queue(this, 'DeadLetters', {
      encryption: QueueEncryption.SQS_MANAGED,
      enforceSSL: true,
      retentionPeriod: Duration.days(14),
    });
    except(this.deadLetters, 'SQS3', 'This is the dead-letter queue.');
    scorer.configureAsyncInvoke({ onFailure: new SqsDestination(this.deadLetters), retryAttempts: 2 });

    // No suffix filter: those are case-sensitive, and a file is known by its content.
    for (const type of [EventType.OBJECT_CREATED, EventType.OBJECT_REMOVED, EventType.LIFECYCLE_EXPIRATION]) {
      uploads.addEventNotification(type, new LambdaDestination(scorer));
    }
    const helpers = Stack.of(this).node.children.filter(({ node }) => node.id.startsWith('BucketNotifications'));
    for (const helper of helpers) {
      except(helper, 'IAM4', "CDK's own helper, which sets the bucket's trigger while deploying.");
    }
  }
}
