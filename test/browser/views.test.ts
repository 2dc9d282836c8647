// SCREENSHOTS=folder keeps a picture of each view, and a PDF of each handout.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { count, game, ROUNDS } from '../support/samples.ts';
import { season } from '../support/season.ts';
import { TOKEN, workbench } from '../support/workbench.ts';
import { launch, PHONE, sampleSeason, visit } from './site.ts';

const HOSTILE = '<img src=x onerror=alert(1)>"\'&';
const ARABIC = 'فريق النجوم';
const SCREENS = { phone: [PHONE, 'light'], desktop: [{ width: 1280, height: 800 }, 'light'], dark: [PHONE, 'dark'] };
const SAMPLE = 'league=sample&game=tenpin';
const ROOM = '#######\n#     #\n#@$ . #\n#     #\n#######\n';
const { SCREENSHOTS } = process.env;
let browser;
let bench;
const open = (path, options) => visit(browser, bench, path, options);

beforeAll(async () => {
  [browser, bench] = await Promise.all([launch(), sampleSeason()]);
  for (const [key, text] of season('long', { 'Gutter Gang': ['Ann', 'Zoë'], 'Pin Pals': ['Flo', 'Gus'] }, 36))
    await bench.upload(key, text);
  for (const name of ['boxes', 'yahtzee'])
    await bench.upload(`sample/${name}.txt`, readFileSync(`examples/${name}.txt`));
  await bench.upload('sample/Al.sok', `Storeroom\n${ROOM}udRR`);
  await bench.upload('sample/Bo.sok', `${ROOM}RR`);
  await bench.upload('other/Cy.sok', 'Corridor\n#####\n#@$.#\n#####\nR');
  await bench.upload(
    'odd/a.txt',
    `${HOSTILE}\n${game(HOSTILE.replaceAll(' ', '\u00a0'), 50)}\n${game('W'.repeat(100), 40)}\n`,
  );
  await bench.upload(
    'odd/b.txt',
    `Date: 2027-01-05\n${ARABIC}\n${game('de la Cruz', 60)}\n${game('Ilık', 9)}\n${game('Ilik', 8)}\nAway absent`,
  );
  await bench.upload(
    'huge/a.txt',
    count(2001)
      .map((n) => game(`P${n}`, n === 1500 ? 90 : 1))
      .join('\n'),
  );
  await bench.api('PUT', `/games/typed?${SAMPLE}`, 'Date: 2027-01-19\nGil Stone X 7/ 9- X -8 8/ -6 X X X81');
});

afterAll(() => Promise.all([browser?.close(), bench?.[Symbol.asyncDispose]()]));

const VIEWS = {
  league: [`/view/league?${SAMPLE}`],
  filtered: [`/view/league?${SAMPLE}&from=2027-01-12&base=200`],
  long: ['/view/league?league=long'],
  night: [`/view/night?${SAMPLE}&night=2027-01-12`],
  player: [`/view/player?${SAMPLE}&player=odile`],
  chart: ['/view/player?league=long&player=zoë'],
  totals: ['/view/sheet?key=sample/tenpin/week2.csv&player=Mike'],
  frames: ['/view/sheet?id=typed'],
  card: ['/view/sheet?key=sample/yahtzee.txt'],
  boxes: ['/view/sheet?key=sample/boxes.txt'],
  level: ['/view/level?league=sample'],
  leagues: ['/view/leagues?game=tenpin'],
  names: ['/view/league?league=odd'],
  unknown: ['/sample'],
  empty: ['/?league=nowhere'],
  scored: [`/view/enter?${SAMPLE}`, readFileSync('examples/tenpin.txt', 'utf8')],
  mistake: ['/view/enter', `A player with a very long name indeed ${ROUNDS.replace(/7$/, 'Q')}`],
};

describe.each(Object.keys(SCREENS))('on the screen "%s"', (screen) => {
  test.each(Object.keys(VIEWS))("%s has no axe violation, fits, and uses a league's words", async (name) => {
    const [[path, typed], [viewport, colorScheme]] = [VIEWS[name], SCREENS[screen]];
    await using page = await open(path, { viewport, colorScheme });
    if (typed) {
      await page.locator('textarea').fill(typed);
      await page.push('Score');
      await page.says(/recorded/, '#result');
    }
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}-${screen}.png`), fullPage: true });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate('axe.run({ preload: false })');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    const cut = await page
      .locator('html, pre, .scroll:has(table)')
      .evaluateAll((all) =>
        all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.ariaLabel ?? each.tagName),
      );
    expect(cut).toEqual([]);
    expect(await page.locator('body').innerText()).not.toMatch(/parameter|\bbody\b|submission|undefined|\bnull\b/i);
  });
});

test.each([
  ['league', 2],
  ['night', 1],
])('the %s prints with nothing to press, on %i pages at most', async (name, most) => {
  await using page = await open(VIEWS[name][0]);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('button:visible, .button:visible, input:visible, nav:visible').count()).toBe(0);
  const pdf = await page.pdf({ format: 'A4', path: SCREENSHOTS && join(SCREENSHOTS, `${name}.pdf`) });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(most);
});

test('no link leads to a dead end', async () => {
  const links = new Set(['/', '/view/leagues']);
  for (const link of links) {
    const reply = await bench.api('GET', link);
    expect(reply.status, link).toBe(200);
    for (const [, href] of (await reply.text()).matchAll(/<a [^>]*href="(\/[^"#]*)/g)) {
      // One sheet's links differ only in whose games stand out.
      const target = href.replaceAll('&amp;', '&').replace(/(?<=sheet\?[^&]*)&.*/, '');
      if (!/league=(long|huge)&.*(night|player)=|key=long/.test(target)) links.add(target);
    }
  }
  const views = ['leagues', 'league', 'night', 'player', 'level', 'sheet', 'enter'].map((view) => `/view/${view}`);
  expect([...links].map((link) => link.split('?')[0])).toEqual(expect.arrayContaining(views));
});

describe('without JavaScript', () => {
  const browse = (path) => open(path, { javaScriptEnabled: false });

  test('the bare address opens on the latest scores, and leads to a night, a score and a player', async () => {
    await using page = await browse('/');
    await page.says(/^Tuesday Trios\s+Ten-pin · handicap 90% of 210.*League table.*Last night: 19 Jan 2027.*Averages/s);
    await page.follow('See every game of the night');
    await page.getByRole('link', { name: /Earlier.*12 Jan/ }).click();
    await page.says(/^12 Jan 2027/);
    const score = page.locator('tr', { hasText: 'Odile Marsh' }).locator('td a').first();
    const points = await score.innerText();
    await score.click();
    await page.says(new RegExp(`Odile.*${points}`, 's'), '#own');
    await page.says(/taken as given.*key sample\/tenpin\/week2.csv/s);
    await page.locator('#own a').click();
    await page.says(/^Odile Marsh\s+Herons · Tuesday Trios/);
    expect([await page.locator('.scores a').count(), await page.locator('.chart .value').count()]).toEqual([9, 3]);
  });

  test.each([
    [`/?${SAMPLE}&from=2027-01-12`, /^Tuesday Trios.*Only games from 12 Jan/s],
    [`/?${SAMPLE}&player=Odile`, /^Odile Marsh/],
    ['/?game=tenpin', /^All leagues.*Hall of fame/s],
    ['/?game=boxes', /Levels.*Storeroom/s],
  ])('the released address %s still opens its view', async (path, text) => {
    await using page = await browse(path);
    await page.says(text);
  });

  test('the dates and a trial handicap are named, kept from view to view, and can be cleared', async () => {
    await using page = await browse(`/view/league?${SAMPLE}&base=200&percent=80`);
    await page.getByLabel('From').fill('2027-01-19');
    await page.push('Filter');
    await page.says(/handicap 80% of 200.*Only games from 19 Jan 2027/s);
    await page.follow('Leagues');
    await page.getByRole('link', { name: 'sample Ten-pin' }).click();
    await page.says(/handicap 80% of 200.*Only games from 19 Jan 2027/s);
    await page.follow('Odile Marsh');
    await page.says(/Only games from 19 Jan 2027.*Games\s+3\b/s);
    await page.follow('Show the whole season');
    await page.says(/trial handicap.*Games\s+9\b/s);
  });

  test.each([
    ['/?league=odd&player=de la Cruz&from=2027-01-06', /no games between these dates/],
    ['/?league=odd&player=Away', /on a sheet, but have not played/],
    [`/?${SAMPLE}&player=Mike`, /may be "Mike Roe" or "Mike Day"/],
    ['/?league=huge&player=P1500', /hall of fame with 90.*too many players/],
    ['/view/sheet?key=huge/a.txt&player=P1500', /P1500\s+90.*Earlier lines/s],
    ['/sample', /there is a league of that name/],
    ['/?from=soon', /This link is not right/],
    [`/view/night?${SAMPLE}&night=2020-01-01`, /no recap of 1 Jan 2020.*Every night/s],
  ])('%s says what happened', async (path, text) => {
    await using page = await browse(path);
    await page.says(text);
  });

  test('a level has its picture and its title, and another league opens on its own first level', async () => {
    await using page = await browse('/view/level?league=sample');
    await page.getByRole('link', { name: /Storeroom/ }).click();
    await page.says(/^Storeroom.*Bo.*Al/s);
    expect(await page.locator('.levels svg').count()).toBe(2);
    await page.goto(page.url().replace('sample', 'other'));
    await page.says(/^Corridor.*Cy/s);
    await page.locator('.score').click();
    await page.says(/Won · 1 move · 1 push/);
    expect(await page.locator('svg.board').count()).toBe(1);
  });

  test('names stay as they were written, and apart', async () => {
    await using page = await browse('/view/league?league=odd');
    expect(await page.getByLabel('Averages').locator('th a').allInnerTexts()).toEqual([
      'de la Cruz',
      HOSTILE,
      'W'.repeat(100),
      'Ilık',
      'Ilik',
    ]);
    const [team, date] = await Promise.all(
      [0, 1].map((at) => page.locator('.hall small').first().locator('bdi').nth(at).boundingBox()),
    );
    expect(team.x).toBeLessThan(date.x);
    await page.follow('de la Cruz');
    await page.says(/^de la Cruz$/, 'h1');
    await page.goBack();
    await page.follow(HOSTILE);
    expect([await page.locator('h1').innerText(), await page.locator('img').count()]).toEqual([HOSTILE, 0]);
  });
});

test('the CSV is named for its league, and follows a correction at once', async () => {
  await using own = await workbench();
  await using page = await visit(browser, own, '/');
  for (const points of [11, 22]) {
    await own.upload('mardi été/a.txt', game('Al', points));
    await page.reload();
    const [download] = await Promise.all([page.waitForEvent('download'), page.follow('Download CSV')]);
    expect(download.suggestedFilename()).toBe('mardi-été-standings.csv');
    expect(readFileSync(await download.path(), 'utf8')).toContain(`Al,,1,${points},`);
  }
});

test('every league and every level can be reached, however many there are', async () => {
  await using own = await workbench();
  for (const n of count(55, 10)) await own.api('POST', `/games?league=l${n}`, game('Al', n));
  for (const n of count(14))
    await own.api(
      'POST',
      '/games?league=l10',
      `Room ${n}\n${'#'.repeat(n + 5)}\n#@$.${' '.repeat(n)}#\n${'#'.repeat(n + 5)}\nR`,
    );
  await using page = await visit(browser, own, '/view/leagues');
  await page.follow('More leagues');
  await page.getByRole('link', { name: /l64/ }).click();
  await page.says(/^l64/);
  await page.goto(`${own.outputs.ApiUrl}/view/level`);
  const titles = await page.locator('.levels a > bdi').allInnerTexts();
  await page.follow('More levels');
  await page.says(/The first levels/);
  expect(new Set([...titles, ...(await page.locator('.levels a > bdi').allInnerTexts())]).size).toBe(14);
});

test('with the token on every route, a browser can give it as a password', async () => {
  await using closed = await sampleSeason({ tokenOnEveryRoute: true });
  await using page = await visit(browser, closed, '/', { httpCredentials: { username: 'any', password: TOKEN } });
  await page.follow('See every game of the night');
  await page.says(/^19 Jan 2027/);
});
