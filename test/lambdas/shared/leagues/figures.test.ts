// A new process may draw a league's page from the figures that an earlier one left in the table.
import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { gateway } from '../../../../cli/local/gateway.ts';
import { close, listen } from '../../../../cli/local/loopback.ts';
import { apiHandler } from '../../../../lambdas/score-game/handler.ts';
import { Table } from '../../../../lambdas/shared/submissions/submissions.ts';
import { bearer, listWrites, SECRETARY, totals, trios } from '../../../support/trios.ts';
import { refuse } from '../../../support/wiretap.ts';
import { TOKEN } from '../../../support/workbench.ts';

const PAGE = '/?league=tuesday';
const SECOND_NIGHT = totals('2027-01-12', 'Herons', 'Ann 290 150 150', '', 'Team: Otters', 'Di 100 100 100');
const isFigures = ({ input }) => (input.Key ?? input.Item)?.pk.S.includes('/figures/');

/** Asks a process that has answered nothing yet. It `played` the season if it fetched the sheets' scores. */
async function visit(bench, path = PAGE, headers = {}) {
  const table = new Table(bench.tappedDynamo, 'scores', bench.now);
  const server = createServer(gateway(apiHandler({ ...bench.dependencies, table, token: async () => TOKEN })));
  bench.tap.calls.length = 0;
  const reply = await fetch((await listen(server, 0)) + path, { headers });
  const html = await reply.text();
  await close(server);
  const played = bench.tap.calls.some(({ input }) => input.IndexName === 'catalogue' && !input.ProjectionExpression);
  return { status: reply.status, html, played };
}

/** The page as the bench's own process draws it, which has played the season. */
const drawWarm = async (bench, headers = {}) => (await bench.api('GET', PAGE, undefined, headers)).text();

test('the second new process draws the same page without playing the season, and writes nothing', async () => {
  await using bench = await trios();
  const html = await drawWarm(bench);
  expect(await visit(bench)).toEqual({ status: 200, html, played: true });
  expect(await visit(bench)).toEqual({ status: 200, html, played: false });
  expect(listWrites(bench)).toEqual([]);
});

test('no change is missed', async () => {
  await using bench = await trios();
  const setPrivacy = (setting) => bench.api('PUT', '/privacy?league=tuesday', JSON.stringify(setting));
  const changes = {
    'a new sheet': () => bench.record('two', SECOND_NIGHT),
    'a correction': () => bench.record('two', SECOND_NIGHT.replace('290', '291')),
    'an upload': () => bench.upload('tuesday/tenpin/owls.txt', totals('2027-01-12', 'Owls', 'Pat 299')),
    'a withdrawal': () => bench.api('DELETE', '/games/two'),
    'new rules': () => bench.setRules({ points: { game: 2 } }),
    'a hidden player': () => setPrivacy({ hidden: ['Ann'] }),
    'another hidden player': () => setPrivacy({ hidden: ['Di'] }),
    'nobody hidden': () => setPrivacy({ hidden: [] }),
    async "a write that the league's item was never told of"() {
      bench.tap.meddle = (call, _, response) =>
        call.name === 'UpdateItem' && !refuse(response, call, 400, 'AccessDeniedException');
      await bench.record('three', SECOND_NIGHT);
      bench.tap.meddle = undefined;
    },
    async 'a write that the indexes do not show yet'() {
      await bench.freezeIndexes();
      await bench.record('three', SECOND_NIGHT.replace('290', '292'));
    },
  };
  let before = (await visit(bench)).html;
  for (const [what, change] of Object.entries(changes)) {
    await change();
    const { html } = await visit(bench);
    expect(html, what).not.toBe(before);
    expect([html, (await visit(bench)).html], what).toEqual([await drawWarm(bench), html]);
    before = html;
  }
});

test("figures last until the league's own day ends, and only for the code that worked them out", async () => {
  await using bench = await trios();
  await bench.setRules({ timeZone: 'America/Chicago' });
  await visit(bench);
  bench.wait(16 / 24);
  expect((await visit(bench)).played, 'at 4 in the morning').toBe(false);
  bench.wait(2 / 24);
  expect((await visit(bench)).played, 'at 6 in the morning').toBe(true);

  bench.wait(1);
  bench.tap.meddle = (call) => {
    if (call.name === 'PutItem' && isFigures(call)) call.input.Item.build.S = 'an earlier release';
  };
  await visit(bench);
  bench.tap.meddle = undefined;
  expect([(await visit(bench)).played, (await visit(bench)).played]).toEqual([true, false]);
});

test('what was kept for one visitor is never shown to another who may not see it', async () => {
  await using bench = await trios();
  const secretary = bearer(SECRETARY);
  await bench.api('PUT', '/privacy?league=tuesday', '{"hidden": ["Flo"]}');
  const reader = bearer(await bench.captain('Herons'));
  for (const _ of ['working them out', 'reading them']) {
    for (const headers of [secretary, reader]) expect((await visit(bench, PAGE, headers)).html).toContain('Flo');
    expect((await visit(bench)).html).not.toContain('Flo');
  }
  await bench.api('PUT', '/privacy?league=tuesday', '{"private": true}');
  expect(await visit(bench)).toMatchObject({ status: 403, html: expect.not.stringContaining('Herons') });
});

test('a page is shown even if its figures cannot be saved, and neither a filter nor a mistyped league saves any', async () => {
  await using bench = await trios();
  for (const path of [`${PAGE}&percent=50`, '/?league=tusday&game=tenpin']) {
    await visit(bench, path);
    expect(listWrites(bench), path).toEqual([]);
  }
  bench.tap.meddle = (call, _, response) =>
    call.name === 'PutItem' && !refuse(response, call, 400, 'AccessDeniedException');
  expect(await visit(bench)).toMatchObject({ status: 200, html: await drawWarm(bench) });
});
