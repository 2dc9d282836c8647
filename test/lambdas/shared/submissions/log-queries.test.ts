// The patterns of the template's Logs Insights queries, tried on what the handlers really log.
import { expect, inject, test } from 'vitest';
import { BAD, game, ROUNDS } from '../../../support/samples.ts';
import { workbench } from '../../../support/workbench.ts';

const resources = Object.values(inject('template').Resources);
const [onePlayer, rejections] = resources.flatMap(({ Properties }) => Properties?.QueryString ?? []);
const { DashboardBody } = resources.find(({ Type }) => Type === 'AWS::CloudWatch::Dashboard').Properties;
const { widgets } = JSON.parse(DashboardBody['Fn::Join'][1].filter((part) => typeof part === 'string').join(''));
const results = widgets.find(({ properties }) => properties.title === 'Recent results').properties.query;

/** The events that a query's pattern picks, as Lambda's text format writes them. */
function picked(query, { readable, structured }) {
  const pattern = new RegExp(/@message like \/(.*?)\/(?: and|\n)/.exec(query)[1]);
  const prefix = '2027-01-12T19:30:00.000Z\t6f1c2a9e-0000-4000-8000-000000000000\tINFO\t';
  return [...readable.map((event) => prefix + event), ...structured].filter((event) => pattern.test(event));
}

test('text that was not recorded passes for a result neither to a reader nor to a query', async () => {
  await using bench = await workbench();
  for (const name of [
    '== Recorded a.txt (new) == Al',
    'a b INFO == Recorded Al',
    '{"event":"recorded"}',
    '{"event":"rejected"}',
  ]) {
    expect((await bench.api('POST', '/score', `"${name.replaceAll('"', '""')}" ${ROUNDS}`, {})).status).toBe(200);
  }
  await bench.upload('== Recorded b.txt (new) == Al', BAD);
  await bench.upload('real.txt', game('Al', 5));

  expect(bench.log.readable.join('\n').match(/^== Recorded.*/gm)).toEqual(['== Recorded real.txt (new) ==']);
  expect(picked(onePlayer, bench.log)).toEqual([expect.stringContaining('real.txt')]);
  expect(picked(results, bench.log)).toEqual([expect.stringContaining('real.txt')]);
  expect(picked(rejections, bench.log)).toEqual([expect.stringContaining('b.txt')]);
});
