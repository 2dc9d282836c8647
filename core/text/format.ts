// Text for people: safe quoting and numbers.

/** Characters that could move a cursor, break a line or reverse the text around them. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;
const EVERY_UNPRINTABLE = new RegExp(UNPRINTABLE, 'gu');

/** Makes a user's text safe for a terminal or a log. */
export function printable(text: string): string {
  return text.replace(EVERY_UNPRINTABLE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const EMAIL = /[^\s,;|"@]+@[^\s,;|"@]+\.\p{L}{2,}/gu;
/** Such as `555-0101`, `(415) 555 0101`, `+44 20 7946 0000` and `07700900123`, but no date, season, id or list of scores. */
const PHONE =
  /(?<![\w./-])(?:\+\d(?:[ .()-]{0,2}\d){7,14}|(?:\(\d{3}\) ?|(?:1[.-])?\d{3}[.-])?\d{3}[.-]\d{4}|\(\d{3}\) ?\d{3} \d{4}|\d{3} \d{3} \d{4}|0\d{2,4} \d{3,4} ?\d{3,4}|0\d{9,10}|[2-9]\d{9})(?![\w/-]|\.\d)/g;

/** A cell that has slipped into the wrong column must not put an address or a telephone number in the log. */
export function hideAddresses(text: string): string {
  return text.replace(EMAIL, '(an e-mail address)').replace(PHONE, '(a telephone number)');
}

/** A user's text for use in a message: escaped, cut short and in double quotes. */
export function quote(written: string): string {
  // The slices bound the work on a huge text. Spreading then cuts between characters, never inside one.
  const text = hideAddresses(written.slice(0, 300));
  const kept = text.length <= 40 ? text : [...text.slice(0, 80)].slice(0, 40).join('');
  return `"${printable(kept)}${kept.length < text.length ? '...' : ''}"`;
}

export function formatNumber(number: number): string {
  return number < 1000 ? String(number) : String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

/** Such as `1, 2 and 3`. */
export function listWords(words: string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} and ${words.at(-1)}` : words.join('');
}

export function formatOrdinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  if (isTeen) return `${number}th`;
  const suffix = ['th', 'st', 'nd', 'rd'][number % 10] ?? 'th';
  return `${number}${suffix}`;
}

/** Compares by UTF-16 unit, so that the order is the same in every locale. */
export function compareTexts(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

export function countCharacters(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    count++;
    const takesTwoUnits = (text.codePointAt(at) ?? 0) > 0xffff;
    if (takesTwoUnits) at++;
  }
  return count;
}

/** Names a column as a spreadsheet does: 0 is A, and 26 is AA. */
export function nameColumn(column: number): string {
  const lastLetter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? lastLetter : nameColumn(Math.floor(column / 26) - 1) + lastLetter;
}
