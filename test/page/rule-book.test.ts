// The rule book's states and figures reach the page, the log and the API's description.
import { expect, test } from 'vitest';
import { open } from '../support/page.ts';
import { workbench } from '../support/workbench.ts';

const RULES = `points: {playerGame: 1}
teams: {Reds: {division: North}}
players: {Al: {average: 120}, Cy: {average: 200}}
adjustments: [{night: week-1, team: Reds, points: -1, why: Late}]`;
const sheet = (week, teams) => `Game: tenpin\nScores: totals\nWeek: ${week}\n${teams}`;

test('divisions, adjustments, targets, next handicaps and a held match are shown', async () => {
  await using bench = await workbench();
  await bench.upload('a/league.yaml', RULES);
  await bench.upload(
    'a/1.txt',
    sheet(1, 'Reds\nAgainst: Blues\nAl 150\n\nBlues\nBo 140\n\nGolds\nAgainst: bye\nCy 100'),
  );
  await bench.upload('a/2.txt', sheet(2, 'Reds\nAl 150\nAn 150\n\nBlues\nBo 140'));

  const home = await open(bench, '/?league=a&game=tenpin');
  for (const words of [
    'Division North',
    'Reds loses 1 point: Late',
    '3 unearned',
    'next 90',
    'held, because Blues has 1 player',
  ])
    expect(home.text).toContain(words);
  const night = await open(bench, '/view/night?league=a&game=tenpin&night=week-1');
  for (const words of ['Pins needed 190', 'Pts', 'Reds loses 1 point']) expect(night.text).toContain(words);
  expect(bench.log.readable.join()).toContain('held, because Blues has 1 player');
  expect(JSON.stringify(await bench.get('/openapi.json'))).toMatch(/"held"/);
});
