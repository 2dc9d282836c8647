import type { Hints, TeamGame } from '../games/game.ts';
import { type Budget, COST } from '../input/budget.ts';
import type { Row, Source } from '../input/source.ts';
import { quote } from '../text/format.ts';
import { readPublicName } from '../text/names.ts';
import { Fault, Findings, type Line, TextFault } from '../text/problems.ts';
import { type Entry, isGame } from './entry.ts';
import type { Header } from './header/header.ts';
import { findSpreadsheetError, findUnreadCells, reportMistake } from './lines/explain.ts';
import type { GameParts } from './lines/game-row.ts';
import type { PlayerRow } from './lines/given-scores.ts';
import { classifyLine, makeMistake, type SheetRow, type SheetState } from './lines/row-kinds.ts';
import { checkGameLine, type Setting } from './lines/settings.ts';
import { checkWrittenTotal, Tally } from './lines/summary-rows.ts';
import { Teams } from './lines/teams.ts';
import { type Calendar, looksLikeDate } from './occasion/dates.ts';
import { Occasions, type When } from './occasion/occasion.ts';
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
  /** Only the first reading is counted. */
  budget?: Budget | undefined;
  /** What a tab's name says, and what the tabs before it have settled. */
  when?: When | undefined;
  file?: SheetState['file'];
}

/** Reads a file from its start, each time it is called. */
export type ReadEntries = (options: SheetOptions, findings: Findings) => Iterable<Entry>;

const NO_ENTRIES: Entry[] = [];
const ROWS_SAMPLED = 1000;
/** A row that holds no game costs more of the budget, in proportion, if it has more cells than this. */
const USUAL_CELLS = 20;

/** Reads a team file, and gives each game with its player, team and occasion. Errors and notes go to `findings`. */
export function* readSheet(source: Source, options: SheetOptions, findings: Findings): Generator<Entry> {
  const reader = new SheetReader(source, options, findings);
  const { sheet } = reader;
  const cardDelimiter = findCardDelimiter(source, options.game);
  const ofCards = cardDelimiter === ' ' ? undefined : cardDelimiter;
  const rows = source.rows(() => sheet.header?.delimiter ?? sheet.settings.separator ?? ofCards, findings);

  for (const row of cardDelimiter ? gatherCards(rows, options.game) : rows) {
    const entries =
      'boxes' in row
        ? [...readCard(row, sheet)].flatMap(([line, column]) => reader.take(column, line))
        : reader.take(classifyRow(row, sheet), row.line, row);
    for (let at = 0; at < entries.length; at++) yield entries[at] as Entry;
    // Under a header that cannot be used, every row would get an error of its own.
    if (reader.hasBadHeader) return;
  }
  reader.finish();
}

function classifyRow(row: Row, sheet: SheetState): SheetRow {
  if (row.values.length === 0) return { kind: 'blank' };
  const { header } = sheet;
  const error = findSpreadsheetError(row, header);
  if (error) return makeMistake(row, () => error, false);
  // A workbook keeps no empty cells, so a name with no scores looks like a typed line.
  const { line } = row;
  if (header?.holds === 'totals' && line.cellStarts?.length === 1 && !/\d|absent|blind|:/i.test(line.text))
    return classifyTableRow({ line, values: [line.text], starts: [0], delimiter: ',' }, header, sheet);
  return header && isTableRow(row, header) ? classifyTableRow(row, header, sheet) : classifyLine(row, sheet);
}

/** Reads ahead, for the rare header or row that cannot be understood alone. */
export function listRowsBelow(source: Source, { line }: Row, delimiter: string, budget?: Budget): string[][] {
  const below: string[][] = [];
  for (const row of source.rows(() => delimiter, new Findings())) {
    budget?.spend(COST.entry + row.line.text.length, line);
    if (row.line.number > line.number && below.push(row.values.slice(0, ROWS_SAMPLED)) === ROWS_SAMPLED) break;
  }
  return below;
}

/** Applies each classified row to what is known of the sheet. */
class SheetReader {
  readonly sheet: SheetState;
  hasBadHeader = false;
  readonly #teams: Teams;
  readonly #occasions: Occasions;
  readonly #findings: Findings;
  readonly #budget: Budget | undefined;
  /** Changes with the team and the night. Unset by a header, a setting, or a gap under a total. */
  #block: number | undefined;
  #isUnderSummary = false;

  constructor(source: Source, options: SheetOptions, findings: Findings) {
    const { game, hints, assumed, calendar, budget, when, file = {} } = options;
    this.#findings = findings;
    this.#budget = budget;
    this.#teams = new Teams(findings);
    if (assumed.team) this.#teams.assumeTeam(assumed.team);
    this.#occasions = new Occasions(calendar, findings, when);
    // A header that is repeated down the sheet means the same each time.
    let sample: { under: string; rows: string[][] } | undefined;
    this.sheet = {
      game,
      player: hints.player,
      isPartial: hints.partial ?? false,
      teams: this.#teams,
      file,
      findings,
      settings: assumed.scores ? { scores: assumed.scores } : {},
      tallies: [new Tally(), new Tally()],
      listRowsBelow(row, delimiter) {
        if (sample?.under !== row.line.text)
          sample = { under: row.line.text, rows: listRowsBelow(source, row, delimiter, budget) };
        return sample.rows;
      },
    };
    findings.findUnread = (line) => findUnreadCells(line, this.sheet.header);
  }

  take(row: SheetRow, line: Line, cells?: Row): Entry[] {
    const isPlain = row.kind === 'player' && row.results.some((each) => isGame(each) && each.facts?.finished !== false);
    if (!isPlain && row.kind !== 'blank')
      this.#budget?.spend(COST.otherRow * Math.max(1, (cells?.values.length ?? 0) / USUAL_CELLS), line);
    if (row.kind === 'player' || row.kind === 'setting') this.#findings.checkEncoding(line);
    if ((row.kind === 'blank' && this.#isUnderSummary) || row.kind === 'header' || row.kind === 'setting')
      this.#block = undefined;
    switch (row.kind) {
      case 'player':
        this.sheet.namesHaveOwnCells = row.nameHasOwnCell ?? this.sheet.namesHaveOwnCells;
        this.#findings.note(row.note, line);
        return this.#makeEntries(row, line, cells);
      case 'summary':
        this.#isUnderSummary = true;
        this.#findings.note(row.note, line);
        break;
      case 'header':
        this.#applyHeader(row.header, line);
        break;
      case 'bad header':
        this.sheet.header = undefined;
        this.#findings.error(line, row.fault);
        this.hasBadHeader = true;
        break;
      case 'setting':
        this.#applySetting(row.setting, line);
        break;
      case 'label':
        this.#teams.addLabel(row.label);
        break;
      case 'blank':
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

  #applyHeader(header: Header, line: Line): void {
    this.sheet.header = undefined;
    if (header.night) this.#applySetting(header.night, line);
    this.#teams.startHeader(header.fields.team !== undefined);
    this.#occasions.addHeader(line, header);
    this.sheet.header = header;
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
    if (setting.hasOthers) this.#findings.note({ code: 'other-labels' }, line);
    this.#occasions.addLine(line, setting, this.#teams.isUnderGames);
  }

  #addToTallies(parts: GameParts, line: Line): void {
    const { tallies } = this.sheet;
    const { changes, current } = this.#teams;
    const block = changes + this.#occasions.changes;
    // It may be one more figure of the team's, under a label that is not known.
    if (block === this.#block && this.#isUnderSummary && !this.#occasions.current.number)
      this.#findings.note({ code: 'under-summary' }, line);
    if (block !== this.#block || this.#isUnderSummary) tallies[0] = new Tally();
    this.#block = block;
    this.#isUnderSummary = false;
    tallies[0].add(parts, current);
    tallies[1].add(parts, current);
  }

  #makeEntries({ parts, results, average, handicap }: PlayerRow, line: Line, cells: Row | undefined): Entry[] {
    const { header, settings } = this.sheet;
    const teams = this.#teams;
    const occasions = this.#occasions;
    const holdsTotals = (header?.holds ?? settings.scores) === 'totals';
    teams.startRow(line, parts.team);
    occasions.startRow(teams.changes, line, cells?.delimiter && parts.slots ? cells : undefined, header);
    if (results.length === 0) return NO_ENTRIES;
    if (holdsTotals) this.#addToTallies(parts, line);

    const name = readPublicName(parts.name);
    if (name instanceof Fault) this.#findings.error(line, name.at(parts.nameOffset));
    else if (looksLikeDate(name)) {
      const remedy = 'Add a header with a Date column, and either a Name column or a line such as "Player: Odile".';
      const fault = new TextFault(parts.nameOffset, 'bad-name', `${quote(name)} is a date, not a name. ${remedy}`);
      this.#findings.errorOnce('date', line, fault);
    } else {
      this.#budget?.spend(COST.entry * results.length, line);
      if (parts.writtenTotal) this.#findings.note(checkWrittenTotal({ ...parts, name }, results), line);
      const { lane, against } = occasions.current;
      const rowNumber = results.length === 1 ? occasions.current.number : undefined;
      return results.map(({ kind, score, detail, facts, played, number = rowNumber, night }) => {
        const { week, dateCell } = night ?? occasions.current;
        // In a sheet of rounds, each line of a vacancy is one game of the same place.
        const vacancy = kind === 'vacant' && holdsTotals ? line.number : undefined;
        const team = teams.addPoints(score ?? 0);
        return {
          kind,
          name,
          team,
          line: line.number,
          score,
          detail,
          facts,
          played,
          vacancy,
          date: undefined,
          dateCell,
          week,
          number,
          lane,
          against,
          average,
          handicap,
        };
      });
    }
    return NO_ENTRIES;
  }
}
