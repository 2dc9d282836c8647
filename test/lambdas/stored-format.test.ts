// What users already have in their tables. If one of these fails, the change needs a new format and a migration.
import { readFileSync } from 'node:fs';
import { PutItemCommand } from '@aws-sdk/client-dynamodb';
import { expect, test } from 'vitest';
import { scoreTeam } from '../../core/public.ts';
import { sheet } from '../support/samples.ts';
import { workbench } from '../support/workbench.ts';

const ITEMS = JSON.parse(readFileSync('test/lambdas/format-1.json', 'utf8'), (name, value) =>
  name === 'B' ? Buffer.from(value, 'base64') : value,
);

test('items of format 1 are listed, ranked beside new ones, and can be corrected', async () => {
  await using bench = await workbench();
  for (const Item of ITEMS) await bench.dynamo.send(new PutItemCommand({ TableName: 'scores', Item }));
  await bench.upload('tuesday/new.txt', sheet(50));
  expect(await bench.scores('league=tuesday')).toEqual([60, 50, 40]);
  expect((await bench.get('/standings?league=tuesday')).teams).toMatchObject([{ name: 'Reds', games: 3, total: 150 }]);
  expect((await bench.get('/games')).submissions).toHaveLength(4);
  expect(await bench.get('/games/lane-4')).toMatchObject({ total: 40, games: [{ rank: 3 }] });

  await bench.upload('tuesday/old.txt', sheet(5));
  expect(await bench.scores()).toEqual([50, 40, 5]);
  const { level } = scoreTeam('#####\n#@$.#\n#####\nR');
  expect(await bench.hall(`game=boxes&level=${level}`)).toMatchObject([{ name: 'Al', score: 1 }]);
});
