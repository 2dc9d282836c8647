import { isomorphicDecode } from '@exodus/bytes/encoding-lite.js';
import { type Budget, COST } from '../../../input/budget.ts';
import { isComment } from '../../../input/lines.ts';
import { quote } from '../../../text/format.ts';
import { type Findings, type Line, TextFault } from '../../../text/problems.ts';
import type { Engine } from '../engine.ts';
import { BOX_LIMITS, emptyBoard, type Level, type Square, TARGET, WALL } from '../level.ts';
import { expand } from './runs.ts';

const NOT_BOARD_SYMBOL = /[^#@+$*.pPbB _\u00a0\d()|-]/;
const FLOOR_SYMBOLS = /[_\u00a0-]/g;
const { side } = BOX_LIMITS;

interface Row {
  text: string;
  line: Line;
  origins: Int32Array;
}

/** Only a board's symbols, starting and ending as a row of an enclosed level does. */
export function isBoardLine(text: string): boolean {
  return (
    !NOT_BOARD_SYMBOL.test(text) &&
    /^[ _\u00a0\d(|-]*[#*B]/.test(text) &&
    /[#*B)|]/.test(text.replace(FLOOR_SYMBOLS, ' ').trimEnd().slice(-1)) &&
    /[#*]/.test(text)
  );
}

/** Beside a board, such a line is a row too: open at one side, empty, or holding a mistake. */
export function mayBeRow(text: string): boolean {
  return (
    /^\s*#[^#@$*]*[#@$*]/.test(text) ||
    (!NOT_BOARD_SYMBOL.test(text) && (text.includes('#') ? !/\d\s*$/.test(text) : /^ *[_-][ _-]*$/.test(text)))
  );
}

/** Rows of `#` and `*` alone are a banner, and so are such rows around words or a comment. */
export function hasPieces(lines: Line[]): boolean {
  const holdsPieces = ({ text }: Line): boolean =>
    isBoardLine(text)
      ? /[@+$.pPb]/.test(text)
      : text.includes('$') && /[@+]/.test(text) && !(isComment(text) && /\p{L}{2}|\d/u.test(text));
  return lines.some(holdsPieces) && (lines.length > 1 || /[@+pP]/.test(lines[0]?.text ?? ''));
}

export function readBoard(lines: Line[], findings: Findings, budget: Budget): Level | undefined {
  const rows = expandRows(lines, findings, budget);
  const [first] = lines;
  if (!rows || !first) return undefined;
  const margin = Math.min(...rows.map(({ text }) => (text === '' ? side : text.search(/\S/))));
  const widest = rows.reduce((most, row) => (row.text.length > most.text.length ? row : most));
  if (widest.text.length - margin > side) return void findings.error(widest.line, tooLarge(0));

  budget.spend(COST.squareRead * (rows.length + 2) * (widest.text.length - margin + 2), first);
  const level: Level = { ...emptyBoard(rows.length, widest.text.length - margin), player: 0, boxes: [], food: [] };
  for (const [row, { text, line, origins }] of rows.entries()) {
    for (let column = margin; column < text.length; column++) {
      const symbol = text.charAt(column);
      const at = (row + 1) * level.width + column - margin + 1;
      if (symbol === '#') level.ground[at] = WALL;
      if ('.+*PB'.includes(symbol)) level.ground[at] = TARGET;
      if ('$*bB'.includes(symbol)) level.boxes.push({ colour: `box${level.boxes.length + 1}`, at, weight: 0 });
      if (!'@+pP'.includes(symbol)) continue;
      if (level.player)
        return void findings.error(
          line,
          new TextFault(origins[column] ?? 0, 'bad-setup', 'The level has a second player. Remove one.'),
        );
      level.player = at;
    }
  }
  budget.spend(COST.boxRead * level.boxes.length, first);
  const missing = !level.player
    ? 'player (@)'
    : level.boxes.length === 0
      ? 'box ($)'
      : !level.ground.includes(TARGET) && 'goal (.)';
  return missing
    ? void findings.error(first, new TextFault(0, 'bad-setup', `The level has no ${missing}. Add one.`))
    : level;
}

function tooLarge(at: number): TextFault {
  return new TextFault(at, 'too-large', `The board is past the limit of ${side} x ${side} squares. Make it smaller.`);
}

function expandRows(lines: Line[], findings: Findings, budget: Budget): Row[] | undefined {
  const rows: Row[] = [];
  for (const line of lines) {
    const wrong = NOT_BOARD_SYMBOL.exec(line.text.trimEnd());
    const expanded = wrong
      ? new TextFault(
          wrong.index,
          'bad-setup',
          `${quote(wrong[0])} is not part of a board. Use # @ + $ * . or a space.`,
        )
      : expand(line.text.trimEnd(), 2 * side * side, 'bad-setup', tooLarge);
    if (expanded instanceof TextFault) return void findings.error(line, expanded);
    budget.spend(COST.character * expanded.length, line);
    let start = 0;
    const spelled = isomorphicDecode(new Uint8Array(expanded.map((origin) => line.text.charCodeAt(origin))));
    for (const text of spelled.replace(/\|$/, '').split('|', side + 1)) {
      if (
        rows.push({
          text: text.replace(FLOOR_SYMBOLS, ' ').trimEnd(),
          line,
          origins: expanded.subarray(start),
        }) > side
      ) {
        return void findings.error(line, tooLarge(0));
      }
      start += text.length + 1;
    }
  }
  return rows;
}

/** The position in XSB, which `readBoard` reads back. */
export function boardText(engine: Engine, floor = ' '): string {
  const { width, ground } = engine.level;
  const symbol = (square: Square): string => {
    const pair = square === engine.player ? '@+' : engine.boxAt(square) ? '$*' : ' .';
    return ground[square] === WALL ? '#' : pair.charAt(Number(ground[square] === TARGET));
  };
  const row = (number: number): string =>
    Array.from({ length: width - 2 }, (_, column) => symbol(number * width + column + 1)).join('');
  // An empty row must not pass for a blank line.
  return Array.from(
    { length: ground.length / width - 2 },
    (_, at) =>
      row(at + 1)
        .trimEnd()
        .replaceAll(' ', floor) || '-',
  ).join('\n');
}
