// Who should meet on a night: as the schedule writes it or, in a position round, as the table stands.
import { RunningTables, type SeasonSoFar } from '../results/tables.ts';
import type { Team } from '../roster/roster.ts';
import { addDays } from '../rules/period.ts';
import { isBye, listScheduledDates, listScheduledTeams, nameLanes } from '../rules/scheduled-nights.ts';

export interface Fixture {
  lanes: string;
  teams: [Team, Team | 'bye'];
}

/** `met` is who the sheets say did meet, and `came` who has a sheet. A position round keeps those matches. */
export type Draw = (met: ReadonlyMap<Team, Team | 'bye'>, came: Team[]) => Fixture[];

/** Gives a function that draws any night. Nights must be drawn in order. */
export function makeDrawer(season: SeasonSoFar): (night: string) => Draw {
  const { rules, roster } = season;
  let findPositions: ReturnType<typeof makePositionFinder> | undefined;
  return (night) => (met, came) => {
    const written = rules.schedule[night] ?? [];
    let pairs: Team[][];
    if (written === 'position') {
      findPositions ??= makePositionFinder(season);
      pairs = pairInOrder(findPositions(night, came), met);
    } else {
      pairs = written.map((names) => names.filter((name) => !isBye(name)).map((name) => roster.findTeam(name)));
    }
    return pairs.flatMap(([team, other = 'bye' as const], at): Fixture[] =>
      team ? [{ lanes: nameLanes(at, rules), teams: [team, other] }] : [],
    );
  };
}

/** Gives a function that lists the teams of a position round, in the order of the table. */
function makePositionFinder(season: SeasonSoFar): (night: string, came: Team[]) => Team[] {
  const { rules, roster } = season;
  const tables = new RunningTables(season);
  const written = listScheduledDates(rules)
    .map((date) => ({ date, teams: listScheduledTeams(rules, [date]).map((name) => roster.findTeam(name)) }))
    .filter(({ date }) => rules.schedule[date] !== 'position' && rules.schedule[date]?.[0]);
  const lastNights = new Map(written.flatMap(({ date, teams }) => teams.map((team) => [team, date])));
  return (night, came) => {
    const playing = new Set([...(written.findLast(({ date }) => date < night)?.teams ?? []), ...came]);
    // A team that is in neither the last written night nor a later one has left.
    const isStaying = (team: Team): boolean =>
      written.length === 0 || playing.has(team) || (lastNights.get(team) ?? '') > night;
    return tables.rankTeams(addDays(night, -1), [...playing]).filter(isStaying);
  };
}

function pairInOrder(teams: Team[], met: ReadonlyMap<Team, Team | 'bye'>): Team[][] {
  const pairs: Team[][] = [];
  const placed = new Set<Team | 'bye'>();
  let waiting: Team[] | undefined;
  for (const team of teams) {
    const opponent = met.get(team);
    if (placed.has(team)) continue;
    if (opponent) {
      pairs.push(opponent === 'bye' ? [team] : [team, opponent]);
      placed.add(opponent);
    } else if (waiting) {
      waiting.push(team);
      waiting = undefined;
    } else {
      waiting = [team];
      pairs.push(waiting);
    }
  }
  return pairs;
}
