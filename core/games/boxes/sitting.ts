import { Fault, Findings, refusal } from '../../reading/findings.ts';
import type { Rejection } from '../../report.ts';
import { counted, printable } from '../../text/echo.ts';
import type { Hints, Sitting } from '../game.ts';
import { boardText, readBoard } from './classic/board.ts';
import { LETTERS } from './classic/moves.ts';
import { puzzlesOf } from './classic/puzzles.ts';
import { Engine } from './engine.ts';
import { BOX_LIMITS, type Level } from './level.ts';
import { tooManySteps } from './outcome.ts';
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
export function sitDown(text: string, { player }: Hints, number: number): Sitting | Rejection {
  const findings = new Findings();
  const format = isTagged(text)
    ? taggedFormat(text, player, number, findings)
    : classicFormat(text, player, number, findings);
  if (findings.failed) return findings.rejection();
  return format ? sitting(format) : refusal('no-games', `The file has no level ${number}.`);
}

function taggedFormat(
  text: string,
  player: string | undefined,
  number: number,
  findings: Findings,
): Format | undefined {
  const tags = readTags(text, findings);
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

function classicFormat(
  text: string,
  player: string | undefined,
  number: number,
  findings: Findings,
): Format | undefined {
  const puzzles = puzzlesOf(text);
  for (let skipped = 1; skipped < number; skipped++) if (puzzles.next().done) break;
  const puzzle = puzzles.next().value;
  const level = puzzle && readBoard(puzzle.board, findings);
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

function sitting({ level, draw, split, save }: Format): Sitting {
  const read = commandReader(level);
  /** The moves so far, grouped by what was typed. */
  const history: Command[][] = [];
  let engine = new Engine(level);
  let ending: Step['ending'];

  return {
    help: 'MOVE NORTH|SOUTH|EAST|WEST [steps], DISPLAY, BOX_INFO [colour], BOX_INFO_SORTED [colour], QUIT',
    keys: { up: 'MOVE NORTH', down: 'MOVE SOUTH', right: 'MOVE EAST', left: 'MOVE WEST' },
    farewell: FAREWELL,
    over: () => ending !== undefined,
    board: () => draw(engine),
    status: () =>
      `${counted(engine.moves, 'move')}, ${engine.pushes} ${engine.pushes === 1 ? 'push' : 'pushes'}, score ${engine.score}`,
    saved: () => save(history.flat()),

    enter(typed) {
      const command = read(typed);
      if (command instanceof Fault) return command;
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
