import { App, Stack, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { Glibwon } from './glibwon.ts';

const app = new App();
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
const stack = new Stack(app, 'Glibwon', { description: 'glibwon: scores games and keeps a hall of fame' });

// The options are an object when they come from cdk.json, but a JSON string when they come from `--context`.
const options: unknown = app.node.tryGetContext('glibwon') ?? {};
new Glibwon(stack, 'Scorekeeper', typeof options === 'string' ? JSON.parse(options) : options).addOutputs();
