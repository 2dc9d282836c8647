// What someone with no token can make the stack's owner pay for.
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { COSTLY } from '../../../support/costly.ts';
import { send } from '../../../support/page.ts';
import { count, game } from '../../../support/samples.ts';
import { bearer } from '../../../support/trios.ts';
import { plainBench, TOKEN } from '../../../support/workbench.ts';
import { workbookOfTabs } from '../../../support/workbook.ts';

const bench = await plainBench();
afterAll(() => bench[Symbol.asyncDispose]());

const MOST_BYTES = 64 * 1024;
const REMEDY = /Send a token or sign in, or upload the file/;
const lines = (length, make) => count(length).map(make).join('\n');
const LONG_REPLY = `Name,${count(99, 1).map((n) => `G${n}`)}\n${lines(20, () => `${'N'.repeat(99)},${Array(99).fill(1)}`)}`;

const EXAMPLES = readdirSync('examples', { recursive: true }).filter((name) => /\.(txt|csv|sok)$/.test(name));

test.each(EXAMPLES.filter((name) => !name.startsWith('levels')))('examples/%s needs no token', async (name) => {
  const body = readFileSync(`examples/${name}`);
  const game = name.includes('yahtzee') ? 'yahtzee' : name.includes('/') ? 'tenpin' : 'glibwon';
  const reply = await bench.api('POST', `/score?game=${game}&player=Ann`, body, {});
  const page = await send(bench, { action: 'score', token: '', game, player: 'Ann', files: { [name]: body } });
  expect([reply.status, page.status]).toEqual([200, 200]);
});

test("a night's workbook of 16 teams of five needs no token", async () => {
  const rows = count(80).map((n) => ['2027-01-05', `Team ${1 + (n % 16)}`, `Player ${n}x`, 150, 160, 170]);
  const body = workbookOfTabs({ Scores: [['Date', 'Team', 'Bowler', 'G1', 'G2', 'G3'], ...rows] });
  const reply = await bench.api('POST', '/score?game=tenpin', body, {});
  const page = await send(bench, { action: 'score', token: '', game: 'tenpin', files: { 'night.xlsx': body } });
  expect([reply.status, page.status]).toEqual([200, 200]);
});

test.each(Object.entries({ ...COSTLY, 'a long report': LONG_REPLY }))(
  '%s gets a short refusal with its remedy, and a short log event',
  async (_, body) => {
    const reply = await (await bench.api('POST', '/score?game=tenpin', body, bearer('wrong'))).text();
    const page = await send(bench, { action: 'score', token: '', game: 'tenpin', files: { 'a.txt': body } });
    for (const text of [reply, page.html]) expect(Buffer.byteLength(text)).toBeLessThanOrEqual(MOST_BYTES);
    expect(reply).toMatch(REMEDY);
    expect(Buffer.byteLength(bench.log.readable.at(-1))).toBeLessThanOrEqual(1500);
  },
);

test('a token gets the whole report, through the API and the form', async () => {
  const reply = await bench.api('POST', '/score?game=tenpin', LONG_REPLY);
  expect((await reply.json()).games).toHaveLength(1980);
  const text = lines(200, (n) => game(`P${n}x`, 50));
  const [owner, stranger] = await Promise.all(
    [TOKEN, ''].map((token) => send(bench, { action: 'score', token, text })),
  );
  expect([owner.text, stranger.text]).toEqual(
    [100, 50].map((shown) => expect.stringContaining(`first ${shown} of 200`)),
  );
});

test('a form that is refused comes back with what was typed', async () => {
  const text = `${game('Al', 50)}\r\n`.repeat(2400);
  const page = await send(bench, { action: 'score', token: '', text });
  expect([page.status, page.alert, page.fields.text === text]).toEqual([413, expect.stringMatching(REMEDY), true]);
});

test.each(['/', '/view/tonight', '/view/desk/edit?part=file'])(
  'the form at %s gives no long text back',
  async (path) => {
    const text = '"'.repeat(100_000);
    const [stranger, owner] = await Promise.all(['', TOKEN].map((token) => send(bench, { token, text }, path)));
    expect([stranger.status, stranger.text]).toEqual([413, expect.stringMatching(REMEDY)]);
    expect(owner.text).not.toMatch(REMEDY);
  },
);

test('a long stored report is sent to a stranger only compressed', async () => {
  await bench.upload(
    'long.txt',
    lines(1000, (n) => game(`P${n % 9}`, 50)),
  );
  const read = async (path, headers) => (await bench.api('GET', `${path}?key=long.txt`, null, headers)).status;
  const plain = { 'accept-encoding': 'identity' };
  for (const path of ['/uploads', '/view/sheet'])
    expect([await read(path, plain), await read(path, {}), await read(path, bearer(TOKEN, plain))]).toEqual([
      413, 200, 200,
    ]);
});

test('a body in JSON counts towards the work that is allowed without a token', async () => {
  const body = JSON.stringify({ games: count(40_000).map(() => ({})) });
  const reply = await bench.api('POST', '/score', body, { 'content-type': 'application/json' });
  expect((await reply.json()).detail).toMatch(REMEDY);
});
