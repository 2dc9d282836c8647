import type { ScoredGame } from '../schemas.ts';

export interface Mark {
  symbol: string;
  isSplit: boolean;
}

/** What each box of a scoresheet shows. Earlier releases stored a foul as `-`, so `fouls` decides where `F` goes. */
export function listMarks({
  rounds = [],
  splits = [],
  fouls = [],
}: Pick<ScoredGame, 'rounds' | 'splits' | 'fouls'>): Mark[][] {
  return rounds.map((symbols, box) =>
    symbols.map((symbol, ball) => {
      const isHere = (place: readonly number[]): boolean => place[0] === box && place[1] === ball;
      return { symbol: fouls.some(isHere) ? 'F' : symbol, isSplit: splits.some(isHere) };
    }),
  );
}
