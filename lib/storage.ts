import { Duration, RemovalPolicy } from 'aws-cdk-lib';
import { type Attribute, AttributeType, BillingMode, ProjectionType, Table } from 'aws-cdk-lib/aws-dynamodb';
import { LogGroup } from 'aws-cdk-lib/aws-logs';
import { BlockPublicAccess, Bucket, BucketEncryption } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { TABLE } from '../lambdas/shared/blueprint.ts';
import { except } from './exception.ts';
import type { Settings } from './options.ts';

/** What outlives a deployment. Never change an id here: CloudFormation would replace that resource, and its data. */
export class Storage extends Construct {
  readonly table: Table;
  readonly uploads: Bucket;
  readonly reports: Bucket;
  readonly log: LogGroup;

  constructor(scope: Construct, id: string, { removeDataOnDestroy, logRetentionDays }: Settings) {
    super(scope, id);
    // Plain RETAIN would also keep the empty resources of a first deployment that rolls back.
    const removalPolicy = removeDataOnDestroy ? RemovalPolicy.DESTROY : RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE;
    const key = (name: string): Attribute => ({ name, type: AttributeType.STRING });

    this.table = new Table(this, 'Table', {
      partitionKey: key(TABLE.partitionKey),
      billingMode: BillingMode.PAY_PER_REQUEST,
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
      removalPolicy,
    });
    for (const [indexName, { partitionKey, sortKey, projects }] of Object.entries(TABLE.indexes)) {
      this.table.addGlobalSecondaryIndex({
        indexName,
        partitionKey: key(partitionKey),
        sortKey: key(sortKey),
        projectionType: ProjectionType.INCLUDE,
        nonKeyAttributes: [...projects],
      });
    }

    const bucket = (name: string, versioned: boolean): Bucket => {
      const made = new Bucket(this, name, {
        blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
        encryption: BucketEncryption.S3_MANAGED,
        enforceSSL: true,
        versioned,
        // The parts of an abandoned upload are billed but never seen.
        lifecycleRules: [{ abortIncompleteMultipartUploadAfter: Duration.days(7) }],
        removalPolicy,
        autoDeleteObjects: removeDataOnDestroy,
      });
      except(made, 'S1', 'The results log names every key that changes; access logs would need a third bucket.');
      return made;
    };
    this.uploads = bucket('Uploads', true);
    // Reports have a bucket of their own, so writing one can never trigger the function again.
    this.reports = bucket('Reports', false);

    this.log = new LogGroup(this, 'Results', { retention: logRetentionDays, removalPolicy });
  }
}
