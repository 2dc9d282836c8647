import * as core from '@glibwon/core/page';
import { describe, expect, test } from 'vitest';
import { findLastNight } from '../../../../core/league/results/schedule.ts';
import { followRanks } from '../../../../core/league/results/tables.ts';
import { play, standingsOf } from '../../../support/league.ts';

const [ONE, TWO, THREE, FOUR] = ['2027-01-05', '2027-01-12', '2027-01-19', '2027-01-26'];
const pairs = (text) => text.split(' ').map((pair) => [pair[0], pair[1] ?? 'bye']);
const rules = (schedule, more) => ({ handicap: { percent: 0 }, schedule, ...more });
/** One game for each team's one player. A score may come with the team's opponent. */
const night = (when, scores) =>
  `${typeof when === 'number' ? 'Week' : 'Date'},Team,Against,Bowler,Game 1\n${Object.entries(scores)
    .map(([team, own]) => `${when},${team},${own[1] ?? ''},${team}man,${own[0] ?? own}`)
    .join('\n')}\n`;
const met = (season, name) =>
  core
    .makeRecap(core.findNight(season, name))
    .teams.map(({ name, against, state }) => `${name}${against ?? ''} ${state}`);
const drawn = (season, week) =>
  core
    .makeSchedule(season)
    .nights[week - 1].matches.map(({ teams }) => teams.join(''))
    .join(' ');
const warningsOf = (season) => standingsOf(season).warnings;
const FIRST = night(ONE, { A: 100, B: 150, C: 200, D: 120 });

describe('the schedule pairs teams', () => {
  const TWO_NIGHTS = rules({ [TWO]: pairs('AC BD'), [ONE]: pairs('AB CD') });

  test('before their file does, and a missing opponent is waited for', () => {
    const season = play({ a: night(ONE, { A: 100, C: 90 }) }, TWO_NIGHTS);
    expect(met(season)).toEqual(['AB waiting', 'CD waiting']);
    expect(core.makeSchedule(season).nights.map(({ missing }) => missing)).toEqual([['B', 'D'], undefined]);
    expect(core.formatSchedule(core.makeSchedule(season))).toContain('2 sheets missing: B, D\n');
  });

  test('only where the sheets do not', () => {
    const season = play({ a: night(ONE, { A: [100, 'C'], B: 90, C: 80, D: 70 }) }, TWO_NIGHTS);
    expect(met(season)).toEqual(['AC played', 'CA played', 'B unpaired', 'D unpaired']);
  });

  test('and dates a week, for sheets, recaps, adjustments and copies', () => {
    const adjustments = [{ night: 'week-2', team: 'A', points: 5 }];
    const files = { a: night(2, { A: 100, C: 90 }), b: night(TWO, { A: 100 }) };
    const season = play(files, { ...TWO_NIGHTS, adjustments });
    expect([core.listNights(season), met(season, 'week-2')]).toEqual([
      [{ night: TWO, games: 2 }],
      ['AC played', 'CA played'],
    ]);
    expect(standingsOf(season, { from: TWO, to: TWO }).table[0]).toMatchObject({ team: 'A', won: 7 });
  });

  test('a week past its end comes last, with a warning', () => {
    const season = play(
      { a: night(3, { A: 100, B: 90 }), b: night(2, { A: 1, B: 2, C: 3, D: 4 }), c: FIRST },
      TWO_NIGHTS,
    );
    expect(season.nights.map(({ name }) => name)).toEqual([ONE, TWO, 'week-3']);
    expect(warningsOf(season)).toEqual([expect.stringContaining('The schedule has no week 3')]);
  });

  test('a sheet of another day, and a night that was passed over, are warned of', () => {
    const season = play({ a: night(TWO, { A: 1, B: 2, C: 3, D: 4 }), b: night('2027-01-13', { A: 5 }) }, TWO_NIGHTS);
    expect(warningsOf(season)).toEqual([
      expect.stringContaining('"A" has no opponent on 2027-01-13, which is not in the schedule'),
      expect.stringContaining(`On ${ONE}, no sheet has come for "A", "B", "C", "D"`),
    ]);
  });

  test('a match that is bowled early, or a night with no play, does not move the league on', () => {
    const schedule = { [ONE]: pairs('AB CD'), [TWO]: [], [THREE]: pairs('AC BD'), [FOUR]: pairs('AD BC') };
    const season = play({ a: FIRST, b: night(FOUR, { A: 1 }) }, rules(schedule));
    const all = core.listSchedule(season);
    const found = [core.findNextNight(all).night, findLastNight(season, season.nights, all).name, warningsOf(season)];
    expect(found).toEqual([THREE, ONE, []]);
  });

  test('from its first lane, by any spelling, past a pair of lanes that is left empty', () => {
    const schedule = {
      [ONE]: [
        ['Bye', 'the herns'],
        ['bye', 'bye'],
        ['Otters', 'Foxes'],
      ],
    };
    const season = play({}, rules(schedule, { firstLane: 11, teams: { Herons: { aliases: ['Herns'] } } }));
    expect(core.makeSchedule(season).nights[0].matches).toEqual([
      { lanes: '11-12', teams: ['Herons', 'bye'] },
      { lanes: '15-16', teams: ['Otters', 'Foxes'] },
    ]);
  });
});

describe('a position round', () => {
  const schedule = { [ONE]: pairs('AB CD'), [TWO]: 'position', [THREE]: pairs('AD BC'), [FOUR]: 'position' };
  const SECOND = night(TWO, { A: 130, B: 160, C: 140, D: 120 });

  test('has no pairs before there is a table, and is provisional while a sheet is missing', () => {
    expect(drawn(play({}, rules(schedule)), 2)).toBe('');
    const half = play({ a: night(ONE, { A: 100, B: 150 }) }, rules(schedule));
    expect([drawn(half, 2), core.makeSchedule(half).nights[1].provisional]).toEqual(['BA CD', true]);
    expect(core.makeSchedule(play({ a: FIRST }, rules(schedule))).nights[1].provisional).toBeUndefined();
  });

  test('follows the table before it, and not its own night or a later adjustment', () => {
    const adjustments = [{ night: TWO, team: 'A', points: 9 }];
    expect(drawn(play({ a: FIRST, b: SECOND }, rules(schedule, { adjustments })), 2)).toBe('CB DA');
  });

  test('is provisional while any earlier match is missing or unfinished', () => {
    const later = rules({ [ONE]: pairs('AB CD'), [TWO]: pairs('AC BD'), [THREE]: 'position' });
    const isProvisional = (files, more) => core.makeSchedule(play(files, { ...later, ...more })).nights[2].provisional;
    expect(isProvisional({ a: night(ONE, { A: 1, B: 2 }), b: SECOND })).toBe(true);
    expect([isProvisional({ a: FIRST, b: SECOND }, { games: 3 }), isProvisional({ a: FIRST, b: SECOND })]).toEqual([
      true,
      undefined,
    ]);
  });

  test('leaves out a team that has left, and takes in one that joins that night', () => {
    const changing = rules({
      [ONE]: pairs('AB CD'),
      [TWO]: pairs('AB D'),
      [THREE]: 'position',
      [FOUR]: pairs('AB DE'),
    });
    const files = { a: FIRST, b: night(TWO, { A: 1, B: 2 }) };
    expect(drawn(play(files, changing), 3)).toBe('BD Abye');
    expect(drawn(play({ ...files, c: night(THREE, { E: 9 }) }, changing), 3)).toBe('BD AE');
  });

  test('does not go by a part that has only an adjustment', () => {
    const adjustments = [{ night: '2027-01-10', team: 'C', points: -1 }];
    expect(drawn(play({ a: FIRST }, rules(schedule, { splits: ['2027-01-09'], adjustments })), 2)).toBe('CB DA');
  });

  test('gives the last of an odd number a bye', () => {
    const odd = rules({ [ONE]: pairs('AB C'), [TWO]: 'position' });
    expect(drawn(play({ a: night(ONE, { A: 100, B: 150, C: 200 }) }, odd), 2)).toBe('CB Abye');
  });

  test('after a correction, keeps who the sheets say met, and pairs the rest', () => {
    const corrected = night(ONE, { A: 190, B: 150, C: 200, D: 120 });
    expect(drawn(play({ a: corrected, b: SECOND }, rules(schedule)), 2)).toBe('CA BD');
    const said = play({ a: corrected, b: night(TWO, { A: 130, B: 160, C: [140, 'B'], D: 120 }) }, rules(schedule));
    expect([drawn(said, 2), met(said)]).toEqual(['CB AD', ['AD played', 'DA played', 'BC played', 'CB played']]);
  });

  test("goes by its own part's table, or the one before if it opens a part", () => {
    const files = { a: FIRST, b: SECOND, c: night(THREE, { A: 200, B: 100, C: 110, D: 105 }) };
    expect(drawn(play(files, rules(schedule, { splits: [THREE] })), 4)).toBe('AC DB');
    expect(drawn(play(files, rules(schedule, { splits: [TWO] })), 2)).toBe('CB DA');
  });
});

test('points start again at a split, and averages go on', () => {
  const split = rules({ [ONE]: pairs('AB'), [TWO]: pairs('AB') }, { splits: [FOUR, TWO] });
  const season = play({ a: night(ONE, { A: 100, B: 150 }), b: night(TWO, { A: 120, B: 110 }) }, split);
  const standings = standingsOf(season);
  expect(standings.parts.map(({ from, to, table }) => [from, to, table[0]?.team])).toEqual([
    [null, '2027-01-11', 'B'],
    [TWO, '2027-01-25', 'A'],
    [FOUR, null, undefined],
  ]);
  expect([standings.table.map(({ won }) => won), standings.players[0].average]).toEqual([[2, 2], 130]);
  expect(core.formatStandings(standings)).toMatch(/^Second third\n.*\nFirst third\n.*\nWhole season\n/s);
  expect(standingsOf(season, { from: TWO }).parts[0].table).toEqual([]);
  expect(followRanks(season, {}, 9).map(({ ranks }) => ranks.get('A'))).toEqual([2, 1]);
});

test("a team's regulars are its listed players and those who mostly play, with the next match's handicap", () => {
  const sheet = (date, ...names) => `Date: ${date}\nReds\n${names.map((name) => `${name} 100 100 100`).join('\n')}`;
  const files = { a: sheet(ONE, 'Al', 'Sub'), b: sheet(TWO, 'Al', 'Bo'), c: sheet(THREE, 'Bo', 'Al', 'Cy') };
  const players = { Cy: { team: 'Blues' }, Di: { team: 'Reds', average: 200 } };
  const [, reds] = core.listSquads(play(files, { players }));
  const describe = (members) => members.map(({ player, handicap }) => `${player.name} ${handicap}`);
  expect([describe(reds.regulars), describe(reds.substitutes)]).toEqual([
    ['Bo 108', 'Al 108', 'Di 18'],
    ['Cy 108', 'Sub 108'],
  ]);
});

describe('a rules file', () => {
  const read = (text) => core.readRules(new TextEncoder().encode(text), 'l');

  test.each([
    [`teams: {A: {}, B: {}}\nschedule:\n  ${ONE}: [[A, Z]]`, 3, 20, /"Z" is not among the teams/],
    [`schedule:\n  ${ONE}: [[A, B], [C, a]]`, 2, 28, /"a" plays twice on 2027-01-05/],
    [`schedule:\n  ${ONE}: [[A, A]]`, 2, 20, /plays twice/],
    [`teams: {A: {aliases: [Z]}, B: {}}\nschedule:\n  ${ONE}:\n    - [A, B]\n    - [Z, bye]`, 5, 8, /plays twice/],
    [`schedule:\n  ${ONE}: [[Herons, B]]\n  ${TWO}: [[B, Herns]]`, 3, 20, /"Herns" looks like a slip for "Herons"/],
    [`schedule:\n  ${ONE}: [[A, B, C]]`, 2, 16, /a list of pairs/],
    [`schedule:\n  ${ONE}: [A, B]`, 2, 16, /a list of pairs/],
    [`schedule:\n  ${ONE}: holiday`, 2, 15, /Give position/],
    [`schedule:\n  ${ONE}: position\n  2027/1/5: position`, 3, 3, /is here twice/],
    ['schedule:\n  1/5/2027: position', 2, 3, /year, month and day/],
    ['splits: [2027-02-30]', 1, 10, /as a date/],
    ['firstLane: 2', 1, 12, /odd/],
  ])('refuses %j', async (text, line, column, message) => {
    expect((await read(text)).errors[0]).toMatchObject({ line, column, message: expect.stringMatching(message) });
  });

  test('is read back as it is printed, whatever the names', async () => {
    const teams = ['A: b', '300', 'No', '"x"', '[y], z', 'é #1', 'null', '*a', 'position'];
    const schedule = core.planSchedule({ teams, start: ONE, weeks: 9, position: [5] });
    expect((await read(await core.printRules({ schedule }))).schedule).toEqual(schedule);
    expect(await read(`Schedule:\n  ${ONE}: Position\nSplits: ${TWO}`)).toMatchObject({
      schedule: { [ONE]: 'position' },
      splits: [TWO],
    });
  });
});

describe('moving a night takes its adjustments with it', () => {
  const schedule = { [ONE]: pairs('AB'), [TWO]: pairs('BA'), [THREE]: pairs('AB') };
  test.each([
    ['by its date', TWO, TWO, '2027-01-13', '2027-01-13'],
    ['by its week, which keeps its number', 'week-2', TWO, '2027-01-13', 'week-2'],
    ['by its week, past another night', 'week-2', TWO, FOUR, FOUR],
    ['and leaves those of a week whose number changes', 'week-3', ONE, '2027-01-13', THREE],
    ['but not if it is cancelled', TWO, TWO, undefined, TWO],
  ])('%s', (_, night, from, to, expected) => {
    const before = core.makeRules('l', { schedule, adjustments: [{ night, team: 'A', points: -1 }] });
    expect(core.moveNight(before, from, to).adjustments).toEqual([{ night: expected, team: 'A', points: -1 }]);
  });
});
