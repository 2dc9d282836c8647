import { createHash } from 'node:crypto';

const MODULUS = 2 ** 31 - 1;

/** Seeded chance: the same seed gives the same rolls. This is the Park-Miller generator. */
export function dice(seed) {
  let state = 1 + (createHash('md5').update(String(seed)).digest().readUInt32BE() % (MODULUS - 1));
  const below = (limit) => {
    state = (state * 48_271) % MODULUS;
    return state % limit;
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}
