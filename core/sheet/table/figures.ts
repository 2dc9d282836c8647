// The average and the handicap that a league wrote beside a player's games.
import type { Row } from '../../input/source.ts';
import { plainRound } from '../../input/symbols.ts';
import type { Findings } from '../../text/problems.ts';
import { sumScores } from '../entry.ts';
import type { Header } from '../header/header.ts';
import type { PlayerRow } from '../lines/given-scores.ts';
import { pickCell } from './records.ts';

/** Programs mark a book or an entering average, as in `bk150`. Leagues drop the fraction. */
const FIGURE = /^(?:bk|[be])? ?([-+]?\d{1,4})(?:[.,]\d+)? ?(?:bk|[be*])?$/i;

export function addFigures(row: Row, found: PlayerRow, { fields, scores }: Header, findings: Findings): void {
  if (!fields.average && !fields.handicap) return;
  const read = (field: 'average' | 'handicap'): number | undefined => {
    const cell = plainRound(pickCell(row, fields[field]));
    const digits = FIGURE.exec(cell)?.[1];
    if (!digits && cell && cell !== '-')
      findings.noteOnce(field, { code: 'bad-cell', heading: fields[field]?.text ?? '', wanted: 'a number' }, row.line);
    return digits ? Number(digits) + 0 : undefined;
  };
  const average = read('average') ?? 0;
  const handicap = read('handicap');
  const games = found.results.filter(({ score }) => score !== null).length;
  const sum = sumScores(found.results);

  // After the games, an average that is only of those games is not the one that the player came with.
  const isAfterGames = scores.length > 1 && (fields.average?.column ?? 0) > (scores[0]?.column ?? 0);
  if (average > 0 && !(isAfterGames && Math.abs(average - sum / games) < 1)) found.average = average;

  const added = Number(pickCell(row, fields.withHandicap) || Number.NaN) - sum;
  const isForSeries = [games, scores.length].some((count) => count > 1 && added * count === (handicap ?? 0) * games);
  found.handicap = handicap && games > 0 && isForSeries ? Math.trunc(added / games) : handicap;
}
