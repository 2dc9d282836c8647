import * as core from '@glibwon/core';
import { scoreText } from '@glibwon/core/score';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { standingsOf } from '../../support/league.ts';
import { casesOf } from '../../support/thorough.ts';

const oneOf = (...all) => fc.constantFrom(...all);
const line = fc.tuple(
  oneOf('Al', 'AL', 'Bo', 'Mike', 'Cy', 'Vacant'),
  oneOf('100', '100 120', '100 120 90', '150 blind'),
);
/** Few choices, so that copies, clashes, namesakes and other spellings are common. */
const sheet = fc
  .tuple(
    oneOf('Date: 2027-01-05', 'Date: 2027-01-12', 'Date: 2027-01-19', 'Week: 1', 'Week: 3', 'Week: 5', ''),
    oneOf('Reds', 'The reds', 'Blues', 'Golds', 'Greens'),
    oneOf('', '', 'Against: BLUES', 'Against: Golds (forfeit)', 'Lane: 1', 'Lane: 2'),
    fc.uniqueArray(line, { minLength: 1, maxLength: 2, selector: ([name]) => name.toLowerCase() }),
  )
  .map(([when, team, where, lines]) =>
    ['Scores: totals', when, team, where, ...lines.map((each) => each.join(' '))].join('\n'),
  );
const schedule = { '2027-01-05': [['Reds', 'Blues']], '2027-01-12': 'position', '2027-01-19': 'position' };
const rules = oneOf(
  {},
  { schedule },
  { schedule, adjustments: ['week-1', '2027-01-06'].map((night) => ({ night, team: 'GOLDS', points: 3 })) },
  { players: { Bo: { aliases: ['Cy'], average: 150 } }, points: { playerGame: 1 } },
);

const describe = (season) => ({
  standings: standingsOf(season),
  recaps: season.nights.map(core.makeRecap),
  schedule: core.makeSchedule(season),
  awards: core.listAwards(season),
});

test('a season that is played on from an earlier one is the same as one played afresh', () => {
  let reused = 0;
  const changes = fc.array(fc.tuple(fc.nat(7), fc.option(sheet, { freq: 6 })), { minLength: 8, maxLength: 14 });
  const property = fc.property(rules, changes, (written, all) => {
    const [sheets, league] = [new Map(), { rules: core.makeRules('l', written), hasRulesFile: true }];
    let earlier;
    for (const [at, [source, text]] of all.entries()) {
      const { entries } = text ? scoreText(text, { game: 'tenpin' }) : {};
      const times = { date: '2027-01-12', acceptedAt: source, changedAt: at };
      if (entries) sheets.set(source, { door: 'upload', source: `${source}`, digest: `${source}`, ...times, entries });
      else sheets.delete(source);
      const stored = { ...league, submissions: [...sheets.values()] };
      const season = core.playSeason(stored, {}, earlier);
      expect(describe(season)).toEqual(describe(core.playSeason(stored)));
      reused += season.nights.filter((night) => earlier?.nights.includes(night)).length;
      earlier = season;
    }
  });
  fc.assert(property, { numRuns: Number(process.env.SEASONS ?? casesOf(60)) });
  expect(reused).toBeGreaterThan(casesOf(100));
});
