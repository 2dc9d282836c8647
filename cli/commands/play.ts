import { writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { type PlaySession, printable, TextFault } from '@glibwon/core';
import { startSession } from '@glibwon/core/score';
import { describeError, Failure, getErrorCode } from '../failure.ts';
import { readInput, tellFindings } from '../files.ts';
import { type Answer, playAtKeyboard } from '../keyboard.ts';
import { print, tell } from '../terminal.ts';

type PlayOptions = { level: number; player?: string; save?: string };

export async function play(file: string, { level, player, save }: PlayOptions): Promise<void> {
  const bytes = await readInput(file).catch((error) => {
    throw new Failure(`${file}: ${describeError(error)}`);
  });
  const session = 'errors' in bytes ? bytes : startSession(bytes, { player }, level);
  if ('errors' in session) return tellFindings(file, session);

  const saveAs = makeSaver(session);
  // Save once before play starts, so that the player learns at once if the name is taken.
  if (save) {
    const saved = await saveAs(save);
    if (saved instanceof TextFault) throw new Failure(saved.message);
  }
  const answer: Answer = async (typed) => {
    const [isBuiltIn, verb = '', name = save] = /^\s*(undo|save|help)(?:\s+(\S.*?))?\s*$/i.exec(typed) ?? [];
    if (!isBuiltIn) return session.enter(typed);
    if (/undo/i.test(verb)) return session.undo() ? '> UNDO' : 'There is nothing to undo.';
    if (/help/i.test(verb)) return `${session.help}, UNDO, SAVE FILE`;
    return name ? saveAs(name) : new TextFault(typed.length, 'bad-command', "SAVE needs a file's name.");
  };

  if (process.stdin.isTTY && process.stdout.isTTY) await playAtKeyboard(session, answer, save ? undefined : saveAs);
  else await playFromPipe(session, answer);
  if (save) {
    const saved = await saveAs(save);
    tell(saved instanceof TextFault ? saved.message : saved);
  }
}

/** Prints what the same commands would print in a file. A bad one is reported, and skipped. */
async function playFromPipe(session: PlaySession, answer: Answer): Promise<void> {
  let number = 0;
  for await (const typed of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++;
    if (typed.trim() === '') continue;
    const told = await answer(typed);
    if (told instanceof TextFault) {
      tell(`stdin:${number}:${told.offset + 1}: ${told.message}`);
      process.exitCode = 1;
    } else {
      await print(`${told}\n`);
    }
    if (session.isOver()) {
      process.stdin.destroy();
      return;
    }
  }
  await print(`${session.farewell}\n`);
}

/** Overwrites only what it has itself written, so a slip cannot cost the level or an earlier game. */
function makeSaver(session: PlaySession): Answer {
  const written = new Set<string>();
  return async (name) => {
    try {
      await writeFile(name, session.save(), { flag: written.has(name) ? 'w' : 'wx' });
      written.add(name);
      return printable(`Saved. To enter it: glibwon upload ${name}`);
    } catch (error) {
      const why = getErrorCode(error) === 'EEXIST' ? 'it already exists' : describeError(error);
      return new TextFault(0, 'bad-command', printable(`Cannot save as ${name}: ${why}. Choose another name.`));
    }
  };
}
