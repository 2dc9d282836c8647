// The schedule beside the season: each night's matches, how they went, and whose sheets have not come.
import type { Schedule } from '../schemas.ts';
import { formatCount } from '../text/format.ts';
import { formatColumns } from '../text/table.ts';
import { type Fixture, makeDraw } from './draw.ts';
import type { Match } from './matches.ts';
import { listLanePairs } from './pairing.ts';
import type { Team } from './roster.ts';
import { listScheduledDates } from './schedule.ts';
import type { PlayedNight, Season } from './season.ts';

export interface ScheduledNight {
  night: string;
  week: number;
  position: boolean;
  /** Set for a position round that may yet change, since a night before it is still to be played. */
  provisional: boolean;
  /** Each has its `match` once a sheet of it has come. */
  fixtures: (Fixture & { match?: Match | undefined })[];
  /** The teams with no sheet. Nothing until this night, or a later one, has a team's. */
  missing: Team[] | undefined;
}

export function listSchedule(season: Season): ScheduledNight[] {
  const { rules, nights } = season;
  const played = new Map(nights.filter(hasTeams).map((night) => [night.name, night]));
  const dates = listScheduledDates(rules);
  const begun = dates.findLastIndex((date) => played.has(date));
  // In some leagues a bye is a night off.
  const bowlsByes = nights.some(({ matches }) => matches.some(({ state }) => state === 'bye'));
  let isSettled = true;
  return dates.map((night, at) => {
    const own = played.get(night);
    const position = rules.schedule[night] === 'position';
    const drawn = own?.fixtures ?? makeDraw(night, season)(new Map());
    const matches = new Map(own?.matches.flatMap((match) => match.sides.map(({ sheet }) => [sheet.team, match])));
    const fixtures = drawn.map((fixture) => addMatch(fixture, matches, position));
    const expected = drawn.flatMap(({ teams: [team, other] }) =>
      other !== 'bye' ? [team, other] : bowlsByes ? [team] : [],
    );
    const missing = at <= begun ? expected.filter((team) => !matches.has(team)) : undefined;
    const provisional = position && at > begun && !isSettled;
    isSettled = missing?.length === 0;
    return { night, week: at + 1, position, provisional, fixtures, missing };
  });
}

export function hasTeams({ sheets }: PlayedNight): boolean {
  return sheets.some(({ team }) => team);
}

/** In a position round the sheets know the lanes better than the table does. */
function addMatch(
  fixture: Fixture,
  matches: Map<Team | null, Match>,
  position: boolean,
): ScheduledNight['fixtures'][0] {
  const [team, other] = fixture.teams;
  const match = matches.get(team) ?? (other === 'bye' ? undefined : matches.get(other));
  const [side] = match?.state === 'unpaired' ? [] : (match?.sides ?? []);
  const met = [side?.sheet.team, side?.against ?? 'bye'];
  if (!side || !met.includes(team) || !met.includes(other)) return fixture;
  return { ...fixture, match, lanes: (position && listLanePairs(side.sheet)) || fixture.lanes };
}

/** The first night that has not begun. With a `team`, the latest night counts too while that team's sheet is missing. */
export function findNextNight(schedule: ScheduledNight[], team?: Team): ScheduledNight | undefined {
  const latest = schedule.findLast(({ missing }) => missing);
  if (team && latest?.missing?.includes(team)) return latest;
  return schedule.find((night) => !night.missing && (!team || night.position || findFixture(night, team)));
}

export function findFixture({ fixtures }: ScheduledNight, team: Team): Fixture | undefined {
  return fixtures.find(({ teams }) => teams.includes(team));
}

export function nameOpponent(team: Team | 'bye'): string {
  return team === 'bye' ? team : team.name;
}

export function makeSchedule(season: Season): Schedule {
  const nights = listSchedule(season).map(({ fixtures, missing = [], provisional, ...night }) => ({
    ...night,
    matches: fixtures.map(({ lanes, teams }) => ({ lanes, teams: teams.map(nameOpponent) })),
    ...(provisional && { provisional }),
    ...(missing.length > 0 && { missing: missing.map(({ name }) => name) }),
  }));
  return { nights };
}

export function formatSchedule({ nights }: Schedule): string {
  const next = nights.findIndex(({ provisional }) => provisional);
  const blocks = nights.map(({ night, week, position, provisional, matches, missing = [] }, at) => {
    // Only the first position round to come is worth guessing at.
    const shown = provisional && at > next ? [] : matches;
    const kind = position ? `: position round${provisional && shown.length > 0 ? ', as the table stands' : ''}` : '';
    const rows = shown.map(({ lanes, teams: [team = '', other = ''] }) => [`Lanes ${lanes}`, team, 'v', other]);
    const late = missing.length > 0 ? `${formatCount(missing.length, 'sheet')} missing: ${missing.join(', ')}\n` : '';
    return `Week ${week}, ${night}${kind}\n${formatColumns(rows, () => false)}${late}`;
  });
  return blocks.join('\n') || 'The rules have no schedule. glibwon schedule --start DATE --weeks N makes one.\n';
}
