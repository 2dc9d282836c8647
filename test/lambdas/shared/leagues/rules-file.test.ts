import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plainBench } from '../../../support/workbench.ts';

const listPlayers = (count, describe) =>
  `players:\n${Array.from({ length: count }, (_, at) => `  Player ${at}:${describe}\n`).join('')}`;
const examples = readFileSync('docs/rule-book.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs);

test.each([
  ...Array.from(examples, ([, text], at) => [`the manual's example ${at + 1}`, text]),
  ['values of two kinds', 'blind: 10%\nlineup: any\nadjustments: [{night: 3, team: 300, points: 0.5}]'],
  ['nearly 128 KiB of players', listPlayers(2900, ' {team: Reds, average: 168}')],
])('%s can be uploaded, fetched and sent back', async (_, text) => {
  await using bench = await plainBench();
  expect((await bench.upload('league.yaml', text)).accepted).toBe(true);
  const given = await (await bench.api('GET', '/rules')).text();
  expect((await bench.api('PUT', '/rules', given)).status).toBe(201);
  expect(await bench.get('/rules')).toEqual(JSON.parse(given));
});

test('rules that would be stored as more than 128 KiB are refused', async () => {
  await using bench = await plainBench();
  const { errors } = await (await bench.api('PUT', '/rules', listPlayers(8000, ''))).json();
  expect(errors).toMatchObject([{ code: 'too-large', message: expect.stringContaining('as JSON') }]);
});
