// Files at the limits, each built to make a different part of the reader hold as much as it can.
import { LIMITS } from '@glibwon/core';
import { count } from '../support/samples.ts';
import { workbook } from '../support/workbook.ts';
import { accentedName, teamFile } from './files.ts';

const PERFECT = 'X'.repeat(12);
const TAGS = '<board>3 3</board><player>1 1</player><box>red 2 2 1</box><target>3 3</target>\n';
const BOARD = '#####\n#@$.#\n#####\n\n';
const [RECORDED, REJECTED] = [/== Recorded/, /== Rejected/];

/** As many lines as fit in the limit, or `most`. */
function fill(head, line, { tail = '', most = Infinity } = {}) {
  const lines = [];
  let room = LIMITS.fileBytes - Buffer.byteLength(head + tail);
  for (let n = 0; n < most; n++) {
    const text = `${line(n)}\n`;
    room -= Buffer.byteLength(text);
    if (room < 0) break;
    lines.push(text);
  }
  return head + lines.join('') + tail;
}

const name = (n) => `Ł${n.toString(36)}`;

export const LARGEST = {
  'Plain glibwon lines': [() => teamFile(1_250_000), RECORDED],
  'Accented names': [() => teamFile(940_000, { name: accentedName }), RECORDED],
  'The shortest ten-pin lines': [() => fill('Game: tenpin\n', () => `A ${PERFECT}`), RECORDED],
  'Tied winners, all different': [() => fill('Game: tenpin\n', (n) => `${name(n)} ${PERFECT}`), RECORDED],
  "One player's log": [() => fill('Game: tenpin\nPlayer: Łucja Nov\n', () => PERFECT), RECORDED],
  'Rows of totals': [
    () => fill('Scores: totals\n', (n) => `${name(n)}${' 200'.repeat(9)}`, { most: 460_000 }),
    RECORDED,
  ],
  'A report past its limit': [() => fill('Scores: totals\n', () => `${'Ł'.repeat(100)}${' 9'.repeat(99)}`), /limit/],
  'Teams taking turns': [() => fill('Name,Team,Score\n', (n) => `A,${name(n % LIMITS.teams)},200`), RECORDED],
  'Bad lines': [() => fill('', () => 'A 1 2 Q'), REJECTED],
  'One long line': [() => fill('', () => 'Ł 1').replaceAll('\n', ' '), REJECTED],
  'High scores': [() => fill('', (n) => `300=${name(n)}`), RECORDED],
  'A workbook of short rows': [
    () => workbook('<row><c t="str"><v>Ł 0 0 0 0 0 0 0 0 0 0</v></c></row>'.repeat(600_000)),
    RECORDED,
  ],
  'A workbook of far-off cells': [
    () =>
      workbook(
        count(9000, 1)
          .map((n) => `<row><c r="XFD${n}"><v>1</v></c></row>`)
          .join(''),
      ),
    REJECTED,
  ],
  'A workbook of one-cell rows': [() => workbook('<row><c><v>1</v></c></row>'.repeat(1_290_000)), REJECTED],
  'Bad tagged commands': [() => fill(`${TAGS}<command>\n`, () => 'Q', { tail: '</command>' }), REJECTED],
  'Good tagged commands': [() => fill(`${TAGS}<command>\n`, () => 'QUIT', { tail: '</command>' }), RECORDED],
  'Tags of many words': [() => fill(TAGS, () => `<food>${'a\n'.repeat(60)}</food>`), REJECTED],
  'Many solutions': [() => fill('', (n) => `${n % 140_000 ? '' : `a\n${BOARD}`}R\n`, { most: 299_000 }), RECORDED],
  'A solution with a move on each line': [() => fill(BOARD, () => 'l'), REJECTED],
  'A board without end': [() => fill(BOARD.trimEnd(), () => '#'), REJECTED],
};
