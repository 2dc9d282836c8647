// One night's matches, as JSON and as leagues print them.
import { LIMITS } from '../limits.ts';
import type { Recap } from '../schemas.ts';
import { compareTexts, formatCount } from '../text/format.ts';
import { groupBy, sum, sumOf } from '../text/maps.ts';
import { formatColumns, type TableCell } from '../text/table.ts';
import { countPoints, countWorth } from './contests.ts';
import type { Hold, Match, Side } from './matches.ts';
import { listLanePairs } from './pairing.ts';
import { describeHandicap, type Rules } from './rules.ts';
import type { PlayedNight, Season } from './season.ts';
import type { Counted, PlayerRow } from './team-sheets.ts';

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
  const teams = sortMatches(matches).flatMap((match) =>
    match.sides.map((side) => {
      const { state, contests, hasTarget } = match;
      const { team, pins, withHandicap, target, numbers, rows, isTooLong } = side.sheet;
      const pointsOf = countPlayersPoints(match, side);
      const players = rows.map((row) => {
        const { player, average, handicap, games } = row;
        const scores = (isTooLong ? games : pins).map((_, at) => games[at]?.score ?? null);
        return { name: player.name, average, handicap, scores, ...(pointsOf && { points: pointsOf(row) }) };
      });
      const [against, points] = [side.against?.name ?? null, contests.length > 0 ? countPoints(contests, team) : null];
      const figures = { numbers, pins, withHandicap, ...(hasTarget && !side.forfeits && { target }) };
      return { name: team?.name ?? null, against, state, points, ...figures, players };
    }),
  );
  return { night: name, teams };
}

/** Nothing for a match without player points. */
function countPlayersPoints({ contests }: Match, { sheet }: Side): ((row: PlayerRow) => number) | undefined {
  const byRow = groupBy(
    contests.flatMap((contest) => contest.rows?.map((row) => ({ row, contest })) ?? []),
    ({ row }) => row,
  );
  return byRow.size === 0
    ? undefined
    : (row) => countPoints(byRow.get(row)?.map(({ contest }) => contest) ?? [], sheet.team);
}

export function formatRecap({ name, matches }: Pick<PlayedNight, 'name' | 'matches'>, rules: Rules): string {
  const heading = `Recap of ${rules.title}, ${name.replace('week-', 'week ')} (${describeOwnHandicap(rules)})\n`;
  const sheets = matches.flatMap(({ sides }) => sides.map(({ sheet }) => sheet));
  const isMarked = sheets.some(({ appearances }) => appearances.some(({ entry }) => entry.kind in MARKS));
  const adjustments = rules.adjustments
    .filter(({ night }) => night === name)
    .map((each) => `${describeAdjustment(each)}\n`);
  return [heading, ...sortMatches(matches).map(formatMatch), ...adjustments, ...(isMarked ? [KEY_TO_MARKS] : [])].join(
    '\n',
  );
}

export function describeOwnHandicap({ handicap }: Rules): string {
  return handicap.percent === 0 ? 'no handicap' : `handicap ${describeHandicap(handicap)}`;
}

export function describeAdjustment({ night, team, points, why }: Rules['adjustments'][number]): string {
  const change = `${points < 0 ? 'loses' : 'gains'} ${Math.abs(points)} point${Math.abs(points) === 1 ? '' : 's'}`;
  return `For ${night}, ${team} ${change}${why ? `: ${why}` : '.'}`;
}

/** What is wrong, in words that follow the team's name. */
export function describeHold(hold: Hold): string {
  switch (hold.cause) {
    case 'clash':
      return "has one player's game on two sheets, and neither is a copy of the other";
    case 'games':
      return `has more than the ${formatCount(hold.expected, 'game')} of a match`;
    case 'players':
      return `has ${formatCount(hold.players, 'player')} in game ${hold.game}, where ${hold.rival ? `${hold.rival.team?.name} has ${hold.expected}` : `${hold.expected} should play`}`;
  }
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

function describeResult({ state, sides: [first, second], contests, hold, hasTarget }: Match): string {
  const name = first?.sheet.team?.name;
  if (!first || !name) return 'Games that name no team';
  if (first.sheet.isTooLong) return `${name}: more than ${LIMITS.gamesInAMatch} games, which is too many for a match.`;
  const [against, won] = [first.against?.name, countPoints(contests, first.sheet.team)];
  const earned = `${name} ${hasTarget ? 'earned' : 'won'} ${won} of ${formatCount(countWorth(contests), 'point')}.`;
  switch (state) {
    case 'played': {
      const theirs = second ? countPoints(contests, second.sheet.team) : 0;
      if (won === theirs) return `${name} and ${against} tied, ${won} to ${theirs}.`;
      if (won > theirs) return `${name} beat ${against}, ${won} to ${theirs}.`;
      return `${against} beat ${name}, ${theirs} to ${won}.`;
    }
    case 'bye':
      return `With a bye, ${earned}`;
    case 'forfeit':
      if (!first.forfeits) return `${against} forfeited, and ${earned}`;
      return `${against ? `${name} and ${against} both` : name} forfeited, and lost every point.`;
    case 'held':
      return `${name} against ${against ?? 'a bye'}: held, because ${hold?.lineup.team?.name} ${hold && describeHold(hold)}.`;
    case 'waiting': {
      const [own, theirs] = [first.sheet.numbers, second?.sheet.numbers ?? []];
      const lacks = (numbers: number[], others: number[]): boolean =>
        others.some((number) => !numbers.includes(number));
      const [isShort, isOtherShort] = [lacks(own, theirs), against && lacks(theirs, own)];
      const from = isShort === Boolean(isOtherShort) && against ? 'both' : isOtherShort ? against : name;
      return `${name} against ${against ?? 'a bye'}: waiting for games from ${from}.`;
    }
    case 'unpaired':
      return `${name}: no opponent has been found, so there are no points yet.`;
  }
}

function formatScore(game: Counted | undefined): string | null {
  return game ? `${MARKS[game.appearance.entry.kind] ?? ''}${game.score}` : null;
}

/** A team's part of a recap. A player's row is their name, average and handicap, each game, the total and any points. */
type SideTable = { heading: string[]; players: TableCell[][]; sums: TableCell[][] };

export function tabulateSide(match: Match, side: Side): SideTable {
  const { contests, hasTarget } = match;
  const { team, rows, pins, withHandicap, target, numbers, isTooLong } = side.sheet;
  const pointsOf = countPlayersPoints(match, side);
  const sumRow = (label: string, figures: number[]): TableCell[] => [
    label,
    '',
    '',
    ...figures,
    sum(figures),
    ...(pointsOf ? [''] : []),
  ];
  const handicaps = withHandicap.map((figure, game) => figure - (pins[game] ?? 0));
  const players = rows.map((row) => {
    const { player, average, handicap, games } = row;
    const scores = pins.map((_, at) => formatScore(games[at]));
    return [
      player.name,
      average,
      handicap,
      ...scores,
      sumOf(games, (game) => game?.score ?? 0),
      ...(pointsOf ? [pointsOf(row)] : []),
    ];
  });
  const heading = [
    team?.name ?? 'Player',
    'Avg',
    'Hcp',
    ...numbers.map((game) => `Game ${game}`),
    'Total',
    ...(pointsOf ? ['Points'] : []),
  ];
  const sums = [sumRow('Pins', pins), sumRow('Handicap', handicaps), sumRow('Total', withHandicap)];
  if (hasTarget && !side.forfeits) sums.push(sumRow('Pins needed', target));
  // The points of each game stand under it, those of the total under the totals, and the players' under theirs.
  const byColumn = groupBy(contests, ({ game, rows }) => (rows ? 'players' : (game ?? 'total')));
  const columns = [...numbers, 'total' as const, ...(pointsOf ? ['players' as const] : [])];
  const points = columns.map((column) => countPoints(byColumn.get(column) ?? [], team));
  if (contests.length > 0) sums.push(['Points', '', '', ...points, `= ${countPoints(contests, team)}`]);
  return { heading, players, sums: team && !isTooLong ? sums : [] };
}
