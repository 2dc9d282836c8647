// The figures of a player's page.
import type { Sums } from '../../games/game.ts';
import type { Standings } from '../../schemas.ts';
import { type GameOnSheet, locateGame } from '../results/games.ts';
import { followPlayer, type PlayerNight, type PlayerQuery } from '../results/player.ts';
import { listSchedule } from '../results/schedule.ts';
import type { Season } from '../season.ts';
import { describeHeader, describeNextMatch, type LeagueHeader, type TeamsNight } from './common.ts';

export interface PlayerPage {
  header: LeagueHeader;
  name: string;
  /** Absent if none of their games counts. */
  standing: Standings['players'][number] | undefined;
  /** How many players have a rank. */
  players: number;
  nights: (Omit<PlayerNight, 'games'> & { games: GameOnSheet[] })[];
  frames?: Sums;
  working: string;
  nextMatch: TeamsNight | undefined;
}

/** Gives nothing for a name that the season does not have. */
export function describePlayer(season: Season, name: string, query: PlayerQuery): PlayerPage | undefined {
  const followed = followPlayer(season, name, query);
  if (!followed) return undefined;
  const { roster } = season;
  const team = followed.standing?.team ?? roster.findListedTeam(roster.findPlayer(followed.name, null))?.name;
  return {
    ...followed,
    header: describeHeader(season, query),
    nights: followed.nights.map((night) => ({ ...night, games: night.games.map(locateGame) })),
    nextMatch: team === undefined ? undefined : describeNextMatch(listSchedule(season), team),
  };
}
