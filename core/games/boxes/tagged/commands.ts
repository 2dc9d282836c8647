import { quote } from '../../../text/format.ts';
import { foldName } from '../../../text/names.ts';
import { TextFault } from '../../../text/problems.ts';
import { DIRECTIONS, type Direction, type Level } from '../level.ts';

export type Move = { verb: 'MOVE'; direction: Direction; steps: number };
export type Command =
  | Move
  | { verb: 'BOX_INFO' | 'BOX_INFO_SORTED'; box?: { index: number; colour: string } }
  | { verb: 'DISPLAY' | 'QUIT' };

/** Reads one command of this level's. */
export function commandReader({ boxes }: Level): (text: string) => Command | TextFault {
  const byColour = new Map(boxes.map(({ colour }, index) => [foldName(colour), { index, colour }]));
  return (text) => {
    const words: RegExpMatchArray[] = [];
    for (const word of text.matchAll(/\S+/g)) if (words.push(word) > 3) break;
    const [written = '', first, second] = words.map(([word]) => word);
    const fault = (word: number, message: string): TextFault =>
      new TextFault(words[word]?.index ?? text.trimEnd().length, 'bad-command', message);
    const endingAt = (length: number, command: Command): Command | TextFault =>
      words.length > length ? fault(length, 'There is more after the command. Put one command on each line.') : command;

    const verb = written.toUpperCase();
    if (verb === 'DISPLAY' || verb === 'QUIT') return endingAt(1, { verb });
    if (verb === 'BOX_INFO' || verb === 'BOX_INFO_SORTED') {
      const box = first === undefined || first.length > 1000 ? undefined : byColour.get(foldName(first));
      if (first !== undefined && !box)
        return fault(1, `There is no ${quote(first)} box. Name a box's colour, or none for them all.`);
      return endingAt(2, { verb, box });
    }
    if (verb !== 'MOVE')
      return fault(0, `${quote(written)} is not a command. Use MOVE, DISPLAY, BOX_INFO, BOX_INFO_SORTED or QUIT.`);
    const direction = DIRECTIONS.find((each) => each === first?.toUpperCase());
    if (!direction) return fault(1, `MOVE needs a direction. Use ${DIRECTIONS.join(', ')}.`);
    if (second !== undefined && !(/^\d+$/.test(second) && Number(second) > 0))
      return fault(2, `${quote(second)} is not a number of steps. Give a whole number from 1.`);
    return endingAt(3, { verb, direction, steps: Number(second ?? 1) });
  };
}

/** As it is echoed and saved. */
export function commandText(command: Command): string {
  if (command.verb === 'MOVE') return `MOVE ${command.direction} ${command.steps}`;
  return 'box' in command && command.box ? `${command.verb} ${command.box.colour}` : command.verb;
}
