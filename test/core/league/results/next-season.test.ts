import { checkRules, makeNextRules } from '@glibwon/core/page';
import { expect, test } from 'vitest';
import { play } from '../../../support/league.ts';

const NIGHTS = ['2027-01-05', '2027-01-12', '2027-01-19'];
const sheet = (date, ...rows) => ['Date,Team,Bowler,G1,G2,G3', ...rows.map((row) => `${date},${row}`)].join('\n');
const bowl = (...rows) => Object.fromEntries(NIGHTS.map((date) => [date, sheet(date, ...rows)]));
const carryOver = (files, rules) => makeNextRules(play(files, rules), { league: 'tuesday', game: 'tenpin' });

test('nine games give a new entering average, and fewer keep the old one', () => {
  const files = {
    ...bowl('Ants,Ann,150,151,153'),
    late: sheet('2027-01-26', 'Ants,Ann,151,151,151', 'Ants,Bo,200,200,200'),
  };
  const players = {
    Ann: { team: 'Ants', average: 100, group: 'Women', aliases: ['Annie'], carried: { pins: 900, games: 9 } },
    Bo: { average: 120 },
    Cy: {},
  };
  expect(carryOver(files, { players }).players).toEqual({
    Ann: { team: 'Ants', average: 151, group: 'Women', aliases: ['Annie'] },
    Bo: { average: 120 },
    Cy: {},
  });
});

test('the rules are as last amended, with nothing that belongs to a date', () => {
  const rules = carryOver(bowl('Ants,Ann,150,150,150', 'Bees,Bo,100,100,100'), {
    handicap: { base: 200, percent: 80 },
    amendments: [{ from: '2027-06-01', handicap: { base: 210 } }],
    schedule: { [NIGHTS[0]]: [['Ants', 'Bees']] },
    splits: [NIGHTS[1]],
    rollOffs: [{ night: '2027-02-01', teams: ['Ants', 'Bees'] }],
    adjustments: [{ night: NIGHTS[0], team: 'Ants', points: 1 }],
  });
  expect(rules).toMatchObject({ handicap: { base: 210, percent: 80 }, previous: 'tuesday', plays: 'tenpin' });
  expect([rules.amendments, rules.schedule, rules.splits, rules.rollOffs, rules.adjustments]).toEqual([
    [],
    {},
    [],
    [],
    [],
  ]);
});

test('a player who left is gone, one who moved has the new team, and those of a dropped team are substitutes', () => {
  const { teams, players } = carryOver(bowl('Ants,Ann,150,150,150', 'Ants,Al,140,140,140', 'Cats,Cy,100,100,100'), {
    teams: { Ants: { aliases: ['Antz'], division: 'A' }, Bees: {}, Cats: { left: '2027-01-26' } },
    players: { Ann: { formerTeams: ['Ants'] }, Al: { team: 'Bees', formerTeams: ['Ants'] }, Cy: { team: 'Cats' } },
  });
  expect(teams).toEqual({ Ants: { aliases: ['Antz'], division: 'A' }, Bees: {} });
  expect(players).toEqual({ Al: { team: 'Bees', average: 140 }, Cy: { average: 100 } });
});

test('namesakes are listed, so that plain Mike on a sheet still means each of them', async () => {
  const rules = carryOver(bowl('Ants,Mike,150,150,150', 'Bees,Mike,100,100,100'), {});
  expect(await checkRules(rules)).toEqual(rules);
  const [first] = play({ a: sheet('2027-09-07', 'Bees,Mike,90,90,90') }, rules).nights[0].lineups[0].rows;
  expect([first.player.name, first.average]).toEqual(['Mike (Bees)', 100]);
});
