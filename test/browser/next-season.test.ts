// A secretary ends the sample season on a phone, and a captain goes on with the link that they had.
import { expect, test } from 'vitest';
import { makeLeagueToken } from '../../lambdas/shared/leagues/tokens.ts';
import { sampleSeason } from '../support/site.ts';
import { TOKEN } from '../support/workbench.ts';
import { usePhones } from './captain.ts';
import { launch, visit } from './site.ts';

const openTonight = usePhones();

test("the next season is started as a private league, and takes its first night from last season's captain", async () => {
  await using bench = await sampleSeason();
  await using captain = await openTonight(bench);
  await using browser = await launch();
  await using desk = await visit(browser, bench, '/');
  await desk.signIn(makeLeagueToken(TOKEN, 'sample'));
  await desk.follow('Privacy public');
  await desk.getByLabel('Hide a player').fill('Odile Marsh');
  await desk.push('Save');
  await desk.says(/Saved.*Hide Odile Marsh/s);
  await desk.isSound('privacy');
  await desk.follow('Earlier: The desk');
  await desk.follow('Start next season');
  await desk.getByLabel("The new season's name").fill('Autumn Trios');
  await desk.getByLabel(/^Private/).check();
  await desk.isSound('next-season');
  await desk.push('Start it');
  await desk.says(/Autumn Trios.*has started.*Privacy\s+private/s);

  await captain.clock.setFixedTime('2027-09-08T02:00Z');
  await captain.follow('Tonight');
  await captain.says(/7 Sep 2027/, 'h1 + .facts');
  await captain.says(/Autumn Trios/, '#header');
  await captain.getByLabel('Against').fill('Otters');
  for (const player of [1, 2, 3]) await captain.cell(player, 1).fill('152');
  await captain.push('Record');
  await captain.says(/Recorded\./);
  const path = '/standings?league=autumn+trios';
  expect([(await bench.get(path)).players.length, (await bench.api('GET', path, undefined, {})).status]).toEqual([
    3, 401,
  ]);
});
