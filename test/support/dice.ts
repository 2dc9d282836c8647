import { createHash } from 'node:crypto';

/** Seeded chance: the same seed gives the same rolls. */
export function dice(seed) {
  let rolls = 0;
  const below = (limit) => createHash('md5').update(`${seed}.${rolls++}`).digest().readUInt32BE() % limit;
  return { below, pick: (choices) => choices[below(choices.length)] };
}
