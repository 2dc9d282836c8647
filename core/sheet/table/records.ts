// Turns a table's row into a plain record: a name, a team, and the cells of the scores, whatever the layout.
import type { TeamGame } from '../../games/game.ts';
import type { Row } from '../../input/source.ts';
import { isRound, plainRound } from '../../input/symbols.ts';
import { foldName } from '../../text/names.ts';
import type { Header, ScoreColumn } from '../header/header.ts';
import type { Heading } from '../header/headings.ts';
import type { GameParts } from '../lines/game-row.ts';

export function pickRecord(row: Row, { fields, scores }: Header, game: TeamGame, player = ''): GameParts {
  const { line, values, starts } = row;
  const end = line.text.length;
  const rounds: string[] = [];
  const offsets: number[] = [];
  const slots: ScoreColumn[] = [];
  for (const slot of scores) {
    const isInRow = slot.column < values.length;
    const value = isInRow ? (values[slot.column] ?? '') : '';
    if (slot.hasNoHeading && (value === '' || (value.length > 1 && !isRound(value, game.ownSymbols)))) continue;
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

/** Empty if the sheet has no such column. */
export function pickCell({ values }: Row, heading: Heading | undefined): string {
  return (heading && values[heading.column]) || '';
}

/** Under `Team #` or `Opp #`, 4 is `Team 4`. */
export function pickTeam(row: Row, heading: Heading | undefined): string {
  const cell = pickCell(row, heading);
  const isNumbered = heading?.role === 'teamNumber' || heading?.role === 'againstNumber';
  return isNumbered ? plainRound(cell).replace(/^#?0*(?=\d+$)/, 'Team ') : cell;
}

/** A Name column beside a Surname may hold the whole name already. */
function joinNames(name: string, last: string): string {
  if (last === '' || name === '') return name || last;
  const whole = foldName(name);
  const part = foldName(last);
  return whole.endsWith(` ${part}`) || whole.startsWith(`${part},`) ? name : `${name} ${last}`;
}
