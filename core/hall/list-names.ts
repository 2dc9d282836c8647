import { findGame } from '../games/list.ts';
import { Fault } from '../text/fault.ts';
import { readName } from '../text/names.ts';

export const DEFAULT_LEAGUE = 'default';

/** Names one top ten. Without a league it is the game's list across all leagues. */
export interface ListName {
  game: string;
  league?: string | undefined;
  level?: string | undefined;
}

/** A league as it is stored and compared: in lower case, and fit to be a folder. */
export function readLeague(written: string): string | Fault {
  const refuse = (why: string): Fault => new Fault('bad-key', why);
  if (written.trim() === '') return refuse('The league has no name. Give it one, such as tuesday.');
  const league = readName(written.toLowerCase());
  if (league instanceof Fault) return refuse(`The league ${league.message}`);
  if (league.includes('/')) return refuse('A league is one folder. Take the / out of its name.');
  if (findGame(league)) return refuse(`${league} is a game. Give the league another name.`);
  return league;
}

export function readLevel(written: string): string | Fault {
  if (/^[\w-]{1,100}$/.test(written)) return written.toLowerCase();
  return new Fault('bad-key', 'A level is named by its fingerprint, as the list of levels shows it.');
}

/** Says what is wrong if a game with levels is given none, or a game without them is given one. */
export function checkListName({ game, level }: ListName): string | undefined {
  const hasLevels = findGame(game)?.kind === 'level';
  if (hasLevels === (level !== undefined)) return undefined;
  return hasLevels ? `${game} has one list for each level: name one.` : `${game} has no levels: name the level's game.`;
}

export function describeList({ game, league, level }: ListName): string {
  const subject = level ? `${game} level ${level}` : game;
  const scope = league ? `league ${league}` : 'all leagues';
  return `${subject} in ${scope}`;
}
