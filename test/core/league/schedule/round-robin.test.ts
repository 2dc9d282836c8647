import { describe, expect, test } from 'vitest';
import { planSchedule } from '../../../../core/league/schedule/round-robin.ts';
import { Fault } from '../../../../core/text/fault.ts';

const nameTeams = (count) => Array.from({ length: count }, (_, at) => `T${at}`);
const plan = (changes) => planSchedule({ teams: nameTeams(4), start: '2027-01-05', weeks: 4, ...changes });
const spread = (counts) => Math.max(...counts) - Math.min(...counts);
const nameMatches = (pairs) => pairs.map((pair) => pair.toSorted().join()).sort();

describe.each(Array.from({ length: 47 }, (_, at) => at + 2))('%i teams', (size) => {
  const teams = nameTeams(size);
  const places = size % 2 ? [...teams, 'bye'] : teams;
  const cycle = places.length - 1;

  test.each([
    // With four teams, any three nights leave someone on one pair of lanes throughout.
    { name: 'one cycle', weeks: cycle, lanesApart: size === 4 ? 3 : 2, sidesApart: size % 2 ? 0 : 1 },
    { name: '36 weeks', weeks: 36, lanesApart: 2, sidesApart: 2 },
  ])('have a fair schedule for $name', ({ weeks, lanesApart, sidesApart }) => {
    const nights = Object.values(plan({ teams, weeks }));
    expect(nights).toHaveLength(weeks);
    expect(new Set(nights.map((pairs) => pairs.flat().sort().join()))).toEqual(new Set([places.toSorted().join()]));
    for (let from = 0; from < weeks; from += cycle) {
      const matches = nameMatches(nights.slice(from, from + cycle).flat());
      expect(new Set(matches).size).toBe(matches.length);
    }

    const seen = new Map(places.map((team) => [team, { lanes: nights[0].map(() => 0), lead: 0, byes: 0, stays: 0 }]));
    for (const [week, pairs] of nights.entries()) {
      for (const [lanes, pair] of pairs.entries()) {
        for (const team of pair) {
          const own = seen.get(team);
          own.lanes[lanes]++;
          if (nights[week - 1]?.[lanes].includes(team)) own.stays++;
          if (pair[1] === 'bye') own.byes++;
          else own.lead += team === pair[0] ? 1 : -1;
        }
      }
    }
    const worst = (figureOf) => Math.max(...teams.map((team) => figureOf(seen.get(team))));
    expect(nights.flat().some(([first]) => first === 'bye')).toBe(false);
    expect(spread(teams.map((team) => seen.get(team).byes))).toBeLessThanOrEqual(1);
    expect(worst(({ lanes }) => spread(lanes))).toBeLessThanOrEqual(lanesApart);
    expect(worst(({ lead }) => Math.abs(lead))).toBeLessThanOrEqual(sidesApart);
    // A small league has too few lanes to keep everyone moving.
    const stays = teams.reduce((sum, team) => sum + seen.get(team).stays, 0);
    if (size >= 9) expect(stays / size / weeks).toBeLessThan(0.07);
  });
});

test('skipped dates are passed over, and are not weeks', () => {
  const schedule = plan({ skip: ['2027-01-26', '2027-01-05', '2027-01-26'] });
  expect(Object.keys(schedule)).toEqual(['2027-01-12', '2027-01-19', '2027-02-02', '2027-02-09']);
  expect(Object.values(schedule)).toEqual(Object.values(plan()));
});

test('the round robin goes on after a position round', () => {
  const [first, second, third, fourth, fifth] = Object.values(plan({ weeks: 5, position: [5, 2] }));
  expect([second, fifth]).toEqual(['position', 'position']);
  expect([first, third, fourth].map(nameMatches)).toEqual(Object.values(plan({ weeks: 3 })).map(nameMatches));
});

test('the most teams and the most weeks are allowed', () => {
  expect(plan({ teams: nameTeams(100) })['2027-01-05']).toHaveLength(50);
  expect(Object.keys(plan({ weeks: 366 })).at(-1)).toBe('2034-01-03');
});

test.each([
  [{ teams: ['Herons'] }, 'for 1 team. Name from 2 to 100.'],
  [{ teams: nameTeams(101) }, 'for 101 teams.'],
  [{ teams: ['Herons', 'Otters', 'the HERONS'] }, '"the HERONS" is named twice.'],
  [{ teams: ['Herons', 'Bye'] }, 'cannot be called "Bye".'],
  [{ weeks: 367 }, '367 weeks. Give from 1 to 366.'],
  [{ weeks: 0 }, '0 weeks.'],
  [{ weeks: 2.5 }, '2.5 weeks.'],
  [{ position: [1] }, 'Week 1 cannot be a position round.'],
  [{ position: [2, 5] }, 'Week 5 cannot be a position round. Choose a week after the first, and no later than week 4.'],
  [{ skip: ['2027-01-13'] }, '2027-01-13 is not in the season, which is weekly from 2027-01-05 to 2027-01-26.'],
  [{ skip: ['2026-12-29'] }, '2026-12-29 is not in the season'],
  [{ skip: ['2027-02-02'] }, '2027-02-02 is not in the season'],
])('mistake %# is refused', (changes, message) => {
  const fault = plan(changes);
  expect(fault).toBeInstanceOf(Fault);
  expect(fault).toMatchObject({ code: 'bad-rules', message: expect.stringContaining(message) });
});
