import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scoreTeam } from '../../../core/public.ts';
import { count } from '../../support/samples.ts';

const read = (text) => scoreTeam(text, { game: 'yahtzee' });
const BOXES =
  'Ones,Twos,Threes,Fours,Fives,Sixes,Three of a kind,Four of a kind,Full house,Small straight,Large straight,Yahtzee,Chance'.split(
    ',',
  );
const LOWEST = [...Array(12).fill(0), 5];
const card = (changes, ...rest) => ['Al', ...Object.assign([...LOWEST], changes), ...rest].join(' ');

test.each([
  ['Threes', '33355', 9],
  ['Three of a kind', '33356', 20],
  ['Three of a kind', '33556', 0],
  ['Four of a kind', '66666', 30],
  ['Full house', '35353', 25],
  ['Full house', '33333', 0],
  ['Small straight', '43321', 30],
  ['Small straight', '12356', 0],
  ['Large straight', '62345', 40],
  ['Large straight', '12346', 0],
  ['Yahtzee', '11111', 50],
])('%s with %s is worth %i', (box, dice, points) => {
  expect(read(card({ [BOXES.indexOf(box)]: dice })).total).toBe(5 + points);
});

test('63 in the upper section adds 35, and further Yahtzees add what is written', () => {
  expect(read(card([2, 6, 9, 12, 15, 18])).text).toBe('Al: 67 (upper 62, lower 5)\n');
  expect(read(card({ ...[3, 6, 9, 12, 15, 18], 11: 50 }, '+200')).text).toBe(
    'Al: 353 (upper 63 + 35, lower 55 + 200)\n',
  );
});

test.each([
  ['Twos', card({ 1: 7 })],
  ['Sixes', card({ 5: 36 })],
  ['Three of a kind', card({ 6: 4 })],
  ['Full house', card({ 8: 20 })],
  ['Large straight', card({ 10: 12347 })],
  ['Chance', card({ 12: 0 })],
  ['Chance', card({ 12: '' })],
  ['Yahtzee box', card({}, '+100')],
  ['Yahtzee bonus', card({ 11: 50 }, '+1300')],
  ['totals', card({ 11: 50 }, 100)],
])('a refusal names %s', (box, line) => {
  expect(read(line).errors).toMatchObject([{ message: expect.stringContaining(box) }]);
});

test("a header's own bonus columns are told apart, and a missing box is named", () => {
  const row = card({ 11: 50 }).replaceAll(' ', ',');
  expect(read(`Name,${BOXES},Yahtzee bonus,Bonus\n${row},100,35`).total).toBe(155);
  expect(['+100', '35'].map((bonus) => read(`Name,${BOXES},Bonus\n${row},${bonus}`).total)).toEqual([155, 55]);
  expect(read(`Name,${BOXES.toSpliced(8, 1)}`).errors[0].message).toContain('no column for Full house');
  expect(scoreTeam(`Name,${BOXES}\n${row}`).errors[0].message).toContain('valid in yahtzee');
});

test('dice, their points, and columns in any order give one score, within the range', () => {
  const dice = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 5, maxLength: 5 }).map((faces) => faces.join(''));
  const throws = fc.array(fc.oneof(dice, fc.constantFrom('66666', '12345', '22555')), { minLength: 13, maxLength: 13 });
  fc.assert(
    fc.property(throws, fc.shuffledSubarray(count(13), { minLength: 13 }), (all, order) => {
      const { total } = read(card(all));
      const points = all.map((each, at) => read(card({ [at]: each })).total - (at < 12 ? 5 : 0));
      const table = (between) =>
        [
          ['Player', ...order.map((at) => BOXES[at])],
          ['Al', ...order.map((at) => points[at])],
        ]
          .map((row) => row.join(between))
          .join('\n');
      expect([card(points), table(','), table(' ')].map((text) => read(text).total)).toEqual([total, total, total]);
      expect(total >= 5 && total <= 1575).toBe(true);
    }),
  );
});

describe('a card as it is printed', () => {
  const ODILE = [3, 6, 9, 12, 15, 18, 22, 0, 25, 30, 40, 0, 19];
  const BRAM = [1, 4, 6, 8, 10, 12, 17, 24, 0, 30, 0, 50, 23];
  const rows = BOXES.map((box, at) => [box, ODILE[at], BRAM[at]]);
  const table = (all, between = ',') => all.map((row) => row.join(between)).join('\n');
  const NAMES = ['Category', 'Odile', 'Bram'];
  const printed = [
    ['Upper section', 'How to score', 'Odile', 'Bram'],
    ...['Aces = 1', ...BOXES.slice(1, 6)].map((box, at) => [box, 'Count and add', ODILE[at], BRAM[at]]),
    ['TOTAL SCORE', '', 63, 41],
    ['BONUS', 'Score 35', 35, ''],
    ['Total of upper section', '', 98, 41],
    [],
    ['LOWER SECTION', '', '', ''],
    ...['3 of a kind', '4 of a kind', 'Full House (25)', 'Sm. Straight', 'Lg. Straight', 'YAHTZEE', 'Chance'].map(
      (box, at) => [box, 'Add all dice', ODILE[6 + at], BRAM[6 + at]],
    ),
    ['YAHTZEE BONUS', '', '', ''],
    ['Total of lower section', '', 136, 144],
    ['GRAND TOTAL', '', 234, 185],
  ];

  test.each([
    ['without totals', table([NAMES, ...rows])],
    ['with all its total rows', table(printed)],
    ['with tabs, and no heading over the boxes', table([['', 'Odile', 'Bram'], ...rows], '\t')],
    ['typed with spaces', table([['Odile', 'Bram'], ...rows, ['Total', 234, 185]], '  ')],
    ['in another order', table([NAMES, ...rows.toReversed()], ';')],
  ])('%s gives each column its score', (_, text) => {
    expect(read(`Date: 2027-01-12\nFamily\n${text}`)).toMatchObject({
      team: 'Family',
      date: '2027-01-12',
      notes: [],
      games: [
        { name: 'Odile', score: 234 },
        { name: 'Bram', score: 185 },
      ],
    });
  });

  test("may be followed by another, or be one player's games", () => {
    const card = table([NAMES, ...rows]);
    expect(read(`${card}\n\n${card}`).total).toBe(2 * 419);
    expect(read(`Player: Odile\n${table([['', 'Game #1', 'Game #2'], ...rows])}`).games).toMatchObject([
      { name: 'Odile' },
      { name: 'Odile' },
    ]);
  });

  test('has its total checked, and its bonus counted', () => {
    const report = read(table([NAMES, ...rows, ['Yahtzee bonus', '', 100], ['Total', 234, 185]]));
    expect([report.total, report.notes]).toEqual([
      519,
      [expect.stringMatching(/Bram's score is given as "185", but the rounds make 285/)],
    ]);
  });

  test.each([
    ['an impossible box', [NAMES, ...rows.with(1, ['Twos', 6, 7])], { line: 3, column: 8, code: 'bad-round' }],
    ['an empty box', [NAMES, ...rows.with(1, ['Twos', '', 4])], { line: 3, column: 6, code: 'empty-cell' }],
    ['a missing box', [NAMES, ...rows.toSpliced(8, 1)], { message: expect.stringContaining('no row for Full house') }],
    ['no names', rows, { message: expect.stringContaining('Player: Odile') }],
  ])('with %s gets one error, at its place', (_, all, error) => {
    expect(read(table(all)).errors).toMatchObject([error]);
  });

  test('read as another game, gets one error that names this one', () => {
    expect(scoreTeam(table([NAMES, ...rows])).errors).toMatchObject([
      { message: expect.stringContaining('Game: yahtzee') },
    ]);
  });
});
