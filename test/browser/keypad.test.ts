// A captain's phone: the keypad.
import { expect, test } from 'vitest';
import { sampleSeason } from '../support/site.ts';
import { workbench } from '../support/workbench.ts';
import { addSheetControls, readHerons, usePhones } from './captain.ts';
import { PHONE } from './site.ts';

const openTonight = usePhones();
const readBalls = (page) =>
  page.locator('[name^=rounds-][name$="-0"]').evaluateAll((all) => all.slice(0, 3).map(({ value }) => value));

test('the keypad offers only legal balls, takes turns and undoes, with the network cut and through a reload', async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench);
  await page.getByLabel('Player 3, plays or not').selectOption('Blind');
  await page.push('Score ball by ball');
  await page.isKept();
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

test('Undo keeps to the player whose name was tapped', async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench);
  await page.push('Score ball by ball');
  await page.tap('7 2 X X');
  await page.locator('.bowler', { hasText: 'Odile' }).click();
  await page.tap('Undo Undo');
  expect(await readBalls(page)).toEqual(['', 'X', 'X']);
  expect(await page.getByRole('button', { name: 'Undo' }).isDisabled()).toBe(true);
});

test('a player sits a game out, and that game is recorded while the next is under way', async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench);
  await page.cell(3, 1).fill('130');
  await page.push('Score ball by ball');
  await page.push('Sits out game 1');
  await page.isSound('keypad');
  await page.tap('X '.repeat(12).trim());
  await page.says(/The game is over/, '.keypad p');
  await page.push('Game 2');
  await page.tap('X 7');
  await page.push('Done');
  await page.push('Record');
  await page.says(/Recorded\..*Game 2 is not finished/s);
  expect(await readHerons(bench)).toEqual(['Odile Marsh ', 'Bram Teller 300', 'Noor Haddad 130']);
  await page.push('Score ball by ball');
  await page.says(/^Bram Teller, 1 of 10/, '.keypad p');
});

test('a game that is discarded can be brought back, even after a reload', async () => {
  await using bench = await sampleSeason();
  await using page = await openTonight(bench);
  await page.push('Score ball by ball');
  await page.tap('X 7');
  await page.push('Done');
  await expect.poll(() => page.url()).not.toContain('#');
  await page.reload();
  await page.push('Discard it');
  expect(await readBalls(page)).toEqual(['', '', '']);
  await page.reload();
  await page.push('Undo that');
  expect(await readBalls(page)).toEqual(['X', '7', '']);
});

test.each([
  ['that is awake', ''],
  ['that was told of nothing', "addEventListener('storage', (event) => event.stopImmediatePropagation())"],
])('an older tab %s never overwrites a newer draft', async (_, script) => {
  await using bench = await sampleSeason();
  await using older = await openTonight(bench);
  await older.addInitScript(script);
  await older.reload();
  await older.push('Score ball by ball');
  const newer = addSheetControls(await older.context().newPage());
  await newer.goto(older.url());
  await newer.tap('X X X 7 2');
  await older.tap('1');
  await newer.reload();
  await expect.poll(async () => (await readBalls(newer))[0]).toBe('X 7 2');
  expect(await readBalls(older)).toEqual(await readBalls(newer));
});
