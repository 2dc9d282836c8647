// Finds each team's opponent from the sheets and the schedule.
import { getOrAdd, groupBy } from '../../text/maps.ts';
import type { SheetPair } from '../nights/copies.ts';
import type { Lineup } from '../nights/lineups.ts';
import type { LeagueSubmission } from '../nights/submission.ts';
import type { Roster, Team } from '../roster/roster.ts';
import type { Draw, Fixture } from '../schedule/fixtures.ts';

export interface Pairing {
  /** Missing for a team with no opponent, or whose claims conflict. */
  opponents: Map<Team, Team | 'bye'>;
  forfeited: Set<Team>;
  /** Each team whose claims conflict, with every opponent that the sheets give it. */
  conflicts: [Team, (Team | 'bye')[]][];
  /** The schedule's matches for the night, even those that the sheets overrule. */
  fixtures: Fixture[];
}

type Link = [Team, Team | 'bye'];

export function pairTeams(sheets: Lineup[], roster: Roster, replacements: SheetPair[], draw: Draw): Pairing {
  const pairing: Pairing = { opponents: new Map(), forfeited: new Set(), conflicts: [], fixtures: [] };
  const replaced = replacements.map(({ earlier, team }) => ({ file: earlier, team: roster.findTeam(team) }));
  const settled = new Set<Team | 'bye'>();
  // The first way that finds an opponent for a team decides.
  const settle = (links: Link[]): void => {
    const partners = listPartners(links.filter((link) => !link.some((team) => settled.has(team))));
    for (const [team, others] of partners) {
      settled.add(team);
      const [other = team] = others;
      if (others.size > 1 || other === team) pairing.conflicts.push([team, [...others]]);
      else if (other === 'bye' || partners.get(other)?.size === 1) pairing.opponents.set(team, other);
    }
  };
  settle(linkByAgainst(sheets, roster, pairing.forfeited));
  settle(linkByLane(sheets));
  pairing.fixtures = draw(
    pairing.opponents,
    sheets.flatMap(({ team }) => team ?? []),
  );
  settle(pairing.fixtures.map(({ teams }) => teams));
  settle(linkByFile(sheets, replaced));
  return pairing;
}

function listPartners(links: Link[]): Map<Team, Set<Team | 'bye'>> {
  const partners = new Map<Team, Set<Team | 'bye'>>();
  for (const [team, other] of links) {
    getOrAdd(partners, team, () => new Set()).add(other);
    if (other !== 'bye') getOrAdd(partners, other, () => new Set()).add(team);
  }
  return partners;
}

function linkByAgainst(sheets: Lineup[], roster: Roster, forfeited: Set<Team>): Link[] {
  const links: Link[] = [];
  for (const { team, appearances } of sheets) {
    for (const against of new Set(appearances.map(({ entry }) => entry.against))) {
      if (!team || !against) continue;
      const other = against.team === null ? 'bye' : roster.findTeam(against.team);
      if (against.forfeits && other !== 'bye') forfeited.add(other);
      links.push([team, other]);
    }
  }
  return links;
}

function linkByLane(sheets: Lineup[]): Link[] {
  const ofTeams = sheets.filter(({ team }) => team);
  return [...groupBy(ofTeams, listLanePairs)].flatMap(([pairs, [first, ...others]]) =>
    others.flatMap(({ team }): Link[] => (pairs && first?.team && team ? [[first.team, team]] : [])),
  );
}

/** Such as `3-4` for a team on lane 3, on lane 4, or on both. */
export function listLanePairs({ appearances }: Pick<Lineup, 'appearances'>): string {
  const pairs = [...new Set(appearances.map(({ entry }) => entry.lane))].flatMap((lane) => {
    if (!lane) return [];
    const [first = 0, second = first % 2 === 1 ? first + 1 : first - 1] = lane.split('-').map(Number);
    return `${Math.min(first, second)}-${Math.max(first, second)}`;
  });
  return [...new Set(pairs)].sort().join(', ');
}

/** A team whose part of a file was `replaced` still played whom that file says. */
function linkByFile(sheets: Lineup[], replaced: { file: LeagueSubmission; team: Team }[]): Link[] {
  const sheetsOfFiles = sheets.flatMap(({ team, appearances }) =>
    team ? Array.from(new Set(appearances.map(({ submission }) => submission)), (file) => ({ file, team })) : [],
  );
  return [...groupBy([...sheetsOfFiles, ...replaced], ({ file }) => file).values()].flatMap(
    ([first, second, third]): Link[] => (first && second && !third ? [[first.team, second.team]] : []),
  );
}
