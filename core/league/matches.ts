// Decides each match of a night, contest by contest.
import type { RecapTeam } from '../schemas.ts';
import { sum, sumOf } from '../text/maps.ts';
import type { TeamSheet } from './handicaps.ts';
import type { Pairing } from './pairing.ts';
import type { Team } from './roster.ts';
import type { Rules } from './rules.ts';

/** One thing that a match gives points for. */
interface Contest {
  name: 'game' | 'total';
  /** Which game, from 1. */
  game?: number;
  worth: number;
  /** A tie splits the points. With no winner, nobody gets them. */
  winner: Team | 'tie' | null;
}

/** One team in a match. */
export interface Side {
  sheet: TeamSheet;
  against: Team | null;
}

export interface Match {
  state: RecapTeam['state'];
  /** One or two. In a forfeit, the team that forfeits is second. */
  sides: Side[];
  /** None until points are awarded. */
  contests: Contest[];
}

/** Says who wins a contest. From a team's figures for each game, `pick` gives the one compared: a game's, or the sum. */
type Judge = (pick: (figures: number[]) => number) => Contest['winner'];

export function playMatches(sheets: TeamSheet[], { opponents, forfeited }: Pairing, rules: Rules): Match[] {
  const byTeam = new Map(sheets.filter(({ isTooLong }) => !isTooLong).map((sheet) => [sheet.team, sheet]));
  const done = new Set<TeamSheet | undefined>();
  const matches: Match[] = [];
  for (const sheet of sheets) {
    const opponent = sheet.team && !sheet.isTooLong && opponents.get(sheet.team);
    if (done.has(sheet) || (opponent && sheet.team && forfeited.has(sheet.team))) continue;
    if (!opponent) matches.push({ state: 'unpaired', sides: [{ sheet, against: null }], contests: [] });
    else if (opponent === 'bye') matches.push(playAlone(sheet, undefined, rules));
    else {
      const other = byTeam.get(opponent);
      done.add(other);
      if (forfeited.has(opponent)) matches.push(playAlone(sheet, other ?? makeEmptySheet(opponent), rules));
      else matches.push(playMatch(sheet, opponent, other, rules));
    }
  }
  return matches;
}

export function countPoints(contests: Contest[], { sheet }: Side): number {
  return sumOf(contests, ({ winner, worth }) => (winner === 'tie' ? worth / 2 : winner === sheet.team ? worth : 0));
}

export function countWorth(contests: Contest[]): number {
  return sumOf(contests, ({ worth }) => worth);
}

function playMatch(sheet: TeamSheet, opponent: Team, other: TeamSheet | undefined, rules: Rules): Match {
  const sides = [{ sheet, against: opponent }, ...(other ? [{ sheet: other, against: sheet.team }] : [])];
  const games = sheet.pins.length;
  if (games === 0 || games !== other?.pins.length) return { state: 'waiting', sides, contests: [] };
  const judge: Judge = (pick) => {
    const lead = pick(sheet.withHandicap) - pick(other.withHandicap);
    return lead === 0 ? 'tie' : lead > 0 ? sheet.team : opponent;
  };
  return { state: 'played', sides, contests: holdContests(sheet, judge, rules) };
}

/** A bye, or a match that `forfeiter` gave up. The team plays against its own averages. */
function playAlone(sheet: TeamSheet, forfeiter: TeamSheet | undefined, rules: Rules): Match {
  const sides: Side[] = [{ sheet, against: forfeiter?.team ?? null }];
  if (sheet.pins.length === 0) return { state: 'waiting', sides, contests: [] };
  if (forfeiter) sides.push({ sheet: forfeiter, against: sheet.team });
  const judge: Judge = (pick) => (pick(sheet.pins) >= pick(sheet.target) ? sheet.team : null);
  return { state: forfeiter ? 'forfeit' : 'bye', sides, contests: holdContests(sheet, judge, rules) };
}

function holdContests({ pins }: TeamSheet, judge: Judge, { points }: Rules): Contest[] {
  const games = pins.map((_, at): Contest => {
    return { name: 'game', game: at + 1, worth: points.game, winner: judge((figures) => figures[at] ?? 0) };
  });
  return [...games, { name: 'total', worth: points.total, winner: judge(sum) }];
}

function makeEmptySheet(team: Team): TeamSheet {
  return { team, appearances: [], isTooLong: false, rows: [], pins: [], withHandicap: [], target: [] };
}
