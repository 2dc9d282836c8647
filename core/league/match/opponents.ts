// Finds each team's opponent from the sheets and the schedule.
import { getOrAdd, groupBy } from '../../text/maps.ts';
import type { SheetPair } from '../nights/copies.ts';
import type { Lineup } from '../nights/lineups.ts';
import type { LeagueSubmission } from '../nights/submission.ts';
import type { Roster, Team } from '../roster/roster.ts';
import type { Fixture, KnownFromSheets } from '../schedule/fixtures.ts';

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

/** `listFixtures` gives the night's scheduled matches, once it is told what the sheets have settled. */
export function pairTeams(
  lineups: Lineup[],
  roster: Roster,
  replacements: SheetPair[],
  listFixtures: (sheets: KnownFromSheets) => Fixture[],
): Pairing {
  const pairing: Pairing = { opponents: new Map(), forfeited: new Set(), conflicts: [], fixtures: [] };
  const settled = new Set<Team | 'bye'>();
  const settle = (links: Link[]): void => {
    const partners = listPartners(links.filter((link) => !link.some((team) => settled.has(team))));
    for (const [team, others] of partners) {
      settled.add(team);
      const [other = team] = others;
      if (others.size > 1 || other === team) pairing.conflicts.push([team, [...others]]);
      else if (other === 'bye' || partners.get(other)?.size === 1) pairing.opponents.set(team, other);
    }
  };
  // These are tried in turn, and the first that gives a team an opponent decides.
  settle(linkByAgainst(lineups, roster, pairing.forfeited));
  settle(linkByLane(lineups));
  const present = lineups.flatMap(({ team }) => team ?? []);
  pairing.fixtures = listFixtures({ opponents: pairing.opponents, present });
  settle(pairing.fixtures.map(({ teams }) => teams));
  const replaced = replacements.map(({ earlier, team }) => ({ file: earlier, team: roster.findTeam(team) }));
  settle(linkByFile(lineups, replaced));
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

/** It also adds to `forfeited` each team that a sheet says has forfeited. */
function linkByAgainst(lineups: Lineup[], roster: Roster, forfeited: Set<Team>): Link[] {
  const links: Link[] = [];
  for (const { team, appearances } of lineups) {
    for (const against of new Set(appearances.map(({ entry }) => entry.against))) {
      if (!team || !against) continue;
      const other = against.team === null ? 'bye' : roster.findTeam(against.team);
      if (against.forfeits && other !== 'bye') forfeited.add(other);
      links.push([team, other]);
    }
  }
  return links;
}

function linkByLane(lineups: Lineup[]): Link[] {
  const onLanes = lineups.flatMap(({ team, appearances }) => {
    const lanes = listLanePairs({ appearances });
    return team && lanes ? { team, lanes } : [];
  });
  const sharing = groupBy(onLanes, ({ lanes }) => lanes).values();
  return [...sharing].flatMap(([first, ...others]) =>
    first ? others.map(({ team }): Link => [first.team, team]) : [],
  );
}

/** Such as `3-4` for a team on lane 3, on lane 4, or on both. */
export function listLanePairs({ appearances }: Pick<Lineup, 'appearances'>): string {
  const pairs = new Set<string>();
  for (const lane of new Set(appearances.map(({ entry }) => entry.lane))) {
    if (!lane) continue;
    const [first = 0, written] = lane.split('-').map(Number);
    const second = written ?? (first % 2 === 1 ? first + 1 : first - 1);
    pairs.add(`${Math.min(first, second)}-${Math.max(first, second)}`);
  }
  return [...pairs].sort().join(', ');
}

/** A file of exactly two teams is a match. That holds even if one team's part of it was `replaced`. */
function linkByFile(lineups: Lineup[], replaced: { file: LeagueSubmission; team: Team }[]): Link[] {
  const inFiles = lineups.flatMap(({ team, appearances }) => {
    const files = new Set(appearances.map(({ submission }) => submission));
    return team ? Array.from(files, (file) => ({ file, team })) : [];
  });
  const byFile = groupBy([...inFiles, ...replaced], ({ file }) => file);
  return [...byFile.values()].flatMap(([first, second, third]): Link[] =>
    first && second && !third ? [[first.team, second.team]] : [],
  );
}
