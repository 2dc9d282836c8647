import { quote } from '../text/format.ts';
import { CellFault, type Played, type TeamGame } from './game.ts';

/** One box of the card. */
interface CardBox {
  title: string;
  /** On a scoresheet, where there is little room. */
  short: string;
  /** How a table's header may call it. */
  pattern: RegExp;
  /** The points that may be written there, and how to say so. */
  allows(points: number): boolean;
  possible: string;
  score(dice: readonly number[]): number;
}

/** For each box. Nothing in a box that is still open. */
type Points = (number | undefined)[];

const sum = (numbers: Readonly<Points>): number => numbers.reduce<number>((total, each = 0) => total + each, 0);

/** How many there are of each face shown, most first: a full house is 3, 2. */
const groups = (dice: readonly number[]): number[] =>
  [...new Set(dice)].map((face) => dice.filter((die) => die === face).length).sort((a, b) => b - a);

const hasRun = (dice: readonly number[], length: number): boolean =>
  dice.some((low) => Array.from({ length }, (_, step) => low + step).every((face) => dice.includes(face)));

function upper(face: number, title: string, pattern: RegExp): CardBox {
  return {
    title,
    short: `${face}s`,
    pattern,
    allows: (points) => points % face === 0 && points <= 5 * face,
    possible: [0, 1, 2, 3, 4, 5].map((dice) => dice * face).join(', '),
    score: (dice) => sum(dice.filter((die) => die === face)),
  };
}

/** Worth the sum of the dice, given so many alike. Chance needs only one, so it is never 0. */
function alike(needed: number, title: string, short: string, pattern: RegExp): CardBox {
  return {
    title,
    short,
    pattern,
    allows: (points) => (points >= 5 && points <= 30) || (points === 0 && needed > 1),
    possible: needed > 1 ? '0, 5 to 30' : '5 to 30',
    score: (dice) => ((groups(dice)[0] ?? 0) >= needed ? sum(dice) : 0),
  };
}

function fixed(
  worth: number,
  title: string,
  short: string,
  pattern: RegExp,
  holds: (dice: readonly number[]) => boolean,
): CardBox {
  return {
    title,
    short,
    pattern,
    allows: (points) => points === 0 || points === worth,
    possible: `0, ${worth}`,
    score: (dice) => (holds(dice) ? worth : 0),
  };
}

const YAHTZEE_POINTS = 50;
const UPPER_BOXES = 6;

const CARD: readonly CardBox[] = [
  upper(1, 'Ones', /^(ones?|aces?|1'?s)$/),
  upper(2, 'Twos', /^(twos?|deuces|2'?s)$/),
  upper(3, 'Threes', /^(threes?|3'?s)$/),
  upper(4, 'Fours', /^(fours?|4'?s)$/),
  upper(5, 'Fives', /^(fives?|5'?s)$/),
  upper(6, 'Sixes', /^(six(es)?|6'?s)$/),
  alike(3, 'Three of a kind', '3 alike', /^(three|3) ?((of ?)?(a ?)?kind|k|oak|alike)$/),
  alike(4, 'Four of a kind', '4 alike', /^(four|4) ?((of ?)?(a ?)?kind|k|oak|alike)$/),
  fixed(25, 'Full house', 'House', /^(full ?house|fh)$/, (dice) => groups(dice).join() === '3,2'),
  fixed(30, 'Small straight', 'Small', /^((small|sm\.?|short|low) ?(straight|str\.?)|ss)$/, (dice) => hasRun(dice, 4)),
  fixed(40, 'Large straight', 'Large', /^((large|lg\.?|long|high|big) ?(straight|str\.?)|ls)$/, (dice) =>
    hasRun(dice, 5),
  ),
  fixed(
    YAHTZEE_POINTS,
    'Yahtzee',
    'Yahtzee',
    /^(yahtzee|yacht|(five|5) ?of ?a ?kind)$/,
    (dice) => groups(dice).length === 1,
  ),
  alike(1, 'Chance', 'Chance', /^chance$/),
];

const YAHTZEE_BOX = 11;
const UPPER_BONUS = { from: 63, worth: 35 };
const FURTHER = {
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
    for (const [at, box] of CARD.entries()) {
      // Boxes are filled in any order.
      const read = isUnfinished && !cells[at] ? undefined : readBox(box, cells[at], at);
      if (read instanceof CellFault) return read;
      points.push(read);
    }
    const further = readFurther(cells, points, (slots?.[CARD.length]?.round ?? 0) > CARD.length);
    return further instanceof CellFault ? further : scoreCard(points, further);
  },
};

function readBox(box: CardBox, cell: string | undefined, at: number): number | CellFault {
  if (cell === undefined) {
    return new CellFault(
      at,
      'too-few-rounds',
      `The card stops before ${box.title}. Give all ${CARD.length} boxes, with 0 for a scratched one.`,
    );
  }
  if (cell === '')
    return new CellFault(at, 'empty-cell', `${box.title} is empty. Fill it in, with 0 if it was scratched.`);
  if (/^[1-6]{5}$/.test(cell)) return box.score([...cell].map(Number));
  const points = cell === '-' ? 0 : /^\d\d?$/.test(cell) ? Number(cell) : Number.NaN;
  if (box.allows(points)) return points;
  return new CellFault(
    at,
    'bad-round',
    `${box.title} cannot be ${quote(cell)}. Write its points (${box.possible}), or five dice such as 33355.`,
  );
}

/** The `+` is what tells the bonus from a total. Under its own heading it is not needed: a spreadsheet drops it. */
function readFurther(cells: readonly string[], points: Points, isHeaded: boolean): number | CellFault {
  const at = CARD.length;
  const cell = cells[at];
  if (cell === undefined) return 0;
  if (cells.length > at + 1 || !(isHeaded || cell.startsWith('+'))) {
    return new CellFault(
      cell.startsWith('+') ? at + 1 : at,
      'too-many-rounds',
      `A card has ${at} boxes, and then only a bonus such as +100. Leave out totals and the upper bonus.`,
    );
  }
  // A column called only Bonus may hold the upper bonus, which is worked out here anyway.
  if (/^(\+?0|-)$/.test(cell) || (isHeaded && Number(cell) === UPPER_BONUS.worth)) return 0;
  if (!/^\+?([1-9]|1[012])00$/.test(cell))
    return new CellFault(
      at,
      'bad-round',
      `${FURTHER.title} cannot be ${quote(cell)}. Write +100, +200, and so on up to +1200.`,
    );
  if (points[YAHTZEE_BOX] === YAHTZEE_POINTS) return Number(cell);
  return new CellFault(
    at,
    'bad-round',
    `${FURTHER.title} needs ${YAHTZEE_POINTS} in the Yahtzee box. Check the box, or remove the bonus.`,
  );
}

function scoreCard(points: Points, further: number): Played {
  const [upper, lower] = [sum(points.slice(0, UPPER_BOXES)), sum(points.slice(UPPER_BOXES))];
  const bonus = upper >= UPPER_BONUS.from ? UPPER_BONUS.worth : 0;
  const detail = `upper ${upper}${bonus ? ` + ${bonus}` : ''}, lower ${lower}${further ? ` + ${further}` : ''}`;

  const rounds = (): string[][] =>
    [...points.toSpliced(UPPER_BOXES, 0, bonus), ...(further ? [further] : [])].map((worth) =>
      worth === undefined ? [] : [String(worth)],
    );
  return { score: upper + bonus + lower + further, detail, facts: {}, rounds };
}
