// The day when a make-up or a pre-bowl was really played.
import { buildReport } from '@glibwon/core';
import { scoreStructured } from '@glibwon/core/score';
import { expect, test } from 'vitest';
import { readReport } from '../../support/scoring.ts';
import { workbook } from '../../support/workbook.ts';

const NIGHT = '2026-09-15';
const DAY = '2026-09-17';
const NEXT = '2026-09-22';
const MADE_UP = `${NIGHT} ${DAY}`;
const typed = (...lines) => ['Scores: totals', ...lines].join('\n');
const table = (headings, ...rows) =>
  [`${headings},Name,Score`, ...rows.map((row, at) => `${row},${'ABCDEF'[at]}l,150`)].join('\n');
const listDays = ({ games, errors }) =>
  errors ?? games.map(({ date, week, bowled }) => [date ?? week, bowled].filter(Boolean).join(' '));

test.each([
  ...['Bowled', 'Bowled on', 'Date bowled', 'BOWLED (if another day)'].map((heading) => [
    `the column ${heading}`,
    table(`${heading},Date`, `${DAY},${NIGHT}`, `,${NIGHT}`, `-,${NIGHT}`),
    [MADE_UP, NIGHT, NIGHT],
  ]),
  ...['Bowled: Sep 17, 2026', 'Bowled on: 17/9/26', 'Date bowled,46282', 'Bowled on 17 Sep 2026'].map((line) => [
    `the line ${line}`,
    typed(`Date: ${NIGHT}`, line, 'Al 150'),
    [MADE_UP],
  ]),
  ['a row of labels', `Date:,${NIGHT},Date bowled:,${DAY}\nName,Score\nAl,150`, [MADE_UP]],
  ['a line that is left blank', typed(`Date: ${NIGHT}`, 'Bowled:', 'Al 150'), [NIGHT]],
  ['an order that Bowled settles', table('Date,Bowled', '10/9/2026,17/9/2026'), [`2026-09-10 ${DAY}`]],
  ['an order that Date settles', table('Date,Bowled', '9/15/2026,10/1/2026'), [`${NIGHT} 2026-10-01`]],
  [
    "a cell that is repeated with its date, for its own team's rows",
    table('Date,Bowled,Team', `${NIGHT},${DAY},Ants`, ',,', ',,Bees', `,${DAY},`, ',,'),
    [MADE_UP, MADE_UP, NIGHT, MADE_UP, NIGHT],
  ],
  [
    'a line above the teams, until the next night',
    typed(`Bowled: ${DAY}`, `Date: ${NIGHT}`, 'Ants', 'Al 150', '', 'Bees', 'Bo 150', `Date: ${NEXT}`, 'Bo 160'),
    [MADE_UP, MADE_UP, NEXT],
  ],
  [
    "a line under a team's name",
    typed(`Date: ${NIGHT}`, 'Ants', `Bowled: ${DAY}`, 'Al 150', '', 'Bees', 'Bo 150'),
    [MADE_UP, NIGHT],
  ],
  ['a line above a Date column', `Bowled: ${DAY}\n${table('Date', NIGHT, NIGHT, NEXT)}`, [MADE_UP, MADE_UP, NEXT]],
  ['a line with a week', typed('Week: 2', `Bowled: ${DAY}`, 'Al 150', 'Week: 3', 'Al 160'), [`2 ${DAY}`, '3']],
  ['a column beside a week', table('Week,Date bowled', `2,${DAY}`, '3,'), [`2 ${DAY}`, '3']],
  ['a column under a Date line', `Date: ${NIGHT}\n${table('Bowled', DAY)}`, [MADE_UP]],
  ['a column beside a Night', table('Night,Date bowled', `${NIGHT},${DAY}`), [MADE_UP]],
  ['a line alone, as the night', typed(`Bowled: ${DAY}`, 'Al 150'), [DAY]],
  ['a column alone, as the night', table('Date bowled', DAY, ''), [DAY, DAY]],
  ['a column beside a Timestamp, as the night', table('Timestamp,Bowled on', `${NEXT},${DAY}`), [DAY]],
  ...['3', 'yes', '450', '3/3'].map((cell) => [`no day in ${cell}`, table('Date,Bowled', `${NIGHT},${cell}`), [NIGHT]]),
  ['no day in a title', typed('Bowled on 17/9/2026 at Sunset Lanes', '', `Date: ${NIGHT}`, 'Al 150'), [NIGHT]],
  ['no day in the name of a team', typed(`Date: ${NIGHT}`, 'Bowled Over', 'Al 150 160'), [NIGHT, NIGHT]],
  [
    'a workbook',
    workbook([
      ['Date', 'Bowled', 'Name', 'Score'],
      [NIGHT, 46282, 'Al', 150],
      [NIGHT, '', 'Bo', 150],
    ]),
    [MADE_UP, NIGHT],
  ],
])('reads %s', async (_, content, days) => {
  expect(listDays(await readReport(content))).toEqual(days);
});

test.each([
  ['no such day', table('Date,Bowled', `${NIGHT},2026-09-31`), 2, 12, /cannot be read as a date/],
  ['a word among days', table('Date,Bowled', `${NIGHT},${DAY}`, `${NIGHT},soon`), 3, 12, /cannot be read as a date/],
  ['a word on a line', typed(`Date: ${NIGHT}`, 'Bowled: soon', 'Al 150'), 3, 9, /Write year, month and day/],
  ['an unsettled order', table('Date,Bowled', `${NIGHT},10/1/2026`), 2, 12, /may be 2026-10-01 or 2026-01-10/],
  ['a wrong year in a cell', table('Date,Bowled', `${NIGHT},2062-09-17`), 2, 12, /more than a year.*Correct the year/],
  ['a wrong year on a line', typed('Bowled: 2025-09-01', `Date: ${NIGHT}`, 'Al 150'), 2, 9, /more than a year/],
  ['a line under the last game', typed(`Date: ${NIGHT}`, 'Al 150', `Bowled: ${DAY}`), 4, 1, /Put it directly under/],
  ['a line between nights', typed('Week 1', 'Al 150', `Bowled: ${DAY}`, 'Week 2', 'Al 160'), 4, 1, /not clear/],
  ['a line above several nights', `Bowled: ${DAY}\nName,Week 1,Week 2\nAl,150,160`, 1, 1, /several nights/],
])('refuses %s', async (_, content, line, column, message) => {
  expect((await readReport(content)).errors).toMatchObject([{ line, column, message: expect.stringMatching(message) }]);
});

test('a hint is for the games that have no day of their own', async () => {
  const content = table('Date,Bowled', `${NIGHT},${DAY}`, `${NIGHT},`);
  expect(listDays(await readReport(content, { bowled: NEXT }))).toEqual([MADE_UP, `${NIGHT} ${NEXT}`]);
  expect((await readReport(content, { bowled: '2030-01-01' })).errors).toMatchObject([{ line: 3, code: 'bad-date' }]);
});

test("the report says it in its text and its JSON, and the JSON's games can be sent back", async () => {
  const report = await readReport(typed(`Date: ${NIGHT}`, `Bowled: ${DAY}`, 'Ants', 'Al 150 160', 'Bo blind'));
  const line = `\nBowled on ${DAY}: 2 games of Ants, for ${NIGHT}.\n`;
  expect([report.text.endsWith(line), report.absences[0].bowled]).toEqual([true, DAY]);
  const games = report.games.map(({ line, given, ...game }) => game);
  const again = buildReport(scoreStructured({ team: 'Ants', games }));
  expect([listDays(again), again.text.endsWith(line)]).toEqual([[MADE_UP, MADE_UP], true]);
});

test('in JSON, a day alone is the night, and one that is too far off names its game and field', () => {
  const games = [{ name: 'Al', score: 150 }];
  expect(listDays(buildReport(scoreStructured({ bowled: DAY, games })))).toEqual([DAY]);
  expect(scoreStructured({ date: NIGHT, bowled: '2028-01-01', games }).errors).toMatchObject([
    { line: 1, code: 'bad-date', message: expect.stringMatching(/game 1, "bowled".*more than a year/) },
  ]);
});
