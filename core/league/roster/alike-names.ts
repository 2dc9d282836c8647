// Finds names that may be one name, mistyped.
import { getOrAdd } from '../../text/maps.ts';
import { foldName } from '../../text/names.ts';

/** Shorter names, such as Tim and Tom, are a letter apart too often. */
const SHORTEST_MISTYPED = 4;
/** These keep the search for slips quick, whatever the names. */
export const SLIPS = { mostNames: 2000, longestName: 40, mostAlike: 4 };

/**
 * Pairs names that share no night and differ by one letter: changed, added, or swapped with the next. Names that differ
 * by a digit, such as Team 1 and Team 2, are not paired.
 */
export function* pairAlikeNames<Named extends { name: string }, Night>(
  nightsOf: Map<Named, Set<Night>>,
): Generator<[Named, Named]> {
  const byPattern = new Map<string, Named[]>();
  const searched = [...nightsOf].slice(0, SLIPS.mostNames).filter(([{ name }]) => name.length <= SLIPS.longestName);
  for (const [named, nights] of searched) {
    const alike = new Set<Named>();
    for (const pattern of listPatterns([...foldName(named.name)])) {
      const others = getOrAdd(byPattern, pattern, () => []);
      for (const other of others) alike.add(other);
      if (others.length < SLIPS.mostAlike) others.push(named);
    }
    alike.delete(named);
    const ownNights = [...nights];
    for (const other of alike) {
      const sharesNight = ownNights.some((night) => nightsOf.get(other)?.has(night));
      if (!sharesNight) yield [other, named];
    }
  }
}

/**
 * Two names are a slip apart if they share one of these patterns. In a pattern, a line break stands for any one letter,
 * and a tab means that the next two letters may come in either order.
 */
function listPatterns(letters: string[]): Set<string> {
  const patterns = new Set<string>();
  const add = (at: number, length: number, middle: string): void => {
    const pattern = letters.toSpliced(at, length, ...middle);
    const isNumber = /\d/.test(letters.slice(at, at + length).join(''));
    if (pattern.length >= SHORTEST_MISTYPED && !isNumber) patterns.add(pattern.join(''));
  };
  for (let at = 0; at <= letters.length; at++) {
    add(at, 0, '\n');
    if (at < letters.length) add(at, 1, '\n');
    const pair = letters.slice(at, at + 2).sort();
    if (pair.length === 2) add(at, 2, `\t${pair.join('')}`);
  }
  return patterns;
}
