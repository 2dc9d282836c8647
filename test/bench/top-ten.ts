import assert from 'node:assert/strict';
import { BatchWriteCommand, DynamoDBDocumentClient } from '@aws-sdk/lib-dynamodb';
import { scoreText } from '../../core/score.ts';
import { makeSubmission, prepareSheet } from '../../lambdas/shared/submissions/submissions.ts';
import { dice } from '../support/dice.ts';
import { count } from '../support/samples.ts';
import { workbench } from '../support/workbench.ts';
import { glibwonRounds } from './files.ts';
import { alternately, row, timed } from './measure.ts';

/** A stack holding these files' items, written in batches because recording each would take many minutes. */
async function holding(files) {
  const bench = await workbench({ tapped: false });
  const client = DynamoDBDocumentClient.from(bench.dynamo);
  for (let from = 0; from < files.length; from += 25) {
    const scores = files.slice(from, from + 25).map(([source, text], at) => {
      const { contents } = prepareSheet({ door: 'upload', source }, scoreText(text), { league: 'tuesday' });
      const history = { acceptedAt: from + at, change: { changedAt: from + at }, since: '', sequencer: '', serial: 1 };
      return { PutRequest: { Item: makeSubmission(contents, history) } };
    });
    await client.send(new BatchWriteCommand({ RequestItems: { scores } }));
  }
  return bench;
}

export async function topTen() {
  const roll = dice('top');
  const files = count(100_000).map((n) => [`${n}.txt`, `P${n} ${glibwonRounds(roll)}`]);
  await using large = await holding(files);
  await using small = await holding(files.slice(0, 100));
  const [many, few] = await alternately(301, ...[large, small].map((bench) => () => timed(() => bench.hall())));
  assert.deepEqual([many.result.length, few.result.length], [10, 10]);
  row('The top ten of 100,000 submissions / of 100', many.ms, few.ms, 'ms', 1.5);
}
