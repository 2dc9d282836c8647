import { followPlayer, formatStandings, formatStandingsCsv, makeRules, playSeason } from '@glibwon/core';
import { describe, expect, test } from 'vitest';
import { scoreTeam } from '../../../../core/public.ts';
import { scoreText } from '../../../../core/score.ts';
import { standingsOf as standingsOfSeason } from '../../../support/league.ts';
import { count, game, ROUNDS } from '../../../support/samples.ts';

const play = (submissions, options) => playSeason({ rules: makeRules('a'), submissions }, options);
const standingsOf = (submissions, options) => standingsOfSeason(play(submissions, options), options);
const night = (date, ...lines) => ({ source: date, date, entries: scoreText(lines.join('\n')).entries });
const games = (name, ...scores) => scores.map((points) => game(name, points));

test('4414 over 33 games is an average of 133 and a handicap of 78', () => {
  const totals = {
    players: [{ name: 'Al', team: null, games: 33, total: 4414, highGame: 200, highSeries: null }],
    teams: [],
  };
  expect(standingsOf([{ source: 'old.txt', date: '2027-01-12', entries: [], totals }], {})).toMatchObject({
    players: [{ average: 133, handicap: 78 }],
    warnings: [expect.stringMatching(/Only sums.*old.txt.*reconcile/)],
  });
});

test.each([
  [{ base: 130, percent: 70 }, 63],
  [{ base: 30 }, 0],
])('the handicap is whole-number arithmetic, and never below 0: %j', (standingsOptions, handicap) => {
  expect(standingsOf([night('2027-01-12', game('Al', 40))], standingsOptions).players[0].handicap).toBe(handicap);
});

test("a series is a submission's games in threes, in order", () => {
  const highSeries = (...nights) => standingsOf(nights, {}).players[0].highSeries;
  expect(highSeries(night('2027-01-12', ...games('Al', 1, 1, 90, 80, 2, 2, 90, 90)))).toBe(92);
  expect(highSeries(night('2027-01-12', ...games('Al', 1, 2)), night('2027-01-19', game('Al', 3)))).toBeNull();
});

test('three games of a stated night are a series whatever their files, and undated ones are not', () => {
  const files = (...top) => [10, 20, 30].map((points) => night('2027-01-12', ...top, game('Al', points)));
  expect(standingsOf(files('Date: 2027-01-05')).players[0].highSeries).toBe(60);
  expect(standingsOf(files()).players[0].highSeries).toBeNull();
});

test('names match across case, spacing and normal form; dates filter inclusively, and a player has their latest team', () => {
  const nights = [
    night('2027-01-19', 'Blues', game('ZOE\u0308  STRASSE', 20)),
    night('2027-01-12', 'Reds', game('Zoë Straße', 11)),
  ];
  expect(standingsOf(nights, {}).players).toMatchObject([{ name: 'Zoë Straße', team: 'Blues', games: 2, average: 15 }]);
  expect(standingsOf(nights, { from: '2027-01-12', to: '2027-01-12' }).teams).toMatchObject([
    { name: 'Reds', total: 11 },
  ]);
  expect(standingsOf(nights, { from: '2027-01-19' }).players).toMatchObject([{ name: 'Zoë Straße', games: 1 }]);
  expect(followPlayer(play(nights), 'zoë straße').nights.map(({ average }) => average)).toEqual([11, 20]);
});

describe('absent and blind players', () => {
  const header = `Name,${count(10, 1)},Total`;
  test.each([
    ['words', `Al ${ROUNDS}\nMary Ann - absent\nDian: (Blind 100)`],
    ['cells', `Al,${ROUNDS.replaceAll(' ', ',')}\nMary Ann,absent,,,,\nDian,blind,100`],
    [
      'columns',
      `${header}\nAl,${ROUNDS.replaceAll(' ', ',')}\nMary Ann${','.repeat(11)}absent\nDian,blind${','.repeat(10)}100`,
    ],
  ])("in %s count for nothing, or for the team's total only", (_, rows) => {
    const report = scoreTeam(`Reds\n${rows}`);
    expect(report).toMatchObject({
      text: 'Al: 111 (2 marks)\nMary Ann: absent\nDian: 100 (blind)\n\nReds Total: 211\n',
      games: [{ name: 'Al' }],
      notes: [],
    });
    expect(standingsOf([night('2027-01-12', 'Reds', rows)], {})).toMatchObject({
      players: [{ name: 'Al' }],
      teams: [{ games: 1, average: 111, total: 211, highTotal: 211 }],
    });
  });

  test.each(['Dian blind ten', 'Dian blind 301'])('%s is refused', (line) => {
    expect(scoreTeam(`Reds\nAl ${ROUNDS}\n${line}`).errors).toMatchObject([{ line: 3, code: 'bad-score' }]);
  });

  test.each(['Totally Blind', '"Mentally Absent"', 'Date Night'])('%s is a team', (line) => {
    expect(scoreTeam(`${line}\nAl ${ROUNDS}`).team).toBe(line.replaceAll('"', ''));
  });
});

test.each(['Date: 2027-01-12', 'date:2027/1/12', 'Date,2027-01-12,,,,', 'Date:;2027-01-12', '"Date：2027-01-12"'])(
  '%s dates the file',
  (line) => {
    expect(scoreTeam(`Reds\n${line}\nAl ${ROUNDS}`)).toMatchObject({ team: 'Reds', date: '2027-01-12' });
  },
);

test.each([`Date: 3/4/2027\nAl ${ROUNDS}`, `Date: 2027-02-30\nAl ${ROUNDS}`, `Al ${ROUNDS}\nDate: 2027-01-12`])(
  '%j is refused',
  (text) => {
    expect(scoreTeam(text).errors).toMatchObject([{ code: 'bad-date' }]);
  },
);

test('the text lines up, and in CSV a name never starts a formula', () => {
  const standings = standingsOf(
    [night('2027-01-12', '@Reds', game('=1+1', 30), game('李雷', 20), game('a;-b"', 10))],
    {},
  );
  expect(formatStandings(standings).split('\n').slice(1, 3)).toEqual([
    '=1+1    @Reds      1     30       30         30            -       171',
    '李雷    @Reds      1     20       20         20            -       180',
  ]);
  expect(formatStandingsCsv(standings).split('\r\n')).toEqual([
    '\ufeffName,Team,Games,Total,Average,High game,High series,Handicap,High total,Kind',
    "'=1+1,'@Reds,1,30,30,30,,171,,player",
    "李雷,'@Reds,1,20,20,20,,180,,player",
    `"a;'-b""",'@Reds,1,10,10,10,,189,,player`,
    "'@Reds,,3,60,20,,,,60,team",
    '',
  ]);
});
