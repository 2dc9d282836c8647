import { findNight, formatRecap, listNights, makeRecap } from '@glibwon/core';
import { describe, expect, test } from 'vitest';
import { play, standingsOf } from '../../../support/league.ts';

const SCRATCH = { handicap: { base: 220, percent: 0 } };
const lastTeams = (...season) => makeRecap(findNight(play(...season))).teams;
const week = (number, ...lines) => [`Week: ${number}`, ...lines].join('\n');

describe('the average, handicap and scores of the last row', () => {
  const entering = { players: { Al: { average: 100 } } };
  test.each([
    ["a newcomer has that night's average, rounded down", ['Al 150 151'], {}, [150, 63, [150, 151]]],
    ['only earlier nights count', ['Al 100 103', 'Al 200'], {}, [101, 107, [200]]],
    ['an entering average holds for three games', ['Al 200 200', 'Al 150 150'], entering, [100, 108, [150, 150]]],
    ['and then gives way', ['Al 200 200 200', 'Al 150'], entering, [200, 18, [150]]],
    ['or holds for longer', ['Al 200 200 200', 'Al 150'], { ...entering, enteringGames: 4 }, [100, 108, [150]]],
    ['a handicap is never below 0', ['Al 250'], {}, [250, 0, [250]]],
    ['70% of 90 is 63', ['Al 110'], { handicap: { base: 200, percent: 70 } }, [110, 63, [110]]],
    ['a lone blind fills the night', ['Al 150', 'Bo 90 90\nAl blind'], {}, [150, 63, [140, 140]]],
    ['a blind is in no average', ['Al 150 b50', 'Al 100'], {}, [150, 63, [100]]],
    ['a written blind keeps the handicap', ['Al 150', 'Bo 90 90\nAl blind 99'], {}, [150, 63, [99, null]]],
    ["a blind may use that night's average", ['Al 150 blind'], { blind: 25 }, [150, 63, [150, 125]]],
    ['a written blind with no average has no handicap', ['Bo 90\nAl blind 99'], {}, [null, 0, [99]]],
    ['an unwritten blind with no average is a vacancy', ['Bo 90\nAl blind'], {}, [120, 90, [120]]],
    ['a vacancy fills the night', ['Bo 90 90\nVacant'], { vacancy: 130 }, [130, 81, [130, 130]]],
    ['a vacancy may give its score', ['Bo 90 90\nVacant 100'], {}, [100, 108, [100, 100]]],
    ['an absent player has nothing', ['Bo 90\nAl absent'], {}, [null, null, [null]]],
    ['a substitute may come in late', ['Bo 90 90\nAl - 100'], {}, [100, 108, [null, 100]]],
  ])('%s', (_, weeks, rules, expected) => {
    const files = Object.fromEntries(weeks.map((rows, at) => [at, week(at + 9, 'Reds', rows)]));
    const { average, handicap, scores } = lastTeams(files, rules)[0].players.at(-1);
    expect([average, handicap, scores]).toEqual(expected);
  });
});

describe("a team's pins in each game", () => {
  const long = (...rows) => ['Team,Name,Game,Score', ...rows.map((row) => `Reds,${row}`)].join('\n');
  const [strikes, open] = ['X '.repeat(12), '9- '.repeat(10)];
  test.each([
    ['numbers come before keys', { a: long('Al,2,200'), b: long('Al,1,100') }, [100, 200]],
    ['game2 comes before game10', { game10: 'Reds\nAl 200', game2: 'Reds\nAl 100' }, [100, 200]],
    ['a blind for one game stays one', { a: long('Al,1,100', 'Al,2,100', 'Bo,1,blind') }, [220, 100]],
    ["a vacancy's own games count", { a: 'Reds\nAl 100\nVacant 120 110' }, [220, 110]],
    ['lone blinds follow the other teams', { a: 'A\nAl blind\nBo blind', b: 'B\nCy 90 90' }, [240, 240]],
    ['each Vacant line is a place', { a: 'Reds\nAl 100 100\nVacant\nVacant' }, [340, 340]],
    ['a file for each game repeats the place', { a: 'Reds\nAl 100\nVacant', b: 'Reds\nAl 90\nVacant' }, [220, 210]],
    ['so does a row for each game', { a: long('Al,1,100', 'Vacant,1,', 'Al,2,90', 'Vacant,2,') }, [220, 210]],
    [
      'among rounds, each line is a game',
      { a: `Scores: rounds\nReds\nAl ${strikes}\nAl ${open}\n${'Vacant\n'.repeat(4)}` },
      [540, 330],
    ],
  ])('%s', (_, files, pins) => expect(lastTeams(files)[0].pins).toEqual(pins));
});

describe('opponents', () => {
  const team = (name, line = '') => `${name}\n${line}${line && '\n'}${name[0]}x 100\n`;
  const apart = (...teams) => ({ ...teams });
  test.each([
    ['one Against is enough', apart(team('A', 'Against: b'), team('B'), team('C')), 'A-B B-A C-'],
    ['1 plays 2, and not 3', apart(team('A', 'Lane: 2'), team('B', 'Lane: 3'), team('C', 'Lane: 1')), 'C-A A-C B-'],
    ['a pair of lanes', apart(team('A', 'Lane: 3-4'), team('B', 'Lane: 4')), 'A-B B-A'],
    ['the only other team in the file', apart(`${team('A')}\n${team('B')}`, team('C')), 'A-B B-A C-'],
    ['not one of three in a file', apart(`${team('A')}\n${team('B')}\n${team('C')}`), 'A- B- C-'],
    [
      'Against comes before lanes',
      apart(team('A', 'Lane: 1\nAgainst: C'), team('B', 'Lane: 2'), team('C')),
      'A-C C-A B-',
    ],
    ['lanes come before the file', apart(`${team('A', 'Lane: 1')}\n${team('B')}`, team('C', 'Lane: 2')), 'A-C C-A B-'],
  ])('%s', (_, files, pairs) => {
    expect(
      lastTeams(files)
        .map(({ name, against }) => `${name}-${against ?? ''}`)
        .join(' '),
    ).toBe(pairs);
    expect(standingsOf(play(files)).warnings).toEqual([]);
  });

  test.each([
    ['two claim one', apart(team('A', 'Against: C'), team('B', 'Against: C'), team('C'))],
    ['a chain', apart(team('A', 'Against: B'), team('B', 'Against: C'), team('C'))],
    ['a bye that is claimed', apart(team('A', 'Against: bye'), team('B', 'Against: A'))],
    ['itself', apart(team('A', 'Against: A'))],
    ['three on a pair', apart(team('A', 'Lane: 1'), team('B', 'Lane: 2'), team('C', 'Lane: 2'))],
  ])('conflict when %s', (_, files) => {
    expect(lastTeams(files).map(({ state }) => state)).toEqual(Object.keys(files).map(() => 'unpaired'));
    expect(standingsOf(play(files))).toMatchObject({
      table: [],
      warnings: expect.arrayContaining([expect.stringContaining('Correct the Against or Lane in 0')]),
    });
  });
});

describe('states and points', () => {
  const before = week(1, 'A\nAl 150\n\nC\nCy 100');
  test.each([
    ['each game and the total', 'A\nAl 100 130\n\nB\nBo 110 110', SCRATCH, 'played 2, played 1'],
    ['a tie splits', 'A\nAl 100 130\n\nB\nBo 100 110', SCRATCH, 'played 2.5, played 0.5'],
    [
      'other points',
      'A\nAl 100 130\n\nB\nBo 110 110',
      { ...SCRATCH, points: { game: 2, total: 3 } },
      'played 5, played 2',
    ],
    ['handicap decides', 'A\nAl 150\n\nC\nCy 106', {}, 'played 0, played 2'],
    ['missing games', 'A\nAgainst: B\nAl 100', {}, 'waiting null'],
    ['fewer games', 'A\nAl 100 100\n\nB\nBo 100', {}, 'waiting null, waiting null'],
    ['a bye is won by reaching the average less 10', 'A\nAgainst: bye\nAl 140 139', {}, 'bye 1'],
    ['so is a forfeit', 'A\nAgainst: B - forfeited\nAl 141 139', {}, 'forfeit 2, forfeit 0'],
    [
      'a team that forfeits loses whatever it scores',
      'A\nAl 300\n\nB\nAgainst: A (forfeit)\nBo 90',
      {},
      'forfeit 2, forfeit 0',
    ],
    ['players of no team', 'Al 100', {}, 'unpaired null'],
  ])('%s', (_, night, rules, expected) => {
    const teams = lastTeams({ before, night: week(2, night) }, rules);
    expect(teams.map(({ state, points }) => `${state} ${points}`).join(', ')).toBe(expected);
  });
});

test('the table goes by points, then pins with handicap; dates choose matches but not handicaps', () => {
  const files = {
    1: 'Date: 2027-01-05\nA\nAl 120\n\nB\nBo 170',
    2: 'Date: 2027-01-12\nA\nAl 160\n\nB\nBo 170',
    3: 'Date: 2027-01-19\nA\nAgainst: B\nAl 300',
  };
  expect(standingsOf(play(files)).table).toEqual([
    { rank: 1, team: 'A', matches: 2, won: 2, lost: 2, pins: 280, pinsWithHandicap: 460, unearned: 0 },
    { rank: 2, team: 'B', matches: 2, won: 2, lost: 2, pins: 340, pinsWithHandicap: 430, unearned: 0 },
  ]);
  expect(standingsOf(play(files), { from: '2027-01-12' }).table[0]).toMatchObject({
    matches: 1,
    pinsWithHandicap: 250,
  });
  expect(standingsOf(play(files, {}, { percent: 0 })).table[0]).toMatchObject({ team: 'B', won: 4 });
});

test('weeks come first, by number; a date beats a week; the rest go by the day accepted', () => {
  const files = {
    a: 'Al 100',
    b: 'Date: 2027-01-05\nWeek: 1\nAl 100 100',
    c: week(10, 'Al 100'),
    d: week(9, 'Al 100'),
  };
  expect(listNights(play(files)).map(({ night, games }) => `${night} ${games}`)).toEqual([
    'week-9 1',
    'week-10 1',
    '2027-01-05 2',
    '2027-06-01 1',
  ]);
});

test('an alias joins names, a shared one goes by the team, and a stand-in keeps their listed team', () => {
  const players = {
    'Ann Lee': { team: 'A', aliases: ['Annie'] },
    'Mike Roe': { team: 'A', aliases: ['Mike'] },
    'Mike Day': { team: 'B', aliases: ['Mike'] },
  };
  const standings = standingsOf(play({ a: 'A\nMIKE 190\n\nB\nMike 180\nannie 170\n\nC\nMike 160' }, { players }));
  expect(standings.players.map(({ name, team }) => `${name} ${team}`)).toEqual([
    'Mike Roe A',
    'Mike Day B',
    'Ann Lee A',
    'Mike C',
  ]);
  expect(standings.teams[0]).toMatchObject({ name: 'B', total: 350 });
});

test.each([
  ['one name in two teams', { a: 'A\nMike 100\n\nB\nMike - 100' }, /"Mike" played for both "A" and "B".*in the rules/],
  [
    'one name in the same game of two teams',
    { a: 'A\nMike 100\n\nB\nMike 100' },
    /counts as "Mike \(A\)" and "Mike \(B\)"/,
  ],
  ['a letter added', { a: week(1, 'Jon 100'), b: week(2, 'John 100') }, /"Jon" and "John" are a typing slip apart/],
  ['a letter changed', { a: week(1, 'Ines 100'), b: week(2, 'Inez 100') }, /"Ines" and "Inez"/],
  ['letters swapped', { a: week(1, 'Brian 100'), b: week(2, 'Brain 100') }, /"Brian" and "Brain"/],
  [
    'a mistyped opponent',
    { a: 'Reds\nAgainst: Oters\nAl 100', b: 'Otters\nBo 100' },
    /"Oters" and "Otters".*correct the sheet/,
  ],
  ['a copy', { a: 'A\nAl 100 120', b: 'A\nAl 100 120' }, /^a and b have the same games/],
  [
    'a correction under a new name',
    { a: 'A\nAgainst: bye\nAl 100 120', b: 'A\nAl 100 121' },
    /^a and b both have a series by "Al"/,
  ],
  [
    'a match left waiting',
    { a: week(1, 'A\nAgainst: B\nAl 100'), b: week(2, 'Al 100') },
    /"A" against "B" is still waiting/,
  ],
  [
    'a team left out',
    { a: week(1, 'A\nAl 100'), b: week(2, 'A\nAgainst: bye\nAl 100') },
    /week-1, "A" has no opponent/,
  ],
  ['a blind that falls short', { a: 'A\nAgainst: bye\nAl 100 100\nBo blind 90' }, /"Bo" counts in the first game only/],
  ['weeks and dates', { a: week(1, 'Al 100'), b: 'Date: 2027-01-05\nAl 100' }, /week-1.*2027-01-05/],
  ['none for like names on one night', { a: 'Ines 100\nInez 100' }, /^$/],
  [
    'none for numbered or short names',
    { a: week(1, '"Sub 1" 100\nTim 100'), b: week(2, '"Sub 2" 100\nTom 100') },
    /^$/,
  ],
  ['none for one equal game', { a: 'A\nAl 100', b: 'A\nAl 100' }, /^$/],
])('warnings: %s', (_, files, warning) => {
  expect(standingsOf(play(files)).warnings.join('\n')).toMatch(warning);
});

test('a slip in a listed name is warned of', () => {
  const { warnings } = standingsOf(play({ a: 'Ann Lea 100' }, { players: { 'Ann Lee': { average: 168 } } }));
  expect(warnings).toEqual([expect.stringContaining('"Ann Lee" and "Ann Lea"')]);
});

test('the text recap is laid out as leagues print it', () => {
  const season = play(
    { a: week(3, 'Reds\nLane: 4\nAl 200 b150\n\n李雷\nLane: 3\nBo 100 120\nVacant') },
    { lineup: 'any', legalLineup: 0 },
  );
  expect(formatRecap(findNight(season))).toBe(`Recap of tuesday, week 3 (handicap 90% of 220)

Lanes 3-4: 李雷 beat Reds, 3 to 0.

李雷      Avg  Hcp  Game 1  Game 2  Total
Bo        110   99     100     120    220
Vacant    120   90    v120    v120    240
Pins                   220     240    460
Handicap               189     189    378
Total                  409     429    838
Points                   1       1      1  = 3

Reds      Avg  Hcp  Game 1  Game 2  Total
Al        200   18     200    b150    350
Pins                   200     150    350
Handicap                18      18     36
Total                  218     168    386
Points                   0       0      0  = 0

b is a blind, and v a vacancy.
`);
});
