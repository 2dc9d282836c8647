// What the package `glibwon` exports. Each name here is a promise to keep, so there are few.
import { buildReport } from './report/report.ts';
import type { Rejection, Report } from './schemas.ts';
import { scoreText } from './score.ts';
import { rejectFile } from './text/problems.ts';

export type { Problem, Rejection, Report, ScoredGame } from './schemas.ts';

export interface GameResult {
  accepted: true;
  name: string;
  score: number;
  marks: number;
  /** The published line, such as `Brett: 111 (2 marks)`, and a newline. */
  text: string;
}

/** Scores one line of glibwon: a name and its rounds. Bad input gives a rejection, never an exception. */
export function scoreGame(line: string): GameResult | Rejection {
  if (/[\r\n]/.test(line.trim()))
    return rejectFile('too-many-rounds', 'This is several lines. Use scoreTeam for a file.');
  const report = scoreTeam(line);
  if (!report.accepted) return report;
  const [game] = report.games;
  if (game?.marks === undefined || game.score === null) {
    return rejectFile('no-games', 'This is not a game of glibwon. Give a name and ten rounds.');
  }
  return { accepted: true, name: game.name, score: game.score, marks: game.marks, text: report.text };
}

/** Scores the text of a whole file. `game` applies unless the file names its own; the default is glibwon. */
export function scoreTeam(text: string, options: { game?: string } = {}): Report | Rejection {
  const result = scoreText(text, { game: options.game });
  return result.accepted ? buildReport(result) : result;
}
