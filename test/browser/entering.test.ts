// The entry form with its script. test/lambdas/score-game/page/enter/entering.test.ts has it without.
import { mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeLeagueToken } from '../../lambdas/shared/leagues/tokens.ts';
import { send } from '../support/page.ts';
import { BAD, game, ROUNDS, sheet, TEAM } from '../support/samples.ts';
import { REFUSED } from '../support/site.ts';
import { TOKEN, workbench } from '../support/workbench.ts';
import { workbook } from '../support/workbook.ts';
import { launch, PHONE, visit } from './site.ts';

const BRETT = `Brett ${ROUNDS}`;
const asFile = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
let browser;

beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser?.close());

/** The entry form of league tuesday, which is not the first league. */
async function openForm() {
  const bench = await workbench();
  for (const league of ['monday', 'tuesday']) await bench.upload(`${league}/a.txt`, sheet(1));
  const page = await visit(browser, bench, '/?league=tuesday');
  await page.follow('Enter games');
  const close = page[Symbol.asyncDispose];
  return Object.assign(page, {
    bench,
    async enter(text, token = TOKEN) {
      await page.locator('textarea').fill(text);
      if (await page.locator('#token').isVisible()) await page.getByLabel('link or token').fill(token);
    },
    [Symbol.asyncDispose]: () => close().finally(bench[Symbol.asyncDispose]),
  });
}

test('a game is drawn with running totals, and a mistake at the end of a long line is in view', async () => {
  await using page = await openForm();
  await page.enter(BRETT, '');
  await page.push('Score');
  await page.says(/Scored, but not recorded/);
  expect((await page.locator('.rounds b').allInnerTexts()).join()).toBe('8,17,24,33,51,59,87,96,104,111');
  await page.enter(`A player with a very long name indeed ${ROUNDS.replace(/7$/, 'Q')}`, '');
  await page.push('Score');
  await page.says(/^Q$/, 'mark');
  const { x, y, width } = await page.locator('mark').boundingBox();
  expect([x + width < PHONE.width, y < PHONE.height]).toEqual([true, true]);
});

test('a late file is asked when it was bowled, and the answer is not kept for the next sheet', async () => {
  await using page = await openForm();
  await page.clock.setFixedTime('2027-01-12T18:00Z');
  await page.bench.upload('tuesday/b.txt', `Date: 2027-01-05\n${TEAM}`);
  await page.enter('');
  await page.locator('[type=file]').setInputFiles(asFile('late.txt', `Date: 2026-12-29\nReds\n${BRETT}`));
  await page.push('Record');
  await page.says(/When were these games bowled/);
  await page.isSound('when-bowled');
  await page.getByLabel('On another day').check();
  await page.getByLabel('Bowled on, if').fill('2026-12-30');
  await page.push('Answer and record');
  await page.says(/Recorded 1 game of Reds.*bowled 30 Dec 2026/s);
  expect(await page.getByLabel('Bowled on, if').inputValue()).toBe('');
});

test('a wrong token loses nothing, and a game is recorded in the league in view', async () => {
  await using page = await openForm();
  await page.getByLabel('Date').fill('2027-01-05');
  await page.enter(BRETT, 'wrong');
  await page.push('Record');
  await page.says(/token is wrong.*Nothing was recorded/);
  await page.getByLabel('link or token').fill(TOKEN);
  await page.push('Record');
  await page.says(/Congratulations, Brett.*Recorded 1 game, in tuesday · Glibwon · 5 Jan 2027/s);
  expect(await page.bench.hall()).toMatchObject([{ score: 111, league: 'tuesday', date: '2027-01-05' }, {}, {}]);
});

test('a reload records nothing more, and the same score typed again is a second game', async () => {
  await using page = await openForm();
  for (const scores of [
    [111, 1],
    [111, 111, 1],
  ]) {
    await page.enter(BRETT);
    await page.push('Record');
    await expect.poll(() => page.bench.scores('league=tuesday')).toEqual(scores);
    await page.says(/Recorded 1 game/);
    await page.reload();
    expect(await page.bench.scores('league=tuesday')).toEqual(scores);
  }
});

test('several files, a workbook among them, are recorded together or not at all, and the page follows them', async () => {
  await using page = await openForm();
  const book = asFile('blues.xlsx', workbook([['Game: tenpin'], ['Team', 'Name', 'Game 1'], ['Blues', 'Bo', 150]]));
  await page.enter('');
  await page.getByText('More choices').click();
  await page.getByLabel('new league').fill('Friday');
  await page.getByLabel('choose files').setInputFiles([asFile('reds.txt', BAD), book]);
  await page.push('Record');
  await page.says(/1 thing to mend. Nothing was recorded.*reds.txt/s);
  await page
    .getByLabel('choose files')
    .setInputFiles([asFile('reds.txt', Buffer.from(`\ufeff${TEAM}`, 'utf16le')), book]);
  await page.push('Record');
  await page.says(/Recorded 5 games of Team CSE 142, in friday.*blues.xlsx.*of Blues, in friday · Ten-pin/s);
  await page.locator('header').getByRole('link', { name: 'friday' }).click();
  await page.says(/^friday\s+Ten-pin.*Bo/s);
});

test('what the server would refuse is refused in its words, and is not sent', async () => {
  await using page = await openForm();
  const sent = [];
  page.on('request', (request) => sent.push(request.url()));
  for (const [files] of REFUSED) {
    await page.getByLabel('choose files').setInputFiles(Object.entries(files).map((file) => asFile(...file)));
    await page.push('Record');
    await page.getByRole('alert').waitFor();
    expect((await send(page.bench, { files })).alert).toBe(await page.getByRole('alert').innerText());
  }
  expect(sent).toEqual([]);
});

test('a correction leaves no date behind, the later of two is told, and a withdrawal can be undone after a reload', async () => {
  await using page = await openForm();
  const scores = () => page.bench.scores('league=tuesday');
  await page.getByLabel('Date').fill('2026-01-05');
  await page.enter(game('Al', 50), makeLeagueToken(TOKEN, 'tuesday'));
  await page.push('Record');
  await page.follow('Open, correct or withdraw it');
  await page.says(/Recorded by the secretary on 12 Jan 2027/);
  await page.follow('Correct it');
  expect(await page.locator('textarea').inputValue()).toBe(game('Al', 50));
  const id = new URL(page.url()).searchParams.get('id');
  // An undated sheet may not replace a dated one.
  const theirs = await page.bench.api('PUT', `/games/${id}?league=tuesday`, `Date: 2026-01-05\n${game('Al', 55)}`);
  expect(theirs.status).toBe(200);
  await page.enter(game('Al', 60));
  await page.push('Record');
  await page.says(/changed by the owner.*after you opened it/);
  expect(await scores()).toEqual([55, 1]);
  await page.push('Record');
  await page.says(/Corrected/);
  expect([await scores(), await page.getByLabel('Date').inputValue()]).toEqual([[60, 1], '']);

  await page.follow('Open, correct or withdraw it');
  await page.getByText('Withdraw it', { exact: true }).click();
  await page.getByRole('button', { name: 'Yes, withdraw it' }).dblclick();
  await page.says(/Withdrawn: 1 game/);
  await page.reload();
  await page.isSound('withdrawn');
  expect(await scores()).toEqual([1]);
  await page.push('Undo');
  await page.says(/Is something wrong/);
  expect((await page.bench.hall())[0]).toMatchObject({ score: 60, date: '2026-01-05' });
});

test("a sheet with no date takes the phone's, and each league offers its own game", async () => {
  await using bench = await workbench();
  await bench.upload('monday/a.txt', sheet(1));
  await bench.upload('tuesday/tenpin/a.txt', 'Scores: totals\nAl 100');
  await using page = await visit(browser, bench, '/view/enter?league=monday&game=glibwon', {
    timezoneId: 'America/Chicago',
  });
  await page.clock.setFixedTime('2027-01-12T02:00Z');
  await page.locator('[name=league]').selectOption('tuesday');
  expect(await page.locator('textarea').getAttribute('placeholder')).toContain('X81');
  await page.locator('textarea').fill('Ann 152 171 139');
  await page.reload();
  await page.says(/what you typed before/);
  await page.isSound('entry');
  await page.getByLabel('link or token').fill(TOKEN);
  await page.push('Record');
  await page.says(/Recorded 3 games, in tuesday · Ten-pin · 11 Jan 2027/);
});

test('a file that is too large is refused as it is chosen', async () => {
  await using page = await openForm();
  await page.getByLabel('choose files').setInputFiles(asFile('big.xlsx', ' '.repeat(5_000_000)));
  await page.says(/takes 128 KiB at a time/);
});

test('on a slow link, Record waits for Score, and a league that is chosen meanwhile stays chosen', async () => {
  await using page = await openForm();
  const releases = [];
  await page.route('**/?league=*', (route) => releases.push(() => route.continue()));
  await page.enter(BRETT);
  await page.push('Score');
  await page.push('Record');
  for (const count of [1, 2]) {
    await expect.poll(() => releases.length).toBe(count);
    if (count === 2) await page.locator('[name=league]').selectOption('monday');
    releases.at(-1)();
  }
  await page.says(/Recorded 1 game, in tuesday/);
  expect(await page.locator('[name=league]').inputValue()).toBe('monday');
});

test('an empty site opens on the form, and Enter in the token records', async () => {
  await using bench = await workbench();
  await using page = await visit(browser, bench, '/');
  await page.locator('textarea').fill(BRETT);
  await page.getByLabel('link or token').fill(TOKEN);
  await page.keyboard.press('Enter');
  await page.says(/Recorded 1 game, in default/);
});

test('a double click on Record gives one congratulation, however fast the reply', async () => {
  await using page = await openForm();
  await page.enter(BRETT);
  await page.getByRole('button', { name: 'Record' }).dblclick();
  await page.says(/Congratulations/);
  await page.push('Record');
  await page.says(/^Congratulations, Brett[^!]*!\s+Recorded 1 game/, '#result');
  expect(await page.bench.scores('league=tuesday')).toEqual([111, 1]);
});

test('a sending whose reply is lost counts once when it is tried again', async () => {
  await using page = await openForm();
  await page.route('**/*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.enter(BRETT);
  await page.push('Record');
  await page.says(/could not be reached/);
  await page.push('Record');
  await page.says(/Already recorded/);
  expect(await page.bench.scores('league=tuesday')).toEqual([111, 1]);
});

test('on a slow link it shows that it is working, and keeps what is typed meanwhile', async () => {
  await using page = await openForm();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  page.bench.tap.meddle = () => held;
  await page.enter(BRETT);
  await page.push('Record');
  await page.says(/Recording/, '.progress');
  await page.locator('textarea').focus();
  await page.keyboard.type('\nWill 9 9');
  release();
  await page.says(/Congratulations/);
  await page.keyboard.type(' /');
  expect([await page.locator('textarea').inputValue(), await page.locator('.progress').innerText()]).toEqual([
    'Will 9 9 /',
    '',
  ]);
});

test('a file that is mended on disk is asked for again', async ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), 'glibwon-page-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'reds.txt');
  await using page = await openForm();
  const score = () => page.push('Score');
  writeFileSync(path, BAD);
  utimesSync(path, 1000, 1000);
  await page.getByLabel('choose files').setInputFiles(path);
  await score();
  await page.says(/to mend/);
  writeFileSync(path, TEAM);
  await score();
  await page.says(/reds.txt has changed since you chose it. Choose it again./);
  await page.getByLabel('choose files').setInputFiles(path);
  await score();
  await page.says(/Total of the sheet\s+615/);
});

test('dropped files are scored', async () => {
  await using page = await openForm();
  const dataTransfer = await page.evaluateHandle(
    (texts) => {
      const dragged = new DataTransfer();
      for (const [at, text] of texts.entries()) dragged.items.add(new File([text], `${at}.txt`));
      return dragged;
    },
    [TEAM, BRETT],
  );
  await page.dispatchEvent('textarea', 'drop', { dataTransfer });
  await page.says(/0.txt.*615.*1.txt.*111/s);
});

test('an equal game on a page that the Back button loads from the cache is a second game', async () => {
  await using page = await openForm();
  await page.signIn(TOKEN);
  await page.goto(`${page.bench.outputs.ApiUrl}/view/enter?league=tuesday&game=glibwon`);
  for (const _ of ['first', 'second']) {
    await page.enter(BRETT);
    await page.push('Record');
    await page.says(/Recorded 1 game/);
    await page.follow('Leagues');
    await page.says(/monday/);
    await page.goBack();
  }
  expect(await page.bench.scores('league=tuesday')).toEqual([111, 111, 1]);
});

test('a sending whose reply is lost counts once when it is tried again after a reload', async () => {
  await using page = await openForm();
  await page.route('**/*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.enter(BRETT);
  await page.push('Record');
  await page.says(/could not be reached/);
  await page.reload();
  await page.enter(BRETT);
  await page.push('Record');
  await page.says(/Already recorded/);
  expect(await page.bench.scores('league=tuesday')).toEqual([111, 1]);
});

test("a night's form keeps its own draft, and stays that night's after a record", async () => {
  await using page = await openForm();
  const open = (query) => page.goto(`${page.bench.outputs.ApiUrl}/view/enter?league=tuesday${query}`);
  const readForm = async () => [
    await page.getByLabel('Date').inputValue(),
    await page.locator('textarea').inputValue(),
  ];
  await open('&night=2027-01-05&team=Herons');
  await page.enter('Ann 150');
  await open('&night=2027-01-19&team=Herons');
  expect(await readForm()).toEqual(['2027-01-19', '']);
  await open('');
  expect(await readForm()).toEqual(['', '']);
  await open('&night=2027-01-05&team=Herons');
  expect(await readForm()).toEqual(['2027-01-05', 'Ann 150']);
  await page.getByLabel('Date').fill('');
  await page.enter('Ann 150');
  await page.push('Record');
  await page.says(/for the night of 5 Jan 2027.*Recorded 1 game of Herons, in tuesday · Glibwon · 5 Jan 2027/s);
  await page.isSound('entry-night');
  await page.reload();
  expect(await readForm()).toEqual(['2027-01-05', '']);
});
