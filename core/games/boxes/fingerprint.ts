import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { crop, drawRows, findReachable, type Level, TARGET } from './level.ts';

/**
 * Names a level by what bears on play: the squares that the player can reach, the targets, and each box's weight and
 * food's points. Spelling, colours, names, margins and the far side of walls do not count. The hash is a strong one
 * so that nobody can build an easy level with a hard one's name. Stored scores are filed under it: never change it.
 */
export function fingerprint(level: Level): string {
  const reached = findReachable(level);
  const figures = new Map([[level.player, '@']]);
  for (const { at, weight } of level.boxes) figures.set(at, `$${weight};`);
  for (const { at, points } of level.food) figures.set(at, `%${points};`);
  const rows = drawRows(level, (square) => {
    const figure = figures.get(square) ?? '';
    if (level.ground[square] === TARGET) return `+${figure}`;
    return reached[square] || figure ? `.${figure}` : ' ';
  });
  return bytesToHex(sha256(crop(rows).join('\n'))).slice(0, 20);
}
