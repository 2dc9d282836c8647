import { Duration, Stack } from 'aws-cdk-lib';
import { CorsHttpMethod, HttpApi, HttpStage } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import { ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Secret } from 'aws-cdk-lib/aws-secretsmanager';
import { Construct } from 'constructs';
import { ROUTES, VARIABLES } from '../lambdas/shared/blueprint.ts';
import { except } from './exception.ts';
import type { Settings } from './options.ts';
import { ScoringFunction } from './scoring-function.ts';
import type { Storage } from './storage.ts';

/** The permission that CDK adds leaves out the default route, so ApiDoor adds its own. */
class IntegrationWithoutPermissions extends HttpLambdaIntegration {
  protected override completeBind(): void {}
}

/** `score-game`, the HTTP API in front of it, and its token. */
export class ApiDoor extends Construct {
  readonly function: ScoringFunction;
  readonly api: HttpApi;
  readonly token: Secret;

  constructor(scope: Construct, id: string, storage: Storage, settings: Settings) {
    super(scope, id);
    const { tokenOnEveryRoute, corsOrigins, throttle, apiMemoryMiB } = settings;
    const scorer = new ScoringFunction(this, 'score-game', storage, apiMemoryMiB);
    this.function = scorer;

    this.token = new Secret(this, 'Token', {
      description: 'The bearer token of the glibwon API',
      generateSecretString: { passwordLength: 40, excludePunctuation: true },
    });
    except(this.token, 'SMG4', 'People and apps hold this token, so it is rotated by hand: see docs/operations.md.');
    scorer.addEnvironment(VARIABLES.tokenSecret, this.token.secretArn);
    scorer.allow(['secretsmanager:GetSecretValue'], this.token.secretArn);
    scorer.addEnvironment(VARIABLES.tokenOnEveryRoute, String(tokenOnEveryRoute));

    const cors = {
      allowOrigins: corsOrigins,
      allowMethods: [...new Set(Object.values(ROUTES).map(({ method }) => CorsHttpMethod[method]))],
      allowHeaders: ['authorization', 'content-type', 'idempotency-key', 'if-match', 'if-none-match', 'prefer'],
      exposeHeaders: ['etag', 'location'],
      maxAge: Duration.hours(1),
    };
    this.api = new HttpApi(this, 'Api', {
      apiName: `glibwon-${this.node.addr.slice(-8)}`,
      // The only route. A stage's throttle applies to each route, so every further one would raise the cap on cost.
      defaultIntegration: new IntegrationWithoutPermissions('ScoreGame', scorer),
      createDefaultStage: false,
      corsPreflight: corsOrigins.length > 0 ? cors : undefined,
    });
    scorer.addPermission('InvokedByApi', {
      principal: new ServicePrincipal('apigateway.amazonaws.com'),
      // The default route calls as API/STAGE/$default.
      sourceArn: Stack.of(this).formatArn({ service: 'execute-api', resource: this.api.apiId, resourceName: '*/*' }),
    });
    except(this.api, 'APIG4', 'Reading is public by design, and the function itself checks the token.');

    const stage = new HttpStage(this, 'Stage', { httpApi: this.api, autoDeploy: true, throttle });
    except(stage, 'APIG1', "Every result is in the results log; access logs would only add visitors' addresses.");
  }
}
