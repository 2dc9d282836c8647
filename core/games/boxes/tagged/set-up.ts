import { formatNumber, quote } from '../../../text/format.ts';
import { foldName, readPublicName } from '../../../text/names.ts';
import { Fault, type Line } from '../../../text/problems.ts';
import { emptyLevel, FLOOR, type Level, type Square, TARGET, toRowAndColumn, WALL } from '../level.ts';
import { BOARD_TOO_LARGE, BOX_LIMITS, pastLimit, type Refuse } from '../problems.ts';
import { type Element, readTags } from './tags.ts';

/** What each tag holds: a name of so many words, then numbers. */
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

/** Checks the whole set-up, listing every mistake. `script` is where `<command>` is. */
export function readSetUp(lines: Iterable<Line>, refuse: Refuse) {
  const { elements, script } = readTags(lines, refuse) ?? {};
  if (!elements) return undefined;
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
    const values = name !== 'board' && readValues(element, refuse);
    if (!values) continue;
    const { label, row, column, figure, place } = values;
    const [at, square] = [row * level.width + column, `(${row}, ${column})`];
    const lying = level.ground[at] === TARGET ? 'target' : level.ground[at] === WALL ? 'wall' : undefined;
    // A target may lie under anything but a wall.
    const rival = name === 'target' ? lying : name === 'wall' ? (holders.get(at) ?? lying) : holders.get(at);
    if (row < 1 || row > rows || column < 1 || column > columns) refuse(place, `${square} is off the board. ${bounds}`);
    else if (rival) refuse(place, `The ${name} at ${square} would share its square with a ${rival}. Move one of them.`);
    else if (name === 'box' && colours.has(foldName(label)))
      refuse(words[0] ?? place, `There is already a ${quote(label)} box. Give each its own colour.`);
    else {
      if (name !== 'target') holders.set(at, name);
      if (name === 'wall' || name === 'target') level.ground[at] = name === 'wall' ? WALL : TARGET;
      if (name === 'player') [level.player, player] = [at, label || undefined];
      if (name === 'food') level.food.push({ name: label, at, points: figure });
      if (name === 'box') level.boxes.push({ colour: label, at, weight: figure });
      if (name === 'box') colours.add(foldName(label));
    }
  }
  return { level, player, script };
}

/** A tag's name and numbers. `place` is where the first number is. */
function readValues({ tag, name, words }: Element, refuse: Refuse) {
  const { numbers, words: allowed } = SHAPES[name];
  const [named, figures] = [words.slice(0, -numbers), words.slice(-numbers)];
  const [place] = figures;
  if (!place || figures.length < numbers || named.length < allowed[0] || named.length > allowed[1])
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
  const [rows, columns] = [level.ground.length / level.width - 2, level.width - 2];
  const ground = [...level.ground].flatMap((kind, square) => {
    const [row, column] = toRowAndColumn(level, square);
    const isInside = row >= 1 && row <= rows && column >= 1 && column <= columns;
    return isInside && kind !== FLOOR ? printTag(kind === WALL ? 'wall' : 'target', row, column) : [];
  });
  return [
    printTag('board', rows, columns),
    printTag('player', ...(player === undefined ? [] : [player]), ...toRowAndColumn(level, level.player)),
    ...level.boxes.map(({ colour, at, weight }) => printTag('box', colour, ...toRowAndColumn(level, at), weight)),
    ...level.food.map(({ name, at, points }) => printTag('food', name, ...toRowAndColumn(level, at), points)),
    ...ground,
  ].join('\n');
}
