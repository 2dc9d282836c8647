// A recap may give each game twice: as it was bowled, and with the handicap added.
import { type Draft, listCellsBelow, toNumber } from './draft.ts';
import type { ScoreColumn } from './header.ts';

const ROWS_SAMPLED = 200;

/** Gives the scratch games alone, if each row's other games differ from them by one amount. Otherwise gives all. */
export function dropGamesWithHandicap(draft: Draft, games: ScoreColumn[]): ScoreColumn[] {
  const findFirst = ({ round }: ScoreColumn): ScoreColumn | undefined => games.find((each) => each.round === round);
  const first = games.filter((game) => findFirst(game) === game);
  const second = games.filter((game) => findFirst(game) !== game);
  const isTwice = first.length === second.length && first.every(({ round }, at) => round === second[at]?.round);
  if (!isTwice || games.some(({ night }) => night)) return games;

  const handicap = draft.find('handicap');
  const headings = [...first, ...second].flatMap(({ column }) => draft.headings[column] ?? []);
  const below = listCellsBelow(draft, ...headings, ...(handicap ? [handicap] : [])).slice(0, ROWS_SAMPLED);
  const [, highestScore] = draft.game.range;
  const added: number[] = [];
  for (const cells of below) {
    const numbers = cells.map(toNumber);
    const differences = first.flatMap((_, at) => {
      const pair = [numbers[at] ?? 0, numbers[at + first.length] ?? 0] as const;
      // A team's total is no evidence, and neither is a game that was missed.
      return Math.min(...pair) > 0 && Math.min(...pair) <= highestScore ? pair[1] - pair[0] : [];
    });
    const [difference] = differences;
    if (difference === undefined) continue;
    added.push(differences.every((each) => each === difference) ? difference : Number.NaN);
    // One game alone always differs by one amount, so it counts only if that is the written handicap.
    if (differences.length === 1 && Math.abs(difference) !== numbers[games.length]) added.pop();
  }
  // Rows of points or averages need not fit.
  if (added.filter(Number.isFinite).length <= (added.length * 2) / 3) return games;
  const isHandicapFirst = added.some((each) => each < 0) && !added.some((each) => each > 0);
  return isHandicapFirst ? second : first;
}
