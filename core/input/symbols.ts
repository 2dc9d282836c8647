// What looks like a round or a game, whichever game is played.
import { startsWithLetter } from './lines.ts';

const ONE_SYMBOL = '0123456789X/';
const DIGITS_AND_MARKS = /^(?:\+?\d+|[\dXx/|*,;-]+)$/;
const DECIMAL = /^[-+]?\d{1,9}(?:[.,]\d{1,20})?(?:e[-+]?\d{1,3})?$/i;
const WIDE_OR_LOOKALIKE = /[\uff01-\uff5e\u2013\u2014\u2212\u00d7]/g;
const LOOKALIKES: Record<string, string> = { '\u2013': '-', '\u2014': '-', '\u2212': '-', '\u00d7': 'X' };

/** A round as it was meant: without full-width forms, an editor's dashes, or a spreadsheet's `8.0`. */
export function plainRound(cell: string): string {
  return isPlain(cell) || cell.length > 100 ? cell : makePlain(cell);
}

function makePlain(cell: string): string {
  const narrow = cell.replace(WIDE_OR_LOOKALIKE, (found) => LOOKALIKES[found] ?? found.normalize('NFKC'));
  if (!DECIMAL.test(narrow) || !/\.|,0+$|e/i.test(narrow)) return narrow;
  const number = Number(narrow.replace(',', '.'));
  return Number.isSafeInteger(number) ? String(number) : narrow;
}

/** Whether the cell is ASCII with no `.`, `,` or `e`. Nearly every cell is tested, so this avoids a regular expression. */
function isPlain(cell: string): boolean {
  for (let at = 0; at < cell.length; at++) {
    const code = cell.charCodeAt(at);
    if (code > 0x7f || code === 0x2e || code === 0x2c || (code | 0x20) === 0x65) return false;
  }
  return true;
}

/** Whether a word may be meant as a round of some game, rightly or not. `10` and `7/` are never part of a name. */
export function looksLikeRound(word: string): boolean {
  if (word.length === 1 && ONE_SYMBOL.includes(word)) return true;
  if (startsWithLetter(word) && word[0] !== 'X' && word[0] !== 'x') return false;
  const plain = plainRound(word);
  return DIGITS_AND_MARKS.test(plain) || DECIMAL.test(plain);
}

export function isRound(word: string, ownSymbols: RegExp | undefined): boolean {
  return looksLikeRound(word) || (ownSymbols?.test(word) ?? false);
}

const DATE_OR_PHONE = /^\d{1,4}(?:[-/]\d{1,4}){2,3}$/;

/** Whether a line is a game, perhaps mistyped, and so cannot be a team's name or a title. */
export function looksLikeGame(text: string, ownSymbols?: RegExp): boolean {
  let rounds = 0;
  let roundsAtEnd = 0;
  let last = '';
  for (const [word] of text.matchAll(/[^\s,;|"]+/g)) {
    // The first word is the name, whatever it looks like.
    if (last !== '' && isRound(word, ownSymbols)) {
      rounds++;
      roundsAtEnd++;
    } else {
      roundsAtEnd = 0;
    }
    if (rounds >= 8) return true;
    last = word;
  }
  const isRunTogether = last.length >= 10 && roundsAtEnd > 0 && !DATE_OR_PHONE.test(last);
  return roundsAtEnd >= 5 || isRunTogether;
}

/** Makes a function that looks up the character at a place in a text. It is several times as quick as a Map. */
export function indexSymbols<Value>(symbols: Record<string, Value>): (text: string, at: number) => Value | undefined {
  const length = 1 + Math.max(0x7f, ...Object.keys(symbols).map((symbol) => symbol.charCodeAt(0)));
  const byCode = new Array<Value | undefined>(length).fill(undefined);
  for (const [symbol, value] of Object.entries(symbols)) byCode[symbol.charCodeAt(0)] = value;
  return (text, at) => byCode[text.charCodeAt(at)];
}
