import { fileURLToPath } from 'node:url';
import { Duration } from 'aws-cdk-lib';
import { PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Architecture, Code, Function as LambdaFunction, LoggingFormat, Runtime } from 'aws-cdk-lib/aws-lambda';
import type { Construct } from 'constructs';
import { FUNCTIONS, type IndexName, KEY_PREFIX, VARIABLES } from '../lambdas/shared/blueprint.ts';
import { except } from './exception.ts';
import type { Storage } from './storage.ts';

/** A function may write only its door's submissions and the leagues' items, and query only these indexes. */
const ACCESS = {
  'score-game': { door: 'api', indexes: ['byGame', 'byLeague', 'catalogue'] },
  'score-upload': { door: 'upload', indexes: ['byLeague', 'catalogue'] },
} as const satisfies Record<string, { door: string; indexes: IndexName[] }>;

/** One of the two Lambdas, with the log and its own part of the table. */
export class ScoringFunction extends LambdaFunction {
  constructor(scope: Construct, bundle: keyof typeof FUNCTIONS, { table, log }: Storage, memoryMiB: number) {
    const { door, indexes } = ACCESS[bundle];
    // CDK's default role may write to every log group in the account.
    const role = new Role(scope, 'FunctionRole', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    super(scope, 'Function', {
      description: `glibwon ${bundle}`,
      // Bundled when the package is built, so that synthesis needs neither esbuild nor Docker.
      code: Code.fromAsset(fileURLToPath(new URL(`../lambdas/${bundle}`, import.meta.url))),
      handler: 'index.handler',
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      memorySize: memoryMiB,
      timeout: Duration.seconds(FUNCTIONS[bundle].timeoutSeconds),
      role,
      logGroup: log,
      // The JSON format would escape a report's newlines.
      loggingFormat: LoggingFormat.TEXT,
    });
    except(this, 'L1', 'Node 24 is the long-term release that the bundles are tested on.');
    log.grantWrite(role);

    this.addEnvironment(VARIABLES.table, table.tableName);
    this.allow(['dynamodb:GetItem'], table.tableArn);
    const writable = { 'dynamodb:PutItem': [door, 'league'], 'dynamodb:UpdateItem': ['league'] } as const;
    for (const [action, kinds] of Object.entries(writable)) {
      const keys = kinds.map((kind) => `${KEY_PREFIX[kind]}*`);
      const conditions = { 'ForAllValues:StringLike': { 'dynamodb:LeadingKeys': keys } };
      this.addToRolePolicy(new PolicyStatement({ actions: [action], resources: [table.tableArn], conditions }));
    }
    this.allow(['dynamodb:Query'], ...indexes.map((index) => `${table.tableArn}/index/${index}`));
  }

  allow(actions: string[], ...resources: string[]): void {
    this.addToRolePolicy(new PolicyStatement({ actions, resources }));
  }
}
