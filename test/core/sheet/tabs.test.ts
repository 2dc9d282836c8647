// A workbook of several tabs, and the promise that nothing added to a sheet changes its games unseen.
import { formatErrors } from '@glibwon/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SUMMARY_WORDS } from '../../../core/sheet/lines/summary-labels.ts';
import { count } from '../../support/samples.ts';
import { readReport, summarize } from '../../support/scoring.ts';
import { casesOf } from '../../support/thorough.ts';
import { workbookOfTabs } from '../../support/workbook.ts';

const toRows = (text) => text.split('\n').map((line) => line.split(','));
const readRows = (tabs, hints) => readReport(workbookOfTabs(tabs), { game: 'tenpin', ...hints });
const read = (tabs, hints) =>
  readRows(Object.fromEntries(Object.entries(tabs).map(([name, text]) => [name, toRows(text)])), hints);
const AL = 'Name,Score\nAl,150';
const BO = 'Name,Score\nBo,140';

test.each([
  [{ 'Week 1': AL, wk2: AL, Empty: '' }, 'Al 150 w1; Al 150 w2'],
  [{ 'Week 1': AL, 'Week 2': 'Name,G1,G2\nAl,150,160' }, 'Al 150 w1; Al 150 w2 #1; Al 160 w2 #2'],
  [{ '1-5-2027': AL, '1-19-2027': AL }, 'Al 150 2027-01-05; Al 150 2027-01-19'],
  [{ '1-5-2027': 'Date,Name,Score\n2027-01-05,Al,150' }, 'Al 150 2027-01-05'],
  [{ 'Game 1': AL, 'Game 2': AL }, 'Al 150 #1; Al 150 #2'],
  [{ Herons: AL, Otters: `${BO}\nAl,130` }, 'Al 150 (Herons); Bo 140 (Otters); Al 130 (Otters)'],
  [{ 'Herons week 1': AL, 'Week 1 - Otters': BO }, 'Al 150 (Herons) w1; Bo 140 (Otters) w1'],
  [{ Men: 'Team,Name,Score\nReds,Al,150', Women: 'Team,Name,Score\nREDS,Bo,140' }, 'Al 150; Bo 140'],
  [{ Jan: `Date: 2027-01-05\n${AL}`, Feb: `Date: 2027-02-02\n${AL}` }, 'Al 150 2027-01-05; Al 150 2027-02-02'],
  [{ A: `Game: tenpin\nAl${',9-'.repeat(10)}`, B: `Game: tenpin\nBo${',X'.repeat(12)}` }, 'Al 90 (A); Bo 300 (B)'],
])('%j is read with no notes', async (tabs, expected) => {
  const report = await read(tabs);
  expect([summarize(report), report.notes]).toEqual([expected, []]);
});

test('the tabs that are left out are named, and a note on a row names its tab', async () => {
  const report = await read({
    Standings: 'Name,Games,Average\nAl,3,150',
    'Week 1': AL,
    'Week 2': `${AL}\nHigh,150`,
    Totals: 'Name,Week 1,Week 2\nAl,150,150',
    '[Old]': AL,
  });
  expect(summarize(report)).toBe('Al 150 w1; Al 150 w2');
  expect(report.games.map(({ sheet }) => sheet)).toEqual(['Week 1', 'Week 2']);
  expect(report.notes).toEqual([
    expect.stringContaining('the tabs "Standings", "Totals", "Old"'),
    expect.stringMatching(/^Tab "Week 2", line 3: /),
  ]);
});

test.each([
  [{ 'Week 1': AL, 'Week 1 (2)': AL }, 'Week 1 (2)', /"Al" has this game on the tab "Week 1" too/],
  [{ Scores: `${AL}\nBo,140`, Backup: AL }, 'Backup', /on the tab "Scores" too/],
  [{ 'Week 1': `Week 1\n${AL}`, 'Week 2': `Week 1\n${AL}` }, 'Week 2', /on the tab "Week 1" too/],
  [{ 'Week 1': AL, 'Week 2': AL, Averages: AL }, 'Averages', /this one does not/],
  [{ Sheet1: AL, Sheet2: AL }, 'Sheet2', /Call each tab by its night/],
  [{ 'Jan 5': AL, 'Jan 12': AL }, 'Jan 12', /Call each tab by its night/],
  [{ Fall: `Reds\nWeek 1\n${AL}`, Spring: `Reds\nWeek 1\n${AL}` }, 'Spring', /on the tab "Fall" too/],
  [{ '1-5-2027': AL, '1-12-2027': AL }, '1-5-2027', /month first/],
  [{ 'Week 1': AL, 'Week 2': 'Name,G1,G1\nAl,150,160' }, 'Week 2', /here twice/],
  [{ 'Week 1': `Game: tenpin\n${AL}`, 'Week 2': `Game: yahtzee\n${AL}` }, 'Week 2', /one game/],
])('%j gets one error', async (tabs, sheet, message) => {
  expect((await read(tabs)).errors).toMatchObject([{ sheet, message: expect.stringMatching(message) }]);
});

test.each([
  [{ Reds: `Tuesday Mixed\n${AL}`, Blues: `Tuesday Mixed\n${BO}` }, 'Al 150 (Reds); Bo 140 (Blues)', /as a title/],
  [{ 'Week 1': AL, 'Week 2': 'Name,Score\nAl' }, 'Al 150 w1', /^Tab "Week 2", line 2: This row has no scores/],
  [{ Season: 'Name,Week 1,Week 2\nAl,450,460', 'Week 1': AL, 'Week 2': AL }, 'Al 150 w1; Al 150 w2', /tab "Season"/],
])('%j is read with one note', async (tabs, expected, note) => {
  const report = await read(tabs);
  expect([summarize(report), report.notes]).toEqual([expected, [expect.stringMatching(note)]]);
});

test('errors are listed in the order of their tabs', async () => {
  const rejection = await read({ 'Week 9': `${AL}\nBo,1x0`, 'Week 10': 'Name,Score\nAl,999' });
  expect(formatErrors('a.xlsx', rejection).match(/^a.*?: /gm)).toEqual([
    'a.xlsx[Week 9]:3:2: ',
    'a.xlsx[Week 10]:2:2: ',
  ]);
});

test("the caller's date does not merge the weeks of a workbook", async () => {
  const hints = { date: '2027-01-12' };
  expect(summarize(await read({ 'Week 1': AL, 'Week 2': AL }, hints))).toBe('Al 150 w1; Al 150 w2');
  expect(summarize(await read({ 'Week 2': AL }, hints))).toBe('Al 150 2027-01-12 w2');
});

test('all the tabs share one limit of work, and their number has a limit too', async () => {
  const tabs = (length, text) => Object.fromEntries(count(length, 1).map((week) => [`Week ${week}`, text]));
  const heavy = `${AL}${'\nHigh,150'.repeat(30)}`;
  const api = { allowance: 'request' };
  expect((await read(tabs(10, heavy), api)).total).toBe(1500);
  expect((await read(tabs(200, heavy), api)).errors).toMatchObject([{ code: 'too-large', sheet: expect.any(String) }]);
  expect((await read(tabs(501, AL))).errors[0].message).toContain('500 tabs');
});

test('a workbook too large to hold gives the same games each time that it is read', async () => {
  const rows = [
    ['Name', ...count(60, 1).map((game) => `G${game}`)],
    ...count(170).map((n) => [`P${n}x`, ...count(60, 100)]),
  ];
  const { games } = await readRows({
    Herons: rows,
    Otters: rows.map((row, at) => (at ? row.with(0, `O${at}x`) : row)),
  });
  expect([games.length, games[0].team, games.at(-1).team]).toEqual([20_400, 'Herons', 'Otters']);
});

test('an added column, row or tab gives the same games with a note, or an error', async () => {
  const clean = fc.constantFrom(
    'Date,Team,Bowler,Game 1,Game 2\n2027-01-05,Reds,Al,152,171\n2027-01-05,Reds,Bo,118,134\n2027-01-05,Blues,Cy,99,201',
    'Name,Week 1,Week 2\nAl,152,171\nBo,118,134',
    `Team,Name,${count(10, 1)}\nReds,Al${',9-'.repeat(10)}\nReds,Bo${',7/'.repeat(9)},7/X`,
  );
  const word = fc.oneof(
    fc.constantFrom(
      'Email',
      'Paid',
      'Birth Date',
      'Sex',
      'Rank',
      'High',
      'Strikes',
      'ID',
      'Notes',
      'Game 1 Hdcp',
      'New Avg',
    ),
    fc.stringMatching(/^[A-Z][a-z]{0,3}z[a-z]{0,3}( \d)?$/),
  );
  const cell = fc.oneof(word, fc.nat(320).map(String), fc.constantFrom('', 'x', '2027-02-02', 'pat@example.org'));
  const cells = fc.array(cell, { minLength: 13, maxLength: 13 });
  const label = fc.constantFrom(...`${SUMMARY_WORDS.total} ${SUMMARY_WORDS.other}`.split(/\s+/));
  const insertions = {
    column: (rows, at, { heading, values }) => ({
      Main: rows.map((row, line) => row.toSpliced(at % (row.length + 1), 0, line ? values[line] || '7' : heading)),
    }),
    // A row of a valid game is a player's, so this has a label, and figures that no sum of the sheet matches.
    row(rows, at, { label, figure }) {
      const name = rows[0].findIndex((heading) => /Name|Bowler/.test(heading));
      const row = rows[0].map((_, column) => (column < name ? '' : column > name ? `${figure}.5` : label));
      return { Main: rows.toSpliced(1 + (at % rows.length), 0, row) };
    },
    tab: (rows, at, { heading, values }) => {
      const added = [[heading, values[0]], values.slice(1, 4), values.slice(4)];
      return at % 2 ? { Main: rows, Added: added } : { Added: added, Main: rows };
    },
    copy: (rows) => ({ Main: rows, 'Main (2)': rows }),
  };
  const parts = fc.record({ heading: word, values: cells, label, figure: fc.nat(400) });
  await fc.assert(
    fc.asyncProperty(
      clean,
      fc.constantFrom(...Object.keys(insertions)),
      fc.nat(50),
      parts,
      async (text, kind, at, parts) => {
        const before = await read({ Main: text });
        const after = await readRows(insertions[kind](toRows(text), at, parts));
        expect(before.notes).toEqual([]);
        if (after.accepted) expect([summarize(after), after.notes.length > 0]).toEqual([summarize(before), true]);
        expect(JSON.stringify(after)).not.toContain('example.org');
      },
    ),
    { numRuns: casesOf(600) },
  );
});
