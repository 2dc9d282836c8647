// A season with hidden players has the same figures as the true one, and none of their names.
import { hideInLeague, makePrivacy, makeRules, Pseudonyms, playSeason } from '@glibwon/core';
import { expect, test } from 'vitest';
import { dice } from '../../../support/dice.ts';
import { play, standingsOf } from '../../../support/league.ts';
import { count } from '../../../support/samples.ts';

function hide(season, ...hidden) {
  const privacy = makePrivacy({ private: false, hidden }, season.ruleBook, undefined);
  const league = { rules: season.ruleBook, submissions: season.submissions };
  return playSeason(hideInLeague(league, new Pseudonyms(season.ruleBook, privacy.hidden)));
}
const listNames = (season) => standingsOf(season).players.map(({ name }) => name);
const csv = (...rows) => ['Date,Team,Bowler,G1,G2', ...rows.map((row) => `2027-01-05,${row}`)].join('\n');
const TWO_MIKES = { a: csv('Ants,Mike,200,200', 'Bees,Mike,100,100') };
const SHARED = {
  players: { 'Mike Alder': { team: 'Ants', aliases: ['Mike'] }, 'Mike Birch': { team: 'Bees', aliases: ['Mike'] } },
};

test.each([
  ['in another order and case', { a: csv('Ants,"DOE, JANE (sub)",200,200') }, {}, ['Jane Doe'], ['Player 1']],
  [
    'by an alias',
    { a: csv('Ants,Jane Doe,200,200') },
    { players: { 'Jane Doe': { aliases: ['JD'] } } },
    ['jd'],
    ['Player 1'],
  ],
  [
    'beside a longer name',
    { a: csv('Ants,Ann,200,200', 'Ants,Ann Lee,100,100') },
    {},
    ['Ann'],
    ['Player 1', 'Ann Lee'],
  ],
  ['who shares an alias', TWO_MIKES, SHARED, ['Mike Alder'], ['Player 1', 'Mike Birch']],
  ['by a shared alias', TWO_MIKES, SHARED, ['Mike'], ['Player 1', 'Player 2']],
  ['who is one of two namesakes', TWO_MIKES, {}, ['Mike (Bees)'], ['Mike', 'Player 1']],
  ['by the name of two namesakes', TWO_MIKES, {}, ['Mike'], ['Player 1 (Ants)', 'Player 1 (Bees)']],
  [
    'beside a real Player 1',
    { a: csv('Ants,Jo,200,200', 'Ants,Player 1,100,100') },
    {},
    ['Jo'],
    ['Player 1', 'Player 1 (real name)'],
  ],
])('a player is hidden %s', (_, files, rules, hidden, shown) => {
  expect(listNames(hide(play(files, rules), ...hidden))).toEqual(shown);
});

test('a team that is named after its player is hidden too, and keeps its points', () => {
  const season = play({ a: csv('Jane Doe,Jane Doe,200,200', 'Doe Hardware,Al,100,100') }, { handicap: { percent: 0 } });
  const table = standingsOf(hide(season, 'Jane Doe')).table.map(({ team, won }) => [team, won]);
  expect(table).toEqual([
    ['Player 1', 3],
    ['Doe Hardware', 0],
  ]);
});

test.each([
  ['week1/zoe-quist.csv', 'week1/(hidden).csv'],
  ['QuistZoë.txt', '(hidden).txt'],
  ['zquist2.txt', 'z(hidden)2.txt'],
  ['zoetrope.txt', 'zoetrope.txt'],
])('the file %s is called %s', (name, shown) => {
  expect(new Pseudonyms(makeRules('a'), [{ name: 'Zoë Quist', otherNames: [] }]).text(name)).toBe(shown);
});

test.each(count(20))('hiding changes no figure, though files are named after their players: seed %i', (seed) => {
  const roll = dice(seed);
  const teams = { Ants: ['Yorick', 'Abel', 'Mina'], Bees: ['Zelda', 'Bruno', 'Mina'] };
  const files = {};
  for (const day of [5, 12, 19]) {
    for (const [team, players] of Object.entries(teams)) {
      for (const name of players) {
        const scores = count(2).map(() => 100 + roll.below(100));
        const against = team === 'Ants' ? 'Bees' : 'Ants';
        files[`${day}/${team}/${name}.txt`] =
          `Date: 2027-01-${String(day).padStart(2, '0')}\nTeam: ${team}\nAgainst: ${against}\n${name} ${scores.join(' ')}`;
      }
    }
  }
  const season = play(files, { points: { playerGame: 1 }, players: { Yorick: { average: 140 } } });
  const hidden = [roll.pick(teams.Ants), roll.pick(teams.Bees)];
  const shown = standingsOf(hide(season, ...hidden));
  const listFigures = ({ players }) => players.map(({ name, rank, ...figures }) => JSON.stringify(figures)).sort();
  expect([shown.table, listFigures(shown)]).toEqual([standingsOf(season).table, listFigures(standingsOf(season))]);
  expect(shown.table[0].won).toBeGreaterThan(0);
  expect(JSON.stringify(shown)).not.toMatch(new RegExp(hidden.join('|')));
});
