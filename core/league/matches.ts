// Decides each match of a night, and awards its points.
import type { RecapTeam, Rules } from '../schemas.ts';
import type { TeamSheet } from './handicaps.ts';
import { sumOf } from './maps.ts';
import type { Pairing } from './pairing.ts';
import type { Team } from './roster.ts';

/** One team in a match. */
export interface Side {
  sheet: TeamSheet;
  against: Team | null;
  /** For each game, and last for the total. Null until points are awarded. */
  points: number[] | null;
}

export interface Match {
  state: RecapTeam['state'];
  /** One or two. In a forfeit, the team that forfeits is second. */
  sides: Side[];
  /** The points that each side could have won. */
  atStake: number;
}

export function playMatches(sheets: TeamSheet[], { opponents, forfeited }: Pairing, rules: Rules): Match[] {
  const byTeam = new Map(sheets.filter(({ isTooLong }) => !isTooLong).map((sheet) => [sheet.team, sheet]));
  const done = new Set<TeamSheet | undefined>();
  const matches: Match[] = [];
  for (const sheet of sheets) {
    const opponent = sheet.team && !sheet.isTooLong && opponents.get(sheet.team);
    if (done.has(sheet) || (opponent && sheet.team && forfeited.has(sheet.team))) continue;
    if (!opponent) matches.push(withoutPoints('unpaired', [{ sheet, against: null }]));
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

export function sumPoints({ points }: Side): number | null {
  return points && sumOf(points, (each) => each);
}

function playMatch(sheet: TeamSheet, opponent: Team, other: TeamSheet | undefined, rules: Rules): Match {
  if (!other) return withoutPoints('waiting', [{ sheet, against: opponent }]);
  const sides = [
    { sheet, against: opponent, rival: other },
    { sheet: other, against: sheet.team, rival: sheet },
  ];
  if (sheet.pins.length !== other.pins.length || sheet.pins.length === 0) return withoutPoints('waiting', sides);
  const winOrSplit = (own: number, rival: number): number => (own === rival ? 0.5 : Number(own > rival));
  return {
    state: 'played',
    sides: sides.map(({ sheet, against, rival }) => ({
      sheet,
      against,
      points: award(sheet.withHandicap, rival.withHandicap, winOrSplit, rules),
    })),
    atStake: countAtStake(sheet, rules),
  };
}

/** A bye, or a match that `forfeiter` gave up. The team plays against its own averages. */
function playAlone(sheet: TeamSheet, forfeiter: TeamSheet | undefined, rules: Rules): Match {
  const against = forfeiter?.team ?? null;
  if (sheet.pins.length === 0) return withoutPoints('waiting', [{ sheet, against }]);
  const points = award(sheet.pins, sheet.target, (own, target) => Number(own >= target), rules);
  const sides: Side[] = [{ sheet, against, points }];
  if (forfeiter) sides.push({ sheet: forfeiter, against: sheet.team, points: [...forfeiter.pins, 0].fill(0) });
  return { state: forfeiter ? 'forfeit' : 'bye', sides, atStake: countAtStake(sheet, rules) };
}

/** `share` says how much of a point goes to the first of two figures. */
function award(own: number[], rival: number[], share: (own: number, rival: number) => number, rules: Rules): number[] {
  const total = (figures: number[]): number => sumOf(figures, (each) => each);
  return [
    ...own.map((figure, game) => rules.points.game * share(figure, rival[game] ?? 0)),
    rules.points.total * share(total(own), total(rival)),
  ];
}

function countAtStake({ pins }: TeamSheet, { points }: Rules): number {
  return pins.length * points.game + points.total;
}

function withoutPoints(state: Match['state'], sides: Omit<Side, 'points'>[]): Match {
  return { state, sides: sides.map(({ sheet, against }) => ({ sheet, against, points: null })), atStake: 0 };
}

function makeEmptySheet(team: Team): TeamSheet {
  return { team, appearances: [], isTooLong: false, rows: [], pins: [], withHandicap: [], target: [] };
}
