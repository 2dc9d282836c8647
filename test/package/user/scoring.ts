import { hallOfFame, type Report, scoreFile, scoreGame, scoreTeam } from 'glibwon';

const game = scoreGame('Brett 8 9 7 9 / 8 X 9 8 7');
// @ts-expect-error A rejection has no score, so the types must make a caller check first.
game.score;
if (game.accepted) console.log(game.score, game.marks);

const team = scoreTeam('Reds\nBrett 8 9 7 9 / 8 X 9 8 7', { game: 'glibwon' });
if (team.accepted) console.log((team satisfies Report).total);

const file = await scoreFile(new TextEncoder().encode('Brett 8 9 7 9 / 8 X 9 8 7'), { game: 'glibwon' });
console.log(hallOfFame([file]).entries[0]?.name);
