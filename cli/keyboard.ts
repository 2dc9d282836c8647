import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import { type PlaySession, TextFault, UNPRINTABLE } from '@glibwon/core';

export type Answer = (typed: string) => Promise<string | TextFault>;

const CLEAR = '\x1b[H\x1b[J';
const HINT = 'Arrow keys move, Backspace undoes, Ctrl+C leaves. Or type a command: HELP lists them.';

/** Redraws the board after every key. `saveAs` is offered when the game ends. */
export async function playAtKeyboard(session: PlaySession, answer: Answer, saveAs: Answer | undefined): Promise<void> {
  let [typed, told] = ['', ''];
  const draw = (): void => {
    const screen = session.isOver()
      ? `${told}\n\n${session.status()}\n${saveAs ? `Save the game as (Enter for no): ${typed}` : ''}`
      : `${session.board()}\n\n${session.status()}\n${HINT}\n\n${told}\n> ${typed}`;
    process.stdout.write(CLEAR + screen);
  };
  const send = async (to: Answer, text: string): Promise<boolean> => {
    const result = await to(text);
    if (result instanceof TextFault) told = result.message;
    // The board is always on screen, so DISPLAY needs no second one.
    else told = session.isOver() ? result : result.replace(session.board(), '').trimEnd();
    return !(result instanceof TextFault);
  };

  emitKeypressEvents(process.stdin);
  process.stdin.setRawMode(true);
  try {
    draw();
    const keys = on(process.stdin, 'keypress') as AsyncIterable<[string | undefined, Key]>;
    for await (const [text = '', { name = '', ctrl }] of keys) {
      if (ctrl && (name === 'c' || name === 'd')) break;
      const move = session.isOver() ? undefined : session.keys[name];
      if (move) await send(answer, move);
      else if (name === 'backspace' && typed === '' && !session.isOver()) await send(answer, 'UNDO');
      else if (name === 'backspace') typed = [...typed].slice(0, -1).join('');
      else if (name === 'return' || name === 'enter') {
        const line = typed.trim();
        typed = '';
        if (saveAs && session.isOver()) {
          if (line === '') break;
          if (await send(saveAs, line)) return void process.stdout.write(`\n${told}`);
        } else if (line !== '') await send(answer, line);
      } else if (!UNPRINTABLE.test(text)) typed += text;
      draw();
      if (session.isOver() && !saveAs) break;
    }
  } finally {
    process.stdin.setRawMode(false).pause();
    process.stdout.write('\n');
  }
}
