import { type ErrorCode, type Fault, TextFault } from '../../../text/fault.ts';

const DEEPEST = 100;

/**
 * Spells out `3r2(ul)`, as the offset in `written` of each character. The length is worked out first, so
 * `9999(9999(9999(rl)))` costs no more than its own twenty characters. Gives `tooLong` where it passes `most`.
 */
export function expand(written: string, most: number, code: ErrorCode, tooLong: Fault): Int32Array | TextFault {
  const length = walk(written, most, code, tooLong);
  if (length instanceof TextFault) return length;
  const origins = new Int32Array(length);
  walk(written, most, code, tooLong, origins);
  return origins;
}

/** Gives the length, and writes the offsets `into` an array if there is one. */
function walk(written: string, most: number, code: ErrorCode, tooLong: Fault, into?: Int32Array): number | TextFault {
  const groups: { at: number; start: number; times: number }[] = [];
  let length = 0;
  /** The count being read, and its offset, which is -1 if there is none. */
  let times = 0;
  let countAt = -1;
  /** Repeats what has been spelled since `start`. False if that passes `most`. */
  const repeat = (start: number, copies: number): boolean => {
    const period = length - start;
    const end = start + period * copies;
    if (into) {
      for (let at = length; at < end; at++) into[at] = into[at - period] ?? 0;
    }
    length = end;
    return length <= most;
  };

  for (let at = 0; at < written.length; at++) {
    const character = written.charAt(at);
    if (character >= '0' && character <= '9') {
      if (countAt < 0) countAt = at;
      times = Math.min(10 * times + Number(character), most + 1);
      continue;
    }
    const hasCount = countAt >= 0;
    const from = hasCount ? countAt : at;
    const copies = hasCount ? times : 1;
    // Leaving `countAt` set makes this count the error below.
    if (copies === 0 || (character === ')' && hasCount)) break;
    times = 0;
    countAt = -1;
    if (character === '(') {
      groups.push({ at: from, start: length, times: copies });
      if (groups.length > DEEPEST)
        return new TextFault(at, 'too-large', `Brackets nest past the limit of ${DEEPEST}. Use fewer.`);
    } else if (character === ')') {
      const group = groups.pop();
      if (!group) return new TextFault(at, code, 'This bracket closes nothing. Remove it.');
      if (!repeat(group.start, group.times)) return tooLong.at(group.at);
    } else {
      if (into) into[length] = at;
      length++;
      if (!repeat(length - 1, copies)) return tooLong.at(from);
    }
  }
  if (countAt >= 0)
    return new TextFault(countAt, code, 'This count repeats nothing. Give a number from 1, and then what to repeat.');
  const [open] = groups;
  return open ? new TextFault(open.at, code, 'This bracket is never closed. Add a ).') : length;
}
