import { describe, expect, test } from 'vitest';
import { scoreFile, scoreText } from '../../../core/score.ts';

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
    ['a sheet that has another kind of error', 'Ann 150 160\nBo X X X X X X X 77 X X X'],
    ['the first errors, if the totals are wrong too', 'Ann 150 160\nBo 120 999'],
    ['the first errors, if the date is in doubt', 'Date: 1/2/2027\nAnn 150 160'],
  ])('leaves alone %s', (_, text) => {
    expect(JSON.stringify(score(text, { mayBeTotals: true }))).toBe(JSON.stringify(score(text, {})));
  });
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
