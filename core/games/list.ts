import { isComment } from '../input/lines.ts';
import { looksLikeGame } from '../input/symbols.ts';
import { TextFault } from '../text/fault.ts';
import { quote } from '../text/format.ts';
import type { Findings, Line } from '../text/problems.ts';
import { boxes } from './boxes/game.ts';
import { GAME_LINE, type Game, type Hints, type LevelGame, type ReadLines } from './game.ts';
import { glibwon } from './glibwon.ts';
import { TEAM_GAMES } from './team-games.ts';

export const GAMES: readonly Game[] = [...TEAM_GAMES, boxes];

export const DEFAULT_GAME = glibwon;

/** How far down a `Game:` line is looked for. No team file has more lines than this before its first game. */
const MOST_LINES_AT_TOP = 1000;

export function listGameNames(kind?: Game['kind']): string[] {
  return GAMES.filter((game) => !kind || game.kind === kind).map((game) => game.name);
}

export function findGame(name: string): Game | undefined {
  // People write Ten-pin too.
  const plain = name.toLowerCase().replace(/[ -]/g, '');
  return GAMES.find((game) => game.name === plain);
}

/** Like `findGame`, but throws. Use it for a name that was checked earlier, or that was stored. */
export function requireGame(name: string): Game {
  const game = findGame(name);
  if (!game) throw new Error(`This release does not know the game ${name}.`);
  return game;
}

/** Chooses a league's newest team game, or else its newest game of any kind. `names` come newest first. */
export function chooseMainGame(names: string[]): string | undefined {
  return names.find((name) => requireGame(name).kind === 'team') ?? names[0];
}

export function recogniseLevelGame(lines: ReadLines): LevelGame | undefined {
  return GAMES.find((game): game is LevelGame => game.kind === 'level' && game.recognises(lines));
}

/** A `Game:` line decides. Without one, a level is known by its content, and the caller names any other game. */
export function chooseGame(lines: ReadLines, hints: Hints, findings: Findings): Game | undefined {
  const stated = findGameLine(lines());
  const statedGame = stated ? findGame(stated.name) : undefined;
  // An unknown name is no error yet: a Sokoban file may have a note such as `Game: Sokoban`.
  const known = statedGame ?? recogniseLevelGame(lines);
  if (known) return known;

  const name = stated?.name ?? hints.game ?? DEFAULT_GAME.name;
  const game = findGame(name);
  if (game) return game;
  const message = `There is no game ${quote(name)}. Choose from ${listGameNames().join(', ')}.`;
  findings.error(stated?.line ?? { number: 1, text: '' }, new TextFault(stated?.offset ?? 0, 'unknown-game', message));
  return undefined;
}

export function findGameLine(lines: Iterable<Line>): { name: string; offset: number; line: Line } | undefined {
  for (const line of lines) {
    if (line.number > MOST_LINES_AT_TOP) break;
    const found = GAME_LINE.exec(line.text);
    if (found) return { line, name: found.groups?.name ?? '', offset: found.indices?.groups?.name?.[0] ?? 0 };
    if (!isComment(line.text) && looksLikeGame(line.text)) break;
  }
  return undefined;
}
