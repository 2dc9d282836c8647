// Adds up what games count, such as strikes. Only the game knows what the counts mean.
import type { Sums } from '../../games/game.ts';
import type { Appearance } from '../nights/nights.ts';

/** Over the games that have counts. Nothing if none has. */
export function sumCounts(games: readonly Appearance[]): Sums | undefined {
  const counted = games.flatMap(({ entry }) => (entry.counts ? [entry.counts] : []));
  const sums: Sums = { games: counted.length };
  for (const counts of counted)
    for (const [name, count] of Object.entries(counts)) sums[name] = (sums[name] ?? 0) + count;
  return sums.games > 0 ? sums : undefined;
}
