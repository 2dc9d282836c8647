// One sending of the page's form is one record, however often it is retried. A new sending is new.
import { expect, test } from 'vitest';
import { open, send, signIn } from '../../../../support/page.ts';
import { game } from '../../../../support/samples.ts';
import { plainBench, TOKEN } from '../../../../support/workbench.ts';

const fill = async (bench, fields) => ({ ...(await open(bench, '/view/enter')).hidden, ...fields });
const correct = async (bench, id) =>
  (await (await signIn(bench, TOKEN)).open(`/view/sheet?id=${id}`)).follow('Correct it');
const firstId = async (bench) => (await bench.get('/games')).submissions[0].id;

test('retries count once, and the same line on a new form counts again', async () => {
  await using bench = await plainBench();
  const form = await fill(bench, { text: game('Ann', 50) });
  const [reply] = await Promise.all([send(bench, form), send(bench, form)]);
  expect([(await send(bench, form)).text, await bench.scores()]).toEqual([expect.stringContaining('Already'), [50]]);
  await send(bench, { ...reply.hidden, text: form.text });
  expect(await bench.scores()).toEqual([50, 50]);
});

test('another game on a form that the Back button brought back is recorded too', async () => {
  await using bench = await plainBench();
  const form = await fill(bench);
  for (const points of [50, 60]) await send(bench, { ...form, text: game('Ann', points) });
  expect(await bench.scores()).toEqual([60, 50]);
});

test("two players' files with one solution both count", async () => {
  await using bench = await plainBench();
  const solution = '#####\n#@$.#\n#####\nR';
  await send(bench, await fill(bench, { files: { 'Ann.txt': solution, 'Bob.txt': solution } }));
  expect((await bench.get('/games')).submissions).toHaveLength(2);
});

test('a late retry undoes neither a correction nor a withdrawal, and a line since corrected can be sent anew', async () => {
  await using bench = await plainBench();
  const form = await fill(bench, { text: game('Ann', 50) });
  await send(bench, form);
  const id = await firstId(bench);
  await (await correct(bench, id)).press('Record', { text: game('Ann', 55) });
  await send(bench, form);
  await send(bench, await fill(bench, { text: form.text }));
  expect(await bench.scores()).toEqual([55, 50]);
  await bench.api('DELETE', `/games/${id}`);
  const refused = await send(bench, form);
  expect([refused.status, await bench.scores()]).toEqual([409, [50]]);
  await send(bench, { ...refused.hidden, text: form.text });
  expect(await bench.scores()).toEqual([50, 50]);
});

test('sending several files afresh records only those that were withdrawn, and only once', async () => {
  await using bench = await plainBench();
  const files = Object.fromEntries([1, 2, 3].map((points) => [`${points}.txt`, game('Ann', points)]));
  const withdraw = async (points) => {
    const { submissions } = await bench.get('/games');
    await bench.api('DELETE', `/games/${submissions.find(({ total }) => total === points).id}`);
  };
  let form = await fill(bench, { files });
  await send(bench, form);
  for (const gone of [[2], [1, 2]]) {
    for (const points of gone) await withdraw(points);
    const refused = await send(bench, form);
    expect([refused.status, (await bench.scores()).length]).toEqual([409, 3 - gone.length]);
    form = { ...refused.hidden, files };
    for (const _ of ['afresh', 'retried']) await send(bench, form);
    expect(await bench.scores()).toEqual([3, 2, 1]);
  }
});

test('a sheet can be moved to another league from its own page', async () => {
  await using bench = await plainBench();
  await bench.api('PUT', '/games/week1?league=tuesday', game('Ann', 50));
  expect((await (await correct(bench, 'week1')).press('Record', { newLeague: 'friday' })).text).toContain('was moved');
  expect([await bench.scores('league=friday'), (await open(bench, '/view/leagues')).text]).toEqual([
    [50],
    expect.not.stringContaining('tuesday'),
  ]);
});

test("a stale correction does not erase another league's sheet that has since taken its id", async () => {
  await using bench = await plainBench();
  await bench.api('PUT', '/games/week1?league=tuesday', game('Ann', 50));
  const form = await correct(bench, 'week1');
  await bench.api('DELETE', '/games/week1');
  await bench.api('PUT', '/games/week1?league=friday', game('Bob', 60));
  const refused = await form.press('Record', { text: game('Ann', 51) });
  expect([refused.status, (await refused.press('Record')).status, await bench.scores()]).toEqual([409, 409, [60]]);
});
