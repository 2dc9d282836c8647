// What the sheet asks before it records, since it never guesses. Each answer is a change to the form's own fields.
import { formatNight, listWords, type TeamGame } from '@glibwon/core/page';
import {
  type Cell,
  countGames,
  type EditedGrid,
  EMPTY_CELL,
  type Fields,
  type Grid,
  hasScore,
  haveSameName,
  isEmpty,
  isUsed,
  KINDS,
  makeRow,
  nameField,
  OUT,
  type Row,
  toFields,
  unpackFields,
} from './grid.ts';
import { countRecordedGames } from './grid-sheet.ts';
import type { Conflict, Merged } from './merge.ts';
import { namePlayer } from './mistakes.ts';

/** `field` is the one that the question is about. */
export type Question = { field: string; text: string; choices: Choice[] };

/**
 * A choice changes some fields `from` the values that they had when it was offered, `to` others. For a conflict, it also
 * notes the other side's values as `seen`.
 */
type Choice = { label: string; answer: { from: Fields; to: Fields; seen?: Fields } };

export const ANSWER_PREFIX = 'answer-';

const PARTS = { date: 'The date', bowled: 'The day bowled', against: 'The opponent', isForfeit: 'The forfeit' };
const OUT_CELL: Cell = { ...EMPTY_CELL, score: OUT };

/** Gives the form's fields as the chosen answers leave them. A field that was typed in meanwhile keeps what was typed. */
export function applyAnswers(sent: Fields): Fields {
  const fields = { ...sent };
  const opened = unpackFields(sent.opened);
  for (const name of Object.keys(sent).filter((each) => each.startsWith(ANSWER_PREFIX))) {
    const { from, to, seen }: Partial<Choice['answer']> = unpackFields(sent[name]);
    for (const [field, value] of Object.entries(to ?? {})) {
      if (from?.[field] === undefined || from[field] === (sent[field] ?? '').trim()) fields[field] = String(value);
    }
    Object.assign(opened, seen);
  }
  return { ...fields, opened: JSON.stringify(opened) };
}

function makeChoice(label: string, grid: Grid, changed: Grid): Choice {
  const before = toFields(grid);
  const changes = Object.entries(toFields(changed)).filter(([field, value]) => value !== before[field]);
  const from = Object.fromEntries(changes.map(([field]) => [field, before[field] ?? '']));
  return { label, answer: { from, to: Object.fromEntries(changes) } };
}

export function askAboutConflicts({ grid, theirs, conflicts }: Merged): Question[] {
  const ownFields = toFields(grid);
  const theirFields = toFields(theirs);
  return conflicts.map((conflict) => {
    const fields = listFields(conflict);
    const take = (all: Fields): Fields => Object.fromEntries(fields.map((field) => [field, all[field] ?? '']));
    const answer = { from: take(ownFields), seen: take(theirFields) };
    const choices = [
      { label: `${describeValue(conflict, grid)}, as on this phone`, answer: { ...answer, to: answer.from } },
      { label: `${describeValue(conflict, theirs)}, as it is recorded`, answer: { ...answer, to: answer.seen } },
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
  return score === OUT ? 'Sat out' : score || 'No score';
}

/** A row that is marked Substitute and renamed, with no game of the player whom it opened with, is the substitute's. */
export function acceptWholeSubstitutes({ grid, opened }: EditedGrid): Grid {
  const rows = grid.rows.map((row, at): Row => {
    const first = opened.rows[at] ?? makeRow('', 0);
    const isWhole = row.kind === 'sub' && !haveSameName(first, row) && !first.cells.some(hasScore);
    return isWhole ? { ...row, kind: '' } : row;
  });
  return { ...grid, rows };
}

/** It asks about one substitute at a time, since each may need the same spare row. */
export function askAboutSubstitute({ grid, opened }: EditedGrid): Question[] {
  const at = grid.rows.findIndex(({ kind }) => kind === 'sub');
  const row = grid.rows[at];
  if (!row) return [];
  const regular = { ...row, name: opened.rows[at]?.name || row.name };
  const name = haveSameName(regular, row) ? '' : row.name;
  const asOpened = { ...grid, rows: grid.rows.with(at, regular) };
  const choices = row.cells.map((_, from) =>
    makeChoice(`From game ${from + 1}`, grid, putInSubstitute(asOpened, at, from, name)),
  );
  const text = `From which game does ${name || 'the substitute'} play for ${namePlayer(regular, at)}?`;
  return [{ field: nameField('kind', at), text, choices }];
}

/** The substitute gets the row's games from this one on. If that leaves the player any, the substitute gets a new row. */
export function putInSubstitute(grid: Grid, at: number, from: number, name: string): Grid {
  const row = grid.rows[at] ?? makeRow('', countGames(grid));
  if (from === 0) return { ...grid, rows: grid.rows.with(at, { ...row, name, kind: '' }) };
  const leaving: Row = { ...row, kind: '', cells: row.cells.map((cell, game) => (game < from ? cell : OUT_CELL)) };
  const coming: Row = { name, kind: '', cells: row.cells.map((cell, game) => (game < from ? OUT_CELL : cell)) };
  const rows = grid.rows.with(at, leaving);
  rows[rows.findLastIndex(isUsed) + 1] = coming;
  return { ...grid, rows };
}

/** Asks about each player who plays, and has no score in a game that others have finished. */
export function askAboutGaps(grid: Grid, game: TeamGame): Question[] {
  const count = countRecordedGames(grid, game);
  return grid.rows.flatMap((row, at) => {
    const isGap = (cell: Cell, column: number): boolean => column < count && isEmpty(cell);
    const gaps = row.cells.flatMap((cell, column) => (isGap(cell, column) ? column : []));
    const [first] = gaps;
    if (!row.name || row.kind || first === undefined) return [];
    const offer = (label: string, change: Partial<Row>): Choice =>
      makeChoice(label, grid, { ...grid, rows: grid.rows.with(at, { ...row, ...change }) });
    const choices = [
      offer('They were away: count a blind', { kind: 'blind' }),
      offer('They sat out', { cells: row.cells.map((cell, column) => (isGap(cell, column) ? OUT_CELL : cell)) }),
      offer('The scores will come later', { kind: 'later' }),
    ];
    const games = `${gaps.length > 1 ? 'games' : 'game'} ${listWords(gaps.map((column) => String(column + 1)))}`;
    const text = `${row.name} has no score in ${games}. Type what is missing, or choose:`;
    return { field: nameField('score', at, first), text, choices };
  });
}

/** Games that were bowled after later matches must not count in the averages of those. */
export function askWhenBowled(grid: Grid, today: string): Question[] {
  if (grid.bowled) return [];
  const choices = [
    makeChoice(`On its night, ${formatNight(grid.date)}`, grid, { ...grid, bowled: grid.date }),
    makeChoice(`Today, ${formatNight(today)}, as a make-up`, grid, { ...grid, bowled: today }),
  ];
  const text =
    'The league has bowled since this night. When were these games bowled? Type the day under Bowled on, or choose:';
  return [{ field: 'bowled', text, choices }];
}

/** `expected` is the scheduled opponent: null for a bye, and nothing if the team has no match. */
export function askAboutOpponent(grid: Grid, expected: string | null | undefined): Question {
  const name = expected === null ? 'bye' : expected;
  const keep: Choice = {
    label: `Record it against ${grid.against}`,
    answer: { from: {}, to: { confirmed: grid.against } },
  };
  const change = name ? [makeChoice(`Change it to ${name}`, grid, { ...grid, against: name })] : [];
  const scheduled = name
    ? `The schedule says ${name}`
    : `The schedule has no match for you on ${formatNight(grid.date)}`;
  const text = `${scheduled}, and this sheet says ${grid.against}. The match will get no points unless the other team's sheet agrees, or the secretary changes the schedule.`;
  return { field: 'against', text, choices: [...change, keep] };
}
