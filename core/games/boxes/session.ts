import { Budget } from '../../input/budget.ts';
import type { Rejection } from '../../schemas.ts';
import { printable } from '../../text/format.ts';
import { Findings, type Line, rejectFile, TextFault } from '../../text/problems.ts';
import type { Hints, PlaySession, ReadLines } from '../game.ts';
import { boardText, readBoard } from './classic/board.ts';
import { LETTERS } from './classic/moves.ts';
import { readPuzzles } from './classic/puzzles.ts';
import { Engine } from './engine.ts';
import { BOX_LIMITS, type Level } from './level.ts';
import { formatMoves, formatPushes, tooManySteps } from './outcome.ts';
import { type Command, commandReader, commandText } from './tagged/commands.ts';
import { display, FAREWELL, run, type Step } from './tagged/run.ts';
import { readSetUp, setUpText } from './tagged/set-up.ts';
import { isTagged, readTags } from './tagged/tags.ts';

/** What differs between playing the two kinds of file. */
interface Format {
  level: Level;
  draw(engine: Engine): string;
  /** The commands that one typed command stands for. */
  split(command: Command): Command[];
  save(commands: Command[]): string;
}

const WRAP = /.{1,70}/g;

/** Sets a level up to be played from its start. Any moves in the file are left aside. */
export function startSession(lines: ReadLines, { player }: Hints, number: number): PlaySession | Rejection {
  const findings = new Findings();
  const format = isTagged(lines())
    ? openTagged(lines(), player, number, findings)
    : openClassic(lines(), player, number, findings);
  if (findings.failed) return findings.rejection();
  return format ? createSession(format) : rejectFile('no-games', `The file has no level ${number}.`);
}

function openTagged(
  lines: Iterable<Line>,
  player: string | undefined,
  number: number,
  findings: Findings,
): Format | undefined {
  const tags = readTags(lines, findings);
  const setUp = tags && readSetUp(tags.elements, findings);
  if (!setUp || number !== 1) return undefined;
  const head = setUpText({ ...setUp, player: player ?? setUp.player });
  return {
    level: setUp.level,
    draw: display,
    split: (command) => [command],
    save: (commands) =>
      `${head}<command>\n${commands.map((command) => `${commandText(command)}\n`).join('')}</command>\n`,
  };
}

function openClassic(
  lines: Iterable<Line>,
  player: string | undefined,
  number: number,
  findings: Findings,
): Format | undefined {
  const puzzles = readPuzzles(lines);
  for (let skipped = 1; skipped < number; skipped++) if (puzzles.next().done) break;
  const puzzle = puzzles.next().value;
  const level = puzzle && readBoard(puzzle.board, findings, new Budget());
  if (!level) return undefined;
  return {
    level,
    draw: (engine) => boardText(engine),
    // Each letter of a solution is a command, so the win is tested after every step.
    split: (command) =>
      command.verb === 'MOVE'
        ? Array(Math.min(command.steps, BOX_LIMITS.side)).fill({ ...command, steps: 1 })
        : [command],
    save(commands) {
      const engine = new Engine(level);
      const head = `${boardText(engine, '-')}\nTitle: ${printable(puzzle.title)}\n${player ? `Player: ${player}\n` : ''}`;
      const letters = commands.map((command) => {
        const { pushes } = engine;
        if (command.verb !== 'MOVE' || !engine.step(command.direction)) return '';
        return engine.pushes > pushes ? LETTERS[command.direction].toUpperCase() : LETTERS[command.direction];
      });
      return `${head}\nSolution\n${letters.join('').replace(WRAP, '$&\n')}`;
    },
  };
}

function createSession({ level, draw, split, save }: Format): PlaySession {
  const read = commandReader(level);
  /** The moves so far, grouped by what was typed. */
  const history: Command[][] = [];
  let engine = new Engine(level);
  let ending: Step['ending'];

  return {
    help: 'MOVE NORTH|SOUTH|EAST|WEST [steps], DISPLAY, BOX_INFO [colour], BOX_INFO_SORTED [colour], QUIT',
    keys: { up: 'MOVE NORTH', down: 'MOVE SOUTH', right: 'MOVE EAST', left: 'MOVE WEST' },
    farewell: FAREWELL,
    isOver: () => ending !== undefined,
    board: () => draw(engine),
    status: () => `${formatMoves(engine.moves)}, ${formatPushes(engine.pushes)}, score ${engine.score}`,
    save: () => save(history.flat()),

    enter(typed) {
      const command = read(typed);
      if (command instanceof TextFault) return command;
      if (command.verb === 'MOVE' && command.steps > BOX_LIMITS.steps) return tooManySteps(0);
      const [printed, moved]: [string[], Command[]] = [[], []];
      for (const part of split(command)) {
        const { moves } = engine;
        const step = run(engine, part, draw);
        printed.push(step.text);
        ending = step.ending;
        if (engine.moves > moves || ending === 'won') moved.push(part);
        if (ending || engine.moves === moves) break;
      }
      if (moved.length > 0) history.push(moved);
      return printed.join('\n');
    },

    undo() {
      if (!history.pop()) return false;
      engine = new Engine(level);
      for (const command of history.flat()) run(engine, command, draw);
      return true;
    },
  };
}
