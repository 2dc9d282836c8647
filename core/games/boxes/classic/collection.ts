import { type Line, Lines } from '../../../reading/lines.ts';
import { hasPieces, isBoardLine, mayBeRow } from './board.ts';
import { type Section, SectionReader } from './section.ts';

export function hasBoard(text: string): boolean {
  if (!text.includes('#')) return false;
  // A board that far down is in no real collection, and a team file need not be read twice.
  for (const part of partsOf(text.slice(0, 1 << 18))) if (Array.isArray(part)) return true;
  return false;
}

/** Gives each section as soon as it ends, so that a limit can stop the reading. */
export function* sectionsOf(text: string): Generator<Section> {
  let section = new SectionReader([]);
  for (const part of partsOf(text)) {
    if (Array.isArray(part)) {
      yield section.beforeBoard();
      section = new SectionReader(part);
    } else section.add(part);
  }
  yield section;
}

/** Each board as a list of lines, and each other line alone. */
function* partsOf(file: string): Generator<Line | Line[]> {
  const lines = new Lines(file);
  let rows: Line[] = [];
  for (let line = lines.next(); ; line = lines.next()) {
    // An editor may indent with tabs, which are eight columns wide.
    const text = line?.text.includes('\t')
      ? line.text.replace(/^\t{1,25}/, (tabs) => ' '.repeat(8 * tabs.length)).trimEnd()
      : line?.text;
    if (line && text && (isBoardLine(text) || (rows.length > 0 && mayBeRow(text)))) {
      rows.push({ ...line, text });
      continue;
    }
    // A ruler under the board is not a row of it.
    const end = rows.findLastIndex((row) => /[#*]/.test(row.text)) + 1;
    if (hasPieces(rows)) yield rows.slice(0, end);
    rows = [];
    if (!line) return;
    yield line;
  }
}
