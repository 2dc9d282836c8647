// The rows that a recap puts above a team's players: the team with a remark beside it, and words over groups of columns.
import { asTableRow, type Row } from '../../input/source.ts';
import { looksLikeRound } from '../../input/symbols.ts';
import type { Header } from '../header/header.ts';
import { findRole, listWords } from '../header/headings.ts';
import { looksLikeDate } from '../occasion/dates.ts';
import { readLane, readWhen } from '../occasion/occasion.ts';
import { unquoteName } from './game-row.ts';
import { LOWEST_LIKELY_SCORE } from './given-scores.ts';
import type { Setting } from './settings.ts';
import { holdsTotals, type SheetState } from './sheet-state.ts';
import { isSummaryLabel } from './summary-labels.ts';

const NUMBERED_TEAM = /^team ?#? ?\d+\b/i;
const LANE = /^lanes?[:#\s]*(\d+(?: ?- ?\d+)?)\b/i;
const OF_A_MATCH = /^(lanes?|vs?|versus|against|captain|team)\b|\b(points?|pts|won|lost)\b/i;
const SCORE = /^[abv]?\d+\w?$|^(absent|blind|vacan)/i;
const MOST_CELLS = 100;

/** A player who did not play may have a remark too, so the words or the row's place must show that it is a team's. */
export function readTeamHeading(written: Row, sheet: SheetState): Setting | undefined {
  const { header } = sheet;
  const row = asTableRow(written);
  const hasNoGames = header ? mayHeadTeam(row, header) : !row.values.some(looksLikeRound);
  if (!row.delimiter || row.values.length > MOST_CELLS || !hasNoGames) return undefined;
  const cells = row.values.filter(Boolean);
  // A row's number, or the lane, may stand before the team.
  const first = cells.find((cell) => /\p{L}/u.test(cell) && !LANE.test(cell)) ?? '';
  const others = cells.filter((cell, at) => cell !== first && (at > 0 || LANE.test(cell)));
  const [remark = ''] = others;
  const team = unquoteName(first.replace(/^team(?: name)?: *(?=\S)/i, ''));
  if (!team || findRole(team) || isSummaryLabel(team) || readWhen(team) || looksLikeDate(team)) return undefined;
  if (others.length === 0)
    return header && NUMBERED_TEAM.test(team) && !sheet.teams.canNameComeNext ? { team } : undefined;
  if (SCORE.test(remark) && header?.scores.some(({ column }) => row.values[column] === remark)) return undefined;

  const lane = readLane(LANE.exec(others.join(' '))?.[1] ?? '');
  const isPlainlyTeam = lane !== undefined || (others.length > 1 && others.every(isGroupLabel));
  const startsBlock = sheet.teams.canNameComeNext || (holdsTotals(sheet) && sheet.tallies.isBetweenBlocks);
  const isTeamInTable = header && (NUMBERED_TEAM.test(team) || (startsBlock && OF_A_MATCH.test(remark)));
  return isPlainlyTeam || isTeamInTable ? { team, lane, hasOtherLabels: true } : undefined;
}

/** Whether the row only labels groups of the columns below it, as `,,Scratch,,,With handicap` does. */
export function labelsColumnGroups({ values }: Row): boolean {
  if (values[0] !== '' || values.length > MOST_CELLS) return false;
  const labels = values.filter(Boolean);
  return (
    labels.length > 1 && labels.every(isGroupLabel) && labels.some((label) => /scratch|handicap/.test(listWords(label)))
  );
}

function isGroupLabel(cell: string): boolean {
  return !/\d/.test(cell) && (isSummaryLabel(cell) || /^(scores|games)$/i.test(cell));
}

/** The row has no score, and nothing that belongs in a column about its occasion. */
function mayHeadTeam({ values }: Row, { holds, fields, scores }: Header): boolean {
  const { name, team, lane, against, date, week } = fields;
  if (!name || team || values.findIndex(Boolean) > name.column) return false;
  if ([lane, against, date, week].some((heading) => heading && values[heading.column])) return false;
  const cells = scores.map(({ column }) => values[column] ?? '');
  if (holds === 'rounds') return cells.filter(looksLikeRound).length <= 2;
  return !cells.some((cell) => Number(cell) >= LOWEST_LIKELY_SCORE);
}
