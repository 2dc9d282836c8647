// What each heading means on its own. header.ts decides what a row of them says of the sheet.
import type { Slot, TeamGame } from '../games/game.ts';
import type { Cells } from '../input/cells.ts';
import { plainRound } from '../input/symbols.ts';

export type Role = keyof typeof ROLES;

export interface Heading {
  text: string;
  offset: number;
  column: number;
  role?: Role | undefined;
  round?: Slot | undefined;
  /** The game's number, for a heading such as `Game 1`. */
  game?: number | undefined;
}

/** Headings are matched in lower case, with single spaces. */
const ROLES = {
  name: /^((player|bowler)('?s)?( ?name)?|(full )?name)$/,
  team: /^team( ?name)?$/,
  date: /^((game|match) ?)?(date|day|timestamp)( ?(\/ ?)?time| played| bowled)?$|^(night|played( on| at)?)$/,
  week: /^(week|wk\.?)( ?(#|no\.?|num(ber)?))?$/,
  number: /^(game|gm)( ?(#|no\.?|num(ber)?|id))?$/,
  lane: /^(lanes?( ?(#|no\.?|num(ber)?|pair))?|pair)$/,
  against: /^(against|opponents?( team)?|opp\.?|vs\.?|versus)$/,
  score: /^((final|game|total|scratch) ?)?score$/,
  pins: /^(pins|pinfall)$/,
  series: /^(scratch( total| series)?|series( total)?)$/,
  total: /^((grand|final|game) )?total( pins)?$/,
  handicap: /^(handicap|hdcp?|hcp)\.?$/,
  // These two show a layout that is not read.
  frame: /^(frame|round)( ?(#|no\.?|num(ber)?))?$/,
  games: /^((total |# ?|no\.? of )?games( played| bowled)?|gms|gp)$/,
};
const ANY_ROLE = new RegExp(
  Object.values(ROLES)
    .map(({ source }) => source)
    .join('|'),
);
const ROUND_HEADING =
  /^(?:(?:r|rd|rnd|round|f|fr|frame|ball|roll)\.? ?#?)?(\d\d?)(?:st|nd|rd|th)?(?: ?(?:t|b|ball|roll|throw) ?([123]))?$/;
const GAME_HEADING = /^(?:game|gm|g|score)\.? ?#?([1-9]\d?)(?: score)?$|^([1-9])(?:st|nd|rd|th) game$/;

/** A heading as it is matched. */
export function simplifyHeading(written: string): string {
  return plainRound(written.slice(0, 100))
    .toLowerCase()
    .replace(/[\s_:*-]+/g, ' ')
    .trim();
}

export function findRole(written: string): Role | undefined {
  const heading = simplifyHeading(written);
  return ANY_ROLE.test(heading) ? (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(heading)) : undefined;
}

/** Between spaces, a heading such as `Round 1` or `three of a kind` is several words, and at most one is unknown. */
export function readHeadings({ values, starts, delimiter }: Cells, game: TeamGame): Heading[] {
  const headings: Heading[] = [];
  let unknown = 0;
  for (let at = 0; at < values.length; ) {
    const read = (length: number): Heading =>
      readHeading(values.slice(at, at + length).join(' '), starts[at] ?? 0, headings.length, game);
    const mayGoOn = !delimiter && /[a-z]/i.test(`${values[at]}${values[at + 1]}`);
    const length = (mayGoOn && [4, 3, 2].find((each) => at + each <= values.length && !isUnknown(read(each)))) || 1;
    const heading = read(length);
    if (!delimiter && isUnknown(heading) && ++unknown > 1) return [];
    headings.push(heading);
    at += length;
  }
  for (const [index, { fallbackPattern }] of game.headings?.entries() ?? []) {
    const isTaken = headings.some(({ round }) => round?.round === index + 1);
    const loose = isTaken ? undefined : headings.findLast(({ text }) => fallbackPattern?.test(text));
    if (loose) loose.round = { round: index + 1, ball: 0 };
  }
  return headings;
}

function readHeading(text: string, offset: number, column: number, game: TeamGame): Heading {
  const heading: Heading = { text, offset, column, role: text.length > 40 ? undefined : findRole(text) };
  if (heading.role || text.length > 40) return heading;
  const simple = simplifyHeading(text);
  const named = game.headings?.findIndex(({ pattern }) => pattern.test(simple)) ?? -1;
  const [, round = named + 1, ball = 0] = (named < 0 && ROUND_HEADING.exec(simple)) || [];
  const [, number, ordinal = number] = GAME_HEADING.exec(simple) ?? [];
  if (Number(round) > 0) heading.round = { round: Number(round), ball: Number(ball) };
  else if (ordinal) heading.game = Number(ordinal);
  return heading;
}

export function isUnknown({ role, round, game }: Heading): boolean {
  return !role && !round && !game;
}
