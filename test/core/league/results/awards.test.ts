import { formatAwards, GAMES, listAwards, makeRules, playSeason } from '@glibwon/core';
import { scoreText } from '@glibwon/core/score';
import { expect, test } from 'vitest';
import { play } from '../../../support/league.ts';

const sheet = (day, team, against, ...lines) =>
  `Date: 2027-01-${day}\n${team}\nAgainst: ${against}\n${lines.join('\n')}`;
const HANDICAP = { handicap: { base: 200, percent: 100 } };

function places(season, award, { of = 'player', group = null, ...period } = {}) {
  const found = listAwards(season, period).find(
    (each) => each.award === award && each.of === of && each.group === group,
  );
  return found.places.map(({ name, value }) => `${name} ${value}`).join(', ');
}

test('an award has one place a name, for the best three and any tied with the third', () => {
  const season = play({
    a: sheet('05', 'Reds', 'bye', 'Al 200 199 100', 'Zed 150 100 100', 'Cy 149 100 100'),
    b: sheet('12', 'Reds', 'bye', 'Al 200 100 100', 'Bo 150 100 100', 'Di 160 100 100'),
  });
  expect(places(season, 'highGame')).toBe('Al 200, Di 160, Zed 150, Bo 150');
  expect(listAwards(season)[0].places[0].night).toBe('2027-01-05');
  expect(places(season, 'highGame', { from: '2027-01-06' })).toBe('Al 200, Di 160, Bo 150');
});

test("a blind counts for the team and never for the player, and a series needs the league's usual games", () => {
  const players = { Al: { average: 250 }, Bo: { average: 100 }, Cy: { average: 150 } };
  const season = play(
    { a: sheet('05', 'Reds', 'bye', 'Al blind blind blind blind', 'Bo 90 90 90 90', 'Cy 200 200 200 blind') },
    { ...HANDICAP, players },
  );
  expect([places(season, 'highGame'), places(season, 'highSeries')]).toEqual(['Cy 200, Bo 90', 'Bo 360']);
  expect(places(season, 'handicapSeries')).toBe('Bo 760');
  expect(places(season, 'handicapGame', { of: 'team' })).toBe('Reds 680');
});

test('a team that forfeits or is held wins no team award, but its players keep their games', () => {
  const season = play(
    {
      a: sheet('05', 'Reds', 'Blues', 'Al 100 100 100', 'Bo 100 100 100'),
      b: sheet('05', 'Blues', 'Reds', 'Cy 290 290 290'),
      c: sheet('05', 'Greens', 'Golds', 'Di 200 200 200', 'Ed 200 200 200', 'Flo 200 200 200'),
      d: sheet('05', 'Golds', 'Greens', 'Gus 150 150 150', 'Hal 150 150 150'),
    },
    { legalLineup: 2 },
  );
  expect(places(season, 'highGame', { of: 'team' })).toBe('Reds 200');
  expect(places(season, 'highGame')).toMatch(/^Cy 290/);
});

test('the awards for averages need two thirds of the most games, and improvement starts from the first nine', () => {
  const lines = [
    ['Al 100 100 100', 'Bo 150 150 150', 'Cy 290 290 290'],
    ['Al 100 100 100', 'Bo 150 150 150', 'Cy 290 290 290'],
    ['Al 100 100 100', 'Bo 150 150 150'],
    ['Al 180 180 181'],
  ];
  const files = Object.fromEntries(lines.map((own, at) => [at, sheet(10 + at, 'Reds', 'bye', ...own)]));
  const players = { Bo: { average: 155, group: 'Men' }, Al: { group: 'men' } };
  const season = play(files, { players });
  expect([places(season, 'highAverage'), places(season, 'mostImproved', { group: 'Men' })]).toEqual([
    'Bo 150, Al 120',
    'Al 20, Bo -5',
  ]);
  expect(places(play(files, { qualifyingGames: 6 }), 'highAverage')).toBe('Cy 290, Bo 150, Al 120');
  expect(formatAwards({ awards: listAwards(season) })).toMatch(/Most improved +1 +Al +\+20\n\nTeams/);
});

test("a scratch league's text does not repeat its lists with handicap", () => {
  const season = play({ a: sheet('05', 'Reds', 'bye', 'Al 100 110 120') }, { handicap: { percent: 0 } });
  expect(formatAwards({ awards: listAwards(season) })).not.toContain('handicap');
});

test.each(GAMES.filter(({ kind }) => kind === 'team'))('$name has awards, even with no teams', ({ name, example }) => {
  const { entries, total } = scoreText(`${example}\n${example}\n${example}`, { game: name });
  const submission = {
    door: 'api',
    source: 'a',
    digest: 'a',
    date: '2027-01-05',
    acceptedAt: 0,
    changedAt: 0,
    entries,
  };
  const season = playSeason({ rules: makeRules('l'), submissions: [submission] });
  expect([places(season, 'highGame'), places(season, 'highSeries')]).toEqual([`Ann ${total / 3}`, `Ann ${total}`]);
});
