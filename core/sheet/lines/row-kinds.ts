// The grammar of typed lines. To add a kind of line: write a function that recognises it, and list that in RECOGNISERS.
// The rows under a table's header go to table/rows.ts instead.
import { CellFault } from '../../games/game.ts';
import { splitAtAnyDelimiter } from '../../input/cells.ts';
import { isBlank, isComment, isRuler } from '../../input/lines.ts';
import type { Row } from '../../input/source.ts';
import { isRound, looksLikeGame } from '../../input/symbols.ts';
import { Fault, TextFault } from '../../text/fault.ts';
import type { Line } from '../../text/problems.ts';
import { makePlayed } from '../entry.ts';
import type { Header } from '../header/header.ts';
import { findRole } from '../header/headings.ts';
import { readHeader } from '../header/read-header.ts';
import type { GameParts } from '../header/records.ts';
import { isDayWithoutYear, looksLikeDate } from '../occasion/dates.ts';
import { explainFault, type Mistake } from './explain.ts';
import { allowUnfinished, type Layout, NOT_AS_HEADER, readAsGame, splitTotals, unquoteName } from './game-row.ts';
import { isScoreWord, looksLikeTotals, type PlayerRow, readAbsence, readScores, readVacancy } from './given-scores.ts';
import { readSetting, type Setting } from './settings.ts';
import { holdsTotals, type SheetState } from './sheet-state.ts';
import { findLoneDigit, mayBeSlip, offerQuotes } from './slips.ts';
import { readSummary, type SummaryRow } from './summary-rows.ts';
import { labelsColumnGroups, readTeamHeading } from './team-heading.ts';
import type { Label } from './teams.ts';

export type SheetRow =
  | PlayerRow
  | { kind: 'blank' | 'comment' }
  | { kind: 'header'; header: Header }
  | { kind: 'bad header'; fault: TextFault }
  | { kind: 'setting'; setting: Setting }
  | SummaryRow
  | { kind: 'label'; label: Label }
  | { kind: 'mistake'; mistake: Mistake; isGame: boolean };

/** A line that is not a valid game of rounds, with the name and cells that it would have as one. */
interface OtherLine extends Row {
  parts: GameParts;
  /** In a sheet of totals, the line read as scores. Otherwise, what is wrong with it as a game. */
  reading: PlayerRow | CellFault;
}

/** The first that recognises a line decides. */
const RECOGNISERS: ((row: OtherLine, sheet: SheetState) => SheetRow | undefined)[] = [
  asMarker,
  (row, sheet) => readSummary(row, row.parts, sheet),
  asGivenScores,
  asAbsence,
  (row, sheet) => (holdsTotals(sheet) ? undefined : readVacancy(row.parts, sheet.game)),
  asComment,
  asUnfinishedGame,
  asSlip,
  asBadGame,
];

/** A header's bare numbers go no higher, so a higher one is a score. */
export const MOST_BOXES = 13;

/** What may stand before a team's name, as in `Team: Herons`. */
const TEAM_PREFIX = /^team(?: name)?(?::[,;]?|[,;])\s*(?=\S)/i;
/** The number after such a word is no score. */
const NUMBERED_LABEL = /^(team|lanes?|week|division|group)\b/i;
const TEAM_OR_SCORE = new CellFault(
  0,
  'ambiguous',
  "This may be a team's name or a player's score. Put a blank line before a team, and a player's name in double quotes.",
);

/** A valid game is always a game, whatever its name. */
export function classifyLine(row: Row, sheet: SheetState): SheetRow {
  const { header } = sheet;
  if (holdsTotals(sheet)) {
    const parts = splitTotals(row, sheet, (word) => isScoreWord(word) || mayBeSlip(word, sheet.assumesTotals));
    const needsColumns = header?.delimiter && !header.isInOrder && parts.rounds.length > 0;
    const reading = needsColumns ? NOT_AS_HEADER : readScores(parts, row.delimiter !== undefined, sheet.game);
    return recognise(row, parts, reading, sheet);
  }
  const { parts, result, note, nameHasOwnCell } = readAsGame(row, sheet);
  if (result instanceof CellFault) return recognise(row, parts, result, sheet);
  return { kind: 'player', parts, results: [makePlayed(result, sheet.isPartial)], note, nameHasOwnCell };
}

/** A line that nothing recognises is a title or a team's name. */
function recognise(row: Row, parts: GameParts, reading: OtherLine['reading'], sheet: SheetState): SheetRow {
  // The fields are named, because spreading the row would take longer than reading it.
  const other = { line: row.line, values: row.values, starts: row.starts, delimiter: row.delimiter, parts, reading };
  for (const recogniser of RECOGNISERS) {
    const found = recogniser(other, sheet);
    if (found) return found;
  }
  return asLabel(other, sheet);
}

/** A ruler, a header, a setting or a recap's heading. These may stand among a table's rows too. */
export function asMarker(row: Row, sheet: SheetState): SheetRow | undefined {
  if (isRuler(row.line.text) || isBlank(row.line.text)) return { kind: 'blank' };
  return asHeader(row, sheet) ?? asSetting(row, sheet) ?? asHeading(row, sheet);
}

function asHeading(row: Row, sheet: SheetState): SheetRow | undefined {
  if (labelsColumnGroups(row)) return { kind: 'comment' };
  const setting = readTeamHeading(row, sheet);
  return setting && { kind: 'setting', setting };
}

/** Dates may head columns of scores. Under other headings of the table above, they are a row's own. */
function hasOwnDate({ values }: Row, { headings, scores, fields }: Header): boolean {
  const isOwnDate = headings.some(
    ({ text, column, night }) =>
      text &&
      !night &&
      column !== fields.name?.column &&
      looksLikeDate(values[column] ?? '') &&
      !scores.some((slot) => slot.column === column),
  );
  return isOwnDate && !values.some((cell, at) => cell && (cell === headings[at]?.text || findRole(cell) === 'name'));
}

export function makeMistake(line: Line, explain: () => TextFault, isGame = true): SheetRow {
  return { kind: 'mistake', mistake: { line, explain }, isGame };
}

function asHeader(row: Row, sheet: SheetState): SheetRow | undefined {
  if (sheet.header && row.delimiter && hasOwnDate(row, sheet.header)) return undefined;
  const context = {
    game: sheet.game,
    hasPlayer: sheet.player !== undefined,
    expectsTotals: sheet.settings.scores === 'totals',
    listRowsBelow: (delimiter: string) => sheet.listRowsBelow(row, delimiter),
  };
  // A short header, such as `Name,Score`, has too few commas to have been taken for a table's row.
  const cells = row.delimiter ? undefined : splitAtAnyDelimiter(row.line.text);
  const header = (cells && readHeader(cells, context)) ?? readHeader(row, context);
  if (!header) return undefined;
  if (!(header instanceof TextFault)) return { kind: 'header', header };
  // Under a header, a row with a score is a player's, even if the player is called Name.
  const hasScore = row.values.some((value) => /^\d\d$/.test(value) && Number(value) > MOST_BOXES);
  return sheet.header && hasScore ? undefined : { kind: 'bad header', fault: header };
}

function asSetting(row: Row, { header }: SheetState): SheetRow | undefined {
  // Among a table's rows, `Jan 12` starts a night. As a date, it gets the error of one that lacks its year.
  if (header && row.values.length < 20) {
    const cells = filled(row.values);
    const date = cells.join(' ');
    if ((cells.length === 1 || !row.delimiter) && isDayWithoutYear(date)) return { kind: 'setting', setting: { date } };
  }
  const setting = readSetting(row);
  return setting && { kind: 'setting', setting };
}

function asGivenScores(row: OtherLine, sheet: SheetState): SheetRow | undefined {
  const { teams } = sheet;
  const { name, rounds, nameOffset, offsets } = row.parts;
  const scores = row.reading;
  if (scores instanceof CellFault || scores.results.length === 0) return undefined;
  // `Team 4` and `Area 51` also read as a name and one score.
  const hasOneWord = !row.delimiter && rounds.length <= 1 && scores.results[0]?.kind !== 'vacant';
  if (hasOneWord && (NUMBERED_LABEL.test(name) || isTeamCalledBlind(row, teams))) return undefined;
  const loneDigit = sheet.assumesTotals && findLoneDigit(rounds);
  if (loneDigit) return makeMistake(row.line, () => explainFault(row, row.parts, offerQuotes(loneDigit)));
  if (!hasOneWord) return scores;

  const hasName = nameOffset !== offsets[0];
  const mayBeTeam = teams.canNameComeNext && hasName && (!teams.hasBegun || Number(rounds[0]) < 100);
  // Someone who types one game for each player needs no warning about it.
  const isInDoubt = mayBeTeam && (!sheet.assumesTotals || teams.hasBegun || isAboveASeries(row, sheet));
  return isInDoubt ? { ...scores, note: { code: 'score-like-team' } } : scores;
}

function isAboveASeries(row: Row, { listRowsBelow }: SheetState): boolean {
  const [next = []] = listRowsBelow(row, ',');
  return /\d\d\s+\d\d/.test(next.join(' '));
}

function asAbsence(row: OtherLine, sheet: SheetState): SheetRow | undefined {
  const { game, teams } = sheet;
  const absence = readAbsence(row.values, row.parts, game);
  if (!absence || absence instanceof Fault || isTeamCalledBlind(row, teams)) return undefined;
  // `Al 150 99x absent` has a mistyped score, and not a long name.
  if (holdsTotals(sheet) && /\d\d/.test(absence.parts.name)) return undefined;
  return teams.canNameComeNext ? { ...absence, note: { code: 'absence-like-team' } } : absence;
}

/** A comment in a spreadsheet's cell. Typed ones never get this far. */
function asComment({ values }: OtherLine): SheetRow | undefined {
  const [only = '', ...others] = filled(values);
  return isComment(only) && others.length === 0 ? { kind: 'comment' } : undefined;
}

/** When games in progress are asked for, even a name alone is one, so no line is a team's name. */
function asUnfinishedGame(row: OtherLine, sheet: SheetState): SheetRow | undefined {
  if (!sheet.isPartial || holdsTotals(sheet)) return undefined;
  const { parts, result, note } = readAsGame(row, { ...sheet, game: allowUnfinished(sheet.game) });
  if (result instanceof CellFault || parts.name === '') {
    const reading = result instanceof CellFault ? result : row.reading;
    return makeMistake(row.line, explainLine({ ...row, parts, reading }, sheet).explain);
  }
  return { kind: 'player', parts, results: [makePlayed(result, true)], note };
}

/** `Una 15o` is a player with a mistyped score, and not a team. */
function asSlip(row: OtherLine, sheet: SheetState): SheetRow | undefined {
  const { parts, reading } = row;
  if (!holdsTotals(sheet) || !(reading instanceof CellFault) || NUMBERED_LABEL.test(parts.name)) return undefined;
  const isSlip = mayBeSlip(parts.rounds[reading.cell] ?? '', sheet.assumesTotals);
  // `The 500 Club` goes on in words.
  if (!isSlip || !parts.rounds.every((word) => /\d/.test(word) || isScoreWord(word))) return undefined;
  return makeMistake(row.line, () => explainFault(row, parts, row.delimiter ? reading : offerQuotes(reading)));
}

function asBadGame(row: OtherLine, sheet: SheetState): SheetRow | undefined {
  const isGame = hasManyCells(row) || (holdsTotals(sheet) && hasScoresOrHeadings(row)) || hasRounds(row, sheet);
  return isGame ? { kind: 'mistake', mistake: explainLine(row, sheet), isGame } : undefined;
}

/** A title may hold a few commas, but not as many as a game. */
function hasManyCells({ line, values, delimiter }: OtherLine): boolean {
  const mostInATitle = line.text.includes(', ') ? 10 : 5;
  return delimiter !== undefined && filled(values).length > mostInATitle;
}

/** Headings that are not known must not pass for a team, with whatever is under them as scores. */
function hasScoresOrHeadings({ line, parts }: OtherLine): boolean {
  const scores = parts.rounds.filter((word) => /^\w{2,3}$/.test(word) && /\d/.test(word));
  return scores.length >= 2 || /^[^,;]+([,;][^\s,;][^,;]*){2}/.test(line.text.slice(0, 200));
}

function hasRounds({ line, parts }: OtherLine, sheet: SheetState): boolean {
  if (countRoundsAtEnd(parts, sheet) >= 3) return true;
  // Read as totals, a line of nothing but strikes is all name.
  return (parts.rounds.length > 0 || sheet.assumesTotals) && looksLikeGame(line.text, sheet.game.ownSymbols);
}

function asLabel(row: OtherLine, sheet: SheetState): SheetRow {
  const { values, delimiter, parts } = row;
  const joined = filled(values).join(delimiter && delimiter !== '\t' ? `${delimiter} ` : ' ');
  const text = unquoteName(joined.replace(/^[,;]+/, '').replace(TEAM_PREFIX, ''));
  const mayBeGame = countRoundsAtEnd(parts, sheet) >= 2;
  return { kind: 'label', label: Object.assign(explainLine(row, sheet), { text, mayBeGame }) };
}

function explainLine(row: OtherLine, sheet: SheetState): Mistake {
  const { line, values, parts, reading } = row;
  // The error may be worded later, when a line below has changed what the sheet holds.
  const holdsRounds = !holdsTotals(sheet);
  const explain = (): TextFault => {
    const absence = holdsRounds ? readAbsence(values, parts, sheet.game) : undefined;
    if (absence instanceof Fault) return absence.at(parts.offsets.at(-1) ?? parts.nameOffset);
    const fault = reading instanceof CellFault ? reading : TEAM_OR_SCORE;
    return explainFault(row, parts, fault, holdsRounds ? sheet : undefined);
  };
  return { line, explain, isTotals: holdsRounds && looksLikeTotals(parts, sheet.game), isTyped: sheet.isTyped };
}

/** `Totally Blind`, where a team's name may stand, is a team. `Dian blind` is a player. */
function isTeamCalledBlind({ values, delimiter }: OtherLine, teams: SheetState['teams']): boolean {
  const isOneCell = !delimiter || filled(values).length === 1;
  return teams.canNameComeNext && isOneCell && /\bB(lind|LIND)$/.test(values.at(-1) ?? '');
}

/** Counts the words at a line's end that are rounds. A year or a date, as in the title `Week 3 - 2027`, is none. */
function countRoundsAtEnd({ rounds }: GameParts, { game }: Layout): number {
  const words = filled(rounds);
  const isOther = (word: string): boolean =>
    !isRound(word, game.ownSymbols) || /(19|20)\d\d|\d[-/.]\d+[-/.]\d\d/.test(word);
  return words.length - 1 - words.findLastIndex(isOther);
}

function filled(values: readonly string[]): string[] {
  return values.filter((value) => value !== '');
}
