// The games that teams play. They are listed apart so that the page's script, which scores them, carries no level game.
import type { TeamGame } from './game.ts';
import { glibwon } from './glibwon.ts';
import { tenpin } from './tenpin/game.ts';
import { yahtzee } from './yahtzee.ts';

export const TEAM_GAMES: readonly TeamGame[] = [glibwon, tenpin, yahtzee];

/** Throws if there is none. Use it for a name that was checked earlier. */
export function requireTeamGame(name: string): TeamGame {
  const game = TEAM_GAMES.find((each) => each.name === name);
  if (!game) throw new Error(`This release knows no team game called ${name}.`);
  return game;
}
