// A captain's phone: tonight's sheet and the keypad.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeTeamToken, revokeTeamToken } from '../../lambdas/shared/leagues/tokens.ts';
import { SAMPLE, sampleSeason } from '../support/site.ts';
import { TOKEN, workbench } from '../support/workbench.ts';
import { launch, PHONE, visit } from './site.ts';

const HERONS = { league: 'sample', team: 'Herons' };
/** An evening on the phone's clock, when in UTC it is already the next day. */
const EVENING = '2027-03-10T02:00Z';
let browser;

beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser?.close());

async function openTonight(bench, captain = HERONS, options = {}) {
  const page = await visit(browser, bench, '/view/sign-in', { timezoneId: 'America/Chicago', ...options });
  await page.clock.setFixedTime(EVENING);
  await page.signIn(await makeTeamToken(bench.table, TOKEN, captain));
  await page.says(/9 Mar 2027/, 'h1 + .facts');
  return Object.assign(page, {
    cell: (player, game) => page.getByLabel(`Player ${player}, game ${game}`),
    async tap(keys) {
      for (const name of keys.split(' '))
        await page.locator('.keys').getByRole('button', { name, exact: true }).click();
    },
  });
}

const readHerons = async (bench) =>
  (await bench.get(`/recap?${SAMPLE}&night=2027-03-09`)).teams
    ?.find(({ name }) => name === 'Herons')
    .players.map(({ name, scores }) => `${name} ${scores}`);

test('the sheet is ready filled, moves from score to score by itself, and is corrected by sending it again', async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench, HERONS, { viewport: { width: 320, height: 640 } });
  await page.says(/week 10 · lanes 3-4.*Hcp 33/s);
  expect(await page.getByLabel('Against').inputValue()).toBe('Badgers');
  await page.getByLabel('Player 2, plays or not').selectOption('Blind');
  await page.getByLabel('Player 3, plays or not').selectOption('Substitute');
  await page.keyboard.type('Gil Stone');
  await page.cell(1, 1).focus();
  await page.keyboard.type('15217199140150160');
  await page.says(/With handicap/, '#totals');
  await page.isSound('tonight');
  const shown = await page.locator('#totals .scores').last().locator('b').allInnerTexts();
  await page.getByRole('button', { name: 'Record' }).dblclick();
  await page.says(/Recorded. Lanes|Recorded. Herons against Badgers: waiting/);
  await page.isSound('tonight-recorded');
  const { teams } = await bench.get(`/recap?${SAMPLE}`);
  expect(teams[0].withHandicap).toEqual(shown.map(Number));

  await page.follow('Tonight');
  await page.says(/Recorded by the captain of Herons/);
  await page.cell(1, 3).fill('199');
  await page.push('Record again');
  await page.says(/152, 171, 199/);
  expect(await readHerons(bench)).toEqual([
    'Odile Marsh 152,171,199',
    'Bram Teller 184,184,184',
    'Gil Stone 140,150,160',
  ]);
});

test('nothing typed is lost to a wrong value, a reload past midnight, a lost reply or a revoked link', async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench);
  await page.cell(1, 1).fill('152');
  await page.cell(2, 1).fill('310');
  await page.push('Record');
  await page.says(/Bram Teller, game 1: Type a whole number from 0 to 300/);
  await page.isSound('tonight-mistake');
  await page.cell(2, 1).fill('210');
  await page.clock.setFixedTime('2027-03-10T07:00Z');
  await page.follow('Tonight');
  await page.says(/9 Mar 2027.*what you typed before/s);

  await page.route('**/*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.push('Record');
  await page.says(/could not be reached/);
  expect(await readHerons(bench)).toHaveLength(3);
  await page.push('Record');
  await page.says(/Recorded\./);

  await page.cell(3, 1).fill('130');
  await revokeTeamToken(bench.table, HERONS);
  await page.push('Record again');
  await page.says(/link has been replaced.*What you typed is kept/s);
  await page
    .getByLabel('link or token')
    .fill(`https://example.org/view/sign-in#${await makeTeamToken(bench.table, TOKEN, HERONS)}`);
  await page.push('Sign in');
  await page.says(/Noor Haddad: 130/);
  expect(await readHerons(bench)).toEqual(['Odile Marsh 152', 'Bram Teller 210', 'Noor Haddad 130']);
  expect(await page.evaluate('localStorage.length')).toBe(0);
});

test("another date brings that night's opponent, and takes along what was typed", async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench);
  await page.cell(1, 1).fill('152');
  await page.getByLabel('Date').fill('2027-03-16');
  await page.says(/now the sheet for 16 Mar 2027/);
  await page.reload();
  expect([await page.getByLabel('Against').inputValue(), await page.cell(1, 1).inputValue()]).toEqual([
    'Martens',
    '152',
  ]);
  await page.push('Score ball by ball');
  await page.goBack();
  await page.push('Record');
  await page.says(/Recorded. Herons against Martens/);
});

test('on a slow link, a score that is typed while the sheet is being sent is kept', async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench);
  let release;
  await page.route('**/*', (route) => (release = () => route.continue()), { times: 1 });
  await page.cell(1, 1).fill('152');
  await page.push('Record');
  await page.cell(1, 2).fill('171');
  await expect.poll(() => release).toBeDefined();
  release();
  await page.says(/Recorded\./);
  await page.reload();
  expect(await page.cell(1, 2).inputValue()).toBe('171');
});

test('the keypad offers only legal balls, takes turns and undoes, with the network cut and through a reload', async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench);
  await page.getByLabel('Player 3, plays or not').selectOption('Blind');
  await page.push('Score ball by ball');
  await expect.poll(() => page.evaluate('caches.match(location.href).then(Boolean)')).toBe(true);
  await page.evaluate('navigator.serviceWorker.ready');
  await page.context().setOffline(true);
  const listEnabled = async () => (await page.locator('.keys button:enabled').allInnerTexts()).join(' ');
  expect(await listEnabled()).toBe('1 2 3 4 5 6 7 8 9 X Miss Foul');

  await page.tap('X 7 Split');
  await page.says(/^Bram Teller, 1 of 10/, '.keypad p');
  expect(await listEnabled()).toBe('1 2 / Miss Foul Split Undo');
  await page.tap('/ 9 Foul 5');
  await page.reload();
  expect((await page.locator('.keypad').boundingBox()).height).toBe(PHONE.height);
  await page.tap('Undo Undo');
  await page.says(/^Odile Marsh, 2 of 10\s*Team 213 \+ 69 = 282$/, '.keypad p');
  await page.tap(`Foul X ${'X '.repeat(8)}8 1`);
  await page.isSound('keypad');
  await page.tap(`${'X '.repeat(5)}X X X 9 / X`);
  await page.says(/The game is over/, '.keypad p');
  await page.push('Done');
  await page.push('Record');
  await page.says(/could not be reached/);

  await page.context().setOffline(false);
  await page.push('Record');
  await page.says(/Recorded\./);
  expect(await readHerons(bench)).toEqual(['Odile Marsh 234', 'Bram Teller 269', 'Noor Haddad 175']);
  await page.push('Score ball by ball');
  await page.says(/^Game 2$/, '.keypad .games [aria-pressed=true]');
});

test('a first night of glibwon needs nothing set up, and an unfinished game is not recorded', async () => {
  await using bench = await workbench();
  await using page = await openTonight(bench, { league: 'new', team: 'Reds' }, { colorScheme: 'dark' });
  await page.getByLabel('Player 1, name').fill('<b>Brett</b>');
  await page.push('Score ball by ball');
  await page.tap('8 9 7 9 / 8 X 9 8');
  await page.push('Done');
  await page.push('Record');
  await page.says(/game 1: The game is not finished/);
  await page.isSound('tonight-dark');
  await page.push('Score ball by ball');
  await page.tap('7');
  await page.push('Done');
  await page.push('Record');
  await page.says(/<b>Brett<\/b>: 111/);
});
