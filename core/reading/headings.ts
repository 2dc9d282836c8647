import type { Slot, TeamGame } from '../games/game.ts';
import type { Cells } from './cells.ts';
import { plainRound } from './symbols.ts';

export type Role = 'name' | 'team' | 'total' | Slot | undefined;

export interface Heading {
  text: string;
  start: number;
  role: Role;
}

const ROUND_HEADING =
  /^(?:(?:r|rd|rnd|round|f|fr|frame|ball|roll)\.? ?#?)?(\d\d?)(?:st|nd|rd|th)?(?: ?(?:t|b|ball|roll|throw) ?([123]))?$/;

/** What each heading means. Between spaces, one such as `Round 1` or `three of a kind` is several words. */
export function headingsOf({ values, starts, delimiter }: Cells, game: TeamGame): Heading[] {
  const headings: Heading[] = [];
  for (let at = 0; at < values.length; ) {
    const joined = (length: number): string => values.slice(at, at + length).join(' ');
    const length =
      (!delimiter && [4, 3, 2].find((each) => at + each <= values.length && roleOf(joined(each), game))) || 1;
    headings.push({ text: joined(length), start: starts[at] ?? 0, role: roleOf(joined(length), game) });
    at += length;
  }
  for (const [index, { loosely }] of game.headings?.entries() ?? []) {
    const isTaken = headings.some(({ role }) => typeof role === 'object' && role.round === index + 1);
    const loose = isTaken ? undefined : headings.findLast(({ text }) => loosely?.test(text));
    if (loose) loose.role = { round: index + 1, ball: 0 };
  }
  return headings;
}

function roleOf(written: string, game: TeamGame): Role {
  if (written.length > 40) return undefined;
  const heading = plainRound(written)
    .toLowerCase()
    .replace(/[\s_:*-]+/g, ' ')
    .trim();
  if (/^((player|bowler)('?s)?( ?name)?|(full )?name)$/.test(heading)) return 'name';
  if (/^team( ?name)?$/.test(heading)) return 'team';
  if (/^((grand|final|game) )?(total|score|total score)$/.test(heading)) return 'total';
  const named = game.headings?.findIndex(({ pattern }) => pattern.test(heading)) ?? -1;
  const [, round = named + 1, ball = 0] = (named < 0 && ROUND_HEADING.exec(heading)) || [];
  return Number(round) > 0 ? { round: Number(round), ball: Number(ball) } : undefined;
}
