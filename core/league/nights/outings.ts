// When each team has bowled, which is all that a night needs to know of the later ones.
import { isGame } from '../../sheet/entry.ts';
import { getOrAdd } from '../../text/maps.ts';
import type { Roster, Team } from '../roster/roster.ts';
import { isWeek } from '../rules/night-names.ts';
import type { Night } from './nights.ts';
import { listLines } from './sheet-parts.ts';

/** `index` is the night's place in the season. A night with only a week's number has no `day`. */
type Outing = { index: number; day: string | undefined };

export class Outings {
  /** By team, and then by the night's name. */
  readonly #outings = new Map<Team, Map<string, Outing>>();
  readonly #today: string | undefined;

  constructor(nights: readonly Night[], roster: Roster, today: string | undefined) {
    this.#today = today;
    for (const [index, { name, parts }] of nights.entries()) {
      for (const [, entries] of parts) {
        let above: string | null = null;
        for (const entry of listLines(entries)) {
          if (entry.team === null || entry.team === above || !isGame(entry)) continue;
          above = entry.team;
          const day = entry.bowled ?? (isWeek(name) ? undefined : name);
          getOrAdd(this.#outings, roster.findTeam(entry.team), () => new Map()).set(name, { index, day });
        }
      }
    }
  }

  /** Whether the team has bowled a night later than the one at `index`, and did so after this day. */
  hasBowledSince(team: Team, index: number, day: string): boolean {
    // A game that is dated after today was bowled ahead, or has the wrong year. That holds unless this day is ahead too.
    const today = this.#today;
    const hasBeen = (other: string): boolean => !today || other <= today || day > today;
    for (const outing of this.#outings.get(team)?.values() ?? []) {
      if (outing.index > index && (outing.day === undefined || (outing.day > day && hasBeen(outing.day)))) return true;
    }
    return false;
  }
}
