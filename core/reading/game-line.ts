import { type Line, Lines } from './lines.ts';
import { isComment, looksLikeGame } from './symbols.ts';

/** `Game: tenpin`, also as a spreadsheet saves it. `Game: 2` is only a title. */
export const GAME_LINE = /^[\s,;"]*game[\s"]*[:：,;\t][\s,;"]{0,20}(?<name>\w[\w -]{0,20}[a-z])[\s,;"]*$/di;

/** Only a file that is not a team file has more than this before its first game. */
const PREAMBLE_LINES = 1000;

/** The `Game:` line at the top of a file, if it has one. */
export function gameLine(text: string): { line: Line; name: string; at: number } | undefined {
  const lines = new Lines(text);
  for (let line = lines.next(); line && line.number <= PREAMBLE_LINES; line = lines.next()) {
    const found = GAME_LINE.exec(line.text);
    if (found) return { line, name: found.groups?.name ?? '', at: found.indices?.groups?.name?.[0] ?? 0 };
    if (!isComment(line.text) && looksLikeGame(line.text)) break;
  }
  return undefined;
}
