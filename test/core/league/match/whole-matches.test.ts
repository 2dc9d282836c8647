// Points come only from whole matches.
import { findNight, listNights, makeRecap } from '@glibwon/core';
import { describe, expect, test } from 'vitest';
import { play, standingsOf } from '../../../support/league.ts';

const SCRATCH = { handicap: { percent: 0 } };
const week = (number, ...lines) => [`Week: ${number}`, ...lines].join('\n');
const lastTeams = (files, rules) => makeRecap(findNight(play(files, { ...SCRATCH, ...rules }))).teams;
const results = (...season) =>
  lastTeams(...season)
    .map(({ name, state, points }) => `${name} ${state} ${points}`)
    .join(', ');
const warningsOf = (files, rules) => standingsOf(play(files, rules)).warnings.join('\n');
const uuid = (digit) => `${digit.repeat(8)}-0000-4000-8000-000000000000`;

describe('the order of games without numbers', () => {
  const posted = (score, more) => ({ text: week(1, 'A', `Al ${score}`), door: 'api', ...more });
  test.each([
    ["goes by the sender's ids", { b: posted(102), a: posted(101) }],
    ['else by the order accepted', { [uuid('f')]: posted(101), [uuid('0')]: posted(102) }],
    [
      'or by the names of files chosen together',
      { [uuid('0')]: posted(102, { fileName: 'g10' }), [uuid('f')]: posted(101, { fileName: 'g9' }) },
    ],
    [
      'but not of files chosen later',
      { [uuid('f')]: posted(101, { fileName: 'b' }), [uuid('0')]: posted(102, { fileName: 'a', acceptedAt: 60_000 }) },
    ],
  ])('%s', (_, files) => expect(lastTeams(files)[0].pins).toEqual([101, 102]));
});

describe('two sheets of one team and night', () => {
  const FIRST = 'Al 101 102 103\nBo 111 112 113';
  const long = (...rows) => ['Week,Team,Name,Game,Score', ...rows.map((row) => `1,A,${row}`)].join('\n');
  test.each([
    ['other players are parts', FIRST, 'Cy 101 102 103', 'parts', 9],
    ['other numbers are parts', long('Al,1,101'), long('Al,2,101'), 'parts', 2],
    ['one game each with no number are parts', 'Al 101\nBo absent', 'Al 101\nBo absent', 'parts', 2],
    ['the same sheet is a copy', FIRST, FIRST, 'copy', 6],
    ['so is one in which half recur', FIRST, 'Bo 111 112 113\nAl 191 192 193', 'copy', 6],
    ['and one that goes on from the first game', 'Al 101', 'Al 101 102 103', 'copy', 3],
    ['three that recur need not have their player', FIRST, 'Bo 191 192 193\nAlf 101 102 103', 'copy', 6],
    ['two must', 'Al 101 102\nBo 111 112', 'Bo 191 192\nAlf 101 102', 'clash', 8],
    ['fewer than half is a clash', FIRST, 'Al 101 102 193\nBo 191 192 193', 'clash', 12],
    ['so is the same score in another game', 'Al 101 102', 'Al 102 101', 'clash', 4],
  ])('%s', (_, first, second, kind, games) => {
    const [z, a] = [first, second].map((text) => (text.includes(',') ? text : week(1, 'A', text)));
    const season = play({ z, a });
    const found = season.replacements.length > 0 ? 'copy' : season.clashes.length > 0 ? 'clash' : 'parts';
    expect([found, listNights(season)[0].games]).toEqual([kind, games]);
  });

  test('the one changed later stands, for that team and night only, and a warning names both', () => {
    const season = (changedAt) =>
      standingsOf(
        play({
          a: { text: `${week(1, 'A\nAl 101 102')}\n\nB\nBo 90\n${week(2, 'A\nAl 200')}`, changedAt },
          b: week(1, 'A\nAl 101 152'),
        }),
      );
    expect(season(0).players).toMatchObject([
      { name: 'Al', total: 453 },
      { name: 'Bo', total: 90 },
    ]);
    expect(season(0).warnings).toContainEqual(expect.stringContaining('On week-1, b replaces a for "A"'));
    expect(season(9).players[0].total).toBe(403);
  });

  test('undated sheets never replace each other', () => {
    expect(listNights(play({ a: `A\n${FIRST}`, b: `A\n${FIRST}` }))[0].games).toBe(12);
  });

  test('a clash holds the match, and names the sheets in words', () => {
    const entered = {
      text: week(1, 'A\nAl 150 160'),
      door: 'api',
      acceptedAt: Date.UTC(2027, 0, 5, 19, 30),
      changedBy: { role: 'secretary' },
    };
    const files = { 'a.csv': week(1, 'A\nAl 101 102\n\nB\nBo 90 90'), [uuid('f')]: entered };
    expect(results(files)).toBe('A held null, B held null');
    expect(warningsOf(files)).toMatch(
      /^On week-1, a.csv and the sheet entered by the secretary on 2027-01-05 at 19:30:00 UTC .*"A"/,
    );
  });
});

describe('the state of a match', () => {
  const before = week(1, 'A\nAl 150 150\n\nB\nBo 150 150');
  const [TWO, ONE] = ['A\nAl 150 150\nAn 150 150\n\nB\n', 'A\nAl 150 150\n\nB\n'];
  test.each([
    ['game 2 does not meet game 1', 'A\nAl 150\n\nB\nBo - 140', {}, 'A waiting null, B waiting null'],
    [
      'nor do two second games make a match',
      'A\nAl - 150\n\nB\nBo - 140',
      { games: 2 },
      'A waiting null, B waiting null',
    ],
    ['the latest night waits for the usual number', 'A\nAl 150\n\nB\nBo 140', {}, 'A waiting null, B waiting null'],
    ['and so does a bye', 'A\nAgainst: bye\nAl 150', {}, 'A waiting null'],
    ['any night waits for the games in the rules', `${ONE}Bo 140 140`, { games: 3 }, 'A waiting null, B waiting null'],
    ['more than those are held', `${ONE}Bo 140 140 140`, { games: 2 }, 'A held null, B held null'],
    ['uneven teams are held', `${TWO}Bo 200 200`, {}, 'A held null, B held null'],
    ['even in one game', `${TWO}Bo 200 200\nBe 200`, {}, 'A held null, B held null'],
    ['unless any line-up will do', `${TWO}Bo 200 200`, { lineup: 'any' }, 'A played 3, B played 0'],
    [
      "even teams are held if they are not the rules' size",
      `${ONE}Bo 140 140`,
      { lineup: 2 },
      'A held null, B held null',
    ],
    ['an absent player fills the gap', `${TWO}Bo 200 200\nBe absent`, {}, 'A played 0, B played 3'],
    ['a team of blinds forfeits', `${ONE}Bo blind`, {}, 'A forfeit 3, B forfeit 0'],
    ['so does a team of absences', `${ONE}Bo absent`, {}, 'A forfeit 3, B forfeit 0'],
    ['unless the rules let it play', `${ONE}Bo blind`, { legalLineup: 0 }, 'A played 3, B played 0'],
    ['a short team forfeits before it is held', `${TWO}Bo 200 200`, { legalLineup: 2 }, 'A forfeit 3, B forfeit 0'],
    [
      'a team forfeits only the game in which it is not legal',
      `${TWO}Bo 200 200\nBe blind 200`.replace('blind', 'b100'),
      { legalLineup: 2 },
      'A played 2, B played 1',
    ],
    ['both may forfeit', `${ONE}Bo 200 200`, { legalLineup: 2 }, 'A forfeit 0, B forfeit 0'],
    [
      'also by saying so',
      'A\nAgainst: B (forfeit)\nAl 150\n\nB\nAgainst: A (forfeit)\nBo 150',
      {},
      'A forfeit 0, B forfeit 0',
    ],
  ])('%s', (_, night, rules, expected) => expect(results({ before, night: week(2, night) }, rules)).toBe(expected));

  test('a short match counts once both its teams have bowled again', () => {
    const files = { before, short: week(2, 'A\nAl 150\n\nB\nBo 140'), later: week(3, 'A\nAl 150\n\nB\nBo 140') };
    expect(standingsOf(play(files, SCRATCH)).table[0]).toMatchObject({ team: 'A', matches: 3, won: 5.5 });
  });

  test('only as many absent players as are needed become blinds, in sheet order', () => {
    const [, { players }] = lastTeams({ a: `${TWO}Be absent\nBo 200 200\nBi absent` });
    expect(players.map(({ scores }) => scores)).toEqual([
      [120, 120],
      [200, 200],
      [null, null],
    ]);
  });

  test("a forfeiter's pins are not in the table, and its players keep their games", () => {
    const { table, players } = standingsOf(play({ a: `${TWO}Bo 200 200` }, { legalLineup: 2 }));
    expect(table[1]).toMatchObject({ team: 'B', matches: 1, lost: 3, unearned: 0, pins: 0 });
    expect(players[0]).toMatchObject({ name: 'Bo', games: 2 });
  });

  test('a team that is only ever named as forfeiting has a row only if the rules list it', () => {
    const files = { a: 'A\nAgainst: Ghosts (forfeit)\nAl 150' };
    expect(standingsOf(play(files))).toMatchObject({
      table: [{ team: 'A' }],
      warnings: [expect.stringContaining('"Ghosts" is named only')],
    });
    expect(standingsOf(play(files, { teams: { Ghosts: {} } }))).toMatchObject({ table: { length: 2 }, warnings: [] });
  });

  test.each([
    [
      'uneven teams',
      { b: week(2, `${TWO}Bo 200 200`) },
      /^On week-2, "B" has 1 player in game 1, where A has 2.*See b\./,
    ],
    [
      "a team's extra sheet",
      { b: week(2, `${ONE}Bo 140 140`), extra: 'Week,Team,Name,Game,Score\n2,B,Bo,3,140' },
      /^On week-2, "B" has 3 games where a match has 2.*See b and extra\. Withdraw/,
    ],
  ])('a warning names the night, team, cause and sheet of %s', (_, files, warning) => {
    expect(warningsOf({ before, ...files })).toMatch(warning);
  });
});

test('an undated sheet within six hours of the first of a night is of that night', () => {
  const sheet = (hours) => {
    const acceptedAt = Date.UTC(2027, 0, 5, hours);
    return { text: 'Al 100', acceptedAt, date: new Date(acceptedAt).toJSON().slice(0, 10) };
  };
  expect(listNights(play({ c: sheet(30), b: sheet(29), a: sheet(23), d: sheet(47) }))).toEqual([
    { night: '2027-01-05', games: 2 },
    { night: '2027-01-06', games: 2 },
  ]);
});

describe("a sheet's own figures", () => {
  const sheet = (number, heading, figure) => `Week,Team,Name,${heading},Score\n${number},A,Al,${figure},150`;
  const figures = (files, rules, trial) => {
    const { average, handicap } = makeRecap(findNight(play(files, rules, trial))).teams[0].players[0];
    return [average, handicap];
  };
  const [AVERAGE, HANDICAP] = [{ a: sheet(1, 'Avg', 120) }, { a: sheet(1, 'Hdcp', 40) }];
  test.each([
    ["a newcomer has the sheet's average", AVERAGE, {}, {}, [120, 90]],
    ['but not one with an entering average', AVERAGE, { players: { Al: { average: 200 } } }, {}, [200, 18]],
    ['nor one with earlier games', { ...AVERAGE, b: sheet(2, 'Avg', 100) }, {}, {}, [150, 63]],
    ['a handicap is used as written', HANDICAP, { handicap: { max: 10 } }, {}, [150, 40]],
    ['but not in a scratch league', HANDICAP, SCRATCH, {}, [150, 0]],
    ['nor on the difference', HANDICAP, { handicap: { method: 'difference' } }, {}, [150, 0]],
    ['nor in a trial', HANDICAP, {}, { base: 200 }, [150, 45]],
  ])('%s', (_, files, rules, trial, expected) => expect(figures(files, rules, trial)).toEqual(expected));

  test("a warning says where a handicap differs from a rules file's", () => {
    expect(warningsOf(HANDICAP)).toBe('');
    expect(warningsOf({ a: sheet(1, 'Hdcp', 63) }, { title: 'Ours' })).toBe('');
    expect(warningsOf(HANDICAP, { title: 'Ours' })).toMatch(/a gives "Al" of "A" a handicap of 40.*rules give 63/);
  });
});

describe('a night in several sheets', () => {
  const [A, B] = ['A\nAl 101 102 103\nAn 111 112 113', 'B\nBo 100 100 100\nBe 100 100 100'];
  const ofWeek = (...sheets) =>
    Object.fromEntries(sheets.map((text, at) => [`s${at}`, text.includes(',') ? text : week(1, text)]));
  const numbered = (...rows) => ['Week,Team,Against,Name,Game,Score', ...rows.map((row) => `1,A,B,${row}`)].join('\n');

  test('a resent team still meets the other team of its first file', () => {
    expect(results(ofWeek(`${A}\n\n${B}`, A.replace('101', '1')))).toBe('A played 2, B played 2');
  });

  test.each([
    ["a substitute is in their sheet's game", ['A\nAl 101\nAn 111', 'A\nAl 102\nSub 50', 'A\nSub 60'], [212, 152, 60]],
    ["a late player's games take the place of an absence", ['A\nAl 101 102\nAn absent', 'A\nAn 111 112'], [212, 214]],
    ['a lone blind covers the games that are left', ['A\nAl 101 102\nAn blind', numbered('An,2,150')], [241, 252]],
    ['an absence on a sheet of one game is for that game', ['A\nAl 101\nAn absent', 'A\nAl 102\nAn 112'], [101, 214]],
  ])('%s', (_, sheets, pins) => expect(lastTeams(ofWeek(...sheets))[0].pins).toEqual(pins));

  test('players meet in the order of the first game, whichever sheet came first', () => {
    const files = ofWeek(numbered('An,2,150', 'Al,2,90'), numbered('Al,1,90', 'An,1,150'), 'B\nBo 80 80\nBe 140 140');
    expect(results(files, { points: { game: 0, total: 0, playerGame: 1 } })).toBe('A played 4, B played 0');
  });

  test('a whole sheet replaces any number of single games', () => {
    const rows = [...'abcdefgh'].flatMap((name) => [1, 2, 3].map((game) => `P${name},${game},10${game}`));
    expect(listNights(play(ofWeek(...rows.map((row) => numbered(row)), numbered(...rows))))[0].games).toBe(24);
  });

  test('two teams that never came lose the points of a usual match', () => {
    const { table } = standingsOf(play({ ...ofWeek(`${A}\n\n${B}`), later: week(2, 'A\nAl absent\n\nB\nBo absent') }));
    expect(table.map(({ won, lost }) => won + lost)).toEqual([8, 8]);
  });

  test.each([
    [
      'a copy with every name mended',
      [A, A.replace('Al', 'Alf').replace('An', 'Ann')],
      /s0 and s1 have the same games/,
    ],
    ['a resent night, once', [`${A}\n\n${B}`, `${A}\n\n${B}`], /^[^\n]*s1 replaces s0 for "A" and 1 other team[^\n]*$/],
    ['a copy with its team mended', [A, A.replace('A\n', 'Aces\n')], /s0 and s1 have the same games/],
    [
      'a repeated number',
      [numbered('Al,1,100', 'Al,1,110'), 'B\nBo 90 90'],
      /s0 gives "Al" of "A" the same game's number twice/,
    ],
    [
      'an extra player, naming both teams',
      [`${A}\n\n${B}`, 'A\nCy 90 90 90'],
      /"B" has 2 .* where A has 3.*See s0 and s1/,
    ],
  ])('a warning tells of %s', (_, sheets, warning) => expect(warningsOf(ofWeek(...sheets))).toMatch(warning));
});
