import { afterAll, beforeAll, expect, test } from 'vitest';
import { open } from '../../../../support/page.ts';
import { count, game, TEAM } from '../../../../support/samples.ts';
import { HOSTILE, SAMPLE, VIEWS, variedSite } from '../../../../support/site.ts';
import { THOROUGH } from '../../../../support/thorough.ts';
import { plainBench, TOKEN } from '../../../../support/workbench.ts';

let bench;
const visit = (path) => open(bench, path, { accept: 'text/html' });

beforeAll(async () => {
  bench = await variedSite({ weeks: 2 });
});
afterAll(() => bench?.[Symbol.asyncDispose]());

test.each(Object.keys(VIEWS))('%s is a whole document, with no stray value in an attribute', async (name) => {
  const { html } = await visit(VIEWS[name][0]);
  expect(html).toMatch(/^<!doctype html>\n<html lang="en"[^>]*>.*<\/html>$/s);
  expect(html).not.toMatch(/class="[^"]*(false|true)|="[^"]*(undefined|null|\[object)/);
});

test('the policy allows only our own files of style and script', async () => {
  const { html, headers } = await visit('/');
  expect(headers.get('content-security-policy')).toContain("default-src 'none'; style-src 'self'; script-src 'self';");
  expect(html).not.toMatch(/<style| style=/);
  const assets = Array.from(html.matchAll(/<(?:script|link rel="stylesheet") [^>]*?(?:src|href)="([^"]*)"/g));
  expect(assets.map(([, path]) => path.split('/')[1])).toEqual(['assets', 'assets']);
  for (const [, path] of assets) expect((await visit(path)).status).toBe(200);
});

test('no link leads to a dead end', async () => {
  const links = new Set(['/', '/view/leagues']);
  const shapes = new Map();
  for (const link of links) {
    // Short of every link, two stand for those that have the same view, league, game and other fields.
    const shape = link.replace(/(?<!league|game)=[^&]*/g, '');
    shapes.set(shape, (shapes.get(shape) ?? 0) + 1);
    if (!THOROUGH && shapes.get(shape) > 2) continue;
    const reply = await bench.api('GET', link);
    expect(reply.status, link).toBe(200);
    for (const [, href] of (await reply.text()).matchAll(/<a [^>]*href="(\/[^"#]*)/g)) {
      // One sheet's links differ only in whose games stand out.
      const target = href.replaceAll('&amp;', '&').replace(/(?<=\/sheet\?).*?\b((?:key|id)=[^&]*).*/, '$1');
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
  const [own] = sheet.list(/<mark id="own".*?<\/mark>/s);
  expect([href.endsWith('#own'), own]).toEqual([true, expect.stringMatching(new RegExp(points))]);
  expect(sheet.text).toMatch(/taken as given.*as sample\/tenpin\/week2.csv/);
  const player = await visit(/class="own".*?href="([^"]*)"/s.exec(sheet.html)[1].replaceAll('&amp;', '&'));
  expect(player.text).toMatch(/^Odile Marsh Tuesday Trios · Ten-pin · Herons/);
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
  expect(filtered.text).toMatch(/handicap 80% of 200.*Only games from 19 Jan 2027/);
  const player = await filtered.follow('Odile Marsh');
  expect(player.text).toMatch(/Only games from 19 Jan 2027.*Games 21\b/);
  expect((await player.follow('Show the whole season')).text).toMatch(/trial handicap.*Games 27\b/);
  expect((await player.follow("Use the league's")).text).toMatch(/Show the whole season Average/);
});

test('a filter is kept all through its league, and only there', async () => {
  const filter = 'from=2027-01-12&to=2027-02-23&base=200&percent=80';
  const home = await visit(`/?${SAMPLE}&${filter}`);
  const player = await home.follow('Odile Marsh');
  const sheet = await visit(Object.values(player.links).find((href) => href.startsWith('/view/sheet')));
  const team = await (await sheet.follow('Odile Marsh')).follow('Herons');
  const night = await team.follow('19 Jan 2027');
  const boxes = await home.follow('Boxes');
  for (const href of [night.links.Table, night.links.Awards, boxes.links['Ten-pin']]) expect(href).toContain(filter);
  expect(night.links["Use the league's"]).toContain('from=2027-01-12&to=2027-02-23&night');
  expect(home.links.Leagues).toBe('/view/leagues');
  expect((await visit(`/view/leagues?${SAMPLE}&${filter}`)).html).not.toMatch(/from=|base=/);
});

test.each(['league?', 'awards?', 'team?team=Herons&', 'player?player=Odile&'])(
  '/view/%s says when its dates are the wrong way round, and swaps them',
  async (view) => {
    const page = await visit(`/view/${view}${SAMPLE}&from=2027-02-01&to=2027-01-01&base=200`);
    expect(page.text).toContain('The first day, 1 Feb 2027, is after the last, 1 Jan 2027');
    const swapped = await page.follow('Swap the dates');
    expect(swapped.text).toMatch(/Only games from 1 Jan 2027 up to 1 Feb 2027.*trial handicap/);
  },
);

test('leagues are listed by title, and one with no scores shows its teams', async () => {
  const leagues = await visit('/view/leagues');
  expect(leagues.text).toMatch(/Choose a league Autumn Pairs Ten-pin.*Tuesday Trios/);
  const unplayed = await leagues.follow('Autumn Pairs Ten-pin');
  expect(unplayed.text).toMatch(/^Autumn Pairs.*no scores yet.*– Larks 0 0.*– Owls 0 0/);
});

test('the CSV has the tables of the screen, under its filter', async () => {
  const home = await visit(`/?${SAMPLE}&from=2027-01-12&base=200`);
  const { html: csv } = await home.follow('Download CSV');
  const sections = csv
    .trim()
    .split('\r\n\r\n')
    .map((section) => section.split('\r\n'));
  expect(sections.map(([title]) => title)).toEqual(['Second half', 'Whole season', 'First half', 'Averages']);
  for (const [, , first] of sections.slice(0, 3)) {
    const [rank, team, played, won, lost] = first.split(',');
    expect(home.text).toContain([rank, team, won, lost, played].join(' '));
  }
  const [rank, name, team, , , average] = sections[3][2].split(',');
  expect(home.text).toContain([rank, name, team, average].join(' '));
  expect((await visit(`${home.links['Download CSV']}&to=2027-01-01`)).status).toBe(400);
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
  expect(sheet.text).toMatch(
    /week 9 of 12.*Second half.*Next: Week 10.*Women: high game.*Odile Marsh 173 33.*Substitutes.*Gil Stone/,
  );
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
  await using own = await plainBench();
  for (const key of ['first', 'copy']) await own.upload(`tuesday/${key}.txt`, TEAM);
  const secretary = { authorization: `Bearer ${TOKEN}` };
  expect((await open(own, '/')).text).not.toMatch(/warning|same games/);
  const desk = await open(own, (await open(own, '/', secretary)).links['1 warning'], secretary);
  expect(desk.text).toMatch(/copy.txt and \S*first.txt have the same games/);
  const [first, second] = await Promise.all(['Open the first sheet', 'Open the second sheet'].map(desk.follow));
  expect(first.text).toContain('as tuesday/copy.txt');
  expect(second.text).toContain('as tuesday/first.txt');
  expect((await open(own, first.links['another sheet'])).text).toBe(second.text);
});

test.runIf(THOROUGH)('every league and every level can be reached, however many there are', async () => {
  await using own = await plainBench();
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
