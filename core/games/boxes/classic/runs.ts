import { type ErrorCode, type Fault, TextFault } from '../../../text/problems.ts';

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
  let [length, times, countAt] = [0, 0, -1];
  const repeat = (start: number, copies: number): boolean => {
    const end = start + (length - start) * copies;
    for (let at = length; into && at < end; at++) into[at] = into[at - (length - start)] ?? 0;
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
    const [from, copies] = countAt < 0 ? [at, 1] : [countAt, times];
    if (copies === 0 || (character === ')' && countAt >= 0)) break;
    [times, countAt] = [0, -1];
    if (character === '(') {
      if (groups.push({ at: from, start: length, times: copies }) > DEEPEST)
        return new TextFault(at, 'too-large', `Brackets nest past the limit of ${DEEPEST}. Use fewer.`);
    } else if (character === ')') {
      const group = groups.pop();
      if (!group) return new TextFault(at, code, 'This bracket closes nothing. Remove it.');
      if (!repeat(group.start, group.times)) return tooLong.at(group.at);
    } else {
      if (into) into[length] = at;
      if (!repeat(length++, copies)) return tooLong.at(from);
    }
  }
  if (countAt >= 0)
    return new TextFault(countAt, code, 'This count repeats nothing. Give a number from 1, and then what to repeat.');
  const [open] = groups;
  return open ? new TextFault(open.at, code, 'This bracket is never closed. Add a ).') : length;
}
