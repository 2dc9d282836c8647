// Who should meet on a night: as the schedule writes it or, in a position round, as the table stands.
import { hasDroppedOut, type Roster, type Team } from '../roster/roster.ts';
import { addDays } from '../rules/clock.ts';
import type { Rules } from '../rules/rule-book.ts';
import { isBye, listScheduledDates, listScheduledTeams, nameLanes } from '../rules/scheduled-nights.ts';

export interface Fixture {
  lanes: string;
  teams: [Team, Team | 'bye'];
}

/** What a night's sheets already say. A position round keeps the matches that they name. */
export interface KnownFromSheets {
  opponents: ReadonlyMap<Team, Team | 'bye'>;
  present: Team[];
}

/** The teams in the table's order after the day `to`. The `others` are ranked too, even if they have no points. */
type RankTeams = (to: string, others: Team[]) => Team[];

const NO_SHEETS: KnownFromSheets = { opponents: new Map(), present: [] };

export class FixtureList {
  readonly #rules: Rules;
  readonly #roster: Roster;
  readonly #rankTeams: RankTeams;
  /** The nights whose pairs are written out. They are gathered only if there is a position round to draw. */
  #written: { nights: { date: string; teams: Team[] }[]; lastDates: Map<Team, string> } | undefined;

  constructor(rules: Rules, roster: Roster, rankTeams: RankTeams) {
    this.#rules = rules;
    this.#roster = roster;
    this.#rankTeams = rankTeams;
  }

  /** In the order of their lanes. Nights must be asked for in the order of their dates. */
  list(night: string, sheets = NO_SHEETS): Fixture[] {
    const written = this.#rules.schedule[night] ?? [];
    const keepPlaying = (teams: Team[]): Team[] => teams.filter((team) => !hasDroppedOut(team, night));
    const pairs =
      written === 'position'
        ? pairInOrder(keepPlaying(this.#listPositions(night, sheets.present)), sheets.opponents)
        : written.map((names) => keepPlaying(this.#findTeams(names.filter((name) => !isBye(name)))));
    return pairs.flatMap(([team, other], at): Fixture[] =>
      team ? [{ lanes: nameLanes(at, this.#rules), teams: [team, other ?? 'bye'] }] : [],
    );
  }

  #listPositions(night: string, present: Team[]): Team[] {
    this.#written ??= this.#gatherWritten();
    const { nights, lastDates } = this.#written;
    const lastWritten = nights.findLast(({ date }) => date < night);
    const playing = new Set([...(lastWritten?.teams ?? []), ...present]);
    const ranked = this.#rankTeams(addDays(night, -1), [...playing]);
    if (nights.length === 0) return ranked;
    // A team that is in neither the last written night nor a later one has left the league.
    return ranked.filter((team) => playing.has(team) || (lastDates.get(team) ?? '') > night);
  }

  #gatherWritten() {
    const rules = this.#rules;
    const nights = listScheduledDates(rules)
      .filter((date) => rules.schedule[date] !== 'position' && rules.schedule[date]?.length)
      .map((date) => ({ date, teams: this.#findTeams(listScheduledTeams(rules, [date])) }));
    const lastDates = new Map(nights.flatMap(({ date, teams }) => teams.map((team) => [team, date])));
    return { nights, lastDates };
  }

  #findTeams(names: string[]): Team[] {
    return names.map((name) => this.#roster.findTeam(name));
  }
}

/** First plays second, and so on, but for the teams whose `opponents` are known already. A team alone has a bye. */
function pairInOrder(teams: Team[], opponents: KnownFromSheets['opponents']): Team[][] {
  const pairs: Team[][] = [];
  const placed = new Set<Team | 'bye'>();
  let unfinishedPair: Team[] | undefined;
  for (const team of teams) {
    if (placed.has(team)) continue;
    const opponent = opponents.get(team);
    if (opponent) {
      pairs.push(opponent === 'bye' ? [team] : [team, opponent]);
      placed.add(opponent);
    } else if (unfinishedPair) {
      unfinishedPair.push(team);
      unfinishedPair = undefined;
    } else {
      unfinishedPair = [team];
      pairs.push(unfinishedPair);
    }
  }
  return pairs;
}
