import assert from 'node:assert/strict';
import { join } from 'node:path';
import { PutObjectCommand } from '@aws-sdk/client-s3';
import { startLocalStack } from '../../cli/local/stack.ts';
import { runInPool } from '../../cli/pool.ts';
import { scoreTeam } from '../../core/public.ts';
import { dice } from '../support/dice.ts';
import { count } from '../support/samples.ts';
import { frames, season } from '../support/season.ts';
import { scratch, timed } from './measure.ts';

/** Both doors at once on the local stack, on disk, against sums kept here. */
const THIRTY_TEAMS = Object.fromEntries(
  count(30).map((team) => [`Team${team}`, count(5).map((player) => `T${team}P${player}`)]),
);

export async function crowd() {
  const failures = [];
  const stack = await startLocalStack({
    data: join(scratch, 'crowd'),
    port: 0,
    sink: { readable() {}, structured() {}, failure: (error) => failures.push(error) },
  });
  const { ApiUrl, Token, UploadBucket: Bucket } = stack.outputs;
  const roll = dice('crowd');
  const work = [
    ...season('tuesday', THIRTY_TEAMS, 36),
    ...count(2000).map((n) => [undefined, `Game: tenpin\nGuest${n % 40} ${frames(roll)}`]),
  ]
    .map((each) => [roll.below(1e9), each])
    .sort(([a], [b]) => a - b)
    .map(([, each]) => each);

  const { ms } = await timed(async () => {
    await runInPool(work, 32, async ([Key, body]) => {
      if (Key) return stack.connection.buckets.s3.send(new PutObjectCommand({ Bucket, Key, Body: body }));
      const reply = await fetch(`${ApiUrl}/games?league=tuesday`, {
        method: 'POST',
        body,
        headers: { authorization: `Bearer ${Token}` },
      });
      assert.equal(reply.status, 201, await reply.text());
    });
    await stack.idle();
  });

  const get = async (path) => (await fetch(`${ApiUrl}${path}?game=tenpin&league=tuesday`)).json();
  const games = work.flatMap(([, body]) => scoreTeam(body).games);
  const expected = {};
  for (const { name, score } of games)
    expected[name] = [(expected[name]?.[0] ?? 0) + 1, (expected[name]?.[1] ?? 0) + score];
  const { entries } = await get('/hall-of-fame');
  assert.deepEqual(
    entries.map(({ score }) => score),
    games
      .map(({ score }) => score)
      .sort((a, b) => b - a)
      .slice(0, 10),
  );
  assert.ok(entries.every((entry) => games.some(({ name, score }) => name === entry.name && score === entry.score)));
  assert.deepEqual(
    Object.fromEntries((await get('/standings')).players.map(({ name, games, total }) => [name, [games, total]])),
    expected,
  );
  assert.deepEqual(failures, []);
  await stack.stop();
  console.log(
    `2,000 API writes and 1,080 uploads, 32 at a time: no error, all ${games.length} games counted, ${(ms / 1000).toFixed(0)} s`,
  );
}
