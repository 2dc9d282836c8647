import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { workbook } from './workbook.ts';

const SEEDS = [
  ...readdirSync('examples', { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(`${entry.parentPath}/${entry.name}`)),
  Buffer.from(
    'sep=;\nWeek 1;;\n;;\nTeam;Name;1;2;3;4;5;6;7;8;9;10;Total\nA;"B ""C""\n";1;2;3;4;5;6;7;8;9;0;45\nTotal;;;;;;;;;;;;45\n',
  ),
  Buffer.from(
    '; One\n#######\n#@ $ .#\n#######\nPlayer: Al\nSolution\n2(rl)\nr2R\n\nTwo\n2(3#)|#p_b.#|6#\nComment:\nx\nComment-End:\nrR (2 moves)\n',
  ),
  Buffer.from('\ufeff9=Al\r\n8=Bo\r\n', 'utf16le'),
  Buffer.from(workbook([['Reds'], ['Al', 1, 2, 3, 4, 5, 6, 7, 8, 9, 'X', 1]])),
];

const PIECES = [
  ...'"\t,;|:#\n\r X/-0189()*@$.+=<>\0\x1b\u00a0\u0301\u202e８🎳',
  ...[
    '10',
    '\n\n',
    '99999',
    'Name',
    'Total',
    'absent',
    'blind',
    'Game: tenpin\n',
    'Game: yahtzee\n',
    'Date: ',
    'Scores: totals\n',
    'Against: ',
    'Vacant',
    '#REF!',
    'MOVE EAST ',
    '</command>',
    '<box>',
  ],
].map((piece) => Buffer.from(piece));

const edit = fc.tuple(
  fc.nat(),
  fc.nat(6),
  fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...PIECES) }, fc.uint8Array({ maxLength: 3 })),
);

/** Random bytes, and sample files with a few pieces cut out or put in. */
export const anyFile = fc.oneof(fc.uint8Array({ maxLength: 300 }), {
  weight: 9,
  arbitrary: fc.tuple(fc.constantFrom(...SEEDS), fc.array(edit, { maxLength: 6 })).map(([seed, edits]) =>
    edits.reduce((bytes, [where, cut, piece]) => {
      const at = where % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, at), piece, bytes.subarray(at + (cut > 3 ? 0 : cut))]);
    }, seed),
  ),
});
