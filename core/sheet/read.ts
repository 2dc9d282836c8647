import type { TeamGame } from '../games/game.ts';
import type { Source } from '../input/source.ts';
import { quote } from '../text/format.ts';
import { readName } from '../text/names.ts';
import { Fault, type Findings, type Line } from '../text/problems.ts';
import type { Entry } from './entry.ts';
import type { GameParts } from './game-row.ts';
import { classifyRow, type SheetState } from './row-kinds.ts';
import { applySetting } from './settings.ts';
import { Teams } from './teams.ts';
import { checkClaimedScore, checkTotalsRow } from './totals-row.ts';

/** Reads a team file, and gives each game with its player, team and date. Errors and notes go to `findings`. */
export function* readSheet(source: Source, game: TeamGame, findings: Findings): Generator<Entry> {
  const teams = new Teams(findings);
  const sheet: SheetState = { game, teams, settings: {} };

  function toEntry(line: Line, parts: GameParts, result: Omit<Entry, 'name' | 'team' | 'line'>): Entry | undefined {
    teams.startRow(line, parts.team);
    const name = readName(parts.name);
    if (name instanceof Fault) return void findings.error(line, name.at(parts.nameOffset));
    const { kind, score, detail, facts, rounds } = result;
    const team = teams.addPoints(score ?? 0);
    return { kind, name, team, line: line.number, score, detail, facts, rounds, date: sheet.settings.date };
  }

  for (const cells of source.rows(() => sheet.header?.delimiter ?? sheet.settings.separator, findings)) {
    const { line } = cells;
    const row = classifyRow(cells, sheet);
    let entry: Entry | undefined;
    let note: string | undefined;
    switch (row.kind) {
      case 'game': {
        const { parts, played, doubt, nameHasOwnCell = sheet.namesHaveOwnCells } = row;
        sheet.namesHaveOwnCells = nameHasOwnCell;
        if (doubt) findings.note(doubt, line);
        const { score, detail, facts, rounds } = played;
        entry = toEntry(line, parts, { kind: 'played', score, detail, facts, rounds });
        note = entry && checkClaimedScore(entry.name, parts.claimed, score);
        break;
      }
      case 'absence': {
        const doubt = "This is read as a player who did not play. If it is the team's name, put it in double quotes.";
        if (teams.mayBeNamedHere) findings.note(doubt, line);
        const kind = row.blind === null ? 'absent' : 'blind';
        entry = toEntry(line, row.parts, { kind, score: row.blind, detail: kind });
        break;
      }
      case 'score only':
        teams.startRow(line, row.parts.team);
        note = `${quote(row.parts.name)} has a score but no rounds to check it by, and is left out.`;
        break;
      case 'totals':
        note = checkTotalsRow(row.parts, teams.teamTotal, teams.fileTotal);
        break;
      case 'header':
        sheet.header = row.header;
        teams.startHeader(row.header.team !== undefined);
        if (row.header.isNameGuessed)
          note = `This row is read as a header, with the names in column ${row.header.name + 1}.`;
        break;
      case 'setting': {
        const fault = applySetting(sheet.settings, row.setting, teams.hasBegun);
        if (fault) findings.error(line, fault);
        break;
      }
      case 'label':
        teams.addLabel(row.label);
        break;
      case 'blank':
        teams.addBlank();
        break;
      case 'mistake':
        if (row.isGame) teams.startRow(line, undefined);
        findings.error(line, row.fault);
        break;
      case 'comment':
        break;
      default:
        row satisfies never;
    }
    if (note) findings.note(note, line);
    if (entry) yield entry;
  }
  teams.finish();
}
