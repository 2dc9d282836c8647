import { Fault } from '../../../text/fault.ts';
import { formatNumber, quote } from '../../../text/format.ts';
import { foldName, readPublicName } from '../../../text/names.ts';
import type { Line } from '../../../text/problems.ts';
import { emptyLevel, FLOOR, type Level, type Square, TARGET, toRowAndColumn, WALL } from '../level.ts';
import { BOARD_TOO_LARGE, BOX_LIMITS, type Piece, pastLimit, type Refuse } from '../problems.ts';
import { type Element, readTags } from './tags.ts';

/** What each tag holds: a name, with the fewest and the most `words` that it may have, and then so many `numbers`. */
const SHAPES = {
  board: { words: [0, 0], numbers: 2, holds: 'rows and columns', like: '3 7' },
  player: { words: [0, 50], numbers: 2, holds: 'a name if you like, a row and a column', like: 'Ann 2 1' },
  wall: { words: [0, 0], numbers: 2, holds: 'a row and a column', like: '1 4' },
  box: { words: [1, 1], numbers: 3, holds: 'a colour of one word, a row, a column and a weight', like: 'red 2 2 12' },
  food: { words: [1, 50], numbers: 3, holds: 'a name, a row, a column and points', like: 'pear 2 3 3' },
  target: { words: [0, 0], numbers: 2, holds: 'a row and a column', like: '2 5' },
} as const;

const printTag = (name: string, ...values: (string | number)[]): string => `<${name}> ${values.join(' ')} </${name}>`;
const usage = (name: Element['name']): string => `${SHAPES[name].holds}, as in ${printTag(name, SHAPES[name].like)}`;

interface SetUp {
  level: Level;
  player: string | undefined;
  /** Where the `<command>` tag is. */
  script: Piece | undefined;
}

interface Values {
  /** The name before the numbers, or nothing. */
  label: string;
  row: number;
  column: number;
  /** A box's weight or a food's points. */
  figure: number;
  /** Where the first number is. */
  place: Piece;
}

/** Checks the whole set-up, listing every mistake. */
export function readSetUp(lines: Iterable<Line>, refuse: Refuse): SetUp | undefined {
  const tags = readTags(lines, refuse);
  if (!tags) return undefined;
  const { elements, script } = tags;
  const top = elements[0]?.tag ?? { line: { number: 1, text: '' } };
  for (const name of ['board', 'player', 'box', 'target'] as const) {
    const [first, second] = elements.filter((element) => element.name === name);
    if (!first) refuse(top, `There is no <${name}>. Add one, with ${usage(name)}.`);
    if (second && ['board', 'player'].includes(name)) refuse(second.tag, `There is a second <${name}>. Remove one.`);
  }
  const board = elements.find(({ name }) => name === 'board');
  const size = board && readValues(board, refuse);
  if (!size) return undefined;
  const { row: rows, column: columns } = size;
  if (!rows || !columns) return refuse(size.place, 'The board has no squares. Give it at least one row and column.');
  if (Math.max(rows, columns) > BOX_LIMITS.side) return refuse(size.place, BOARD_TOO_LARGE);

  const level = emptyLevel(rows, columns);
  const bounds = `Rows go from 1 to ${rows}, and columns from 1 to ${columns}.`;
  const holders = new Map<Square, string>();
  const colours = new Set<string>();
  let player: string | undefined;
  for (const element of elements) {
    const { name, words } = element;
    if (name === 'board') continue;
    const values = readValues(element, refuse);
    if (!values) continue;
    const { label, row, column, figure, place } = values;
    if (row < 1 || row > rows || column < 1 || column > columns) {
      refuse(place, `(${row}, ${column}) is off the board. ${bounds}`);
      continue;
    }
    const at = row * level.width + column;
    const rival = findRival(name, level.ground[at], holders.get(at));
    if (rival) {
      refuse(place, `The ${name} at (${row}, ${column}) would share its square with a ${rival}. Move one of them.`);
      continue;
    }
    if (name === 'box' && colours.has(foldName(label))) {
      refuse(words[0] ?? place, `There is already a ${quote(label)} box. Give each its own colour.`);
      continue;
    }

    if (name !== 'target') holders.set(at, name);
    switch (name) {
      case 'wall':
        level.ground[at] = WALL;
        break;
      case 'target':
        level.ground[at] = TARGET;
        break;
      case 'player':
        level.player = at;
        player = label || undefined;
        break;
      case 'food':
        level.food.push({ name: label, at, points: figure });
        break;
      case 'box':
        level.boxes.push({ colour: label, at, weight: figure });
        colours.add(foldName(label));
    }
  }
  return { level, player, script };
}

/** Names what is already on a square and cannot share it with `name`. A target may lie under anything but a wall. */
function findRival(name: Element['name'], ground: number | undefined, holder: string | undefined): string | undefined {
  if (ground === WALL) return 'wall';
  const target = ground === TARGET ? 'target' : undefined;
  if (name === 'target') return target;
  return name === 'wall' ? (holder ?? target) : holder;
}

function readValues({ tag, name, words }: Element, refuse: Refuse): Values | undefined {
  const { numbers } = SHAPES[name];
  const [fewestWords, mostWords] = SHAPES[name].words;
  const named = words.slice(0, -numbers);
  const figures = words.slice(-numbers);
  const [place] = figures;
  if (!place || figures.length < numbers || named.length < fewestWords || named.length > mostWords)
    return refuse(tag, `<${name}> takes ${usage(name)}.`);
  const bad = figures.find(({ text }) => !/^\d+$/.test(text));
  if (bad) return refuse(bad, `${quote(bad.text)} is not a whole number from 0. <${name}> takes ${usage(name)}.`);
  const huge = figures.find(({ text }) => Number(text) > BOX_LIMITS.figure);
  if (huge)
    return refuse(huge, pastLimit(`${quote(huge.text)} is`, formatNumber(BOX_LIMITS.figure), 'Give a smaller number.'));
  const label = named.length > 0 ? readPublicName(named.map(({ text }) => text).join(' ')) : '';
  if (label instanceof Fault) return refuse(named[0] ?? tag, label);
  const [row = 0, column = 0, figure = 0] = figures.map(({ text }) => Number(text));
  return { label, row, column, figure, place };
}

/** The tags that `readSetUp` reads back as the same level. */
export function setUpText(level: Level, player: string | undefined): string {
  const rows = level.ground.length / level.width - 2;
  const columns = level.width - 2;
  const ground = [...level.ground].flatMap((kind, square) => {
    const [row, column] = toRowAndColumn(level, square);
    const isInside = row >= 1 && row <= rows && column >= 1 && column <= columns;
    if (!isInside || kind === FLOOR) return [];
    return printTag(kind === WALL ? 'wall' : 'target', row, column);
  });
  return [
    printTag('board', rows, columns),
    printTag('player', ...(player === undefined ? [] : [player]), ...toRowAndColumn(level, level.player)),
    ...level.boxes.map(({ colour, at, weight }) => printTag('box', colour, ...toRowAndColumn(level, at), weight)),
    ...level.food.map(({ name, at, points }) => printTag('food', name, ...toRowAndColumn(level, at), points)),
    ...ground,
  ].join('\n');
}
