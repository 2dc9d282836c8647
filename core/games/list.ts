import { boxes } from './boxes/game.ts';
import type { Game } from './game.ts';
import { glibwon } from './glibwon/game.ts';
import { tenpin } from './tenpin/game.ts';
import { yahtzee } from './yahtzee/game.ts';

export const GAMES: readonly Game[] = [glibwon, tenpin, yahtzee, boxes];

export const DEFAULT_GAME = glibwon;

export const GAME_NAMES: readonly string[] = GAMES.map((game) => game.name);

export function gameNamed(name: string): Game | undefined {
  // People write Ten-pin too.
  const plain = name.toLowerCase().replace(/[ -]/g, '');
  return GAMES.find((game) => game.name === plain);
}

export function namesOf(kind: Game['kind']): string[] {
  return GAMES.filter((game) => game.kind === kind).map((game) => game.name);
}
