import type { TeamGame } from '../games/game.ts';
import { GAMES } from '../games/list.ts';
import { cited } from '../text/echo.ts';
import type { Cells } from './cells.ts';
import { Fault } from './findings.ts';
import { type Header, readHeader } from './header.ts';
import type { Row } from './row.ts';
import { RowReader } from './row-reader.ts';

/** Moves a fault from a round's index to its place in the line. */
export function located(text: string, row: Row, { at, code, message }: Fault): Fault {
  if (row.name === '')
    return new Fault(row.nameAt, 'bad-name', 'This row has no name. Add one, or remove the row if it is not a game.');
  if (row.rounds.length === 0) {
    const remedy = "Add them. If it is a further team's name, put a blank line before it and its games after it.";
    return new Fault(row.nameAt, 'no-rounds', `${cited(row.name)} has no rounds. ${remedy}`);
  }
  const isHole = code === 'bad-round' && row.rounds[at] === '';
  const start = row.starts[at] ?? text.trimEnd().length;
  return isHole
    ? new Fault(start, 'empty-cell', 'This cell is empty in the middle of a game. Fill it in, with 0 for a miss.')
    : new Fault(start, code, message);
}

/** What the writer of a bad line probably meant, as a sentence to add to its error. */
export function advice(text: string, cells: Cells, row: Row, game: TeamGame, header: Header | undefined): string {
  for (const other of GAMES) {
    if (other === game || other.kind !== 'team') continue;
    const reader = Object.assign(new RowReader(other), { header });
    const asHeader = other.headings && readHeader(cells, other);
    if ((asHeader && !(asHeader instanceof Fault)) || !(reader.read(text, cells).result instanceof Fault)) {
      return ` The line would be valid in ${other.name}: put "Game: ${other.name}" at the top of the file.`;
    }
  }
  const [first = '', ...rest] = row.rounds;
  if (header || first === '' || game.score(rest) instanceof Fault) return '';
  return cells.delimiter
    ? ` If ${cited(first)} is not a round, add a header row that names the columns.`
    : ` If ${cited(first)} is part of the name, put the name in double quotes.`;
}
