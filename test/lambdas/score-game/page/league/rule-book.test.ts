// The rule book's states and figures reach the page, the log and the API's description.
import { expect, test } from 'vitest';
import { open } from '../../../../support/page.ts';
import { plainBench } from '../../../../support/workbench.ts';

const RULES = `points: {playerGame: 1}
teams: {Reds: {division: North}}
players: {Al: {average: 120}, Cy: {average: 200}}
adjustments: [{night: week-1, team: Reds, points: -1, why: Late}]`;
const sheet = (week, teams) => `Game: tenpin\nScores: totals\nWeek: ${week}\n${teams}`;

test('divisions, adjustments, targets, next handicaps and a held match are shown', async () => {
  await using bench = await plainBench();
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

async function league(rules, ...sheets) {
  const bench = await plainBench();
  await bench.upload('a/league.yaml', rules);
  for (const [at, teams] of sheets.entries()) await bench.upload(`a/${at}.txt`, sheet(at + 1, teams));
  return Object.assign(bench, { read: async (path) => (await open(bench, path)).text });
}

test('the CSV has divisions and adjustments, and no formula', async () => {
  await using bench = await league(RULES.replace('Late', '"=1+1"'), 'Reds\nAl 150\n\nBlues\nBo 140');
  const { html } = await open(bench, '/view/league?league=a').then((home) => home.follow('Download CSV'));
  expect(html).toMatch(/League table\r\n.*\r\n\r\nDivision North\r\n.*week-1,Reds,-1,'=1\+1\r\n\r\nAverages\r\n/s);
});

test('a first match that is waiting leaves every team on no points', async () => {
  await using bench = await league('teams: {Blues: {}}', 'Reds\nAgainst: Blues\nAl 150');
  expect(await bench.read('/')).toMatch(/No match has been decided yet.*– Blues 0 0.*– Reds 0 0.*games from Blues/);
});

test('a team with no opponent is in the table and in last night', async () => {
  await using bench = await league('', 'Reds\nAgainst: Blues\nAl 150\n\nBlues\nBo 140\n\nGolds\nCy 300');
  expect(await bench.read('/')).toMatch(/no place until.*– Golds 0 0.*Last night.*Golds: no opponent/);
});

test('a league that has no matches is ranked by its totals', async () => {
  await using bench = await league('', 'Reds\nAl 150');
  expect(await bench.read('/')).toMatch(/Teams # Team Total.*1 Reds 150/);
  expect(await bench.read('/view/team?team=Reds')).toContain('Total 150 Games 1');
});

test.each([
  ['', 'Al 154', "this night's own, 154, from 154 pins in 1 game. The handicap is 90% of (220 − 154) = 59, dropping"],
  [
    'players: {Al: {average: 120}}',
    'Al 154',
    'entering average, 120, holds for the first 3 games. The handicap is 90%',
  ],
  ['players: {Al: {carried: {pins: 4500, games: 30}}}', 'Al 99', '150, from 4,500 pins in 30 games, counting those'],
  ['handicap: {max: 50}', 'Al 120', '(220 − 120) = 90, but the handicap is 50, the most that the rules allow.'],
  ['', 'Al 230', '(220 − 230) = −9, but the handicap is 0, the least that the rules allow.'],
  [
    'handicap: {method: difference}',
    'Al 100',
    "to 100, and the opponents' to 140. The handicap is 90% of (140 − 100) = 36.",
  ],
  ['players: {Al: {average: 120}}', 'Al blind\nCy 99', 'The blind score is 120 less 10, which is 110.'],
  ['', 'Vacant\nCy 99', 'A vacancy scores 120, which is also its average.'],
  ['handicap: {percent: 0}', 'Al 154', 'There is no handicap.'],
])('a night shows its working under the rules "%s", for "%s"', async (rules, reds, words) => {
  await using bench = await league(rules, `Reds\n${reds}\n\nBlues\nBo 140`);
  expect(await bench.read('/view/night')).toContain(words);
});

test("a sheet's own average and handicap are named, unless a trial overrides the handicap", async () => {
  await using bench = await league('');
  await bench.upload('a/tenpin/1.csv', 'Week,Team,Bowler,Avg,Hcp,Game 1\n1,Reds,Al,160,33,150\n');
  expect(await bench.read('/view/night')).toContain("the sheet's, 160. The handicap, 33, is written on the sheet.");
  expect(await bench.read('/view/night?base=200')).toContain('90% of (200 − 160) = 36.');
});

test('a target and a next handicap show their working, with a limited drop', async () => {
  const bye = 'Reds\nAgainst: bye\nAl 100 100 100\nCy 150 150 150';
  await using bench = await league('handicap: {drop: 10}\nplayers: {Al: {average: 180}}', bye, bye);
  const dropped =
    '100, from 300 pins in 3 games on earlier nights. It may drop only 10 below the entering average, so 170';
  const night = await bench.read('/view/night');
  for (const words of [dropped, 'Pins needed 300', '320 − 2 × 10 = 300.']) expect(night).toContain(words);
  expect(await bench.read('/view/player?player=Al')).toMatch(/Next handicap 45.*600 pins.*\(220 − 170\) = 45\./);
});
