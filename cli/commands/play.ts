import { writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { Fault, playFile, printable, type Sitting } from '@glibwon/core';
import { codeOf, Failure, reasonOf } from '../failure.ts';
import { readInput, tellFindings } from '../files.ts';
import { playAtKeyboard } from '../keyboard.ts';
import { print, tell } from '../terminal.ts';

interface PlayOptions {
  level: number;
  player?: string;
  save?: string;
}

export async function play(file: string, { level, player, save }: PlayOptions): Promise<void> {
  const bytes = await readInput(file).catch((error) => Promise.reject(new Failure(`${file}: ${reasonOf(error)}`)));
  const sitting = 'errors' in bytes ? bytes : playFile(bytes, { player }, level);
  if ('errors' in sitting) return tellFindings(file, sitting);

  const saveAs = saver(sitting);
  // Finding out that the name is taken should not wait until the game has been played.
  if (save)
    await saveAs(save).then((told) => (told instanceof Fault ? Promise.reject(new Failure(told.message)) : told));
  const answer = async (typed: string): Promise<string | Fault> => {
    const [isOurs, verb = '', name = save] = /^\s*(undo|save|help)(?:\s+(\S.*?))?\s*$/i.exec(typed) ?? [];
    if (!isOurs) return sitting.enter(typed);
    if (/undo/i.test(verb)) return sitting.undo() ? '> UNDO' : 'There is nothing to undo.';
    if (/help/i.test(verb)) return `${sitting.help}, UNDO, SAVE FILE`;
    return name ? saveAs(name) : new Fault(typed.length, 'bad-command', "SAVE needs a file's name.");
  };

  if (process.stdin.isTTY && process.stdout.isTTY) {
    await playAtKeyboard(sitting, answer, save ? undefined : saveAs);
  } else await playFromPipe(sitting, answer);
  if (save) await saveAs(save).then((told) => tell(told instanceof Fault ? told.message : told));
}

/** Prints what the same commands would print in a file. A bad one is reported, and skipped. */
async function playFromPipe(sitting: Sitting, answer: (typed: string) => Promise<string | Fault>): Promise<void> {
  let number = 0;
  for await (const typed of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++;
    if (typed.trim() === '') continue;
    const told = await answer(typed);
    if (told instanceof Fault) {
      tell(`stdin:${number}:${told.at + 1}: ${told.message}`);
      process.exitCode = 1;
    } else await print(`${told}\n`);
    if (sitting.over()) return void process.stdin.destroy();
  }
  await print(`${sitting.farewell}\n`);
}

/** Overwrites only what it has itself written, so a slip cannot cost the level or an earlier game. */
function saver(sitting: Sitting): (name: string) => Promise<string | Fault> {
  const written = new Set<string>();
  return async (name) => {
    try {
      await writeFile(name, sitting.saved(), { flag: written.has(name) ? 'w' : 'wx' });
      written.add(name);
      return printable(`Saved. To enter it: glibwon upload ${name}`);
    } catch (error) {
      const why = codeOf(error) === 'EEXIST' ? 'it already exists' : reasonOf(error);
      return new Fault(0, 'bad-command', printable(`Cannot save as ${name}: ${why}. Choose another name.`));
    }
  };
}
