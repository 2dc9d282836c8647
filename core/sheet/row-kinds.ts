// The grammar of a team file. To add a kind of row: add it to SheetRow, write a function that recognises it, list that
// in RECOGNISERS, and handle the kind in read.ts.
import { CellFault, type Played } from '../games/game.ts';
import { isBlank, isComment, isRuler } from '../input/lines.ts';
import type { Row } from '../input/source.ts';
import { looksLikeGame, looksLikeRound, plainRound } from '../input/symbols.ts';
import { TextFault } from '../text/problems.ts';
import { explainFault } from './explain.ts';
import { type GameParts, type Layout, type Reading, readAsGame, unquoteName } from './game-row.ts';
import { type Header, readHeader } from './header.ts';
import { readSetting, type Setting, type Settings } from './settings.ts';
import type { Label, Teams } from './teams.ts';
import { isTotalsRow } from './totals-row.ts';

export type SheetRow =
  | ({ kind: 'game'; played: Played } & Omit<Reading, 'result'>)
  | { kind: 'blank' | 'comment' }
  | { kind: 'header'; header: Header }
  | { kind: 'setting'; setting: Setting }
  | { kind: 'absence'; parts: GameParts; blind: number | null }
  | { kind: 'totals' | 'score only'; parts: GameParts }
  | { kind: 'label'; label: Label }
  | { kind: 'mistake'; fault: TextFault | (() => TextFault); isGame: boolean };

/** What the rows above have settled. Only read.ts changes it. */
export interface SheetState extends Layout {
  settings: Settings;
  teams: Pick<Teams, 'hasBegun' | 'current'>;
}

/** A row that is not a valid game, with the name and rounds that it would have as one, and why it is not. */
interface OtherRow extends Row {
  parts: GameParts;
  explain(): TextFault;
}

type Recogniser = (row: OtherRow, sheet: SheetState) => SheetRow | undefined;

/** The first that recognises a row decides. Each is stricter than those below it. */
const RECOGNISERS: Recogniser[] = [
  asBlank,
  asHeader,
  asSetting,
  asAbsence,
  asTotals,
  asScoreOnly,
  asBadGame,
  asComment,
];

/** A valid game is always a game, whatever its name. A row that nothing recognises is a title or a team's name. */
export function classifyRow(row: Row, sheet: SheetState): SheetRow {
  if (row.values.length === 0) return { kind: 'blank' };
  const { parts, result, doubt, nameHasOwnCell } = readAsGame(row, sheet);
  if (!(result instanceof CellFault)) return { kind: 'game', parts, played: result, doubt, nameHasOwnCell };

  const explain = (): TextFault => {
    const absence = readAbsence(other, sheet);
    return absence instanceof TextFault ? absence : explainFault(row, parts, result, sheet);
  };
  const other: OtherRow = { ...row, parts, explain };
  for (const recognise of RECOGNISERS) {
    const found = recognise(other, sheet);
    if (found) return found;
  }
  return asLabel(other);
}

function asBlank({ line }: OtherRow): SheetRow | undefined {
  return isRuler(line.text) || isBlank(line.text) ? { kind: 'blank' } : undefined;
}

function asHeader(row: OtherRow, { game }: SheetState): SheetRow | undefined {
  const header = readHeader(row, game);
  return header instanceof TextFault
    ? { kind: 'mistake', fault: header, isGame: false }
    : header && { kind: 'header', header };
}

function asSetting(row: OtherRow): SheetRow | undefined {
  const setting = readSetting(row);
  return setting instanceof TextFault
    ? { kind: 'mistake', fault: setting, isGame: false }
    : setting && { kind: 'setting', setting };
}

function asAbsence(row: OtherRow, sheet: SheetState): SheetRow | undefined {
  const absence = readAbsence(row, sheet);
  // `Totally Blind` is a blind without its score, or a team. Its place decides, so it is left to be a label.
  return absence instanceof TextFault ? undefined : absence;
}

function asTotals({ parts, values }: OtherRow, { teams }: SheetState): SheetRow | undefined {
  return teams.hasBegun && isTotalsRow(parts, values, teams.current) ? { kind: 'totals', parts } : undefined;
}

function asScoreOnly({ parts }: OtherRow): SheetRow | undefined {
  return parts.claimed && parts.rounds.length === 0 ? { kind: 'score only', parts } : undefined;
}

function asBadGame({ line, values, delimiter, parts, explain }: OtherRow, { game }: SheetState): SheetRow | undefined {
  // A title may hold a few commas, but it does not fill a table's columns.
  const mostCellsInLabel = parts.slots ? 1 : line.text.includes(', ') ? 10 : 5;
  const isTableRow = delimiter !== undefined && filled(values).length > mostCellsInLabel;
  const isGame = isTableRow || (parts.rounds.length > 0 && looksLikeGame(line.text, game.ownSymbols));
  return isGame ? { kind: 'mistake', fault: explain, isGame } : undefined;
}

/** A comment in a spreadsheet's cell. Typed ones never get this far. */
function asComment({ values }: OtherRow): SheetRow | undefined {
  const [only = '', ...others] = filled(values);
  return isComment(only) && others.length === 0 ? { kind: 'comment' } : undefined;
}

function asLabel({ line, values, delimiter, parts: { rounds }, explain }: OtherRow): SheetRow {
  const joined = filled(values).join(delimiter && delimiter !== '\t' ? `${delimiter} ` : ' ');
  const text = unquoteName(joined.replace(/^[,;]+/, '').replace(/^team(?: name)?(?::[,;]?|[,;])\s*(?=\S)/i, ''));
  const endsInRounds = rounds.length > 1 && rounds.slice(-2).every(looksLikeRound);
  return { kind: 'label', label: { line, text, endsInRounds, explain } };
}

function filled(values: readonly string[]): string[] {
  return values.filter((value) => value !== '');
}

const ABSENCE = /^(.+?)(?: [-–—])? \(?(?:absent|(blind)\)?:?(?: ([^\s)]+))?)\)?$/is;

/** `Dian absent` or `Dian blind 100`, in words or cells. */
function readAbsence({ values, parts }: OtherRow, { game }: Layout): SheetRow | TextFault | undefined {
  if (!values.some((value) => value.length > 4 && /absent|blind/i.test(value))) return undefined;
  const written = filled(parts.slots ? [parts.name, ...parts.rounds] : values).join(' ');
  if (written.length > 1000) return undefined;
  const [, name, isBlind, points = parts.claimed ?? ''] =
    ABSENCE.exec(written) ?? ABSENCE.exec(`${written} ${parts.claimed}`) ?? [];
  if (name === undefined || (!name.startsWith('"') && looksLikeGame(name))) return undefined;
  const [least, most] = game.range;
  const blind = !isBlind ? null : /^\d+$/.test(plainRound(points)) ? Number(plainRound(points)) : Number.NaN;
  if (blind === null || (blind >= least && blind <= most)) {
    return { kind: 'absence', parts: { ...parts, name: unquoteName(name) }, blind };
  }
  const message = `A blind score must be from ${least} to ${most}. Write it as in Dian blind 100.`;
  return new TextFault(parts.offsets.at(-1) ?? parts.nameOffset, 'bad-score', message);
}
