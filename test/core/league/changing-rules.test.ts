// What the desk does to the rules when something changes, and what it points out.
import * as core from '@glibwon/core/page';
import { describe, expect, test } from 'vitest';
import { play } from '../../support/league.ts';

const day = (date) => `2027-${date}`;
const [ONE, TWO, THREE, FOUR, FIVE] = ['01-05', '01-12', '01-19', '01-26', '02-02'].map(day);
const PAIR = [['Ants', 'Bees']];
const scheduled = (...nights) => ({ schedule: Object.fromEntries(nights.map((night) => [night, PAIR])) });
const SCRATCH = { handicap: { percent: 0 } };
const makeRules = (written) => core.makeRules('l', written);

function singles(night, scores) {
  const teams = Object.entries(scores).map(([team, score]) => `Team: ${team}\n${team}man ${score} ${score} ${score}`);
  return `${typeof night === 'number' ? 'Week' : 'Date'}: ${night}\n${teams.join('\n\n')}`;
}
const antsWin = (night) => singles(night, { Ants: 160, Bees: 150 });
const beesWin = (night) => singles(night, { Ants: 150, Bees: 170 });

describe('a change of rule', () => {
  const base = (value) => ({ handicap: { base: value } });

  test.each([
    ['is a new amendment', [], 'handicap.base', 200, [{ from: TWO, ...base(200) }]],
    [
      'joins that of its night',
      [{ from: 'week-2', blind: 5 }],
      'handicap.base',
      200,
      [{ from: 'week-2', blind: 5, ...base(200) }],
    ],
    ['that undoes that of its night leaves none', [{ from: TWO, ...base(200) }], 'handicap.base', 220, []],
    [
      'that undoes an earlier one is kept',
      [{ from: ONE, blind: 5 }],
      'blind',
      10,
      [
        { from: ONE, blind: 5 },
        { from: TWO, blind: 10 },
      ],
    ],
    ['takes a key away as none', [], 'games', undefined, [{ from: TWO, games: 'none' }]],
  ])('from a night %s', (_, amendments, key, after, expected) => {
    const rules = makeRules({ ...scheduled(ONE, TWO), games: 3, amendments });
    expect(core.changeFromNight(rules, [{ key, after }], TWO)).toEqual({ ...rules, amendments: expected });
  });

  test('for the whole season takes its key out of every amendment', () => {
    const amendments = [
      { from: ONE, ...base(200) },
      { from: TWO, handicap: { base: 210, max: 50 } },
    ];
    const rules = core.changeWholeSeason(makeRules({ amendments }), [{ key: 'handicap.base', after: 230 }]);
    expect([rules.handicap.base, rules.amendments]).toEqual([230, [{ from: TWO, handicap: { max: 50 } }]]);
  });

  test.each([
    ['the next scheduled night', [antsWin(ONE)], scheduled(ONE, THREE), THREE],
    [
      'the night after a pre-bowl',
      [antsWin(ONE), antsWin(TWO)],
      { ...scheduled(ONE, THREE, FOUR), teams: { Ants: {}, Bees: {}, Cats: {} } },
      THREE,
    ],
    ['a week on, with no schedule', [antsWin(ONE)], {}, TWO],
    ['the week after a pre-bowl, with no schedule', [antsWin(ONE), antsWin(TWO)], { teams: { Cats: {} } }, THREE],
    ['the next week, in a league of weeks', [antsWin(1), antsWin(2)], {}, 'week-3'],
  ])('starts on %s', (_, files, rules, night) => {
    expect(core.findNightToAmend(play(files, rules, {}, day('01-06')))).toBe(night);
  });
});

test.each([
  ['after its last match', [antsWin(ONE)], scheduled(ONE, TWO), TWO],
  ['after a match that it bowled since one that was postponed', [antsWin(TWO)], scheduled(ONE, TWO, THREE), THREE],
  ['from the start if it never came', [], scheduled(ONE, TWO), ONE],
  ['from the next day, with no schedule', [antsWin(ONE)], {}, day('01-06')],
])('a team drops out %s', (_, files, rules, night) => {
  const season = play(files, rules);
  expect(core.findNightToLeave(season, season.roster.findTeam('Ants'))).toBe(night);
});

describe('snow', () => {
  const P = 'position';
  test.each([
    ['a week', { [ONE]: PAIR, [TWO]: PAIR, [THREE]: P }, { [ONE]: PAIR, [THREE]: PAIR, [FOUR]: P }],
    ['past an empty night', { [TWO]: PAIR, [THREE]: [], [FOUR]: P }, { [THREE]: [], [FOUR]: PAIR, [FIVE]: P }],
    ['past a gap', { [ONE]: PAIR, [TWO]: PAIR, [FOUR]: P }, { [ONE]: PAIR, [FOUR]: PAIR, [FIVE]: P }],
    ['past an empty night at the end', { [TWO]: P, [THREE]: [] }, { [THREE]: [], [FOUR]: P }],
    ['a fortnight', { [TWO]: PAIR, [FOUR]: P }, { [FOUR]: PAIR, [day('02-09')]: P }],
  ])('moves the nights back %s', (_, schedule, expected) => {
    expect(core.snowOff(makeRules({ schedule }), TWO).schedule).toEqual(expected);
  });

  const tiedTo = (night, date = night) => ({
    splits: [date],
    amendments: [{ from: night, blind: 5 }],
    adjustments: [{ night, team: 'Ants', points: 1 }],
    rollOffs: [{ night, teams: PAIR[0] }],
    teams: { Ants: { left: date } },
  });

  test.each([
    [[ONE], [ONE]],
    [[day('01-09')], [day('01-09')]],
    [[TWO], [FOUR]],
    [[day('01-14')], [day('01-28')]],
    [[day('01-23')], [day('02-01')]],
    [[day('02-06')], [day('02-13')]],
    [['week-2', TWO], [FOUR]],
    [
      ['week-5', FIVE],
      ['week-5', day('02-09')],
    ],
  ])('takes what is tied to %j to %j', (before, after) => {
    const schedule = { ...scheduled(ONE, TWO, FOUR, FIVE).schedule, [THREE]: [] };
    expect(core.snowOff(makeRules({ schedule, ...tiedTo(...before) }), TWO)).toMatchObject(tiedTo(...after));
  });

  test('names the sheets of the nights that move, and knows which follow by their week', () => {
    const season = play({ a: antsWin(ONE), b: antsWin(THREE), c: antsWin(4) }, scheduled(ONE, TWO, THREE, FOUR));
    expect(core.listSnowedSheets(season, TWO)).toMatchObject([
      { sheet: { source: 'b' }, teams: PAIR[0], from: THREE, to: FOUR, follows: false },
      { sheet: { source: 'c' }, from: FOUR, to: FIVE, follows: true },
    ]);
  });
});

test.each([
  ['a day earlier takes them along', TWO, day('01-11'), day('01-11')],
  ['a day later takes them along', TWO, day('01-13'), day('01-13')],
  ['later stays before them', day('01-13'), day('01-14'), day('01-15')],
  ['earlier stays after them', day('01-11'), day('01-10'), day('01-10')],
  ['past another night leaves them', TWO, FOUR, TWO],
  ['nowhere leaves them', TWO, undefined, TWO],
])('of splits and amendments, a night that moves %s', (_, start, to, expected) => {
  const starting = (date) => ({ splits: [date], amendments: [{ from: date, blind: 5 }] });
  const rules = makeRules({ ...scheduled(ONE, TWO, THREE), ...starting(start) });
  expect(core.moveNight(rules, TWO, to)).toMatchObject(starting(expected));
});

describe('the desk', () => {
  const OFF = day('01-13');
  const level = [antsWin(ONE), beesWin(TWO)];
  const rollOffs = [{ night: OFF, teams: PAIR[0] }];
  const tie = { lastNight: TWO, points: 4, rollOff: undefined, freeDate: OFF };

  test.each([
    ['at the end of the season', level, scheduled(ONE, TWO), [tie]],
    ['at the end of a half', level, { ...scheduled(ONE, TWO, THREE), splits: [THREE] }, [tie]],
    ['once the next half begins, with no schedule', [...level, antsWin(THREE)], { splits: [THREE] }, [tie]],
    ['whose roll-off is to come', level, { ...scheduled(ONE, TWO), rollOffs }, [{ rollOff: OFF }]],
    ['but not once a roll-off has decided it', [...level, antsWin(OFF)], { ...scheduled(ONE, TWO), rollOffs }, []],
    ['but not with a night to come', level, scheduled(ONE, TWO, THREE), []],
    ['but not with a match to make up', [antsWin(ONE), beesWin(THREE)], scheduled(ONE, TWO, THREE), []],
    ['but not if nothing says that the season is over', level, {}, []],
  ])('points out a tie %s', (_, files, rules, ties) => {
    expect(core.describeDesk(play(files, { ...SCRATCH, ...rules })).ties).toMatchObject(ties);
  });

  const four = singles(ONE, { Ants: 150, Bees: 150, Cats: 150, Dogs: 150 });
  const pairs = [...PAIR, ['Cats', 'Dogs']];
  test.each([
    ['on a roll-off night', [four, antsWin(OFF)], { rollOffs }, OFF, ONE],
    ['on a night that is ahead', [four, antsWin(TWO)], {}, ONE, ONE],
    [
      'on a scheduled night that is ahead',
      [four, antsWin(TWO)],
      { schedule: { [ONE]: pairs, [TWO]: pairs } },
      ONE,
      ONE,
    ],
    ['that has dropped out', [four, antsWin(TWO)], { teams: { Cats: { left: TWO }, Dogs: { left: TWO } } }, TWO, TWO],
  ])('misses no team %s', (_, files, rules, today, night) => {
    expect(core.describeDesk(play(files, rules, {}, today)).openNights).toEqual([{ night, teams: [] }]);
  });

  test.each([
    ['2027-01-06T08:00Z', undefined, 0],
    ['2027-01-06T18:00Z', undefined, 1],
    ['2027-01-08T03:00Z', day('01-07'), 0],
  ])('takes a change at %s to a sheet bowled on %s for %i after its night', (time, bowled, count) => {
    const season = play([{ text: antsWin(ONE), bowled, changedAt: Date.parse(time) }], { timeZone: 'America/Chicago' });
    expect(core.describeDesk(season).changedSheets).toHaveLength(count);
  });
});

test.each([
  [{ points: { game: 2 } }, 'the number of points for a game goes from 1 to 2'],
  [{ players: { Antsman: { average: 220 } } }, 'the average of Antsman goes from 160 to 220'],
  [{ rollOffs: [{ night: ONE, teams: PAIR[0] }] }, 'it would be a roll-off'],
  [
    {
      schedule: {
        [ONE]: [
          ['Ants', 'bye'],
          ['Bees', 'bye'],
        ],
      },
    },
    'the teams would be paired differently',
  ],
])('under %j a match changes because %s', (rules, cause) => {
  const [before, after] = [play([antsWin(ONE)]), play([antsWin(ONE)], rules)];
  expect(core.findChangedResults(before, after).map((each) => core.findCause(before, after, each))).toEqual([cause]);
});
