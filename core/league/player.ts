// One player's season.
import type { Standings } from '../schemas.ts';
import { isGame } from '../sheet/entry.ts';
import { quote } from '../text/format.ts';
import type { Appearance } from './nights.ts';
import type { Player } from './roster.ts';
import { countedNights, type Period, type PlayedNight, type Season } from './season.ts';
import { rankPlayers } from './standings.ts';
import { addTallies, computeAverage } from './tallies.ts';

export interface PlayerNight {
  night: string;
  average: number;
  /** In playing order. Games of which only sums are kept are in the average, but not here. */
  games: Appearance[];
}

export interface PlayerSeason {
  name: string;
  /** Absent if none of their games counts. */
  standing: Standings['players'][number] | undefined;
  /** How many players have a rank. */
  players: number;
  nights: PlayerNight[];
}

/** Gives nothing for a name that is on no sheet of the league. An alias works; a shared one goes by `team`. */
export function followPlayer(
  season: Season,
  name: string,
  { team, ...period }: Period & { team?: string | undefined } = {},
): PlayerSeason | undefined {
  const player = season.roster.findPlayer(name, team ? season.roster.findTeam(team) : null);
  const isOwn = (each: { player: Player }): boolean => each.player === player;
  const isOnASheet = season.nights.some(
    ({ tallies, sheets }) => tallies.some(isOwn) || sheets.some(({ rows }) => rows.some(isOwn)),
  );
  if (!isOnASheet) return undefined;

  const counted = countedNights(season, period);
  const nights = counted.flatMap(({ name: night, tallies, sheets }): PlayerNight[] => {
    const tally = addTallies(tallies.filter(isOwn)).get(player);
    const games = sheets
      .flatMap(({ rows }) => rows.filter(isOwn))
      .flatMap((row) => row.games.flatMap((game) => (game && isGame(game.appearance.entry) ? game.appearance : [])));
    return tally ? [{ night, average: computeAverage(tally), games }] : [];
  });
  const ranked = rankPlayers(season, counted);
  const standing = ranked.find((each) => each.name === player.name);
  return { name: player.name, standing, players: ranked.length, nights };
}

/** Each player's best game on these nights, by their name. Of equal ones, the latest. */
export function findHighGames(nights: PlayedNight[]): Map<string, Appearance> {
  const best = new Map<string, Appearance>();
  for (const game of nights.flatMap(({ sheets }) => sheets.flatMap(({ appearances }) => appearances))) {
    const { player, entry } = game;
    if (isGame(entry) && (entry.score ?? 0) >= (best.get(player.name)?.entry.score ?? 0)) best.set(player.name, game);
  }
  return best;
}

/** Says why a name has no games, and what to ask for instead. */
export function explainNoPlayer({ roster }: Season, name: string): string {
  const owners = roster.listOwners(name).map((player) => quote(player.name));
  return owners.length > 1
    ? `${quote(name)} may be ${owners.join(' or ')}. Give the whole name.`
    : `${quote(name)} has no games here. The standings list those who have.`;
}
