// The games that a night's averages rest on. A game counts after both its own night and the day when it was bowled.
import { isGame } from '../../sheet/entry.ts';
import { getOrAdd, sumOf } from '../../text/maps.ts';
import type { Appearance } from '../nights/nights.ts';
import type { Player } from '../roster/roster.ts';
import { addTallies, type Tallies, type Tally } from './tallies.ts';

export type Sums = Pick<Tally, 'games' | 'total'>;
/** Gives a player's games and pins before some night. */
export type EarlierGames = (player: Player) => Sums | undefined;

/** A game that was bowled after its night. */
export type MakeUp = { player: Player; score: number; bowled: string };

/** What a night adds to the averages. Its `tallies` include its `makeUps`. */
export interface NightsGames {
  readonly tallies: readonly Tally[];
  readonly makeUps: readonly MakeUp[];
}

export function listMakeUps(appearances: readonly Appearance[], date: string): MakeUp[] {
  const makeUps: MakeUp[] = [];
  for (const { player, entry } of appearances) {
    const { bowled, score } = entry;
    if (bowled && bowled > date && isGame(entry)) makeUps.push({ player, score: score ?? 0, bowled });
  }
  return makeUps;
}

export class GamesSoFar {
  readonly #tallies: Tallies = new Map();
  readonly #makeUps = new Map<Player, MakeUp[]>();

  constructor(nights: readonly NightsGames[]) {
    for (const night of nights) this.add(night);
  }

  add({ tallies, makeUps }: NightsGames): void {
    addTallies(tallies, this.#tallies);
    for (const makeUp of makeUps) getOrAdd(this.#makeUps, makeUp.player, () => []).push(makeUp);
  }

  /** Those of the nights added that had been bowled before this date. */
  before(date: string): EarlierGames {
    return (player) => {
      const all = this.#tallies.get(player);
      const later = this.#makeUps.get(player)?.filter(({ bowled }) => bowled >= date);
      if (!all || !later) return all;
      return { games: all.games - later.length, total: all.total - sumOf(later, ({ score }) => score) };
    };
  }
}
