import { type Budget, COST } from '../../../input/budget.ts';
import type { Rejection, ScoredGame } from '../../../schemas.ts';
import { TextFault } from '../../../text/fault.ts';
import { sumOf } from '../../../text/maps.ts';
import { type Findings, rejectFile } from '../../../text/problems.ts';
import type { Hints, ReadLines, Replay } from '../../game.ts';
import { Engine } from '../engine.ts';
import { fingerprint } from '../fingerprint.ts';
import { drawStart, type Square } from '../level.ts';
import { defaultPlayer, describeResult, Transcript } from '../outcome.ts';
import { BOX_LIMITS, refuseInto, TOO_MANY_STEPS, TOO_MUCH_OUTPUT } from '../problems.ts';
import { type Command, commandReader } from './commands.ts';
import { FAREWELL, run } from './run.ts';
import { readSetUp } from './set-up.ts';
import { readScript } from './tags.ts';

const NO_SCRIPT = 'The level has no <command> ... </command>. Add the moves, or make them with glibwon play.';
/** A level with more boxes and foods reports no weights or points, since the table stores them in two indexes. */
const MOST_FIGURES = 100;

/** Checks the whole file, and only then runs its commands. */
export function scoreTagged(lines: ReadLines, hints: Hints, findings: Findings, budget: Budget): Replay | Rejection {
  const refuse = refuseInto(findings);
  const setUp = readSetUp(lines(), refuse);
  if (!setUp || findings.failed) return findings.rejection();
  const { level, script, player = defaultPlayer(hints) } = setUp;
  if (!script) return rejectFile('no-games', NO_SCRIPT);
  const read = commandReader(level);
  let steps = 0;
  for (const { text, line, at } of readScript(lines())) {
    const command = read(text);
    if (command instanceof TextFault) {
      refuse({ line, at: at + command.offset }, command);
      budget.spend(COST.otherRow, line);
    } else if (command.verb === 'MOVE') {
      steps += command.steps;
    }
    if (steps > BOX_LIMITS.steps) {
      const lastWordAt = text.trimEnd().lastIndexOf(' ') + 1;
      refuse({ line, at: at + lastWordAt }, TOO_MANY_STEPS);
      break;
    }
  }
  if (findings.failed) return findings.rejection();

  const engine = new Engine(level);
  const transcript = new Transcript();
  let isOver = false;
  for (const { text, line } of readScript(lines())) {
    // The commands may be too many to hold, so each is read again. None is at fault by now.
    const command = read(text) as Command;
    const movesBefore = engine.moves;
    const printed = run(engine, command);
    budget.spend(COST.step * (engine.moves - movesBefore) + COST.character * printed.length, line);
    if (!transcript.add(printed)) refuse({ line }, TOO_MUCH_OUTPUT);
    isOver = engine.won || command.verb === 'QUIT';
    if (isOver || findings.failed) break;
  }
  if (findings.failed) return findings.rejection();
  if (!isOver) transcript.add(FAREWELL);

  const id = fingerprint(level);
  const game = {
    name: player,
    line: script.line.number,
    level: id,
    ...describeResult(engine),
    ...describeWorking(engine),
  };
  return { games: [game], text: transcript.finish(), level: { id, board: drawStart(level) } };
}

/** What a score is made of beside its moves. The level's figures are in the order of its picture's squares. */
function describeWorking({ level, boxes, score, moves }: Engine): Partial<ScoredGame> {
  const foodTaken = sumOf(boxes, ({ food }) => sumOf(food, ({ points }) => points));
  const working = { weightPushed: score - moves + foodTaken, foodTaken };
  if (boxes.length + level.food.length > MOST_FIGURES) return working;
  const bySquare = (a: { at: Square }, b: { at: Square }): number => a.at - b.at;
  const weights = level.boxes.toSorted(bySquare).map(({ weight }) => weight);
  return { weights, foodPoints: level.food.toSorted(bySquare).map(({ points }) => points), ...working };
}
