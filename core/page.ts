// All of index.ts, and what only the page and the command need.

export * from './games/marks.ts';
export * from './index.ts';
export { decodeText, isBinary } from './input/decode.ts';
export * from './league/round-robin.ts';
export * from './league/shown-tables.ts';
export * from './league/teams.ts';
export { explainNight, type Working } from './league/working.ts';
export { isGameTotal } from './sheet/given-scores.ts';
