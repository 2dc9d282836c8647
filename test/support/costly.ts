import { count } from './samples.ts';
import { workbook } from './workbook.ts';

const FULL_BOARD = '200#|#@$.195*#|197(#198*#|)200#\n\n';
const LONG_STRING = { 'xl/sharedStrings.xml': `<sst><si><t>${'a '.repeat(16_000)}</t></si></sst>` };

/** Bodies within the API's 128 KiB that spell out far more work than the API allows. */
export const COSTLY = {
  'short bad rows': '+100\n2,Game: '.repeat(10_000),
  'many solutions on a full board': FULL_BOARD + 'r\n\n'.repeat(480),
  'many full boards': `${FULL_BOARD}Solution\nr\n\n`.repeat(480),
  'wide margins': '79990-#@$.#\nr\n\n'.repeat(1000),
  'rows far past the width': `#@$.#\n${'79999#\n'.repeat(198)}r\n\n`.repeat(90),
  'a board drawn again and again': `<board>200 200</board><player>1 1</player><box>red 2 2 1</box><target>3 3</target><command>\n${'DISPLAY\n'.repeat(15_000)}</command>`,
  'a workbook of empty rows': workbook('<row/>'.repeat(2_000_000)),
  'a workbook of far-off cells': workbook(
    count(3000, 1)
      .map((n) => `<row><c r="XFD${n}"><v>1</v></c></row>`)
      .join(''),
  ),
  'a long string in many cells': workbook('<row><c t="s"><v>0</v></c></row>'.repeat(20_000), LONG_STRING),
};
