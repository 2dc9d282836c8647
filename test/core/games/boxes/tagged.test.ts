import { describe, expect, test } from 'vitest';
import { scoreTeam } from '../../../../core/public.ts';
import { readReport } from '../../../support/scoring.ts';

const SET_UP = '<board> 2 5 </board>\n<player> Ann 1 1 </player>\n<box> red 1 2 4 </box>\n<target> 1 4 </target>\n';
const file = (commands, setUp = SET_UP) => `${setUp}<command>\n${commands.replaceAll('; ', '\n')}\n</command>\n`;
const play = (commands, setUp) => scoreTeam(file(commands, setUp));
const FOOD = `${SET_UP.replace('1 4 <', '2 5 <')}<food> Pear 1 3 3 </food><food> green apple 1 4 5 </food><food> pear 1 5 1 </food>\n`;
const FAREWELL = 'Exiting program. Thanks for playing!\n';

describe('published rules', () => {
  test('tags are read in any letter case', () => {
    const shouted = file('MOVE EAST 2').replace(/<\w+>/g, (tag) => tag.toUpperCase());
    expect(scoreTeam(shouted)).toEqual(play('MOVE EAST 2'));
  });

  test.each(['box', 'target'])('there is at least one %s', (tag) => {
    expect(play('QUIT', SET_UP.replace(new RegExp(`<${tag}>.*`), '')).errors[0].message).toContain(`no <${tag}>`);
  });

  test('the player may start on a target, drawn as a plain =', () => {
    expect(play('DISPLAY', SET_UP.replace('1 4 <', '1 1 <')).text).toContain('#=r...#');
  });

  test('the player never starts on a box', () => {
    expect(play('QUIT', SET_UP.replace('Ann 1 1', 'Ann 1 2')).accepted).toBe(false);
  });

  test('the player never starts on food', () => {
    expect(play('QUIT', `${SET_UP}<food> fig 1 1 1 </food>`).accepted).toBe(false);
  });

  test('a box that slides over a target and off again does not win', () => {
    expect(play('MOVE EAST 3').games).toMatchObject([{ solved: false, score: null, pushes: 3 }]);
  });

  test('a win prints an empty line, the banner, the board with no echo, and the farewell', () => {
    expect(play('MOVE EAST 2').text).toBe(
      `> MOVE EAST 2\n\n*** YOU WIN! ALL BOXES ON TARGET SQUARES!!! ***\n#######\n#..=R.#\n#.....#\n#######\n${FAREWELL}`,
    );
  });

  test('no command runs after a win', () => {
    expect(play('MOVE EAST 2; MOVE EAST; DISPLAY')).toEqual(play('MOVE EAST 2'));
  });

  test('</command> is not echoed, and prints the same message as QUIT', () => {
    expect([play('').text, play('QUIT; DISPLAY').text]).toEqual([FAREWELL, `> QUIT\n${FAREWELL}`]);
  });

  test('BOX_INFO prints the published form, with no space before the points', () => {
    expect(play('MOVE EAST 2; BOX_INFO red', FOOD).text).toContain(`> BOX_INFO red
  The [red] box is at (1, 4)
Food items
----*----*
(1) [Pear]3 pts
(2) [green apple]5 pts

The box holds (8) total pts
  The [red] box IS NOT on a target square
  The [red] box weighs 4 units
`);
  });

  test('BOX_INFO_SORTED prints the same form, by name and then points', () => {
    expect(play('MOVE EAST 3; BOX_INFO_SORTED', FOOD).text).toContain(
      '----*----*\n(1) [green apple]5 pts\n(2) [pear]1 pts\n(3) [Pear]3 pts\n\nThe box holds (9)',
    );
  });

  test('a box without food says so, and holds 0', () => {
    expect(play('BOX_INFO').text).toContain(
      '----*----*\n  [red] box has no food items on it\n\nThe box holds (0) total pts\n',
    );
  });
});

describe("this project's rules", () => {
  test('a move stops at a wall or a second box', () => {
    const { text } = play(
      'move south 4; Move North; move east 9',
      `${SET_UP}<box> Blue 1 5 0 </box><target> 2 5 </target>`,
    );
    expect(text).toBe(
      `> MOVE SOUTH 4\n  Blocked after 1 of 4 steps\n> MOVE NORTH 1\n> MOVE EAST 9\n  Blocked after 2 of 9 steps\n${FAREWELL}`,
    );
  });

  test('the score is steps and weight less food, and may be negative; the player walks over food', () => {
    const setUp = `${SET_UP}<food> cake 1 3 50 </food><food> fig 2 1 7 </food>`;
    expect(play('MOVE SOUTH; MOVE NORTH; MOVE EAST 2', setUp).games).toMatchObject([
      { score: 4 + 8 - 50, moves: 4, pushes: 2 },
    ]);
  });

  test.each(['<target> 2 2 </target>', '<box> blue 2 2 1 </box>'])(
    'a spare %s does not stand in the way of a win',
    (spare) => {
      expect(play('MOVE EAST 2', SET_UP + spare).games[0].solved).toBe(true);
    },
  );

  test('a level is the same however it is spelled, but not with another weight', () => {
    const respelled = '<GAME><target>1 4</target>\r\n<BOX>\r\nblue 1 2 4</BOX>\t<player>1 1</player><board>2 5</board>';
    expect(play('QUIT', respelled).level).toBe(play('QUIT').level);
    expect(play('QUIT', SET_UP.replace('2 4 <', '2 5 <')).level).not.toBe(play('QUIT').level);
    expect(scoreTeam('#######\n#@$ . #\n#     #\n#######\nr').level).toBe(
      play('QUIT', SET_UP.replace('2 4 <', '2 0 <')).level,
    );
  });

  test("the player is the file's, else the caller's, else the file's name", async () => {
    const nameOf = async (text, hints) =>
      (await readReport(Buffer.from(`\ufeff${text}`, 'utf16le'), hints)).games[0].name;
    const unnamed = file('QUIT').replace('Ann', '');
    expect(await nameOf(file('QUIT'), { player: 'Bo' })).toBe('Ann');
    expect(await nameOf(unnamed, { player: 'Bo', fileName: 'Cy.txt' })).toBe('Bo');
    expect([await nameOf(unnamed, { fileName: 'Cy.txt' }), await nameOf(unnamed)]).toEqual(['Cy', 'Anonymous']);
  });
});

test.each([
  ['a square off the board', file('QUIT', `${SET_UP}<wall> 3 1 </wall>\n`), '5:8 bad-setup'],
  ['a target under a wall', file('QUIT', `${SET_UP}<wall> 1 4 </wall>\n`), '5:8 bad-setup'],
  ['a second red box', file('QUIT', `${SET_UP}<box> RED 2 2 1 </box>\n`), '5:7 bad-setup'],
  ['a negative weight', file('QUIT', `${SET_UP}<box> blue 2 2 -1 </box>\n`), '5:16 bad-setup'],
  ['an unknown tag', file('QUIT', `${SET_UP}<door> 2 2 </door>\n`), '5:1 bad-setup'],
  ['a missing </command>', `${SET_UP}<command>\nQUIT\n`, '5:1 bad-setup'],
  ['an unknown colour, even after QUIT', file('QUIT; BOX_INFO pink'), '7:10 bad-command'],
  ['a wrong direction', file('MOVE UP'), '6:6 bad-command'],
  ['two commands on a line', file('DISPLAY QUIT'), '6:9 bad-command'],
  ['a board past the limit', file('QUIT', SET_UP.replace('2 5', '201 5')), '1:9 too-large'],
  ['steps past the limit', file('MOVE EAST 999999999'), '6:11 too-large'],
  ['output past the limit', file('DISPLAY; '.repeat(5000), SET_UP.replace('2 5', '200 200')), '210:1 too-large'],
])('%s is refused at its place', (_, text, expected) => {
  expect(scoreTeam(text).errors?.map(({ line, column, code }) => `${line}:${column} ${code}`)).toEqual([expected]);
});
