// When, where and against whom each game was played.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scoreTeam } from '../../../core/public.ts';
import { count, ROUNDS } from '../../support/samples.ts';

const read = (text) => scoreTeam(text, { game: 'tenpin' });
const column = (dates, top = '') =>
  read(`${top}Date,Bowler,Score\n${dates.map((date) => `"${date}",Odile,150`).join('\n')}`);
const datesOf = ({ games }) => games.map(({ date }) => date);
const pick = ({ games }, ...fields) => games.map((game) => fields.map((field) => game[field] ?? '-').join(' '));

describe('dates', () => {
  test.each([
    '2027-01-13',
    '2027/1/13',
    '20270113',
    '46400',
    '2027-01-13T19:30:00',
    '2027-01-13T23:30:00.000-05:00',
    '2027-01-13 7:30 PM',
    '13 Jan 2027',
    '13th January 2027',
    '13-Jan-27',
    'Jan 13, 2027',
    'Wednesday, January 13, 2027',
    'Wed 13 Jan 2027',
    '1/13/27',
    '1-13-2027',
    '13.01.2027',
    '13/1/2027 19:30',
  ])('%s is the same day in a column and on a line', (written) => {
    expect(column([written])).toMatchObject({ date: '2027-01-13', games: [{ date: '2027-01-13' }], notes: [] });
    expect(scoreTeam(`Date: ${written}\nAl ${ROUNDS}`)).toMatchObject({
      date: '2027-01-13',
      games: [{ date: '2027-01-13' }],
    });
  });

  test.each([
    ['a later value', ['10/3/23', '', '10/17/23'], '', ['2023-10-03', '2023-10-03', '2023-10-17']],
    ['an earlier value', ['17.10.2023', '03.11.2023'], '', ['2023-10-17', '2023-11-03']],
    ['a line', ['3/4/2027'], 'Dates: day first\n', ['2027-04-03']],
    ['the other line', ['3/4/2027'], 'Dates: Month first\n', ['2027-03-04']],
    ['nothing, where both orders agree', ['3/3/2027'], '', ['2027-03-03']],
  ])("a column's order is settled by %s", (_, dates, top, expected) => {
    const report = column(dates, top);
    expect([datesOf(report), report.notes]).toEqual([expected, []]);
  });

  test.each([
    [['3/4/2027', '3/11/2027'], 2, /^"3\/4\/2027" may be 2027-03-04 or 2027-04-03.*Dates: month first.*league's rules/],
    [['13/1/2027', '1/20/2027'], 3, /^"1\/20\/2027" has day and month in another order than "13\/1\/2027"/],
    [['2027-01-12', 'soon'], 3, /^"soon" cannot be read as a date/],
    [['soon', '13/1/2027'], 2, /^"soon" cannot be read as a date/],
    [['27-01-13', '2027-02-30'], 2, /^"27-01-13" cannot be read/],
  ])('a date column that holds %j gets one error', (dates, line, message) => {
    expect(column(dates).errors).toMatchObject([
      { line, column: 1, code: 'bad-date', message: expect.stringMatching(message) },
    ]);
  });

  test('an ambiguous line is an error until a line gives the order', () => {
    expect(scoreTeam(`Date: 3/4/2027\nAl ${ROUNDS}`).errors).toMatchObject([
      { line: 1, column: 7, message: expect.stringContaining('2027-03-04 or 2027-04-03') },
    ]);
    expect(scoreTeam(`Dates: day first\nDate: 3/4/2027\nAl ${ROUNDS}`).date).toBe('2027-04-03');
  });

  test('a line holds until the next of its kind, a new week ends a date, and a file of two dates has none of its own', () => {
    const report = read(
      'Scores: totals\nWeek: 1\nDate: 2027-01-05\nReds\nAl 150\nDate: 2027-01-12\nAl 151\nBo 152\nWeek,3\nBlues\nCy 153 154',
    );
    expect(pick(report, 'team', 'date', 'week')).toEqual([
      'Reds 2027-01-05 1',
      'Reds 2027-01-12 1',
      'Reds 2027-01-12 1',
      'Blues - 3',
      'Blues - 3',
    ]);
    expect([report.date, report.notes]).toEqual([undefined, []]);
  });
});

describe('lanes and opponents', () => {
  test('as lines, they hold for the team that they stand under', () => {
    const report = read(
      'Scores: totals\nHerons\nLane: 3-4\nAgainst: Otters (Forfeit)\nAl 150\nBo 150\n\nReds\nCy 150\nDi 150\n\nBlues\nOpponent: BYE\nEd 150',
    );
    expect(pick(report, 'lane', 'against')).toEqual([
      '3-4 Otters (forfeit)',
      '3-4 Otters (forfeit)',
      '- -',
      '- -',
      '- bye',
    ]);
  });

  test("a line under one team's games is not given to the next team", () => {
    expect(read('Scores: totals\nHerons\nAl 150\nAgainst: Otters\n\nReds\nCy 150 160').errors).toMatchObject([
      { line: 4, message: expect.stringContaining("directly under the team's name") },
    ]);
  });

  test('as columns, a blank cell repeats the one above within a team and a night', () => {
    const report = read(
      'Week,Lane,Team,Opponent,Name,Game #,Score\n1,3,Reds,Blues,Al,1,150\n,,,,Al,2,151\n,,Blues,,Bo,1,152\n2,,Blues,Golds,Bo,1,153\n3,,,,Bo,x7f,154',
    );
    expect(pick(report, 'week', 'lane', 'team', 'against', 'number')).toEqual([
      '1 3 Reds Blues 1',
      '1 3 Reds Blues 2',
      '1 - Blues - 1',
      '2 - Blues Golds 1',
      '3 - Blues - -',
    ]);
  });

  test('a column that cannot be read gets one note, and its games still count', () => {
    const report = read('Lane,Name,Score\nleft,Al,150\nright,Bo,150');
    expect([report.total, report.notes]).toEqual([
      300,
      [expect.stringMatching(/^Line 2: The cell under "Lane" is left out/)],
    ]);
  });
});

describe('an ordinary night of eight teams reads with no notes', () => {
  const players = (team) => count(4).map((n) => [`Player ${'ABCDEFGH'[team]}${'abcd'[n]}`, 150 + n, 160, 170]);
  const typed = (write) =>
    count(8)
      .map((team) => `Team ${team + 1}\nLane: ${team + 1}\n${players(team).map(write).join('\n')}`)
      .join('\n\n');
  const rows = count(8).flatMap((team) =>
    players(team).map((row, at) => [at ? '' : team + 1, at ? '' : `Team ${team + 1}`, ...row]),
  );
  test.each([
    ['typed totals', `Scores: totals\n${typed((row) => row.join(' '))}`],
    ['typed frames', typed(([name]) => `${name} ${'9- '.repeat(10)}`)],
    ['a table that names each team once', `Lane,Team,Bowler,G1,G2,G3\n${rows.join('\n')}`],
  ])('a night written as %s has no notes', (_, text) => {
    const report = read(text);
    expect([report.notes, new Set(pick(report, 'team', 'lane'))]).toEqual([
      [],
      new Set(count(8, 1).map((n) => `Team ${n} ${n}`)),
    ]);
  });
});

test.each([
  ['night.csv', 23],
  ['night.txt', 9],
  ['log.csv', 5],
  ['yahtzee-card.csv', 2],
])('the sample sheet %s has %i games and no notes', (name, games) => {
  const report = scoreTeam(readFileSync(`examples/sheets/${name}`, 'utf8'));
  expect([report.games.length, report.notes]).toEqual([games, []]);
});
