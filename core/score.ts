import { DEFAULT_GAME, GAME_NAMES, gameNamed } from './games/list.ts';
import { importHighScores, isHighScores } from './hall/highscores-file.ts';
import { LIMITS, MiB } from './limits.ts';
import { Findings, refusal } from './reading/findings.ts';
import { scoreTeamFile } from './reading/team-file.ts';
import type { Rejection, Report } from './report.ts';
import { cited } from './text/echo.ts';

declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** What the door knows about a file. The file's own word comes first. */
export interface Hints {
  game?: string | undefined;
  player?: string | undefined;
  fileName?: string | undefined;
}

export function tooLarge(): Rejection {
  return refusal('too-large', `The file is past the limit of ${LIMITS.fileBytes / MiB} MiB. Split it into several.`);
}

/** The one way from bytes to a report, for every door and game. */
export async function scoreFile(bytes: Uint8Array, hints: Hints = {}): Promise<Report | Rejection> {
  return bytes.length > LIMITS.fileBytes ? tooLarge() : scoreText(new TextDecoder().decode(bytes), hints);
}

export function scoreText(text: string, hints: Hints = {}): Report | Rejection {
  if (!/\S/.test(text)) return refusal('empty', 'The file is empty. Add a line with a name and its rounds.');
  const name = hints.game ?? DEFAULT_GAME.name;
  const game = gameNamed(name);
  if (!game) return refusal('unknown-game', `There is no game ${cited(name)}. Choose from ${GAME_NAMES.join(', ')}.`);
  return (isHighScores(text, hints.fileName) ? importHighScores : scoreTeamFile)(text, game, new Findings());
}
