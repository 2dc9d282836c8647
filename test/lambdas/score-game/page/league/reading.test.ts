// What players read of a season: their next match, forfeits, the standing sheet, and dates.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { open, signIn } from '../../../../support/page.ts';
import { plainBench, TOKEN } from '../../../../support/workbench.ts';

const RULES = `plays: tenpin
handicap: {method: difference}
players:
  Al: {team: Reds, group: Men, average: 150}
  Bo: {team: Blues, group: Men}
  Cy: {team: Golds, group: Women, average: 150}
  Di: {team: Greens, group: Women}
  Ed: {team: Pinks, group: Men}
  Flo: {team: 2026-01-01, group: Women}
schedule:
  2026-12-01: [[Reds, Blues], [Golds, Greens], [Pinks, 2026-01-01]]
  2026-12-08: [[Reds, Golds], [Blues, Greens], [Pinks, 2026-01-01]]
  2026-12-15: [[Reds, Greens], [Blues, Pinks], [Golds, 2026-01-01]]
  2027-01-19: [[Reds, Pinks], [Blues, Golds], [Greens, 2026-01-01]]
amendments: [{from: 2027-01-19, blind: 15}]
rollOffs: [{night: 2026-12-10, teams: [Reds, Blues]}]
adjustments: [{night: 2026-12-01, team: Reds, points: -1, why: Fees due 2026-11-30}]`;
const sheet = (date, teams) => `Game: tenpin\nScores: totals\nDate: ${date}\n${teams}`;
const firstNight = (score) =>
  sheet('2026-12-01', `Reds\nAl ${score}\n\nBlues\nBo 140\n\nGolds\nCy 130\n\nGreens\nDi 120`);

let bench;
const read = async (view, more = '') => (await open(bench, `/view/${view}?league=a${more}`)).text;

beforeAll(async () => {
  bench = await plainBench();
  await bench.upload('a/league.yaml', RULES);
  await bench.api('PUT', '/games/first?league=a', firstNight(100));
  await bench.upload(
    'a/2.txt',
    sheet('2026-12-08', 'Golds\nAgainst: Reds forfeit\nCy 160\n\nBlues\nSub 290\n\nGreens\nDi 120'),
  );
  await bench.upload('a/tie.txt', sheet('2026-12-10', 'Reds\nAl 150\n\nBlues\nBo 100'));
  await bench.upload('a/3.txt', sheet('2026-12-15', 'Reds\nAl 150'));
  await bench.api('PUT', '/games/first?league=a', firstNight(200));
});

afterAll(() => bench[Symbol.asyncDispose]());

test.each([
  ['team', '&team=Pinks'],
  ['player', '&player=Ed'],
])("a %s's next match is one that is to come, and late sheets are named apart", async (view, whose) => {
  const text = await read(view, whose);
  expect(text).toContain("The team's sheets are still awaited for 1 Dec 2026, 8 Dec 2026 and 15 Dec 2026.");
  expect(text).toMatch(/Next match Against Reds, on lanes 1.2 Week 4, 19 Jan 2027/);
});

test('a substitute has no next match', async () => {
  expect(await read('player', '&player=Sub')).not.toMatch(/Next match|awaited/);
});

test('the schedule says who forfeited', async () => {
  expect(await read('schedule')).toMatch(/Reds forfeit Golds 0–2/);
});

test('the pins needed stand beside the pins that they are compared with', async () => {
  expect(await read('night', '&night=2026-12-08')).toMatch(/Pins 160 160 Pins needed 140 140 Points/);
  expect(await read('standing-sheet')).toMatch(/Golds 160 2–0 140\* Reds forfeit/);
});

test('the standing sheet is of the last league night, and names the matches that it lacks', async () => {
  const text = await read('standing-sheet');
  expect(text).toMatch(/Last night: 8 Dec 2026.* Pinks – no sheets – 2026-01-01/);
  expect(text).toContain('Not yet in the table: Pinks against 2026-01-01 (1 Dec 2026).');
  expect(text).toContain('In the roll-off of 10 Dec 2026');
});

test("the standing sheet's highs are the awards' own, with substitutes", async () => {
  const { awards } = await bench.get('/awards?league=a&game=tenpin');
  const page = await open(bench, '/view/standing-sheet?league=a');
  const printed = page
    .list(/<ol class="hall awards">.*?<\/ol>/gs)
    .map((list) => list.match(/[A-Z][a-z]+(?= \d+ Dec)/g));
  const scratch = awards.filter(({ award }) => award === 'highGame' || award === 'highSeries');
  expect(scratch).toHaveLength(8);
  for (const { places } of scratch) expect(printed).toContainEqual(places.map(({ name }) => name));
  expect(page.text).toContain('Players: high game 1 Sub');
});

test.each([
  ['league', ''],
  ['night', '&night=2026-12-01'],
  ['team', '&team=Reds'],
  ['player', '&player=Al'],
  ['standing-sheet', ''],
])('where only teams have handicaps, the %s view gives a player none', async (view, more) => {
  const text = await read(view, more);
  expect(text).toMatch(/Avg|Average/);
  expect(text).not.toMatch(/Hcp|Average \d+ Handicap|and handicap/);
});

test.each(['schedule', 'night'])('the %s view names the dates that its links carry, and clears them', async (view) => {
  const page = await open(bench, `/view/${view}?league=a&to=2026-12-01`);
  expect(page.text).toContain('The other pages count only games up to 1 Dec 2026.');
  expect(page.text).not.toContain('after 1 Dec 2026');
  expect((await page.follow('Clear the dates')).html).not.toContain('to=2026');
});

test("pages write dates in one form, and leave users' own words alone", async () => {
  const phone = await signIn(bench, TOKEN);
  const desk = await phone.open('/view/desk?league=a');
  const forms = Object.values(desk.links).filter((link) => link.includes('/edit') && !link.includes('file'));
  const views = ['desk', 'league', 'standing-sheet', 'night?night=2026-12-01', 'sheet?id=first', 'sheet?key=a/2.txt'];
  const paths = views.map((view) => `/view/${view}${view.includes('?') ? '&' : '?'}league=a`);
  let all = '';
  for (const path of [...paths, ...forms]) all += ` ${(await phone.open(path)).text}`;
  const namesAndExamples = /2026-01-01|due 2026-11-30|Bowled: 2027-01-14|Such as 2027-01-19/g;
  expect(all.replace(namesAndExamples, '').match(/.{30}\d{4}-\d\d-\d\d/g)).toBeNull();
  for (const words of [
    'On 1 Dec 2026, no sheet has come for "Pinks", "2026-01-01"',
    'For 1 Dec 2026, Reds loses 1 point: Fees due 2026-11-30',
    'Blues against Reds on 1 Dec 2026 was',
    'on 12 Jan 2027 at 00:00',
    "From 19 Jan 2027: a blind's penalty is 15",
  ])
    expect(all).toContain(words);
  expect((await bench.get('/standings?league=a&game=tenpin')).warnings.join()).toContain('On 2026-12-01, no sheet');
});

test('a league with only rules is listed, and has the game of their folder', async () => {
  await bench.upload('new/tenpin/league.yaml', 'title: Autumn Pairs\nteams: {Larks: {}}');
  await bench.upload('named/tenpin/league.yaml', 'title: Dice\nplays: yahtzee');
  await bench.upload('unnamed/league.yaml', 'title: Undecided');
  const leagues = await open(bench, '/view/leagues');
  expect(leagues.text).toMatch(/Autumn Pairs Ten-pin.* Dice Yahtzee Undecided/);
  const { html } = await open(bench, '/view/league?league=new');
  expect(new Set(html.match(/game=\w+/g))).toEqual(new Set(['game=tenpin']));
});
