// The figures of a player's page.

import type { Sums } from '../../games/game.ts';
import type { Standings } from '../../schemas.ts';
import { hasOwnHandicaps } from '../match/handicaps.ts';
import { type GameOnSheet, locateGame } from '../results/games.ts';
import { followPlayer, type PlayerNight, type PlayerQuery } from '../results/player.ts';
import { listSchedule } from '../results/schedule.ts';
import { listSquads } from '../results/squads.ts';
import type { Season } from '../season.ts';
import { describeHeader, describeOutlook, type LeagueHeader, type Outlook } from './common.ts';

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
  hasHandicaps: boolean;
  /** That of their team. A substitute has none. */
  outlook: Outlook | undefined;
}

/** Gives nothing for a name that the season does not have. */
export function describePlayer(season: Season, name: string, query: PlayerQuery): PlayerPage | undefined {
  const followed = followPlayer(season, name, query);
  if (!followed) return undefined;
  const ownTeams = listSquads(season)
    .filter(({ regulars }) => regulars.some(({ player }) => player.name === followed.name))
    .map(({ team }) => team.name);
  const team = ownTeams.find((each) => each === followed.standing?.team) ?? ownTeams[0];
  return {
    ...followed,
    header: describeHeader(season, query),
    nights: followed.nights.map((night) => ({ ...night, games: night.games.map(locateGame) })),
    hasHandicaps: hasOwnHandicaps(season.rules),
    outlook: team === undefined ? undefined : describeOutlook(season, listSchedule(season), team),
  };
}
