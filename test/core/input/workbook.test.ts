import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { count } from '../../support/samples.ts';
import { readReport } from '../../support/scoring.ts';
import { RELATIONSHIPS, workbook } from '../../support/workbook.ts';

const ROUNDS = [8, 9, 7, 9, '/', 8, 'X', 9, 8, 7];
const errorOf = async (bytes) => (await readReport(bytes)).errors[0];

test('the first sheet is read as a table', async () => {
  const report = await readReport(
    workbook([[], ['', 'Smith, Jones'], ['', 'Name', ...count(10, 1)], ['', 'Player 1', ...ROUNDS]]),
  );
  expect(report).toMatchObject({ team: 'Smith, Jones', games: [{ name: 'Player 1', score: 111, line: 4 }], notes: [] });
});

test("an error gives the sheet's own row and column", async () => {
  expect(await errorOf(workbook([['Reds'], ['A, "B"', ...ROUNDS.with(2, 10)]]))).toMatchObject({
    line: 2,
    column: 4,
    excerpt: '10',
  });
  expect(await errorOf(workbook([['Al', ...ROUNDS.slice(0, 9)]]))).toMatchObject({ line: 1, column: 11 });
});

test('a hidden worksheet is not unpacked', async () => {
  const sheets = [
    ['chartsheet', 'chart.xml', ''],
    ['worksheet', 'old.xml', 'state="hidden"'],
    ['worksheet', '/xl/worksheets/sheet1.xml', ''],
    ['worksheet', 'large.xml', 'state="veryHidden"'],
  ];
  const bytes = workbook([['Al', ...ROUNDS]], {
    'xl/workbook.xml': `<x:workbook><x:sheets>${sheets.map(([, , state], at) => `<x:sheet ${state} r:id="r${at}"/>`).join('')}</x:sheets></x:workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${sheets.map(([type, path], at) => `<Relationship Id="r${at}" Type="${RELATIONSHIPS}/${type}" Target="${path}"/>`).join('')}</Relationships>`,
    'xl/old.xml': '<worksheet><sheetData><row><c><v>1</v></c></row></sheetData></worksheet>',
    'xl/large.xml': ' '.repeat(33 << 20),
  });
  expect((await readReport(bytes)).total).toBe(111);
});

const relationships = (...parts) =>
  `<Relationships>${parts.map(([type, target]) => `<Relationship Id="a" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`).join('')}</Relationships>`;

/** A game whose name is a shared string, in an archive whose entries are renamed. */
function renamed(rename, sheetTarget, otherParts = {}) {
  const bytes = workbook([[{ xml: '<c t="s"><v>0</v></c>' }, ...ROUNDS]], {
    'xl/_rels/workbook.xml.rels': relationships(['worksheet', sheetTarget]),
    'xl/sharedStrings.xml': '<sst><si><t>Al</t></si></sst>',
    ...otherParts,
  });
  return zipSync(Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, part]) => [rename(name), part])));
}

test.each([
  './worksheets/sheet1.xml',
  '../xl/worksheets/../worksheets//sheet1.xml',
  'worksheets\\sheet1.xml',
  '\\xl\\worksheets\\sheet1.xml',
  'worksheets/sheet%31.xml',
  '/XL/Worksheets/Sheet1.XML',
])('a sheet is found by the target %s', async (target) => {
  expect((await readReport(renamed(String, target))).games).toMatchObject([{ name: 'Al', score: 111 }]);
});

test.each([
  ['a dot', (name) => `./${name}`, 'sheet1'],
  ['a leading slash', (name) => `/${name}`, 'sheet1'],
  ['two dots', (name) => `docProps/../${name}`, 'sheet1'],
  ['backslashes', (name) => name.replaceAll('/', '\\'), 'sheet1'],
  ['capitals', (name) => name.toUpperCase(), 'sheet1'],
  ['escapes that the target lacks', (name) => name.replace('sheet1', '%C3%89t%C3%A9%201'), 'été 1'],
  ['no escapes, unlike the target', (name) => name.replace('sheet1', 'été 1'), '%c3%a9t%C3%A9%201'],
  ['a bare percent sign', (name) => name.replace('sheet1', '100%'), '100%'],
])('entries are found when their names have %s', async (_, rename, sheet) => {
  const report = await readReport(renamed(rename, `worksheets/${sheet}.xml`));
  expect(report.games).toMatchObject([{ name: 'Al', score: 111 }]);
});

test.each([
  ['xl/workbook2.xml', (name) => name.replace('workbook', 'workbook2')],
  ['/workbook.xml', (name) => name.replace('xl/', '')],
])('the workbook part is found at %s', async (path, rename) => {
  const bytes = renamed(rename, 'worksheets/sheet1.xml', { '_rels/.rels': relationships(['officeDocument', path]) });
  expect((await readReport(bytes)).games).toMatchObject([{ name: 'Al', score: 111 }]);
});

test.each(['word/document.xml', 'xl/workbook.bin'])('an archive whose main part is %s is no workbook', async (path) => {
  const parts = { '_rels/.rels': strToU8(relationships(['officeDocument', path])), [path]: strToU8('<a/>') };
  const { code, message } = await errorOf(zipSync(parts));
  expect([code, message]).toEqual(['not-text', expect.not.stringContaining('damaged')]);
});

/** A dated score, with this number format on one of the two. */
function formatted(code, column) {
  const cell = (name, value) => ({ xml: `<c s="${Number(name === column)}"><v>${value}</v></c>` });
  const date = column === 'Date' ? cell('Date', 46399) : '2027-01-12';
  return workbook(
    [
      ['Date', 'Name', 'Score'],
      [date, 'Al', cell('Score', 150)],
    ],
    {
      'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${code.replaceAll('"', '&quot;')}"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    },
  );
}

test.each([
  ['padding', '#,##0\\ _D_M'],
  ['padding alone', '0_d'],
  ['a fill', '0*y'],
  ['a padded quotation mark', '0_";"dry"'],
  ['an accounting format', '_-* #,##0\\ _D_M_-;\\-* #,##0\\ _D_M_-;_-* "-"\\ _D_M_-;_-@_-'],
  ['General', 'General'],
  ['General with a unit', 'GENERAL yd'],
  ['General in German', 'Standard'],
  ['colours, a currency and numerals', '[Yellow][DBNum1][$DKK-406] 0;[Red]"-"'],
  ['escapes', '0;\\d\\r\\y;!d'],
  ['an unquoted currency', '#,##0.00 DM;JPY ?'],
  ['a section for text', '0;0;0;@ days'],
  ['a long quotation', `0;"${'dry '.repeat(70)}"`],
])('a number format with %s is no date', async (_, code) => {
  expect((await readReport(formatted(code, 'Score'))).games).toMatchObject([{ date: '2027-01-12', score: 150 }]);
});

test.each([
  'yyyy\\-mm\\-dd;@',
  '[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy',
  '_(* DD.MM.YY_)',
  'm/d/yy h:mm:ss.000 AM/PM',
  'yyyy"年"m"月"d"日"',
  '[=0]0;d mmm',
  'mmm-yy',
])('the number format %s is a date', async (code) => {
  expect((await readReport(formatted(code, 'Date'))).games).toMatchObject([{ date: '2027-01-12', score: 150 }]);
});

test('shared and rich text, a computed number and formatting far below are read as the sheet shows them', async () => {
  const cells = `<c t="s"><v>0</v></c><c><f>0.1*30</f><v>3.0000000000000004</v></c>${'<c><v>1</v></c>'.repeat(9)}<c r="R1" s="0"/>`;
  const strings = '<sst><si><r><t>A&amp;B </t></r><r><t>&#127923;</t></r><rPh><t>guide</t></rPh></si></sst>';
  const bytes = workbook(`<row>${cells}</row><row r="1048576" ht="12.8"/>`, { 'xl/sharedStrings.xml': strings });
  expect((await readReport(bytes)).text).toBe('A&B 🎳: 12 (0 marks)\n');
});

test.each([
  ['a built-in format', '', 1, 46399],
  ['a late hour', '', 1, 46399.99],
  ['a custom format', '', 2, 46399],
  ['days from 1904', 'date1904="1"', 1, 44937],
  ['the same, spelled out', 'date1904="true"', 1, 44937.8],
])('a date in %s is the day shown', async (_, properties, style, serial) => {
  const bytes = workbook(
    [
      ['Date', 'Name', 'Score'],
      [{ xml: `<c s="${style}"><v>${serial}</v></c>` }, 'Al', { xml: '<c s="3"><v>150</v></c>' }],
    ],
    {
      'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets><sheet r:id="a"/></sheets></workbook>`,
      'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d mmm"/><numFmt numFmtId="165" formatCode="[Red]0&quot; yd&quot;"/></numFmts><cellXfs>${[0, 22, 164, 165].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    },
  );
  expect((await readReport(bytes)).games).toMatchObject([{ date: '2027-01-12', score: 150 }]);
});

test.each([
  ['<c t="e"><f>#REF!</f><v>#REF!</v></c>', 'Cell A3 holds the error #REF!'],
  ['<c><f>Teams!A2</f></c>', 'Cell A3 is a formula with no saved value'],
  ['<c><f>Teams!A2</f><v/></c>', 'Cell A3 is a formula with no saved value'],
])('%s is an error in a column that is read, and nothing in any other', async (xml, message) => {
  const sheet = (row) => workbook([['Team', 'Name', 'Score', 'Average'], ['Reds', 'Al', 150], row]);
  expect((await readReport(sheet([{ xml }, 'Bo', 140]))).errors).toMatchObject([
    { line: 3, column: 1, code: 'bad-cell', message: expect.stringContaining(message) },
  ]);
  expect((await readReport(sheet(['Reds', 'Bo', 140, { xml }]))).total).toBe(290);
});

test('the limit on size counts the bytes that really unpack, not the size that the archive claims', async () => {
  const bomb = Buffer.from(workbook([], { 'xl/worksheets/sheet1.xml': ' '.repeat(33 << 20) }));
  const size = Buffer.from(new Uint32Array([33 << 20]).buffer);
  for (let at = bomb.indexOf(size); at >= 0; at = bomb.indexOf(size)) bomb.writeUInt32LE(1, at);
  expect(await errorOf(bomb)).toMatchObject({ code: 'too-large', message: expect.stringContaining('32 MiB') });
});

test('an archive that is no workbook gets a different error from a damaged workbook', async () => {
  expect((await errorOf(zipSync({ 'team.txt': new Uint8Array(1) }))).message).toContain('binary file');
  expect((await errorOf(workbook([['Al', ...ROUNDS]]).slice(0, 200))).message).toContain('damaged');
});
