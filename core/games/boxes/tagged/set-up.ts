import { formatNumber, quote } from '../../../text/format.ts';
import { foldName, readName } from '../../../text/names.ts';
import { type Findings, TextFault } from '../../../text/problems.ts';
import { BOX_LIMITS, emptyBoard, type Level, type Square, TARGET, toRowAndColumn, WALL } from '../level.ts';
import type { Element, Piece } from './tags.ts';

export interface SetUp {
  level: Level;
  player: string | undefined;
}

/** What each tag holds: a name of so many words, then numbers. */
const SHAPES = {
  board: { words: [0, 0], numbers: 2, usage: 'rows and columns, as in <board> 3 7 </board>' },
  player: {
    words: [0, 50],
    numbers: 2,
    usage: 'a name if you like, a row and a column, as in <player> Ann 2 1 </player>',
  },
  wall: { words: [0, 0], numbers: 2, usage: 'a row and a column, as in <wall> 1 4 </wall>' },
  box: {
    words: [1, 1],
    numbers: 3,
    usage: 'a colour of one word, a row, a column and a weight, as in <box> red 2 2 12 </box>',
  },
  food: { words: [1, 50], numbers: 3, usage: 'a name, a row, a column and points, as in <food> pear 2 3 3 </food>' },
  target: { words: [0, 0], numbers: 2, usage: 'a row and a column, as in <target> 2 5 </target>' },
} as const;

interface Values {
  label: string | undefined;
  numbers: [number, number, number?];
  /** Where the first number is. */
  place: Piece;
}

const START: Piece = { text: '', line: { number: 1, text: '' }, at: 0 };

/** Checks the whole set-up, listing every mistake. */
export function readSetUp(elements: Element[], findings: Findings): SetUp | undefined {
  const refuse = ({ line, at }: Piece, message: string, code: TextFault['code'] = 'bad-setup'): undefined => {
    findings.error(line, new TextFault(at, code, message));
  };
  for (const name of ['board', 'player', 'box', 'target'] as const) {
    const [first, second] = elements.filter((element) => element.name === name);
    if (!first) refuse(elements[0]?.tag ?? START, `There is no <${name}>. Add one, with ${SHAPES[name].usage}.`);
    if (second && (name === 'board' || name === 'player'))
      refuse(second.tag, `There is a second <${name}>. Remove one.`);
  }
  const board = elements.find(({ name }) => name === 'board');
  const size = board && readValues(board, refuse);
  if (!size) return undefined;
  const [rows, columns] = size.numbers;
  if (Math.min(rows, columns) < 1)
    return refuse(size.place, 'The board has no squares. Give it at least one row and column.');
  if (Math.max(rows, columns) > BOX_LIMITS.side) {
    return refuse(
      size.place,
      `The board is past the limit of ${BOX_LIMITS.side} x ${BOX_LIMITS.side} squares. Make it smaller.`,
      'too-large',
    );
  }

  const setUp: SetUp = { level: { ...emptyBoard(rows, columns), player: 0, boxes: [], food: [] }, player: undefined };
  const { level } = setUp;
  const holders = new Map<Square, string>();
  const colours = new Set<string>();
  for (const element of elements) {
    const { name } = element;
    const values = name === 'board' ? undefined : readValues(element, refuse);
    if (!values) continue;
    const {
      label = '',
      numbers: [row, column, figure = 0],
      place,
    } = values;
    const at = row * level.width + column;
    const lying = level.ground[at] === TARGET ? 'target' : level.ground[at] === WALL ? 'wall' : undefined;
    // A target may lie under anything but a wall.
    const rival = name === 'target' ? lying : name === 'wall' ? (holders.get(at) ?? lying) : holders.get(at);
    if (row < 1 || row > rows || column < 1 || column > columns) {
      refuse(
        place,
        `(${row}, ${column}) is off the board. Rows go from 1 to ${rows}, and columns from 1 to ${columns}.`,
      );
    } else if (rival)
      refuse(place, `The ${name} at (${row}, ${column}) would share its square with a ${rival}. Move one of them.`);
    else if (name === 'box' && colours.has(foldName(label)))
      refuse(element.words[0] ?? place, `There is already a ${quote(label)} box. Give each its own colour.`);
    else {
      if (name !== 'target') holders.set(at, name);
      if (name === 'wall' || name === 'target') level.ground[at] = name === 'wall' ? WALL : TARGET;
      if (name === 'player') [level.player, setUp.player] = [at, values.label];
      if (name === 'food') level.food.push({ name: label, at, points: figure });
      if (name === 'box') {
        level.boxes.push({ colour: label, at, weight: figure });
        colours.add(foldName(label));
      }
    }
  }
  return setUp;
}

function readValues(
  { tag, name, words }: Element,
  refuse: (piece: Piece, message: string, code?: TextFault['code']) => undefined,
): Values | undefined {
  const {
    words: [least, most],
    numbers: length,
    usage,
  } = SHAPES[name];
  const [named, figures] = [words.slice(0, -length), words.slice(-length)];
  const [place] = figures;
  if (!place || figures.length < length || named.length < least || named.length > most)
    return refuse(tag, `<${name}> takes ${usage}.`);
  const bad = figures.find(({ text }) => !/^\d+$/.test(text));
  if (bad) return refuse(bad, `${quote(bad.text)} is not a whole number from 0. <${name}> takes ${usage}.`);
  const huge = figures.find(({ text }) => Number(text) > BOX_LIMITS.figure);
  if (huge)
    return refuse(
      huge,
      `${quote(huge.text)} is past the limit of ${formatNumber(BOX_LIMITS.figure)}. Give a smaller number.`,
      'too-large',
    );
  const label = named.length > 0 ? readName(named.map(({ text }) => text).join(' ')) : undefined;
  if (typeof label === 'object') return refuse(named[0] ?? tag, label.message, label.code);
  return { label, numbers: figures.map(({ text }) => Number(text)) as Values['numbers'], place };
}

/** The tags that `readSetUp` reads back as the same level. */
export function setUpText({ level, player }: SetUp): string {
  const [rows, columns] = [level.ground.length / level.width - 2, level.width - 2];
  const tag = (name: string, ...values: (string | number | undefined)[]): string =>
    `<${name}> ${values.filter((value) => value !== undefined).join(' ')} </${name}>\n`;
  const ground = Array.from(level.ground, (kind, square) => {
    const [row, column] = toRowAndColumn(level, square);
    const isInside = row >= 1 && row <= rows && column >= 1 && column <= columns;
    return kind === TARGET ? tag('target', row, column) : kind === WALL && isInside ? tag('wall', row, column) : '';
  });
  return [
    tag('board', rows, columns),
    tag('player', player, ...toRowAndColumn(level, level.player)),
    ...level.boxes.map(({ colour, at, weight }) => tag('box', colour, ...toRowAndColumn(level, at), weight)),
    ...level.food.map(({ name, at, points }) => tag('food', name, ...toRowAndColumn(level, at), points)),
    ...ground,
  ].join('');
}
