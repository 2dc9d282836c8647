/** A ball as written is its pins, or one of these marks, whose pins depend on what was standing. */
export const STRIKE = -1;
export const SPARE = -2;

/** A piece of a line between spaces, commas or bars: one ball, a frame, or nothing for an empty cell. */
export interface Token {
  text: string;
  /** Absent if the text is not in any notation. */
  balls: readonly number[] | undefined;
}

/** A ball may be marked as a split: `S8`, `8*` or `(8)`. */
const BALL = /S(\d)|\((\d)\)|(\d)\*?|([X/F-])/giy;
const MARKS: Record<string, number> = { X: STRIKE, '/': SPARE, F: 0, '-': 0 };
const LONGEST = 80;

/** There are few distinct tokens, so each is parsed once. */
const known = new Map<string, Token>();

export function tokensOf(cells: readonly string[]): Token[] {
  const tokens: Token[] = [];
  for (const cell of cells) {
    const token = known.get(cell);
    if (token) tokens.push(token);
    else tokens.push(...piecesOf(cell).map((text) => known.get(text) ?? parse(text)));
  }
  return tokens;
}

/** For each token, the index of its cell. */
export function cellsOfTokens(cells: readonly string[]): number[] {
  return cells.flatMap((cell, at) => piecesOf(cell).map(() => at));
}

function piecesOf(cell: string): string[] {
  return cell === '' ? [''] : cell.split(/[|\s]/, LONGEST).filter((piece) => piece !== '');
}

function parse(text: string): Token {
  const found = text.length > LONGEST ? [] : [...text.matchAll(BALL)];
  if (found.map(([written]) => written).join('') !== text) return { text, balls: undefined };
  const balls = found.map(
    ([, split, bracketed, digit, mark = '']) => MARKS[mark.toUpperCase()] ?? Number(split ?? bracketed ?? digit),
  );
  if (text.length <= 3) known.set(text, { text, balls });
  return { text, balls };
}
