// A large league with long names, on paper and on the narrowest phone. SCREENSHOTS=folder keeps the PDFs.
import { join } from 'node:path';
import { planSchedule } from '@glibwon/core/page';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { count } from '../support/samples.ts';
import { plainBench } from '../support/workbench.ts';
import { launch, visit } from './site.ts';

const SPONSORS = ['Northside Hardware', 'Featherstone Motors', 'Lakeview Plumbing', 'Unstoppable'];
const TEAMS = SPONSORS.flatMap((name) => ['Rollers', 'Strikers', 'Kingpins', 'Aces'].map((end) => `${name} ${end}`));
const FIRST_NAMES = ['Christopher', 'Alexandria', 'Jo', 'Maximilian', 'Bernadette'];
const SURNAMES = `Montgomery Vandenberg Richardson Okafor Fitzgerald Castellanos Lee Papadopoulos
  Whitaker Nakamura Abernathy Kowalski Singh Hollingsworth Delacroix Thompson`.split(/\s+/);
const GROUPS = ['Men', 'Women', 'Senior men', 'Senior women'];
const { SCREENSHOTS } = process.env;
let browser;
let bench;

const listPlayers = (team) => FIRST_NAMES.map((name) => `${name} ${SURNAMES[TEAMS.indexOf(team)]}`);

function writeSheet(date, team, against = '') {
  const seed = 41 * TEAMS.indexOf(team) + Number(date.slice(-2));
  const score = (at, game) => 110 + (((seed + 17 * at) * (game + 3) * 7) % 131);
  const rows = listPlayers(team).map(
    (name, at) =>
      `${name} ${count(3)
        .map((game) => score(at, game))
        .join(' ')}`,
  );
  return `Game: tenpin\nScores: totals\nDate: ${date}\n${team}\n${against}${rows.join('\n')}`;
}

/** Each team has had a substitute. The last night has a match with no sheets, a forfeit and two byes, and a roll-off follows it. */
beforeAll(async () => {
  [browser, bench] = await Promise.all([launch(), plainBench()]);
  const schedule = planSchedule({ teams: TEAMS, start: '2026-09-01', weeks: 4 });
  const [missing, forfeited, resting, ...others] = schedule['2026-09-08'];
  schedule['2026-09-08'] = [missing, forfeited, ...resting.map((team) => [team, 'bye']), ...others];
  const players = TEAMS.flatMap((team, n) =>
    listPlayers(team).map((name, at) => [name, { team, group: GROUPS[(n + at) % 4] }]),
  );
  const rollOffs = [{ night: '2026-09-10', teams: others[0] }];
  const rules = { title: 'Thursday Night Mixed Fives', schedule, splits: ['2026-09-08'], rollOffs };
  await bench.api('PUT', '/rules?league=big', JSON.stringify({ ...rules, players: Object.fromEntries(players) }));
  const sheets = [
    ...TEAMS.map((team) => writeSheet('2026-09-01', team).replace('Jo ', 'Wilhelmina ')),
    ...[resting, ...others].flat().map((team) => writeSheet('2026-09-08', team)),
    writeSheet('2026-09-08', forfeited[0], `Against: ${forfeited[1]} forfeit\n`),
    ...others[0].map((team) => writeSheet('2026-09-10', team)),
  ];
  for (const text of sheets) expect((await bench.api('POST', '/games?league=big', text)).ok).toBe(true);
});

afterAll(() => Promise.all([browser?.close(), bench?.[Symbol.asyncDispose]()]));

/** The words that are split over two lines, and any text that its box hides. */
function listBrokenWords(main) {
  const broken = [];
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.matches('.unseen')) continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1) broken.push(word);
    }
  }
  const hidden = [...main.querySelectorAll('th, td, .who')].filter((each) => each.scrollWidth > each.clientWidth + 1);
  return [...new Set([...broken, ...hidden.map((each) => each.textContent)])];
}

test('sixteen teams of five in four groups print whole on two pages, on A4 and on Letter', async () => {
  // This is the width of A4 within its margins.
  await using page = await visit(browser, bench, '/view/standing-sheet', { viewport: { width: 703, height: 1000 } });
  await page.emulateMedia({ media: 'print' });
  await page.says(/roll-off.*forfeit.*no sheets.*Senior women: high game.*Substitutes/s);
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format, path: SCREENSHOTS && join(SCREENSHOTS, `standing-sheet-${format}.pdf`) });
    expect.soft(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(2);
  }
  expect(await page.locator('main').evaluate(listBrokenWords)).toEqual([]);
});

test.each([
  'league?league=big',
  'night?night=2026-09-08',
  'schedule',
  'awards',
  'standing-sheet',
  'score-sheets',
  `team?team=${TEAMS[4]}`,
])('at 320 px, %s breaks no name in mid-word', async (view) => {
  await using page = await visit(browser, bench, `/view/${view}`, { viewport: { width: 320, height: 568 } });
  expect.soft(await page.locator('main').evaluate(listBrokenWords)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBe(0);
});
