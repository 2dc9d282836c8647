// What is plainly wrong on a grid. questions.ts has what may or may not be.
import { Fault, isGameTotal, readDate, readPublicName, type TeamGame } from '@glibwon/core/page';
import {
  type Cell,
  type Grid,
  hasScore,
  haveSameName,
  isUnderWay,
  isUsed,
  listBalls,
  MOST,
  nameField,
  type Row,
  scoreSoFar,
} from './grid.ts';
import { countRecordedGames } from './grid-sheet.ts';

/** The `field` at fault is named as in the form. */
export type Mistake = { field: string; message: string };

export function findMistakes(grid: Grid, game: TeamGame, today: string): Mistake[] {
  const mistakes: Mistake[] = [];
  const add = (field: string, message: string | undefined): void => {
    if (message) mistakes.push({ field, message });
  };
  if (readDate(grid.date) instanceof Fault) add('date', 'Choose the date.');
  add('bowled', checkBowled(grid, today));
  add('against', checkOpponent(grid));
  for (const [at, row] of grid.rows.entries()) {
    add(nameField('name', at), checkPlayer(row, grid.rows.slice(0, at)));
    for (const [column, cell] of row.cells.entries()) {
      const message = checkCell(cell, row, column, game);
      if (message) add(nameField('score', at, column), `${namePlayer(row, at)}, game ${column + 1}: ${message}`);
    }
  }
  if (mistakes.length === 0 && countRecordedGames(grid, game) === 0)
    add(nameField('score', 0, 0), 'There are no scores yet. Type at least one.');
  return mistakes;
}

export function namePlayer({ name }: Row, at: number): string {
  return name || `Player ${at + 1}`;
}

function checkBowled({ bowled, date }: Grid, today: string): string | undefined {
  if (!bowled || bowled === date) return undefined;
  if (readDate(bowled) !== bowled) return 'Choose the day when the games were bowled, or leave it empty.';
  return bowled > today ? 'The games cannot have been bowled after today. Choose the day when they were.' : undefined;
}

function checkOpponent({ against, isForfeit }: Grid): string | undefined {
  if (against) return checkName(against);
  return isForfeit ? 'Say which team forfeited.' : undefined;
}

function checkPlayer(row: Row, above: Row[]): string | undefined {
  if (above.length >= MOST.rows) return `A sheet holds ${MOST.rows} players. Take one out.`;
  if (row.kind === 'vacant' || !isUsed(row)) return undefined;
  if (!row.name) return `Player ${above.length + 1} has no name. Type one.`;
  const isTwice = above.some((other) => other.kind !== 'vacant' && haveSameName(row, other));
  return isTwice ? `${row.name} is on the sheet twice. Keep one row.` : checkName(row.name);
}

function checkName(name: string): string | undefined {
  const read = readPublicName(name);
  return read instanceof Fault ? read.message : undefined;
}

function checkCell(cell: Cell, { kind }: Row, column: number, game: TeamGame): string | undefined {
  if (cell.elsewhere !== undefined) {
    const remedy = 'Clear it here. If that score is wrong, correct it on that sheet.';
    return cell.score === cell.elsewhere ? undefined : `Another sheet has ${cell.elsewhere} for this game. ${remedy}`;
  }
  if (!hasScore(cell)) return undefined;
  if (kind === 'vacant') return 'A vacancy has no score. Clear it, or choose Plays.';
  if (cell.rounds) {
    if (!scoreSoFar(listBalls(cell), game)) return 'These balls make no game. Type its total.';
    // A later game that is under way is kept on the sheet, and the finished ones are recorded.
    const leavesNothing = column === 0 && isUnderWay(cell, game);
    return leavesNothing ? 'The game is not finished. Finish it on the keypad, or type its total.' : undefined;
  }
  const [least, most] = game.range;
  return isGameTotal(cell.score, game) ? undefined : `Type a whole number from ${least} to ${most}.`;
}
