// One player's season.
import type { Sums } from '../../games/game.ts';
import type { Standings } from '../../schemas.ts';
import { isGame } from '../../sheet/entry.ts';
import { quote } from '../../text/format.ts';
import type { PlayedNight } from '../match/played-night.ts';
import { addTallies, computeAverage } from '../match/tallies.ts';
import type { Appearance } from '../nights/nights.ts';
import type { Player } from '../roster/roster.ts';
import { countedNights, type Period } from '../rules/period.ts';
import type { Season } from '../season.ts';
import { rankPlayers } from './standings.ts';
import { explainNextHandicap } from './working.ts';

export interface PlayerNight {
  night: string;
  average: number;
  /** In playing order. Games of which only sums are kept are in the average, but not here. */
  games: Appearance[];
  /** Such as strikes and spares, over the games that have rounds. Absent if none has. */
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

/** A player's figures in a season before this one. */
export type EarlierSeason = { league: string; title: string; standing: Standings['players'][number] };

export type PlayerQuery = Period & { team?: string | undefined };

/** Gives nothing for a name that is neither on a sheet nor in the rules. An alias works; a shared one goes by `team`. */
export function followPlayer(season: Season, name: string, query: PlayerQuery = {}): PlayerSeason | undefined {
  const { player } = season.roster.identify({ name, team: query.team || null });
  if (!player.listed && !season.nights.some((night) => isOnNight(player, night))) return undefined;

  const counted = countedNights(season, query);
  const nights = counted.flatMap((night) => followNight(player, night) ?? []);
  const ranked = rankPlayers(season, counted);
  const frames = sumCounts(nights.flatMap(({ games }) => games));
  return {
    name: player.name,
    standing: ranked.find((each) => each.name === player.name),
    players: ranked.length,
    nights,
    working: explainNextHandicap(season, player),
    ...(frames && { frames }),
  };
}

function isOnNight(player: Player, { tallies, lineups }: PlayedNight): boolean {
  const isOwn = (each: { player: Player }): boolean => each.player === player;
  return tallies.some(isOwn) || lineups.some(({ rows }) => rows.some(isOwn));
}

function followNight(player: Player, night: PlayedNight): PlayerNight | undefined {
  const tally = addTallies(night.tallies.filter((each) => each.player === player)).get(player);
  if (!tally) return undefined;
  const rows = night.lineups.flatMap((lineup) => lineup.rows.filter((row) => row.player === player));
  const appearances = rows.flatMap((row) => row.games.flatMap((game) => game?.appearance ?? []));
  const games = appearances.filter(({ entry }) => isGame(entry));
  const frames = sumCounts(games);
  return { night: night.name, average: computeAverage(tally), games, ...(frames && { frames }) };
}

/** Adds up what the games count, such as strikes. Only the game itself knows what each count means. */
function sumCounts(games: readonly Appearance[]): Sums | undefined {
  const counted = games.flatMap(({ entry }) => (entry.counts ? [entry.counts] : []));
  if (counted.length === 0) return undefined;
  const sums: Sums = { games: counted.length };
  for (const counts of counted) {
    for (const [name, count] of Object.entries(counts)) sums[name] = (sums[name] ?? 0) + count;
  }
  return sums;
}

/** Each player's best game on these nights, by their name. Of equal ones, the latest. */
export function findHighGames(nights: PlayedNight[]): Map<string, Appearance> {
  const best = new Map<string, Appearance>();
  for (const { appearances } of nights.flatMap(({ lineups }) => lineups)) {
    for (const game of appearances) {
      const { player, entry } = game;
      const high = best.get(player.name)?.entry.score ?? 0;
      if (isGame(entry) && (entry.score ?? 0) >= high) best.set(player.name, game);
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
