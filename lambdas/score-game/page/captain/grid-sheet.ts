// Turns a grid into the JSON sheet that is recorded, and back.
import { describeOpponent, readExactAgainst, type TeamGame } from '@glibwon/core/page';
import {
  BLIND,
  type Cell,
  countGames,
  EMPTY_CELL,
  type Grid,
  hasScore,
  hasStandIn,
  isUnderWay,
  isUsed,
  listBalls,
  makeKeypadCell,
  OUT,
  type Row,
} from './grid.ts';

type Result = { score?: number; rounds?: string[]; kind?: string };
type Game = Result & { name: string; number: number };
export type Sheet = { date: string; bowled?: string; team: string; against?: string; games: Game[] };

const VACANT = 'Vacant';

const hasOwnScore = (cell: Cell): boolean => hasScore(cell) && cell.elsewhere === undefined;

/** The first game that someone has begun on the keypad and not finished, from 0. */
export function findUnfinishedGame({ rows }: Grid, game: TeamGame): number | undefined {
  const firsts = rows.map(({ cells }) => cells.findIndex((cell) => isUnderWay(cell, game)));
  return firsts.some((first) => first >= 0) ? Math.min(...firsts.filter((first) => first >= 0)) : undefined;
}

/** How many games are recorded: up to the last that has a score, but none from an unfinished one on. */
export function countRecordedGames(grid: Grid, game: TeamGame): number {
  const own = grid.rows.filter((row) => isUsed(row) && !row.cells.every(({ elsewhere }) => elsewhere));
  const begun = Math.max(0, ...own.map(({ cells }) => cells.findLastIndex(hasOwnScore) + 1));
  // A team of nothing but blinds and vacancies has them in every game.
  if (begun === 0 && own.length > 0 && own.every(hasStandIn)) return countGames(grid);
  return findUnfinishedGame(grid, game) ?? begun;
}

export function makeSheet(grid: Grid, team: string, game: TeamGame): Sheet {
  const count = countRecordedGames(grid, game);
  const games = grid.rows.filter(isUsed).flatMap((row) => {
    const name = row.kind === 'vacant' ? VACANT : row.name;
    return row.cells.slice(0, count).flatMap((cell, at) => {
      const result = readResult(cell, row);
      return result ? { name, number: at + 1, ...result } : [];
    });
  });
  const opponent = grid.against ? { against: describeOpponent({ team: grid.against, forfeits: grid.isForfeit }) } : {};
  const bowled = grid.bowled && grid.bowled !== grid.date ? { bowled: grid.bowled } : {};
  return { date: grid.date, ...bowled, team, ...opponent, games };
}

/** Nothing for a game that is on another sheet, or is still to come. */
function readResult(cell: Cell, row: Row): Result | undefined {
  if (cell.elsewhere !== undefined) return undefined;
  if (cell.rounds) return { rounds: listBalls(cell) };
  if (cell.score === OUT) return { kind: 'absent' };
  if (cell.score === BLIND) return { kind: 'blind' };
  if (cell.score) return { score: Number(cell.score) };
  return hasStandIn(row) ? { kind: row.kind } : undefined;
}

/** Lays a sheet's games out as rows. Whatever else the sheet says is left out. */
export function toGrid({ date, bowled = '', against = '', games }: Sheet, game: TeamGame): Grid {
  const rows: Row[] = [];
  for (const each of games) {
    if (each.number === 1) rows.push({ name: each.kind === 'vacant' ? '' : each.name, kind: '', cells: [] });
    const row = rows.at(-1);
    row?.cells.push(toCell(each, game));
    if (row && (each.kind === 'blind' || each.kind === 'vacant')) row.kind = each.kind;
  }
  const opponent = readExactAgainst(against);
  return { date, bowled, against: opponent?.team ?? against, isForfeit: opponent?.forfeits ?? false, rows };
}

function toCell({ score, rounds, kind }: Result, game: TeamGame): Cell {
  if (rounds) return makeKeypadCell(rounds.map(String), game);
  return { ...EMPTY_CELL, score: kind === 'absent' ? OUT : String(score ?? '') };
}
