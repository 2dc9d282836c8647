import { expect, test } from 'vitest';
import { plainBench } from '../../../support/workbench.ts';

const ROOM = '#######\n#     #\n#@$ . #\n#     #\n#######\n';
/** Twelve moves each, with two pushes and with four. */
const FEW_PUSHES = 'udududududRR';
const MORE_PUSHES = 'RurrdLulldRR';

test('wins are ranked on their level: lowest first, then fewest pushes, then newest', async () => {
  await using bench = await plainBench();
  const { level } = await bench.upload('Pushy.sok', ROOM + MORE_PUSHES);
  await bench.upload('Old.sok', ROOM + FEW_PUSHES);
  await bench.api('POST', '/games?player=New', ROOM + FEW_PUSHES);
  await bench.upload('x.sok', `${ROOM}RR`, { Metadata: { player: 'Zo%C3%AB' } });
  expect((await bench.upload('Stuck.sok', `${ROOM}R`)).message).toBe('There is no score to rank.');
  await bench.upload('Two.sok', `${ROOM}RR\n\n#####\n#@$.#\n#####\nR`);

  expect((await bench.hall(`game=boxes&level=${level}`)).map(({ name }) => name)).toEqual([
    'Zoë',
    'New',
    'Old',
    'Pushy',
  ]);
  expect(bench.log.readable[0]).toContain('Level 1: solved in 12 moves, 4 pushes');
  expect(await bench.hall()).toEqual([]);
  expect((await bench.api('GET', '/hall-of-fame?game=boxes')).status).toBe(400);
});

test('a level keeps its first title, whoever leads', async () => {
  await using bench = await plainBench();
  await bench.upload('Untitled.sok', `${ROOM}ududRR`);
  await bench.upload('Al.sok', `Room\n${ROOM}udRR`);
  await bench.upload('Bo.sok', `Other name\n${ROOM}RR`);
  expect((await bench.get('/levels')).levels).toEqual([
    { level: (await bench.report('Bo.sok')).level, title: 'Room', best: { name: 'Bo', score: 2 } },
  ]);
});

test('GET /levels lists each level played once, with its best', async () => {
  await using bench = await plainBench();
  await bench.upload('a/Al.sok', `Room\n${ROOM}udRR`);
  await bench.upload('a/Bo.sok', `Room\n${ROOM}RR`);
  await bench.upload('b/Cy.sok', `${ROOM.replace('. ', ' .')}R`);
  expect((await bench.get('/levels')).levels).toHaveLength(2);
  expect((await bench.get('/levels?league=a')).levels).toMatchObject([
    { title: 'Room', best: { name: 'Bo', score: 2 } },
  ]);
  expect((await bench.get('/levels?league=b')).levels).toMatchObject([{ best: null }]);
});
