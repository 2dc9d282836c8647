// Text for people: safe quoting and numbers.

/** Characters that could move a cursor, break a line or reverse the text around them. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;
const EVERY_UNPRINTABLE = new RegExp(UNPRINTABLE, 'gu');

/** Makes a user's text safe for a terminal or a log. */
export function printable(text: string): string {
  return text.replace(EVERY_UNPRINTABLE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A cell that has slipped into the wrong column must not put an address in the log. */
export function hideAddresses(text: string): string {
  return text.replace(/[^\s,;|"@]+@[^\s,;|"@]+\.\p{L}{2,}/gu, '(an e-mail address)');
}

/** A user's text for use in a message: escaped, cut short and in double quotes. */
export function quote(written: string): string {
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

/** By UTF-16 unit, so that the order is the same in every locale. */
export function compareTexts(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

export function countCharacters(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1) count++;
  return count;
}
