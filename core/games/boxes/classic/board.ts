import { utf8toStringLoose } from '@exodus/bytes/utf8.js';
import { type Budget, COST } from '../../../input/budget.ts';
import { isComment } from '../../../input/lines.ts';
import { TextFault } from '../../../text/fault.ts';
import { quote } from '../../../text/format.ts';
import type { Line } from '../../../text/problems.ts';
import type { Engine } from '../engine.ts';
import { drawRows, emptyLevel, type Level, TARGET, WALL } from '../level.ts';
import { BOARD_TOO_LARGE, BOX_LIMITS, type Refuse } from '../problems.ts';
import { expand } from './runs.ts';

const NOT_BOARD_SYMBOL = /[^#@+$*.pPbB _\u00a0\d()|-]/;
const FLOOR_SYMBOLS = /[_\u00a0-]/g;
const { side } = BOX_LIMITS;

/** `origins` has, for each character of `text`, its offset in the line as written. */
type Row = { text: string; line: Line; origins: Int32Array };

/** Whether a line has only a board's symbols, and starts and ends as a row of a walled level does. */
export function isBoardLine(text: string): boolean {
  if (NOT_BOARD_SYMBOL.test(text) || !/^[ _\u00a0\d(|-]*[#*B]/.test(text)) return false;
  return /[#*B)|]/.test(text.replace(FLOOR_SYMBOLS, ' ').trimEnd().slice(-1)) && /[#*]/.test(text);
}

/** Whether a line that follows a board line is a row too: one that is open at a side, is empty, or holds a mistake. */
export function mayBeRow(text: string): boolean {
  if (/^\s*#[^#@$*]*[#@$*]/.test(text)) return true;
  if (NOT_BOARD_SYMBOL.test(text)) return false;
  // A line such as `# 12` is the next level's number.
  if (text.includes('#')) return !/\d\s*$/.test(text);
  return /^ *[_-][ _-]*$/.test(text);
}

/** Tells a board from a banner, which is rows of `#` and `*`, alone or around words or a comment. */
export function hasPieces(lines: Line[]): boolean {
  const isProse = (text: string): boolean => isComment(text) && /\p{L}{2}|\d/u.test(text);
  const holdsPieces = ({ text }: Line): boolean => {
    if (isBoardLine(text)) return /[@+$.pPb]/.test(text);
    return text.includes('$') && /[@+]/.test(text) && !isProse(text);
  };
  if (!lines.some(holdsPieces)) return false;
  // A single line is a whole board only if it has the player.
  return lines.length > 1 || /[@+pP]/.test(lines[0]?.text ?? '');
}

export function readBoard(lines: Line[], refuse: Refuse, budget: Budget): Level | undefined {
  const rows = expandRows(lines, refuse, budget);
  const [first] = rows ?? [];
  if (!rows || !first) return undefined;
  const margin = Math.min(...rows.map(({ text }) => (text === '' ? side : text.search(/\S/))));
  const widest = rows.reduce((most, row) => (row.text.length > most.text.length ? row : most));
  const columns = widest.text.length - margin;
  if (columns > side) return refuse(widest, BOARD_TOO_LARGE);

  budget.spend(COST.squareRead * (rows.length + 2) * (columns + 2), first.line);
  const level = emptyLevel(rows.length, columns);
  for (const [row, { text, line, origins }] of rows.entries()) {
    for (let column = margin; column < text.length; column++) {
      const symbol = text.charAt(column);
      const at = (row + 1) * level.width + column - margin + 1;
      if (symbol === '#') level.ground[at] = WALL;
      if ('.+*PB'.includes(symbol)) level.ground[at] = TARGET;
      if ('$*bB'.includes(symbol)) level.boxes.push({ colour: `box${level.boxes.length + 1}`, at, weight: 0 });
      if (!'@+pP'.includes(symbol)) continue;
      if (level.player) return refuse({ line, at: origins[column] }, 'The level has a second player. Remove one.');
      level.player = at;
    }
  }
  budget.spend(COST.boxRead * level.boxes.length, first.line);
  if (!level.player) return refuse(first, 'The level has no player (@). Add one.');
  if (level.boxes.length === 0) return refuse(first, 'The level has no box ($). Add one.');
  return level.ground.includes(TARGET) ? level : refuse(first, 'The level has no goal (.). Add one.');
}

function expandRows(lines: Line[], refuse: Refuse, budget: Budget): Row[] | undefined {
  const rows: Row[] = [];
  for (const line of lines) {
    const wrong = NOT_BOARD_SYMBOL.exec(line.text.trimEnd());
    if (wrong) {
      const message = `${quote(wrong[0])} is not part of a board. Use # @ + $ * . or a space.`;
      return refuse({ line, at: wrong.index }, message);
    }
    const expanded = expand(line.text.trimEnd(), 2 * side * side, 'bad-setup', BOARD_TOO_LARGE);
    if (expanded instanceof TextFault) return refuse({ line, at: expanded.offset }, expanded);
    budget.spend(COST.character * expanded.length, line);
    let start = 0;
    const ascii = line.text.replace(FLOOR_SYMBOLS, ' ');
    const spelled = utf8toStringLoose(new Uint8Array(expanded.map((origin) => ascii.charCodeAt(origin))));
    for (const text of spelled.replace(/\|$/, '').split('|', side + 1)) {
      rows.push({ text: text.trimEnd(), line, origins: expanded.subarray(start) });
      if (rows.length > side) return refuse({ line }, BOARD_TOO_LARGE);
      start += text.length + 1;
    }
  }
  return rows;
}

/** The position in XSB, which `readBoard` reads back. */
export function boardText(engine: Engine, floor = ' '): string {
  const { ground } = engine.level;
  const rows = drawRows(engine.level, (square) => {
    if (ground[square] === WALL) return '#';
    const isTarget = ground[square] === TARGET;
    if (square === engine.player) return isTarget ? '+' : '@';
    if (engine.boxAt(square)) return isTarget ? '*' : '$';
    return isTarget ? '.' : ' ';
  });
  const insideFrame = rows.slice(1, -1).map((row) => row.slice(1, -1).trimEnd());
  // An empty row must not pass for a blank line.
  return insideFrame.map((row) => row.replaceAll(' ', floor) || '-').join('\n');
}
