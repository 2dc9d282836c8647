import { createHash } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { open } from '../support/page.ts';
import { count, game, TEAM } from '../support/samples.ts';
import { workbench } from '../support/workbench.ts';
import { HOSTILE, SAMPLE, VIEWS, variedSite } from './site.ts';

let bench;
const visit = (path) => open(bench, path, { accept: 'text/html' });

beforeAll(async () => {
  bench = await variedSite({ weeks: 2 });
});
afterAll(() => bench?.[Symbol.asyncDispose]());

test.each(Object.keys(VIEWS))('%s is a whole document, with no stray value in an attribute', async (name) => {
  const { html } = await visit(VIEWS[name][0]);
  expect(html).toMatch(/^<!doctype html>\n<html lang="en">.*<\/html>$/s);
  expect(html).not.toMatch(/class="[^"]*(false|true)|="[^"]*(undefined|null|\[object)/);
});

test('the policy allows just the style and the script that are in the page, and the script is small', async () => {
  const { html, headers } = await visit('/');
  const [style, script] = [/<style>(.*?)<\/style>/s, /<script type="module">(.*?)<\/script>/s].map(
    (tag) => tag.exec(html)[1],
  );
  const digest = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  expect(headers.get('content-security-policy')).toContain(
    `default-src 'none'; style-src ${digest(style)}; script-src ${digest(script)};`,
  );
  expect(html.match(/<\/script/gi)).toHaveLength(1);
  expect(script.length).toBeLessThan(5 * 1024);
});

test('no link leads to a dead end', async () => {
  const links = new Set(['/', '/view/leagues']);
  for (const link of links) {
    const reply = await bench.api('GET', link);
    expect(reply.status, link).toBe(200);
    for (const [, href] of (await reply.text()).matchAll(/<a [^>]*href="(\/[^"#]*)/g)) {
      // One sheet's links differ only in whose games stand out.
      const target = href.replaceAll('&amp;', '&').replace(/(?<=sheet\?[^&]*)&.*/, '');
      if (!/(league=(long|huge)|game=tenpin)&.*(night=(?!2027-01-12)|player=(?!Odile|Gil))|key=long/.test(target))
        links.add(target);
    }
  }
  const views = ['leagues', 'league', 'night', 'player', 'level', 'sheet', 'enter'].map((view) => `/view/${view}`);
  expect([...links].map((link) => link.split('?')[0])).toEqual(expect.arrayContaining(views));
});

test('the bare address opens on the latest scores, and leads to a night, a score and a player', async () => {
  const home = await visit('/');
  expect(home.text).toMatch(
    /^Tuesday Trios Ten-pin · handicap 90% of 210.*Second half.*Whole season.*Last night: 2 Mar 2027.*Averages/,
  );
  const night = await home.follow('12 Jan 2027');
  expect(night.text).toMatch(/^12 Jan 2027/);
  const [, href, points] = /Odile Marsh.*?<td><a href="([^"]*)">(\d+)/s.exec(night.html);
  const sheet = await visit(href.replaceAll('&amp;', '&'));
  const [own] = sheet.list(/<li class="own" id="own">.*?<\/li>/s);
  expect([href.endsWith('#own'), own]).toEqual([true, expect.stringMatching(new RegExp(`^Odile.*${points}`))]);
  expect(sheet.text).toMatch(/taken as given.*key sample\/tenpin\/week2.csv/);
  const player = await visit(/id="own">.*?href="([^"]*)"/s.exec(sheet.html)[1].replaceAll('&amp;', '&'));
  expect(player.text).toMatch(/^Odile Marsh Herons · Tuesday Trios/);
  expect([player.list(/<a href="\/view\/sheet/g).length, player.list(/<text class="value"/g).length]).toEqual([27, 9]);
});

test.each([`${SAMPLE}&from=2027-01-12`, 'game=tenpin', 'game=boxes'])(
  '/?%s is the same as /view/league',
  async (query) => {
    const [home, league] = await Promise.all([visit(`/?${query}&player=Odile`), visit(`/view/league?${query}`)]);
    expect([home.status, home.html]).toEqual([200, league.html]);
  },
);

test('the dates and a trial handicap are named, kept from view to view, and can be cleared', async () => {
  const { fields } = await visit(`/view/league?${SAMPLE}&base=200&percent=80`);
  const filtered = await visit(`/view/league?${new URLSearchParams({ ...fields, from: '2027-01-19' })}`);
  const again = await (await filtered.follow('Leagues')).follow('sample Ten-pin');
  for (const { text } of [filtered, again]) expect(text).toMatch(/handicap 80% of 200.*Only games from 19 Jan 2027/);
  const player = await again.follow('Odile Marsh');
  expect(player.text).toMatch(/Only games from 19 Jan 2027.*Games 21\b/);
  expect((await player.follow('Show the whole season')).text).toMatch(/trial handicap.*Games 27\b/);
  expect((await player.follow("Use the league's")).text).toMatch(/Show the whole season Average/);
});

test.each([
  [`/?${SAMPLE}&from=2027-01-12`, 200, /^Tuesday Trios.*Only games from 12 Jan/],
  [`/view/player?${SAMPLE}&player=Odile`, 200, /^Odile Marsh/],
  ['/view/leagues?game=tenpin', 200, /^All leagues.*Hall of fame/],
  ['/view/level?game=boxes', 200, /Levels.*Storeroom/],
  ['/view/player?league=odd&player=de la Cruz&from=2027-01-06', 200, /no games between these dates/],
  ['/view/player?league=odd&player=Away', 200, /have not played/],
  [`/view/player?${SAMPLE}&player=Mike`, 404, /may be "Mike Roe" or "Mike Day"/],
  ['/view/player?league=huge&player=P1500', 200, /hall of fame with 90.*too many players/],
  ['/view/sheet?key=huge/a.txt&player=P1500', 200, /P1500 90.*Earlier lines/],
  ['/sample', 404, /there is a league of that name: open sample\./],
  ['/?from=soon', 400, /This link is not right/],
  [`/view/night?${SAMPLE}&night=2020-01-01`, 404, /no recap of 1 Jan 2020.*Every night/],
])('%s says what it found', async (path, status, words) => {
  expect(await visit(path)).toMatchObject({ status, text: expect.stringMatching(words) });
});

test("a team's page leads to its next opponent, and the papers have the next night's lanes and handicaps", async () => {
  const team = await (await visit(`/?${SAMPLE}`)).follow('Herons');
  expect(team.text).toMatch(/Against Badgers, on lanes 3-4 Week 10.*Odile Marsh 173 33 27.*2 Mar 2027 Otters 3–1/);
  const schedule = await team.follow('Schedule');
  expect(schedule.text).toMatch(/To come Week 10.*Week 12, 23 Mar 2027: position round First plays.*Played Week 9/);
  const blanks = await schedule.follow('Blank score sheets');
  expect(blanks.text).toMatch(/Week 10 · 9 Mar 2027 · Lanes 3-4 Herons Avg Hcp 1 2 3 Total Odile Marsh 173 33/);
  const sheet = await blanks.follow('Standing sheet');
  expect(sheet.text).toMatch(/week 9 of 12.*Second half.*Next: Week 10.*highs: Women.*Gil Stone.*Odile Marsh 173 33/);
});

test('splits and fouls are on a scoresheet, and in the statistics', async () => {
  const sheet = await visit('/view/sheet?id=typed');
  expect([sheet.text, sheet.html]).toEqual([expect.stringContaining(' 9 F '), expect.stringContaining('"7, split"')]);
  expect((await sheet.follow('Gil Stone')).text).toMatch(/Splits 1 1 converted Fouls 1/);
});

test('a level has its picture and its title, and another league opens on its own first level', async () => {
  const { links } = await visit('/view/level?league=sample');
  const href = links[Object.keys(links).find((label) => label.startsWith('Storeroom'))];
  const level = await visit(href);
  expect([level.text, level.list(/<a [^>]*><svg/g).length]).toEqual([expect.stringMatching(/^Storeroom.*Bo.*Al/), 2]);
  const other = await visit(href.replace('sample', 'other'));
  expect(other.text).toMatch(/^Corridor.*Cy/);
  const sheet = await visit(/class="score" href="([^"]*)"/.exec(other.html)[1].replaceAll('&amp;', '&'));
  expect([sheet.text, sheet.list(/<svg class="board"/g).length]).toEqual([
    expect.stringContaining('Won · 1 move · 1 push'),
    1,
  ]);
});

test('names stay as they were written, and apart', async () => {
  const league = await visit('/view/league?league=odd');
  expect(league.list(/<th scope="row"><a href="\/view\/player.*?<\/a>/g)).toEqual([
    'de la Cruz',
    HOSTILE,
    'W'.repeat(100),
    'Ilık',
    'Ilik',
  ]);
  for (const name of ['de la Cruz', HOSTILE]) {
    const player = await league.follow(name);
    expect(player.list(/<h1>.*?<\/h1>/g)).toEqual([name]);
    expect(league.html + player.html).not.toContain('<img');
  }
});

test('a copy can be found from its warning, and from the other sheet', async () => {
  await using own = await workbench();
  for (const key of ['first', 'copy']) await own.upload(`tuesday/${key}.txt`, TEAM);
  const league = await open(own, '/');
  expect(league.text).toMatch(/copy.txt and \S*first.txt have the same games/);
  const [first, second] = await Promise.all(['the first sheet', 'the second'].map(league.follow));
  expect(first.text).toContain('key tuesday/copy.txt');
  expect(second.text).toContain('key tuesday/first.txt');
  expect(first.links['another sheet']).toBe(league.links['the second']);
});

test('every league and every level can be reached, however many there are', async () => {
  await using own = await workbench();
  for (const n of count(101, 100)) await own.api('POST', `/games?league=l${n}`, game('Al', n));
  for (const n of count(14)) {
    const wall = '#'.repeat(n + 5);
    await own.api('POST', '/games?league=l100', `Room ${n}\n${wall}\n#@$.${' '.repeat(n)}#\n${wall}\nR`);
  }
  const more = await (await open(own, '/view/leagues')).follow('More leagues');
  expect((await more.follow('l200 Glibwon')).text).toMatch(/^l200/);
  const first = await open(own, '/view/level');
  const rest = await first.follow('More levels');
  expect(rest.links).toHaveProperty(['The first levels']);
  expect(new Set([first, rest].flatMap(({ list }) => list(/<\/svg><bdi>.*?<\/bdi>/g))).size).toBe(14);
});
