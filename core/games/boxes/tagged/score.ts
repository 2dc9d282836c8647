import { type Budget, COST } from '../../../input/budget.ts';
import type { Rejection } from '../../../schemas.ts';
import { type Findings, type Line, rejectFile, TextFault } from '../../../text/problems.ts';
import type { Hints, Replay } from '../../game.ts';
import { Engine } from '../engine.ts';
import { fingerprint } from '../fingerprint.ts';
import { BOX_LIMITS, drawStart, type Level } from '../level.ts';
import { defaultPlayer, describeGame, Transcript, tooManySteps } from '../outcome.ts';
import { type Command, commandReader } from './commands.ts';
import { FAREWELL, run, type Step } from './run.ts';
import { readSetUp } from './set-up.ts';
import { type Piece, readTags } from './tags.ts';

/** Checks the whole file, and only then runs its commands. */
export function scoreTagged(
  lines: Iterable<Line>,
  hints: Hints,
  findings: Findings,
  budget: Budget,
): Replay | Rejection {
  const tags = readTags(lines, findings);
  const setUp = tags && readSetUp(tags.elements, findings);
  if (!setUp || findings.failed) return findings.rejection();
  if (!tags.script)
    return rejectFile(
      'no-games',
      'The level has no <command> ... </command>. Add the moves, or make them with glibwon play.',
    );
  const commands = readCommands(tags.script.lines, setUp.level, findings);
  if (findings.failed) return findings.rejection();

  const engine = new Engine(setUp.level);
  const transcript = new Transcript();
  let ending: Step['ending'];
  for (const [{ line }, command] of commands) {
    const { moves } = engine;
    const step = run(engine, command);
    budget.spend(COST.step * (engine.moves - moves) + COST.character * step.text.length, line);
    if (!transcript.add(step.text)) {
      findings.error(line, Transcript.TOO_LONG);
      return findings.rejection();
    }
    ending = step.ending;
    if (ending) break;
  }
  if (!ending) transcript.add(FAREWELL);

  const level = fingerprint(setUp.level);
  const who = { name: setUp.player ?? defaultPlayer(hints), line: tags.script.tag.line.number, level };
  return {
    games: [describeGame(engine, ending === 'won', who)],
    text: transcript.pieces(),
    level: { id: level, board: drawStart(setUp.level) },
  };
}

function readCommands(lines: Piece[], level: Level, findings: Findings): [Piece, Command][] {
  const read = commandReader(level);
  const commands: [Piece, Command][] = [];
  let steps = 0;
  for (const piece of lines) {
    const command = read(piece.text);
    if (command instanceof TextFault) {
      findings.error(piece.line, command.at(piece.at + command.offset));
      continue;
    }
    commands.push([piece, command]);
    if (command.verb === 'MOVE') steps += command.steps;
    if (steps > BOX_LIMITS.steps) {
      findings.error(piece.line, tooManySteps(piece.at + piece.text.trimEnd().lastIndexOf(' ') + 1));
      break;
    }
  }
  return commands;
}
