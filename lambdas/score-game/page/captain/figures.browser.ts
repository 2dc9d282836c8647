// What the grid adds up to so far. The recorded figures come from the server, by the same rules.
import {
  computeHandicap,
  findBlindScore,
  foldName,
  forGroup,
  isGameTotal,
  type Rules,
  requireTeamGame,
  sum,
  type TeamGame,
} from '@glibwon/core/page';
import { BLIND, type Cell, hasStandIn, isUnderWay, type Row } from './grid.ts';
import type { OtherScores } from './other-sheets.ts';

export interface Figures {
  game: TeamGame;
  rules: Pick<Rules, 'handicap' | 'blind' | 'vacancy'>;
  /** Each player's average before tonight, by folded name. */
  averages: Map<string, number | null>;
  groups: Map<string, string>;
  others: OtherScores;
}

export function readFigures(form: HTMLFormElement): Figures {
  const { game, rules, averages, groups, others } = JSON.parse(form.dataset.figures ?? '');
  return { game: requireTeamGame(game), rules, averages: new Map(averages), groups: new Map(groups), others };
}

/** A newcomer's average is that of the games that they have finished tonight. */
function findAverage({ name, kind, cells }: Row, { game, rules, averages }: Figures): number | undefined {
  if (kind === 'vacant') return rules.vacancy;
  const known = averages.get(foldName(name));
  if (typeof known === 'number') return known;
  const isFinished = (cell: Cell): boolean => isGameTotal(cell.score, game) && !isUnderWay(cell, game);
  const scores = cells.filter(isFinished).map(({ score }) => Number(score));
  if (scores.length > 0) return Math.floor(sum(scores) / scores.length);
  return kind === 'blind' ? rules.vacancy : undefined;
}

export function findHandicap(row: Row, figures: Figures): number | undefined {
  const average = findAverage(row, figures);
  const rules = forGroup(figures.rules, figures.groups.get(foldName(row.name)));
  return average === undefined ? undefined : computeHandicap(average, rules);
}

/** What a blind's or a vacancy's row counts for in a game with no score of its own. */
export function findStandIn(row: Row, { rules, averages }: Figures): number | undefined {
  if (!hasStandIn(row)) return undefined;
  const average = row.kind === 'blind' ? averages.get(foldName(row.name)) : undefined;
  return average ? findBlindScore(average, rules) : rules.vacancy;
}

/** What a row counts for in one game. Nothing if it has no score, or a slip in its place. */
export function findScore(row: Row, game: number, figures: Figures): number | undefined {
  const { score = '', rounds } = row.cells[game] ?? {};
  if (score === '') return findStandIn(row, figures);
  if (score === BLIND) return findStandIn({ ...row, kind: 'blind' }, figures);
  return rounds || isGameTotal(score, figures.game) ? Number(score) : undefined;
}

export function addUpGame(rows: Row[], game: number, figures: Figures): { pins: number; handicap: number } {
  const counted = rows.flatMap((row) => {
    const score = findScore(row, game, figures);
    return score === undefined ? [] : { score, handicap: findHandicap(row, figures) ?? 0 };
  });
  return { pins: sum(counted.map(({ score }) => score)), handicap: sum(counted.map(({ handicap }) => handicap)) };
}
