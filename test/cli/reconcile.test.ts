import { DeleteItemCommand } from '@aws-sdk/client-dynamodb';
import { expect, test } from 'vitest';
import { countRevocations, revokeToken } from '../../lambdas/shared/leagues/tokens.ts';
import { glibwon } from '../support/command.ts';
import { SECRET_ARN } from '../support/iam.ts';
import { BAD, sheet } from '../support/samples.ts';
import { folder } from '../support/scratch.ts';
import { THOROUGH } from '../support/thorough.ts';
import { denyUploads } from '../support/wiretap.ts';
import { workbench } from '../support/workbench.ts';

/** With outputs shaped as a deployment's, and the SDK's own variable pointing it at the workbench. */
function asIfDeployed(bench, ...args) {
  const { S3Endpoint, DynamoEndpoint, Token, ...outputs } = bench.outputs;
  const cwd = folder({
    'a.txt': sheet(1),
    'outputs.json': JSON.stringify({ Glibwon: { ...outputs, TokenSecretArn: SECRET_ARN } }),
  });
  return glibwon([...args, '--outputs', 'outputs.json'], {
    cwd,
    env: { ...process.env, AWS_ENDPOINT_URL: bench.tap.url },
  });
}

test('reconcile makes up for lost events without a scan, and then has nothing to do', async () => {
  await using bench = await workbench();
  for (const [key, body] of Object.entries({ kept: sheet(1), corrected: sheet(2), deleted: sheet(3), bad: BAD }))
    await bench.upload(key, body);
  await bench.api('PUT', '/games/a', sheet(4));
  await Promise.all([
    bench.put('missed', sheet(5)),
    bench.put('corrected', sheet(6)),
    bench.delete('deleted'),
    bench.delete('bad'),
  ]);

  const run = await asIfDeployed(bench, 'reconcile');
  expect(run).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Using the AWS stack at /) });
  expect(run.stdout).toContain('Checked 5 keys and changed 3 submissions.');
  expect(await bench.scores()).toEqual([6, 5, 4, 1]);
  const etags = await Promise.all(
    ['missed', 'corrected', 'deleted', 'bad'].map(async (key) => (await bench.report(key))?.etag),
  );
  expect(etags.map(Boolean)).toEqual([true, true, false, false]);
  expect((await asIfDeployed(bench, 'reconcile')).stdout).toContain('changed 0 submissions');
  expect(bench.tap.calls.map(({ name }) => name)).not.toContain('Scan');
});

test('reconcile names a rejected file only where an earlier reading counts', async () => {
  await using bench = await workbench();
  await bench.upload('bad.txt', BAD);
  await bench.upload('reused.txt', `Week: 1\n${sheet(1)}`);
  await bench.delete('reused.txt');
  await bench.put('reused.txt', `Week: 2\n${sheet(2)}`);
  const { stdout, stderr } = await asIfDeployed(bench, 'reconcile');
  expect([stdout, stderr.match(/^\S+(?=: rejected)/gm)]).toEqual([
    expect.stringContaining('changed 0'),
    ['reused.txt'],
  ]);
});

test('a restored table brings back what came through the API, and the bucket has the last word on uploads', async () => {
  await using bench = await workbench();
  await bench.api('PUT', '/games/lost', sheet(1));
  await bench.upload('corrected', sheet(2));
  await bench.upload('deleted', sheet(3));
  await bench.copyTable('restored');
  await bench.api('DELETE', '/games/lost');
  await bench.api('PUT', '/games/newer', sheet(4));
  await bench.upload('corrected', sheet(5));
  await bench.deliver(await bench.delete('deleted'));

  expect((await asIfDeployed(bench, 'reconcile', '--restore-from', 'restored')).stdout).toContain(
    'Restored 1 submission ',
  );
  expect(await bench.scores()).toEqual([5, 4, 1]);
});

test('a restore brings back no deleted upload and blocks no newer night, however far the index lags', async () => {
  await using bench = await workbench();
  const dated = (date, points) => `Date: ${date}\n${sheet(points)}`;
  for (const key of ['deleted', 'lost', 'spoiled', 'reused']) await bench.upload(key, dated('2027-01-05', 3));
  await bench.copyTable('restored');
  for (const key of ['deleted', 'lost', 'spoiled', 'reused']) await bench.deliver(await bench.delete(key));
  await bench.dynamo.send(new DeleteItemCommand({ TableName: 'scores', Key: { pk: { S: 'upload#lost' } } }));
  await bench.upload('spoiled', BAD);
  await bench.upload('reused', dated('2027-01-12', 7));
  await bench.freezeIndexes();
  expect((await asIfDeployed(bench, 'reconcile', '--restore-from', 'restored')).status).toBe(0);
  bench.tap.meddle = undefined;
  expect(await bench.scores()).toEqual([7]);
});

test('a restore leaves and names an id that is now of another league, game or night', async () => {
  await using bench = await workbench();
  const put = (id, query, top, points) =>
    bench.api('PUT', `/games/${id}?${query}`, `${top}\nScores: totals\nAl ${points}`);
  const later = {
    league: ['league=fri', 'Week: 1'],
    game: ['game=tenpin', 'Week: 1'],
    night: ['', 'Week: 2'],
  };
  for (const id of [...Object.keys(later), 'corrected']) await put(id, '', 'Week: 1', 1);
  await bench.copyTable('restored');
  await put('corrected', '', 'Week: 1', 2);
  for (const [id, [query, top]] of Object.entries(later)) {
    await bench.api('DELETE', `/games/${id}`);
    await put(id, query, top, 9);
  }
  const { stderr } = await asIfDeployed(bench, 'reconcile', '--restore-from', 'restored');
  expect(stderr.match(/^\w+(?=: not restored)/gm).sort()).toEqual(Object.keys(later).sort());
  expect([await bench.scores(), await bench.scores('game=tenpin')]).toEqual([[9, 9, 1], [9]]);
});

test("a restore undoes no upload's correction, even under a rejected file, and names what it leaves", async () => {
  await using bench = await workbench();
  for (const key of ['a.txt', 'same.txt', 'gone.txt']) await bench.upload(key, sheet(1));
  await bench.upload('league.yaml', 'blind: 1');
  await bench.copyTable('restored');
  await bench.deliver(await bench.delete('gone.txt'));
  for (const body of [sheet(2), BAD]) await bench.upload('a.txt', body);
  for (const body of ['blind: 2', 'blind: x']) await bench.upload('league.yaml', body);
  const { stderr } = await asIfDeployed(bench, 'reconcile', '--restore-from', 'restored');
  expect(stderr.match(/^\S+(?=: not restored)/gm).sort()).toEqual(['a.txt', 'gone.txt', 'league.yaml']);
  expect([await bench.scores(), (await bench.get('/rules')).blind]).toEqual([[2, 1], 2]);
});

test('a restore keeps every revocation, whether only the backup has it or only the table', async () => {
  await using bench = await workbench();
  const captains = {
    lost: { league: 'tuesday', team: 'Reds' },
    newer: { league: 'tuesday', team: 'Blues' },
    ofALeagueWithNoSheets: { league: 'friday', team: 'Reds' },
  };
  await bench.api('PUT', '/games/a?league=tuesday', sheet(1));
  for (const captain of [captains.lost, captains.ofALeagueWithNoSheets]) await revokeToken(bench.table, captain);
  await bench.copyTable('restored');
  for (const league of ['tuesday', 'friday'])
    await bench.dynamo.send(
      new DeleteItemCommand({ TableName: 'scores', Key: { pk: { S: `api#${league}/captains` } } }),
    );
  expect(await countRevocations(bench.table, captains.lost)).toBe(0);
  await revokeToken(bench.table, captains.newer);
  await asIfDeployed(bench, 'reconcile', '--restore-from', 'restored');
  for (const [name, captain] of Object.entries(captains))
    expect(await countRevocations(bench.table, captain), name).toBe(1);
});

test('a restore brings back the privacy of a league', async () => {
  await using bench = await workbench();
  await bench.api('PUT', '/games/a?league=tuesday', sheet(1));
  await bench.api('PUT', '/privacy?league=tuesday', '{"private": true}');
  await bench.copyTable('restored');
  for (const pk of ['api#a', 'league#tuesday'])
    await bench.dynamo.send(new DeleteItemCommand({ TableName: 'scores', Key: { pk: { S: pk } } }));
  await asIfDeployed(bench, 'reconcile', '--restore-from', 'restored');
  const replies = [await bench.api('GET', '/games/a'), await bench.api('GET', '/games/a', undefined, {})];
  expect(replies.map(({ status }) => status)).toEqual([200, 401]);
});

test('a restore waits for its table to be made', async () => {
  await using bench = await workbench();
  await bench.api('PUT', '/games/lost', sheet(1));
  await bench.copyTable('restored');
  await bench.api('DELETE', '/games/lost');
  bench.tap.calls.length = 0;
  bench.tap.meddle = (_call, _pass, response) =>
    bench.tap.calls.length === 1 && response.end('{"Table": {"TableStatus": "CREATING"}}');
  expect((await asIfDeployed(bench, 'reconcile', '--restore-from', 'restored')).stderr).toContain('Waiting for AWS');
  expect([bench.tap.calls[1].name, await bench.scores()]).toEqual(['DescribeTable', [1]]);
});

test('reconcile does not withdraw a file that a new bucket lists but cannot find', async () => {
  await using bench = await workbench();
  await bench.upload('a.txt', sheet(1));
  bench.tap.meddle = denyUploads();
  expect(await asIfDeployed(bench, 'reconcile')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('a.txt: S3 cannot find'),
  });
  expect(await bench.scores()).toEqual([1]);
});

test.runIf(THOROUGH)('upload says why a new bucket may be slow, and outwaits its false 404', async () => {
  await using bench = await workbench();
  bench.tap.meddle = denyUploads();
  const run = asIfDeployed(bench, 'upload', 'a.txt');
  await expect.poll(() => bench.tap.calls.map(({ name }) => name)).toContain('HeadObject');
  bench.tap.meddle = undefined;
  await bench.deliver(...bench.events);
  expect(await run).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Reds Total: 1'),
    stderr: expect.stringMatching(/Waiting for the report.*15 minutes.*glibwon reconcile/),
  });
});
