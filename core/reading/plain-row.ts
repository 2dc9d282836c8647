import type { Row } from './row.ts';

const SPACE = 0x20;

/** The ASCII characters that mean nothing special to the reader. */
const ORDINARY = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w'/*+()-]/.test(String.fromCharCode(code))));

/** Every word of up to two characters, made once: cutting each out of its line is most of the cost of reading. */
const shortWords = new Array<string | undefined>(128 * 128).fill(undefined);

/**
 * A shortcut for the commonest line, a one-word name and rounds with only spaces between. Gives nothing for any other.
 * If the result is a valid game it is what the full reading would give, but it has no offsets for an error.
 */
export function plainRow(text: string): Row | undefined {
  const rounds: string[] = [];
  let name: string | undefined;
  let nameAt = 0;
  for (let at = 0; at < text.length; at++) {
    const first = text.charCodeAt(at);
    if (first === SPACE) continue;
    const start = at;
    let key = 0;
    for (let code = first; code !== SPACE; code = ++at < text.length ? text.charCodeAt(at) : SPACE) {
      if (code > 127 || ORDINARY[code] === 0) return undefined;
      key = (key << 7) | code;
    }
    if (name === undefined) {
      name = text.slice(start, at);
      nameAt = start;
    } else if (at - start > 5 || rounds.length > 30) return undefined;
    else if (at - start > 2) rounds.push(text.slice(start, at));
    else {
      const word = shortWords[key] ?? text.slice(start, at);
      shortWords[key] = word;
      rounds.push(word);
    }
  }
  return name === undefined ? undefined : { name, nameAt, rounds, starts: [] };
}
