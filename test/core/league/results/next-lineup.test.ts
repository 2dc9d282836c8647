import { describeTeamNight } from '@glibwon/core/page';
import { expect, test } from 'vitest';
import { play } from '../../../support/league.ts';

/** Each row is a name, with any scores that are not the usual three. */
const night = (day, team, ...rows) =>
  `Date: 2027-01-0${day}\n${team}\n${rows.map((row) => (/[ ]|Vacant/.test(row) ? row : `${row} 150 150 150`)).join('\n')}`;
const USUAL = [night(1, 'Herons', 'Ann', 'Bo', 'Cy'), night(2, 'Herons', 'Ann', 'Bo', 'Cy')];
const listed = (team, ...names) => Object.fromEntries(names.map((name) => [name, { team }]));

test.each([
  [
    'a substitute for the last game',
    [night(1, 'Herons', 'Ann', 'Bo 150 150 -', 'Cy', 'Gus - - 150')],
    {},
    ['Ann', 'Bo', 'Cy'],
  ],
  ['a substitute for the night', [...USUAL, night(3, 'Herons', 'Ann', 'Gus', 'Cy')], {}, ['Ann', 'Bo', 'Cy']],
  [
    'a substitute for a listed player',
    [night(1, 'Herons', 'Ann', 'Gus', 'Cy')],
    listed('Herons', 'Ann', 'Bo', 'Cy'),
    ['Ann', 'Bo', 'Cy'],
  ],
  ['a new order', [...USUAL, night(3, 'Herons', 'Cy', 'Ann', 'Bo')], {}, ['Cy', 'Ann', 'Bo']],
  ['a move in the rules', USUAL, { ...listed('Otters', 'Bo'), ...listed('Herons', 'Di') }, ['Ann', 'Di', 'Cy']],
  ['a move with nobody in their place', USUAL, listed('Otters', 'Bo'), ['Ann', '', 'Cy']],
  [
    'a move on the sheets',
    [...USUAL, night(3, 'Herons', 'Ann', 'Di', 'Cy'), night(3, 'Otters', 'Bo')],
    {},
    ['Ann', 'Di', 'Cy'],
  ],
  [
    'a vacancy that lasts',
    [USUAL[0], ...[2, 3].map((day) => night(day, 'Herons', 'Ann', 'Vacant', 'Cy'))],
    {},
    ['Ann', null, 'Cy'],
  ],
  [
    'one night of a substitute and a vacancy',
    [USUAL[0], night(2, 'Herons', 'Ann', 'Gus', 'Vacant')],
    {},
    ['Ann', 'Bo', 'Cy'],
  ],
  ['more listed players than places', USUAL, listed('Herons', 'Abe', 'Ann', 'Bo', 'Cy'), ['Ann', 'Bo', 'Cy']],
  ['no games yet', [], listed('Herons', 'Ann', 'Bo'), ['Ann', 'Bo']],
])("after %s, the next sheet has the team's own players", (_, sheets, players, lineup) => {
  const season = play({ ...sheets }, { players });
  expect(describeTeamNight(season, 'Herons', '2027-01-09').lineup).toEqual(lineup);
});
