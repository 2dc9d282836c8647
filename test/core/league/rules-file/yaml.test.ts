import { makeRules, readRules } from '@glibwon/core';
import { expect, test } from 'vitest';

const read = (text, encoding) => readRules(Buffer.from(text, encoding), 'tuesday');
const DEFAULTS = makeRules('tuesday');

test.each([
  ['JSON with no keys', '{}', {}],
  ['JSON indented with tabs', JSON.stringify({ points: { game: 2 } }, null, '\t'), { points: { game: 2 } }],
  ['a blind as a percentage', 'blind: 10 %', { blind: '10%' }],
  ['a line-up of any size', 'lineup: Any', { lineup: 'any' }],
  ['a negative handicap', 'handicap: {min: -20}', { handicap: { min: -20 } }],
  ['one key of a pair', 'handicap:\n  percent: 80%\n', { handicap: { base: 220, percent: 80 } }],
  ['keys in any case', '\ufeffEntering Games: 9\r\nBLIND: 0\r\n', { enteringGames: 9, blind: 0 }],
  ['no-break spaces, as pasted from a page', 'points:\n\u00a0\u00a0game:\u00a02', { points: { game: 2, total: 1 } }],
  ['half points', 'points: {game: 0.5, total: 2}', { points: { game: 0.5, total: 2 } }],
  [
    'names that YAML would convert',
    'title: 007\nplayers:\n  No: {team: 300, aliases: null}\n  __proto__:\n',
    { title: '007', players: { No: { team: '300', aliases: ['null'] }, ['__proto__']: {} } },
  ],
  ['its own JSON', JSON.stringify(DEFAULTS), {}],
])('%s is read', async (_, text, changed) => {
  expect(await read(text)).toEqual(makeRules('tuesday', changed));
});

test.each([
  ['title: T\nhandycap: {base: 210}', 2, 1, /"handycap" is not known here. Use title, plays, previous, handicap/],
  ['handicap: {base: 2.5}', 1, 18, /whole number from 0 to 10,000/],
  ['handicap: {percent: 0.9}', 1, 21, /whole number from 0 to 200/],
  ['handicap: 90', 1, 11, /name: value/],
  ['vacancy: -1', 1, 10, /whole number/],
  ['blind:', 1, 7, /whole number/],
  ['blind: 5\nBlind: 6', 2, 1, /twice/],
  ['players:\n  Al: {}\n  AL: {}', 3, 3, /twice/],
  ['players:\n\tAl: {}', 2, 1, /Indent with spaces/],
  ['players:\n  Al:\n    aliases: Bo, Cy', 3, 14, /brackets/],
  ['players:\n  Al: {aliases: [X]}\n  Bo: {team: A, aliases: [x]}', 3, 7, /different team/],
  ['players:\n  Al: {aliases: &a [X, Y]}\n  Bo: {aliases: [*a, *a]}', 3, 18, /reference is not read/],
  ['', 1, 1, /empty/],
  ['# none yet\n', 1, 1, /empty/],
  ['---\n', 1, 1, /empty/],
  ['vacancy: 120 pins', 1, 10, /whole number/],
  ['margin: 10%', 1, 9, /whole number/],
  ['handicap: {base: 90%}', 1, 18, /whole number/],
  ['handicap: {method: median}', 1, 20, /Choose from player, difference/],
  ['blind: 150%', 1, 8, /0% to 100%/],
  ['blind: 10 pins', 1, 8, /0% to 100%/],
  ['lineup: 4%', 1, 9, /number of players, or any/],
  ['teams: {Reds: {division}}', 1, 16, /has no value/],
  ['title: T\nadjustments:\n  - {team: Reds, points: 1}', 3, 5, /Give the night, the team and the points/],
  ['players:\n  Al: {carried: {pins: 900}}', 2, 17, /both the pins and the games/],
  ['teams:\n  A: {aliases: [X]}\n  B: {aliases: [The x]}', 3, 17, /already means the team "A"/],
  ['teams:\n  A: {aliases: [B]}\n  B: {}', 2, 17, /already means the team "B"/],
  ['teams:\n  Reds: {}\n  The Reds: {}', 3, 3, /twice/],
  ['players:\n  Al Day: {}\n  Day, Al: {}', 3, 3, /twice/],
  ['players:\n  Al: {team: A, aliases: [X]}\n  Bo: {team: The A, aliases: [X]}', 3, 7, /different team/],
  ['blind: 1\n---\nblind: 2', 2, 1, /not valid YAML/],
])('%j is refused at %i:%i', async (text, line, column, message) => {
  expect((await read(text)).errors[0]).toMatchObject({
    line,
    column,
    code: 'bad-rules',
    message: expect.stringMatching(message),
  });
});

test('a large or deeply nested file is refused', async () => {
  expect(await read('blind: 1 '.padEnd(128 * 1024, '#'))).toMatchObject({ blind: 1 });
  expect((await read('blind: 1 '.padEnd(128 * 1024 + 1, '#'))).errors).toMatchObject([{ code: 'too-large' }]);
  expect((await read(`players: ${'['.repeat(130_000)}`)).errors).toMatchObject([{ code: 'bad-rules' }]);
});

test('stored rules get the default of every key that they lack', () => {
  expect(makeRules('tuesday', { blind: 5, handicap: { base: 200 } })).toEqual({
    ...DEFAULTS,
    blind: 5,
    handicap: { ...DEFAULTS.handicap, base: 200 },
  });
});
