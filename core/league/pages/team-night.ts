// The figures of a team's sheet for one night: what is recorded, and what a new sheet starts with.
import type { PlayedNight } from '../match/played-night.ts';
import { SERIES } from '../match/tallies.ts';
import { describeMatch } from '../match/wording.ts';
import type { SheetIdentity } from '../nights/sheet-order.ts';
import { expectLineup } from '../results/next-lineup.ts';
import { type RecapSide, recapSide } from '../results/recap.ts';
import { findTeamsMatch, listSchedule } from '../results/schedule.ts';
import { listMembers } from '../results/squads.ts';
import { listTeams } from '../results/tables.ts';
import type { Team } from '../roster/roster.ts';
import { findRulesOn } from '../rules/amendments.ts';
import { addDays } from '../rules/clock.ts';
import type { Rules } from '../rules/rule-book.ts';
import { dateNight, hasSchedule, isBye } from '../rules/scheduled-nights.ts';
import type { Season } from '../season.ts';
import { describeMember, type MemberLine } from './common.ts';

export interface TeamNightPage {
  title: string;
  team: string;
  night: string;
  timeZone: string | undefined;
  rules: Pick<Rules, 'handicap' | 'blind' | 'vacancy' | 'lineup' | 'legalLineup'>;
  games: number;
  /** Set if the schedule has this night. */
  scheduled: { week: number; lanes: string | undefined } | undefined;
  /** Whether the night is in the schedule, has a roll-off of this team's, or has any team's games. */
  isLeagueNight: boolean;
  isRollOff: boolean;
  /** The team's latest unrecorded nights before this one, or else the night before. Then the night after. */
  nearNights: string[];
  /** By the schedule, or else a week on. */
  nextNight: string;
  /** By the sheets that have come, or else by the schedule. Null for a bye. */
  opponent: string | null | undefined;
  /** Who is expected in each place. A vacancy is null, and a place for which nobody is known has an empty name. */
  lineup: (string | null)[];
  /** The league's other teams, and all its players as they stood before this night. */
  otherTeams: string[];
  players: MemberLine[];
  /** The sheets that hold the team's games of this night, and what came of them. */
  sheets: SheetIdentity[];
  recorded: { result: string; side: RecapSide; isForfeit: boolean } | undefined;
}

const MOST_UNRECORDED_NIGHTS = 3;

export function describeTeamNight(season: Season, name: string, night: string): TeamNightPage {
  const team = season.roster.findTeam(name);
  const played = season.nights.find((each) => each.name === night);
  const schedule = listSchedule(season);
  const scheduled = schedule.find((each) => each.night === night);
  const fixture = scheduled && findTeamsMatch(scheduled, team.name);
  // Another captain's claim is not passed on while it is in dispute.
  const agreed = played?.matches.filter(({ hold }) => hold?.cause !== 'opponent') ?? [];
  const namedBy = agreed.flatMap(({ sides }) => sides).find(({ against }) => against === team);
  const withPlay = schedule.filter(({ matches, position }) => position || matches.length > 0);
  const earlier = withPlay.filter((each) => each.night < night);
  const unrecorded = earlier.filter(({ stage, missing }) => stage === 'to come' || missing.includes(team.name));
  const likely = unrecorded.length > 0 ? unrecorded.slice(-MOST_UNRECORDED_NIGHTS) : earlier.slice(-1);
  const next = withPlay.find((each) => each.night > night)?.night;

  const rollOffOpponent = findRollOffOpponent(season, team, night);
  const appearances = played?.lineups.find((each) => each.team === team)?.appearances ?? [];
  const rules = findRulesOn(season.ruleBook, night);
  const { handicap, blind, vacancy, lineup: size, legalLineup } = rules;
  return {
    title: season.rules.title,
    team: team.name,
    night,
    timeZone: season.rules.timeZone,
    rules: { handicap, blind, vacancy, lineup: size, legalLineup },
    games: rules.games ?? season.usualGames ?? SERIES,
    scheduled: scheduled && { week: scheduled.week, lanes: fixture?.lanes },
    isLeagueNight: Boolean(scheduled || rollOffOpponent || played?.hasGames),
    isRollOff: rollOffOpponent !== undefined,
    nearNights: [...likely.map((each) => each.night), next].filter((each) => each !== undefined),
    nextNight: next ?? addDays(night, 7),
    opponent: rollOffOpponent ?? namedBy?.lineup.team?.name ?? fixture?.opponent,
    lineup: expectLineup(season, team, night),
    otherTeams: listTeams(season).flatMap((each) => (each === team ? [] : each.name)),
    players: listMembers(season, night).map(describeMember),
    sheets: [...new Set(appearances.map(({ submission }) => submission))],
    recorded: played && appearances.length > 0 ? describeRecorded(played, team) : undefined,
  };
}

/** Whether a league with a schedule expects the team to meet someone else on this night, or nobody. */
export function isOffSchedule({ rules, roster }: Season, { opponent }: TeamNightPage, against: string): boolean {
  if (!against || !hasSchedule(rules)) return false;
  return isBye(against) ? opponent !== null : roster.findTeam(against).name !== opponent;
}

function findRollOffOpponent({ ruleBook, roster }: Season, team: Team, night: string): string | undefined {
  const tonights = ruleBook.rollOffs.filter((rollOff) => dateNight(rollOff.night, ruleBook) === night);
  const pair = tonights
    .map(({ teams }) => teams.map((name) => roster.findTeam(name)))
    .find((teams) => teams.includes(team));
  return pair?.find((other) => other !== team)?.name;
}

function describeRecorded({ matches }: PlayedNight, team: Team): TeamNightPage['recorded'] {
  for (const match of matches) {
    const side = match.sides.find(({ lineup }) => lineup.team === team);
    if (!side) continue;
    return { result: describeMatch(match), side: recapSide(match, side), isForfeit: side.lineup.isForfeit };
  }
  return undefined;
}
