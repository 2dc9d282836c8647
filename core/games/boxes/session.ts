import { Budget } from '../../input/budget.ts';
import type { Rejection } from '../../schemas.ts';
import { TextFault } from '../../text/fault.ts';
import { printable } from '../../text/format.ts';
import { Findings, rejectFile } from '../../text/problems.ts';
import type { Hints, PlaySession, ReadLines } from '../game.ts';
import { boardText, readBoard } from './classic/board.ts';
import { movesText } from './classic/moves.ts';
import { readPuzzles } from './classic/puzzles.ts';
import { Engine } from './engine.ts';
import type { Level } from './level.ts';
import { formatMoves, formatPushes } from './outcome.ts';
import { BOX_LIMITS, type Refuse, refuseInto, TOO_MANY_STEPS } from './problems.ts';
import { commandReader, commandText, type Move } from './tagged/commands.ts';
import { display, FAREWELL, run } from './tagged/run.ts';
import { readSetUp, setUpText } from './tagged/set-up.ts';
import { isTagged } from './tagged/tags.ts';

/** What differs between playing the two kinds of file. */
interface Format {
  level: Level;
  draw(engine: Engine): string;
  /** The moves that one typed move stands for. */
  split(move: Move): Move[];
  save(moves: Move[]): string;
}

/** Sets a level up to be played from its start. Any moves in the file are left aside. */
export function startSession(lines: ReadLines, hints: Hints, number: number): PlaySession | Rejection {
  const findings = new Findings();
  const open = isTagged(lines()) ? openTagged : openClassic;
  const format = open(lines, hints, number, refuseInto(findings));
  if (findings.failed) return findings.rejection();
  return format ? createSession(format) : rejectFile('no-games', `The file has no level ${number}.`);
}

function openTagged(lines: ReadLines, { player }: Hints, number: number, refuse: Refuse): Format | undefined {
  const setUp = readSetUp(lines(), refuse);
  if (!setUp || number !== 1) return undefined;
  const head = setUpText(setUp.level, player ?? setUp.player);
  const save = (moves: Move[]): string => [head, '<command>', ...moves.map(commandText), '</command>\n'].join('\n');
  return { level: setUp.level, draw: display, split: (move) => [move], save };
}

function openClassic(lines: ReadLines, { player }: Hints, number: number, refuse: Refuse): Format | undefined {
  const puzzles = readPuzzles(lines());
  let puzzle = puzzles.next().value;
  for (let at = 1; puzzle && at < number; at++) puzzle = puzzles.next().value;
  if (!puzzle) return undefined;
  const level = readBoard(puzzle.board, refuse, new Budget());
  if (!level) return undefined;
  const notes = `Title: ${printable(puzzle.title)}\n${player ? `Player: ${player}\n` : ''}`;
  return {
    level,
    draw: boardText,
    // Each letter of a solution is a command, so the win is tested after every step.
    split: (move) => Array(Math.min(move.steps, BOX_LIMITS.side)).fill({ ...move, steps: 1 }),
    save: (moves) => `${boardText(new Engine(level), '-')}\n${notes}\nSolution\n${movesText(level, moves)}`,
  };
}

function createSession({ level, draw, split, save }: Format): PlaySession {
  const read = commandReader(level);
  /** The moves so far, grouped by what was typed. */
  const history: Move[][] = [];
  let engine = new Engine(level);
  let hasQuit = false;

  return {
    help: 'MOVE NORTH|SOUTH|EAST|WEST [steps], DISPLAY, BOX_INFO [colour], BOX_INFO_SORTED [colour], QUIT',
    keys: { up: 'MOVE NORTH', down: 'MOVE SOUTH', right: 'MOVE EAST', left: 'MOVE WEST' },
    farewell: FAREWELL,
    isOver: () => hasQuit || engine.won,
    board: () => draw(engine),
    status: () => `${formatMoves(engine)}, ${formatPushes(engine)}, score ${engine.score}`,
    save: () => save(history.flat()),

    enter(typed) {
      const command = read(typed);
      if (command instanceof TextFault) return command;
      hasQuit = command.verb === 'QUIT';
      if (command.verb !== 'MOVE') return run(engine, command, draw);
      if (command.steps > BOX_LIMITS.steps) return TOO_MANY_STEPS.at(0);
      const printed: string[] = [];
      const made: Move[] = [];
      for (const move of split(command)) {
        const movesBefore = engine.moves;
        printed.push(run(engine, move, draw));
        const isBlocked = engine.moves === movesBefore;
        if (isBlocked) break;
        made.push(move);
        if (engine.won) break;
      }
      if (made.length > 0) history.push(made);
      return printed.join('\n');
    },

    undo() {
      if (!history.pop()) return false;
      engine = new Engine(level);
      for (const move of history.flat()) run(engine, move, draw);
      return true;
    },
  };
}
