import { type Budget, COST } from '../../../input/budget.ts';
import type { Rejection, ScoredGame } from '../../../schemas.ts';
import { formatNumber, printable } from '../../../text/format.ts';
import { readName, SPACING } from '../../../text/names.ts';
import { type Findings, rejectFile } from '../../../text/problems.ts';
import type { Hints, PlayedBoard, ReadLines, Replay } from '../../game.ts';
import { Engine } from '../engine.ts';
import { fingerprint } from '../fingerprint.ts';
import { BOX_LIMITS, drawStart } from '../level.ts';
import { defaultPlayer, describeGame, formatMoves, formatPushes, Transcript } from '../outcome.ts';
import { readBoard } from './board.ts';
import { replay } from './moves.ts';
import { readPuzzles } from './puzzles.ts';

/** Verifies every solution in an XSB or .sok file. */
export function scoreClassic(lines: ReadLines, hints: Hints, findings: Findings, budget: Budget): Replay | Rejection {
  const games: ScoredGame[] = [];
  const transcript = new Transcript();
  const unnamed = defaultPlayer(hints);
  let [stepsLeft, skipped] = [Number(BOX_LIMITS.steps), 0];
  let first: PlayedBoard | undefined;

  for (const { board, title: written, solutions } of readPuzzles(lines())) {
    if (solutions.length === 0) skipped++;
    const level = solutions.length > 0 ? readBoard(board, findings, budget) : undefined;
    if (!level && findings.full) break;
    if (!level) continue;
    const about = { level: fingerprint(level), title: printable(written.replace(SPACING, ' ')) };
    first ??= { id: about.level, board: drawStart(level) };

    for (const { passages, player } of solutions) {
      const line = passages[0]?.line ?? { number: 1, text: '' };
      const name = player ? readName(player.text) : unnamed;
      if (typeof name !== 'string') findings.error(player?.line ?? line, name.at(player?.at ?? 0));
      budget.spend(COST.entry + COST.squareCopied * level.ground.length + COST.boxCopied * level.boxes.length, line);
      const engine = new Engine(level);
      const steps = replay(engine, passages, stepsLeft, findings);
      budget.spend(COST.step * steps, line);
      stepsLeft -= steps;
      const { won, moves, pushes } = engine;
      const isPrinted = transcript.add(
        `${about.title}: ${won ? `solved in ${formatMoves(moves)}, ${formatPushes(pushes)}` : `not solved after ${formatMoves(moves)}`}`,
      );

      if (!isPrinted) findings.error(line, Transcript.TOO_LONG);
      if (!isPrinted || findings.full) return findings.rejection();
      if (typeof name === 'string') games.push(describeGame(engine, won, { name, line: line.number, ...about }));
    }
  }

  if (findings.failed) return findings.rejection();
  if (games.length === 0) {
    const remedy =
      skipped > 0
        ? 'Put its moves under it, as l, u, r and d, or make them with glibwon play.'
        : 'Write it with tags, or in XSB.';
    return rejectFile('no-games', `The file has no ${skipped > 0 ? 'solution to any level' : 'level'}. ${remedy}`);
  }
  const isOneLevel = skipped === 0 && games.every(({ level }) => level === first?.id);
  if (skipped > 0) findings.note(`Levels without a solution were skipped: ${formatNumber(skipped)}.`);
  if (!isOneLevel) findings.note('The file has several levels. All are verified, but only one-level files are ranked.');
  return { games, text: transcript.finish(), level: isOneLevel ? first : undefined };
}
