// Sheets of game totals, and the rows of players who did not play.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { count, ROUNDS } from '../../support/samples.ts';
import { readReport } from '../../support/scoring.ts';
import { workbook } from '../../support/workbook.ts';

const read = (content, hints) => readReport(content, { game: 'tenpin', ...hints });
const places = ({ errors }) => errors?.map(({ line, column, code }) => `${line}:${column} ${code}`);
const WIDE = 'Bowler,Game 1,Game 2,Game 3,Series\n';
const PRINTED =
  'Ann Lee: 152 (given)\nAnn Lee: 171 (given)\nBram: 118 (given)\nBram: 94 (given)\n\nHerons Total: 535\n';

test.each([
  ['a column for each game', 'Team,Bowler,Game 1,Game 2,Series\nHerons,Ann Lee,152,171,323\nHerons,Bram,118,94,212'],
  ['a short header', 'Herons\nName;G1;G2\nAnn Lee;152;171\nBram;118.0;94'],
  ['columns in any order', 'GM2,Avg,TEAM,gm1,player\n171,160,Herons,152,Ann Lee\n94,99,Herons,118,Bram'],
  ['a row for each game', 'Herons\nBowler,Score\nAnn Lee,152\nAnn Lee,171\nBram,118\nBram,94'],
  ['a Pins column', 'Team,Name,Pins\nHerons,Ann Lee,152\n,Ann Lee,171\n,Bram,118\n,Bram,94'],
  [
    'unplayed games and an idle substitute',
    'Team,Name,G1,G2,G3\nHerons,Ann Lee,152,,171\nHerons,Sub,,,\nHerons,Bram,-,118,94',
  ],
  ['a total that includes the handicap', 'Herons\nName,G1,G2,Hdcp,Total\nAnn Lee,152,171,40,403\nBram,118,94,90,392'],
  ['a total under the games', 'Herons\nName,G1,G2,Series\nAnn Lee,152,171,323\nBram,118,94,212\nTotal,270,265,535'],
  [
    'a header of words',
    'Herons\nBowler   Game 1  Game 2  Series\nAnn Lee  152     171     323\nBram     118     94      212',
  ],
  ['a Markdown table', 'Herons\n\n| Name | G1 | G2 |\n|---|---|---|\n| Ann Lee | 152 | 171 |\n| Bram | 118 | 94 |'],
  ['typed lines', 'Scores: totals\nHerons\nAnn Lee: 152 171\nBram 118 94\nHerons Total: 535'],
  ['typed lines with commas', 'scores:,Totals\nHerons,,\nAnn Lee,152,171\nBram,118,94'],
  ['a typed series that cannot be a game', 'Scores: totals\nHerons\nAnn Lee 152 171 323\nBram 118 94'],
  ['numbers for headings', 'Scores: totals\nHerons\nBowler,1,2\nAnn Lee,152,171\nBram,118,94'],
  ['a workbook', workbook([['Herons'], ['Bowler', 'Game 1', 'Game 2'], ['Ann Lee', 152, 171], ['Bram', 118, 94]])],
])('totals are read from %s, without a note', async (_, content) => {
  const report = await read(content);
  expect(report).toMatchObject({ text: PRINTED, notes: [] });
  expect(report.games.every((game) => game.given)).toBe(true);
});

test.each([
  ['glibwon', 300, 301],
  ['tenpin', 300, 301],
  ['yahtzee', 1575, 4],
])('a total in %s may be %i but not %i', async (game, good, bad) => {
  expect((await read(`Name,Score\nAl,${good}`, { game })).total).toBe(good);
  expect(places(await read(`Name,Score\nAl,${bad}`, { game }))).toEqual(['2:4 bad-score']);
});

test('any season of totals reads the same in each layout', async () => {
  const player = fc.record({
    name: fc.constantFrom('Al', 'Zoë B', '李雷', "O'Neil"),
    scores: fc.array(fc.integer({ min: 21, max: 300 }), { minLength: 3, maxLength: 3 }),
  });
  const readsAlike = async (players, between) => {
    const table = (rows) => rows.map((row) => row.join(between)).join('\n');
    const wide = [['Name', 'G1', 'G2', 'G3'], ...players.map(({ name, scores }) => [name, ...scores])];
    const long = [
      ['Game', 'Score', 'Name'],
      ...players.flatMap(({ name, scores }) => scores.map((score, at) => [at + 1, score, name])),
    ];
    const games = players.flatMap(({ name, scores }) => scores.map((score, at) => ({ name, score, number: at + 1 })));
    for (const content of [table(wide), table(long), workbook(wide), workbook(long)])
      expect((await read(content)).games).toMatchObject(games);
    const typed = players.map(({ name, scores }) => `${name} ${scores.join(' ')}`);
    fc.pre(players.every(({ scores: [a, b, c] }) => a + b !== c));
    expect((await read(`Scores: totals\n${typed.join('\n')}`)).games).toMatchObject(
      games.map(({ name, score }) => ({ name, score })),
    );
  };
  await fc.assert(
    fc.asyncProperty(
      fc.array(player, { minLength: 1, maxLength: 5 }),
      fc.constantFrom(',', ';', '\t', ', '),
      readsAlike,
    ),
  );
});

test.each([
  ['a wrong series', `${WIDE}Al,150,160,170,481`, /series is given as "481", but the games make 480/],
  ['a wrong totals row', `${WIDE}Al,150,160,170,480\nTotal,150,160,170,481`, /add up to 480/],
  ['a game of 0', `${WIDE}Al,150,160,0,310`, /game of 0, which is read as absent/],
  ['a series without games', `${WIDE}Al,150\nBo,,,,480`, /^Line 3: This row has a series but no games/],
  ['a team that has no empty row above it', `${WIDE}Al,150\nOtters,,,,\nBo,140`, /put an empty row above it/],
  ['a number that may end the name', 'Scores: totals\nReds\nPlayer 1 150 160', /put the name in double quotes/],
  ['a last score that may be the series', 'Scores: totals\nAl 80 90 170', /If it is the series/],
  ['a team that may be a score', 'Scores: totals\nArea 51\nAl 150 160', /If it is the team's name/],
  ['an unknown heading for names', 'Spieler,G1,G2\nAl,150,160', /names in column 1/],
  ['a lone score among rounds', `Name,${count(10, 1)},Score\nAl${','.repeat(11)}150`, /taken as given/],
])('%s gets a note', async (_, content, note) => {
  expect((await read(content)).notes).toEqual([expect.stringMatching(note)]);
});

test.each(['Team 4', 'Lane 12', 'Totally Blind', 'Three Blind Mice', '"Area 51"'])(
  'among typed totals, %s is a team',
  async (team) => {
    expect(await read(`Scores: totals\n${team}\nAl 150 160`)).toMatchObject({
      team: team.replaceAll('"', ''),
      total: 310,
      notes: [],
    });
  },
);

test.each([
  ['a mistyped score', `${WIDE}Al,150,16O,170`, '2:8 bad-score'],
  ['a fraction', `${WIDE}Al,150.5`, '2:4 bad-score'],
  ['a score with no name', `${WIDE},150,160`, '2:1 bad-name'],
  ['a mistyped first line', 'Scores: totals\nAl 150 1b0\nBo 150 160', '2:8 bad-score'],
  ['a typed blind before a score', 'Scores: totals\nAl 118 blind 166', '2:8 ambiguous'],
  ['a game twice', 'Name,G1,Game 1\nAl,150,160', '1:9 bad-header'],
  ["a spreadsheet's error for a team", 'Team,Name,Score\nReds,Al,150\n#REF!,Bo,140', '3:1 bad-cell'],
])('%s is refused at its place', async (_, content, place) => {
  expect(places(await read(content))).toEqual([place]);
});

describe('a layout that is not read gets one error, which names the cause', () => {
  const many = (row) => `${row}\n`.repeat(150);
  test.each([
    ['typed totals', `Herons\n${many('Ann Lee 167 182 145')}`, 2, /Scores: totals/],
    ['one typed total each', `Herons\n${many('Odile 152')}`, 2, /Scores: totals/],
    ['totals between commas', many('Odile,152,171,99'), 1, /Scores: totals/],
    ['totals under a game of rounds', `Al ${'9- '.repeat(10)}\n${many('Odile 152 171')}`, 2, /Scores: totals/],
    [
      'a row for each frame',
      `Game,Bowler,Frame,Ball 1,Ball 2,Score\n${many('1,Odile,1,7,2,9')}`,
      1,
      /row for each frame.*Game 1/,
    ],
    ["a season's statistics", `Name,Games,Pins,Average\n${many('Odile,2,290,145')}`, 1, /statistics.*Game 1/],
    [
      'headings in another language',
      `Liga\n\nDatum;Spieler;Spiel 1;Spiel 2\n${many('12.01.2027;Odile;152;171')}`,
      3,
      /not known.*Game 1/,
    ],
    [
      'rounds in another language',
      `Spieler,${count(10, 1).map((n) => `Runde ${n}`)}\n${many(`Al${',9-'.repeat(10)}`)}`,
      1,
      /not known/,
    ],
    ['only a series', `Bowler,Series\n${many('Odile,462')}`, 1, /No column holds.*Game 1/],
    ['a log with no player', `Date,Score\n${many('2027-01-12,152')}`, 1, /Player: Odile/],
    ['a log with no header', many(`2027-01-12${',9-'.repeat(10)}`), 1, /is a date, not a name/],
  ])('the error names the cause for %s', async (_, content, line, message) => {
    const { errors, moreErrors } = await read(content);
    expect([errors, moreErrors]).toMatchObject([[{ line, message: expect.stringMatching(message) }], undefined]);
  });
});

describe("one player's log", () => {
  const FRAMES = count(10, 1).map((n) => `Frame ${n}`);
  test.each([
    ['dates and rounds', `Date,${FRAMES}\n2027-01-12${',9-'.repeat(10)}`],
    ['game numbers and bare numbers', `Game,${count(10, 1)}\n1${',9-'.repeat(10)}`],
    ['a week and a score', 'Week,Score\n1,90'],
    ['rounds alone', '9- '.repeat(10)],
    ['typed totals', 'Scores: totals\n90'],
  ])('a log of %s takes its player from a line or from the caller', async (_, content) => {
    for (const report of [
      await read(`Player: Odile\n${content}`, { player: 'Bram' }),
      await read(content, { player: 'Odile' }),
    ]) {
      expect(report).toMatchObject({ games: [{ name: 'Odile', score: 90 }], notes: [] });
    }
  });

  test('does not lose its first round to the name', async () => {
    expect((await read('Player: Odile\n9 9 8 7 / 9 8 7 7 X 8', { game: 'glibwon' })).text).toBe(
      'Odile: 109 (2 marks)\n',
    );
  });
});

describe('players who did not play', () => {
  const absences = ({ absences }) => absences.map(({ kind, blind }) => `${kind} ${blind}`).join(', ');
  test.each([
    ['Dian blind', 'blind null', 0],
    ['Dian blind 140 140 140', 'blind 140, blind 140, blind 140', 420],
    ['Dian: (Blind 100)', 'blind 100', 100],
    ['Mary Ann - absent', 'absent null', 0],
    ['Vacant', 'vacant null', 0],
    ['VACANT 120', 'vacant 120', 120],
  ])('%s is the same among rounds and among totals', async (line, expected, points) => {
    for (const above of [`Reds\nAl ${ROUNDS}`, 'Scores: totals\nReds\nAl 111']) {
      const report = await read(`${above}\n${line}`, { game: 'glibwon' });
      expect([absences(report), report.total, report.games.length, report.notes]).toEqual([
        expected,
        111 + points,
        1,
        [],
      ]);
    }
  });

  test('a cell may be absent or a blind, with or without its score', async () => {
    const report = await read(
      `${WIDE}Al,blind 130,b131,A132,393\nBo,118,Absent,blind,250\nVacant,,,,\nVacant,120,120,,`,
    );
    expect(absences(report)).toBe(
      'blind 130, blind 131, blind 132, absent null, blind null, vacant null, vacant 120, vacant 120',
    );
    expect(report.text).toContain(
      'Al: 132 (blind)\nBo: 118 (given)\nBo: absent\nBo: blind\nVacant: vacancy\nVacant: 120 (vacancy)\n',
    );
    expect([report.total, report.notes]).toEqual([751, []]);
  });
});

test('a row of more than 99 games is refused at the hundredth, and never cut short', async () => {
  expect((await read(`Scores: totals\nAl ${'70 '.repeat(99)}`)).games).toHaveLength(99);
  expect((await read(`Scores: totals\nAl ${'70 '.repeat(20_000)}`)).errors).toMatchObject([
    { line: 2, column: 301, code: 'too-large' },
  ]);
});

test("a blind marked in the name's cell is a blind, and Blind may still be a surname", async () => {
  const names = ['Bram (blind)', 'Noor - absent', 'Blind', '(Vacant)', 'Dee Blind'];
  const { games, absences } = await read(`Name,G1\n${names.map((name) => `${name},140`).join('\n')}`);
  expect(games).toMatchObject([{ name: 'Dee Blind' }]);
  expect(absences.map(({ name, kind, blind }) => `${name} ${kind} ${blind}`)).toEqual([
    'Bram blind 140',
    'Noor blind 140',
    'Blind blind 140',
    '(Vacant) vacant 140',
  ]);
});

test('typed scores after absent get a note', async () => {
  expect((await read('Scores: totals\nTom absent 140 140')).notes).toEqual([expect.stringContaining('write blind')]);
});
