import { LIMITS } from '../limits.ts';
import { cited, UNPRINTABLE } from '../text/echo.ts';
import { characterCount } from '../text/measure.ts';
import { Fault } from './findings.ts';

const ALREADY_CLEAN = /^[!-~]{1,100}$/;

/** Tabs, every kind of space, and the invisible marks that chat programs leave. Joiners are not among them. */
export const SPACING = /[\t\p{Zs}\u200b\u200e\u200f\u2060\ufeff]+/gu;

/** Puts the name of a player, team or league in NFC with single spaces, or says why it cannot be one. */
export function readName(written: string, at = 0): string | Fault {
  if (ALREADY_CLEAN.test(written)) return written;
  const refuse = (why: string): Fault => new Fault(at, 'bad-name', why);
  const spaced = written.replace(SPACING, ' ').replace(/^ | $/g, '');
  if (spaced === '') return refuse('The name is missing. Put one before the rounds.');
  // Normalising is slow on a long run of accents, and joins at most four characters into one.
  const name = spaced.length > 8 * LIMITS.nameCharacters ? spaced : spaced.normalize('NFC');
  if (characterCount(name) > LIMITS.nameCharacters) {
    return refuse(`${cited(name)} is longer than the limit of ${LIMITS.nameCharacters} characters. Shorten it.`);
  }
  if (UNPRINTABLE.test(name)) return refuse(`${cited(name)} holds a control character or a line break. Remove it.`);
  if (name.includes('\ufffd')) {
    return refuse(
      `${cited(name)} has lost a letter to a wrong encoding. Retype it and save as UTF-8, or send the file as application/octet-stream.`,
    );
  }
  return name;
}

/** The form in which two names are compared. */
export function folded(name: string): string {
  return name.toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
}
