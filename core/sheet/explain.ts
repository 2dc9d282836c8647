import { CellFault } from '../games/game.ts';
import { GAMES } from '../games/list.ts';
import type { Row } from '../input/source.ts';
import { quote } from '../text/format.ts';
import { TextFault } from '../text/problems.ts';
import { type GameParts, type Layout, readAsGame } from './game-row.ts';
import { readHeader } from './header.ts';

/** Turns a game's fault into an error at its place in the line, and adds what the writer probably meant. */
export function explainFault(row: Row, parts: GameParts, fault: CellFault, layout: Layout): TextFault {
  const { offset, code, message } = placeFault(row, parts, fault);
  return new TextFault(offset, code, message + (suggestOtherGame(row, layout) ?? suggestName(row, parts, layout)));
}

function placeFault({ line }: Row, { name, nameOffset, rounds, offsets }: GameParts, fault: CellFault): TextFault {
  if (name === '') {
    return new TextFault(
      nameOffset,
      'bad-name',
      'This row has no name. Add one, or remove the row if it is not a game.',
    );
  }
  if (rounds.length === 0) {
    const remedy = "Add them. If it is a further team's name, put a blank line before it and its games after it.";
    return new TextFault(nameOffset, 'no-rounds', `${quote(name)} has no rounds. ${remedy}`);
  }
  const offset = offsets[fault.cell] ?? line.text.trimEnd().length;
  if (fault.code !== 'bad-round' || rounds[fault.cell] !== '') return fault.at(offset);
  return new TextFault(
    offset,
    'empty-cell',
    'This cell is empty in the middle of a game. Fill it in, with 0 for a miss.',
  );
}

function suggestOtherGame(row: Row, { game: chosen, header }: Layout): string | undefined {
  const other = GAMES.find((game) => {
    if (game === chosen || game.kind !== 'team') return false;
    const asHeader = game.headings && readHeader(row, game);
    return (
      (asHeader && !(asHeader instanceof TextFault)) || !(readAsGame(row, { game, header }).result instanceof CellFault)
    );
  });
  return other && ` The line would be valid in ${other.name}: put "Game: ${other.name}" at the top of the file.`;
}

function suggestName(
  { delimiter }: Row,
  { rounds: [first = '', ...rest] }: GameParts,
  { game, header }: Layout,
): string {
  if (header || first === '' || game.score(rest) instanceof CellFault) return '';
  return delimiter
    ? ` If ${quote(first)} is not a round, add a header row that names the columns.`
    : ` If ${quote(first)} is part of the name, put the name in double quotes.`;
}
