import { readFileSync } from 'node:fs';
import { Fault } from '@glibwon/core';
import { startSession } from '@glibwon/core/score';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreTeam } from '../../../../core/public.ts';

const BOARD = '######\n#@ $.#\n######\n';
const OTHER = '#####\n#@$.#\n#####\n';
const SOLVED = 'solved in 2 moves, 1 push\n';

test.each([
  ['untrusted letter case', `${BOARD}Rr`],
  ['a label and spaces', `${BOARD}\nSolution (2 moves): r R`],
  ['wrapping inside a group', `${BOARD}\nSolution/Moves\n2(\nr)`],
  ['moves after the win', `${BOARD}rRuuu`],
  ['letters, run lengths and bars', '2(3#)|#p_b.#|6#\n2r'],
  ['a margin and CR', `${BOARD.replace(/^#/gm, '  #')}rR`.replaceAll('\n', '\r')],
  ['comments and a fence', `\`\`\`\n:: about\n${BOARD}Author: Lu\n:: dull\nrR\n\`\`\``],
  ['tabs before the rows', `${BOARD.replace(/^#/gm, '\t#')}rR`],
  ['a remark after wrapped moves', `${BOARD}Solution\nr\nR (2 moves)`],
  ["a saved game's marker", `${BOARD}Snapshot\nr*R`],
  ['comments that spell moves', `${BOARD}Comment:\ndull\nComment-End:\nrR\n;rlrl`],
  ['no-break spaces, as a web page gives', `${BOARD.replaceAll(' ', '\u00a0')}rR`],
  ['a thicker wall', `########\n${BOARD.replace(/.+/g, '#$&#')}rR`],
])('%s makes no difference', (_, text) => {
  expect(scoreTeam(text)).toMatchObject({
    game: 'boxes',
    text: `Level 1: ${SOLVED}`,
    level: scoreTeam(`${BOARD}rR`).level,
    games: [{ score: 2 }],
  });
});

test.each([
  ['before', `My levels\n\nOne\n\n${BOARD}\nrR\n\nLulu\n\n${BOARD}rR`, 'Lulu'],
  ['in comments', `; One\n${BOARD}rR\n; Two\n${BOARD}rR`, 'Two'],
  ['after', `${BOARD}One\nrR\n\n${BOARD}Two\nrR`, 'Two'],
  ['after, under a heading', `; Pack\n\n${BOARD}; One\nrR\n\n${BOARD}; Two\nrR`, 'Two'],
  ['before, ending in a count', `One\n${BOARD}rR\n\nL2\n${BOARD}rR`, 'L2'],
  ['before, nearly spelling moves', `One\n${BOARD}rR\n\nduel\n${BOARD}rR`, 'duel'],
  ["in notes, under the file's own", `Title: Pack\n\n${BOARD}Title: One\nrR\n\n${BOARD}Title: Two\nrR`, 'Two'],
  ['in notes', `Pack\n\n${BOARD}Title: One\n\nrR\n\n${BOARD}rR\nTitle: Two`, 'Two'],
])('titles may stand %s', (_, text, second) => {
  expect(scoreTeam(text).text).toBe(`One: ${SOLVED}${second}: ${SOLVED}`);
});

test.each([
  ['after', `${BOARD}rR\nSolver: Al\n\nr\nSolver: Bo`],
  ['labelled with', `Player: Al\n\nLevel 1\n${BOARD}Solution\nrR\n\nSolution\nPlayer: Bo\nr`],
  ['before', `${BOARD}Player: Al\nrR\n\nPlayer: Bo\nr`],
])('each solution has its line, and the name %s it', (_, text) => {
  expect(scoreTeam(text)).toMatchObject({
    text: `Level 1: ${SOLVED}Level 1: not solved after 1 move\n`,
    games: [
      { name: 'Al', solved: true },
      { name: 'Bo', score: null },
    ],
  });
});

test('a file of several levels is verified but not ranked, and a level without a solution is skipped', () => {
  const report = scoreTeam(`${BOARD}rR\n\n${OTHER}\n${OTHER}R`);
  expect([report.games.length, report.level, report.notes.at(-1)]).toEqual([
    2,
    undefined,
    expect.stringContaining('only one-level files are ranked'),
  ]);
});

test.each([
  ['a move into a wall', `${BOARD}rl\nr 2u`, '5:4 bad-move', /^Move 4 /],
  ['a letter that is no move', `${BOARD}rlrxR`, '4:4 bad-move', /"x"/],
  ['an open bracket', `${BOARD}2(r`, '4:1 bad-move', /never closed/],
  ['a stranger in the board', `${BOARD.replace(' ', 'Q')}rR`, '2:3 bad-setup', /"Q"/],
  ['text after a row', '#####\n#@$.#\n#$ .# ; hard\n#####\nR', '3:7 bad-setup', /";"/],
  ['two players', `${BOARD.replace(' ', '@')}rR`, '2:3 bad-setup', /second player/],
  ['no player', `${BOARD.replace('@', ' ')}rR`, '1:1 bad-setup', /no player/],
  ['no solution', BOARD, '1:1 no-games', /no solution/],
  ['nested counts', `${BOARD}9999(9999(9999(rl)))`, '4:6 too-large', /5,000,000 steps/],
  ['steps that pass the limit together', `${BOARD}1500000(rl)\n\n1500000(rl)`, '6:1 too-large', /5,000,000 steps/],
  ['a wide board', '201#|#@$.#|5#\nR', '1:1 too-large', /200 x 200/],
  ['a board that is all run lengths', '9999(9999(9999#))|#@$.#\nR', '1:6 too-large', /200 x 200/],
])('%s is refused at its place', (_, text, place, message) => {
  const [error] = scoreTeam(text).errors;
  expect([`${error.line}:${error.column} ${error.code}`, error.message]).toEqual([
    place,
    expect.stringMatching(message),
  ]);
});

test.each([
  ['examples/levels/picnic.txt', 1],
  ['examples/levels/storerooms.sok', 2],
])('whatever is played in %s, with undos, scores the same once saved', (path, level) => {
  const move = fc
    .tuple(fc.constantFrom('NORTH', 'SOUTH', 'EAST', 'WEST'), fc.integer({ min: 1, max: 3 }))
    .map((words) => `MOVE ${words.join(' ')}`);
  fc.assert(
    fc.property(
      fc.array(fc.oneof({ weight: 5, arbitrary: move }, fc.constant('undo')), { maxLength: 40, size: 'max' }),
      (typed) => {
        const session = startSession(readFileSync(path), { player: 'Zoë' }, level);
        const look = () => [session.board(), session.status(), session.save()];
        const beforeEachMove = [];
        for (const each of [...typed, 'MOVE WEST', 'MOVE EAST']) {
          if (session.isOver()) break;
          const before = look();
          if (each === 'undo') {
            expect(session.undo()).toBe(beforeEachMove.length > 0);
            expect(look()).toEqual(beforeEachMove.pop() ?? before);
          } else {
            expect(session.enter(each)).not.toBeInstanceOf(Fault);
            // A move that is blocked at once leaves nothing to take back.
            if (session.status() !== before[1]) beforeEachMove.push(before);
          }
        }
        const [moves, pushes] = session.status().match(/\d+/g).map(Number);
        fc.pre(moves > 0);
        expect(scoreTeam(session.save()).games).toMatchObject([
          { name: 'Zoë', moves, pushes, solved: session.isOver() },
        ]);
      },
    ),
  );
});

test.each([
  ['storerooms.sok', 1, 'rdldrrluurrdd'],
  ['storerooms.sok', 2, 'luurdrrrurdlddlllulurrrr'],
  ['storerooms.sok', 3, 'uddrrulruullddldllurrluur'],
  ['picnic.txt', 1, 'drrlulurrrurd'],
])('the shipped level %s %i can be won', (name, level, moves) => {
  const session = startSession(readFileSync(`examples/levels/${name}`), {}, level);
  for (const letter of moves) session.enter(session.keys[{ u: 'up', d: 'down', l: 'left', r: 'right' }[letter]]);
  expect(scoreTeam(session.save()).games[0].solved).toBe(true);
});

test.each([' ', '-', ';', '\t'])('a very long run of %j beside a board does not hang', (filler) => {
  expect(scoreTeam(`${BOARD}${filler.repeat(2_000_000)}1\nrR`).accepted).toBe(true);
});

test('a level that starts solved is won only after a push', () => {
  const room = '#######\n#     #\n#@ *  #\n#     #\n#######\n\nSolution\n';
  expect([scoreTeam(`${room}u`).games[0], scoreTeam(`${room}rRurrdL`).games[0]]).toMatchObject([
    { solved: false, score: null },
    { solved: true, moves: 7, pushes: 2 },
  ]);
});

test('a note that names no game of ours leaves a level a level', () => {
  expect(scoreTeam(`Game: Sokoban\n\n${BOARD}rR`)).toMatchObject({ game: 'boxes', total: 2 });
});
