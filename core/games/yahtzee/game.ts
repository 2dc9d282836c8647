import { Fault } from '../../reading/findings.ts';
import type { SheetBox } from '../../report.ts';
import { cited } from '../../text/echo.ts';
import type { Played, TeamGame } from '../game.ts';
import { CARD, type CardBox, UPPER_BOXES, YAHTZEE_BOX, YAHTZEE_POINTS } from './card.ts';

const UPPER_BONUS = { from: 63, worth: 35 };
const FURTHER = {
  title: 'Yahtzee bonus',
  pattern: /^(yahtzee ?bonus(es)?|(bonus|extra|further) ?yahtzees?)$/,
  loosely: /^bonus$/i,
};

export const yahtzee: TeamGame = {
  kind: 'team',
  name: 'yahtzee',
  title: 'Yahtzee',
  example: 'Ann 3 6 9 12 15 18 22 0 25 30 40 50 17',
  range: [5, 1575],
  headings: [...CARD, FURTHER],
  score(cells, slots) {
    const points: number[] = [];
    for (const [at, box] of CARD.entries()) {
      const read = readBox(box, cells[at], at);
      if (read instanceof Fault) return read;
      points.push(read);
    }
    const further = readFurther(cells, points, (slots?.[CARD.length]?.round ?? 0) > CARD.length);
    return further instanceof Fault ? further : scoreCard(points, further);
  },
};

function readBox(box: CardBox, cell: string | undefined, at: number): number | Fault {
  if (cell === undefined) {
    return new Fault(
      at,
      'too-few-rounds',
      `The card stops before ${box.title}. Give all ${CARD.length} boxes, with 0 for a scratched one.`,
    );
  }
  if (cell === '') return new Fault(at, 'empty-cell', `${box.title} is empty. Fill it in, with 0 if it was scratched.`);
  if (/^[1-6]{5}$/.test(cell)) return box.score([...cell].map(Number));
  const points = cell === '-' ? 0 : /^\d\d?$/.test(cell) ? Number(cell) : Number.NaN;
  if (box.allows(points)) return points;
  return new Fault(
    at,
    'bad-round',
    `${box.title} cannot be ${cited(cell)}. Write its points (${box.possible}), or five dice such as 33355.`,
  );
}

/** The `+` is what tells the bonus from a total. Under its own heading it is not needed: a spreadsheet drops it. */
function readFurther(cells: readonly string[], points: readonly number[], isHeaded: boolean): number | Fault {
  const at = CARD.length;
  const cell = cells[at];
  if (cell === undefined) return 0;
  if (cells.length > at + 1 || !(isHeaded || cell.startsWith('+'))) {
    return new Fault(
      cell.startsWith('+') ? at + 1 : at,
      'too-many-rounds',
      `A card has ${at} boxes, and then only a bonus such as +100. Leave out totals and the upper bonus.`,
    );
  }
  // A column called only Bonus may hold the upper bonus, which is worked out here anyway.
  if (/^(\+?0|-)$/.test(cell) || (isHeaded && Number(cell) === UPPER_BONUS.worth)) return 0;
  if (!/^\+?([1-9]|1[012])00$/.test(cell))
    return new Fault(
      at,
      'bad-round',
      `${FURTHER.title} cannot be ${cited(cell)}. Write +100, +200, and so on up to +1200.`,
    );
  if (points[YAHTZEE_BOX] === YAHTZEE_POINTS) return Number(cell);
  return new Fault(
    at,
    'bad-round',
    `${FURTHER.title} needs ${YAHTZEE_POINTS} in the Yahtzee box. Check the box, or remove the bonus.`,
  );
}

function scoreCard(points: readonly number[], further: number): Played {
  const sum = (boxes: readonly number[]): number => boxes.reduce((total, each) => total + each, 0);
  const [upper, lower] = [sum(points.slice(0, UPPER_BOXES)), sum(points.slice(UPPER_BOXES))];
  const bonus = upper >= UPPER_BONUS.from ? UPPER_BONUS.worth : 0;
  const detail = `upper ${upper}${bonus ? ` + ${bonus}` : ''}, lower ${lower}${further ? ` + ${further}` : ''}`;

  const sheet = (): SheetBox[] => {
    const boxes = CARD.map(({ short }, at): [string, number] => [short, points[at] ?? 0]).toSpliced(UPPER_BOXES, 0, [
      'Bonus',
      bonus,
    ]);
    if (further) boxes.push(['Further', further]);
    return boxes.map(([heading, worth], at) => ({
      heading,
      marks: [String(worth)],
      running: sum(boxes.slice(0, at + 1).map(([, each]) => each)),
    }));
  };
  return { score: upper + bonus + lower + further, detail, facts: {}, sheet };
}
