import { LIMITS } from '../limits.ts';
import { Fault, LOST_CHARACTER } from './fault.ts';
import { countCharacters, hideAddresses, quote, UNPRINTABLE } from './format.ts';

/** Tabs, every kind of space, and the invisible marks that chat programs leave. Not joiners, which some names need. */
export const SPACING = /[\t\p{Zs}\u200b\u200e\u200f\u2060\ufeff]+/gu;

/** Words of printable Latin letters with single spaces, which `readName` need not clean. */
const ALREADY_CLEAN = /^[!-~\u00a1-\u024f]+(?: [!-~\u00a1-\u024f]+)*$/;
const ASCII = /^[ -~]*$/;

/** Puts the name of a player, team or league in NFC with single spaces, or says why it cannot be one. */
export function readName(written: string): string | Fault {
  if (written.length <= LIMITS.nameCharacters && ALREADY_CLEAN.test(written)) return written;
  const refuse = (why: string): Fault => new Fault('bad-name', why);
  const spaced = written.replace(SPACING, ' ').replace(/^ | $/g, '');
  if (spaced === '') return refuse('The name is missing. Put one before the rounds.');
  // Normalising is slow on a long run of accents, so skip it for a name that would still be too long afterwards.
  const isFarTooLong = spaced.length > 8 * LIMITS.nameCharacters;
  const name = isFarTooLong ? spaced : spaced.normalize('NFC');
  if (countCharacters(name) > LIMITS.nameCharacters) {
    return refuse(`${quote(name)} is longer than the limit of ${LIMITS.nameCharacters} characters. Shorten it.`);
  }
  if (UNPRINTABLE.test(name)) return refuse(`${quote(name)} holds a control character or a line break. Remove it.`);
  if (name.includes(LOST_CHARACTER)) return refuse(`${quote(name)} has lost a letter to a wrong encoding. Retype it.`);
  return name;
}

/** Reads a name that a report will show to everyone, and so must hold no e-mail address or telephone number. */
export function readPublicName(written: string): string | Fault {
  const name = readName(written);
  if (name instanceof Fault) return name;
  const holdsAddress = /[@\d]/.test(name) && hideAddresses(name) !== name;
  if (!holdsAddress) return name;
  return new Fault(
    'bad-name',
    'This name holds an e-mail address or a telephone number, and names are public. Remove it.',
  );
}

/** The form in which two names are compared. Upper-casing makes ß match ss. It skips ı, which must not match i. */
export function foldName(name: string): string {
  const lower = name.toLowerCase();
  if (ASCII.test(lower)) return lower;
  return lower.replace(/[^ı]+/g, (letters) => letters.toUpperCase().toLowerCase()).normalize('NFC');
}

export function isRulesFile(fileName: string): boolean {
  return /^league\.ya?ml$/i.test(fileName);
}
