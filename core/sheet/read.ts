import type { Hints, TeamGame } from '../games/game.ts';
import { type Budget, COST } from '../input/budget.ts';
import type { Row, Source } from '../input/source.ts';
import { quote } from '../text/format.ts';
import { readName } from '../text/names.ts';
import { Fault, type Findings, type Line, TextFault } from '../text/problems.ts';
import { findCardDelimiter, gatherCards, readCard } from './card.ts';
import { type DateColumn, looksLikeDate } from './dates.ts';
import { type Entry, isGame, type Result } from './entry.ts';
import { findUnreadCells, reportMistake } from './explain.ts';
import type { GameParts } from './game-row.ts';
import { Occasions } from './occasion.ts';
import { classifyRow, type SheetRow, type SheetState } from './row-kinds.ts';
import { checkGameLine, type Setting } from './settings.ts';
import { Teams } from './teams.ts';
import { checkTotalsRow, checkWrittenTotal } from './totals-row.ts';

export interface SheetOptions {
  game: TeamGame;
  hints: Hints;
  /** Shared by every reading of one file. */
  dates: DateColumn;
  /** Only the first reading is counted. */
  budget?: Budget | undefined;
}

const NO_ENTRIES: Entry[] = [];

/** Reads a team file, and gives each game with its player, team and occasion. Errors and notes go to `findings`. */
export function* readSheet(source: Source, options: SheetOptions, findings: Findings): Generator<Entry> {
  const reader = new SheetReader(options, findings);
  const { sheet } = reader;
  const cardDelimiter = findCardDelimiter(source, options.game);
  const rows = source.rows(
    () => sheet.header?.delimiter ?? sheet.settings.separator ?? (cardDelimiter === ' ' ? undefined : cardDelimiter),
    findings,
  );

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

/** Applies each classified row to what is known of the sheet. */
class SheetReader {
  readonly sheet: SheetState;
  hasBadHeader = false;
  readonly #teams: Teams;
  readonly #occasions: Occasions;
  readonly #findings: Findings;
  readonly #budget: Budget | undefined;
  readonly #defaultDate: string | undefined;

  constructor({ game, hints: { player, date, partial = false }, dates, budget }: SheetOptions, findings: Findings) {
    this.#findings = findings;
    this.#budget = budget;
    this.#defaultDate = date;
    this.#teams = new Teams(findings);
    this.#occasions = new Occasions(dates, findings);
    this.sheet = { game, player, isPartial: partial, teams: this.#teams, settings: {} };
    findings.findUnread = (line) => findUnreadCells(line, this.sheet.header);
  }

  take(row: SheetRow, line: Line, cells?: Row): Entry[] {
    const { sheet } = this;
    const teams = this.#teams;
    const isPlain =
      (row.kind === 'game' && row.played.facts.finished !== false) ||
      row.kind === 'blank' ||
      (row.kind === 'scores' && row.results.some(isGame));
    if (!isPlain) this.#budget?.spend(COST.otherRow, line);
    if (row.kind === 'game' || row.kind === 'scores' || row.kind === 'setting') this.#findings.checkEncoding(line);
    switch (row.kind) {
      case 'game': {
        const { played } = row;
        const facts = sheet.isPartial ? { finished: true, ...played.facts } : played.facts;
        sheet.namesHaveOwnCells = row.nameHasOwnCell ?? sheet.namesHaveOwnCells;
        this.#findings.note(row.note, line);
        return this.#makeEntries(
          row.parts,
          [{ kind: 'played', score: played.score, detail: played.detail, facts, played }],
          line,
          cells,
        );
      }
      case 'scores':
        this.#findings.note(row.note, line);
        return this.#makeEntries(row.parts, row.results, line, cells);
      case 'totals':
        this.#findings.note(checkTotalsRow(row.parts, teams.takeSums()), line);
        break;
      case 'header': {
        const { team, name = 0, isNameGuessed } = row.header;
        sheet.header = row.header;
        teams.startHeader(team !== undefined);
        if (isNameGuessed) this.#findings.note({ code: 'guessed-names', column: name + 1 }, line);
        break;
      }
      case 'bad header':
        sheet.header = undefined;
        this.#findings.error(line, row.fault);
        this.hasBadHeader = true;
        break;
      case 'setting':
        this.#applySetting(row.setting, line);
        break;
      case 'label':
        teams.addLabel(row.label);
        break;
      case 'blank':
        teams.addBlank();
        break;
      case 'mistake':
        if (row.isGame) teams.startRow(line, undefined);
        reportMistake(row.mistake, this.#findings);
        break;
      case 'ignored':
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

  #applySetting(setting: Setting, line: Line): void {
    const { sheet } = this;
    const fault = checkGameLine(setting, sheet.settings, this.#teams.hasBegun);
    if (fault) this.#findings.error(line, fault);
    Object.assign(sheet.settings, setting);
    sheet.player = setting.player ?? sheet.player;
    if (setting.scores && setting.scores !== sheet.header?.holds) sheet.header = undefined;
    // A new night may start with a team's name, as after a blank line.
    if (setting.date || setting.week !== undefined) this.#teams.addBreak();
    this.#occasions.addLine(line, setting, this.#teams.isUnderGames);
  }

  #makeEntries(parts: GameParts, results: Result[], line: Line, cells: Row | undefined): Entry[] {
    const { header, settings } = this.sheet;
    const teams = this.#teams;
    const occasions = this.#occasions;
    teams.startRow(line, parts.team);
    occasions.startRow(teams.changes);
    if (cells?.delimiter && header && parts.slots) occasions.readColumns(cells, header.occasion, settings.dateOrder);
    if (results.length === 0) return NO_ENTRIES;

    const name = readName(parts.name);
    if (name instanceof Fault) this.#findings.error(line, name.at(parts.nameOffset));
    else if (looksLikeDate(name)) {
      const remedy = 'Add a header with a Date column, and either a Name column or a line such as "Player: Odile".';
      this.#findings.errorOnce(
        'date',
        line,
        new TextFault(parts.nameOffset, 'bad-name', `${quote(name)} is a date, not a name. ${remedy}`),
      );
    } else {
      this.#budget?.spend(COST.entry * results.length, line);
      if (parts.writtenTotal) this.#findings.note(checkWrittenTotal({ ...parts, name }, results), line);
      const { date = this.#defaultDate, dateCell, week, lane, against, number: rowNumber } = occasions.current;
      const row = line.number;
      return results.map(({ kind, score, detail, facts, played, vacancy, number = rowNumber }) => {
        const team = teams.addPoints(score ?? 0);
        return {
          kind,
          name,
          team,
          line: row,
          score,
          detail,
          facts,
          played,
          vacancy,
          date,
          dateCell,
          week,
          number,
          lane,
          against,
        };
      });
    }
    return NO_ENTRIES;
  }
}
