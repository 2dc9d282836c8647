// Who should meet on a night: as the schedule writes it or, in a position round, as the table stands.
import { rankTeams, type SeasonSoFar } from './league-table.ts';
import { addDays, isBetween, listParts } from './period.ts';
import type { Team } from './roster.ts';
import { isBye, listScheduledTeams, nameLanes } from './schedule.ts';

export interface Fixture {
  lanes: string;
  teams: [Team, Team | 'bye'];
}

/** `met` is who the sheets say did meet. A position round keeps those matches, and pairs the other teams. */
export type Draw = (met: ReadonlyMap<Team, Team | 'bye'>) => Fixture[];

export function makeDraw(night: string, season: SeasonSoFar): Draw {
  const { rules, roster } = season;
  const written = rules.schedule[night] ?? [];
  return (met) => {
    const pairs =
      written === 'position'
        ? pairInOrder(findPositions(night, season), met)
        : written.map((names) => names.filter((name) => !isBye(name)).map((name) => roster.findTeam(name)));
    return pairs.flatMap(([team, other = 'bye' as const], at): Fixture[] =>
      team ? [{ lanes: nameLanes(at, rules), teams: [team, other] }] : [],
    );
  };
}

/** By the table of the night's part. If that has no points yet, the part before it decides. */
function findPositions(night: string, season: SeasonSoFar): Team[] {
  const { rules, roster } = season;
  const to = addDays(night, -1);
  const scheduled = listScheduledTeams(rules, night).map((name) => roster.findTeam(name));
  for (const { from } of listParts(rules).reverse()) {
    const ranked = isBetween(to, { from }) ? rankTeams(season, { from, to }, scheduled) : [];
    if (ranked.length > 0) return ranked;
  }
  return [];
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
