import type { LevelGame } from '../game.ts';
import { hasBoard } from './classic/collection.ts';
import { scoreClassic } from './classic/score.ts';
import { NAME } from './outcome.ts';
import { sitDown } from './sitting.ts';
import { scoreTagged } from './tagged/score.ts';
import { isTagged } from './tagged/tags.ts';

export const boxes: LevelGame = {
  kind: 'level',
  name: NAME,
  title: 'Boxes',
  example: '#######\n#@ $ .#\n#######\nPlayer: Ann\nrRR',
  recognises: (text) => isTagged(text) || hasBoard(text),
  score: (text, hints, findings) => (isTagged(text) ? scoreTagged : scoreClassic)(text, hints, findings),
  tieBreak: ({ pushes = 0 }) => pushes,
  sitDown,
};
