// One player's season.
import type { Sums } from '../../games/game.ts';
import type { Standings } from '../../schemas.ts';
import { isGame } from '../../sheet/entry.ts';
import { quote } from '../../text/format.ts';
import { addTallies, computeAverage } from '../match/tallies.ts';
import type { TeamSheet } from '../match/team-scores.ts';
import type { Appearance } from '../nights/nights.ts';
import type { Player } from '../roster/roster.ts';
import { countedNights, type Period } from '../rules/period.ts';
import type { PlayedNight, Season } from '../season.ts';
import { explainNextHandicap } from '../text/working.ts';
import { rankPlayers } from './standings.ts';
import { sumCounts } from './statistics.ts';

export interface PlayerNight {
  night: string;
  average: number;
  /** In playing order. Games of which only sums are kept are in the average, but not here. */
  games: Appearance[];
  /** Over the games that have counts. Absent if none has. */
  frames?: Sums;
}

interface PlayerSeason {
  name: string;
  /** Absent if none of their games counts. */
  standing: Standings['players'][number] | undefined;
  /** How many players have a rank. */
  players: number;
  nights: PlayerNight[];
  /** How the handicap of their next match is worked out. */
  working: string;
  /** Over all these nights. */
  frames?: Sums;
}

type PlayerQuery = Period & { team?: string | undefined };

/** Gives nothing for a name that is neither on a sheet nor in the rules. An alias works; a shared one goes by `team`. */
export function followPlayer(season: Season, name: string, query: PlayerQuery = {}): PlayerSeason | undefined {
  const { player } = season.roster.identify({ name, team: query.team || null });
  const isOwn = (each: { player: Player }): boolean => each.player === player;
  const listRows = (night: PlayedNight): TeamSheet['rows'] => night.sheets.flatMap(({ rows }) => rows.filter(isOwn));
  const isOn = (night: PlayedNight): boolean => night.tallies.some(isOwn) || listRows(night).length > 0;
  if (!player.listed && !season.nights.some(isOn)) return undefined;

  const counted = countedNights(season, query);
  const nights = counted.flatMap((night): PlayerNight[] => {
    const tally = addTallies(night.tallies.filter(isOwn)).get(player);
    const appearances = listRows(night).flatMap((row) => row.games.flatMap((game) => game?.appearance ?? []));
    const games = appearances.filter(({ entry }) => isGame(entry));
    const frames = sumCounts(games);
    return tally ? [{ night: night.name, average: computeAverage(tally), games, ...(frames && { frames }) }] : [];
  });
  const ranked = rankPlayers(season, counted);
  const standing = ranked.find((each) => each.name === player.name);
  const frames = sumCounts(nights.flatMap(({ games }) => games));
  const working = explainNextHandicap(season, player);
  return { name: player.name, standing, players: ranked.length, nights, working, ...(frames && { frames }) };
}

/** Each player's best game on these nights, by their name. Of equal ones, the latest. */
export function findHighGames(nights: PlayedNight[]): Map<string, Appearance> {
  const best = new Map<string, Appearance>();
  for (const { appearances } of nights.flatMap(({ sheets }) => sheets)) {
    for (const game of appearances) {
      const { player, entry } = game;
      if (isGame(entry) && (entry.score ?? 0) >= (best.get(player.name)?.entry.score ?? 0)) best.set(player.name, game);
    }
  }
  return best;
}

/** Says why a name has no games, and what to ask for instead. */
export function explainNoPlayer({ roster }: Season, name: string): string {
  const owners = roster.listOwners(name).map((player) => quote(player.name));
  if (owners.length > 1) return `${quote(name)} may be ${owners.join(' or ')}. Give the whole name.`;
  return `${quote(name)} has no games here. The standings list those who have.`;
}
