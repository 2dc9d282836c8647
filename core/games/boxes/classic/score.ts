import { type Budget, COST } from '../../../input/budget.ts';
import type { Rejection, ScoredGame } from '../../../schemas.ts';
import { printable } from '../../../text/format.ts';
import { readPublicName, SPACING } from '../../../text/names.ts';
import { type Findings, rejectFile } from '../../../text/problems.ts';
import type { Hints, PlayedBoard, ReadLines, Replay } from '../../game.ts';
import { Engine } from '../engine.ts';
import { fingerprint } from '../fingerprint.ts';
import { drawStart } from '../level.ts';
import { defaultPlayer, describeResult, formatMoves, formatPushes, Transcript } from '../outcome.ts';
import { BOX_LIMITS, refuseInto, TOO_MUCH_OUTPUT } from '../problems.ts';
import { readBoard } from './board.ts';
import { replay } from './moves.ts';
import { readPuzzles } from './puzzles.ts';

/** Verifies every solution in an XSB or .sok file. */
export function scoreClassic(lines: ReadLines, hints: Hints, findings: Findings, budget: Budget): Replay | Rejection {
  const refuse = refuseInto(findings);
  const games: ScoredGame[] = [];
  const transcript = new Transcript();
  const unnamed = defaultPlayer(hints);
  let stepsLeft: number = BOX_LIMITS.steps;
  let skipped = 0;
  let first: PlayedBoard | undefined;

  for (const { board, title: written, solutions } of readPuzzles(lines())) {
    if (solutions.length === 0) skipped++;
    const level = solutions.length > 0 ? readBoard(board, refuse, budget) : undefined;
    if (!level && findings.full) break;
    if (!level) continue;
    const id = fingerprint(level);
    const title = printable(written.replace(SPACING, ' '));
    first ??= { id, board: drawStart(level) };

    for (const { line, passages, player } of solutions) {
      const name = player ? readPublicName(player.text) : unnamed;
      if (typeof name !== 'string') refuse(player ?? { line }, name);
      budget.spend(COST.entry + COST.squareCopied * level.ground.length + COST.boxCopied * level.boxes.length, line);
      const engine = new Engine(level);
      const steps = replay(engine, passages, stepsLeft, refuse);
      budget.spend(COST.step * steps, line);
      stepsLeft -= steps;
      const moves = formatMoves(engine);
      const verdict = engine.won ? `solved in ${moves}, ${formatPushes(engine)}` : `not solved after ${moves}`;
      const isPrinted = transcript.add(`${title}: ${verdict}`);
      if (!isPrinted) refuse({ line }, TOO_MUCH_OUTPUT);
      if (!isPrinted || findings.full) return findings.rejection();
      if (typeof name === 'string')
        games.push({ name, line: line.number, level: id, ...describeResult(engine), title });
    }
  }

  if (findings.failed) return findings.rejection();
  if (games.length === 0 && skipped === 0) {
    return rejectFile('no-games', 'The file has no level. Write it with tags, or in XSB.');
  }
  if (games.length === 0) {
    const remedy = 'Put its moves under it, as l, u, r and d, or make them with glibwon play.';
    return rejectFile('no-games', `The file has no solution to any level. ${remedy}`);
  }
  const isOneLevel = skipped === 0 && games.every(({ level }) => level === first?.id);
  if (skipped > 0) findings.note({ code: 'unsolved-levels', count: skipped });
  if (!isOneLevel) findings.note({ code: 'several-levels' });
  return { games, text: transcript.finish(), level: isOneLevel ? first : undefined };
}
