// Counts how often each request reads a sheet and plays a season, with V8's own counters in a real stack.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HeadObjectCommand, PutObjectCommand } from '@aws-sdk/client-s3';
import { expect, test } from 'vitest';
import { bundle } from '../../scripts/bundle.mjs';
import { serve } from '../support/command.ts';
import { send } from '../support/page.ts';
import { count } from '../support/samples.ts';
import { folder } from '../support/scratch.ts';

const night = (team) =>
  `Date,Lane,Team,Name,G1,G2,G3\n${count(8)
    .map((n) => `${n < 7 ? '05' : '19'}/01/2027,${team},T${team},P${team}x${n},150,160,170`)
    .join('\n')}`;

test('an upload, a POST and a form read each file once and play their season once', async () => {
  // Built again with its functions' names.
  const outdir = 'node_modules/.cache/glibwon-once';
  await bundle({
    entryPoints: ['cli/glibwon.ts'],
    outdir,
    outExtension: { '.js': '.mjs' },
    minify: false,
    external: ['dynalite', 'level'],
  });
  const counts = folder();
  const onSignal = `import v8 from 'node:v8'; process.on('SIGUSR2', () => { v8.takeCoverage(); console.log('counted'); })`;
  const script = ['--import', `data:text/javascript,${onSignal}`, join(outdir, 'glibwon.mjs'), 'serve'];
  await using stack = await serve(join(folder(), 'data'), script, {
    env: { ...process.env, NODE_V8_COVERAGE: counts },
  });

  async function countCalls(request) {
    const before = readdirSync(counts);
    await request();
    process.kill(stack.pid, 'SIGUSR2');
    await expect.poll(() => stack.run.stdout.match(/^counted$/gm)?.length).toBe(before.length + 1);
    const { result } = JSON.parse(
      readFileSync(
        join(
          counts,
          readdirSync(counts).find((name) => !before.includes(name)),
        ),
        'utf8',
      ),
    );
    const functions = result.flatMap((script) => script.functions);
    return ['readSheet', 'playSeason'].map(
      (name) => functions.find(({ functionName }) => functionName === name)?.ranges[0].count ?? 0,
    );
  }

  const upload = async () => {
    await stack.buckets.s3.send(new PutObjectCommand({ Bucket: stack.buckets.uploads, Key: 'a.csv', Body: night(1) }));
    await expect
      .poll(
        async () =>
          (
            await stack.buckets.s3.send(
              new HeadObjectCommand({ Bucket: stack.buckets.reports, Key: 'a.csv.report.json' }),
            )
          ).ETag,
      )
      .toBeDefined();
  };
  const files = Object.fromEntries(count(7, 3).map((team) => [`${team}.csv`, night(team)]));
  expect({
    upload: await countCalls(upload),
    post: await countCalls(() => stack.api('POST', '/games', night(2))),
    form: await countCalls(() => send(stack, { files, token: stack.outputs.Token })),
    page: await countCalls(() => stack.api('GET', '/')),
  }).toEqual({ upload: [1, 1], post: [1, 1], form: [7, 1], page: [0, 0] });
});
