import type { LevelGame } from '../game.ts';
import { scoreClassic } from './classic/score.ts';
import { hasBoard } from './classic/sections.ts';
import { startSession } from './session.ts';
import { scoreTagged } from './tagged/score.ts';
import { isTagged } from './tagged/tags.ts';

export const boxes: LevelGame = {
  kind: 'level',
  name: 'boxes',
  title: 'Boxes',
  example: '#######\n#@ $ .#\n#######\nPlayer: Ann\nrRR',
  recognises: (lines) => isTagged(lines()) || hasBoard(lines()),
  replay(lines, hints, findings, budget) {
    const score = isTagged(lines()) ? scoreTagged : scoreClassic;
    return score(lines, hints, findings, budget);
  },
  tieBreak: ({ pushes = 0 }) => pushes,
  startSession,
};
