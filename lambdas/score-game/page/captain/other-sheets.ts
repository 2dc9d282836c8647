// A team's games that are on other sheets of its night, such as a pre-bowl. The grid shows them, and records the rest.
import { foldName, type TeamNightPage } from '@glibwon/core/page';
import { changeCells, countGames, EMPTY_CELL, type Grid, isEmpty, MOST, makeRow } from './grid.ts';

/** Each place's scores, from game 1. A vacancy has no name. */
export type OtherScores = { name: string | undefined; scores: (string | undefined)[] }[];

/** Those on any sheet but the one with `ownId`. */
export function listOtherScores({ recorded }: TeamNightPage, ownId: string): OtherScores {
  const { numbers = [], players = [] } = recorded?.side ?? {};
  return players.flatMap(({ name, games }) => {
    const scores: (string | undefined)[] = [];
    for (const [at, game] of games.entries()) {
      const isOwn = game?.onSheet.sheet.door === 'api' && game.onSheet.sheet.source === ownId;
      if (game && !isOwn) scores[(numbers[at] ?? at + 1) - 1] = String(game.score);
    }
    const isVacancy = games.some((game) => game?.kind === 'vacant');
    return scores.length > 0 ? { name: isVacancy ? undefined : name, scores } : [];
  });
}

/** Whether the other sheets leave no place open in any game, so that a grid could only double them. */
export function fillsTheNight(others: OtherScores, { lineup, games }: TeamNightPage): boolean {
  const isFull = (game: number): boolean => others.filter(({ scores }) => scores[game]).length >= (lineup.length || 1);
  return Array.from({ length: games }, (_, game) => game).every(isFull);
}

/** Gives each of their players a row, and shows their scores in it. */
export function addOtherSheets(grid: Grid, others: OtherScores): Grid {
  const names = new Set(grid.rows.map(({ name }) => foldName(name)));
  const missing = others.flatMap(({ name }) => (name && !names.has(foldName(name)) ? name : []));
  const rows = [...grid.rows, ...missing.map((name) => makeRow(name, countGames(grid)))];
  return markOtherSheets({ ...grid, rows: rows.slice(0, MOST.rows) }, others);
}

/** A cell that has a score of its own keeps it, so that a disagreement shows. */
export function markOtherSheets(grid: Grid, others: OtherScores): Grid {
  const byName = new Map(others.map(({ name, scores }) => [name && foldName(name), scores]));
  return changeCells(grid, (cell, { name }, game) => {
    const elsewhere = byName.get(foldName(name))?.[game];
    if (!elsewhere) return cell;
    return isEmpty(cell) ? { ...cell, score: elsewhere, elsewhere } : { ...cell, elsewhere };
  });
}

export function leaveOutOtherSheets(grid: Grid): Grid {
  return changeCells(grid, (cell) => (cell.elsewhere === undefined ? cell : EMPTY_CELL));
}
