// Reads a team file from top to bottom: each row is classified, and then applied to what is known of the sheet.
import type { Hints, TeamGame } from '../games/game.ts';
import { type Budget, COST } from '../input/budget.ts';
import type { Row, Source } from '../input/source.ts';
import { Fault, TextFault } from '../text/fault.ts';
import { quote } from '../text/format.ts';
import { readPublicName } from '../text/names.ts';
import type { Findings, Line } from '../text/problems.ts';
import { type Entry, isGame, type Result } from './entry.ts';
import { settleByCells } from './header/by-cells.ts';
import { settleBowledColumn } from './header/date-columns.ts';
import { type Header, hasSeveralNights } from './header/header.ts';
import { type GameParts, pickOccasionCells } from './header/records.ts';
import { findSpreadsheetError, findUnreadCells, reportMistake } from './lines/explain.ts';
import type { PlayerRow } from './lines/given-scores.ts';
import { classifyLine, makeMistake, type SheetRow } from './lines/row-kinds.ts';
import { checkGameLine, type Setting } from './lines/settings.ts';
import { type FileState, holdsTotals, type SheetState } from './lines/sheet-state.ts';
import { checkWrittenTotal } from './lines/summary-rows.ts';
import { Tallies } from './lines/tallies.ts';
import { Teams } from './lines/teams.ts';
import { makeLookAhead } from './look-ahead.ts';
import { type Calendar, looksLikeDate } from './occasion/dates.ts';
import type { When } from './occasion/occasion.ts';
import { OccasionTracker } from './occasion/tracker.ts';
import { findCardDelimiter, gatherCards, readCard } from './table/card.ts';
import { noteColumns } from './table/left-out.ts';
import { classifyTableRow, isTableRow } from './table/rows.ts';

/** What a sheet is taken to say above its first line. */
export interface Assumed {
  scores?: 'totals' | undefined;
  team?: string | undefined;
}

export interface SheetOptions {
  game: TeamGame;
  hints: Hints;
  assumed: Assumed;
  /** Shared by every reading of one file. */
  calendar: Calendar;
  /** Absent when a file that has been accepted is read again. */
  budget?: Budget | undefined;
  /** What a tab's name says. */
  when?: When | undefined;
  /** What the tabs before this one have settled. */
  file?: FileState;
}

/** Reads a file from its start, each time it is called. */
export type ReadEntries = (options: SheetOptions, findings: Findings) => Iterable<Entry>;

const NO_ENTRIES: Entry[] = [];
/** A row that holds no game costs more of the budget, in proportion, if it has more cells than this. */
const USUAL_CELLS = 20;

/** Gives each game with its player, team and occasion. Errors and notes go to `findings`. */
export function* readSheet(source: Source, options: SheetOptions, findings: Findings): Generator<Entry> {
  const reader = new SheetReader(source, options, findings);
  const { sheet } = reader;
  const cardDelimiter = findCardDelimiter(source, options.game);
  const fallbackDelimiter = cardDelimiter === ' ' ? undefined : cardDelimiter;
  const rows = source.rows(() => sheet.header?.delimiter ?? sheet.settings.separator ?? fallbackDelimiter, findings);

  for (const row of cardDelimiter ? gatherCards(rows, options.game) : rows) {
    const entries =
      'boxes' in row
        ? readCard(row, sheet).flatMap((column) => reader.apply(column.row, column.line))
        : reader.apply(classifyRow(row, sheet), row.line, row);
    // `yield*` would make an iterator for every row.
    for (let at = 0; at < entries.length; at++) yield entries[at] as Entry;
    // Under a header that cannot be used, every row would get an error of its own.
    if (reader.hasBadHeader) return;
  }
  reader.finish();
}

function classifyRow(row: Row, sheet: SheetState): SheetRow {
  if (row.values.length === 0) return { kind: 'blank' };
  const { header } = sheet;
  const { line } = row;
  const error = findSpreadsheetError(row, header);
  if (error) return makeMistake(line, () => error, false);
  if (!header) return classifyLine(row, sheet);
  // A workbook keeps no empty cells, so a name with no scores looks like a typed line.
  if (header.holds === 'totals' && line.cellStarts?.length === 1 && !/\d|absent|blind|:/i.test(line.text))
    return classifyTableRow({ line, values: [line.text], starts: [0], delimiter: ',' }, header, sheet);
  return isTableRow(row, header) ? classifyTableRow(row, header, sheet) : classifyLine(row, sheet);
}

function isFinishedGame(result: Result): boolean {
  return isGame(result) && result.facts?.finished !== false;
}

class SheetReader {
  readonly sheet: SheetState;
  hasBadHeader = false;
  readonly #teams: Teams;
  readonly #occasions: OccasionTracker;
  readonly #tallies = new Tallies();
  readonly #findings: Findings;
  readonly #budget: Budget | undefined;

  constructor(source: Source, options: SheetOptions, findings: Findings) {
    const { hints, assumed, budget } = options;
    this.#findings = findings;
    this.#budget = budget;
    this.#teams = new Teams(findings);
    if (assumed.team) this.#teams.assumeTeam(assumed.team);
    this.#occasions = new OccasionTracker(options.calendar, findings, hints, options.when);
    this.sheet = {
      game: options.game,
      header: undefined,
      player: hints.player,
      namesHaveOwnCells: undefined,
      settings: assumed.scores ? { scores: assumed.scores } : {},
      isPartial: hints.partial ?? false,
      isTyped: hints.mayBeTotals ?? false,
      assumesTotals: assumed.scores === 'totals',
      teams: this.#teams,
      tallies: this.#tallies,
      file: options.file ?? {},
      findings,
      listRowsBelow: makeLookAhead(source, budget),
    };
    findings.findUnread = (line) => findUnreadCells(line, this.sheet.header);
  }

  /** Gives the row's entries, if it is a player's. A card's column has no `cells`. */
  apply(row: SheetRow, line: Line, cells?: Row): Entry[] {
    const isCheap = row.kind === 'player' ? row.results.some(isFinishedGame) : row.kind === 'blank';
    if (!isCheap) this.#budget?.spend(COST.otherRow * Math.max(1, (cells?.values.length ?? 0) / USUAL_CELLS), line);
    switch (row.kind) {
      case 'player':
        return this.#applyPlayer(row, line, cells);
      case 'summary':
        this.#tallies.addSummary();
        this.#findings.note(row.note, line);
        break;
      case 'header':
        this.#tallies.endBlock();
        this.#applyHeader(cells ? this.#settleByCells(row.header, cells) : row.header, line);
        break;
      case 'bad header':
        this.sheet.header = undefined;
        this.#findings.error(line, row.fault);
        this.hasBadHeader = true;
        break;
      case 'setting':
        this.#findings.checkEncoding(line);
        this.#tallies.endBlock();
        this.#applySetting(row.setting, line);
        break;
      case 'label':
        this.#teams.addLabel(row.label);
        break;
      case 'blank':
        this.#tallies.addBlank();
        this.#teams.addBlank();
        break;
      case 'mistake':
        if (row.isGame) this.#teams.startRow(line, undefined);
        reportMistake(row.mistake, this.#findings);
        break;
      case 'comment':
        break;
      default:
        row satisfies never;
    }
    return NO_ENTRIES;
  }

  finish(): void {
    this.#teams.finish();
    this.#occasions.finish();
  }

  #settleByCells(header: Header, row: Row): Header {
    return settleByCells(header, (delimiter) => this.sheet.listRowsBelow(row, delimiter));
  }

  #applyHeader(header: Header, line: Line): void {
    // Until the header is set, an error on this line shows all of its cells.
    this.sheet.header = undefined;
    if (header.night) this.#applySetting(header.night, line);
    this.#teams.startHeader(header.fields.team !== undefined);
    for (const { night, column } of header.scores) {
      if (night) this.#occasions.addColumnNight(night, line, header.headings[column]?.offset);
    }
    this.sheet.header = settleBowledColumn(header, this.#occasions.hasStatedNight);
    if (header.fields.team) this.sheet.file.hasTeamColumn = true;
    noteColumns(header, line, this.#findings);
  }

  #applySetting(setting: Setting, line: Line): void {
    const { sheet } = this;
    const fault = checkGameLine(setting, sheet, this.#teams.hasBegun);
    if (fault) this.#findings.error(line, fault);
    Object.assign(sheet.settings, setting);
    sheet.player = setting.player ?? sheet.player;
    if (setting.scores && setting.scores !== sheet.header?.holds) sheet.header = undefined;
    // A new night or game may start with a team's name, as after a blank line.
    if (setting.date || setting.week !== undefined || setting.number) this.#teams.addBreak();
    if (setting.team) this.#teams.nameTeam(line, setting.team);
    if (setting.hasOtherLabels) this.#findings.note({ code: 'other-labels' }, line);
    this.#occasions.addLine(line, setting, this.#teams.isUnderGames);
  }

  #applyPlayer(row: PlayerRow, line: Line, cells: Row | undefined): Entry[] {
    const { sheet } = this;
    const { parts, results } = row;
    this.#findings.checkEncoding(line);
    this.#findings.note(row.note, line);
    sheet.namesHaveOwnCells = row.nameHasOwnCell ?? sheet.namesHaveOwnCells;
    this.#teams.startRow(line, parts.team);
    const header = cells?.delimiter && parts.slots ? sheet.header : undefined;
    this.#occasions.startRow(this.#teams, line, header && cells && pickOccasionCells(cells, header));
    if (results.length === 0) return NO_ENTRIES;
    if (header && this.#occasions.bowled.current && hasSeveralNights(header))
      this.#occasions.bowled.refuseSeveralNights();
    if (holdsTotals(sheet)) this.#addToTallies(parts, line);

    const name = this.#readPlayerName(parts, line);
    if (name === undefined) return NO_ENTRIES;
    if (cells?.isHidden) this.#findings.note({ code: 'hidden-row', name }, line);
    this.#budget?.spend(COST.entry * results.length, line);
    if (parts.writtenTotal) this.#findings.note(checkWrittenTotal(name, parts.writtenTotal, results), line);
    return results.map((result) => this.#makeEntry(result, name, row, line));
  }

  #addToTallies(parts: GameParts, line: Line): void {
    const block = this.#teams.changes + this.#occasions.changes;
    // A row under its team's total may be one more summary, with a label that is not known.
    if (this.#tallies.isUnderSummaryOf(block) && !this.#occasions.current.number)
      this.#findings.note({ code: 'under-summary' }, line);
    this.#tallies.addRow(parts, this.#teams.current, block);
  }

  /** Reports a name that cannot be one, and then gives nothing. */
  #readPlayerName(parts: GameParts, line: Line): string | undefined {
    const name = readPublicName(parts.name);
    if (name instanceof Fault) {
      this.#findings.error(line, name.at(parts.nameOffset));
      return undefined;
    }
    if (!looksLikeDate(name)) return name;
    const remedy = 'Add a header with a Date column, and either a Name column or a line such as "Player: Odile".';
    const fault = new TextFault(parts.nameOffset, 'bad-name', `${quote(name)} is a date, not a name. ${remedy}`);
    this.#findings.errorOnce('date', line, fault);
    return undefined;
  }

  #makeEntry(result: Result, name: string, row: PlayerRow, line: Line): Entry {
    const occasion = this.#occasions.current;
    const night = result.night ?? occasion;
    return {
      kind: result.kind,
      name,
      team: this.#teams.addPoints(result.score ?? 0),
      line: line.number,
      score: result.score,
      detail: result.detail,
      facts: result.facts,
      played: result.played,
      // In a sheet of rounds, each line of a vacancy is one game of the same place.
      vacancy: result.kind === 'vacant' && holdsTotals(this.sheet) ? line.number : undefined,
      date: undefined,
      dateCell: night.dateCell,
      week: night.week,
      bowled: undefined,
      bowledCell: this.#occasions.bowled.current,
      number: result.number ?? (row.results.length === 1 ? occasion.number : undefined),
      lane: occasion.lane,
      against: occasion.against,
      average: row.average,
      handicap: row.handicap,
      position: row.position,
    };
  }
}
