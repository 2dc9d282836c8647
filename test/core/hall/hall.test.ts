import { congratulate, DEFAULT_GAME, findBestGames, formatHall, makeRankKey, mergeTopTen } from '@glibwon/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { count } from '../../support/samples.ts';

const shortlist = (scores, acceptedAt) => {
  const all = scores.map((score, at) => ({
    name: `${acceptedAt}.${at}`,
    score,
    line: at + 1,
  }));
  const { best } = findBestGames(all, { game: 'glibwon', team: null });
  return { digest: `d${acceptedAt}`, acceptedAt, best: best.map(({ contender }) => contender) };
};

test('the display pads scores below 100 and below 10', () => {
  const entries = [100, 99, 10, 9].map((score) => ({ score, name: 'Al' }));
  expect(formatHall(entries)).toBe('Highscores:\n100 Al\n  99 Al\n  10 Al\n    9 Al\n');
  expect(formatHall([])).toBe('Highscores:\nnone available yet\n');
});

test('the congratulation says whether the score got in', () => {
  expect(congratulate(['Chris'], 149, true)).toBe('Congratulations, Chris, you won with a new high score of 149!');
  expect(congratulate(['Al', 'Bo'], 9, false)).toBe('Congratulations, Al and Bo, you won with a total score of 9!');
  expect(congratulate(count(102).map(String), 9, false)).toContain(' and 99 and 2 others, you');
});

test('merging only the ten best submissions gives the same list as ranking every game', () => {
  const submissions = fc.array(fc.array(fc.integer({ min: 0, max: 12 }), { maxLength: 14 }), {
    maxLength: 25,
    size: 'max',
  });
  fc.assert(
    fc.property(submissions, (all) => {
      const inserted = [];
      for (const [time, scores] of all.entries()) {
        for (const [at, score] of scores.entries()) {
          inserted.splice(inserted.filter((entry) => entry.score > score).length, 0, { score, name: `${time}.${at}` });
        }
      }
      const key = (list) => Buffer.from(makeRankKey(DEFAULT_GAME, list, list.best[0]));
      const indexed = all.map(shortlist).sort((a, b) => Buffer.compare(key(a), key(b)));
      expect(mergeTopTen(DEFAULT_GAME, indexed.slice(0, 10))).toMatchObject(inserted.slice(0, 10));
    }),
  );
});
