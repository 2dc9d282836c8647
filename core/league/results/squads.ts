// Who is in each team, and what their next match will count them as.
import { getOrAdd, groupBy } from '../../text/maps.ts';
import { findAverage } from '../match/averages.ts';
import { GamesSoFar } from '../match/earlier-games.ts';
import { computeHandicap, forGroup, hasOwnHandicaps } from '../match/handicaps.ts';
import type { PlayedNight } from '../match/played-night.ts';
import type { PlayerRow } from '../match/scored-lineups.ts';
import { addTalliesWithSeries, SERIES, type Tally } from '../match/tallies.ts';
import { listListedPlayers, type Player, type Team } from '../roster/roster.ts';
import { findRulesOn } from '../rules/amendments.ts';
import type { Season } from '../season.ts';
import { listTeams } from './tables.ts';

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
}

/** Who was in each place as a night began, and who came in later. A vacancy is null. */
type Places = { starters: (Player | null)[]; latecomers: (Player | null)[] };

/** Someone whom the rules put in no team is a regular if they started on at least half of this many latest nights. */
export const RECENT_NIGHTS = 4;

/** The nights before a date, which by default is that of the next night. */
export function listNightsBefore(season: Season, date: string | undefined): PlayedNight[] {
  return season.nights.filter((night) => (date ? night.date < date : !season.ahead.has(night)));
}

/** Everyone who is listed or has played, as they stand for the night of this date, or else for the next night. */
export function listMembers(season: Season, date?: string): Member[] {
  const { roster } = season;
  const rules = date ? findRulesOn(season.ruleBook, date) : season.rules;
  const nights = listNightsBefore(season, date);
  const earlierGames = date ? new GamesSoFar(nights).before(date) : season.earlierGames;
  const tallies = addTalliesWithSeries(
    nights.flatMap((night) => night.tallies),
    season.usualGames ?? SERIES,
  );
  const players = new Set([...listListedPlayers(rules, roster), ...tallies.keys()]);
  return Array.from(players, (player) => {
    const average = findAverage(player, earlierGames, rules);
    const handicap =
      average !== undefined && hasOwnHandicaps(rules)
        ? computeHandicap(average, forGroup(rules, player.listed?.group))
        : undefined;
    return { player, tally: tallies.get(player), average, handicap };
  });
}

/** Every team by name, as it stands for the night of this date, or else for the next night. */
export function listSquads(season: Season, date?: string): Squad[] {
  const { rules, roster } = season;
  const members = new Map(listMembers(season, date).map((member) => [member.player, member]));
  const describe = (player: Player): Member => members.get(player) ?? { player };
  const placesOf = listPlaces(listNightsBefore(season, date));
  const listedIn = groupBy(listListedPlayers(rules, roster), (player) => roster.findListedTeam(player));

  return listTeams(season).map((team) => {
    const latestFirst = placesOf.get(team)?.toReversed() ?? [];
    const size = latestFirst[0]?.starters.length ?? 0;
    const listed = listedIn.get(team) ?? [];
    const recent = latestFirst.slice(0, RECENT_NIGHTS).map(({ starters }) => new Set(starters));
    const isRegular = (player: Player): boolean => {
      if (player.listed?.team) return roster.findListedTeam(player) === team;
      if (roster.hasLeft(player, team)) return false;
      // If the listed players fill the team, anyone else is a substitute.
      if (listed.length >= size) return false;
      return 2 * recent.filter((places) => places.has(player)).length >= recent.length;
    };
    const played = latestFirst.flatMap(({ starters, latecomers }) => [...starters, ...latecomers]);
    const all = [...new Set([...played, ...listed])].filter((player) => player !== null);
    return {
      team,
      regulars: all.filter(isRegular).map(describe),
      substitutes: all.filter((player) => !isRegular(player)).map(describe),
    };
  });
}

/** Each team's line-ups, night by night. A night of nothing but vacancies is left out. */
export function listPlaces(nights: PlayedNight[]): Map<Team | null, Places[]> {
  const placesOf = new Map<Team | null, Places[]>();
  for (const { team, rows } of nights.flatMap(({ lineups }) => lineups)) {
    const filled = rows.filter(({ games }) => games.some(Boolean));
    const starters = filled.filter(({ games }) => games[0]).map(findPlayer);
    const latecomers = filled.filter(({ games }) => !games[0]).map(findPlayer);
    if (starters.some(Boolean)) getOrAdd(placesOf, team, () => []).push({ starters, latecomers });
  }
  return placesOf;
}

function findPlayer({ player, games }: PlayerRow): Player | null {
  return games.some((game) => game?.appearance.entry.kind === 'vacant') ? null : player;
}
