// A league's rules settle a date such as 1/5/2027.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { glibwon } from '../../../support/command.ts';
import { send } from '../../../support/page.ts';
import { folder } from '../../../support/scratch.ts';
import { plainBench } from '../../../support/workbench.ts';

const SHEET = 'Game: tenpin\nDate,Name,Score\n1/5/2027,Al,150\n';

test('the order of day and month in the rules holds at every door, for that league only, and never against the sheet', async () => {
  await using bench = await plainBench();
  const dateOf = async (method, path, body = SHEET) => (await (await bench.api(method, path, body)).json()).date;
  expect((await bench.upload('uk/a.csv', SHEET)).errors[0].message).toContain("league's rules");
  expect((await bench.upload('uk/league.yaml', 'dates: Day-First')).text).toContain('Dates: day first');

  expect((await bench.upload('uk/a.csv', SHEET)).date).toBe('2027-05-01');
  expect(await dateOf('PUT', '/games/a?league=uk')).toBe('2027-05-01');
  expect(await dateOf('POST', '/score?league=uk')).toBe('2027-05-01');
  expect(await dateOf('POST', '/score?league=uk', SHEET.replace('1/5', '1/15'))).toBe('2027-01-15');
  expect((await bench.api('POST', '/games?league=us', SHEET)).status).toBe(422);

  const fields = { text: SHEET.replace('1/5', '1/6'), league: 'uk' };
  expect((await send(bench, fields)).status).toBe(200);
  expect(JSON.stringify(await bench.get('/nights?league=uk&game=tenpin'))).toContain('2027-06-01');
});

test('the command scores by a rules file that comes before the sheet', async () => {
  const files = folder({ 'league.yaml': 'dates: month first', 'a.csv': SHEET });
  const { stdout } = await glibwon(['score', '--json', join(files, 'league.yaml'), join(files, 'a.csv')]);
  expect(stdout).toContain('"date":"2027-01-05"');
});
