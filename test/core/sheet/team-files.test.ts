import { formatErrors } from '@glibwon/core';
import { describe, expect, test } from 'vitest';
import { count, PRINTED, ROUNDS, TEAM } from '../../support/samples.ts';
import { readReport as read } from '../../support/scoring.ts';

const CELLS = ROUNDS.replaceAll(' ', ',');
const TABS = ROUNDS.replaceAll(' ', '\t');
/** Worth 109. Still a valid game without its first round, which is what makes a slip before it dangerous. */
const ELEVEN = '9 9 8 7 / 9 8 7 7 X 8';
const TEN = count(10, 1);
const HEADER = `Name,${count(11, 1)}`;
const ROWS = TEAM.trimEnd()
  .split('\n')
  .slice(1)
  .map((line) => line.split(/ +/));
const table = (row, delimiter = ',') => ROWS.map((cells) => `${row(cells).join(delimiter)}\n`).join('');
const padded = (cells) => count(12).map((at) => cells[at] ?? '');
const NAMED = 'Team CSE 142\n';

test.each([
  ['line ends converted twice', TEAM.replaceAll('\n', '\r\r\n')],
  ['a tab for every space', TEAM.replaceAll(' ', '\t')],
  ['two tabs for every gap', TEAM.replace(/ +/g, '\t\t')],
  ['a tab after the name only', TEAM.replace(/^(\w+) +(?=[\dX] )/gm, '$1\t')],
  ['a space after the name, then tabs', TEAM.replace(/(?<=\W[\dX/]) (?=[\dX/]\s)/g, '\t')],
  ['a colon with no space after it', TEAM.replace(/^(\w+) +(?=[\dX] )/gm, '$1:')],
  [
    'full-width rounds and spaces',
    TEAM.replace(/ ([\dX/])(?=\s)/g, (_, round) => `\u3000${String.fromCharCode(round.charCodeAt(0) + 0xfee0)}`),
  ],
  ["a chat's invisible marks", TEAM.replace(/^/gm, '\u200e')],
  ['a title of two lines, and rulers', `League night\nWeek 3\n=====\n${TEAM}-----\n`],
  ['Team: in front', `Team: ${TEAM}`],
  ['a commented-out game', `${TEAM}# Al ${ROUNDS}\n`],
  ['a total line', `${TEAM}\nTeam CSE 142 Total: 615\n`],
  ['a header of words', `${NAMED}Player Round ${count(11, 1).join(' Round ')}\n${table((cells) => cells, ' ')}`],
  ['a header that stops at ten', `${NAMED}Bowler,${TEN.map((n) => `Frame ${n}`)}\n${table((cells) => cells)}`],
  ['a header in another language', `${NAMED}Spieler,${count(11, 1)}\n${table((cells) => cells)}`],
  ['an empty first column', `,${NAMED},${HEADER}\n${table((cells) => ['', ...cells])}`],
  ['remarks with a line break', `${NAMED}Remarks,${HEADER}\n${table((cells) => ['"late,\n""again"""', ...cells])}`],
  ['decimal commas', NAMED + table((cells) => cells.map((cell) => cell.replace(/^\d$/, '$&,0')), ';')],
  [
    'a Markdown table',
    `${NAMED}\n|${HEADER.replaceAll(',', '|')}|\n|--|--|\n${table((cells) => ['', ...padded(cells), ''], ' | ')}`,
  ],
  ['whole lines in one column', TEAM.replace(/.+/g, '"$&",,,,,')],
  [
    'a team named only on its first row',
    `Team,${HEADER}\n${table((cells) => [cells[0] === 'Brett' ? 'Team CSE 142' : '', ...cells])}`,
  ],
])('%s reads as the clean file', async (_, content) => {
  expect(await read(content)).toMatchObject({ text: PRINTED });
});

test.each([
  ['Name', `Name ${ROUNDS}`],
  ['Total', `Total ${ROUNDS}`],
  ['Game', `Game: ${ROUNDS}`],
  ['7', `7 ${ROUNDS}`],
  ['#1', `#1 ${ROUNDS}`],
  ['Malcolm X', `“Malcolm X” ${ROUNDS}`],
  ['Player 1', `Player 1: ${ROUNDS}`],
  ['Player 1', `Player 1,${CELLS}`],
  ['Player 1', `Player 1\t${TABS}`],
  ['Lane: 2', `"Lane: 2" ${ROUNDS}`],
  ['Francis X. Smith 3rd', `Francis X. Smith 3rd ${ROUNDS}`],
  ['"Big" Al', `"Big" Al ${ROUNDS}`],
  ['"Big" Al', `"Big" Al,${CELLS}`],
  ['Al "Ace"', `"Al ""Ace""",${CELLS}`],
  ["O'Neil, Pat", `O'Neil, Pat ${ROUNDS}`],
  ['Mary Ann', `Mary\tAnn\t${TABS}`],
  ['👩\u200d🎨 می\u200cخواهم', `👩\u200d🎨 می\u200cخواهم ${ROUNDS}`],
  ['𠮷'.repeat(100), `${'𠮷'.repeat(100)} ${ROUNDS}`],
])('a player may be called %s', async (name, line) => {
  expect((await read(`Reds\n${line}`)).games).toMatchObject([{ name, score: 111 }]);
});

test.each([
  '#1 Pins',
  'Week 3 - 2027',
  'High Score',
  'Smith, Jones & Co',
  'Total',
  'Total Recall',
  'Game Changers',
  'Lane 7',
  'X',
])('a team may be called %s', async (team) => {
  expect(await read(`${team}\nAl ${ROUNDS}`)).toMatchObject({ team, notes: [] });
});

test.each([
  ['a title', `Tuesday league, week 3\n\nReds\nAl ${ROUNDS}`, /^Line 1: This line is read as a title/],
  ['a title with a telephone number', `Call 555-123-4567\n\nReds\nAl ${ROUNDS}`, /title/],
  ['two tabs that could hide a first round', `Al\t\t${'0\t'.repeat(8)}X\t0`, /read as spacing/],
  ['an absence that could be a team', `Al ${ROUNDS}\n\nMostly Absent`, /put it in double quotes/],
  ['a total labelled beside its figure', `${HEADER},Total\nAl,${CELLS}\n${','.repeat(11)}Total,112`, /add up to 111/],
  ['a wrong score beside a handicap total', `${HEADER},Score,Hcp,Total\nAl,${CELLS},,112,20,131`, /given as "112"/],
  [
    'a wrong score',
    `${HEADER},Score\nAl,${CELLS},,112`,
    /^Line 2: Al's score is given as "112", but the rounds make 111/,
  ],
  ['a wrong score after words', `Name ${TEN.join(' ')} Total\nAl ${ROUNDS} 112`, /given as "112"/],
  ['a wrong total', `${HEADER},Total\nAl,${CELLS},,111\nTotal${','.repeat(12)}112`, /add up to 111/],
  [
    "a formula's 0 for an empty row",
    `${HEADER},Score\nAl,${CELLS}\nBo${','.repeat(12)}0`,
    /^Line 3: This row has a score but no rounds/,
  ],
  ['a team that ends in two rounds', `Lanes 1 2\nAl ${ROUNDS}`, /"Lanes 1 2" is read as the team's name/],
  ['a name that could end in a round', `Al 9,${'0,'.repeat(8)}X,0`, /The name is read as "Al 9"/],
])('%s gets a note, and changes no score', async (_, content, note) => {
  expect(await read(content)).toMatchObject({ games: [expect.anything()], notes: [expect.stringMatching(note)] });
});

describe('several teams', () => {
  const text = 'Al: 111 (2 marks)\nCy: 111 (2 marks)\n\nReds Total: 222\n\nBo: 111 (2 marks)\n\nBlues Total: 111\n';
  test.each([
    ['in a column', `Team,${HEADER}\nReds,Al,${CELLS}\nBlues,Bo,${CELLS}\nREDS,Cy,${CELLS}`],
    ['set off by blank lines', `Reds\nAl ${ROUNDS}\n\nBlues\nBo ${ROUNDS}\n\nReds\nCy ${ROUNDS}`],
    ['each with a header', `Reds\n${HEADER}\nAl,${CELLS}\n,,,\nBlues,,,\n${HEADER}\nBo,${CELLS}\n\nReds\nCy,${CELLS}`],
  ])('%s print a block each, and keep their games in file order', async (_, content) => {
    const games = [{ team: 'Reds' }, { team: 'Blues' }, { team: 'Reds' }];
    expect(await read(content)).toMatchObject({ text, team: null, total: 333, games });
  });
});

test.each([
  ['a first line with a wrong last symbol', `Al 1 2 3 4 5 6 7 8 9 Q\nBo ${ROUNDS}`, '1:22 bad-round'],
  ['an unfinished first game', `Al 8 9 7 9\nBo ${ROUNDS}`, '1:11 too-few-rounds'],
  ['one of three rounds, above a title', `Al 8 X /\n\nReds\nBo ${ROUNDS}`, '1:9 too-few-rounds'],
  ['totals on the first line', `Al 150 160 170\nBo ${ROUNDS}`, '1:1 no-rounds'],
  ['a first line run together', `Al 8979/8X987\nBo ${ROUNDS}`, '1:4 bad-round'],
  ['1 to 10, which is no header', `Reds\nAl ${TEN.join(' ')}`, '2:22 bad-round'],
  ['two lines that could be the team', `Reds\nBlues\nAl ${ROUNDS}`, '2:1 ambiguous'],
  ['a name with no rounds at the end', `Reds\nAl ${ROUNDS}\n\nBo`, '4:1 no-rounds'],
  ['a short game after a blank line', `Reds\nAl ${ROUNDS}\n\nBo 1 2\nCy ${ROUNDS}`, '4:7 too-few-rounds'],
  ['a mistyped game by a player called Total', `Al ${ROUNDS}\nTotal 1 2 3 4 5 6 7 8 9`, '2:24 too-few-rounds'],
  ['a mistyped first round', `Al 9.5${ELEVEN.slice(1)}`, '1:4 bad-round'],
  ['a hole between tabs', `Al\t${ELEVEN.replaceAll(' ', '\t').replace('7', '')}`, '1:10 empty-cell'],
  ['an empty first round', `Al,${ELEVEN.replaceAll(' ', ',').slice(1)}`, '1:4 empty-cell'],
  ['a missing name', `,${ELEVEN.replaceAll(' ', ',')}`, '1:1 bad-name'],
  ['a missing name under a header', `${HEADER}\n,${CELLS}`, '2:1 bad-name'],
  ['a row of units under a header', `${HEADER}\n,,pins,pins\nAl,${CELLS}`, '2:1 bad-name'],
  ['a round in the cell of a name', `Al ${CELLS}`, '1:6 ambiguous'],
  ['a tabbed name that could end in a round', `Al ${ELEVEN.replaceAll(' ', '\t')}`, '1:6 ambiguous'],
  ['a header that skips a round', `${HEADER.replace(',3', '')}\n`, '1:10 bad-header'],
  ['a header that repeats one', `Name,R1,${TEN.map((n) => `R${n}`)}\n`, '1:9 bad-header'],
  ['a team column divided by spaces', `Team Player ${TEN.join(' ')}\n`, '1:1 bad-header'],
  ['an open quote', `"Al,${CELLS}`, '1:1 open-quote'],
  ['a bad round after a line break', `Remarks,${HEADER}\n"a\nb",Al,Q`, '3:7 bad-round'],
  ['a long name', `${'a'.repeat(101)} ${ROUNDS}`, '1:1 bad-name'],
  ['a name that reverses text', `A\u202el ${ROUNDS}`, '1:1 bad-name'],
  ['an unknown game', `Game: darts\nAl ${ROUNDS}`, '1:7 unknown-game'],
  ['a game named halfway down', `Al ${ROUNDS}\n\nGame: glibwon\nBo ${ROUNDS}`, '3:1 unknown-game'],
])('%s is refused', async (_, content, expected) => {
  const { errors } = await read(content);
  expect(errors?.map(({ line, column, code }) => `${line}:${column} ${code}`)).toEqual([expected]);
});

test('an unquoted name that looks like a round gets the remedy', async () => {
  expect((await read(`Player 1 ${ROUNDS}`)).errors[0].message).toContain('put the name in double quotes');
});

test.each([
  ['binary file', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0\x1f\x15\xc4\x89\0\0\0\nIDAT'],
  ['such as .xls', '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0\0\0\0\0'],
  ['RTF', '{\\rtf1'],
  ['PDF', '%PDF-1.4'],
  ['byte-order mark', Buffer.from(TEAM, 'utf16le')],
  ['binary file', '\xff\xfe\0\0A\0\0\0l\0\0\0'],
])('a file of another format is refused with the words %s', async (what, bytes) => {
  expect((await read(Buffer.from(bytes, 'latin1'))).errors).toMatchObject([
    { code: 'not-text', message: expect.stringContaining(what) },
  ]);
});

test('the first hundred errors are listed, and the rest counted', async () => {
  const rejection = await read('Al 1 2 3 4 5\n'.repeat(250));
  expect([rejection.errors.length, rejection.moreErrors]).toEqual([100, 150]);
  expect(formatErrors('a', rejection)).toMatch(/and 150 more errors\.\n$/);
});

test('the excerpt in an error is escaped and cut short, with the caret under the column', async () => {
  const shown = formatErrors('a\x1b', await read(`李雷🎳 1 2 3 4 5 6 7 8 \x1b[2J${'y'.repeat(9000)}`));
  const [message, line, caret] = shown.split('\n');
  expect(message).toMatch(/^a\\u001b:1:21: Round 9 is "\\u001b\[2Jy{36}\.\.\."/);
  expect([line.length < 100, caret]).toEqual([true, `  | ${' '.repeat(23)}^`]);
});

test('in double quotes, a first line is always the team', async () => {
  expect(await read(`"Lanes 1 2 3"\nBo ${ROUNDS}`)).toMatchObject({ team: 'Lanes 1 2 3', notes: [] });
});

test.each([
  ['a Game: line', 'Game: glibwon\n#####\n#@$.#\n#####\n\nReds'],
  ['words in the comment', '##########\n# pay $5 @ desk\n##########\nReds'],
])('with %s, a banner does not make a team file a Sokoban level', async (_, top) => {
  expect(await read(`${top}\nAl ${ROUNDS}`)).toMatchObject({ game: 'glibwon', team: 'Reds', total: 111 });
});

describe('a file that would not fit in memory is refused at its limit', () => {
  const refusal = async (text) => (await read(text)).errors.at(-1);

  test('a file of too many teams is refused', async () => {
    const rows = count(20_001).map((n) => `A,T${n},200\n`);
    expect((await read(`Name,Team,Score\n${rows.slice(1).join('')}`)).total).toBe(4_000_000);
    expect(await refusal(`Name,Team,Score\n${rows.join('')}`)).toMatchObject({
      line: 20_002,
      code: 'too-large',
      message: 'The file goes past the limit of 20,000 teams. Split it.',
    });
  });

  test('a file whose report would be too long is refused', async () => {
    const row = `${'🎳'.repeat(100)}${' 9'.repeat(99)}\n`;
    expect((await refusal(`Scores: totals\n${row.repeat(3400)}`)).message).toContain('128 MiB of text');
  });

  test('a level of too many lines is refused', async () => {
    expect(await refusal(`#####\n#@$.#\n#####\n\n${'l\n'.repeat(150_001)}`)).toMatchObject({
      line: 150_005,
      message: expect.stringContaining('limit of 150,000 lines'),
    });
  });
});

test('teams that take turns get a block each, with no letter split between pieces', async () => {
  const rows = count(3000).map((n) => [`Ł🎳${n}`, n % 2 ? 'Blues' : 'Reds']);
  const block = (team) => rows.flatMap(([name, own]) => (own === team ? `${name}: 100 (given)\n` : [])).join('');
  const { text } = await read(`Name,Team,Score\n${rows.map((row) => `${row},100\n`).join('')}`);
  expect(text).toBe(`${block('Reds')}\nReds Total: 150000\n\n${block('Blues')}\nBlues Total: 150000\n`);
});
