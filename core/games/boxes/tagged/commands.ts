import { TextFault } from '../../../text/fault.ts';
import { quote } from '../../../text/format.ts';
import { foldName } from '../../../text/names.ts';
import { DIRECTIONS, type Direction, type Level } from '../level.ts';

export type Move = { verb: 'MOVE'; direction: Direction; steps: number };
export type Command =
  | Move
  | { verb: 'BOX_INFO' | 'BOX_INFO_SORTED'; box?: { index: number; colour: string } }
  | { verb: 'DISPLAY' | 'QUIT' };

type BoxesByColour = Map<string, { index: number; colour: string }>;

/** The longest command has three words, so a fourth is enough to refuse it. */
const MOST_WORDS = 4;
/** A longer word is no colour, and folding it would be slow. */
const LONGEST_COLOUR = 1000;

/** Makes a function that reads one command, and knows this level's boxes. */
export function commandReader({ boxes }: Level): (text: string) => Command | TextFault {
  const byColour = new Map(boxes.map(({ colour }, index) => [foldName(colour), { index, colour }]));
  return (text) => readCommand(text, byColour);
}

function readCommand(text: string, byColour: BoxesByColour): Command | TextFault {
  const words: RegExpMatchArray[] = [];
  for (const word of text.matchAll(/\S+/g)) {
    words.push(word);
    if (words.length === MOST_WORDS) break;
  }
  const [written = '', first, second] = words.map(([word]) => word);
  const faultAt = (word: number, message: string): TextFault =>
    new TextFault(words[word]?.index ?? text.trimEnd().length, 'bad-command', message);
  const endAfter = (length: number, command: Command): Command | TextFault =>
    words.length > length ? faultAt(length, 'There is more after the command. Put one command on each line.') : command;

  const verb = written.toUpperCase();
  switch (verb) {
    case 'DISPLAY':
    case 'QUIT':
      return endAfter(1, { verb });
    case 'BOX_INFO':
    case 'BOX_INFO_SORTED': {
      if (first === undefined) return { verb };
      const box = first.length > LONGEST_COLOUR ? undefined : byColour.get(foldName(first));
      if (!box) return faultAt(1, `There is no ${quote(first)} box. Name a box's colour, or none for them all.`);
      return endAfter(2, { verb, box });
    }
    case 'MOVE': {
      const direction = DIRECTIONS.find((each) => each === first?.toUpperCase());
      if (!direction) return faultAt(1, `MOVE needs a direction. Use ${DIRECTIONS.join(', ')}.`);
      const steps = second ?? '1';
      if (!/^\d+$/.test(steps) || Number(steps) === 0) {
        return faultAt(2, `${quote(steps)} is not a number of steps. Give a whole number from 1.`);
      }
      return endAfter(3, { verb, direction, steps: Number(steps) });
    }
    default:
      return faultAt(0, `${quote(written)} is not a command. Use MOVE, DISPLAY, BOX_INFO, BOX_INFO_SORTED or QUIT.`);
  }
}

/** Prints a command as it is echoed and saved. */
export function commandText(command: Command): string {
  if (command.verb === 'MOVE') return `MOVE ${command.direction} ${command.steps}`;
  return 'box' in command && command.box ? `${command.verb} ${command.box.colour}` : command.verb;
}
