// One night's matches, as JSON and as leagues print them.
import { LIMITS } from '../limits.ts';
import type { Recap } from '../schemas.ts';
import { compareTexts, formatCount } from '../text/format.ts';
import { groupBy, sum, sumOf } from '../text/maps.ts';
import { formatColumns, type TableCell } from '../text/table.ts';
import type { Counted } from './handicaps.ts';
import { countPoints, countWorth, type Match, type Side } from './matches.ts';
import { listLanePairs } from './pairing.ts';
import type { Rules } from './rules.ts';
import type { PlayedNight, Season } from './season.ts';

const MARKS: Partial<Record<Counted['appearance']['entry']['kind'], string>> = { blind: 'b', vacant: 'v' };
const KEY_TO_MARKS = 'b is a blind, and v a vacancy.\n';
/** What a report and a log event have room for. */
const MOST_FIGURES_IN_OWN_RECAP = 4000;

/** A night of which only sums are kept has no recap. */
export function listNights({ nights }: Season): { night: string; games: number }[] {
  const recapped = nights.filter(({ matches }) => matches.length > 0);
  return recapped.map(({ name, tallies }) => ({ night: name, games: sumOf(tallies, ({ games }) => games) }));
}

/** The latest, unless one is named. */
export function findNight({ nights }: Season, name: string | undefined): PlayedNight | undefined {
  return nights.findLast((night) => night.matches.length > 0 && (name === undefined || night.name === name));
}

export function makeRecap({ name, matches }: PlayedNight): Recap {
  const teams = sortMatches(matches).flatMap(({ state, sides, contests }) =>
    sides.map((side) => {
      const { team, pins, withHandicap, rows, isTooLong } = side.sheet;
      const players = rows.map(({ player, average, handicap, games }) => {
        const scores = (isTooLong ? games : pins).map((_, at) => games[at]?.score ?? null);
        return { name: player.name, average, handicap, scores };
      });
      const [against, points] = [side.against?.name ?? null, contests.length > 0 ? countPoints(contests, side) : null];
      return { name: team?.name ?? null, against, state, points, pins, withHandicap, players };
    }),
  );
  return { night: name, teams };
}

export function formatRecap({ name, matches }: Pick<PlayedNight, 'name' | 'matches'>, rules: Rules): string {
  const heading = `Recap of ${rules.title}, ${name.replace('week-', 'week ')} (${describeOwnHandicap(rules)})\n`;
  const sheets = matches.flatMap(({ sides }) => sides.map(({ sheet }) => sheet));
  const isMarked = sheets.some(({ appearances }) => appearances.some(({ entry }) => entry.kind in MARKS));
  return [heading, ...sortMatches(matches).map(formatMatch), ...(isMarked ? [KEY_TO_MARKS] : [])].join('\n');
}

export function describeOwnHandicap({ handicap: { base, percent } }: Rules): string {
  return percent === 0 ? 'no handicap' : `handicap ${percent}% of ${base}`;
}

/** The recap of a submission's own matches, on the last night that it has any. */
export function formatOwnRecap({ nights, rules }: Season, digest: string): string | undefined {
  const isOwn = ({ state, sides }: Match): boolean =>
    // A team on a lane has an opponent, whose sheet may be yet to come.
    (state !== 'unpaired' || sides.some(({ sheet }) => sheet.team && listLanePairs(sheet))) &&
    sides.some(({ sheet }) => sheet.appearances.some((each) => each.submission.digest === digest));
  const night = nights.findLast(({ matches }) => matches.some(isOwn));
  if (!night) return undefined;
  const matches = night.matches.filter(isOwn);
  if (countFigures(matches) <= MOST_FIGURES_IN_OWN_RECAP) return formatRecap({ name: night.name, matches }, rules);
  return `The recap of ${night.name} is too long to show here. glibwon recap prints it.\n`;
}

/** About how many figures a recap of these matches has. */
export function countFigures(matches: readonly Match[]): number {
  const sides = matches.flatMap((match) => match.sides);
  return sumOf(sides, ({ sheet: { rows, pins } }) => (rows.length + 8) * (pins.length + 4));
}

/** By lane, and then by name. Players of no team come last. */
export function sortMatches(matches: readonly Match[]): Match[] {
  const keyOf = ({ sheet }: Side): string => {
    const lane = sheet.appearances[0]?.entry.lane ?? '9999';
    return sheet.team ? `${String(Number.parseInt(lane, 10)).padStart(4, '0')} ${sheet.team.name}` : 'last';
  };
  const compare = (a: Side | undefined, b: Side | undefined): number => (a && b ? compareTexts(keyOf(a), keyOf(b)) : 0);
  return matches
    .map((match) => (match.state === 'forfeit' ? match : { ...match, sides: match.sides.toSorted(compare) }))
    .sort((a, b) => compare(a.sides[0], b.sides[0]));
}

function formatMatch(match: Match): string {
  const rows = listPresentSides(match).flatMap((side) => {
    const { heading, players, sums } = tabulateSide(match, side);
    return [[], heading, ...players, ...sums];
  });
  return `${describeMatch(match)}\n${formatColumns(rows, (column) => column > 0)}`;
}

export function listPresentSides({ sides }: Match): Side[] {
  return sides.filter(({ sheet }) => sheet.rows.length > 0);
}

/** Its lanes and its result, in a sentence. */
export function describeMatch(match: Match): string {
  const [first] = listPresentSides(match);
  const lanes = first && listLanePairs(first.sheet);
  return `${lanes ? `Lanes ${lanes}: ` : ''}${describeResult(match)}`;
}

function describeResult({ state, sides: [first, second], contests }: Match): string {
  const name = first?.sheet.team?.name;
  if (!first || !name) return 'Games that name no team';
  if (first.sheet.isTooLong) return `${name}: more than ${LIMITS.gamesInAMatch} games, which is too many for a match.`;
  const [against, won] = [first.against?.name, countPoints(contests, first)];
  const earned = `${name} earned ${won} of ${formatCount(countWorth(contests), 'point')}.`;
  switch (state) {
    case 'played': {
      const theirs = second ? countPoints(contests, second) : 0;
      if (won === theirs) return `${name} and ${against} tied, ${won} to ${theirs}.`;
      if (won > theirs) return `${name} beat ${against}, ${won} to ${theirs}.`;
      return `${against} beat ${name}, ${theirs} to ${won}.`;
    }
    case 'bye':
      return `With a bye, ${earned}`;
    case 'forfeit':
      return `${against} forfeited, and ${earned}`;
    case 'waiting': {
      const isShort = second ? first.sheet.pins.length < second.sheet.pins.length : first.sheet.pins.length === 0;
      return `${name} against ${against ?? 'a bye'}: waiting for games from ${isShort ? name : against}.`;
    }
    case 'unpaired':
      return `${name}: no opponent has been found, so there are no points yet.`;
  }
}

function formatScore(game: Counted | undefined): string | null {
  return game ? `${MARKS[game.appearance.entry.kind] ?? ''}${game.score}` : null;
}

/** A team's part of a recap. A player's row is their name, average and handicap, each game, and the total. */
type SideTable = { heading: string[]; players: TableCell[][]; sums: TableCell[][] };

export function tabulateSide({ contests }: Match, side: Side): SideTable {
  const { team, rows, pins, withHandicap } = side.sheet;
  const sumRow = (label: string, figures: number[]): TableCell[] => [label, '', '', ...figures, sum(figures)];
  // The points of each game stand under it, and those of the total under the totals.
  const byGame = groupBy(contests, ({ game }) => game);
  const points = [...pins.map((_, at) => at + 1), undefined].map((game) => countPoints(byGame.get(game) ?? [], side));
  const handicaps = withHandicap.map((figure, game) => figure - (pins[game] ?? 0));
  const players = rows.map(({ player, average, handicap, games }) => {
    const scores = pins.map((_, at) => formatScore(games[at]));
    return [player.name, average, handicap, ...scores, sumOf(games, (game) => game?.score ?? 0)];
  });
  const heading = [team?.name ?? 'Player', 'Avg', 'Hcp', ...pins.map((_, game) => `Game ${game + 1}`), 'Total'];
  const sums = [sumRow('Pins', pins), sumRow('Handicap', handicaps), sumRow('Total', withHandicap)];
  if (contests.length > 0) sums.push(['Points', '', '', ...points, `= ${countPoints(contests, side)}`]);
  return { heading, players, sums: team && !side.sheet.isTooLong ? sums : [] };
}
