import { App, CfnOutput, Stack } from 'aws-cdk-lib';
import { Glibwon } from 'glibwon/cdk';

const app = new App({ outdir: 'out' });
const stack = new Stack(app, 'Leagues');
const spring = new Glibwon(stack, 'Spring');
new Glibwon(stack, 'Autumn', { tokenOnEveryRoute: true, removeDataOnDestroy: true });
spring.addOutputs();
spring.scoreUploadFunction.metricErrors();
new CfnOutput(stack, 'Function', { value: spring.scoreGameFunction.functionName });

const { Resources } = app.synth().getStackByName('Leagues').template;
for (const { Type } of Object.values<{ Type: string }>(Resources)) console.log(Type);
