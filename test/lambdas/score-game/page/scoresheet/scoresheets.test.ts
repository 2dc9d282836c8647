// The hall's links, the scoresheets that they lead to, and the levels.
import { describe, expect, test } from 'vitest';
import { gatherLevels } from '../../../../../lambdas/shared/hall/levels.ts';
import { open, readText } from '../../../../support/page.ts';
import { count } from '../../../../support/samples.ts';
import { plainBench, TOKEN } from '../../../../support/workbench.ts';
import { workbookOfTabs } from '../../../../support/workbook.ts';

const CHOSEN = ', the game you chose';
const PERFECT = 'X X X X X X X X X XXX';
const listHrefs = (html, pattern) => Array.from(html.matchAll(pattern), ([, href]) => href.replaceAll('&amp;', '&'));
const listRows = (page) => page.list(/<tr>.*?<\/tr>/gs);

/** For each place in the hall, the heading of the table that its link opens, and the row with the mark. */
async function followHall(bench, league = 'league=a&game=tenpin') {
  const { html } = await open(bench, `/view/league?${league}`);
  const pages = await Promise.all(listHrefs(html, /class="score" href="([^"]*)"/g).map((href) => open(bench, href)));
  return pages.map((page) => {
    expect(page.html.match(/id="own"/g)).toHaveLength(1);
    const table = page.html.match(/<table.*?<\/table>/gs).find((each) => each.includes('<mark id="own"'));
    const row = table.match(/<tr>.*?<\/tr>/gs).find((each) => each.includes('<mark'));
    return `${readText(/<th .*?<\/th>/s.exec(table)[0])}: ${readText(row).replace(` ${CHOSEN}`, '*')}`;
  });
}

describe('a score in the hall opens on that very game', () => {
  test.each([
    [
      'equal totals in a line',
      'Name,Game 1,Game 2,Game 3\nAnn,200,150,200',
      ['Player: Ann 200 150 200* 550', 'Player: Ann 200* 150 200 550'],
    ],
    [
      'a column for each week',
      'Name,Week 1,Week 2,Week 10\nAnn,200,150,200',
      ['Week 10: Ann 200*', 'Week 1: Ann 200*'],
    ],
    [
      'a night of frames',
      `Reds\nAnn ${PERFECT}\nAnn ${PERFECT}`,
      ['Player: Ann 300 300* 600', 'Player: Ann 300* 300 600'],
    ],
    ['one name in two teams', 'Team,Name,Score\nReds,Ann,200\nBlues,Ann,200', ['Blues: Ann 200*', 'Reds: Ann 200*']],
  ])('%s', async (_, text, expected) => {
    await using bench = await plainBench();
    await bench.upload('a/tenpin/a.csv', text);
    expect((await followHall(bench)).slice(0, 2)).toEqual(expected);
  });

  test('in a workbook with a tab for each week', async () => {
    await using bench = await plainBench();
    const rows = [
      ['Name', 'Game 1', 'Game 2'],
      ['Ann', 200, 150],
    ];
    await bench.upload('a/tenpin/a.xlsx', workbookOfTabs({ 'Week 1': rows, 'Week 2': rows }));
    expect((await followHall(bench)).slice(0, 2)).toEqual(['Week 2: Ann 200* 150 350', 'Week 1: Ann 200* 150 350']);
  });

  test('far down a long sheet', async () => {
    await using bench = await plainBench();
    const rows = count(250, 1).map((week) => `${week},Ann,${week === 222 ? 280 : 100}`);
    await bench.upload('a/tenpin/a.csv', `Week,Name,Score\n${rows.join('\n')}`);
    expect((await followHall(bench))[0]).toBe('Week 222: Ann 280*');
  });

  test("or on the player's line, if the game has since been corrected", async () => {
    await using bench = await plainBench();
    await bench.upload('a/tenpin/a.csv', 'Week,Name,Game 1,Game 2\n1,Ann,90,91\n2,Ann,190,200');
    const page = await open(bench, '/view/sheet?key=a/tenpin/a.csv&player=Ann&night=week-2&score=200&number=1');
    expect(page.list(/<tbody class="own" id="own">.*?<\/tbody>/gs)).toEqual(['Ann 190 200 390']);
    expect(page.text).not.toContain(CHOSEN);
  });
});

test('a league of week numbers has weeks in its hall and over its sheets', async () => {
  await using bench = await plainBench();
  await bench.upload('a/tenpin/a.csv', 'Week,Name,Score\n10,Ann,200\n2,Ann,150');
  await bench.upload('a/tenpin/b.csv', 'Week,Date,Name,Score\n11,2027-01-12,Bo,100');
  expect((await bench.hall('game=tenpin')).map(({ week }) => week)).toEqual([10, 2, undefined]);
  const league = await open(bench, '/view/league?league=a');
  expect(league.list(/<ol class="hall">.*?<\/ol>/s)[0]).toMatch(/Week 10.*200.*Week 2.*150.*12 Jan 2027/);
  expect((await open(bench, '/view/sheet?key=a/tenpin/a.csv')).text).toContain('Ten-pin · Week 2 to Week 10');
});

test('totals stand under their games, with blinds, vacancies and absences in place', async () => {
  await using bench = await plainBench();
  const rows = ['Ann,,171,139', 'Bo,120,blind,130', 'Vacant,100,100,100', 'Vacant,101,101,101', 'Cy,90,91,'];
  await bench.upload('a/tenpin/a.csv', `Name,Game 1,Game 2,Game 3\n${rows.join('\n')}`);
  expect(listRows(await open(bench, '/view/sheet?key=a/tenpin/a.csv'))).toEqual([
    'Player Game 1 Game 2 Game 3 Total',
    'Ann – 171 139 310',
    'Bo 120 blind 130 250',
    'Vacant 100 vacant 100 vacant 100 vacant 300',
    'Vacant 101 vacant 101 vacant 101 vacant 303',
    'Cy 90 91 – 181',
  ]);
});

test("a captain's sheet has a row for each player, with any frames under it", async () => {
  await using bench = await plainBench();
  const games = [
    { name: 'Ann', number: 1, score: 150 },
    { name: 'Bo', number: 1, kind: 'absent' },
    { name: 'Ann', number: 2, rounds: PERFECT.split(' ') },
    { name: 'Bo', number: 2, score: 99 },
  ];
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${TOKEN}` };
  await bench.api('PUT', '/games/night?league=a&game=tenpin', JSON.stringify({ team: 'Reds', games }), headers);
  expect(listRows(await open(bench, '/view/sheet?id=night'))).toEqual([
    'Player Game 1 Game 2 Total',
    'Ann 150 given 300 450',
    expect.stringMatching(/^Game 2 1 X 30 .* 300$/),
    'Bo absent 99 given 99',
  ]);
});

test("other sheets are named in a league's words, and every link keeps the filter", async () => {
  await using bench = await plainBench();
  const night = (team, ...scores) => `Week,Team,Name,Game 1,Game 2,Game 3\n3,${team},${team} Ann,${scores}`;
  const sheets = {
    replaced: [night('Reds', 150, 160, 170), /games for Reds \(Week 3\) do not count.*another sheet/],
    replaces: [night('Reds', 150, 160, 171), /replaces another sheet for Reds \(Week 3\)/],
    first: [night('Blues', 100, 101, 102), /another sheet clash over.*Blues \(Week 3\)/],
    second: [night('Blues', 110, 111, 112), /another sheet clash over/],
    original: ['Name,Score\nCy,99', /same games are on another sheet/],
    copy: ['Name,Score\nCy,99', /same games are on another sheet/],
  };
  for (const [id, [text]] of Object.entries(sheets)) await bench.api('PUT', `/games/${id}?league=a&game=tenpin`, text);
  for (const [id, [, words]] of Object.entries(sheets)) {
    const page = await open(bench, `/view/sheet?league=a&base=200&id=${id}`);
    const [own] = /<h1>.*?<\/section>/s.exec(page.html);
    expect(readText(own)).toMatch(words);
    expect(readText(own)).not.toMatch(/DELETE|glibwon|bucket|\bid\b/);
    expect(listHrefs(own, /href="([^"]*)"/g).filter((href) => !href.includes('base=200'))).toEqual([]);
  }
});

describe('levels', () => {
  const tagged = ({ weight = 2, food = '1 3 4' }) =>
    `<board> 1 5 </board> <player> Ann 1 1 </player> <box> red 1 2 ${weight} </box> <food> fig ${food} </food>
    <target> 1 4 </target>\n<command>\nMOVE EAST 2\n</command>`;
  const room = (n) => `Room ${n}\n${'#'.repeat(n + 5)}\n#@$.${' '.repeat(n)}#\n${'#'.repeat(n + 5)}\nR`;
  const listNames = (page) => page.list(/(?<=<\/svg>)<bdi>.*?<\/bdi>/g);

  test('that differ only in weights or food differ in name and picture', async () => {
    await using bench = await plainBench();
    for (const level of [{}, { weight: 10 }, { food: '1 4 4' }, { food: '1 4 5' }])
      await bench.api('POST', '/games', tagged(level));
    const page = await open(bench, '/view/level');
    expect(listNames(page)).toEqual([
      '1 box weighing 2, food worth 4',
      '1 box weighing 2, food worth 4 (no. 2)',
      '1 box weighing 2, food worth 5',
      '1 box weighing 10, food worth 4',
    ]);
    expect(new Set(page.html.match(/<path class="floor".*?<\/svg>/gs)).size).toBe(4);
  });

  test('are listed by title across pages, and a link to one opens its page of the list', async () => {
    await using bench = await plainBench();
    for (const n of count(14, 1)) await bench.api('POST', '/games', room(n));
    const first = await open(bench, '/view/level');
    const rest = await first.follow('More levels');
    expect([first, rest].flatMap(listNames)).toEqual(count(14, 1).map((n) => `Room ${n}`));
    const { level } = (await bench.get('/levels')).levels.find(({ title }) => title === 'Room 13');
    expect(listNames(await open(bench, `/view/level?level=${level}`))).toEqual(['Room 13', 'Room 14']);
  });

  test('are gathered in a bounded number of queries, each once and whole', async () => {
    const ids = count(400, 1000).map(String);
    const all = ids.flatMap((id, at) =>
      count(at % 50 ? 30 : 250).map((n) => ({
        rankKey: `${id}\u0001${n}`,
        shortlist: { best: [], acceptedAt: -n, level: { id, title: null } },
      })),
    );
    let queries = 0;
    const query = async (_, { from, limit }) => {
      const rows = all.filter(({ rankKey }) => rankKey >= from);
      queries++;
      return { rows: rows.slice(0, limit), more: rows.length >= limit };
    };
    const found = [];
    for (let after = ''; after !== null; queries = 0) {
      const batch = await gatherLevels({ query, listHidden: async () => [] }, { game: 'boxes' }, after);
      expect(queries).toBeLessThanOrEqual(26);
      found.push(...batch.found.map(({ level, since }) => [level, since]));
      after = batch.next;
    }
    expect(found).toEqual(ids.map((id, at) => [id, at % 50 ? -29 : -99]));
  });

  test('a score below zero opens from the hall, with its working', async () => {
    await using bench = await plainBench();
    await bench.api('POST', '/games', tagged({ food: '1 3 9' }));
    const sheet = await (await open(bench, '/view/level')).follow('-3');
    expect(sheet.text).toContain(`-3 ${CHOSEN} Moves 2 Weight pushed + 4 Food collected − 9 Score -3`);
  });
});
