// The schedule beside the season: each night's matches, how they went, and whose sheets have not come.
import type { Schedule } from '../../schemas.ts';
import { formatCount } from '../../text/format.ts';
import { formatColumns } from '../../text/table.ts';
import type { Match } from '../match/matches.ts';
import { listLanePairs } from '../match/opponents.ts';
import type { Team } from '../roster/roster.ts';
import { listScheduledDates } from '../rules/scheduled-nights.ts';
import { type Fixture, makeDrawer } from '../schedule/fixtures.ts';
import type { PlayedNight, Season } from '../season.ts';

export interface ScheduledNight {
  night: string;
  week: number;
  position: boolean;
  /** It is `played` once half of its teams, or of a later night's, have a sheet. So a match bowled early moves nothing on. */
  stage: 'to come' | 'begun' | 'played';
  /** Set for a position round that may yet change, since an earlier night is unfinished. */
  provisional: boolean;
  /** Each has its `match` once a sheet of it has come. Of the position rounds to come, only the first has any. */
  fixtures: (Fixture & { match?: Match | undefined })[];
  /** The teams with no sheet, unless the night is still to come. */
  missing: Team[];
}

export function listSchedule(season: Season): ScheduledNight[] {
  const { rules, nights } = season;
  const begun = new Map(nights.filter(hasTeams).map((night) => [night.name, night]));
  const dates = listScheduledDates(rules);
  const isMostlyIn = (night?: PlayedNight): boolean =>
    night !== undefined && night.sheets.filter(({ rows }) => rows.length > 0).length >= night.fixtures.length;
  const latest = dates.findLastIndex((date) => isMostlyIn(begun.get(date)));
  const nextRound = dates.find((date, at) => at > latest && rules.schedule[date] === 'position');
  // In some leagues a bye is a night off.
  const bowlsByes = nights.some(({ matches }) => matches.some(({ state }) => state === 'bye'));
  const drawNight = makeDrawer(season);
  let isSettled = true;
  return dates.map((night, at) => {
    const own = begun.get(night);
    const position = rules.schedule[night] === 'position';
    const isFarOff = position && at > latest && night !== nextRound;
    const drawn = own?.fixtures ?? (isFarOff ? [] : drawNight(night)(new Map(), []));
    const matches = new Map(own?.matches.flatMap((match) => match.sides.map(({ sheet }) => [sheet.team, match])));
    const fixtures = drawn.map((fixture) => addMatch(fixture, matches, position));
    const expected = drawn.flatMap(({ teams: [team, other] }) =>
      other !== 'bye' ? [team, other] : bowlsByes ? [team] : [],
    );
    const missing = expected.filter((team) => !matches.has(team));
    const stage = at <= latest ? 'played' : own ? 'begun' : 'to come';
    const provisional = position && stage !== 'played' && !isSettled;
    isSettled &&= missing.length === 0 && !own?.matches.some(({ state }) => state === 'waiting' || state === 'held');
    return { night, week: at + 1, position, stage, provisional, fixtures, missing: stage === 'to come' ? [] : missing };
  });
}

function hasTeams({ sheets }: PlayedNight): boolean {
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

/** The first night that is not yet played. For a `team`, the first from the latest played that still needs its sheet. */
export function findNextNight(schedule: ScheduledNight[], team?: Team): ScheduledNight | undefined {
  const latest = schedule.findLastIndex(({ stage }) => stage === 'played');
  if (!team) return schedule.slice(latest + 1).find(({ position, fixtures }) => position || fixtures.length > 0);
  return schedule
    .slice(Math.max(0, latest))
    .find((night) =>
      night.stage === 'to come' ? night.position || findFixture(night, team) : night.missing.includes(team),
    );
}

/** The latest night with games, but for one that the schedule shows to have only begun. */
export function findLastNight(nights: readonly PlayedNight[], schedule: ScheduledNight[]): PlayedNight | undefined {
  const begun = new Set(schedule.flatMap(({ night, stage }) => (stage === 'begun' ? night : [])));
  return nights.findLast((night) => hasTeams(night) && !begun.has(night.name)) ?? nights.at(-1);
}

export function findFixture({ fixtures }: ScheduledNight, team: Team): Fixture | undefined {
  return fixtures.find(({ teams }) => teams.includes(team));
}

export function nameOpponent(team: Team | 'bye'): string {
  return team === 'bye' ? team : team.name;
}

export function makeSchedule(season: Season): Schedule {
  const nights = listSchedule(season).map(({ night, week, position, fixtures, missing, provisional }) => ({
    night,
    week,
    position,
    matches: fixtures.map(({ lanes, teams }) => ({ lanes, teams: teams.map(nameOpponent) })),
    ...(provisional && { provisional }),
    ...(missing.length > 0 && { missing: missing.map(({ name }) => name) }),
  }));
  return { nights };
}

export function formatSchedule({ nights }: Schedule): string {
  const blocks = nights.map(({ night, week, position, provisional, matches, missing = [] }) => {
    const kind = position ? `: position round${provisional && matches.length > 0 ? ', as the table stands' : ''}` : '';
    const rows = matches.map(({ lanes, teams: [team = '', other = ''] }) => [`Lanes ${lanes}`, team, 'v', other]);
    const late = missing.length > 0 ? `${formatCount(missing.length, 'sheet')} missing: ${missing.join(', ')}\n` : '';
    return `Week ${week}, ${night}${kind}\n${formatColumns(rows, () => false)}${late}`;
  });
  return blocks.join('\n') || 'The rules have no schedule. glibwon schedule --start DATE --weeks N makes one.\n';
}
