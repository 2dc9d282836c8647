import { explainNoPlayer, followPlayer } from '@glibwon/core';
import { expect, test } from 'vitest';
import { play, standingsOf } from '../../../support/league.ts';

/** Each row is the day in January, the team, the player and up to two games. */
const sheet = (...rows) => ({ a: ['Date,Team,Bowler,G1,G2', ...rows.map((row) => `2027-01-${row}`)].join('\n') });
const listPlayers = (season, period) =>
  standingsOf(season, period)
    .players.map(({ name, games }) => `${name} ${games}`)
    .sort();

test.each([
  ['surname first', ['Odile Marsh', 'MARSH,Odile'], ['Odile Marsh 2']],
  ['only ever surname first', ['Marsh, Odile', 'Marsh, Odile'], ['Marsh, Odile 2']],
  ['a suffix is no first name', ['Smith, Jr.', 'Jr. Smith'], ['Jr. Smith 1', 'Smith, Jr. 1']],
  ['a suffix stays last', ['Al Day, Jr.', 'Day, Al, Jr.', 'Day Jr., Al', 'Al Day'], ['Al Day 1', 'Al Day, Jr. 3']],
  ['a substitute', ['Ines (Sub)', 'Ines'], ['Ines 2']],
  ['a player keeps their The', ['The Rock', 'Rock'], ['Rock 1', 'The Rock 1']],
  ['a listed player', ['Lee, Ann (sub)'], ['Ann Lee 1']],
  ['an alias', ['L, Annie (sub)'], ['Ann Lee 1']],
])('%s', (_, names, expected) => {
  const files = sheet(...names.map((name, at) => `1${at},Reds,"${name}",100,`));
  expect(listPlayers(play(files, { players: { 'Ann Lee': { aliases: ['Annie L'] } } }))).toEqual(expected);
});

test.each([
  ['a leading The', 'The Herons', {}],
  ['an alias', 'the herns', { teams: { Herons: { aliases: ['Herns'] } } }],
])('%s names the same team, in Against too', (_, name, rules) => {
  const files = { a: 'Herons\nAl 150', b: `Otters\nAgainst: ${name}\nBo 100`, c: `Date: 2027-07-01\n${name}\nAl 150` };
  const { table, teams } = standingsOf(play(files, rules));
  expect([table.length, teams.map((team) => team.name)]).toEqual([2, ['Herons', 'Otters']]);
});

const TWO_MIKES = ['05,Reds,Mike,200,200', '05,Blues,Mike,100,', '12,The Reds,mike (sub),200,'];

test.each([
  ['the same game for two teams', TWO_MIKES, {}, ['Mike (Blues) 1', 'Mike (Reds) 3']],
  ['the shown name on a sheet', [...TWO_MIKES, '19,Greens,Mike (Reds),90,'], {}, ['Mike (Blues) 1', 'Mike (Reds) 4']],
  [
    'the shown name as an alias',
    TWO_MIKES,
    { players: { Mo: { aliases: ['Mike (Reds)'] } } },
    ['Mike (Blues) 1', 'Mo 3'],
  ],
  ['different games', ['05,Reds,Mike,200,', '05,Blues,Mike,,100'], {}, ['Mike 2']],
  ['different nights', ['05,Reds,Mike,200,', '12,Blues,Mike,100,'], {}, ['Mike 2']],
  ['a blind for his own team', ['05,Reds,Mike,blind,blind', '05,Blues,Mike,100,100'], {}, ['Mike 2']],
  ['a listed name', TWO_MIKES, { players: { Mike: {} } }, ['Mike 4']],
  ['an alias', TWO_MIKES, { players: { 'Mike Roe': { aliases: ['Mike'] } } }, ['Mike Roe 4']],
])('one name in two teams: %s', (_, rows, rules, expected) => {
  expect(listPlayers(play(sheet(...rows), rules))).toEqual(expected);
});

test('namesakes are found by their shown names, or by their team', () => {
  const season = play(sheet(...TWO_MIKES));
  expect(followPlayer(season, 'mike (reds)').standing).toMatchObject({ name: 'Mike (Reds)', games: 3 });
  expect(followPlayer(season, 'Mike', { team: 'Blues' }).name).toBe('Mike (Blues)');
  expect(followPlayer(season, 'Mike')).toBeUndefined();
  expect(season.roster.listNamesakes()).toEqual([['Mike', [{ name: 'Mike (Reds)' }, { name: 'Mike (Blues)' }]]]);
  expect(explainNoPlayer(season, 'Mike')).toContain('"Mike (Reds)" or "Mike (Blues)"');
  expect(listPlayers(season, { from: '2027-01-12' })).toEqual(['Mike (Reds) 1']);
});

test('vacancies are never split', () => {
  const { roster } = play(sheet('05,Reds,Vacant,120,120', '05,Blues,Vacant,120,120'));
  expect(roster.listNamesakes()).toEqual([]);
});
