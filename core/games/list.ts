import { boxes } from './boxes/game.ts';
import type { Game } from './game.ts';
import { glibwon } from './glibwon/game.ts';

export const GAMES: readonly Game[] = [glibwon, boxes];

export const DEFAULT_GAME = glibwon;

export const GAME_NAMES: readonly string[] = GAMES.map((game) => game.name);

export function gameNamed(name: string): Game | undefined {
  const plain = name.trim().toLowerCase();
  return GAMES.find((game) => game.name === plain);
}

export function namesOf(kind: Game['kind']): string[] {
  return GAMES.filter((game) => game.kind === kind).map((game) => game.name);
}
