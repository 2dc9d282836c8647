// Each key of the rule book, from a table of named cases.
import { findNight, formatRecap, formatStandings, formatStandingsCsv, makeRecap } from '@glibwon/core';
import { describe, expect, test } from 'vitest';
import { play, standingsOf } from '../../../support/league.ts';

const SCRATCH = { handicap: { percent: 0 } };
const toFiles = (weeks) => Object.fromEntries(weeks.map((text, at) => [`w${at}`, `Week: ${at + 1}\n${text}`]));
const lastTeams = (weeks, rules) => makeRecap(findNight(play(toFiles(weeks), rules))).teams;
const listed = (averages) => Object.fromEntries(Object.entries(averages).map(([name, average]) => [name, { average }]));

describe("a player's average, handicap and score", () => {
  const carried = (games, more) => ({ players: { Al: { carried: { pins: 100 * games, games }, ...more } } });
  test.each([
    ['max bounds a handicap', ['Al 100'], { handicap: { max: 80 } }, [100, 80, 100]],
    ['min may be negative, and the fraction is dropped', ['Al 235'], { handicap: { min: -20 } }, [235, -13, 235]],
    ['and bounds it', ['Al 290'], { handicap: { min: -20 } }, [290, -20, 290]],
    [
      'drop holds an average up',
      ['Al 100 100 100', 'Al 99'],
      { handicap: { drop: 10 }, players: listed({ Al: 190 }) },
      [180, 36, 99],
    ],
    [
      'but not down',
      ['Al 200 200 200', 'Al 99'],
      { handicap: { drop: 10 }, players: listed({ Al: 190 }) },
      [200, 18, 99],
    ],
    ['carried games are earlier games', ['Al 201', 'Al 99'], carried(3), [125, 85, 99]],
    ['that count towards enteringGames', ['Al 99'], carried(3, { average: 190 }), [100, 108, 99]],
    ['when there are enough', ['Al 99'], carried(2, { average: 190 }), [190, 27, 99]],
    ['a blind by percentage is rounded down', ['Al 155', 'Al blind'], { blind: '10%' }, [155, 58, 139]],
    ['on the difference, a player has no handicap', ['Al 100'], { handicap: { method: 'difference' } }, [100, 0, 100]],
  ])('%s', (_, weeks, rules, expected) => {
    const [{ average, handicap, scores }] = lastTeams(
      weeks.map((rows) => `A\n${rows}`),
      rules,
    )[0].players;
    expect([average, handicap, ...scores]).toEqual(expected);
  });
});

describe("the teams' pins with handicap, on the difference", () => {
  const players = listed({ Al: 150, An: 140, Bo: 171, Be: 100 });
  test.each([
    ['the lower team gets its percentage', 'A\nAl 100\n\nB\nBo 100', {}, [[116], [100]]],
    ['up to max', 'A\nAl 100\n\nB\nBo 100', { max: 10 }, [[110], [100]]],
    [
      'game by game',
      'A\nAl 100 100\n\nB\nBo 100\nBe - 100',
      {},
      [
        [116, 100],
        [100, 140],
      ],
    ],
    ['and a team with no opponent gets none', 'A\nAgainst: bye\nAl 100', {}, [[100]]],
  ])('%s', (_, night, more, expected) => {
    const teams = lastTeams([night], { players, handicap: { method: 'difference', percent: 80, ...more } });
    expect(teams.map(({ withHandicap }) => withHandicap)).toEqual(expected);
  });
});

describe('with no opponent', () => {
  const players = listed({ Al: 150, An: 100 });
  const [BYE, FORFEIT] = ['bye', 'B (forfeit)'].map((against) => `A\nAgainst: ${against}\nAl 130\nAn 100`);
  test.each([
    ['the margin is the blind', BYE, { blind: 5 }, [240], 0],
    ['or 10, beside a percentage', BYE, { blind: '50%' }, [230], 2],
    ['or its own', BYE, { margin: 9 }, [232], 0],
    ['a bye may be won outright', BYE, { margin: 0, bye: 'win' }, undefined, 2],
    ['which says nothing of a forfeit', FORFEIT, { margin: 0, bye: 'win' }, [250], 0],
    ['a forfeit may be too', FORFEIT, { margin: 0, forfeit: 'win' }, undefined, 2],
    ['each player earns their own point', BYE, { points: { playerGame: 5 } }, [230], 7],
  ])('%s', (_, night, rules, target, points) => {
    const [team] = lastTeams([night], { players, ...rules });
    expect([team.target, team.points]).toEqual([target, points]);
  });
});

describe("each player's points", () => {
  const players = listed({ Al: 150, An: 150, Bo: 150, Be: 100, Sub: 150 });
  const points = { game: 0, total: 0, playerGame: 1, playerTotal: 10 };
  test.each([
    ['go by order, and a tie splits', 'Al 150\nAn 100', 'Bo 140\nBe 100', SCRATCH, 'Al 11, An 5.5, Bo 0, Be 5.5'],
    ['are with handicap', 'Al 150', 'Be 106', {}, 'Al 0, Be 11'],
    [
      'or on their two averages',
      'Al 150\nAn 150',
      'Be 106\nBo 140',
      { handicap: { method: 'difference' } },
      'Al 0, An 11, Be 11, Bo 0',
    ],
    [
      'who comes in takes the empty place',
      'Al 100\nAn 100 200\nSub - 100',
      'Bo 90 90\nBe 190 190',
      SCRATCH,
      'Al 1, An 1, Sub 11, Bo 0, Be 11',
    ],
    [
      'against a blind, the average less the margin wins',
      'Al 140\nAn 150',
      'Bo b200\nBe 100',
      SCRATCH,
      'Al 11, An 11, Bo 0, Be 0',
    ],
    ['and less gives the point away', 'Al 139\nAn 150', 'Bo b100\nBe 100', SCRATCH, 'Al 0, An 11, Bo 0, Be 0'],
    ['two blinds follow the team', 'Al b200\nAn 100', 'Bo b100\nBe 250', SCRATCH, 'Al 0, An 0, Bo 0, Be 11'],
    ['one blind makes the series a blind', 'Al 141 141', 'Bo 300 b100', SCRATCH, 'Al 11, Bo 1'],
  ])('%s', (_, a, b, rules, expected) => {
    const all = lastTeams([`A\n${a}\n\nB\n${b}`], { players, points, ...rules }).flatMap((team) => team.players);
    expect(all.map(({ name, points }) => `${name} ${points}`).join(', ')).toBe(expected);
  });
});

describe('the table', () => {
  const files = { a: 'Date: 2027-01-12\nA\nAl 150\n\nB\nBo 100', b: 'Date: 2027-01-12\nC\nCy 160\n\nD\nDi 100' };
  const players = listed({ Al: 100, Bo: 200, Cy: 200, Di: 200 });
  const standings = (rules, period) => standingsOf(play(files, { players, ...rules }), period);
  const rows = (table) => table.map(({ rank, team, won, lost }) => `${rank} ${team} ${won}-${lost}`).join(', ');
  const adjustments = [{ night: '2027-01-12', team: 'a', points: -1.5, why: 'Ineligible player' }];
  const teams = { A: { division: 'North' }, B: { division: 'South' }, C: { division: 'South' } };

  test.each([
    ['level teams share a rank', {}, '1 A 2-0, 2 C 2-0, 3 B 0-2, 3 D 0-2'],
    ['pins may break a tie', { tieBreak: 'pins' }, '1 C 2-0, 2 A 2-0, 3 B 0-2, 3 D 0-2'],
    ['an adjustment moves points from won to lost', { adjustments }, '1 C 2-0, 2 A 0.5-1.5, 3 B 0-2, 3 D 0-2'],
  ])('%s', (_, rules, expected) => expect(rows(standings(rules).table)).toBe(expected));

  test('an adjustment is shown with its reason, in its own period only, and a wrong one is warned of', () => {
    expect(formatStandings(standings({ adjustments }))).toContain(
      'For 2027-01-12, A loses 1.5 points: Ineligible player',
    );
    expect(standings({ adjustments }, { from: '2027-01-13' }).table).toEqual([]);
    expect(standings({ adjustments: [{ ...adjustments[0], team: 'Z' }] }).warnings).toEqual([
      expect.stringContaining('no such team'),
    ]);
  });

  test('a recap shows only the adjustments that count', () => {
    const season = play(files, { adjustments: [...adjustments, { ...adjustments[0], team: 'Z' }] });
    expect(formatRecap(findNight(season)).match(/\w+ loses/g)).toEqual(['A loses']);
  });

  test('each division has its own', () => {
    const found = standings({ teams });
    expect(found.divisions.map(({ name, table }) => `${name}: ${rows(table)}`)).toEqual([
      'North: 1 A 2-0',
      'South: 1 C 2-0, 2 B 0-2',
    ]);
    expect(formatStandings(found)).toContain('Division South');
    expect(formatStandingsCsv(found, 'table')).toMatch(/,Division\r\n1,A,.*,North\r\n/);
  });

  test("a player's next handicap stands beside today's where they differ", () => {
    const found = standings({ players: listed({ Al: 100 }) });
    expect(found.players.map(({ handicap, nextHandicap }) => [handicap, nextHandicap])).toEqual([
      [54, undefined],
      [63, 108],
      [108, undefined],
      [108, undefined],
    ]);
    expect([formatStandings(found), formatStandingsCsv(found)]).toEqual(
      Array(2).fill(expect.stringContaining('Next handicap')),
    );
  });
});

test('a recap shows every figure that decided a point', () => {
  const rules = { players: listed({ Al: 150, An: 100 }), points: { playerGame: 1 } };
  const season = play(toFiles(['A\nAgainst: bye\nAl 130 150\nAn 100 80']), rules);
  expect(formatRecap(findNight(season))).toMatchInlineSnapshot(`
    "Recap of tuesday, week 1 (handicap 90% of 220)

    With a bye, A earned 5 of 7 points.

    A            Avg  Hcp  Game 1  Game 2  Total  Points
    Al           150   63     130     150    280       1
    An           100  108     100      80    180       1
    Pins                      230     230    460
    Pins needed               230     230    460
    Points                      1       1      1       2  = 5
    "
  `);
});
