// When, where and against whom a game was played, and how people write each of those.
import { plainRound } from '../../input/symbols.ts';
import { Fault } from '../../text/fault.ts';
import { readPublicName } from '../../text/names.ts';
import { readNightLabel } from './dates.ts';

export interface Opponent {
  /** Null for a bye. */
  team: string | null;
  forfeits: boolean;
}

/** A field is absent where the sheet does not say. */
export interface Occasion {
  date?: string | undefined;
  week?: number | undefined;
  /** The day when it was really played, for a make-up or a pre-bowl. */
  bowled?: string | undefined;
  /** The game's number in its night. */
  number?: number | undefined;
  /** `3`, or a pair such as `3-4`. */
  lane?: string | undefined;
  against?: Opponent | undefined;
}

/** A night or a game, as a line or a tab's name gives it. The date is as it was written. */
export type When = Pick<Occasion, 'date' | 'week' | 'number'>;

const LANES = /^(?:lanes? ?)?(\d{1,3})(?: ?(?:[-/&+]|and) ?(\d{1,3}))?$/i;
const TEAM_AND_FORFEIT = /^(.+?)( ?\(forfeit(?:ed|s)?\)|(?: [-–—]|,)? forfeit(?:ed|s)?)?$/is;
const NIGHT_AND_GAME = /^(.*?)[\s,:–-]*(game ?#?\d\d?)?:?$/is;
const FORFEIT_ENDING = ' (forfeit)';

export function readLane(written: string): string | undefined {
  const [, first, second] = LANES.exec(plainRound(written)) ?? [];
  if (!first) return undefined;
  return second ? `${Number(first)}-${Number(second)}` : String(Number(first));
}

/** Reads an opponent as people write one, with any of their ways to say that it forfeited. */
export function readAgainst(written: string): Opponent | undefined {
  const [, team = '', forfeit] = TEAM_AND_FORFEIT.exec(written.slice(0, 1000)) ?? [];
  return makeOpponent(team, Boolean(forfeit));
}

/** Reads an opponent as a report writes one. Nothing is guessed, so a team may be called Win By Forfeit. */
export function readExactAgainst(written: string): Opponent | undefined {
  const forfeits = written.endsWith(FORFEIT_ENDING);
  return makeOpponent(forfeits ? written.slice(0, -FORFEIT_ENDING.length) : written, forfeits);
}

export function describeOpponent({ team, forfeits }: Opponent): string {
  if (team === null) return 'bye';
  return forfeits ? team + FORFEIT_ENDING : team;
}

function makeOpponent(team: string, forfeits: boolean): Opponent | undefined {
  const name = readPublicName(team);
  if (name instanceof Fault || /^[-–—?]*$/.test(name)) return undefined;
  const isBye = !forfeits && /^bye$/i.test(name);
  return { team: isBye ? null : name, forfeits };
}

export function readGameNumber(written: string): number | undefined {
  const digits = /^(?:game|gm|g|round|r)? ?#?([1-9]\d?)$/i.exec(plainRound(written))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Reads a text that names a night or a game and nothing else, such as `Week 2`, a date or `Game 2`. */
export function readWhen(written: string): When | undefined {
  const [, label, game] = NIGHT_AND_GAME.exec(written.slice(0, 100)) ?? [];
  const number = game ? readGameNumber(game) : undefined;
  if (!label) return game ? { number } : undefined;
  const night = readNightLabel(label);
  return night && { ...night, number };
}
