import type { Game } from './game.ts';
import { glibwon } from './glibwon/game.ts';

export const GAMES: readonly Game[] = [glibwon];

export const DEFAULT_GAME = glibwon;

export const GAME_NAMES: readonly string[] = GAMES.map((game) => game.name);

export function gameNamed(name: string): Game | undefined {
  const plain = name.trim().toLowerCase();
  return GAMES.find((game) => game.name === plain);
}
