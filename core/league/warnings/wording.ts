// Each kind of warning, with its subjects and its sentence. Every sentence names a remedy.

import { LIMITS } from '../../limits.ts';
import { type Coded, word } from '../../text/coded.ts';
import { formatCount, quote } from '../../text/format.ts';
import type { Hold } from '../match/matches.ts';
import { describeHold } from '../match/wording.ts';
import { describeSheet } from '../nights/sheet-names.ts';
import type { SheetIdentity } from '../nights/sheet-order.ts';
import { type DateFormat, keepIso } from '../rules/night-names.ts';

type OfTeam = { night: string; team: string };
type Conflict = OfTeam & OfSheets & { opponents: (string | null)[] };
type Pair = { names: [string, string] };
type OfSheets = { sheets: SheetIdentity[]; timeZone?: string | undefined; formatDate?: DateFormat };

const MOST_SHEETS_NAMED = 4;
const MOST_TEAMS_NAMED = 12;
const HOLD_REMEDIES: Record<Hold['cause'], string> = {
  clash: "Withdraw the wrong one, or correct its date or its games' numbers.",
  opponent: "Correct its Against or its date. If the two did meet, name each on the other's sheet.",
  games: 'Withdraw an extra sheet, or correct its date.',
  players: 'Add a missing player, blind or vacancy, take out an extra one, or put lineup: any in the rules.',
};

function nameSheets({ sheets, timeZone, formatDate }: OfSheets): string {
  const names = sheets.slice(0, MOST_SHEETS_NAMED).map((sheet) => describeSheet(sheet, timeZone, formatDate));
  return names.join(' and ') + (sheets.length > MOST_SHEETS_NAMED ? ' and more' : '');
}

const nameOpponent = (name: string | null): string => (name === null ? 'a bye' : quote(name));
const describeSlip = ({ names: [a, b] }: Pair): string =>
  `${quote(a)} and ${quote(b)} are a typing slip apart, and never play on the same night.`;

const WARNINGS = {
  more: () => 'There are more warnings. Mend these to see them.',
  'too-many-teams': () =>
    `The league has more than ${LIMITS.teamsInALeague} teams, so its position rounds are not drawn. Split the league, or give those nights' sheets an Against or a Lane.`,
  conflict: ({ night, team, opponents, ...where }: Conflict) =>
    `On ${night}, the sheets pair ${quote(team)} with ${opponents.map(nameOpponent).join(' and with ')}, so no points are awarded. Correct the Against or Lane in ${nameSheets(where)}.`,
  'too-long': ({ night, team }: OfTeam) =>
    `On ${night}, ${quote(team)} has more than the ${LIMITS.gamesInAMatch} games that a match may have. If they are of several nights, give each its Date or Week.`,
  copy: (copies: OfSheets & { night: string }) =>
    `${nameSheets(copies)} have the same games, which count twice. If one is a copy, withdraw it.`,
  'second-series': (both: OfSheets & { night: string; player: string }) =>
    `${nameSheets(both)} both have a series by ${quote(both.player)} on ${both.night}. If one replaces the other, withdraw it. If they are two nights, date them.`,
  replaced({ night, team, others, ...where }: OfTeam & OfSheets & { others: number }) {
    const [earlier, later] = where.sheets.map((sheet) => describeSheet(sheet, where.timeZone, where.formatDate));
    const teams = others > 0 ? `${quote(team)} and ${formatCount(others, 'other team')}` : quote(team);
    return `On ${night}, ${later} replaces ${earlier} for ${teams}, whose games of that night on the earlier sheet no longer count. If that is wrong, withdraw the later one, or send the whole night again.`;
  },
  clash: (both: OfTeam & OfSheets) =>
    `On ${both.night}, ${nameSheets(both)} both hold the same game of a player of ${quote(both.team)}, and neither is a copy of the other, so any match of theirs is held. ${HOLD_REMEDIES.clash}`,
  held: (held: OfTeam & OfSheets & { hold: Hold }) =>
    `On ${held.night}, ${quote(held.team)} ${describeHold(held.hold)}, so its match is held. See ${nameSheets(held)}. ${HOLD_REMEDIES[held.hold.cause]}`,
  'extra-games': (extra: OfTeam & OfSheets & { games: number; usual: number }) =>
    `On ${extra.night}, ${quote(extra.team)} has ${extra.games} games where a match has ${extra.usual}, so it has no points. See ${nameSheets(extra)}. Withdraw an extra sheet or correct its date or, if the match was longer, send the opponent's games.`,
  'repeated-number': (row: OfTeam & OfSheets & { player: string }) =>
    `On ${row.night}, ${nameSheets(row)} gives ${quote(row.player)} of ${quote(row.team)} the same game's number twice, so one is taken for a further game. Correct the number, or take the row out.`,
  'only-forfeits': ({ night, team, ...where }: OfTeam & OfSheets) =>
    `${quote(team)} is named only as forfeiting, as on ${night} in ${nameSheets(where)}, so it has no row. Correct the name, or list the team in the rules.`,
  'written-handicap': (row: OfTeam & OfSheets & { player: string; written: number; ofRules: number }) =>
    `On ${row.night}, ${nameSheets(row)} gives ${quote(row.player)} of ${quote(row.team)} a handicap of ${row.written}, which counts, where the rules give ${row.ofRules}. Correct the sheet or the rules.`,
  adjustment: ({ night, team, isKnown }: OfTeam & { isKnown: boolean }) =>
    `The rules adjust ${quote(team)} for ${night}, but ${isKnown ? 'that night has no games' : 'no such team is known, so it does not count'}. Correct the adjustment.`,
  waiting: ({ night, team, against, ...where }: OfTeam & OfSheets & { against: string | null }) =>
    `On ${night}, ${quote(team)} against ${nameOpponent(against)} is still waiting for games. Upload them, or correct a Date or Against in ${nameSheets(where)}.`,
  unpaired: ({ night, team, ...where }: OfTeam & OfSheets) =>
    `On ${night}, ${quote(team)} has no opponent. Give ${nameSheets(where)} an Against or a Lane.`,
  'far-ahead': (where: OfSheets & { night: string }) =>
    `The night of ${where.night} is more than half a year away. If that is a slip, correct the date in ${nameSheets(where)}.`,
  'empty-group': ({ group }: { group: string }) =>
    `The rules give the group ${quote(group)} a handicap of its own, but no player is in it. Give its players that group, or correct the name.`,
  'short-blind': ({ night, player }: { night: string; player: string }) =>
    `On ${night}, the blind for ${quote(player)} counts in the first game only. Write a blind for each game, or absent for the others.`,
  'two-teams': ({ night, player, names: [a, b] }: Pair & { night: string; player: string }) =>
    `${quote(player)} played for both ${quote(a)} and ${quote(b)} on ${night}. If these are two people, list both in the rules, each with this alias and their team as the sheet spells it.`,
  namesakes: ({ name, players }: { name: string; players: string[] }) =>
    `${quote(name)} bowled the same game for two teams on one night, and so counts as ${players.map(quote).join(' and ')}. To give them their full names, or to make them one player, list them in the rules.`,
  'players-alike': (pair: Pair) =>
    `${describeSlip(pair)} In the rules, make one an alias of the other, or list both if they are two people.`,
  'teams-alike': (pair: Pair) => `${describeSlip(pair)} If they are one team, correct the sheet.`,
  'weeks-among-dates': ({ week, date }: { week: string; date: string }) =>
    `Some nights are weeks (${week}) and some are dates (${date}), so every week is taken to come first. Give every sheet a Date, or every sheet only a Week.`,
  'unscheduled-week': ({ night }: { night: string }) =>
    `The schedule has no ${night.replace('-', ' ')}. Add that night to the schedule, or correct the sheet's Week.`,
  unscheduled: ({ night, team, ...where }: OfTeam & OfSheets) =>
    `${quote(team)} has no opponent on ${night}, which is not in the schedule. Give ${nameSheets(where)} the Date on which the match was scheduled.`,
  'extra-match': ({ night, team, against, ...where }: OfTeam & OfSheets & { against: string | null }) =>
    `The schedule has no night on ${night}, so ${quote(team)} against ${nameOpponent(against)} counts as an extra match. Give ${nameSheets(where)} the Date for which the match is scheduled, or add this night to the schedule.`,
  'dropped-out': ({ night, team, ...where }: OfTeam & OfSheets) =>
    `${quote(team)} had dropped out by ${night}, so its games of that night are in no match. Correct the date on which it left, or withdraw ${nameSheets(where)}.`,
  missing: ({ night, teams }: { night: string; teams: string[] }) =>
    `On ${night}, no sheet has come for ${teams.slice(0, MOST_TEAMS_NAMED).map(quote).join(', ')}${teams.length > MOST_TEAMS_NAMED ? ' and more' : ''}. Send what is missing or, if it was sent under another date, give it this one.`,
  'only-totals': (some: OfSheets & { count: number }) =>
    `Only sums are kept of ${formatCount(some.count, 'sheet')}, such as ${nameSheets(some)}, so those games are in no match. Run glibwon reconcile, or split a very large file.`,
};

export type Warning = Coded<typeof WARNINGS> & Partial<OfSheets>;

export function describeWarning(
  warning: Warning,
  timeZone: string | undefined,
  formatDate: DateFormat = keepIso,
): string {
  const shown: Warning = { ...warning, timeZone, formatDate };
  if ('night' in shown) shown.night = formatDate(shown.night);
  if ('week' in shown) shown.week = formatDate(shown.week);
  if ('date' in shown) shown.date = formatDate(shown.date);
  return word(WARNINGS, shown);
}
