import { type Budget, COST } from '../../../input/budget.ts';
import type { Rejection } from '../../../schemas.ts';
import { type Findings, type Line, rejectFile, TextFault } from '../../../text/problems.ts';
import type { Hints, ReadLines, Replay } from '../../game.ts';
import { Engine } from '../engine.ts';
import { fingerprint } from '../fingerprint.ts';
import { BOX_LIMITS, drawStart, type Level } from '../level.ts';
import { defaultPlayer, describeGame, Transcript, tooManySteps } from '../outcome.ts';
import { type Command, commandReader } from './commands.ts';
import { FAREWELL, run, type Step } from './run.ts';
import { readSetUp } from './set-up.ts';
import { readScript, readTags } from './tags.ts';

/** Checks the whole file, and only then runs its commands. */
export function scoreTagged(lines: ReadLines, hints: Hints, findings: Findings, budget: Budget): Replay | Rejection {
  const tags = readTags(lines(), findings);
  const setUp = tags && readSetUp(tags.elements, findings);
  if (!setUp || findings.failed) return findings.rejection();
  if (!tags.script)
    return rejectFile(
      'no-games',
      'The level has no <command> ... </command>. Add the moves, or make them with glibwon play.',
    );
  const commands = (): Iterable<[Line, Command]> => readCommands(lines(), setUp.level, findings, budget);
  for (const _ of commands());
  if (findings.failed) return findings.rejection();

  const engine = new Engine(setUp.level);
  const transcript = new Transcript();
  let ending: Step['ending'];
  for (const [line, command] of commands()) {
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
  const who = { name: setUp.player ?? defaultPlayer(hints), line: tags.script.line.number, level };
  return {
    games: [describeGame(engine, ending === 'won', who)],
    text: transcript.finish(),
    level: { id: level, board: drawStart(setUp.level) },
  };
}

function* readCommands(
  lines: Iterable<Line>,
  level: Level,
  findings: Findings,
  budget: Budget,
): Generator<[Line, Command]> {
  const read = commandReader(level);
  let steps = 0;
  for (const piece of readScript(lines)) {
    const command = read(piece.text);
    if (command instanceof TextFault) {
      findings.error(piece.line, command.at(piece.at + command.offset));
      budget.spend(COST.otherRow, piece.line);
      continue;
    }
    yield [piece.line, command];
    if (command.verb === 'MOVE') steps += command.steps;
    if (steps > BOX_LIMITS.steps) {
      findings.error(piece.line, tooManySteps(piece.at + piece.text.trimEnd().lastIndexOf(' ') + 1));
      break;
    }
  }
}
