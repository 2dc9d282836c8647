// Picks a row's cells by its header: a name, a team and the scores, whatever the order of the columns.
import type { TeamGame } from '../../games/game.ts';
import type { Row } from '../../input/source.ts';
import { isRound, plainRound } from '../../input/symbols.ts';
import { foldName } from '../../text/names.ts';
import type { OccasionCell, OccasionCells } from '../occasion/tracker.ts';
import type { Header, ScoreColumn } from './header.ts';
import type { Heading } from './headings.ts';

/** A row taken apart, by its header or by guessing where the name ends. Nothing in it has been checked. */
export interface GameParts {
  name: string;
  nameOffset: number;
  /** In a sheet of totals, these are the games. */
  rounds: string[];
  /** Where each round is in the line. */
  offsets: number[];
  /** What the header calls each round. */
  slots?: ScoreColumn[] | undefined;
  /** From a Team column. */
  team?: { name: string; offset: number } | undefined;
  /** From a Score or Total column. */
  writtenTotal?: string | undefined;
}

export function pickRecord(row: Row, { fields, scores }: Header, game: TeamGame, player = ''): GameParts {
  const { line, values, starts } = row;
  const end = line.text.length;
  const rounds: string[] = [];
  const offsets: number[] = [];
  const slots: ScoreColumn[] = [];
  for (const slot of scores) {
    const isInRow = slot.column < values.length;
    const value = isInRow ? (values[slot.column] ?? '') : '';
    if (slot.hasNoHeading && !mayBeRound(value, game)) continue;
    if (value !== '') {
      // Empty cells count only when a round follows them.
      while (rounds.length < slots.length) rounds.push('');
      rounds.push(plainRound(value));
    }
    offsets.push(isInRow ? (starts[slot.column] ?? end) : end);
    slots.push(slot);
  }
  const { name, lastName, team, total } = fields;
  return {
    name: name ? joinNames(pickCell(row, name), pickCell(row, lastName)) : player,
    nameOffset: starts[name?.column ?? 0] ?? end,
    rounds,
    offsets,
    slots,
    team: team && { name: pickTeam(row, team), offset: starts[team.column] ?? end },
    writtenTotal: total && pickCell(row, total),
  };
}

/** Gives nothing if the table has no column about the occasion. */
export function pickOccasionCells(row: Row, { fields }: Header): OccasionCells | undefined {
  const { date, bowled, week, season, number, lane, against } = fields;
  if (!date && !bowled && !week && !season && !number && !lane && !against) return undefined;
  return {
    date: date && makeOccasionCell(row, date),
    bowled: bowled && makeOccasionCell(row, bowled),
    week: week && makeOccasionCell(row, week),
    season: season && makeOccasionCell(row, season),
    number: number && makeOccasionCell(row, number),
    lane: lane && makeOccasionCell(row, lane),
    against: against && makeOccasionCell(row, against, pickTeam(row, against)),
    mayCountNights: date?.rank ? /night/i.test(date.text) : false,
  };
}

/** Empty if the sheet has no such column. */
export function pickCell({ values }: Row, heading: Heading | undefined): string {
  return heading ? (values[heading.column] ?? '') : '';
}

function makeOccasionCell(row: Row, heading: Heading, text = pickCell(row, heading)): OccasionCell {
  return { text, offset: row.starts[heading.column] ?? 0, heading: heading.text };
}

/** Under `Team #` or `Opp #`, 4 is `Team 4`. */
function pickTeam(row: Row, heading: Heading): string {
  const cell = pickCell(row, heading);
  const isNumbered = heading.role === 'teamNumber' || heading.role === 'againstNumber';
  return isNumbered ? plainRound(cell).replace(/^#?0*(?=\d+$)/, 'Team ') : cell;
}

/** Any one character may be a mistyped round. Longer text that is no round is a remark. */
function mayBeRound(cell: string, game: TeamGame): boolean {
  return cell.length === 1 || (cell !== '' && isRound(cell, game.ownSymbols));
}

/** A Name column beside a Surname may hold the whole name already. */
function joinNames(name: string, last: string): string {
  if (last === '' || name === '') return name || last;
  const whole = foldName(name);
  const part = foldName(last);
  return whole.endsWith(` ${part}`) || whole.startsWith(`${part},`) ? name : `${name} ${last}`;
}
