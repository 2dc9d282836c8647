// One night's matches, as leagues print them.
import { LIMITS } from '../../limits.ts';
import { groupBy, sum, sumOf } from '../../text/maps.ts';
import { formatColumns, type TableCell } from '../../text/table.ts';
import { countPoints } from '../match/contests.ts';
import type { Match, Side } from '../match/matches.ts';
import { listLanePairs } from '../match/opponents.ts';
import type { Counted } from '../match/team-scores.ts';
import { countPlayersPoints, listPresentSides, sortMatches } from '../results/recap.ts';
import { describeHandicap, type Rules } from '../rules/rule-book.ts';
import type { PlayedNight, Season } from '../season.ts';
import { describeAdjustment, describeMatch } from './match.ts';

export type OwnRecap = { text: string; results: string[] };

const MARKS: Partial<Record<Counted['appearance']['entry']['kind'], string>> = { blind: 'b', vacant: 'v' };
const KEY_TO_MARKS = 'b is a blind, and v a vacancy.\n';
/** What a report and a log event have room for. */
const MOST_FIGURES_IN_OWN_RECAP = 4000;

export function formatRecap(night: PlayedNight, rules: Rules): string {
  const { name, matches } = night;
  const heading = `Recap of ${rules.title}, ${name.replace('week-', 'week ')} (${describeOwnHandicap(rules)})\n`;
  const sheets = matches.flatMap(({ sides }) => sides.map(({ sheet }) => sheet));
  const isMarked = sheets.some(({ appearances }) => appearances.some(({ entry }) => entry.kind in MARKS));
  const adjustments = night.adjustments.map((each) => `${describeAdjustment(each)}\n`);
  const key = isMarked ? [KEY_TO_MARKS] : [];
  return [heading, ...sortMatches(matches).map(formatMatch), ...adjustments, ...key].join('\n');
}

export function describeOwnHandicap({ handicap }: Rules): string {
  return handicap.percent === 0 ? 'no handicap' : `handicap ${describeHandicap(handicap)}`;
}

/** The recap of a submission's own matches, on the last night that it has any, and the result of each in a sentence. */
export function formatOwnRecap({ nights, rules }: Season, digest: string): OwnRecap | undefined {
  const isOwn = ({ state, sides }: Match): boolean =>
    // A team on a lane has an opponent, whose sheet may be yet to come.
    (state !== 'unpaired' || sides.some(({ sheet }) => sheet.team && listLanePairs(sheet))) &&
    sides.some(({ sheet }) => sheet.appearances.some((each) => each.submission.digest === digest));
  const night = nights.findLast(({ matches }) => matches.some(isOwn));
  if (!night) return undefined;
  const matches = night.matches.filter(isOwn);
  const results = sortMatches(matches).slice(0, LIMITS.listed).map(describeMatch);
  if (countFigures(matches) <= MOST_FIGURES_IN_OWN_RECAP)
    return { text: formatRecap({ ...night, matches }, rules), results };
  return { text: `The recap of ${night.name} is too long to show here. glibwon recap prints it.\n`, results };
}

/** About how many figures a recap of these matches has. */
export function countFigures(matches: readonly Match[]): number {
  const sides = matches.flatMap((match) => match.sides);
  return sumOf(sides, ({ sheet: { rows, pins } }) => (rows.length + 8) * (pins.length + 4));
}

function formatMatch(match: Match): string {
  const rows = listPresentSides(match).flatMap((side) => {
    const { heading, players, sums } = tabulateSide(match, side);
    return [[], heading, ...players, ...sums];
  });
  return `${describeMatch(match)}\n${formatColumns(rows, (column) => column > 0)}`;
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
  const inPointsColumn = <Cell>(cell: Cell): Cell[] => (pointsOf ? [cell] : []);
  const gameHeadings = numbers.map((game) => `Game ${game}`);
  const heading = [team?.name ?? 'Player', 'Avg', 'Hcp', ...gameHeadings, 'Total', ...inPointsColumn('Points')];
  const players = rows.map((row) => {
    const scores = pins.map((_, at) => formatScore(row.games[at]));
    const total = sumOf(row.games, (game) => game?.score ?? 0);
    return [row.player.name, row.average, row.handicap, ...scores, total, ...(pointsOf ? [pointsOf(row)] : [])];
  });
  if (!team || isTooLong) return { heading, players, sums: [] };

  const sumRow = (label: string, figures: number[]) => [label, '', '', ...figures, sum(figures), ...inPointsColumn('')];
  const handicaps = withHandicap.map((figure, game) => figure - (pins[game] ?? 0));
  const sums = [sumRow('Pins', pins), sumRow('Handicap', handicaps), sumRow('Total', withHandicap)];
  if (hasTarget && !side.forfeits) sums.push(sumRow('Pins needed', target));
  // The points of each game stand under it, those of the total under the totals, and the players' under theirs.
  const byColumn = groupBy(contests, ({ game, rows }): number | string => (rows ? 'players' : (game ?? 'total')));
  const columns = [...numbers, 'total', ...inPointsColumn('players')];
  const points = columns.map((column) => countPoints(byColumn.get(column) ?? [], team));
  if (contests.length > 0) sums.push(['Points', '', '', ...points, `= ${countPoints(contests, team)}`]);
  return { heading, players, sums };
}
