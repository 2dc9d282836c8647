// The grammar of a team file. To add a kind of row: add it to SheetRow, write a function that recognises it, list that
// in RECOGNISERS, and handle the kind in read.ts.
import { CellFault, type Played } from '../games/game.ts';
import { splitAtAnyDelimiter } from '../input/cells.ts';
import { isBlank, isComment, isRuler } from '../input/lines.ts';
import type { Row } from '../input/source.ts';
import { looksLikeGame } from '../input/symbols.ts';
import { Fault, TextFault } from '../text/problems.ts';
import { explainFault, findSpreadsheetError, type Mistake } from './explain.ts';
import {
  allowUnfinished,
  type GameParts,
  isRound,
  type Layout,
  type Reading,
  readAsGame,
  splitTotals,
  unquoteName,
} from './game-row.ts';
import {
  type GivenScores,
  isScoreWord,
  isVacancy,
  looksLikeTotals,
  readAbsence,
  readScore,
  readScores,
} from './given-scores.ts';
import { type Header, readHeader } from './header.ts';
import { readSetting, type Setting, type Settings } from './settings.ts';
import type { Label, Teams } from './teams.ts';
import { isRecapRow, isTotalsRow } from './totals-row.ts';

export type SheetRow =
  | ({ kind: 'game'; played: Played } & Omit<Reading, 'result'>)
  | ({ kind: 'scores' } & GivenScores)
  | { kind: 'blank' | 'ignored' }
  | { kind: 'header'; header: Header }
  | { kind: 'bad header'; fault: TextFault }
  | { kind: 'setting'; setting: Setting }
  | { kind: 'totals'; parts: GameParts }
  | { kind: 'label'; label: Label }
  | { kind: 'mistake'; mistake: Mistake; isGame: boolean };

/** What the rows above have settled. Only read.ts changes it. */
export interface SheetState extends Layout {
  settings: Settings;
  isPartial: boolean;
  teams: Pick<Teams, 'hasBegun' | 'current' | 'canNameComeNext'>;
}

/** A row that is not a valid game of rounds, with the name and cells that it would have as one. */
interface OtherRow extends Row {
  parts: GameParts;
  /** What is wrong with it as a game. In a sheet of totals, what it is as scores. */
  asScores: GivenScores | CellFault;
  holdsTotals: boolean;
}

type Recogniser = (row: OtherRow, sheet: SheetState) => SheetRow | undefined;

/** The first that recognises a row decides. */
const RECOGNISERS: Recogniser[] = [
  asBlank,
  asHeader,
  asSetting,
  asTotals,
  asGivenScores,
  asAbsence,
  asVacancy,
  asScoreOnly,
  asUnfinishedGame,
  asBadGame,
  asComment,
];

/** A valid game is always a game, whatever its name. A row that nothing recognises is a title or a team's name. */
export function classifyRow(row: Row, sheet: SheetState): SheetRow {
  if (row.values.length === 0) return { kind: 'blank' };
  const error = findSpreadsheetError(row, sheet.header);
  if (error) return { kind: 'mistake', mistake: { line: row.line, explain: () => error }, isGame: false };

  const holdsTotals = (sheet.header?.holds ?? sheet.settings.scores) === 'totals';
  // Spreading the row would take longer than reading it.
  const { line, values, starts, delimiter } = row;
  let other: OtherRow;
  if (holdsTotals) {
    const parts = splitTotals(row, sheet, isScoreWord);
    const asScores = readScores(parts, delimiter !== undefined, sheet.game);
    other = { line, values, starts, delimiter, parts, asScores, holdsTotals };
  } else {
    const { parts, result, note, nameHasOwnCell } = readAsGame(row, sheet);
    if (!(result instanceof CellFault)) return { kind: 'game', parts, played: result, note, nameHasOwnCell };
    other = { line, values, starts, delimiter, parts, asScores: result, holdsTotals };
  }
  for (const recognise of RECOGNISERS) {
    const found = recognise(other, sheet);
    if (found) return found;
  }
  return asLabel(other, sheet);
}

function asBlank({ line }: OtherRow): SheetRow | undefined {
  return isRuler(line.text) || isBlank(line.text) ? { kind: 'blank' } : undefined;
}

function asHeader(row: OtherRow, { game, settings, player, header: above }: SheetState): SheetRow | undefined {
  const context = { game, hasPlayer: player !== undefined, expectsTotals: settings.scores === 'totals' };
  // A short header, such as `Name,Score`, has too few commas to have been taken for a table's row.
  const cells = row.delimiter ? undefined : splitAtAnyDelimiter(row.line.text);
  const header = (cells && readHeader(cells, context)) ?? readHeader(row, context);
  // Under a header, a row with a score is a row, even if its player is called Name.
  if (header instanceof TextFault && above && row.values.some((value) => /^\d\d$/.test(value) && value > '13'))
    return undefined;
  return header instanceof TextFault ? { kind: 'bad header', fault: header } : header && { kind: 'header', header };
}

function asSetting(row: OtherRow, { settings, header }: SheetState): SheetRow | undefined {
  // Under a header, `Player,150` is a row.
  if (header && row.parts.slots && row.parts.rounds.length > 0 && !(row.asScores instanceof CellFault))
    return undefined;
  const setting = readSetting(row, settings);
  if (!(setting instanceof TextFault)) return setting && { kind: 'setting', setting };
  return { kind: 'mistake', mistake: { line: row.line, explain: () => setting }, isGame: false };
}

function asTotals({ parts, values, holdsTotals }: OtherRow, { teams }: SheetState): SheetRow | undefined {
  if (!teams.hasBegun) return undefined;
  const hasFigures = parts.rounds.length > 0 || Boolean(parts.writtenTotal);
  if (hasFigures && (holdsTotals || parts.rounds.length === 0) && isRecapRow(parts)) return { kind: 'ignored' };
  return isTotalsRow(parts, values, teams.current, holdsTotals && hasFigures) ? { kind: 'totals', parts } : undefined;
}

function asGivenScores(row: OtherRow, { teams, header }: SheetState): SheetRow | undefined {
  const { line, values, parts, asScores } = row;
  if (asScores instanceof CellFault) return undefined;
  const { name, rounds, slots } = parts;
  const isLoneCell = filled(values).length === 1;
  if (isVacancy(name)) {
    const results = asScores.results.map((result) => ({ ...result, vacancy: line.number }));
    return { kind: 'scores', ...asScores, results };
  }
  if (rounds.length === 0) {
    // Under a header, a row with no scores is a player who did not play, or it starts a team or a night.
    const isInOwnColumn = name !== '' || parts.team?.name || /\d/.test(line.text);
    if (!slots || (isLoneCell && (!isInOwnColumn || (teams.canNameComeNext && header?.team === undefined))))
      return undefined;
    if (parts.writtenTotal && Number(parts.writtenTotal) !== 0) {
      return { kind: 'scores', ...asScores, note: { code: 'only-series' } };
    }
    const mayBeTeam = isLoneCell && name !== '' && header?.name !== undefined && header.team === undefined;
    return { kind: 'scores', ...asScores, note: mayBeTeam ? { code: 'no-scores' } : undefined };
  }
  if (slots || row.delimiter || rounds.length > 1) return { kind: 'scores', ...asScores };

  // `Team 4` and `Area 51` also read as a name and one score.
  if (/^(team|lanes?|week|division|group)\b/i.test(name) || isTeamCalledBlind(row, teams)) return undefined;
  const isNamed = parts.nameOffset !== parts.offsets[0];
  const mayBeTeam = teams.canNameComeNext && isNamed && (!teams.hasBegun || Number(rounds[0]) < 100);
  return { kind: 'scores', ...asScores, ...(mayBeTeam && { note: { code: 'score-like-team' } }) };
}

function asAbsence(row: OtherRow, { game, teams }: SheetState): SheetRow | undefined {
  const absence = row.holdsTotals && row.parts.slots ? undefined : readAbsence(row.values, row.parts, game);
  if (!absence || absence instanceof Fault || isTeamCalledBlind(row, teams)) return undefined;
  if (row.holdsTotals && /\d\d/.test(absence.parts.name)) return undefined;
  const note = teams.canNameComeNext ? ({ code: 'absence-like-team' } as const) : undefined;
  return { kind: 'scores', ...absence, parts: { ...absence.parts, writtenTotal: undefined }, note };
}

/** In a sheet of rounds. Each such line is one game, unless it gives several scores. */
function asVacancy({ parts, holdsTotals }: OtherRow, { game }: SheetState): SheetRow | undefined {
  if (
    holdsTotals ||
    !isVacancy(parts.name) ||
    (parts.rounds.length > 0 && !looksLikeTotals({ ...parts, slots: undefined }, game))
  )
    return undefined;
  const rounds = filled(parts.rounds.length > 0 ? parts.rounds : [parts.writtenTotal ?? '']);
  const scores = readScores({ ...parts, rounds, slots: undefined, writtenTotal: undefined }, true, game);
  return scores instanceof CellFault
    ? undefined
    : { kind: 'scores', ...scores, parts: { ...scores.parts, slots: parts.slots } };
}

/** In a sheet of rounds, a row with a Score but no rounds. */
function asScoreOnly(
  { line, parts, starts }: OtherRow,
  { game, header, teams, isPartial }: SheetState,
): SheetRow | undefined {
  const { name, writtenTotal, rounds } = parts;
  if (!writtenTotal || rounds.length > 0 || (isPartial && Number(writtenTotal) === 0)) return undefined;
  const bare = { ...parts, writtenTotal: undefined };
  // A formula gives 0 for an empty row, and a row without a player's name is a team's sum.
  if (!/[1-9]/.test(writtenTotal) || name === '' || name === teams.current) {
    return { kind: 'scores', parts: bare, results: [], note: { code: 'only-score' } };
  }
  const result = readScore(writtenTotal, game);
  const offset = starts[header?.total ?? 0] ?? 0;
  if (result instanceof Fault)
    return { kind: 'mistake', mistake: { line, explain: () => result.at(offset) }, isGame: true };
  const note = result.kind === 'given' ? ({ code: 'no-rounds', name } as const) : undefined;
  return { kind: 'scores', parts: bare, results: [result], note };
}

/** When games in progress are asked for, even a name alone is one, so no row is a team's name. */
function asUnfinishedGame(row: OtherRow, sheet: SheetState): SheetRow | undefined {
  const { asScores: asFinished, holdsTotals } = row;
  if (!sheet.isPartial || holdsTotals || asComment(row)) return undefined;
  const { parts, result, note } = readAsGame(row, { ...sheet, game: allowUnfinished(sheet.game) });
  if (result instanceof CellFault || parts.name === '') {
    const asScores = result instanceof CellFault ? result : asFinished;
    const { line, explain } = makeMistake({ ...row, parts, asScores }, sheet);
    return { kind: 'mistake', mistake: { line, explain }, isGame: true };
  }
  return { kind: 'game', parts, played: result, note };
}

function asBadGame(row: OtherRow, sheet: SheetState): SheetRow | undefined {
  const { line, values, delimiter, parts } = row;
  // A title may hold a few commas, but it does not fill a table's columns.
  const mostCellsInLabel = parts.slots ? 1 : line.text.includes(', ') ? 10 : 5;
  const isTableRow = delimiter !== undefined && filled(values).length > mostCellsInLabel;
  const hasScores =
    row.holdsTotals && parts.rounds.filter((word) => /^\w{2,3}$/.test(word) && /\d/.test(word)).length >= 2;
  const isGame =
    isTableRow ||
    hasScores ||
    countRoundsAtEnd(parts, sheet) >= 3 ||
    (parts.rounds.length > 0 && looksLikeGame(line.text, sheet.game.ownSymbols));
  return isGame ? { kind: 'mistake', mistake: makeMistake(row, sheet), isGame } : undefined;
}

/** A comment in a spreadsheet's cell. Typed ones never get this far. */
function asComment({ values }: OtherRow): SheetRow | undefined {
  const [only = '', ...others] = filled(values);
  return isComment(only) && others.length === 0 ? { kind: 'ignored' } : undefined;
}

function asLabel(row: OtherRow, sheet: SheetState): SheetRow {
  const { values, delimiter, parts } = row;
  const joined = filled(values).join(delimiter && delimiter !== '\t' ? `${delimiter} ` : ' ');
  const text = unquoteName(joined.replace(/^[,;]+/, '').replace(/^team(?: name)?(?::[,;]?|[,;])\s*(?=\S)/i, ''));
  const mayBeGame = countRoundsAtEnd(parts, sheet) >= 2;
  return { kind: 'label', label: Object.assign(makeMistake(row, sheet), { text, mayBeGame }) };
}

function makeMistake(row: OtherRow, sheet: SheetState): Mistake {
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
function isTeamCalledBlind({ values, parts, delimiter }: OtherRow, teams: SheetState['teams']): boolean {
  const isOneCell = !delimiter || (!parts.slots && filled(values).length === 1);
  return teams.canNameComeNext && isOneCell && /\bB(lind|LIND)$/.test(values.at(-1) ?? '');
}

/** A year or a date, as in the title `Week 3 - 2027`, is neither a round nor a score. */
function countRoundsAtEnd({ rounds }: GameParts, { game }: Layout): number {
  const words = filled(rounds);
  const isOther = (word: string): boolean => !isRound(word, game) || /(19|20)\d\d|\d[-/.]\d+[-/.]\d\d/.test(word);
  return words.length - 1 - words.findLastIndex(isOther);
}

function filled(values: readonly string[]): string[] {
  return values.filter((value) => value !== '');
}
