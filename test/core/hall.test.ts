import { bestOf, congratulation, DEFAULT_GAME, hallText, rankKey, topTen } from '@glibwon/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { count } from '../support/samples.ts';

const shortlist = (scores, acceptedAt) => {
  const all = scores.map((score, at) => ({
    name: `${acceptedAt}.${at}`,
    score,
    tieBreak: 0,
    team: null,
    line: at + 1,
  }));
  return { digest: `d${acceptedAt}`, acceptedAt, best: bestOf(DEFAULT_GAME, all, false) };
};

test('the display pads scores below 100 and below 10', () => {
  const entries = [100, 99, 10, 9].map((score) => ({ score, name: 'Al' }));
  expect(hallText(entries)).toBe('Highscores:\n100 Al\n  99 Al\n  10 Al\n    9 Al\n');
  expect(hallText([])).toBe('Highscores:\nnone available yet\n');
});

test('the congratulation says whether the score got in', () => {
  expect(congratulation(['Chris'], 149, true)).toBe('Congratulations, Chris, you won with a new high score of 149!');
  expect(congratulation(['Al', 'Bo'], 9, false)).toBe('Congratulations, Al and Bo, you won with a total score of 9!');
  expect(congratulation(count(102).map(String), 9, false)).toContain(' and 99 and 2 others, you');
});

test('the ten best submissions give the list that inserting every game above its equals gives', () => {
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
      const key = (list) => Buffer.from(rankKey(DEFAULT_GAME, list));
      const indexed = all.map(shortlist).sort((a, b) => Buffer.compare(key(a), key(b)));
      expect(topTen(DEFAULT_GAME, indexed.slice(0, 10))).toMatchObject(inserted.slice(0, 10));
    }),
  );
});
