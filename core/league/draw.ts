// Who should meet on a night: as the schedule writes it or, in a position round, as the table stands.
import { rankTeams, type SeasonSoFar } from './league-table.ts';
import { addDays, listParts, overlap } from './period.ts';
import type { Team } from './roster.ts';
import { isBye, listScheduledDates, listScheduledTeams, nameLanes } from './schedule.ts';

export interface Fixture {
  lanes: string;
  teams: [Team, Team | 'bye'];
}

/** `met` is who the sheets say did meet, and `came` who has a sheet. A position round keeps those matches. */
export type Draw = (met: ReadonlyMap<Team, Team | 'bye'>, came: Team[]) => Fixture[];

export function makeDraw(night: string, season: SeasonSoFar): Draw {
  const { rules, roster } = season;
  const written = rules.schedule[night] ?? [];
  return (met, came) => {
    const pairs =
      written === 'position'
        ? pairInOrder(findPositions(night, season, came), met)
        : written.map((names) => names.filter((name) => !isBye(name)).map((name) => roster.findTeam(name)));
    return pairs.flatMap(([team, other = 'bye' as const], at): Fixture[] =>
      team ? [{ lanes: nameLanes(at, rules), teams: [team, other] }] : [],
    );
  };
}

/** By the table of the night's part. If that has no match yet, the part before it decides. */
function findPositions(night: string, season: SeasonSoFar, came: Team[]): Team[] {
  const { rules, roster } = season;
  const to = addDays(night, -1);
  const findTeams = (dates: string[]): Team[] => listScheduledTeams(rules, dates).map((name) => roster.findTeam(name));
  const written = listScheduledDates(rules).filter(
    (date) => rules.schedule[date] !== 'position' && rules.schedule[date]?.[0],
  );
  const playing = [...findTeams(written.filter((date) => date < night).slice(-1)), ...came];
  // A team that is in neither the last written night nor a later one has left.
  const staying = new Set([...playing, ...findTeams(written.filter((date) => date > night))]);
  for (const part of listParts(rules).reverse()) {
    const ranked = rankTeams(season, overlap(part, { to }), playing);
    if (ranked.length > 0) return ranked.filter((team) => written.length === 0 || staying.has(team));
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
