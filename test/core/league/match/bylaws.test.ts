// The bylaws in which leagues follow the USBC, or their own published sheets.
import {
  findNight,
  formatRecap,
  formatRules,
  listAwards,
  makeRecap,
  makeRules,
  makeSchedule,
  readRules,
} from '@glibwon/core';
import { describe, expect, test } from 'vitest';
import { play, standingsOf } from '../../../support/league.ts';

const DAY = '2027-01-05';
const SCRATCH = { handicap: { percent: 0 } };
const DUELS = { ...SCRATCH, points: { game: 0, total: 0, playerGame: 1 } };
const sheet = (...rows) => `Date,Team,Bowler,G1,G2,G3\n${rows.map((row) => `${DAY},${row}\n`).join('')}`;
const listed = (average, ...names) => ({ players: Object.fromEntries(names.map((name) => [name, { average }])) });
const recapOf = (season) => makeRecap(findNight(season)).teams;
const results = (season) =>
  Object.fromEntries(recapOf(season).map(({ name, points, state }) => [name, points ?? state]));
const playersPoints = (season) =>
  Object.fromEntries(standingsOf(season).players.map(({ name, points }) => [name, points]));

describe('a team with no legal line-up in some games', () => {
  const rules = { ...SCRATCH, legalLineup: 2, ...listed(180, 'Al', 'Bo') };
  const bees = ['Bees,Cy,150,100,150', 'Bees,Di,150,100,150'];
  const short = sheet('Ants,Al,200,200,200', 'Ants,Bo,blind,blind,200', ...bees);

  test('forfeits those games, whose pins are 0, and its opponent earns them', () => {
    const season = play([short], rules);
    expect(standingsOf(season).table).toMatchObject([
      { team: 'Bees', won: 2, lost: 2, unearned: 1, pins: 800 },
      { team: 'Ants', won: 1, lost: 3, unearned: 0, pins: 400 },
    ]);
    expect(recapOf(season)).toMatchObject([{ pins: [0, 0, 400] }, { target: [246, 246, 246] }]);
    expect(formatRecap(findNight(season))).toContain('Ants forfeited games 1 and 2, with too few players.');
    expect(standingsOf(season).players[0]).toMatchObject({ name: 'Al', games: 3, total: 600 });
  });

  test.each([
    ['its opponent may win them outright', short, { forfeit: 'win' }, { Ants: 1, Bees: 3 }],
    ['needs no blinds for them', sheet('Ants,Al,200,200,200', 'Ants,Bo,,,200', ...bees), {}, { Ants: 1, Bees: 2 }],
    [
      'may meet another, and neither gets that game',
      short.replace('Di,150', 'Di,blind'),
      { forfeit: 'win' },
      { Ants: 1, Bees: 2 },
    ],
    ["loses its players' points for them", short, { ...DUELS }, { Ants: 2, Bees: 2 }],
    [
      "counts them as 0 in a player's series",
      short,
      { points: { game: 0, total: 0, playerTotal: 1 } },
      { Ants: 0, Bees: 2 },
    ],
  ])('%s', (_, text, more, expected) => expect(results(play([text], { ...rules, ...more }))).toEqual(expected));
});

describe('player points', () => {
  const rules = { ...DUELS, ...listed(150, 'Al', 'Bo', 'Cy', 'Di') };

  test('are between the players who came, where both teams have as many blinds', () => {
    const season = play(
      [sheet('Ants,Al,200,200,200', 'Ants,Bo,blind,blind,blind', 'Bees,Cy,blind,blind,blind', 'Bees,Di,145,145,145')],
      rules,
    );
    expect([results(season), playersPoints(season)]).toEqual([
      { Ants: 6, Bees: 0 },
      { Al: 3, Di: 0 },
    ]);
  });

  test("that a blind gains are the team's, and no player's", () => {
    const season = play(
      [sheet('Ants,Al,200,200,200', 'Ants,Bo,blind,blind,120', 'Bees,Cy,100,100,100', 'Bees,Di,100,100,130')],
      rules,
    );
    expect([results(season), playersPoints(season)]).toEqual([
      { Ants: 5, Bees: 1 },
      { Al: 3, Bo: 0, Cy: 0, Di: 1 },
    ]);
  });

  test('go by the Position column, and those without one fill the other places', () => {
    const rows = ['Ants,2,Al,200', 'Ants,,Bo,120', 'Bees,1,Cy,110', 'Bees,2,Di,190'];
    const season = play([`Date,Team,Position,Bowler,G1\n${rows.map((row) => `${DAY},${row}`).join('\n')}`], DUELS);
    expect([results(season), recapOf(season)[0].players.map(({ name }) => name)]).toEqual([
      { Ants: 2, Bees: 0 },
      ['Bo', 'Al'],
    ]);
  });

  test('are not in the standings of a league that has none', () => {
    expect(standingsOf(play([sheet('Ants,Al,1,2,3', 'Bees,Cy,1,2,3')])).players[0]).not.toHaveProperty('points');
  });
});

describe('a team that wins outright need not bowl', () => {
  const match = sheet('Ants,Al,150,150,150', 'Bees,Cy,140,140,140');
  const rules = {
    ...SCRATCH,
    bye: 'win',
    points: { playerGame: 1 },
    schedule: {
      [DAY]: [
        ['Ants', 'Bees'],
        ['Eels', 'bye'],
      ],
    },
  };

  test('a bye, once another match of the night is finished', () => {
    const season = play([match], rules);
    expect([results(season), standingsOf(season).warnings]).toEqual([{ Ants: 7, Bees: 0, Eels: 7 }, []]);
    expect(makeSchedule(season).nights[0]).not.toHaveProperty('missing');
    expect(results(play([sheet('Ants,Al,150,150,150')], rules))).toEqual({ Ants: 'waiting' });
    expect(results(play([match], { ...rules, bye: 'earn' }))).toEqual({ Ants: 7, Bees: 0 });
  });

  test('against a team that it names as forfeiting', () => {
    const text = `Date: ${DAY}\nAnts\nAgainst: Bees (forfeit)\nAl blind`;
    const rules = { games: 3, lineup: 2, points: { playerTotal: 1 } };
    expect(results(play([text], { ...rules, forfeit: 'win' }))).toEqual({ Ants: 6, Bees: 0 });
    expect(results(play([text], rules))).toEqual({ Ants: 0, Bees: 0 });
  });
});

test('a bonus never takes lost points below 0', () => {
  const season = play([sheet('Ants,Al,150,150,150', 'Bees,Cy,140,140,140')], {
    ...SCRATCH,
    adjustments: [{ night: DAY, team: 'Ants', points: 2 }],
  });
  expect(standingsOf(season).table[0]).toMatchObject({ won: 6, lost: 0 });
});

test.each([
  ['a match of four games', 'Ants\nAl 200 200 200 100\n\nBees\nCy 1 1 1 1', 700],
  ['a match of two', 'Ants\nAl 200 200\n\nBees\nCy 1 1', 400],
  ['no matches', 'Al 200 200 200 100', 600],
])('with %s, the standings and the awards have the same high series', (_, text, series) => {
  const season = play([text]);
  const award = listAwards(season).find((each) => each.award === 'highSeries');
  expect([standingsOf(season).players[0].highSeries, award.places[0].value]).toEqual([series, series]);
});

describe("a group's handicap", () => {
  const match = sheet('Ants,Al,160,160,160', 'Bees,Cy,160,160,160');
  const rules = {
    handicap: { base: 180, percent: 50, groups: { Women: { base: 200 } } },
    players: { Cy: { group: 'women' } },
  };
  const handicaps = (season) => [
    recapOf(season).map(({ players }) => players[0].handicap),
    standingsOf(season).players.map(({ handicap }) => handicap),
  ];

  test.each([
    ['has its own base', rules, {}, [10, 20]],
    [
      'may be amended',
      { ...rules, amendments: [{ from: DAY, handicap: { groups: { Women: { percent: 100, max: 15 } } } }] },
      {},
      [10, 15],
    ],
    ['gives way to a trial', rules, { base: 220 }, [30, 30]],
  ])('%s', (_, written, trial, expected) =>
    expect(handicaps(play([match], written, trial))).toEqual([expected, expected]),
  );

  test('is printed with the rules, and gets a warning if nobody is in the group', () => {
    expect(formatRules(makeRules('l', rules))).toContain('Handicap: 50% of 180; Women: 50% of 200');
    expect(standingsOf(play([match], { ...rules, players: {} })).warnings).toEqual([
      expect.stringContaining('no player is in it'),
    ]);
  });
});

describe('a high game or series', () => {
  const night = sheet(
    'Ants,Al,250,240,230',
    'Ants,Sam,279,,',
    'Ants,Cy,,100,100',
    'Bees,Bo,220,100,100',
    'Bees,Di,150,150,150',
  );
  const ORDER = ['highSeries', 'highGame', 'handicapSeries', 'handicapGame'];
  const winners = (rules, group = null) => {
    const awards = listAwards(play([night], rules)).filter((each) => each.of === 'player' && each.group === group);
    return ORDER.map((name) => awards.find(({ award }) => award === name).places[0]?.name);
  };

  test.each([
    ["is anyone's by default", SCRATCH, ['Al', 'Sam', 'Al', 'Sam']],
    ['may need some games', { ...SCRATCH, awards: { games: 3 } }, ['Al', 'Al', 'Al', 'Al']],
    ['may be the only one that a player wins', { awards: { games: 3, onePrize: true } }, ['Al', 'Bo', 'Di', undefined]],
    [
      'is no further prize with handicap, in a scratch league',
      { ...SCRATCH, awards: { games: 3, onePrize: true } },
      ['Al', 'Bo', 'Al', 'Bo'],
    ],
  ])('%s', (_, rules, expected) => expect(winners(rules)).toEqual(expected));

  test('is won in each group by itself', () => {
    const players = { Bo: { group: 'Men' }, Di: { group: 'Men' } };
    expect(winners({ ...SCRATCH, awards: { onePrize: true }, players }, 'Men').slice(0, 2)).toEqual(['Di', 'Bo']);
  });

  test('has its keys in the rules file', async () => {
    const read = (text) => readRules(Buffer.from(text), 'l');
    expect((await read('awards: {games: 16, one prize: Yes}')).awards).toEqual({ games: 16, onePrize: true });
    expect((await read('awards: {onePrize: maybe}')).errors).toMatchObject([
      { column: 20, message: 'Give true or false.' },
    ]);
  });
});
