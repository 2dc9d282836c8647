import { describe, expect, test } from 'vitest';
import { dice } from '../../../support/dice.ts';
import { count, game, PRINTED, sheet, TEAM } from '../../../support/samples.ts';
import { plainBench } from '../../../support/workbench.ts';

describe('the sheet behind a score', () => {
  test.each(['tuesday/week 1/A+B #2 é.txt', 'a%2Fb?c=d&e/../f.txt', `${'é'.repeat(100)}/${'k'.repeat(811)}`])(
    'is found for the key %s',
    async (key) => {
      await using bench = await plainBench();
      const written = await bench.upload(key, TEAM);
      const [entry] = await bench.hall();
      const { submissions } = await bench.get('/games');
      expect([entry.url, submissions[0].url]).toEqual([written.url, written.url]);
      expect(await bench.get(written.url)).toEqual(written);
      expect(written.games[2].rounds.flat().join('')).toBe('XXX8967X58');
    },
  );

  test('goes with its upload, and a rejected file or a rules file has none', async () => {
    await using bench = await plainBench();
    const { url } = await bench.upload('a.txt', TEAM);
    await bench.deliver(await bench.delete('a.txt'));
    await bench.upload('league.yaml', 'blind: 5');
    for (const path of [url, '/uploads?key=league.yaml']) expect((await bench.api('GET', path)).status).toBe(404);
  });

  test.each([
    [1000, 1000, true, []],
    [1001, 1001, false, [/Rounds are kept only/]],
    [20_001, 10, false, [/best 10 of its 20,001 games.*report bucket/, /only its sums/]],
  ])('of %i games shows %i of them', async (games, shown, hasRounds, notes) => {
    await using bench = await plainBench();
    const { url, total } = await bench.upload('a.txt', sheet(...count(games).map((n) => n % 91)));
    const report = await bench.get(url);
    expect([report.total, report.games.length, 'rounds' in report.games[0]]).toEqual([total, shown, hasRounds]);
    expect(report.notes).toEqual(notes.map((note) => expect.stringMatching(note)));
  });

  test('as text starts as a report does, and goes on to the congratulation and the hall of fame', async () => {
    await using bench = await plainBench();
    const headers = { authorization: `Bearer ${bench.outputs.Token}`, accept: 'text/plain' };
    const text = await (await bench.api('PUT', '/games/a', TEAM, headers)).text();
    expect(text.slice(0, PRINTED.length)).toBe(PRINTED);
    expect(text).toMatch(/Congratulations, Chris.*Highscores:\n149 Chris/s);
    expect(await (await bench.api('GET', '/games/a', undefined, headers)).text()).toBe(text);
  });
});

describe('GET /scores', () => {
  const night = (date, points) =>
    `Date: ${date}\nReds\n${count(30)
      .map((n) => game(`P${n}`, points(n)))
      .join('\n')}`;
  const brief = ({ scores }) => scores.map(({ rank, name, score }) => `${rank} ${name} ${score}`);

  test('ranks past ten, between dates, and around a player', async () => {
    await using bench = await plainBench();
    await bench.upload(
      '1.txt',
      night('2027-01-05', (n) => n),
    );
    await bench.upload(
      '2.txt',
      night('2027-01-12', (n) => 50 + n),
    );
    await bench.upload('league.yaml', 'players: {P10: {aliases: [Ten]}}');
    for (const [query, expected] of [
      ['each=player&around=ten&limit=3', ['19 P11 61', '20 P10 60', '21 P9 59']],
      ['each=player&around=P29&limit=3', ['1 P29 79', '2 P28 78', '3 P27 77']],
      ['each=player&around=P0&limit=2', ['29 P1 51', '30 P0 50']],
      ['to=2027-01-05&limit=1', ['1 P29 29']],
      ['from=2027-02-01', []],
    ])
      expect(brief(await bench.get(`/scores?${query}`)), query).toEqual(expected);
    expect((await bench.get('/scores?limit=1')).scores).toEqual([
      { rank: 1, name: 'P29', score: 79, team: 'Reds', night: '2027-01-12', url: '/uploads?key=2.txt' },
    ]);
    for (const [query, why] of [
      ['around=Nobody', 'has no games here'],
      ['around=P1&to=2026-01-01', 'between these dates'],
      ['around=P1&game=tenpin', 'Choose a game'],
    ])
      expect(await bench.get(`/scores?${query}`)).toMatchObject({ status: 404, detail: expect.stringContaining(why) });
    expect((await bench.get('/scores?league=tusday')).notes).toEqual([expect.stringContaining('with scores: default')]);
  });

  test.each([1, 2, 3])('starts as the hall of fame does, whatever the ties (seed %i)', async (seed) => {
    await using bench = await plainBench();
    const roll = dice(seed);
    for (const n of count(8)) {
      const players = count(3).map((at) => [`N${n}P${at}`, 20 + roll.below(3)]);
      const lines = n === 4 ? players.map(([name, score]) => `${score}=${name}`) : players.map((each) => game(...each));
      if (roll.below(2)) await bench.upload(`${n}.txt`, lines.join('\n'));
      else await bench.api('PUT', `/games/${n}`, lines.join('\n'));
    }
    const pick = ({ rank, name, score, url }) => ({ rank, name, score, url });
    expect((await bench.get('/scores?limit=10')).scores.map(pick)).toEqual(
      (await bench.hall('league=default')).map(pick),
    );
  });

  test('pages give each game once, even if a better one comes meanwhile', async () => {
    await using bench = await plainBench();
    await bench.upload(
      '1.txt',
      night('2027-01-05', (n) => n % 4),
    );
    const names = [];
    for (let after = ''; after !== null; ) {
      const page = await bench.get(`/scores?limit=7&after=${after}`);
      names.push(...page.scores.map(({ name }) => name));
      after = page.next;
      await bench.api('POST', '/games', game('Late', 90));
    }
    expect(names.toSorted()).toEqual(
      count(30)
        .map((n) => `P${n}`)
        .sort(),
    );
  });
});

test('GET /player gives a standing and each night, under any spelling or alias', async () => {
  await using bench = await plainBench();
  await bench.upload('a.csv', 'Date,Team,Name,G1,G2,G3\n2027-01-05,Reds,Ann Lee,100,110,blind\n,Reds,Bo,150,150,150');
  await bench.upload('b.csv', 'Date,Team,Name,G2,G1\n2027-01-12,Reds,Annie,130,120');
  await bench.upload(
    'league.yaml',
    'players: {Ann Lee: {aliases: [Annie]}, Mike A: {team: X, aliases: [Mike]}, Mike B: {team: Y, aliases: [Mike]}}',
  );
  expect(await bench.get('/player?name=ANNIE')).toEqual({
    ...(await bench.get('/standings')).players[1],
    rank: 2,
    average: 115,
    nights: [
      { night: '2027-01-05', scores: [100, 110] },
      { night: '2027-01-12', scores: [120, 130] },
    ],
  });
  expect(await bench.get('/player?name=Cy')).toMatchObject({ status: 404 });
  expect((await bench.get('/player?name=mike')).detail).toContain('"Mike A" or "Mike B"');
  expect((await bench.get('/player')).detail).toBe('The parameter name is not right. It is missing.');
});
