// The grammar of typed lines. To add a kind of line: write a function that recognises it, and list that in RECOGNISERS.
// The rows under a table's header go to table/rows.ts instead.
import { CellFault } from '../../games/game.ts';
import { splitAtAnyDelimiter } from '../../input/cells.ts';
import { isBlank, isComment, isRuler } from '../../input/lines.ts';
import type { Row } from '../../input/source.ts';
import { isRound, looksLikeGame } from '../../input/symbols.ts';
import type { Note } from '../../text/notes.ts';
import { Fault, type Findings, TextFault } from '../../text/problems.ts';
import { makePlayed } from '../entry.ts';
import type { Header } from '../header/header.ts';
import { readHeader } from '../header/read-header.ts';
import { isDayWithoutYear } from '../occasion/dates.ts';
import { explainFault, type Mistake } from './explain.ts';
import {
  allowUnfinished,
  type GameParts,
  type Layout,
  NOT_AS_HEADER,
  readAsGame,
  splitTotals,
  unquoteName,
} from './game-row.ts';
import { isScoreWord, looksLikeTotals, type PlayerRow, readAbsence, readScores, readVacancy } from './given-scores.ts';
import { readSetting, type Setting, type Settings } from './settings.ts';
import { readSummary, type Tally } from './summary-rows.ts';
import type { Label, Teams } from './teams.ts';

export type SheetRow =
  | PlayerRow
  | { kind: 'blank' | 'comment' }
  | { kind: 'header'; header: Header }
  | { kind: 'bad header'; fault: TextFault }
  | { kind: 'setting'; setting: Setting }
  | { kind: 'summary'; note: Note | undefined }
  | { kind: 'label'; label: Label }
  | { kind: 'mistake'; mistake: Mistake; isGame: boolean };

/** What the rows above have settled. */
export interface SheetState extends Layout {
  settings: Settings;
  isPartial: boolean;
  teams: Pick<Teams, 'hasBegun' | 'current' | 'canNameComeNext' | 'takeSums'>;
  /** Of the latest team's or night's rows, and of all. */
  tallies: [Tally, Tally];
  /** Shared by a workbook's tabs. */
  file: { hasRightSeries?: boolean; hasTeamColumn?: boolean };
  findings: Findings;
  /** The cells of the first rows under a row. */
  listRowsBelow(row: Row, delimiter: string): string[][];
}

/** A line that is not a valid game of rounds, with the name and cells that it would have as one. */
interface OtherLine extends Row {
  parts: GameParts;
  /** What is wrong with it as a game. In a sheet of totals, what it is as scores. */
  asScores: PlayerRow | CellFault;
  holdsTotals: boolean;
}

/** The first that recognises a line decides. */
const RECOGNISERS: ((row: OtherLine, sheet: SheetState) => SheetRow | undefined)[] = [
  asMarker,
  (row, sheet) => readSummary(row, row.parts, sheet, row.holdsTotals),
  asGivenScores,
  asAbsence,
  ({ parts, holdsTotals }, { game }) => (holdsTotals ? undefined : readVacancy(parts, game)),
  asComment,
  asUnfinishedGame,
  asBadGame,
];

/** A valid game is always a game, whatever its name. A line that nothing recognises is a title or a team's name. */
export function classifyLine(row: Row, sheet: SheetState): SheetRow {
  const holdsTotals = (sheet.header?.holds ?? sheet.settings.scores) === 'totals';
  // Spreading the row would take longer than reading it.
  const { line, values, starts, delimiter } = row;
  let other: OtherLine;
  if (holdsTotals) {
    const parts = splitTotals(row, sheet, isScoreWord);
    const isAstray = sheet.header?.delimiter && !sheet.header.isInOrder && parts.rounds.length > 0;
    const asScores = isAstray ? NOT_AS_HEADER : readScores(parts, delimiter !== undefined, sheet.game);
    other = { line, values, starts, delimiter, parts, asScores, holdsTotals };
  } else {
    const { parts, result, note, nameHasOwnCell } = readAsGame(row, sheet);
    if (!(result instanceof CellFault))
      return { kind: 'player', parts, results: [makePlayed(result, sheet.isPartial)], note, nameHasOwnCell };
    other = { line, values, starts, delimiter, parts, asScores: result, holdsTotals };
  }
  for (const recognise of RECOGNISERS) {
    const found = recognise(other, sheet);
    if (found) return found;
  }
  return asLabel(other, sheet);
}

/** A ruler, a header or a setting. These may stand among a table's rows too. */
export function asMarker(row: Row, sheet: SheetState): SheetRow | undefined {
  const { game, settings, player, header: above } = sheet;
  if (isRuler(row.line.text) || isBlank(row.line.text)) return { kind: 'blank' };
  const listRowsBelow = (delimiter: string): string[][] => sheet.listRowsBelow(row, delimiter);
  const context = { game, hasPlayer: player !== undefined, expectsTotals: settings.scores === 'totals', listRowsBelow };
  // A short header, such as `Name,Score`, has too few commas to have been taken for a table's row.
  const cells = row.delimiter ? undefined : splitAtAnyDelimiter(row.line.text);
  const header = (cells && readHeader(cells, context)) ?? readHeader(row, context);
  if (header && !(header instanceof TextFault)) return { kind: 'header', header };
  // Under a header, a row with a score is a row, even if its player is called Name.
  if (header && !(above && row.values.some((value) => /^\d\d$/.test(value) && value > '13')))
    return { kind: 'bad header', fault: header };
  // Among a table's rows, `Jan 12` starts a night. It gets the error of a date that lacks its year.
  const text = above && row.values.length < 20 ? filled(row.values) : [];
  const isDay = (text.length === 1 || !row.delimiter) && isDayWithoutYear(text.join(' '));
  const setting = isDay ? { date: text.join(' ') } : readSetting(row);
  return setting && { kind: 'setting', setting };
}

export function makeMistake({ line }: Pick<Row, 'line'>, explain: () => TextFault, isGame = true): SheetRow {
  return { kind: 'mistake', mistake: { line, explain }, isGame };
}

function asGivenScores(row: OtherLine, { teams }: SheetState): SheetRow | undefined {
  const { name, rounds, nameOffset, offsets } = row.parts;
  const { asScores } = row;
  if (asScores instanceof CellFault || asScores.results.length === 0) return undefined;
  if (row.delimiter || rounds.length > 1 || asScores.results[0]?.kind === 'vacant') return asScores;

  // `Team 4` and `Area 51` also read as a name and one score.
  if (/^(team|lanes?|week|division|group)\b/i.test(name) || isTeamCalledBlind(row, teams)) return undefined;
  const mayBeTeam = teams.canNameComeNext && nameOffset !== offsets[0] && (!teams.hasBegun || Number(rounds[0]) < 100);
  return mayBeTeam ? { ...asScores, note: { code: 'score-like-team' } } : asScores;
}

function asAbsence(row: OtherLine, { game, teams }: SheetState): SheetRow | undefined {
  const absence = readAbsence(row.values, row.parts, game);
  if (!absence || absence instanceof Fault || isTeamCalledBlind(row, teams)) return undefined;
  if (row.holdsTotals && /\d\d/.test(absence.parts.name)) return undefined;
  return teams.canNameComeNext ? { ...absence, note: { code: 'absence-like-team' } } : absence;
}

/** A comment in a spreadsheet's cell. Typed ones never get this far. */
function asComment({ values }: OtherLine): SheetRow | undefined {
  const [only = '', ...others] = filled(values);
  return isComment(only) && others.length === 0 ? { kind: 'comment' } : undefined;
}

/** When games in progress are asked for, even a name alone is one, so no line is a team's name. */
function asUnfinishedGame(row: OtherLine, sheet: SheetState): SheetRow | undefined {
  if (!sheet.isPartial || row.holdsTotals) return undefined;
  const { parts, result, note } = readAsGame(row, { ...sheet, game: allowUnfinished(sheet.game) });
  if (result instanceof CellFault || parts.name === '') {
    const asScores = result instanceof CellFault ? result : row.asScores;
    return makeMistake(row, explainLine({ ...row, parts, asScores }, sheet).explain);
  }
  return { kind: 'player', parts, results: [makePlayed(result, true)], note };
}

function asBadGame(row: OtherLine, sheet: SheetState): SheetRow | undefined {
  const { line, values, delimiter, parts } = row;
  // A title may hold a few commas, but not as many as a game.
  const hasManyCells = delimiter !== undefined && filled(values).length > (line.text.includes(', ') ? 10 : 5);
  const hasScores =
    row.holdsTotals && parts.rounds.filter((word) => /^\w{2,3}$/.test(word) && /\d/.test(word)).length >= 2;
  // Headings that are not known must not pass for a team, with whatever is under them as scores.
  const mayBeHeadings = row.holdsTotals && /^[^,;]+([,;][^\s,;][^,;]*){2}/.test(line.text.slice(0, 200));
  const isGame = mayBeHeadings || hasManyCells || hasScores || hasRounds(row, sheet);
  return isGame ? { kind: 'mistake', mistake: explainLine(row, sheet), isGame } : undefined;
}

function hasRounds({ line, parts }: OtherLine, sheet: SheetState): boolean {
  if (countRoundsAtEnd(parts, sheet) >= 3) return true;
  return parts.rounds.length > 0 && looksLikeGame(line.text, sheet.game.ownSymbols);
}

function asLabel(row: OtherLine, sheet: SheetState): SheetRow {
  const { values, delimiter, parts } = row;
  const joined = filled(values).join(delimiter && delimiter !== '\t' ? `${delimiter} ` : ' ');
  const text = unquoteName(joined.replace(/^[,;]+/, '').replace(/^team(?: name)?(?::[,;]?|[,;])\s*(?=\S)/i, ''));
  const mayBeGame = countRoundsAtEnd(parts, sheet) >= 2;
  return { kind: 'label', label: Object.assign(explainLine(row, sheet), { text, mayBeGame }) };
}

function explainLine(row: OtherLine, sheet: SheetState): Mistake {
  const { line, values, parts, asScores, holdsTotals } = row;
  const explain = (): TextFault => {
    const absence = holdsTotals ? undefined : readAbsence(values, parts, sheet.game);
    if (absence instanceof Fault) return absence.at(parts.offsets.at(-1) ?? parts.nameOffset);
    const remedy = "Put a blank line before a team, and a player's name in double quotes.";
    const unclear = new CellFault(0, 'ambiguous', `This may be a team's name or a player's score. ${remedy}`);
    const fault = asScores instanceof CellFault ? asScores : unclear;
    return explainFault(row, parts, fault, holdsTotals ? undefined : sheet);
  };
  return { line, explain, isTotals: !holdsTotals && looksLikeTotals(parts, sheet.game) };
}

/** `Totally Blind`, where a team's name may stand, is a team. `Dian blind` is a player. */
function isTeamCalledBlind({ values, delimiter }: OtherLine, teams: SheetState['teams']): boolean {
  const isOneCell = !delimiter || filled(values).length === 1;
  return teams.canNameComeNext && isOneCell && /\bB(lind|LIND)$/.test(values.at(-1) ?? '');
}

/** A year or a date, as in the title `Week 3 - 2027`, is neither a round nor a score. */
function countRoundsAtEnd({ rounds }: GameParts, { game }: Layout): number {
  const words = filled(rounds);
  const isOther = (word: string): boolean =>
    !isRound(word, game.ownSymbols) || /(19|20)\d\d|\d[-/.]\d+[-/.]\d\d/.test(word);
  return words.length - 1 - words.findLastIndex(isOther);
}

function filled(values: readonly string[]): string[] {
  return values.filter((value) => value !== '');
}
