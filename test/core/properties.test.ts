import { formatErrors, listGameNames, UNPRINTABLE } from '@glibwon/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyFile } from '../support/mutations.ts';
import { count } from '../support/samples.ts';
import { readReport } from '../support/scoring.ts';
import { casesOf } from '../support/thorough.ts';
import { workbook } from '../support/workbook.ts';

const word = fc.constantFrom(
  'Al',
  'Zoë',
  "O'Neil,",
  '李雷',
  'Name',
  'Total',
  'X',
  '7',
  '#1',
  '"Ace"',
  '=1+1',
  'a;b',
  '👩\u200d🎨',
  'absent',
);
const player = fc.record({
  name: fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' ')),
  rounds: fc
    .array(fc.constantFrom(...'0123456789/X'), { minLength: 11, maxLength: 11 })
    .map((all) => all.slice(0, /\d/.test(all[9]) ? 10 : 11)),
});
const spelling = fc.record({
  layout: fc.constantFrom(' ', '   ', '\u00a0', ',', ', ', ';', '\t', 'xlsx'),
  columns: fc.option(fc.shuffledSubarray(count(13), { minLength: 13 })),
  symbols: fc.constantFrom({}, { X: 'x', 0: '-' }, { 8: '8.0', 9: '９' }),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\n\n', '\n# note\n'),
  encoding: fc.constantFrom('utf8', 'bom', 'utf16le', 'utf16be'),
  form: fc.constantFrom('NFC', 'NFD'),
});

const quoted = (text) => `"${text.replaceAll('"', '""')}"`;

function spell(players, { layout, columns, symbols, lineEnd, encoding, form }) {
  const quote = layout === 'xlsx' ? String : quoted;
  let rows = players.map(({ name, rounds }) => [
    quote(name.normalize(form)),
    ...rounds.map((round) => symbols[round] ?? round),
  ]);
  if (columns && /[,;\tx]/.test(layout)) {
    const header = ['Player', ...count(11, 1).map((n) => `R${n}`), 'Lane'];
    rows = [header, ...rows.map((row) => Object.assign([...row], { 12: '4' }))].map((row) =>
      columns.map((at) => row[at] ?? ''),
    );
  }
  if (layout === 'xlsx') return workbook([['Reds'], ...rows]);
  const text = (encoding === 'utf8' ? '' : '\ufeff') + ['Reds', ...rows.map((row) => row.join(layout))].join(lineEnd);
  const bytes = Buffer.from(text, encoding.startsWith('utf16') ? 'utf16le' : 'utf8');
  return encoding === 'utf16be' ? bytes.swap16() : bytes;
}

test('any spelling of a valid team reads back the same', async () => {
  const reads = async (players, how) => {
    const clean = await readReport(Buffer.from(players.map(({ rounds }) => `P ${rounds.join(' ')}`).join('\n')));
    const games = players.map(({ name }, at) => ({ name, score: clean.games[at].score }));
    expect(await readReport(spell(players, how))).toMatchObject({ team: 'Reds', games, notes: [] });
  };
  await fc.assert(fc.asyncProperty(fc.array(player, { minLength: 1, maxLength: 4 }), spelling, reads), {
    numRuns: casesOf(1000),
  });
});

// FUZZ_SECONDS=600 SEED=1 keeps going for that long.
const seconds = Number(process.env.FUZZ_SECONDS ?? 0);

test('any bytes give a report or a rejection that is safe to print', { timeout: (seconds + 120) * 1000 }, async ({
  annotate,
}) => {
  let runs = 0;
  const answers = async (bytes, game) => {
    runs++;
    const result = await readReport(bytes, { game });
    const shown = result.accepted ? result.text + result.notes.join('\n') : formatErrors('file', result);
    expect(shown.replaceAll('\n', '')).not.toMatch(UNPRINTABLE);
    if (result.accepted)
      expect(result.games.every(({ name, score }) => name && (score === null || Number.isSafeInteger(score)))).toBe(
        true,
      );
    else
      expect(result.errors.length > 0 && result.errors.every(({ line, column }) => line >= 1 && column >= 1)).toBe(
        true,
      );
  };
  const budget = seconds ? { numRuns: 1e9, interruptAfterTimeLimit: seconds * 1000 } : { numRuns: casesOf(3000) };
  await fc.assert(fc.asyncProperty(anyFile, fc.constantFrom(...listGameNames()), answers), budget);
  await annotate(`${runs} files`);
});
