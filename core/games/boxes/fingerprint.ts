import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { findReachable, type Level, type Square, TARGET, toRowAndColumn } from './level.ts';

/**
 * Names a level by what bears on play: the squares that the player can reach, the targets, and each box's weight and
 * food's points. Spelling, colours, names, margins and the far side of walls do not count. The hash is a strong one
 * so that nobody can build an easy level with a hard one's name. Stored scores are filed under it: never change it.
 */
export function fingerprint(level: Level): string {
  const { width, ground, player, boxes, food } = level;
  const reached = findReachable(level);
  const figures = new Map<Square, string>([
    [player, '@'],
    ...boxes.map(({ at, weight }): [Square, string] => [at, `$${weight};`]),
    ...food.map(({ at, points }): [Square, string] => [at, `%${points};`]),
  ]);
  const counts = (square: Square): boolean => reached[square] === 1 || ground[square] === TARGET || figures.has(square);

  let left = width;
  for (let square = 0; square < ground.length; square++)
    if (counts(square)) left = Math.min(left, toRowAndColumn(level, square)[1]);
  const rows: string[] = [];
  for (let start = 0; start < ground.length; start += width) {
    let row = '';
    for (let square = start + left; square < start + width; square++) {
      row += counts(square) ? (ground[square] === TARGET ? '+' : '.') + (figures.get(square) ?? '') : ' ';
    }
    rows.push(row.trimEnd());
  }
  return bytesToHex(sha256(rows.join('\n').replace(/^\n+/, '').trimEnd())).slice(0, 20);
}
