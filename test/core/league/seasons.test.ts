// Properties of random seasons, each fixed by its seed.
import { explainNoPlayer, followPlayer, formatRecap, makeRecap } from '@glibwon/core';
import { describe, expect, test } from 'vitest';
import { dice } from '../../support/dice.ts';
import { play, standingsOf } from '../../support/league.ts';
import { count } from '../../support/samples.ts';
import { casesOf } from '../../support/thorough.ts';

const RULES = { legalLineup: 0, points: { game: 2, total: 1 }, players: { T0a: { average: 140 } } };

const shuffle = (items, roll) =>
  items
    .map((item) => [roll.below(1e6), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

/** A row for each game, with blinds, vacancies, byes, forfeits and ties. */
function inventRows(roll) {
  return count(4).flatMap((week) => {
    const teams = shuffle(count(7), roll);
    return teams.flatMap((team, at) => {
      const rival = teams[at ^ 1];
      const isForfeit = at < 2 && week % 2 === 1;
      if (isForfeit && at === 1) return [];
      const against = rival === undefined ? 'bye' : isForfeit ? `T${rival} (forfeit)` : '';
      const names = [`T${team}a`, `T${team}b`, roll.pick([`T${team}c`, `T${team}c`, `Sub${team}`, 'Vacant'])];
      return names.flatMap((name) =>
        count(3, 1).map((game) => {
          const score = name === 'Vacant' ? '' : roll.pick([140, 150, 150, 160, 171, 'blind', 'b130']);
          return { week, team, game, name, text: `${week},T${team},${at + 1},${against},${name},${game},${score}` };
        }),
      );
    });
  });
}

function split(rows, keyOf) {
  const files = {};
  for (const row of rows)
    files[`f${keyOf(row)}`] = `${files[`f${keyOf(row)}`] ?? 'Week,Team,Lane,Against,Name,Game,Score'}\n${row.text}`;
  return files;
}

function summarise(files) {
  const season = play(files, RULES);
  const recaps = season.nights.map(makeRecap);
  for (const { teams } of recaps) for (const { players } of teams) players.sort((a, b) => a.name.localeCompare(b.name));
  return { ...standingsOf(season), warnings: undefined, recaps };
}

describe.each(count(casesOf(20), 1))('season %i', (seed) => {
  const roll = dice(seed);
  const rows = inventRows(roll);
  const whole = () => summarise(split(rows, () => ''));

  test('is the same however it is split, and in whatever order the files come', () => {
    const expected = whole();
    const splits = [({ week }) => week, ({ week, team }) => `${week}-${team}`, ({ game }) => game, ({ name }) => name];
    for (const keyOf of splits) {
      expect(summarise(Object.fromEntries(shuffle(Object.entries(split(rows, keyOf)), roll)))).toEqual(expected);
    }
  });

  test('takes a copy for a correction', () => {
    const files = split(rows, ({ week, team }) => `${week}-${team}`);
    const key = roll.pick(Object.keys(files));
    const mended = files[key].replace(/,1\d\d$/m, ',99');
    const [original, corrected] = [summarise(files), summarise({ ...files, [key]: mended })];
    expect(corrected).not.toEqual(original);
    expect(summarise({ ...files, copy: mended })).toEqual(corrected);
  });

  test('gives out, or leaves unearned, exactly the points of each match under any rule book', () => {
    const rules = {
      points: { game: roll.below(3), total: 0.5, playerGame: roll.below(2), playerTotal: roll.below(3) },
      handicap: { method: roll.pick(['player', 'difference']), max: 60 },
      legalLineup: roll.below(4),
      bye: roll.pick(['earn', 'win']),
    };
    const { game, total, playerGame, playerTotal } = rules.points;
    const worth = 3 * game + total + 9 * playerGame + 3 * playerTotal;
    const season = play(
      split(rows, () => ''),
      rules,
    );
    for (const { matches, won, lost, unearned } of standingsOf(season).table)
      expect([matches, won + lost, unearned <= lost]).toEqual([4, 4 * worth, true]);
    for (const { state, sides, points } of season.nights.flatMap(({ matches }) => matches)) {
      if (state !== 'played') continue;
      const given = points.reduce((sum, { won }) => sum + won, 0);
      // The points of a game that one team forfeits go to nobody, unless the other earns them.
      if (sides.some(({ lineup }) => lineup.forfeited)) expect(given).toBeLessThanOrEqual(worth);
      else expect(given).toBe(worth);
    }
  });

  test('is not changed by anything that is asked of it', () => {
    const season = play(
      split(rows, () => ''),
      RULES,
    );
    const view = () => [
      standingsOf(season),
      season.nights.map((night) => formatRecap(night)),
      season.roster.findPlayer('NOBODY', null),
    ];
    const before = structuredClone(view());
    standingsOf(season, { from: '2027-07-01' });
    expect([followPlayer(season, 'nobody', { team: 'none' }), explainNoPlayer(season, 'Nobody')]).toEqual([
      undefined,
      expect.any(String),
    ]);
    expect(view()).toEqual(before);
  });

  test('has points that add up', () => {
    const { recaps, table } = whole();
    const teams = recaps.flatMap((recap) =>
      recap.teams.map((team) => ({ ...team, rival: recap.teams.find(({ name }) => name === team.against) })),
    );
    const played = teams.filter(({ state }) => state === 'played');
    expect(played.map(({ points, rival }) => points + rival.points)).toEqual(Array(20).fill(7));
    for (const { team, matches, won, lost } of table) {
      const points = teams.filter(({ name }) => name === team).reduce((sum, { points }) => sum + points, 0);
      expect([matches, won, won + lost]).toEqual([4, points, 28]);
    }
  });
});
