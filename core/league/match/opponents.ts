// Finds each team's opponent from the sheets and the schedule.
import { getOrAdd, groupBy } from '../../text/maps.ts';
import type { SheetPair } from '../nights/copies.ts';
import type { Lineup } from '../nights/lineups.ts';
import type { LeagueSubmission } from '../nights/submission.ts';
import type { Roster, Team } from '../roster/roster.ts';
import type { Fixture, KnownFromSheets } from './fixtures.ts';

export interface Pairing {
  /** Missing for a team with no opponent, or whose claims conflict. */
  opponents: Map<Team, Team | 'bye'>;
  forfeited: Set<Team>;
  /** Each team whose claims conflict, with every opponent that the sheets give it. */
  conflicts: [Team, (Team | 'bye')[]][];
  /** Each team whose sheet names an opponent that it was not given, with that opponent. */
  disputed: Map<Team, Team | 'bye'>;
  /** The schedule's matches for the night, even those that the sheets overrule. */
  fixtures: Fixture[];
}

type Link = [Team, Team | 'bye'];

/** What a team's sheet says of its opponent. */
type Claim = { link: Link; sheet: LeagueSubmission };

export interface PairingContext {
  roster: Roster;
  replacements: SheetPair[];
  rollOffs: Link[];
  hasSchedule: boolean;
  /** Gives the night's scheduled matches, once it is told what the sheets have settled. */
  listFixtures(sheets: KnownFromSheets): Fixture[];
}

export function pairTeams(lineups: Lineup[], context: PairingContext): Pairing {
  const { roster } = context;
  const opponents: Pairing['opponents'] = new Map();
  const conflicts: Pairing['conflicts'] = [];
  const settled = new Set<Team | 'bye'>();
  const settle = (links: Link[]): void => {
    const partners = listPartners(links.filter((link) => !link.some((team) => settled.has(team))));
    for (const [team, others] of partners) {
      settled.add(team);
      const [other = team] = others;
      if (others.size > 1 || other === team) conflicts.push([team, [...others]]);
      else if (other === 'bye' || partners.get(other)?.size === 1) opponents.set(team, other);
    }
  };
  const forfeited = new Set<Team>();
  const claims = listClaims(lineups, roster, forfeited);
  const named = groupBy(claims, ({ link }): Team | 'bye' => link[0]);
  const namesOnly = (team: Team | 'bye', other: Team | 'bye'): boolean =>
    named.get(team)?.every(({ link }) => link[1] === other) ?? false;

  // These are tried in turn, and the first that gives a team an opponent decides.
  settle(context.rollOffs);
  settle(claims.map(({ link }) => link).filter(([team, other]) => namesOnly(team, other) && namesOnly(other, team)));
  settle(claims.flatMap(({ link, sheet }) => (isCaptains(sheet) ? [] : [link])));
  settle(linkByLane(lineups));
  const fixtures = context.listFixtures({ opponents, present: lineups.flatMap(({ team }) => team ?? []) });
  settle(fixtures.map(({ teams }) => teams));
  settle(linkByFile(lineups, context.replacements, roster));
  // A captain's word alone counts only where there is no schedule, and then the first to speak has it.
  const unconfirmed = context.hasSchedule ? [] : claims.filter(({ link }) => !named.has(link[1]));
  for (const { link } of unconfirmed.sort((a, b) => a.sheet.acceptedAt - b.sheet.acceptedAt)) settle([link]);

  const isInConflict = (team: Team): boolean => settled.has(team) && !opponents.has(team);
  const lost = claims
    .map(({ link }) => link)
    .filter(([team, other]) => opponents.get(team) !== other && !isInConflict(team));
  return { opponents, forfeited, conflicts, disputed: new Map(lost), fixtures };
}

function isCaptains({ changedBy }: LeagueSubmission): boolean {
  return changedBy?.role === 'captain';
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
function listClaims(lineups: Lineup[], roster: Roster, forfeited: Set<Team>): Claim[] {
  const claims: Claim[] = [];
  for (const { team, appearances } of lineups) {
    for (const { entry, submission } of appearances) {
      const { against } = entry;
      if (!team || !against) continue;
      const other = against.team === null ? 'bye' : roster.findTeam(against.team);
      if (against.forfeits && other !== 'bye') forfeited.add(other);
      const last = claims.at(-1);
      const isRepeat = last?.sheet === submission && last.link[0] === team && last.link[1] === other;
      if (!isRepeat) claims.push({ link: [team, other], sheet: submission });
    }
  }
  return claims;
}

/** A captain who names a pair of lanes that two teams already have is left out, and does not put those two in conflict. */
function linkByLane(lineups: Lineup[]): Link[] {
  const onLanes = lineups.flatMap(({ team, appearances }) => {
    const lanes = listLanePairs({ appearances });
    const sheet = appearances[0]?.submission;
    return team && lanes && sheet ? { team, lanes, turn: isCaptains(sheet) ? sheet.acceptedAt : 0 } : [];
  });
  return [...groupBy(onLanes, ({ lanes }) => lanes).values()].flatMap((sharing) => {
    const [first, ...others] = sharing.sort((a, b) => a.turn - b.turn).filter(({ turn }, at) => at < 2 || turn === 0);
    return first ? others.map(({ team }): Link => [first.team, team]) : [];
  });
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

/** A file of exactly two teams is a match. That holds even if one team's part of it was replaced. */
function linkByFile(lineups: Lineup[], replacements: SheetPair[], roster: Roster): Link[] {
  const replaced = replacements.map(({ earlier, team }) => ({ file: earlier, team: roster.findTeam(team) }));
  const inFiles = lineups.flatMap(({ team, appearances }) => {
    const files = new Set(appearances.map(({ submission }) => submission));
    return team ? Array.from(files, (file) => ({ file, team })) : [];
  });
  const byFile = groupBy([...inFiles, ...replaced], ({ file }) => file);
  return [...byFile.values()].flatMap(([first, second, third]): Link[] =>
    first && second && !third ? [[first.team, second.team]] : [],
  );
}
