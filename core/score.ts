import type { Game, Hints, LevelGame, Sitting } from './games/game.ts';
import { DEFAULT_GAME, GAME_NAMES, GAMES, gameNamed } from './games/list.ts';
import { importHighScores, isHighScores } from './hall/highscores-file.ts';
import { LIMITS, MiB } from './limits.ts';
import { decode } from './reading/decode.ts';
import { Fault, Findings, refusal } from './reading/findings.ts';
import { gameLine } from './reading/game-line.ts';
import { isBlank } from './reading/symbols.ts';
import { scoreTeamFile } from './reading/team-file.ts';
import type { Rejection, Report } from './report.ts';
import { cited } from './text/echo.ts';

const ZIP = [0x50, 0x4b, 0x03, 0x04];

export function tooLarge(): Rejection {
  return refusal('too-large', `The file is past the limit of ${LIMITS.fileBytes / MiB} MiB. Split it into several.`);
}

/** The one way from bytes to a report, for every door and game. */
export async function scoreFile(bytes: Uint8Array, hints: Hints = {}): Promise<Report | Rejection> {
  if (bytes.length > LIMITS.fileBytes) return tooLarge();
  const findings = new Findings();
  if (!ZIP.every((byte, at) => bytes[at] === byte)) {
    const text = decode(bytes, findings);
    return typeof text === 'string' ? scoreText(text, hints, findings) : text;
  }
  const { workbookText, inSheetTerms } = await import('./reading/workbook.ts');
  const text = await workbookText(bytes);
  if (typeof text !== 'string') return text;
  const result = scoreText(text, hints, findings);
  return result.accepted ? result : inSheetTerms(result, text);
}

export function scoreText(text: string, hints: Hints = {}, findings = new Findings()): Report | Rejection {
  if (text.length > LIMITS.fileBytes) return tooLarge();
  if (isBlank(text)) return refusal('empty', 'The file is empty. Add a line with a name and its rounds.');
  const game = chooseGame(text, hints, findings);
  if (!game) return findings.rejection();
  if (game.kind === 'level') return game.score(text, hints, findings);
  return isHighScores(text, hints.fileName)
    ? importHighScores(text, game, findings)
    : scoreTeamFile(text, game, findings, hints);
}

/** Sets up one of a file's levels, counted from 1, to be played. */
export function playFile(bytes: Uint8Array, hints: Hints, level: number): Sitting | Rejection {
  const text = decode(bytes, new Findings());
  if (typeof text !== 'string') return text;
  return (
    recognised(text)?.sitDown(text, hints, level) ??
    refusal('no-games', 'The file has no level to play. Try one in examples/levels.')
  );
}

function recognised(text: string): LevelGame | undefined {
  return GAMES.find((game): game is LevelGame => game.kind === 'level' && game.recognises(text));
}

/** A level's content, else the file's `Game:` line, else the door's word. A team game is never guessed. */
function chooseGame(text: string, hints: Hints, findings: Findings): Game | undefined {
  const byContent = recognised(text);
  if (byContent) return byContent;
  const { name, at, line } = gameLine(text) ?? {
    name: hints.game ?? DEFAULT_GAME.name,
    at: 0,
    line: { number: 1, text: '' },
  };
  const game = gameNamed(name);
  if (!game)
    findings.error(
      line,
      new Fault(at, 'unknown-game', `There is no game ${cited(name)}. Choose from ${GAME_NAMES.join(', ')}.`),
    );
  return game;
}
