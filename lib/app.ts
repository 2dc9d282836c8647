import { App, Stack, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { Glibwon } from './glibwon.ts';

const app = new App();
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
const stack = new Stack(app, 'Glibwon', { description: 'glibwon: scores games and keeps a hall of fame' });

// An object in cdk.json, but a string after `--context`.
const options: unknown = app.node.tryGetContext('glibwon') ?? {};
new Glibwon(stack, 'Scorekeeper', typeof options === 'string' ? JSON.parse(options) : options).addOutputs();
