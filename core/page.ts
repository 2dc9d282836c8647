// All of index.ts, and what only the page and the command need.

export * from './games/marks.ts';
export * from './index.ts';
export { decodeText, isBinary } from './input/decode.ts';
export * from './league/results/shown-tables.ts';
export * from './league/results/teams.ts';
export * from './league/schedule/round-robin.ts';
export { explainNight, type Working } from './league/text/working.ts';
export { isGameTotal } from './sheet/lines/given-scores.ts';
