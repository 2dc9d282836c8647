import { formatNumber, quote } from '../text/format.ts';
import { makeAverage, makeRate } from './figures.ts';
import { CellFault, type Played, type TeamGame } from './game.ts';

type Dice = readonly number[];

/** How a box is scored. */
interface Rule {
  /** Whether these points may be written in the box. */
  allows(points: number): boolean;
  /** The points that it allows, as an error lists them. */
  possible: string;
  score(dice: Dice): number;
}

/** The points in each box, or undefined in a box that is still open. */
type Points = (number | undefined)[];

const sum = (numbers: Readonly<Points>): number => numbers.reduce<number>((total, each = 0) => total + each, 0);

/** How many there are of each face shown, most first: a full house is 3, 2. */
const countFaces = (dice: Dice): number[] =>
  [...new Set(dice)].map((face) => dice.filter((die) => die === face).length).sort((a, b) => b - a);

const isFullHouse = (dice: Dice): boolean => countFaces(dice).join() === '3,2';
const isYahtzee = (dice: Dice): boolean => countFaces(dice).length === 1;
const isSmallStraight = (dice: Dice): boolean => hasRun(dice, 4);
const isLargeStraight = (dice: Dice): boolean => hasRun(dice, 5);

function hasRun(dice: Dice, length: number): boolean {
  const runFrom = (low: number): number[] => Array.from({ length }, (_, step) => low + step);
  return dice.some((low) => runFrom(low).every((face) => dice.includes(face)));
}

const upper = (face: number): Rule => ({
  allows: (points) => points % face === 0 && points <= 5 * face,
  possible: [0, 1, 2, 3, 4, 5].map((dice) => dice * face).join(', '),
  score: (dice) => sum(dice.filter((die) => die === face)),
});

/** Worth the sum of the dice, given so many alike. Chance needs only one, so it is never 0. */
const alike = (needed: number): Rule => ({
  allows: (points) => (points >= 5 && points <= 30) || (points === 0 && needed > 1),
  possible: needed > 1 ? '0, 5 to 30' : '5 to 30',
  score: (dice) => ((countFaces(dice)[0] ?? 0) >= needed ? sum(dice) : 0),
});

const fixed = (worth: number, holds: (dice: Dice) => boolean): Rule => ({
  allows: (points) => points === 0 || points === worth,
  possible: `0, ${worth}`,
  score: (dice) => (holds(dice) ? worth : 0),
});

const YAHTZEE_POINTS = 50;
const UPPER_BOXES = 6;

/** `short` is for a scoresheet, where there is little room. `pattern` is how a table's header may call the box. */
const box = (title: string, short: string, rule: Rule, pattern: RegExp) => ({ title, short, rule, pattern });

const CARD = [
  box('Ones', '1s', upper(1), /^(ones?|aces?|1'?s)$/),
  box('Twos', '2s', upper(2), /^(twos?|deuces|2'?s)$/),
  box('Threes', '3s', upper(3), /^(threes?|3'?s)$/),
  box('Fours', '4s', upper(4), /^(fours?|4'?s)$/),
  box('Fives', '5s', upper(5), /^(fives?|5'?s)$/),
  box('Sixes', '6s', upper(6), /^(six(es)?|6'?s)$/),
  box('Three of a kind', '3 alike', alike(3), /^(three|3) ?((of ?)?(a ?)?kind|k|oak|alike)$/),
  box('Four of a kind', '4 alike', alike(4), /^(four|4) ?((of ?)?(a ?)?kind|k|oak|alike)$/),
  box('Full house', 'House', fixed(25, isFullHouse), /^(full ?house|fh)$/),
  box('Small straight', 'Small', fixed(30, isSmallStraight), /^((small|sm\.?|short|low) ?(straight|str\.?)|ss)$/),
  box('Large straight', 'Large', fixed(40, isLargeStraight), /^((large|lg\.?|long|high|big) ?(straight|str\.?)|ls)$/),
  box('Yahtzee', 'Yahtzee', fixed(YAHTZEE_POINTS, isYahtzee), /^(yahtzee|yacht|(five|5) ?of ?a ?kind)$/),
  box('Chance', 'Chance', alike(1), /^chance$/),
];

const GIVE_ALL = `Give all ${CARD.length} boxes, with 0 for a scratched one.`;
const YAHTZEE_BOX = 11;
const UPPER_BONUS = { from: 63, worth: 35 };
const FURTHER = {
  worth: 100,
  title: 'Yahtzee bonus',
  pattern: /^(yahtzee ?bonus(es)?( score)?|(bonus|extra|further) ?yahtzees?)$/,
  fallbackPattern: /^bonus$/i,
};

export const yahtzee: TeamGame = {
  kind: 'team',
  name: 'yahtzee',
  title: 'Yahtzee',
  example: 'Ann 3 6 9 12 15 18 22 0 25 30 40 50 17',
  range: [5, 1575],
  headings: [...CARD, FURTHER],
  boxTitles: [...CARD.map(({ short }) => short).toSpliced(UPPER_BOXES, 0, 'Bonus'), 'Further'],
  score(cells, slots, isUnfinished) {
    const points: Points = [];
    for (const [at, { title, rule }] of CARD.entries()) {
      // Boxes are filled in any order, so an unfinished card may have a gap anywhere.
      const read = isUnfinished && !cells[at] ? undefined : readBox(title, rule, cells[at], at);
      if (read instanceof CellFault) return read;
      points.push(read);
    }
    const isBonusHeaded = (slots?.[CARD.length]?.round ?? 0) > CARD.length;
    const further = readFurther(cells, points, isBonusHeaded);
    return further instanceof CellFault ? further : scoreCard(points, further);
  },
  summarise({ games, yahtzees = 0, upperBonuses = 0, scratches = 0 }) {
    return {
      figures: [
        { label: 'Yahtzees', value: formatNumber(yahtzees) },
        makeRate('Upper bonuses', upperBonuses, games),
        makeAverage('Scratches a game', scratches, games),
      ],
      picture: 'How the boxes were filled',
      shares: [
        { label: 'Scored', count: CARD.length * games - scratches },
        { label: 'Scratched', count: scratches },
      ],
    };
  },
};

function readBox(title: string, rule: Rule, cell: string | undefined, at: number): number | CellFault {
  if (cell === undefined) return new CellFault(at, 'too-few-rounds', `The card stops before ${title}. ${GIVE_ALL}`);
  if (cell === '') return new CellFault(at, 'empty-cell', `${title} is empty. Fill it in, with 0 if it was scratched.`);
  if (/^[1-6]{5}$/.test(cell)) return rule.score([...cell].map(Number));
  const written = cell === '-' ? '0' : cell;
  if (/^\d\d?$/.test(written) && rule.allows(Number(written))) return Number(written);
  const remedy = `Write its points (${rule.possible}), or five dice such as 33355.`;
  return new CellFault(at, 'bad-round', `${title} cannot be ${quote(cell)}. ${remedy}`);
}

/**
 * Reads the bonus for further Yahtzees. Its `+` tells it from a total. Under its own heading the `+` may be missing,
 * since a spreadsheet drops it.
 */
function readFurther(cells: readonly string[], points: Points, isHeaded: boolean): number | CellFault {
  const at = CARD.length;
  const cell = cells[at];
  if (cell === undefined) return 0;
  if (cells.length > at + 1 || !(isHeaded || cell.startsWith('+'))) {
    const message = `A card has ${at} boxes, and then only a bonus such as +100. Leave out totals and the upper bonus.`;
    return new CellFault(cell.startsWith('+') ? at + 1 : at, 'too-many-rounds', message);
  }
  // A column called only Bonus may hold the upper bonus, which is worked out here anyway.
  if (/^(\+?0|-)$/.test(cell) || (isHeaded && Number(cell) === UPPER_BONUS.worth)) return 0;
  const isHundreds = /^\+?([1-9]|1[012])00$/.test(cell);
  if (isHundreds && points[YAHTZEE_BOX] === YAHTZEE_POINTS) return Number(cell);
  const problem = isHundreds
    ? `needs ${YAHTZEE_POINTS} in the Yahtzee box. Check the box, or remove the bonus.`
    : `cannot be ${quote(cell)}. Write +100, +200, and so on up to +1200.`;
  return new CellFault(at, 'bad-round', `${FURTHER.title} ${problem}`);
}

function describeSection(points: number, bonus: number): string {
  return bonus ? `${points} + ${bonus}` : `${points}`;
}

function scoreCard(points: Points, further: number): Played {
  const upper = sum(points.slice(0, UPPER_BOXES));
  const lower = sum(points.slice(UPPER_BOXES));
  const bonus = upper >= UPPER_BONUS.from ? UPPER_BONUS.worth : 0;
  const detail = `upper ${describeSection(upper, bonus)}, lower ${describeSection(lower, further)}`;
  const boxes = (): Points => [...points.toSpliced(UPPER_BOXES, 0, bonus), ...(further ? [further] : [])];
  const rounds = (): string[][] => boxes().map((worth) => (worth === undefined ? [] : [String(worth)]));
  const counts = (): Record<string, number> => ({
    yahtzees: Number(points[YAHTZEE_BOX] === YAHTZEE_POINTS) + further / FURTHER.worth,
    upperBonuses: Number(bonus > 0),
    scratches: points.filter((worth) => worth === 0).length,
  });
  return { score: upper + bonus + lower + further, detail, facts: {}, rounds, counts };
}
