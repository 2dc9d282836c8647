import type { Hints, Played, TeamGame } from '../games/game.ts';
import type { Rejection, Report } from '../report.ts';
import { cited } from '../text/echo.ts';
import { readAbsence } from './absence.ts';
import { advice, located } from './advice.ts';
import type { Cells } from './cells.ts';

import { Fault, type Findings, refusal } from './findings.ts';
import { readHeader } from './header.ts';
import { type Line, Lines } from './lines.ts';
import { readName } from './names.ts';
import { plainRow } from './plain-row.ts';
import { bareName, type Row } from './row.ts';
import { RowReader } from './row-reader.ts';
import { Settings } from './settings.ts';
import { isBlank, isComment, isRuler, looksLikeGame, looksLikeRound } from './symbols.ts';
import { Tally } from './tally.ts';
import { Teams } from './teams.ts';
import { isTotalsRow, scoreNote, totalsNote } from './totals.ts';

/** Reads a team file in one pass. A line that is a valid game is a game; only other lines are asked what else they are. */
export function scoreTeamFile(text: string, game: TeamGame, findings: Findings, hints: Hints): Report | Rejection {
  return new TeamFile(game, findings, hints).read(new Lines(text));
}

class TeamFile {
  readonly #game: TeamGame;
  readonly #findings: Findings;
  readonly #rows: RowReader;
  readonly #teams: Teams;
  readonly #tally: Tally;
  readonly #settings: Settings;
  #headerText: string | undefined;

  constructor(game: TeamGame, findings: Findings, { detail }: Hints) {
    this.#game = game;
    this.#findings = findings;
    this.#rows = new RowReader(game);
    this.#teams = new Teams(findings);
    this.#settings = new Settings(findings);
    this.#tally = new Tally(game, detail);
  }

  read(lines: Lines): Report | Rejection {
    for (let line = lines.next(); line; line = lines.next()) {
      if (!this.#takesPlainGame(line) && !isComment(line.text)) this.#readLine(line, lines);
    }
    this.#teams.end();
    if (this.#findings.failed) return this.#findings.rejection();
    if (this.#tally.empty) return refusal('no-games', 'The file has no games. Add a line with a name and its rounds.');
    const { date } = this.#settings;
    return { ...this.#tally.report(this.#findings.notes()), ...(date && { date }) };
  }

  #takesPlainGame(line: Line): boolean {
    const row = this.#rows.header ? undefined : plainRow(line.text);
    const played = row && this.#game.score(row.rounds);
    if (!row || !played || played instanceof Fault) return false;
    this.#addGame(line, row, played);
    return true;
  }

  #readLine(line: Line, lines: Lines): void {
    const cells = this.#rows.split(line, lines, this.#settings.separator);
    if (cells instanceof Fault) this.#findings.error(line, cells);
    else if (cells.values.length === 0) this.#teams.blank();
    else {
      const { row, result, doubt } = this.#rows.read(line.text, cells);
      if (doubt) this.#findings.note(doubt, line);
      if (!(result instanceof Fault)) this.#addGame(line, row, result);
      else if (isRuler(line.text) || isBlank(line.text)) this.#teams.blank();
      else if (!this.#takesHeader(line, cells) && !this.#settings.take(line, cells, this.#teams.begun)) {
        this.#readOther(line, cells, row, result);
      }
    }
  }

  #addGame(line: Line, row: Row, played: Played): void {
    const team = this.#teams.of(line, row);
    const name = readName(row.name, row.nameAt);
    if (name instanceof Fault) this.#findings.error(line, name);
    else {
      const note = row.claimed && scoreNote(name, row.claimed, played.score);
      if (note) this.#findings.note(note, line);
      this.#tally.addGame(team, name, line.number, played);
    }
  }

  #takesHeader(line: Line, cells: Cells): boolean {
    // An export repeats its header above each team.
    const header = line.text === this.#headerText ? this.#rows.header : readHeader(cells, this.#game);
    if (header instanceof Fault) this.#findings.error(line, header);
    else if (header) {
      this.#rows.header = header;
      this.#headerText = line.text;
      this.#teams.header(header.team !== undefined);
      if (header.guessed)
        this.#findings.note(`This row is read as a header, with the names in column ${header.name + 1}.`, line);
    }
    return header !== undefined;
  }

  #addAbsence(line: Line, row: Row, { name: written, blind }: { name: string; blind: number | null }): void {
    if (this.#teams.mayBeNamedNow)
      this.#findings.note(
        "This is read as a player who did not play. If it is the team's name, put it in double quotes.",
        line,
      );
    const team = this.#teams.of(line, row);
    const name = readName(written, row.nameAt);
    if (name instanceof Fault) this.#findings.error(line, name);
    else this.#tally.addAbsence(team, { name, line: line.number, blind });
  }

  /** An absence, totals, a score with no rounds, a title or team's name, or else a mistake. */
  #readOther(line: Line, cells: Cells, row: Row, fault: Fault): void {
    const [findings, teams] = [this.#findings, this.#teams];
    const absence = readAbsence(row, cells, this.#game);
    const error = (): Fault => {
      if (absence instanceof Fault) return absence;
      const { at, code, message } = located(line.text, row, fault);
      return new Fault(at, code, message + advice(line.text, cells, row, this.#game, this.#rows.header));
    };
    const filled = cells.values.filter((value) => value !== '');
    // A team's name does not fill several of a table's columns.
    const isRow = cells.delimiter !== undefined && filled.length > (row.slots ? 1 : line.text.includes(', ') ? 10 : 5);

    if (absence && !(absence instanceof Fault)) this.#addAbsence(line, row, absence);
    else if (teams.begun && isTotalsRow(row, cells, teams.current)) {
      const note = totalsNote(row, this.#tally.totalOf(teams.current), this.#tally.total);
      if (note) findings.note(note, line);
    } else if (row.claimed && row.rounds.length === 0) {
      teams.of(line, row);
      findings.note(`${cited(row.name)} has a score but no rounds to check it by, and is left out.`, line);
    } else if (isRow || (row.rounds.length > 0 && looksLikeGame(line.text, this.#game.ownSymbols))) {
      teams.of(line, { ...row, team: undefined });
      findings.error(line, error);
    } else if (!isComment(filled[0] ?? '') || filled.length > 1) {
      const hasRounds = row.rounds.length > 1 && row.rounds.slice(-2).every(looksLikeRound);
      teams.label({ line, text: () => labelOf(filled, cells), hasRounds, fault: error });
    }
  }
}

/** Without a spreadsheet's padding, and without `Team:` in front. */
function labelOf(filled: string[], { delimiter }: Cells): string {
  const joined = filled.join(delimiter && delimiter !== '\t' ? `${delimiter} ` : ' ');
  return bareName(joined.replace(/^[,;]+/, '').replace(/^team(?: name)?(?::[,;]?|[,;])\s*(?=\S)/i, ''));
}
