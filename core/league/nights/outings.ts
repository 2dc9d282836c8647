// When each team has bowled, which is all that one night needs to know of the others' sheets.
import { isGame } from '../../sheet/entry.ts';
import { getOrAdd } from '../../text/maps.ts';
import type { Roster, Team } from '../roster/roster.ts';
import { isWeek } from '../rules/night-names.ts';
import type { Rules } from '../rules/rule-book.ts';
import { isBye, listScheduledDates } from '../rules/scheduled-nights.ts';
import type { Night } from './nights.ts';

/** `index` is the night's place in the season. A night with only a week's number has no `day`. */
type Outing = { index: number; day: string | undefined };

export class Outings {
  /** By team, and then by the night's name. */
  readonly #outings = new Map<Team, Map<string, Outing>>();
  readonly #rules: Rules;
  readonly #roster: Roster;

  constructor(nights: readonly Night[], rules: Rules, roster: Roster) {
    this.#rules = rules;
    this.#roster = roster;
    for (const [index, { name, parts }] of nights.entries()) {
      for (const [, entries] of parts) {
        let above: string | null = null;
        for (const entry of entries) {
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
    for (const outing of this.#outings.get(team)?.values() ?? []) {
      if (outing.index > index && (outing.day === undefined || outing.day > day)) return true;
    }
    return false;
  }

  /** Whether the schedule gives the team a match from one day up to another, which it has not bowled. */
  owesMatch(team: Team, from: string, before: string): boolean {
    const bowled = this.#outings.get(team);
    const open = listScheduledDates(this.#rules).filter((date) => date >= from && date < before && !bowled?.has(date));
    return open.some((date) => {
      const pairs = this.#rules.schedule[date] ?? [];
      if (pairs === 'position') return true;
      return pairs.some((pair) => !pair.some(isBye) && pair.some((name) => this.#roster.findTeam(name) === team));
    });
  }
}
