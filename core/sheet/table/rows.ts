// Reads the rows under a table's header. The header says what each cell is, so nothing here guesses at a layout.
import { CellFault } from '../../games/game.ts';
import { isLoneCell } from '../../input/cells.ts';
import type { Row } from '../../input/source.ts';
import { Fault, type TextFault } from '../../text/fault.ts';
import { makePlayed } from '../entry.ts';
import { type Header, isShifted } from '../header/header.ts';
import { findRole } from '../header/headings.ts';
import { type GameParts, pickRecord } from '../header/records.ts';
import { explainFault } from '../lines/explain.ts';
import { allowUnfinished } from '../lines/game-row.ts';
import { readAbsence, readScore, readScores, readVacancy } from '../lines/given-scores.ts';
import { asMarker, classifyLine, MOST_BOXES, makeMistake, type SheetRow } from '../lines/row-kinds.ts';
import type { SheetState } from '../lines/sheet-state.ts';
import { readSummary } from '../lines/summary-rows.ts';
import { markBlinds, readMark } from './blinds.ts';
import { addFigures } from './figures.ts';
import { checkUnheadedCells } from './left-out.ts';

const SECOND_TABLE = new Fault(
  'bad-header',
  'This starts a table that holds no games. Move it to a tab or file of its own.',
);
const SHIFTED = new Fault(
  'bad-cell',
  'This row has more cells than the header. Put a cell that holds a comma in double quotes.',
);

/** A line that is divided in another way is a typed one, unless only the header can say what its cells are. */
export function isTableRow({ delimiter }: Row, header: Header): boolean {
  return delimiter !== undefined && (delimiter === header.delimiter || !header.isInOrder);
}

export function classifyTableRow(row: Row, header: Header, sheet: SheetState): SheetRow {
  const parts = pickRecord(row, header, sheet.game, sheet.player);
  const found =
    header.holds === 'rounds' ? readRounds(row, parts, header, sheet) : readTotals(row, parts, header, sheet);
  // A player's row has no slots if it turned out to be a typed line.
  if (found.kind !== 'player' || found.parts.slots === undefined) return found;
  checkUnheadedCells(row, found, header, sheet);
  markBlinds(row, found, header, sheet);
  addFigures(row, found, header, sheet);
  return found;
}

function readRounds(row: Row, parts: GameParts, header: Header, sheet: SheetState): SheetRow {
  const { game, isPartial } = sheet;
  const played = game.score(parts.rounds, parts.slots);
  if (!(played instanceof CellFault)) return { kind: 'player', parts, results: [makePlayed(played, isPartial)] };

  const other = asMarker(row, sheet) ?? readSummary(row, parts, sheet);
  if (other) return other;
  const absence = readAbsence(row.values, parts, game);
  if (absence instanceof Fault) return makeMistake(row.line, () => absence.at(parts.offsets[0] ?? 0));
  if (isLoneCell(row) && !parts.writtenTotal) return classifyLine(row, sheet);
  const withoutRounds = absence ?? readVacancy(parts, game) ?? readScoreOnly(row, parts, header, sheet);
  if (withoutRounds) return withoutRounds;

  const soFar = isPartial && parts.name !== '' ? allowUnfinished(game).score(parts.rounds, parts.slots) : played;
  if (soFar instanceof CellFault) return refuseRow(row, header, () => explainFault(row, parts, soFar, sheet));
  return { kind: 'player', parts, results: [makePlayed(soFar, true)] };
}

/** In a sheet of rounds, a row with a Score but no rounds, or with neither and marked as absent. */
function readScoreOnly(row: Row, parts: GameParts, header: Header, sheet: SheetState): SheetRow | undefined {
  const { name, rounds, writtenTotal } = parts;
  if (rounds.length > 0) return undefined;
  const bare = { kind: 'player' as const, parts: { ...parts, writtenTotal: undefined }, results: [] };
  if (!Number(writtenTotal) && readMark(row, header, sheet)) return bare;
  if (!writtenTotal || (sheet.isPartial && Number(writtenTotal) === 0)) return undefined;
  // A formula gives 0 for an empty row, and a row without a player's name is a team's sum.
  if (!/[1-9]/.test(writtenTotal) || name === '' || name === sheet.teams.current)
    return { ...bare, note: { code: 'only-score' } };
  const result = readScore(writtenTotal, sheet.game);
  const offset = row.starts[header.fields.total?.column ?? 0] ?? 0;
  if (result instanceof Fault) return makeMistake(row.line, () => result.at(offset));
  return { ...bare, results: [result], note: result.kind === 'given' ? { code: 'no-rounds', name } : undefined };
}

function readTotals(row: Row, parts: GameParts, header: Header, sheet: SheetState): SheetRow {
  const { fields } = header;
  const scores = readScores(parts, true, sheet.game);
  // A row with a score is a player's, even one called Name or Player. A line such as `Week,20` is the exception.
  const hasScore = !(scores instanceof CellFault) && scores.results.some(({ score }) => (score ?? 0) > MOST_BOXES);
  const isPlayerRow = hasScore && !/^(week|game|lanes?):?$/i.test(parts.name);
  const marker = isPlayerRow ? undefined : asMarker(row, sheet);
  const other = marker ?? readSummary(row, parts, sheet);
  if (other) return other;
  if (scores instanceof CellFault)
    return isLoneCell(row) ? classifyLine(row, sheet) : refuseRow(row, header, () => explainFault(row, parts, scores));
  if (scores.results.length > 0) return scores;

  // A row with no scores is a player who did not play, or it starts a team or a night.
  const isLone = isLoneCell(row);
  const isInOwnColumn = parts.name !== '' || parts.team?.name || /\d/.test(row.line.text);
  if (isLone && (!isInOwnColumn || (sheet.teams.canNameComeNext && !fields.team))) return classifyLine(row, sheet);
  if (parts.writtenTotal && Number(parts.writtenTotal) !== 0) return { ...scores, note: { code: 'only-series' } };
  const mayBeTeam = (isLone || hasRemarkUnderTotal(row, sheet)) && parts.name !== '' && fields.name && !fields.team;
  return { ...scores, note: mayBeTeam ? { code: 'no-scores' } : undefined };
}

/** Whether words stand beside the row's first cell, where a further team may start. */
function hasRemarkUnderTotal({ values }: Row, { teams, tallies }: SheetState): boolean {
  const [, remark = ''] = values.filter(Boolean);
  return /\p{L}{3}/u.test(remark) && tallies.ofBlock.rows > 0 && (teams.canNameComeNext || tallies.isBetweenBlocks);
}

/** If the cells are not under their own headings they may be private, so then the error quotes none. */
function refuseRow(row: Row, header: Header, explain: () => TextFault): SheetRow {
  const firstRole = /\d/.test(row.line.text) ? undefined : findRole(row.values.find(Boolean) ?? '');
  if (firstRole === 'name' || firstRole === 'team') return { kind: 'bad header', fault: SECOND_TABLE.at(0) };
  return makeMistake(row.line, isShifted(row.values.length, header) ? () => SHIFTED.at(0) : explain);
}
