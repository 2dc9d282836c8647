// What a game keeps of each ball or round, and what it allows next.
import { formatScoresheets } from '@glibwon/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellFault } from '../../../core/games/game.ts';
import { glibwon } from '../../../core/games/glibwon.ts';
import { tenpin } from '../../../core/games/tenpin/game.ts';
import { printSymbol, readGame } from '../../../core/games/tenpin/notation.ts';
import { GameState } from '../../../core/games/tenpin/rules.ts';
import { scoreTeam } from '../../../core/public.ts';
import { count } from '../../support/samples.ts';
import { casesOf } from '../../support/thorough.ts';

const cells = (line) => line.split(' ').filter(Boolean);
const NEW_RACK = '- 1 2 3 4 5 6 7 8 9 X F S1 S2 S3 S4 S5 S6 S7 S8';
const NINE_FRAMES = '- '.repeat(18);
const ANY_ROUND = '0 1 2 3 4 5 6 7 8 9 / X';
const NINE_ROUNDS = '0 '.repeat(9);

test.each([
  ['the first ball', '', NEW_RACK],
  ['a second ball takes at most what stands, and leaves no split', 'S7', '- 1 2 / F'],
  ['all ten after a foul are a spare', 'F', '- 1 2 3 4 5 6 7 8 9 / F'],
  ['a strike ends its frame', 'X', NEW_RACK],
  ['a spare in the tenth earns a new rack', `${NINE_FRAMES}9 /`, NEW_RACK],
  ["a strike's second bonus ball faces what the first left", `${NINE_FRAMES}X 8`, '- 1 / F'],
  ['two strikes in the tenth earn a third rack', `${NINE_FRAMES}X X`, NEW_RACK],
  ['an open tenth ends the game', `${NINE_FRAMES}4 5`, ''],
  ['the third ball ends the game', `${NINE_FRAMES}X X 7`, ''],
  ['nothing follows an illegal ball', '7 7', ''],
])('ten-pin: %s', (_, soFar, next) => {
  expect(tenpin.nextSymbols(cells(soFar))).toEqual(cells(next));
});

test.each([
  ['the first round', '', ANY_ROUND],
  ['a mark in the tenth earns an eleventh', `${NINE_ROUNDS}/`, ANY_ROUND],
  ['a digit in the tenth ends the game', `${NINE_ROUNDS}9`, ''],
  ['the eleventh ends the game', `${NINE_ROUNDS}X X`, ''],
  ['nothing follows an illegal round', 'Q', ''],
])('glibwon: %s', (_, soFar, next) => {
  expect(glibwon.nextSymbols(cells(soFar))).toEqual(cells(next));
});

test.each([
  ['a perfect game', 'X X X X X X X X X XXX', [12, 120, 12, 0, 0, 0, 0, 0]],
  ['nothing but misses', '-- '.repeat(10), [10, 0, 0, 10, 0, 0, 0, 0]],
  ['a mixed game', 'X S7/ 9F X -8 8/ -6 X X XS81', [11, 82, 5, 6, 2, 2, 1, 1]],
  ['a spare after a foul', `F/ FF ${'-- '.repeat(8)}`, [10, 0, 0, 10, 1, 0, 0, 3]],
  ['a split with the last ball has no spare chance', `${'-- '.repeat(9)}7S/8S`, [11, 15, 0, 10, 1, 2, 1, 0]],
  ['a split where there can be none', `S9/ S01 7(1) ${'-- '.repeat(7)}`, [10, 16, 0, 10, 1, 0, 0, 0]],
])('ten-pin counts: %s', (_, line, figures) => {
  const [firstBalls, firstBallPins, strikes, spareChances, spares, splits, splitsConverted, fouls] = figures;
  const expected = { firstBalls, firstBallPins, strikes, spareChances, spares, splits, splitsConverted, fouls };
  expect(tenpin.score(cells(line)).counts()).toEqual(expected);
});

test.each([
  ['no marks', `${NINE_ROUNDS}9`, { skerits: 0, seraps: 0 }],
  ['both kinds', 'X X 9 / 8 x 7 9 / 6', { skerits: 3, seraps: 2 }],
  ['the eleventh round is no mark', `${NINE_ROUNDS}/ X`, { skerits: 0, seraps: 1 }],
])('glibwon counts: %s', (_, line, counts) => {
  expect(glibwon.score(cells(line)).counts()).toEqual(counts);
});

test('splits and fouls are placed in the boxes, which show only the fouls', () => {
  const played = tenpin.score(cells('X 7/ 9F X -8 8/ -6 X X X8S1'));
  expect(played.marked()).toEqual({ splits: [[9, 1]], fouls: [[2, 1]] });
  expect([played.rounds()[2].join(''), played.rounds()[9].join('')]).toEqual(['9F', 'X81']);
  expect(tenpin.score(cells(tenpin.example).slice(1)).marked()).toStrictEqual({});
});

test('a text scoresheet shows splits and fouls as they are read, with a key only for a split', () => {
  const print = (line) => formatScoresheets(scoreTeam(line, { game: 'tenpin' })).split('\n');
  const line = 'Ann X S7/ 9F X -8 8/ -6 X X XS81';
  const [, row, ...rest] = print(line);
  expect([cells(row), rest]).toEqual([cells(`${line} 167`), ['S marks a ball that left a split.', '', '']]);
  expect(print(line.replaceAll('S', '')).slice(2)).toEqual(['', '']);
});

test('a report that was stored with a miss for a foul shows the foul', () => {
  const report = scoreTeam('Ann X 7/ 9- X -8 8/ -6 X X X81', { game: 'tenpin' });
  report.games[0].fouls = [[4, 0]];
  expect(formatScoresheets(report)).toMatch(/9- +X +F8 +8\/ +-6/);
});

const choices = fc.array(fc.nat(1000), { minLength: 21, maxLength: 21 });

test.each([tenpin, glibwon])(
  '$name accepts each symbol that it offers as one more ball, until the game is whole',
  (game) => {
    const entersWholeGame = (picks) => {
      const entered = [];
      for (let next = game.nextSymbols(entered); next.length > 0; next = game.nextSymbols(entered)) {
        expect(game.score(entered)).toBeInstanceOf(CellFault);
        for (const symbol of next)
          expect(
            game
              .score([...entered, symbol], undefined, true)
              .rounds()
              .flat(),
          ).toHaveLength(entered.length + 1);
        entered.push(next[picks[entered.length] % next.length]);
      }
      expect(game.score(entered)).not.toBeInstanceOf(CellFault);
    };
    fc.assert(fc.property(choices, entersWholeGame), { numRuns: casesOf(50) });
  },
);

const SPLITS = [(n) => `S${n}`, (n) => `${n}S`, (n) => `${n}*`, (n) => `(${n})`, (n) => '①②③④⑤⑥⑦⑧'[n - 1]];
const BALL_SLOTS = count(21).map((at) => ({ round: Math.min(10, 1 + (at >> 1)), ball: at === 20 ? 3 : 1 + (at % 2) }));

test('any legal game of ten-pin, printed in any notation, is read back as the same balls and score', () => {
  const readsBack = (picks, split) => {
    const state = new GameState();
    for (const pick of picks) {
      // Strikes and spares would be rare if every legal ball were as likely.
      const legal = state.legalBalls().filter(({ isCleared }) => isCleared || pick % 3 > 0);
      if (!state.isOver) expect(state.bowl(legal[pick % legal.length])).toBe(true);
    }
    const symbol = (ball) => (ball.flag === 'split' ? split(ball.pins) : printSymbol(ball));
    const pins = (ball) => (ball.flag ? symbol(ball) : String(ball.pins));
    const frames = state.frames().map((balls) => balls.map(symbol).join(''));
    const columns = state.frames().flatMap((balls) => (balls.length === 1 ? ['10', ''] : balls.map(pins)));
    const written = [
      [frames],
      [[frames.join('')]],
      [[frames.join('|').toLowerCase()]],
      [state.thrown.map(symbol)],
      [state.thrown.map(pins)],
      [columns],
      [columns, BALL_SLOTS],
    ];
    for (const [line, slots] of written) {
      expect(readGame(line, slots, false).thrown, line.join(' ')).toEqual(state.thrown);
      expect(tenpin.score(line, slots).score).toBe(state.score);
    }
    // Between slashes there is no way to write a split or a foul.
    const slashed = state.frames().map((balls) => balls.map((ball) => ball.pins).join(' / '));
    const unflagged = state.thrown.map((ball) => ({ ...ball, flag: undefined }));
    expect(readGame(slashed, undefined, false).thrown).toEqual(unflagged);
  };
  fc.assert(fc.property(choices, fc.constantFrom(...SPLITS), readsBack), { numRuns: casesOf(500) });
});
