// Each kind of warning, with its subjects and its sentence. Every sentence names a remedy.
import type { Origin } from '../hall/origin.ts';
import { LIMITS } from '../limits.ts';
import { type Coded, word } from '../text/coded.ts';
import { formatCount, printable, quote } from '../text/format.ts';

type OfTeam = { night: string; team: string };
type Conflict = OfTeam & { opponents: (string | null)[]; bothForfeit: boolean };
type Pair = { names: [string, string] };
type OfSheets = { sheets: Origin[] };

const nameSheets = ({ sheets }: OfSheets): string => sheets.map(({ source }) => printable(source)).join(' and ');
const nameOpponent = (name: string | null): string => (name === null ? 'a bye' : quote(name));
const describeSlip = ({ names: [a, b] }: Pair): string =>
  `${quote(a)} and ${quote(b)} are a typing slip apart, and never play on the same night.`;

const WARNINGS = {
  more: () => 'There are more warnings. Mend these to see them.',
  conflict: ({ night, team, opponents, bothForfeit }: Conflict) =>
    `On ${night}, the sheets pair ${quote(team)} with ${opponents.map(nameOpponent).join(' and with ')}${bothForfeit ? ', and both forfeit' : ''}, so no points are awarded. Correct their Against or Lane.`,
  'too-long': ({ night, team }: OfTeam) =>
    `On ${night}, ${quote(team)} has more than the ${LIMITS.gamesInAMatch} games that a match may have. If they are of several nights, give each its Date or Week.`,
  copy: (copies: OfSheets) =>
    `${nameSheets(copies)} have the same games, which count twice. If one is a copy, remove it.`,
  'second-series': (both: OfSheets & { night: string; player: string }) =>
    `${nameSheets(both)} both have a series by ${quote(both.player)} on ${both.night}. If one replaces the other, remove it. If they are two nights, date them.`,
  waiting: ({ night, team, against }: OfTeam & { against: string | null }) =>
    `On ${night}, ${quote(team)} against ${nameOpponent(against)} is still waiting for games. Upload them, or correct a Date or Against.`,
  unpaired: ({ night, team }: OfTeam) =>
    `On ${night}, ${quote(team)} has no opponent. Give its sheet an Against or a Lane.`,
  'short-blind': ({ night, player }: { night: string; player: string }) =>
    `On ${night}, the blind for ${quote(player)} counts in the first game only. Write a blind for each game, or absent for the others.`,
  'two-teams': ({ night, player, names: [a, b] }: Pair & { night: string; player: string }) =>
    `${quote(player)} played for both ${quote(a)} and ${quote(b)} on ${night}. If these are two people, list both in league.yaml, each with this alias and their team as the sheet spells it.`,
  'players-alike': (pair: Pair) =>
    `${describeSlip(pair)} In league.yaml, make one an alias of the other, or list both if they are two people.`,
  'teams-alike': (pair: Pair) => `${describeSlip(pair)} If they are one team, correct the sheet.`,
  'weeks-among-dates': ({ week, date }: { week: string; date: string }) =>
    `Some nights are weeks (${week}) and some are dates (${date}), so every week is taken to come first. Give every sheet a Date, or every sheet only a Week.`,
  'only-totals': (some: OfSheets & { count: number }) =>
    `Only sums are kept of ${formatCount(some.count, 'sheet')}, such as ${nameSheets(some)}, so those games are in no match. Run glibwon reconcile, or split a very large file.`,
};

export type Warning = Coded<typeof WARNINGS> & Partial<OfSheets>;

export function describeWarning(warning: Warning): string {
  return word(WARNINGS, warning);
}
