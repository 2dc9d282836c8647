/** Characters that could move a cursor, break a line or reverse the text around them. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;
const EVERY_UNPRINTABLE = new RegExp(UNPRINTABLE, 'gu');

/** Makes a user's text safe for a terminal or a log. */
export function printable(text: string): string {
  return text.replace(EVERY_UNPRINTABLE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A user's text as a message cites it: escaped, cut short and in quotes. */
export function cited(text: string): string {
  const kept = text.length <= 40 ? text : [...text.slice(0, 80)].slice(0, 40).join('');
  return `"${printable(kept)}${kept.length < text.length ? '...' : ''}"`;
}

export function grouped(count: number): string {
  return count < 1000 ? String(count) : String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
