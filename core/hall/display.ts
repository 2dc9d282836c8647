import { LIMITS } from '../limits.ts';
import { counted } from '../text/echo.ts';
import type { Entry } from './ranking.ts';

/** The published display, odd padding included. */
export function hallText(entries: readonly Entry[]): string {
  const indent = (score: number): string => (score < 10 ? '    ' : score < 100 ? '  ' : '');
  const lines = entries.map(({ score, name }) => `${indent(score)}${score} ${name}`);
  return `Highscores:\n${lines.length > 0 ? lines.join('\n') : 'none available yet'}\n`;
}

export function congratulation(winners: readonly string[], score: number, gotIn: boolean): string {
  const named = winners.slice(0, LIMITS.listed);
  if (winners.length > named.length) named.push(counted(winners.length - named.length, 'other'));
  return `Congratulations, ${named.join(' and ')}, you won with a ${gotIn ? 'new high' : 'total'} score of ${score}!`;
}
