import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { glibwon } from '../support/command.ts';
import { folder } from '../support/scratch.ts';

const GAME = readFileSync('examples/boxes.txt', 'utf8');
const COMMANDS = /<command>\n(.*)<\/command>/s.exec(GAME)[1];

test('commands from a pipe print what they would in a file', async () => {
  const played = await glibwon(['play', 'examples/boxes.txt'], { input: COMMANDS });
  expect(played).toEqual(await glibwon(['score', 'examples/boxes.txt']));
});

test('a game with a slip and an undo is saved, uploaded and ranked', async () => {
  const cwd = folder({ 'level.txt': GAME });
  const input = `JUMP\nMOVE SOUTH\nundo\n${COMMANDS}`;
  const played = await glibwon(['play', 'level.txt', '--player', 'Bo', '--save', 'won.txt'], { cwd, input });
  expect(played.stderr).toMatch(/^stdin:1:1: "JUMP" is not a command.*\nSaved/);
  expect((await glibwon(['upload', 'won.txt'], { cwd })).stdout).toContain(
    'Congratulations, Bo, you won with a new high score of 17!',
  );
  const [, level] = /^(\w+) +- +17 +Bo$/m.exec((await glibwon(['top', '--game', 'boxes'], { cwd })).stdout);
  expect((await glibwon(['top', '--game', 'boxes', '--level', level], { cwd })).stdout).toBe('Highscores:\n  17 Bo\n');
});

test('saving never overwrites the level', async () => {
  const cwd = folder({ 'level.txt': GAME });
  expect(await glibwon(['play', 'level.txt', '--save', 'level.txt'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already exists'),
  });
  expect(readFileSync(`${cwd}/level.txt`, 'utf8')).toBe(GAME);
});
