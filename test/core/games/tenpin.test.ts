import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tenpin } from '../../../core/games/tenpin/game.ts';
import { scoreTeam } from '../../../core/public.ts';
import { count } from '../../support/samples.ts';
import { casesOf } from '../../support/thorough.ts';

const read = (text) => scoreTeam(text, { game: 'tenpin' });
const OPEN = '-- '.repeat(9);
const BALL_HEADER = `Name,${count(10, 1).map((n) => `f${n}_t1,f${n}_t2`)},f10_t3\n`;

test.each([
  ['a perfect game', 'X X X X X X X X X XXX', '300 (12 strikes, 0 spares)'],
  ['a spare takes the next ball', `3/ 45 ${'-- '.repeat(8)}`, '23 (0 strikes, 1 spare)'],
  ['a strike takes the next two, across frames', `X X 45 ${'-- '.repeat(7)}`, '52 (2 strikes, 0 spares)'],
  ['ten pins with the second ball are a spare', `0 10 4 5 ${'0 '.repeat(16)}`, '23 (0 strikes, 1 spare)'],
  ['fouls and splits', `F/ S81 8*1 (7)/ FF ${'-- '.repeat(5)}`, '46 (0 strikes, 2 spares)'],
  ['10 among frames is one and nothing', `10 ${OPEN}`, '1 (0 strikes, 0 spares)'],
  ['splits marked after their counts', `7S/ 8s1 ${'-- '.repeat(8)}`, '27 (0 strikes, 1 spare)'],
  ['circled splits', `⑧1 ⑦/ ${'-- '.repeat(8)}`, '19 (0 strikes, 1 spare)'],
  ['slashes that only part balls', '10 7/3 9/0 10 0/8 8/2 0/6 10 10 10/8/1', '167 (5 strikes, 2 spares)'],
  ['a slash in the tenth, among marks', `${OPEN}7/2`, '12 (0 strikes, 1 spare)'],
  ['twelve 10s are strikes', '10 '.repeat(12), '300 (12 strikes, 0 spares)'],
])('%s', (_, frames, result) => {
  expect(read(`Al ${frames}`).text).toBe(`Al: ${result}\n`);
});

test.each([
  ['too many pins', `-- -- 65 ${'-- '.repeat(7)}`, 'bad-round', 'Frame 3:'],
  ['a strike as a second ball', `-X ${OPEN}`, 'bad-round', 'Frame 1:'],
  ['a spare as a first ball', `-- /5 ${'-- '.repeat(8)}`, 'bad-round', 'Frame 2:'],
  ['half a frame', `-- 7 ${'-- '.repeat(8)}`, 'bad-round', 'Frame 2:'],
  ['two frames in one', `X45 ${'-- '.repeat(8)}`, 'bad-round', 'Frame 1:'],
  ['11 among pin counts', `${'0 '.repeat(18)}11`, 'bad-round', 'Frame 10:'],
  ['impossible bonus balls', `${OPEN}X56`, 'bad-round', 'Frame 10:'],
  ['a missing bonus ball', `${OPEN}X5`, 'too-few-rounds', 'Frame 10: a bonus ball'],
  ['an unearned one', `${OPEN}45 1`, 'too-many-rounds', 'Frame 10 '],
  ['an unfinished game', '45 45 45 45 45 45', 'too-few-rounds', 'Frame 7:'],
  ['ten 10s', '10 '.repeat(10), 'ambiguous', 'ten strikes that lack their two bonus balls, or 10 points'],
  ['too many pins between slashes', `7/4 ${'1/1 '.repeat(9)}`, 'bad-round', 'Frame 1: 4 pins cannot fall'],
  ['a slash with two meanings', `${'10 '.repeat(9)}7/2`, 'ambiguous', '265 if a slash only parts two balls, 21 if'],
  ['a line with two scores', `10 ${'X '.repeat(11)}`, 'ambiguous', '300 if 10 is a strike, 271 if'],
])('%s is refused', (_, frames, code, message) => {
  expect(read(`Reds\nAl ${frames}`).errors).toMatchObject([
    { line: 2, code, message: expect.stringContaining(message) },
  ]);
});

test('a name may end in a plural number, which is no split', () => {
  expect(read(`Lucky 7s ${OPEN}45`).games).toMatchObject([{ name: 'Lucky 7s', score: 9 }]);
});

test('an empty cell that would shift the frames is refused', () => {
  expect(read(`Al,X,,${'--,'.repeat(7)}X,8,1`).accepted).toBe(false);
  expect(read(`${BALL_HEADER}Al,3,,4,,${'0,0,'.repeat(7)}10,8,1`).errors[0].message).toContain(
    'Frame 1: a ball is missing',
  );
});

test('the game is never guessed, but an error says where the line would be valid', () => {
  expect(scoreTeam(`Al ${OPEN}45`).errors[0].message).toContain('valid in tenpin');
  expect(read('Al 1 2 3 4 5 4 3 2 1 0').errors[0].message).toContain('valid in glibwon');
  expect(scoreTeam(`${BALL_HEADER}Al,${'1,2,'.repeat(10)}`).errors[0].message).toContain('valid in tenpin');
  expect(scoreTeam(`Game:,Ten-pin,,\nAl ${OPEN}45`, { game: 'yahtzee' })).toMatchObject({ game: 'tenpin', total: 9 });
});

/** A rack's balls: a strike, or two that knock down at most ten. */
const rack = fc.oneof(
  fc.constant([10]),
  fc.tuple(fc.nat(9), fc.nat(10)).map(([first, second]) => [first, Math.min(second, 10 - first)]),
);
const symbols = ([first, second]) =>
  first === 10 ? ['X'] : [first || '-', first + second === 10 ? '/' : second || '-'];

test('every notation of a game gives one score, within the range', () => {
  const scoresAlike = (racks) => {
    const cleared = racks[9][0] + (racks[9][1] ?? 0) === 10;
    const framed = (write) => [
      ...racks.slice(0, 9).map(write),
      racks
        .slice(9)
        .flatMap(write)
        .slice(0, cleared ? 3 : 2),
    ];
    const pins = framed((balls) => balls);
    const marks = framed(symbols);
    const frames = marks.map((frame) => frame.join(''));
    let total = 0;
    const running = pins.map((frame, at) => {
      const [a, b, c] = pins.slice(at).flat();
      total += frame[0] === 10 || a + b === 10 ? a + b + c : a + b;
      return total;
    });
    const apart = [...frames.slice(0, 9), ...(cleared ? marks[9] : [frames[9]])];
    const inPairs = (filler) => pins.flatMap((frame) => (frame.length === 1 ? [10, filler] : frame));
    const lines = [
      ...[' ', ',', ', ', '|', ' | ', '\t'].map((between) => `Al ${frames.join(between)}`),
      `Al,${frames}`,
      `Al ${frames.join('').toLowerCase()}`,
      `Al ${apart.join(' ')}`,
      `Al ${apart}`,
      `Al ${marks.flat().join(' ').replaceAll('-', 'F')}`,
      `Al ${pins.flat().join(' ')}`,
      `Al,${inPairs('')}`,
      `Name,${count(10, 1)}\nAl,${pins.map((frame) => frame.join(' / '))}`,
      `Al ${pins.map((frame) => frame.join(' / ')).join('  ')}`,
      `${BALL_HEADER}Al,${inPairs('')}`,
      `${BALL_HEADER}Al,${inPairs(0)}`,
      `Name,${count(10, 1).map((n) => `Frame ${n}`)}\nAl,${frames}`,
    ];
    for (const line of lines) {
      const { games, errors } = read(line);
      // Nine or more strikes written as 10 can also be read as frames.
      if (errors?.[0].code === 'ambiguous' && /(\b10\b.*){9}/.test(line)) continue;
      expect(games ?? errors, line).toMatchObject([{ name: 'Al', score: total, running }]);
    }
    const [{ score }] = read(lines[0]).games;
    expect(score).toBeGreaterThanOrEqual(tenpin.range[0]);
    expect(score).toBeLessThanOrEqual(tenpin.range[1]);
  };
  fc.assert(fc.property(fc.array(rack, { minLength: 12, maxLength: 12 }), scoresAlike), {
    numRuns: casesOf(500),
    // Chance would never reach the ends of the range.
    examples: [[Array(12).fill([10])], [Array(12).fill([0, 0])]],
  });
});

test('under merged headings a foul counts, and a missing ball is refused', () => {
  const header = `Name,${count(10, 1).join(',,')},,\n`;
  expect(read(`${header}Al,9,F,0,8,1,F,7,2,${'X,,'.repeat(5)}X,8,1`).total).toBe(194);
  expect(read(`${header}Al,5,,3,4,5,,3,4,${'X,,'.repeat(5)}X,8,1`).errors[0].message).toContain(
    'Frame 1: a ball is missing',
  );
});

test.each([
  `Name,${count(10, 1)}\nAl,${'--,'.repeat(9)}X,8,F`,
  `Name,${count(10, 1)}\nAl,${'--,'.repeat(9)}X 8 -`,
  `Al|${'--|'.repeat(9)}X8-`,
])('%j is 18', (text) => {
  expect(read(text).games).toMatchObject([{ name: 'Al', score: 18 }]);
});

test.each(['Al X 7/ S81 X F8 8/ -6 X 9F X8', 'Al X 7/ 9- F6 X', 'Al X7/9-X-F88/-6XXX8'])(
  "%s is a mistyped game, not a team's name",
  (line) => {
    expect(read(`${line}\nBo ${OPEN}--`).errors).toMatchObject([{ line: 1 }]);
  },
);
