// A team's sheet for the night, in the league of trios.ts, on a phone without JavaScript.
import { signIn } from './page.ts';

/** Each row's scores, as the grid's fields. */
export const scores = (...rows) =>
  Object.fromEntries(rows.flatMap((row, at) => row.map((score, game) => [`score-${at}-${game}`, String(score)])));
export const TWO_GAMES = scores([151, 152], [141, 142], [131, 132]);
export const FULL = scores([151, 152, 153], [141, 142, 143], [131, 132, 133]);
export const PINS = { Ann: 456, Bo: 426, Cy: 396 };
export const STRIKES = 'X X X X X X X X X XXX';

export function useGrid(bench) {
  return {
    openSheet: async () => (await signIn(bench, await bench.captain('Herons'))).home,
    /** Leaves out the two of the first night. */
    countSheets: async () => (await bench.sheets()).length - 2,
  };
}
