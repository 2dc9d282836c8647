import { describe, expect, test } from 'vitest';
import { scoreFile, scoreText } from '../../../core/score.ts';
import { splitExcerpt } from '../../../core/text/problems.ts';

const PERFECT = 'X X X X X X X X X X X X';
const score = (text: string, hints: Parameters<typeof scoreText>[1]) => scoreText(text, { game: 'tenpin', ...hints });

function listGames(result: ReturnType<typeof scoreText>) {
  if (!result.accepted) throw new Error(JSON.stringify(result.errors));
  return Array.from(result.entries, ({ line, team, name, score }) => [line, team, name, score]);
}

describe('the hint mayBeTotals', () => {
  test('reads scores without rounds as totals, on the lines where they were typed', () => {
    const text = 'Ann 150 160\nBo 120';
    expect(score(text, {})).toMatchObject({ errors: [{ code: 'no-rounds' }] });
    expect(listGames(score(text, { mayBeTotals: true }))).toEqual([
      [1, null, 'Ann', 150],
      [1, null, 'Ann', 160],
      [2, null, 'Bo', 120],
    ]);
  });

  test.each([
    ['a valid sheet of rounds', `Ann ${PERFECT}`],
    ['a slip among rounds', `Ann ${PERFECT}\nBo X X X X X X X 77 X X X`],
    ['a player with no rounds, among those who have them', `Ann ${PERFECT}\nCy ${PERFECT}\nBo`],
    ['a total among rounds', `Ann ${PERFECT}\nBo 120`],
    ['an unfinished game', 'Ann 81 72 90 63 54'],
    ['a sheet of nothing but absences', 'Otters\nVacant\nVacant'],
  ])('leaves alone %s', (_, text) => {
    expect(JSON.stringify(score(text, { mayBeTotals: true }))).toBe(JSON.stringify(score(text, {})));
  });

  test.each([
    ['Ann 150 160 170\nBob 120 1300 140', 2, '1300'],
    ['Bob 1300 120 140\nAnn 150 160 170', 1, '1300'],
    ['Bob 120130 140', 1, '120130'],
    ['Una 15o\nAnn 150', 1, '15o'],
    ['Una 15o', 1, '15o'],
    ['Una 15o\nBo blind', 1, '15o'],
    ['Una 15p\nAnn 150', 1, '15p'],
    ['Una 350\nAnn 150', 1, '350'],
    ['Una 150.5\nAnn 150', 1, '150.5'],
    ['Ann 150 150\nUna l50 160', 2, 'l50'],
    ['Una 150 16o 170\nAnn 150 150 150', 1, '16o'],
    ['Herons\nUna 15o\nAnn 150', 2, '15o'],
    ['Herons\nAnn 150\nCy 140\n\nUna 15o\nBo 120', 5, '15o'],
    ['Ann 150 160 170\nBo 1 50 160 170', 2, '1'],
    ['Ann, 150\nUna, 15o', 2, '15o'],
    ['Date: 1/2/2027\nAnn 150 160', 1, '1/2/2027'],
  ])('marks only the slip in %j', (text, line, word) => {
    const { errors } = score(text, { mayBeTotals: true });
    expect(errors.map((error) => [error.line, splitExcerpt(error)[1]])).toEqual([[line, word]]);
  });

  test.each(['Team 4', 'Team 400', 'The 49ers', 'Roaring 20s', 'The 500 Club', 'Class of 2027', '"Club 500"'])(
    'still takes %s for a team',
    (team) => {
      expect(listGames(score(`${team}\nAnn 150`, { mayBeTotals: true }))).toEqual([
        [2, team.replaceAll('"', ''), 'Ann', 150],
      ]);
    },
  );

  test.each([
    ['Ann 150', []],
    ['Ann 95\nBo 140', []],
    ['Ann 150\nBo blind', []],
    ['Area 51\nAnn 150 160', ['score-like-team']],
  ])('takes the first line of %j for a player, with the notes %j', (text, codes) => {
    const { team, notes } = score(text, { mayBeTotals: true });
    expect([team, notes.map(({ code }) => code)]).toEqual([null, codes]);
  });
});

test('in a file of totals, a letter typed for a digit is an error, and any other odd word is part of a name', () => {
  for (const rows of ['Una 15o\nAnn 150', 'Una 15o 160 170'])
    expect(score(`Scores: totals\n${rows}`, {}).errors).toMatchObject([{ line: 2, column: 5, code: 'bad-score' }]);
  expect(listGames(score('Scores: totals\nHerons 12U\nAnn 8', {}))).toEqual([[3, 'Herons 12U', 'Ann', 8]]);
});

describe('the hint team', () => {
  test('names the team of a sheet that names none', () => {
    const result = score(`Ann ${PERFECT}`, { team: 'Otters' });
    expect(listGames(result)).toEqual([[1, 'Otters', 'Ann', 300]]);
    expect(result).toMatchObject({ team: 'Otters', notes: [] });
  });

  test.each([
    ['names its team', `Herons\nAnn ${PERFECT}`],
    ['names a team for only some games', `Ann ${PERFECT}\nBo ${PERFECT}\n\nHerons\nCy ${PERFECT}`],
    ['has a mistake', 'Ann X X X 77 X X X X X X X X'],
    ['is a list of high scores', '149=Chris\n120=Ann'],
  ])('leaves alone a sheet that %s', (_, text) => {
    expect(JSON.stringify(score(text, { team: 'Otters' }))).toBe(JSON.stringify(score(text, {})));
  });

  test("works with mayBeTotals, and with the league's order of day and month", async () => {
    const bytes = new TextEncoder().encode('Date: 1/2/2027\nAnn 150 160');
    const findDateOrder = async () => 'day first' as const;
    const result = await scoreFile(bytes, { game: 'tenpin', team: 'Otters', mayBeTotals: true, findDateOrder });
    expect(result).toMatchObject({ team: 'Otters', date: '2027-02-01', total: 310, notes: [] });
  });
});
