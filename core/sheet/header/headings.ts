// What each heading means on its own. read-header.ts decides what a row of them says of the sheet.
import type { Slot, TeamGame } from '../../games/game.ts';
import type { Cells } from '../../input/cells.ts';
import { plainRound } from '../../input/symbols.ts';
import { type Night, NUMBER_WORDS, readNightLabel } from '../occasion/dates.ts';

/**
 * A pattern sees the heading as `listWords` gives it. Of several columns in one role, the one that fits the earlier
 * pattern is read. The first role that fits decides. A test holds the manual's table to this one.
 */
export const HEADINGS = {
  name: [
    /^((player|bowler)s?( ?name| full name)?|(full |your )?name)$/,
    /^(display|user|member|competitor|athlete) ?name$/,
  ],
  firstName: [/^(player |bowler )?((first|given|fore|f) ?name|name first|first)$/],
  lastName: [/^(player |bowler )?((last|family|sur|l) ?name|name last|last)$/],
  nickname: [/\bnick ?name$/],
  /** `Bowler 2`, or `Name.1` as a program renames a repeated heading. */
  oneOfNames: [/^((player|bowler)( name)?|name) (\d\d?|[ab])( name)?$|^(home|away|visiting) (player|bowler)( name)?$/],
  team: [/^team( ?name)?$/, /^((player|bowler) team( name)?|name of team)$/],
  teamNumber: [/^(team|tm) no$/],
  date: [
    /^((game|match) ?)?date( ?time| played| bowled)?$/,
    /^(?!.*\b(birth|born|join|sign|regist|since|start|end\b|first|last|to date|pa[iy]|due|expir|renew|member|updat|modif|creat|enter|print)).*\bdate\b/,
    /^((game|match) ?)?(day|night)( played| bowled)?$|^(played|bowled)( on| at)?$/,
    /^time ?stamp$/,
  ],
  week: [/^(week|wk)( no)?$/, /^(league|match|game|season) (week|wk)( no)?$/],
  number: [/^(game|gm)( no)?$/],
  lane: [/^(lanes?( no| pair)?|pair)$/, /^(start|starting) lane$/],
  against: [/^(against|opponents?( team)?|opp|vs|versus)$/, /^(opp|opponent|opposing)( team)?( name)?$/],
  againstNumber: [/^(opp|opponent)( team)? no$/],
  season: [/^season( no| name| year)?$/],
  absent: [/^((is|was) )?absent(ee)?( flag)?$/],
  blind: [/^((is|was) )?blind( flag)?$/],
  score: [/^((final|game|total) ?)?score$/, /^(pins|pinfall)$/, /^(player|bowler|my|your) score$/],
  scratch: [/^(scratch|scr)( ?score| game| pins)?$|^(score|pins) scratch$/],
  series: [/^((scratch|scr) (total|series)|series( total| scratch)?|total scratch|ss)$/],
  total: [/^((grand|final|game) )?total( pins)?$/],
  withHandicap: [/^handicap (total|series|score)$|^(total|series|score|pins) (with |w |incl |plus )?handicap$|^hs$/],
  average: [
    /^(old|entering|start(ing)?|prev(ious)?) average$/,
    /^((player|bowler|current) )?average$/,
    /^book average$/,
  ],
  handicap: [/^(old|entering|start(ing)?|prev(ious)?) handicap$/, /^((player|bowler|current) )?handicap( per game)?$/],
  /** One row for each round is not read, unless its scores show that a round is a whole game. */
  round: [/^(round|rd)( no)?$/],
  // These two show a layout that is not read.
  frame: [/^frame( no)?$/],
  games: [/^((total |no (of )?)?games( played| bowled)?|gms|gp)$/],
};

export type Role = keyof typeof HEADINGS;

export interface Heading {
  text: string;
  offset: number;
  column: number;
  role?: Role;
  /** Which of its role's patterns it fits, from 0. The lowest is the best fit. */
  rank?: number;
  round?: Slot;
  /** The game's number, for a heading such as `Game 1`. */
  game?: number | undefined;
  /** For a heading such as `Week 2`, or a date. */
  night?: Night | undefined;
}

type Meaning = Omit<Heading, 'text' | 'offset' | 'column'>;

const PATTERNS = Object.entries(HEADINGS).flatMap(([role, patterns]) =>
  patterns.map((pattern, rank) => ({ role: role as Role, rank, pattern })),
);
const ANY_ROLE = new RegExp(PATTERNS.map(({ pattern }) => pattern.source).join('|'));
const ROUND_HEADING =
  /^(?:(?:r|rd|rnd|round|f|fr|frame|ball|roll)\.? ?#?)?(\d\d?)(?:st|nd|rd|th)?(?: ?(?:t|b|ball|roll|throw) ?([123]))?$/;
const GAME_HEADING =
  /^(?:(?:week|wk|w) (\d+) )?(?:scratch |score )?(?:(?:game|gm|g|score)(?: no)? (\w+)|(\w+) game)(?: score| scratch| pins)*$/;
const ORDINALS = [
  /^(first|1st)$/,
  /^(second|2nd)$/,
  /^(third|3rd)$/,
  /^(fourth|4th)$/,
  /^(fifth|5th)$/,
  /^(sixth|6th)$/,
];
/** As in `three of a kind`. */
const MOST_WORDS = 4;
const LONGEST_HEADING = 60;

/** A heading as a game's own patterns see it. */
export function simplifyHeading(written: string): string {
  return plainRound(written.slice(0, 100))
    .toLowerCase()
    .replace(/[\s_:*-]+/g, ' ')
    .trim();
}

/** Lower case and single spaces, with no signs, and one spelling of `no`, `average` and `handicap`. */
export function listWords(written: string): string {
  return written
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll}|ID$)|(?<=\p{L})(?=\d)|(?<=\d)(?=[Gg])/gu, ' ')
    .toLowerCase()
    .replace(/['’]s\b|[^\p{L}\p{N}#]/gu, ' ')
    .replace(/#|\b(num(ber)?|nr|id)\b/g, ' no ')
    .replace(/\b(avg|ave)\b/g, 'average')
    .replace(/\b(hdcp?|hcp|hcap|hndcp)\b/g, 'handicap')
    .replace(/ +/g, ' ')
    .trim();
}

/** A remark in brackets, as in `Date (optional)`, counts only if it changes what the column holds. */
function listReadings(written: string): string[] {
  const words = listWords(written);
  const mayDropRemark = /[([]/.test(written) && !/.(handicap|average|birth|join|opp|team)/.test(words);
  return mayDropRemark ? [words, listWords(written.replace(/[([].*/s, ''))] : [words];
}

/** Whether a date's heading is one such as `Bowled on`, which may stand beside that of the night. */
export function saysBowled({ text }: Heading): boolean {
  return listReadings(text).some((words) => /^((date|day) )?bowled( on| date)?$/.test(words));
}

export function findRole(written: string): Role | undefined {
  return matchRole(listReadings(written.slice(0, 100)))?.role;
}

function matchRole(readings: string[]): { role: Role; rank: number } | undefined {
  const words = readings.find((each) => ANY_ROLE.test(each));
  return words === undefined ? undefined : PATTERNS.find(({ pattern }) => pattern.test(words));
}

export function readHeadings(cells: Cells, game: TeamGame): Heading[] {
  const headings = cells.delimiter ? readCellHeadings(cells, game) : readWordHeadings(cells, game);
  for (const [index, { fallbackPattern }] of game.headings?.entries() ?? []) {
    const isTaken = headings.some(({ round }) => round?.round === index + 1);
    const loose = isTaken ? undefined : headings.findLast(({ text }) => fallbackPattern?.test(text));
    if (loose) loose.round = { round: index + 1, ball: 0 };
  }
  return headings;
}

function readCellHeadings({ values, starts }: Cells, game: TeamGame): Heading[] {
  return values.map((text, column) => ({ text, offset: starts[column] ?? 0, column, ...readMeaning(text, game) }));
}

/** Between spaces, a heading may be several words. A line with two unknown words is no header, and gives none. */
function readWordHeadings({ values, starts }: Cells, game: TeamGame): Heading[] {
  const headings: Heading[] = [];
  for (let at = 0; at < values.length; ) {
    const { words, meaning } = matchLongestHeading(values.slice(at, at + MOST_WORDS), game);
    if (isUnknown(meaning) && headings.some(isUnknown)) return [];
    headings.push({ text: words.join(' '), offset: starts[at] ?? 0, column: headings.length, ...meaning });
    at += words.length;
  }
  return headings;
}

/** The most words from the start of `next` that make a heading, or else the first word alone. */
function matchLongestHeading(next: string[], game: TeamGame): { words: string[]; meaning: Meaning } {
  const startsWithNumbers = !/[a-z]/i.test(next.slice(0, 2).join(''));
  for (let length = startsWithNumbers ? 1 : next.length; length > 0; length--) {
    const words = next.slice(0, length);
    const meaning = readMeaning(words.join(' '), game);
    // Loose forms such as `Week 2` or `Bowler 2` would swallow the number of the next column.
    const isLoose = meaning.night || meaning.role === 'oneOfNames' || (meaning.rank && length > 1);
    if (!isLoose && !isUnknown(meaning)) return { words, meaning };
  }
  return { words: next.slice(0, 1), meaning: {} };
}

function readMeaning(text: string, game: TeamGame): Meaning {
  // Without its signs, `+/- Avg` would pass for the average.
  if (text.length > LONGEST_HEADING || /\+ ?\/? ?[-−]|±/.test(text)) return {};
  const readings = listReadings(text);
  const match = matchRole(readings);
  if (match) return { role: match.role, rank: match.rank };
  const betweenDashes = /^'?[-–] ?([1-9]\d?) ?[-–]$/.exec(text)?.[1];
  if (betweenDashes) return { game: Number(betweenDashes) };
  const round = readRoundHeading(simplifyHeading(text), game);
  if (round) return { round };
  return readGameHeading(readings) ?? { night: readNightLabel(text) };
}

function readRoundHeading(simple: string, { headings = [] }: TeamGame): Slot | undefined {
  const named = headings.findIndex(({ pattern }) => pattern.test(simple));
  if (named >= 0) return { round: named + 1, ball: 0 };
  const [, round, ball = 0] = ROUND_HEADING.exec(simple) ?? [];
  return Number(round) > 0 ? { round: Number(round), ball: Number(ball) } : undefined;
}

/** `Game 2`, `Second game` or `Week 3 Game 2`. */
function readGameHeading(readings: string[]): Meaning | undefined {
  const [, week, wordAfter, wordBefore] = readings.map((words) => GAME_HEADING.exec(words)).find(Boolean) ?? [];
  const word = wordBefore ?? wordAfter ?? '';
  const spelled = ORDINALS.findIndex((ordinal, at) => ordinal.test(word) || word === NUMBER_WORDS[at]) + 1;
  const game = /^\d\d?$/.test(word) ? Number(word) : spelled;
  if (game === 0) return undefined;
  return { game, night: week ? { week: Number(week) } : undefined };
}

export function isUnknown({ role, round, game, night }: Meaning): boolean {
  return !role && !round && !game && !night;
}
