// A league's time zone, through every door. The bench's clock is at 18:00 on 11 January in Chicago.
import { expect, test } from 'vitest';
import { open } from '../../../support/page.ts';
import { workbench } from '../../../support/workbench.ts';

const sheet = (name) => `Game: tenpin\nScores: totals\n${name} 150\n`;

test("an undated sheet is of the league's night, and a stored one stays where it was", async () => {
  await using bench = await workbench();
  await bench.upload('l/before.txt', sheet('Al'));
  await bench.upload('l/league.yaml', 'timeZone: America/Chicago');
  await bench.upload('l/before.txt', sheet('Al').replace('150', '151'));
  await bench.upload('l/after.txt', sheet('Bo'));
  await bench.api('PUT', '/games/cy?league=l', sheet('Cy'));
  const { submissions } = await bench.get('/games?league=l&game=tenpin');
  expect(Object.fromEntries(submissions.map(({ source, date }) => [source, date]))).toEqual({
    'l/before.txt': '2027-01-12',
    'l/after.txt': '2027-01-11',
    cy: '2027-01-11',
  });
  expect((await open(bench, '/view/sheet?id=cy')).text).toContain('on 11 Jan 2027 at 18:00:00 CST');
});
