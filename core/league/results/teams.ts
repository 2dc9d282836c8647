// The league's teams: who is in each, what their next match will count them as, and how each has fared.
import { compareTexts } from '../../text/format.ts';
import { getOrAdd } from '../../text/maps.ts';
import { findAverage } from '../match/averages.ts';
import { computeHandicap, hasOwnHandicaps } from '../match/handicaps.ts';
import type { Match, Side } from '../match/matches.ts';
import { addTallies, type Tally } from '../match/tallies.ts';
import type { LeagueSubmission } from '../nights/submission.ts';
import { listListedPlayers, type Player, type Team } from '../roster/roster.ts';
import { countedNights, type Period } from '../rules/period.ts';
import type { PlayedNight, Season } from '../season.ts';
import { findFixture, listSchedule } from './schedule.ts';
import { listKnownTeams } from './tables.ts';

export interface Member {
  player: Player;
  /** Of the season so far. */
  tally?: Tally | undefined;
  /** Those that the next match will use. A newcomer has neither yet, and some leagues give players no handicap. */
  average?: number | undefined;
  handicap?: number | undefined;
}

export interface Squad {
  team: Team;
  /** In the order of the last line-up. */
  regulars: Member[];
  /** The others who have played for it. */
  substitutes: Member[];
  /** Of its latest night. A vacancy is null. */
  lineup: (Member | null)[];
}

export type TeamNight = { night: string; match: Match; side: Side };

/** Where the listed players do not fill a team, another is a regular if they are on at least half of their team's sheets of this many nights. */
const RECENT_NIGHTS = 4;

/** Everyone who is listed or has played, as they stand after the nights of `period`. */
export function listMembers(season: Season, period: Period = {}): Member[] {
  const { rules, roster } = season;
  const tallies = addTallies(countedNights(season, period).flatMap((night) => night.tallies));
  const listed = listListedPlayers(rules, roster);
  return [...new Set([...listed, ...tallies.keys()])].map((player) => {
    const average = findAverage(player, tallies, rules);
    const handicap = average === undefined || !hasOwnHandicaps(rules) ? undefined : computeHandicap(average, rules);
    return { player, tally: tallies.get(player), average, handicap };
  });
}

/** Every team by name, as it stands after the nights of `period`. */
export function listSquads(season: Season, period: Period = {}): Squad[] {
  const { rules, roster } = season;
  const nights = countedNights(season, period);
  const members = new Map(listMembers(season, period).map((member) => [member.player, member]));
  const describe = (player: Player): Member => members.get(player) ?? { player };
  const lineups = new Map<Team | null, (Player | null)[][]>();
  for (const { team, rows } of nights.flatMap(({ sheets }) => sheets).filter(({ rows }) => rows.length > 0)) {
    const isVacant = ({ games }: (typeof rows)[0]): boolean =>
      games.some((game) => game?.appearance.entry.kind === 'vacant');
    const present = rows.filter(({ games }) => games.some(Boolean));
    if (!present.every(isVacant))
      getOrAdd(lineups, team, () => []).push(present.map((row) => (isVacant(row) ? null : row.player)));
  }
  const listed = new Map<Team | undefined, Player[]>();
  for (const player of listListedPlayers(rules, roster))
    getOrAdd(listed, roster.findListedTeam(player), () => []).push(player);

  return listTeams(season).map((team) => {
    const own = lineups.get(team)?.toReversed() ?? [];
    const recent = own.slice(0, RECENT_NIGHTS).map((players) => new Set(players));
    const hasRoom = (listed.get(team)?.length ?? 0) < (own[0]?.length ?? 0);
    const playsMostly = (player: Player): boolean =>
      2 * recent.filter((each) => each.has(player)).length >= recent.length;
    const isRegular = (player: Player): boolean =>
      player.listed?.team ? roster.findListedTeam(player) === team : hasRoom && playsMostly(player);
    const all = [...new Set([...own.flat(), ...(listed.get(team) ?? [])])].filter((player) => player !== null);
    return {
      team,
      regulars: all.filter(isRegular).map(describe),
      substitutes: all.filter((player) => !isRegular(player)).map(describe),
      lineup: own[0]?.map((player) => player && describe(player)) ?? [],
    };
  });
}

/** Those that have a sheet or are in the rules, by name. */
export function listTeams(season: Season): Team[] {
  return [...listKnownTeams(season)].filter((team) => team !== null).sort((a, b) => compareTexts(a.name, b.name));
}

export function listTeamNights(season: Season, team: Team, period: Period): TeamNight[] {
  return countedNights(season, period).flatMap(({ name: night, matches }) =>
    matches.flatMap((match) => match.sides.flatMap((side) => (side.sheet.team === team ? { night, match, side } : []))),
  );
}

/** The sheets that hold a team's games of one date. */
export function listTeamSheets(season: Season, team: Team, date: string): LeagueSubmission[] {
  const own = season.nights.find(({ name }) => name === date)?.sheets.find((sheet) => sheet.team === team);
  return [...new Set(own?.appearances.map(({ submission }) => submission))];
}

/** By the sheets that have come, or else by the schedule. */
export function findOpponent(season: Season, team: Team, date: string): Team | 'bye' | undefined {
  const sides = season.nights.find(({ name }) => name === date)?.matches.flatMap((match) => match.sides);
  const scheduled = listSchedule(season).find(({ night }) => night === date);
  const drawn = scheduled && findFixture(scheduled, team)?.teams.find((each) => each !== team);
  return sides?.find(({ against }) => against === team)?.sheet.team ?? drawn;
}

/** For the latest night, and any later one that has begun. With no schedule, those who played the night before are expected. */
export function listMissingSheets(season: Season): { night: string; teams: Team[] }[] {
  const schedule = listSchedule(season);
  const open = [
    schedule.findLast(({ stage }) => stage === 'played') ?? [],
    schedule.filter(({ stage }) => stage === 'begun'),
  ];
  if (schedule.length > 0)
    return open.flat().map(({ night, missing }) => ({ night, teams: [...missing, ...listBehind(season, night)] }));
  const listCame = (night?: PlayedNight): Team[] =>
    night?.sheets.flatMap(({ team, rows }) => (rows[0] && team) || []) ?? [];
  const [last, before] = season.nights.filter((night) => listCame(night).length > 0).reverse();
  const came = new Set(listCame(last));
  const expected = before ? listCame(before) : listTeams(season);
  return last
    ? [{ night: last.name, teams: [...expected.filter((team) => !came.has(team)), ...listBehind(season, last.name)] }]
    : [];
}

/** The teams whose sheets have come, but lack games that their matches are waiting for. */
function listBehind({ nights, usualGames = 0 }: Season, night: string): Team[] {
  const waiting = nights.find(({ name }) => name === night)?.matches.filter(({ state }) => state === 'waiting') ?? [];
  return waiting.flatMap(({ sides }) => {
    const games = Math.max(usualGames, ...sides.map(({ sheet }) => sheet.numbers.at(-1) ?? 0));
    return sides.flatMap(({ sheet: { team, numbers } }) => (team && numbers.length < games ? team : []));
  });
}
