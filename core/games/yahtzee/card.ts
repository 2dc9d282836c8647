/** One box of the card. */
export interface CardBox {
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

const sum = (dice: readonly number[]): number => dice.reduce((total, die) => total + die, 0);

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

export const YAHTZEE_POINTS = 50;
export const UPPER_BOXES = 6;

export const CARD: readonly CardBox[] = [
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

export const YAHTZEE_BOX = 11;
