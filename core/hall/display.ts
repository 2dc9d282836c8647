import { LIMITS } from '../limits.ts';
import type { HallEntry } from '../schemas.ts';
import { formatCount } from '../text/format.ts';
import { describeList, type ListName } from './list-names.ts';
import { MOST_WINNERS } from './ranking.ts';

/** The published display. */
export function formatHall(entries: readonly Pick<HallEntry, 'name' | 'score'>[]): string {
  if (entries.length === 0) return 'Highscores:\nnone available yet\n';
  const lines = entries.map(({ score, name }) => `${chooseIndent(score)}${score} ${name}\n`);
  return `Highscores:\n${lines.join('')}`;
}

/** The published display pads with two spaces for each missing digit, though the scores then do not line up. */
function chooseIndent(score: number): string {
  if (score < 10) return '    ';
  return score < 100 ? '  ' : '';
}

export function formatTitledHall(list: ListName, entries: readonly HallEntry[]): string {
  return `Hall of fame for ${describeList(list)}\n${formatHall(entries)}`;
}

/** The published file form, `HighScores.txt`. */
export function formatHighScoresFile(entries: readonly HallEntry[]): string {
  return entries.map(({ score, name }) => `${score}=${name}\n`).join('');
}

export function congratulate(winners: readonly string[], score: number, gotIn: boolean): string {
  return `Congratulations, ${joinWinners(winners)}, you won with a ${gotIn ? 'new high' : 'total'} score of ${score}!`;
}

/** In a match it is a team that wins, so this takes the congratulation's place. */
export function describeHighGame(winners: readonly string[], score: number, gotIn: boolean): string {
  return `High game: ${score} by ${joinWinners(winners)}${gotIn ? ', which is in the hall of fame' : ''}.`;
}

function joinWinners(winners: readonly string[]): string {
  const named = winners.slice(0, LIMITS.listed);
  if (winners.length > named.length) {
    const others = formatCount(winners.length - named.length, 'other');
    const wereAllCounted = winners.length < MOST_WINNERS;
    named.push(wereAllCounted ? others : `at least ${others}`);
  }
  return named.join(' and ');
}
