import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import { type PlaySession, TextFault, UNPRINTABLE } from '@glibwon/core';

export type Answer = (typed: string) => Promise<string | TextFault>;

const CLEAR = '\x1b[H\x1b[J';
const HINT = 'Arrow keys move, Backspace undoes, Ctrl+C leaves. Or type a command: HELP lists them.';

/** Redraws the board after every key. `saveAs` is offered when the game ends. */
export async function playAtKeyboard(session: PlaySession, answer: Answer, saveAs: Answer | undefined): Promise<void> {
  /** The line being typed. */
  let typed = '';
  /** The reply to the last command. */
  let told = '';

  function drawScreen(): string {
    if (!session.isOver()) return `${session.board()}\n\n${session.status()}\n${HINT}\n\n${told}\n> ${typed}`;
    const prompt = saveAs ? `Save the game as (Enter for no): ${typed}` : '';
    return `${told}\n\n${session.status()}\n${prompt}`;
  }

  /** False if the text was refused. */
  async function send(to: Answer, text: string): Promise<boolean> {
    const result = await to(text);
    if (result instanceof TextFault) {
      told = result.message;
      return false;
    }
    // The board is always on screen, so DISPLAY needs no second one.
    told = session.isOver() ? result : result.replace(session.board(), '').trimEnd();
    return true;
  }

  /** Acts on the typed line. True if that ends the program: the game is saved, or the player chose not to save it. */
  async function enterLine(): Promise<boolean> {
    const line = typed.trim();
    typed = '';
    if (saveAs && session.isOver()) {
      if (line === '') return true;
      const isSaved = await send(saveAs, line);
      if (isSaved) process.stdout.write(`\n${told}`);
      return isSaved;
    }
    if (line !== '') await send(answer, line);
    return false;
  }

  emitKeypressEvents(process.stdin);
  process.stdin.setRawMode(true);
  try {
    process.stdout.write(CLEAR + drawScreen());
    const keys = on(process.stdin, 'keypress') as AsyncIterable<[string | undefined, Key]>;
    for await (const [text = '', { name = '', ctrl }] of keys) {
      if (ctrl && (name === 'c' || name === 'd')) break;
      const move = session.isOver() ? undefined : session.keys[name];
      if (move) {
        await send(answer, move);
      } else if (name === 'backspace') {
        if (typed === '' && !session.isOver()) await send(answer, 'UNDO');
        else typed = [...typed].slice(0, -1).join('');
      } else if (name === 'return' || name === 'enter') {
        const isDone = await enterLine();
        if (isDone) break;
      } else if (!UNPRINTABLE.test(text)) {
        typed += text;
      }
      process.stdout.write(CLEAR + drawScreen());
      if (session.isOver() && !saveAs) break;
    }
  } finally {
    process.stdin.setRawMode(false).pause();
    process.stdout.write('\n');
  }
}
