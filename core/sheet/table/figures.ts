// The average, the handicap and the position that a league wrote beside a player's games.
import type { Row } from '../../input/source.ts';
import { plainRound } from '../../input/symbols.ts';
import type { Findings } from '../../text/problems.ts';
import { sumScores } from '../entry.ts';
import { readPosition } from '../header/by-cells.ts';
import { toNumber } from '../header/draft.ts';
import type { Header } from '../header/header.ts';
import type { Heading } from '../header/headings.ts';
import { pickCell } from '../header/records.ts';
import type { PlayerRow } from '../lines/given-scores.ts';
import type { SheetState } from '../lines/sheet-state.ts';

/** Programs mark a book or an entering average, as in `bk150`. Leagues drop the fraction. */
const FIGURE = /^(?:bk|[be])? ?([-+]?\d{1,4})(?:[.,]\d+)? ?(?:bk|[be*])?$/i;

export function addFigures(row: Row, found: PlayerRow, header: Header, { findings, file }: SheetState): void {
  const { fields, scores } = header;
  if (fields.position) found.position = pickPosition(row, fields.position, findings);
  if (!fields.average && !fields.handicap) return;
  const average = readFigure(row, header, 'average', findings) ?? 0;
  const handicap = readFigure(row, header, 'handicap', findings);
  const games = found.results.filter(({ score }) => score !== null).length;
  const sum = sumScores(found.results);

  // An average that stands after the games and equals their mean is not the one that the player came with.
  const isAfterGames = scores.length > 1 && (fields.average?.column ?? 0) > (scores[0]?.column ?? 0);
  const isMeanOfGames = isAfterGames && Math.abs(average - sum / games) < 1;
  if (average > 0 && !isMeanOfGames) found.average = average;

  // The total with handicap shows whether the written handicap is for each game, or for the whole series.
  found.handicap = handicap;
  const totalWithHandicap = pickCell(row, fields.withHandicap);
  if (!handicap || games === 0 || !totalWithHandicap) return;
  const added = toNumber(totalWithHandicap) - sum;
  const isForSeriesOf = (length: number): boolean => length > 1 && added * length === handicap * games;
  if (isForSeriesOf(games) || isForSeriesOf(scores.length)) {
    found.handicap = Math.trunc(added / games);
    file.hasSeriesHandicap = true;
  } else if (added !== handicap * games && (file.hasSeriesHandicap || (added === -sum && handicap > sum))) {
    // A program may add a blind's pins to the series' handicap, which then says nothing of one game's.
    found.handicap = undefined;
  }
}

function pickPosition(row: Row, heading: Heading, findings: Findings): number | undefined {
  const cell = pickCell(row, heading);
  const position = readPosition(cell);
  if (!position && cell !== '' && cell !== '-')
    findings.noteOnce(
      'position',
      { code: 'bad-cell', heading: heading.text, wanted: 'a number from 1 to 99' },
      row.line,
    );
  return position;
}

function readFigure(row: Row, header: Header, field: 'average' | 'handicap', findings: Findings): number | undefined {
  const heading = header.fields[field];
  const cell = plainRound(pickCell(row, heading));
  if (!heading || cell === '' || cell === '-') return undefined;
  const digits = FIGURE.exec(cell)?.[1];
  // A workbook may show 58.8 as 59, so its writer cannot see what is dropped.
  if (digits && field === 'handicap' && row.line.cellStarts && /\.[5-9]/.test(cell))
    findings.noteOnce('fraction', { code: 'dropped-fraction', written: cell, read: Number(digits) }, row.line);
  // Adding 0 turns -0 into 0.
  if (digits) return Number(digits) + 0;
  findings.noteOnce(field, { code: 'bad-cell', heading: heading.text, wanted: 'a number' }, row.line);
  return undefined;
}
