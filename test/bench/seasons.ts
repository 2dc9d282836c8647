// Leagues at the limit, each shaped to make a different part of a season hold as much as it can.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { SEASON_LIMITS } from '@glibwon/core';
import { scoreFile } from '@glibwon/core/score';
import { prepareSheet, record } from '../../lambdas/shared/submissions/submissions.ts';
import { lambda } from '../support/lambda.ts';
import { count } from '../support/samples.ts';
import { withoutEffects } from '../support/store.ts';
import { workbench } from '../support/workbench.ts';
import { row } from './measure.ts';

const day = (n) => new Date(Date.UTC(2000, 0, 1 + n)).toISOString().slice(0, 10);
const name = (n) => `Player ${n.toString(36)}x`;

/** Each gives the rows in one file, and the league's nth entry as its date, lane, team, name and score. */
const SHAPES = {
  'Sixteen teams of five': [
    19_200,
    (n) => [day(Math.floor(n / 240)), 1 + (n % 16), `T${n % 16}`, name(n % 80), 100 + (n % 97)],
  ],
  'The most players': [1900, (n) => [day(Math.floor(n / 1900)), 1 + (n % 16), `T${n % 16}`, name(n % 50_000), 150]],
  'The most teams on one night': [1500, (n) => [day(0), '', `T${Math.floor(n / 6.5)}`, name(Math.floor(n / 5)), 150]],
  'The most nights': [10_000, (n) => [day(Math.floor(n / 6.5)), 1, 'Reds', name(n % 7), 150]],
  'Lone blinds beside 30 games': [
    10_000,
    (n) => [day(Math.floor(n / 10_000)), 1, 'Reds', ...(n % 10_000 < 30 ? ['Al', 150] : [name(n % 10_000), 'blind'])],
  ],
  'The longest names': [
    2500,
    (n) => [day(n % 9), '', `${'🎳'.repeat(95)}${n % 9}`, `${'🎳'.repeat(93)}x${n % 250}`, 150],
  ],
};
const PATHS = ['/', '/standings', '/standings?format=text', '/recap', '/recap?format=text', '/scores', '/view/night'];

export async function seasons() {
  for (const [shape, [inAFile, makeRow]] of Object.entries(SHAPES)) {
    if (!new RegExp(process.env.ONLY ?? '').test(shape)) continue;
    await using bench = await workbench();
    for (const source of count(Math.floor(SEASON_LIMITS.games / inAFile)).map(String)) {
      const rows = count(inAFile, Number(source) * inAFile).map(makeRow);
      const file = await scoreFile(Buffer.from(`Date,Lane,Team,Name,Score\n${rows.join('\n')}`));
      // Recorded directly, since each upload would play the season so far.
      const origin = { door: 'upload', source };
      const { contents } = prepareSheet(origin, file, { league: 'default' });
      await record(withoutEffects(bench.dependencies), origin, contents, { kind: 'created' });
    }
    const host = await lambda(resolve('dist/lambdas/score-game/index.mjs'), {
      TABLE_NAME: 'scores',
      TOKEN_SECRET_ARN: 'unused',
      AWS_ENDPOINT_URL_DYNAMODB: bench.targets.dynamodb,
    });
    const answers = [];
    for (const [rawPath, rawQueryString] of PATHS.map((path) => path.split('?'))) {
      const { statusCode } = await host.invoke({
        rawPath,
        rawQueryString,
        headers: {},
        requestContext: { http: { method: 'GET' } },
      });
      assert(statusCode < 500);
      answers.push([statusCode, Math.round(host.cpuMs), Math.round(host.peakMiB)]);
    }
    await host.stop();
    if (process.env.ONLY) console.log(answers.join(' '));
    row(`${shape} / the memory allowed`, host.peakMiB, 450, 'MiB', 1);
    row(`${shape} / the timeout`, (Math.max(...answers.map(([, ms]) => ms)) / 1000) * (1769 / 512), 25, 's', 1);
  }
}
