// Asks which is right, where two phones have changed the same thing.
import {
  BLIND,
  type Cell,
  EMPTY_CELL,
  type Fields,
  type Grid,
  KINDS,
  nameField,
  OUT,
  type Row,
  toFields,
} from './grid.ts';
import type { Conflict, Merged } from './merge.ts';
import { namePlayer } from './mistakes.ts';
import type { Question } from './questions.ts';

const PARTS = { date: 'The date', bowled: 'The day bowled', against: 'The opponent', isForfeit: 'The forfeit' };

export function askAboutConflicts({ grid, theirs, conflicts }: Merged): Question[] {
  const ownFields = toFields(grid);
  const theirFields = toFields(theirs);
  return conflicts.map((conflict) => {
    const fields = listFields(conflict);
    const take = (all: Fields): Fields => Object.fromEntries(fields.map((field) => [field, all[field] ?? '']));
    const from = take(ownFields);
    const recorded = take(theirFields);
    const inOpened = listFields('row' in conflict ? { ...conflict, row: conflict.openedRow } : conflict);
    const seen = Object.fromEntries(inOpened.map((field, at) => [field, recorded[fields[at] ?? ''] ?? '']));
    const choices = [
      { label: `${describeValue(conflict, grid)}, as on this phone`, answer: { seen } },
      { label: `${describeValue(conflict, theirs)}, as it is recorded`, answer: { from, to: recorded, seen } },
    ];
    return { field: fields[0] ?? '', text: `${describePlace(conflict, grid)}: which is right?`, choices };
  });
}

function listFields(conflict: Conflict): string[] {
  switch (conflict.part) {
    case 'score':
      return [nameField('score', conflict.row, conflict.game), nameField('rounds', conflict.row, conflict.game)];
    case 'name':
    case 'kind':
      return [nameField(conflict.part, conflict.row)];
    case 'isForfeit':
      return ['forfeit'];
    default:
      return [conflict.part];
  }
}

function describePlace(conflict: Conflict, { rows }: Grid): string {
  if (!('row' in conflict)) return PARTS[conflict.part];
  if (conflict.part === 'name') return `Player ${conflict.row + 1}`;
  const player = namePlayer(rows[conflict.row] as Row, conflict.row);
  return conflict.part === 'score' ? `${player}, game ${conflict.game + 1}` : player;
}

function describeValue(conflict: Conflict, grid: Grid): string {
  switch (conflict.part) {
    case 'score':
      return describeCell(grid.rows[conflict.row]?.cells[conflict.game] ?? EMPTY_CELL);
    case 'name':
      return grid.rows[conflict.row]?.name || 'Nobody';
    case 'kind':
      return KINDS[grid.rows[conflict.row]?.kind ?? ''];
    case 'isForfeit':
      return grid.isForfeit ? 'A forfeit' : 'No forfeit';
    default:
      return grid[conflict.part] || 'None';
  }
}

function describeCell({ score, rounds }: Cell): string {
  if (rounds) return `${score} from the keypad`;
  if (score === BLIND) return 'A blind';
  return score === OUT ? 'Sat out' : score || 'No score';
}
