import { followPlayer, GAMES, makeRules, playSeason, requireGame } from '@glibwon/core';
import { scoreText } from '@glibwon/core/score';
import { expect, test } from 'vitest';

const MIXED = 'Ann X S7/ 9F X -8 8/ -6 X X XS81';
const PERFECT = `Ann ${'X '.repeat(9)}XXX`;
const OF_MIXED = {
  games: 1,
  firstBalls: 11,
  firstBallPins: 82,
  strikes: 5,
  spareChances: 6,
  spares: 2,
  splits: 2,
  splitsConverted: 1,
  fouls: 1,
};

const sheet = (day, ...lines) => [`Date: 2027-01-${day}`, 'Reds', ...lines].join('\n');

/** Ann's season, with the counts that a stored league has. */
function follow(game, texts, period) {
  const submissions = texts.map((text, at) => {
    const entries = [...scoreText(text, { game }).entries].map((each) => ({ ...each, counts: each.played?.counts() }));
    const source = `${at}.txt`;
    return { door: 'upload', source, digest: source, date: '2027-06-01', acceptedAt: at, changedAt: at, entries };
  });
  return followPlayer(playSeason({ rules: makeRules('tuesday', {}), submissions }), 'Ann', period);
}

function read(game, sums) {
  const { figures, shares } = requireGame(game).summarise(sums);
  return [figures.map((figure) => Object.values(figure).join(' ')), shares.map(({ count }) => count)];
}

test("ten-pin sums only the player's own games", () => {
  const { frames, nights } = follow('tenpin', [sheet(12, MIXED, PERFECT.replace('Ann', 'Bo'))]);
  expect([frames, nights[0].frames]).toStrictEqual([OF_MIXED, OF_MIXED]);
  expect(read('tenpin', frames)).toEqual([
    ['First-ball average 7.45', 'Strikes 45% 5 of 11', 'Spares 33% 2 of 6', 'Splits 2 1 converted', 'Fouls 1'],
    [5, 2, 4],
  ]);
});

test('totals and blinds do not count', () => {
  const totals = `Scores: totals\n${sheet(19, 'Ann 150 160')}`;
  const { frames, nights } = follow('tenpin', [sheet(12, MIXED, 'Ann blind 140'), totals]);
  expect(frames).toEqual(OF_MIXED);
  expect(nights.map((night) => 'frames' in night)).toEqual([true, false]);
  expect(follow('tenpin', [totals])).not.toHaveProperty('frames');
});

test('a replaced game does not count', () => {
  const other = PERFECT.replace('Ann', 'Bo');
  const numbered = (line) => sheet(12, 'Game 1', line, other);
  expect(follow('tenpin', [numbered(PERFECT), numbered(MIXED)]).frames).toEqual(OF_MIXED);
});

test('nights add up, within the period', () => {
  const texts = [sheet(12, MIXED), sheet(19, PERFECT, PERFECT)];
  const { frames, nights } = follow('tenpin', texts);
  expect(frames).toEqual({ ...OF_MIXED, games: 3, firstBalls: 35, firstBallPins: 322, strikes: 29 });
  expect(nights.map((night) => night.frames.strikes)).toEqual([5, 24]);
  expect(follow('tenpin', texts, { to: '2027-01-12' }).frames).toEqual(OF_MIXED);
  expect(follow('tenpin', texts, { from: '2027-01-20' })).not.toHaveProperty('frames');
});

test('a player who has only struck has no spare rate', () => {
  expect(read('tenpin', follow('tenpin', [PERFECT]).frames)[0]).toContain('Spares – 0 of 0');
});

test('glibwon sums its marks', () => {
  const { frames } = follow('glibwon', [sheet(12, 'Ann X X 9 / 8 X 7 9 / 6', 'Ann 1 2 3 4 5 6 7 8 9 / X')]);
  expect(frames).toStrictEqual({ games: 2, skerits: 3, seraps: 3 });
  expect(read('glibwon', frames)).toEqual([
    ['Marks a game 3.0', 'Skerits 15% 3 of 20', 'Seraps 15% 3 of 20'],
    [3, 3, 14],
  ]);
});

test('Yahtzee sums Yahtzees, upper bonuses and scratches', () => {
  const cards = ['Ann 3 6 9 12 15 18 22 0 25 30 40 50 17 +200', 'Ann - 6 9 12 15 18 22 12345 25 30 40 0 17'];
  const { frames } = follow('yahtzee', [sheet(12, ...cards)]);
  expect(frames).toStrictEqual({ games: 2, yahtzees: 3, upperBonuses: 1, scratches: 4 });
  expect(read('yahtzee', frames)).toEqual([
    ['Yahtzees 3', 'Upper bonuses 50% 1 of 2', 'Scratches a game 2.0'],
    [22, 4],
  ]);
});

test.each(GAMES.filter(({ summarise }) => summarise))('$name reads empty sums without NaN', ({ name }) => {
  expect(read(name, { games: 0 }).join()).not.toMatch(/NaN|Infinity|undefined/);
});
