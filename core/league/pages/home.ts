// The figures of a league's home page.

import type { Standings } from '../../schemas.ts';
import { sumOf } from '../../text/maps.ts';
import { hasOwnHandicaps } from '../match/handicaps.ts';
import type { PlayedNight } from '../match/played-night.ts';
import { describeMatch } from '../match/wording.ts';
import { type GameOnSheet, locateGame } from '../results/games.ts';
import { findHighGames } from '../results/player.ts';
import { sortMatches } from '../results/recap.ts';
import { findLastNight, findNextNight, listSchedule, type ScheduledNight } from '../results/schedule.ts';
import { computeStandings } from '../results/standings.ts';
import { listFootnotes, listShownTables, type ShownTable } from '../results/tables.ts';
import { formatNight } from '../rules/night-names.ts';
import type { Period } from '../rules/period.ts';
import { describeOwnHandicap, type Rules } from '../rules/rule-book.ts';
import type { Season } from '../season.ts';
import { listWarnings } from '../warnings/warnings.ts';
import { describeHeader, followPlaces, type LeagueHeader, listBowledNights, type PlacesByNight } from './common.ts';

export interface HomePage {
  header: LeagueHeader;
  /** The handicap in use, in words, and the league's own, which a visitor may try another in place of. */
  handicap: string;
  ownHandicap: Rules['handicap'];
  /** Whether players have handicaps of their own. */
  hasHandicaps: boolean;
  /** Whether the season has any scores, even outside the period. */
  hasScores: boolean;
  nightCount: number;
  /** The nights that have a recap. */
  recaps: string[];
  /** With no tables, the teams are ranked by their `totals`. */
  tables: ShownTable[];
  totals: Standings['teams'];
  footnotes: string[];
  players: (Standings['players'][number] & { highGameOnSheet: GameOnSheet | undefined })[];
  lastNight: { night: string; results: string[]; games: number; missing: string[] } | undefined;
  nextNight: ScheduledNight | undefined;
  places: PlacesByNight;
  /** Counted only for the secretary. */
  warnings: number;
}

const MOST_RESULTS = 50;

export function describeHome(season: Season, period: Period, isSecretary: boolean): HomePage {
  const nights = listBowledNights(season, period);
  const recaps = nights.filter(({ matches }) => matches.length > 0);
  const standings = computeStandings(season, period);
  const schedule = listSchedule(season);
  const lastNight = findLastNight(season, recaps, schedule);
  const highGames = findHighGames(nights);
  const players = standings.players.map((player) => {
    // The high game may be on a sheet of which only sums are kept, and then there is no game to link to.
    const best = highGames.get(player.name);
    return { ...player, highGameOnSheet: best?.entry.score === player.highGame ? locateGame(best) : undefined };
  });
  return {
    header: describeHeader(season, period),
    handicap: describeOwnHandicap(season.rules),
    ownHandicap: season.ownHandicap,
    hasHandicaps: hasOwnHandicaps(season.rules),
    hasScores: season.nights.some(({ hasGames }) => hasGames),
    nightCount: nights.length,
    recaps: recaps.map(({ name }) => name),
    tables: listShownTables(season, standings),
    totals: standings.teams,
    footnotes: listFootnotes(standings, formatNight),
    players,
    lastNight: lastNight && describeLastNight(lastNight, schedule),
    nextNight: findNextNight(schedule),
    places: followPlaces(season, period),
    warnings: isSecretary ? listWarnings(season, schedule).length : 0,
  };
}

function describeLastNight({ name, matches, tallies }: PlayedNight, schedule: ScheduledNight[]): HomePage['lastNight'] {
  const ofTeams = sortMatches(matches).filter(({ sides }) => sides[0]?.lineup.team);
  return {
    night: name,
    results: ofTeams.slice(0, MOST_RESULTS).map(describeMatch),
    games: sumOf(tallies, ({ games }) => games),
    missing: schedule.find(({ night }) => night === name)?.missing ?? [],
  };
}
