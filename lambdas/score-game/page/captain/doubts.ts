// Asks about what may be a slip, or may be what really happened.
import { addDays, foldName, formatNight, listWords, type TeamGame, type TeamNightPage } from '@glibwon/core/page';
import { type LateNight, listBowledDays } from '../shell/bowled-days.ts';
import {
  BLIND,
  type Cell,
  countGames,
  type EditedGrid,
  EMPTY_CELL,
  type Grid,
  hasStandIn,
  isEmpty,
  isUsed,
  nameField,
  OUT,
  type Row,
} from './grid.ts';
import { countRecordedGames } from './grid-sheet.ts';
import { namePlayer } from './mistakes.ts';
import { type Choice, makeChoice, type Question } from './questions.ts';
import { findNames } from './substitutes.ts';

/** A make-up or a pre-bowl is seldom further than this from its night, and a wrong year always is. */
const FAR_DAYS = 90;
/** A real game is seldom further than this below a player's average. */
const FAR_BELOW_PINS = 60;

/** It asks about one substitute at a time, since each moves the rows below. */
export function askAboutSubstitute(edited: EditedGrid): Question[] {
  const row = edited.grid.rows.findIndex(({ kind }) => kind === 'sub');
  if (row < 0) return [];
  const { player, substitute } = findNames(edited, row);
  const choices = Array.from({ length: countGames(edited.grid) }, (_, game) => ({
    label: `From game ${game + 1}`,
    answer: { substitute: { row, game } },
  }));
  const text = `From which game does ${substitute || 'the substitute'} play${player && ` for ${player}`}?`;
  return [{ field: nameField('kind', row), text, choices }];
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
    const fillGaps = (score: string): Partial<Row> => ({
      cells: row.cells.map((cell, column) => (isGap(cell, column) ? { ...EMPTY_CELL, score } : cell)),
    });
    const choices = [
      offer('They are away: count blinds', { kind: 'blind' }),
      ...(count < row.cells.length
        ? [offer('They are late: a blind so far, and they play the next game', fillGaps(BLIND))]
        : []),
      offer('They sat out, and someone else played', fillGaps(OUT)),
      offer('The scores will come later', { kind: 'later' }),
    ];
    const games = `${gaps.length > 1 ? 'games' : 'game'} ${listWords(gaps.map((column) => String(column + 1)))}`;
    const text = `${row.name} has no score in ${games}. Type what is missing, or choose:`;
    return { field: nameField('score', at, first), text, choices };
  });
}

/** Games that were bowled after later matches must not count in the averages of those. */
export function askWhenBowled(grid: Grid, late: LateNight): Question[] {
  if (grid.bowled) return [];
  const choices = listBowledDays(late).map(({ day, label }) => makeChoice(label, grid, { ...grid, bowled: day }));
  const text =
    'The league has bowled since this night. When were these games bowled? Type the day under Bowled on, or choose:';
  return [{ field: 'bowled', text, choices }];
}

/** A night that the league does not have, and that is far from today, probably has the wrong year or month. */
export function askAboutDate({ date }: Grid, { isLeagueNight }: TeamNightPage, today: string): Question[] {
  const isNear = date >= addDays(today, -FAR_DAYS) && date <= addDays(today, FAR_DAYS);
  if (isNear || isLeagueNight) return [];
  const text = `The league has no night on ${formatNight(date)}, and today is ${formatNight(today)}. Mend the date, or choose:`;
  return [askToConfirm('date', text, `${formatNight(date)} is right`)];
}

/** A score that lacks a digit takes the first digit of the next, so 16 and 182 become 161 and 82. Only the 82 shows it. */
export function askAboutLowScores({ rows }: Grid, { players }: TeamNightPage): Question[] {
  const averages = new Map(players.map(({ name, average }) => [foldName(name), average]));
  return rows.flatMap((row, at) => {
    const average = averages.get(foldName(row.name)) ?? 0;
    return row.cells.flatMap(({ score, rounds, elsewhere }, game) => {
      const isLow = /^\d\d?$/.test(score) && average - Number(score) > FAR_BELOW_PINS;
      if (!isLow || rounds || elsewhere) return [];
      const text = `${namePlayer(row, at)}, game ${game + 1}: ${score} is far below their average. A missing digit may have spoilt the score before it too. Check both, or choose:`;
      return askToConfirm(nameField('score', at, game), text, `${score} is right`);
    });
  });
}

/** Two phones may each have given a game to another player, as when one of them put in a substitute. */
export function askAboutExtraPlayers(grid: Grid, { lineup, rules }: TeamNightPage, game: TeamGame): Question[] {
  if (rules.lineup === 'any' || lineup.length === 0) return [];
  return Array.from({ length: countRecordedGames(grid, game) }, (_, column) => {
    const plays = (row: Row, cell = row.cells[column] ?? EMPTY_CELL): boolean =>
      isEmpty(cell) ? hasStandIn(row) : cell.score !== OUT;
    const count = grid.rows.filter((row) => plays(row)).length;
    const text = `Game ${column + 1} has ${count} players, where the team has ${lineup.length}. Clear a score, or choose:`;
    return count > lineup.length
      ? [askToConfirm(nameField('score', 0, column), text, `${count} players is right`)]
      : [];
  }).flat();
}

/** A player who has left leaves a place with no name. A team that is a player short would have its match held. */
export function askAboutEmptyPlace(grid: Grid, { lineup, rules }: TeamNightPage): Question[] {
  const players = grid.rows.filter(isUsed).length;
  const at = grid.rows.findIndex((row) => !isUsed(row));
  const row = grid.rows[at];
  if (!row || rules.lineup === 'any' || !lineup.includes('') || players >= lineup.length) return [];
  const text = `The team has ${lineup.length} places, and place ${at + 1} is empty. Type who played there, or choose:`;
  const question = askToConfirm(nameField('name', at), text, 'The team has no such place');
  const withVacancy = { ...grid, rows: grid.rows.with(at, { ...row, kind: 'vacant' }) };
  return [{ ...question, choices: [makeChoice('It is vacant', grid, withVacancy), ...question.choices] }];
}

/** `expected` is the scheduled opponent: null for a bye, and nothing if the team has no match. */
export function askAboutOpponent(grid: Grid, expected: string | null | undefined): Question {
  const name = expected === null ? 'bye' : expected;
  const scheduled = name
    ? `The schedule says ${name}`
    : `The schedule has no match for you on ${formatNight(grid.date)}`;
  const text = `${scheduled}, and this sheet says ${grid.against}. The match will get no points unless the other team's sheet agrees, or the secretary changes the schedule.`;
  const question = askToConfirm('against', text, `Record it against ${grid.against}`);
  if (name) question.choices.unshift(makeChoice(`Change it to ${name}`, grid, { ...grid, against: name }));
  return question;
}

function askToConfirm(field: string, text: string, label: string): Question {
  return { field, text, choices: [{ label, answer: { confirms: text } }] };
}
