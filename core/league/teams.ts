// The league's teams: who is in each, what their next match will count them as, and how each has fared.
import { compareTexts } from '../text/format.ts';
import { getOrAdd } from '../text/maps.ts';
import { findAverage } from './averages.ts';
import { computeHandicap, hasOwnHandicaps } from './handicaps.ts';
import { listKnownTeams, rankTable } from './league-table.ts';
import type { Match, Side } from './matches.ts';
import { countedNights, isBetween, listParts, overlap, type Period } from './period.ts';
import type { Player, Team } from './roster.ts';
import type { Season } from './season.ts';
import { addTallies, type Tally } from './tallies.ts';

export interface Member {
  player: Player;
  /** Of the season so far. */
  tally: Tally | undefined;
  /** Those that the next match will use. A newcomer has neither yet, and some leagues give players no handicap. */
  average: number | undefined;
  handicap: number | undefined;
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

/** An unlisted player is a regular if they are on at least half of their team's sheets of this many nights. */
const RECENT_NIGHTS = 4;

/** Every team by name, as it stands after the nights of `period`. */
export function listSquads(season: Season, period: Period = {}): Squad[] {
  const { rules, roster } = season;
  const nights = countedNights(season, period);
  const tallies = addTallies(nights.flatMap((night) => night.tallies));
  const describe = (player: Player): Member => {
    const average = findAverage(player, tallies, rules);
    const handicap = average === undefined || !hasOwnHandicaps(rules) ? undefined : computeHandicap(average, rules);
    return { player, tally: tallies.get(player), average, handicap };
  };
  const lineups = new Map<Team | null, (Player | null)[][]>();
  for (const { team, rows } of nights.flatMap(({ sheets }) => sheets).filter(({ rows }) => rows.length > 0)) {
    const isVacant = ({ games }: (typeof rows)[0]): boolean =>
      games.some((game) => game?.appearance.entry.kind === 'vacant');
    getOrAdd(lineups, team, () => []).push(rows.map((row) => (isVacant(row) ? null : row.player)));
  }
  const listed = new Map<Team | undefined, Player[]>();
  for (const player of Object.keys(rules.players).map((name) => roster.findPlayer(name, null)))
    getOrAdd(listed, roster.findListedTeam(player), () => []).push(player);

  return listTeams(season).map((team) => {
    const own = lineups.get(team)?.toReversed() ?? [];
    const recent = own.slice(0, RECENT_NIGHTS).map((players) => new Set(players));
    const isRegular = (player: Player): boolean =>
      (roster.findListedTeam(player) ??
        (2 * recent.filter((each) => each.has(player)).length >= recent.length && team)) === team;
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

/** Each team's rank after each of the `latest` nights that gave points, in the table of that night's part. */
export function followRanks(
  season: Season,
  period: Period,
  latest: number,
): { night: string; ranks: Map<string, number> }[] {
  const [parts, known] = [listParts(season.rules), listKnownTeams(season)];
  const decided = countedNights(season, period).filter(({ matches }) => matches.some(({ contests }) => contests[0]));
  return decided.slice(-latest).map((night) => {
    const { from } = overlap(parts.find((part) => isBetween(night.date, part)) ?? {}, period);
    // Nights that have only a week may share a date.
    const nights = season.nights.slice(0, season.nights.indexOf(night) + 1);
    const table = rankTable({ ...season, nights }, { from, to: night.date }, known);
    return { night: night.name, ranks: new Map(table.map(({ team, rank }) => [team, rank])) };
  });
}
