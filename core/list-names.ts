import { gameNamed } from './games/list.ts';
import { Fault } from './reading/findings.ts';
import { readName } from './reading/names.ts';

export const DEFAULT_LEAGUE = 'default';

/** A league as it is stored and compared: in lower case, and fit to be a folder. */
export function readLeague(written: string): string | Fault {
  const refuse = (why: string): Fault => new Fault(0, 'bad-key', why);
  if (written.trim() === '') return refuse('The league has no name. Give it one, such as tuesday.');
  const league = readName(written.toLowerCase());
  if (league instanceof Fault) return refuse(`The league ${league.message}`);
  if (league.includes('/')) return refuse('A league is one folder. Take the / out of its name.');
  if (gameNamed(league)) return refuse(`${league} is a game. Give the league another name.`);
  return league;
}

export function readLevel(written: string): string | Fault {
  if (/^[\w-]{1,100}$/.test(written)) return written.toLowerCase();
  return new Fault(0, 'bad-key', 'A level is named by its fingerprint, as the list of levels shows it.');
}
