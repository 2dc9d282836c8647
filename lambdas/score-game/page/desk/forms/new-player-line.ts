// Reads a line that adds a player: a name, and perhaps an entering average.
import { Fault, quote, readPublicName } from '@glibwon/core/page';
import { describeTooHigh } from './edit.ts';

export type NewPlayer = { name: string; average?: number };

/** Each gives a name and an average. After only a space, a number below 30 is part of the name, as in `Player 2`. */
const WITH_AVERAGE = [
  /^(.+?) ?[([](?:avg\.? ?|average )?(\d+(?:[.,]\d+)?)[)\]]$/i,
  /^(.+?) ?[,;:=–—-]? (?:avg\.?|average):? ?(\d+(?:[.,]\d+)?)$/i,
  /^(.+?)[ -]((?:[3-9]\d|\d{3,})(?:[.,]\d+)?)$/,
  /^(.+?)(?: ?[,;:=–—] ?| - )(\d+(?:[.,]\d+)?)$/,
];
/** A word that may be a mistyped or a second average, or a line's number. */
const STRAY_NUMBER = /^\d+[.)] |(?:^|[ ,;:=([])(?![12]?\d(?:$|[ ,]))[-+l]?\d(?!st|nd|rd|th)/;

export function readNewPlayer(written: string, game: string): NewPlayer | Fault {
  const line = readPublicName(written);
  if (line instanceof Fault) return line;
  const refuse = (why: string): Fault => new Fault('bad-rules', `${quote(line)}: ${why}`);
  const [, before = line, figure] = WITH_AVERAGE.map((form) => form.exec(line)).find(Boolean) ?? [];
  const bare = before.replace(/ ?[,;:=–—-]? ?$/, '');
  const quoted = /^["“](.+)["”]$/.exec(bare)?.[1];
  if (!quoted && (!bare || STRAY_NUMBER.test(bare)))
    return refuse('Write a name and one average, as in Ann Lee, 168. Put a name that holds a number in double quotes.');
  const name = quoted ?? bare;
  if (figure === undefined) return { name };
  if (/[.,]/.test(figure)) return refuse(`An average is a whole number, such as ${Number.parseInt(figure, 10)}.`);
  const tooHigh = describeTooHigh(Number(figure), game);
  return tooHigh ? refuse(tooHigh) : { name, average: Number(figure) };
}
