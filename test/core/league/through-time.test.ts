// A league through time: make-ups, pre-bowls, amendments, captains' claims and roll-offs.
import { findChangedResults, findNight, listWarnings, makeRecap, makeSchedule, readRules } from '@glibwon/core';
import { describeBlankSheets, describeHome, describeTeamNight, listMembers } from '@glibwon/core/page';
import { describe, expect, test } from 'vitest';
import { play, standingsOf } from '../../support/league.ts';

const [ONE, TWO, THREE, FOUR] = ['2027-01-05', '2027-01-12', '2027-01-19', '2027-01-26'];
const SCRATCH = { handicap: { percent: 0 } };
const PAIRS = [
  ['Ants', 'Bees'],
  ['Cats', 'Dogs'],
];
const scheduled = (...nights) => ({ schedule: Object.fromEntries(nights.map((night) => [night, PAIRS])) });

/** Each team has one player, who bowls the same score in each game. */
function singles(night, scores, { games = 3, against } = {}) {
  const teams = Object.entries(scores).map(
    ([team, score]) => `Team: ${team}\n${against ? `Against: ${against}\n` : ''}${team}man${` ${score}`.repeat(games)}`,
  );
  return `Date: ${night}\n${teams.join('\n\n')}`;
}
const byCaptain = (team, text) => ({ text, changedBy: { role: 'captain', team } });

const recapOf = (season, night) => makeRecap(findNight(season, night)).teams;
const results = (season, night) =>
  Object.fromEntries(recapOf(season, night).map(({ name, points, state }) => [name, points ?? state]));
const handicapOn = (season, night) => recapOf(season, night).find(({ name }) => name === 'Ants').players[0].handicap;

describe('a make-up', () => {
  const around = { 1: singles(ONE, { Ants: 150, Bees: 150 }), 3: singles(THREE, { Ants: 160, Bees: 150 }) };
  const late = singles(TWO, { Ants: 190, Bees: 150 });

  test.each([
    ['2027-01-21', [63, 63, 48]],
    [THREE, [63, 63, 48]],
    ['2027-01-18', [63, 45, 48]],
    [undefined, [63, 45, 48]],
  ])('that was bowled on %s counts in the handicaps of the nights after that', (bowled, handicaps) => {
    const season = play({ ...around, 2: { text: late, bowled }, 4: singles(FOUR, { Ants: 150, Bees: 150 }) });
    expect([TWO, THREE, FOUR].map((night) => handicapOn(season, night))).toEqual(handicaps);
  });

  test('that does not say so changes a later match, and that is found', () => {
    expect(findChangedResults(play(around), play({ ...around, 2: late }))).toEqual([
      { night: THREE, teams: ['Ants', 'Bees'], before: [4, 0], after: [0, 4] },
    ]);
  });

  test('waits for its own games, though both teams have bowled a later night', () => {
    const begun = { text: singles(TWO, { Ants: 190, Bees: 150 }, { games: 1 }), bowled: '2027-01-21' };
    expect(results(play({ ...around, begun }), TWO)).toEqual({ Ants: 'waiting', Bees: 'waiting' });
  });

  test("may borrow a newcomer from another team, who stays one player with that night's first average", () => {
    const first = singles(ONE, { Ants: 150, Bees: 150 });
    const borrowed = {
      text: singles(ONE, { Cats: 250, Dogs: 100 }).replace('Catsman', 'Antsman'),
      bowled: '2027-01-07',
    };
    const season = play({ first, borrowed });
    expect([handicapOn(season, ONE), standingsOf(season).players[0].games]).toEqual([63, 6]);
  });

  test('does not change who met in a position round before it', () => {
    const rules = { ...SCRATCH, schedule: { [ONE]: PAIRS, [TWO]: PAIRS, [THREE]: 'position' } };
    const files = {
      1: singles(ONE, { Ants: 150, Bees: 100, Cats: 120, Dogs: 140 }),
      2: singles(TWO, { Ants: 150, Bees: 100 }),
      makeUp: { text: singles(TWO, { Cats: 300, Dogs: 100 }), bowled: '2027-01-21' },
    };
    expect(makeSchedule(play(files, rules)).nights[2].matches[0].teams).toEqual(['Ants', 'Dogs']);
    files.makeUp.bowled = '2027-01-14';
    expect(makeSchedule(play(files, rules)).nights[2].matches[0].teams).toEqual(['Ants', 'Cats']);
  });
});

describe('a pre-bowl', () => {
  const first = singles(ONE, { Ants: 150, Bees: 140, Cats: 130, Dogs: 120 });
  const early = { text: singles(TWO, { Ants: 210, Bees: 140 }), bowled: '2027-01-07' };
  const rules = { ...scheduled(ONE, TWO, THREE), splits: [TWO] };

  test('counts in the table, but is not last night, starts no part and is in no earlier handicap', () => {
    const season = play({ first, early }, rules, {}, '2027-01-08');
    const { table, parts, players } = standingsOf(season);
    const home = describeHome(season, {}, false);
    expect([table[0].matches, parts[1].table, findNight(season).name]).toEqual([2, [], ONE]);
    expect([home.lastNight.night, home.header.lastNight, home.nextNight.night, home.tables[0].title]).toEqual([
      ONE,
      ONE,
      TWO,
      'League table',
    ]);
    const printed = describeBlankSheets(season).sheets[0].teams[0].regulars[0].handicap;
    expect([printed, players[0].nextHandicap, listMembers(season)[0].handicap, handicapOn(season, TWO)]).toEqual([
      63, 63, 63, 63,
    ]);
  });

  test('is last night once its night has come, or if the whole season lies ahead', () => {
    for (const today of [TWO, '2026-12-30']) expect(findNight(play({ first, early }, rules, {}, today)).name).toBe(TWO);
  });

  test('that is weeks ahead waits for the handicaps of its night, and so never changes', () => {
    const far = { text: singles(THREE, { Ants: 160, Bees: 140 }), bowled: '2027-01-07' };
    const waiting = play({ first, far }, rules, {}, '2027-01-08');
    expect([results(waiting, THREE).Ants, listWarnings(waiting)]).toEqual(['waiting', []]);
    expect(
      results(play({ first, far, second: singles(TWO, { Ants: 200, Bees: 140 }) }, rules, {}, TWO), THREE).Ants,
    ).toBe(0);
  });

  test("does not end tonight's match after its first game", () => {
    const next = { text: singles(THREE, { Ants: 150, Bees: 140 }), bowled: '2027-01-07' };
    const begun = singles(TWO, { Ants: 150, Bees: 140 }, { games: 1 });
    expect(results(play({ first, next, begun }, { ...rules, ...SCRATCH }), TWO).Ants).toBe('waiting');
  });
});

describe('an amendment', () => {
  const files = Object.fromEntries([ONE, TWO, THREE].map((night) => [night, singles(night, { Ants: 150, Bees: 140 })]));
  const amendments = [
    { from: THREE, handicap: { max: 'none' }, points: { game: 2 } },
    { from: TWO, handicap: { base: 200, max: 40 }, points: { total: 3 } },
  ];

  test('holds from its night, key by key, in the order of the nights', () => {
    const season = play(files, { amendments });
    expect([ONE, TWO, THREE].map((night) => handicapOn(season, night))).toEqual([63, 40, 45]);
    expect([ONE, TWO, THREE].map((night) => results(season, night).Ants)).toEqual([4, 6, 9]);
    expect(play(files, { amendments }, { base: 250 }).nights.map(({ rules }) => rules.handicap.base)).toEqual([
      250, 250, 250,
    ]);
  });

  test('is in the handicaps that are printed for its first night, and not before', () => {
    const rules = { ...scheduled(ONE, TWO, THREE), amendments: [{ from: 'week-3', handicap: { base: 200 } }] };
    const printed = (...nights) =>
      standingsOf(
        play(
          nights.map((night) => files[night]),
          rules,
        ),
      ).players[0].handicap;
    expect([printed(ONE), printed(ONE, TWO)]).toEqual([63, 45]);
    expect(describeTeamNight(play([files[ONE]], rules), 'Ants', THREE).players[0].handicap).toBe(45);
  });

  test('goes by weeks in a league that has no dates', () => {
    const weeks = [1, 2, 10].map((week) =>
      singles(ONE, { Ants: 150, Bees: 140 }).replace(`Date: ${ONE}`, `Week: ${week}`),
    );
    const season = play(weeks, {
      amendments: [
        { from: 'week-10', handicap: { base: 180 } },
        { from: 'week-2', handicap: { base: 200 } },
      ],
    });
    expect(season.nights.map(({ name }) => handicapOn(season, name))).toEqual([63, 45, 27]);
  });
});

describe("a captain's claim", () => {
  const others = singles(ONE, { Cats: 130, Dogs: 120 });
  const claim = (team, against, night = ONE) => byCaptain(team, singles(night, { [team]: 200 }, { against }));

  test.each([
    [
      'a team that the schedule gives to another',
      { others, a: claim('Ants', 'Cats') },
      { Ants: 'held', Cats: 4, Dogs: 0 },
    ],
    [
      'a bye that is not scheduled',
      { a: claim('Ants', 'bye'), b: singles(ONE, { Bees: 100 }) },
      { Ants: 'held', Bees: 'held' },
    ],
    ['a team whose sheet agrees', { a: claim('Ants', 'Cats'), c: claim('Cats', 'Ants') }, { Ants: 2, Cats: 2 }],
    ['the scheduled team', { a: claim('Ants', 'Bees'), b: singles(ONE, { Bees: 100 }) }, { Ants: 4, Bees: 0 }],
  ])('of %s', (_, files, expected) => {
    expect(results(play(files, { ...SCRATCH, ...scheduled(ONE) }), ONE)).toEqual(expected);
  });

  test('that is held gets a warning, and is not offered to the other captain', () => {
    const season = play({ a: claim('Ants', 'Cats') }, { ...SCRATCH, ...scheduled(ONE) });
    expect(standingsOf(season).warnings).toEqual([expect.stringContaining('"Ants" names Cats as its opponent')]);
    expect(describeTeamNight(season, 'Cats', ONE).opponent).toBe('Dogs');
  });

  test.each([
    ['that name each other', { c: claim('Cats', 'Dogs'), d: claim('Dogs', 'Cats') }],
    ['of which one names the other', { c: claim('Cats', 'Dogs'), d: claim('Dogs') }],
    ['of one file', { others }],
  ])('with no schedule leaves alone two teams %s', (_, files) => {
    for (const team of ['Cats', 'Dogs']) {
      const season = play({ ...files, a: claim('Ants', team) }, SCRATCH);
      expect([findChangedResults(play(files, SCRATCH), season), results(season, ONE).Ants]).toEqual([[], 'held']);
    }
  });

  test('of lanes that two teams have leaves those two alone', () => {
    const onLane = (team, lane) => byCaptain(team, `Lane: ${lane}\n${singles(ONE, { [team]: 150 })}`);
    const season = play({ c: onLane('Cats', 3), d: onLane('Dogs', 4), a: onLane('Ants', 3) }, SCRATCH);
    expect(results(season, ONE)).toEqual({ Ants: 'unpaired', Cats: 2, Dogs: 2 });
  });
});

describe('a roll-off', () => {
  const OFF = '2027-01-16';
  const level = { 1: singles(ONE, { Ants: 200, Bees: 150 }), 2: singles(TWO, { Ants: 150, Bees: 160 }) };
  const rules = { ...SCRATCH, games: 3, rollOffs: [{ night: OFF, teams: ['Ants', 'Bees'] }] };
  const rank = (table) => table.map(({ rank, team, won, matches }) => `${rank} ${team} ${won} ${matches}`);

  test('of any length breaks the tie, gives no points, and counts in averages', () => {
    const { table, rollOffs, players, warnings } = standingsOf(
      play({ ...level, off: singles(OFF, { Ants: 150, Bees: 170 }, { games: 1 }) }, rules),
    );
    expect([rank(table), players[0].games, warnings]).toEqual([['1 Bees 4 2', '2 Ants 4 2'], 7, []]);
    expect(rollOffs).toEqual([{ night: OFF, teams: ['Ants', 'Bees'], winner: 'Bees' }]);
  });

  test('that is level on points goes by its total, and has no winner before it is bowled', () => {
    const off = `Date: ${OFF}\nTeam: Ants\nAntsman 150 150\n\nTeam: Bees\nBeesman 140 170`;
    const winnerOf = (files) => standingsOf(play(files, { ...rules, points: { total: 0 } })).rollOffs[0].winner;
    expect([winnerOf({ ...level, off }), winnerOf(level)]).toEqual(['Bees', null]);
  });

  test('breaks a tie only in its own part', () => {
    const files = { ...level, off: singles(OFF, { Ants: 150, Bees: 170 }) };
    const { table, parts } = standingsOf(play(files, { ...rules, splits: [THREE] }));
    expect([parts[0].table[0].team, table[0].team]).toEqual(['Bees', 'Ants']);
  });
});

describe('someone who leaves', () => {
  const first = singles(ONE, { Ants: 150, Bees: 140, Cats: 130, Dogs: 120 });

  test('as a team gives its coming opponents a bye, and is not drawn', () => {
    const rules = {
      schedule: { [ONE]: PAIRS, [TWO]: PAIRS, [THREE]: 'position' },
      teams: { Ants: { left: TWO }, Bees: {}, Cats: {}, Dogs: {} },
    };
    const pairs = makeSchedule(play({ first }, rules)).nights.map(({ matches }) => matches.map(({ teams }) => teams));
    expect(pairs.slice(0, 2)).toEqual([PAIRS, [['Bees', 'bye'], PAIRS[1]]]);
    expect(pairs[2].flat().sort()).toEqual(['Bees', 'Cats', 'Dogs', 'bye']);
  });

  test("as a player is off the team's sheets, and a shared alias on its old sheets is still theirs", () => {
    const files = { first: first.replace('Antsman', 'Mike').replace('Beesman', 'Mike') };
    const day = { team: 'Bees', aliases: ['Mike'], average: 100 };
    const roe = { aliases: ['Mike'], average: 200 };
    const before = play(files, { ...scheduled(ONE, TWO), players: { Roe: { ...roe, team: 'Ants' }, Day: day } });
    for (const team of [undefined, 'Bees']) {
      const after = play(files, {
        ...scheduled(ONE, TWO),
        players: { Roe: { ...roe, team, formerTeams: ['Ants'] }, Day: day },
      });
      expect([recapOf(after, ONE), describeTeamNight(after, 'Ants', TWO).lineup]).toEqual([recapOf(before, ONE), ['']]);
    }
  });
});

test.each([
  ['amendments:\n  - {handicap: {base: 200}}', 2, 5, /Give the night that it holds from/],
  ['amendments:\n  - {from: soon, blind: 5}', 2, 12, /Name a night/],
  ['amendments:\n  - {from: 2027-02-02}', 2, 5, /changes nothing/],
  ['amendments:\n  - {from: 2027-02-02, tieBreak: pins, blind: 5}', 2, 24, /not known here. Use from, handicap/],
  ['amendments:\n  - {from: 2027-02-02, handicap: {base: lots}}', 2, 41, /whole number/],
  ['handicap: {min: 10}\namendments:\n  - {from: 2027-02-02, handicap: {max: 5}}', 3, 34, /min is above/],
  ['rollOffs:\n  - {night: 2027-02-27, teams: [Ants]}', 2, 32, /between two teams/],
  ['rollOffs:\n  - {night: 2027-02-27, teams: [Ants, ants]}', 2, 39, /twice/],
  [
    'teams: {Ants: {}, Bees: {}}\nrollOffs:\n  - {night: 2027-02-27, teams: [Ants, Beez]}',
    3,
    39,
    /not among the teams/,
  ],
  [
    'schedule: {2027-02-27: [[Ants, Cats], [Bees, Dogs]]}\nrollOffs:\n  - {night: 2027-02-27, teams: [Ants, Bees]}',
    3,
    13,
    /a date of its own/,
  ],
])('%s is refused at its place', async (text, line, column, message) => {
  const { errors } = await readRules(Buffer.from(text), 'l');
  expect(errors).toMatchObject([{ line, column, message: expect.stringMatching(message) }]);
});
