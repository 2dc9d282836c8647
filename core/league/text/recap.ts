// One night's matches, as leagues print them.
import { LIMITS } from '../../limits.ts';
import { formatColumns, type TableCell } from '../../text/table.ts';
import { listPresentSides, type Match } from '../match/matches.ts';
import { listLanePairs } from '../match/opponents.ts';
import type { PlayedNight } from '../match/played-night.ts';
import { describeAdjustment, describeMatch } from '../match/wording.ts';
import { countFigures, type RecapGame, type RecapSide, recapSide, sortMatches } from '../results/recap.ts';
import { listAdjustments } from '../results/tables.ts';
import { describeOwnHandicap } from '../rules/rule-book.ts';
import type { Season } from '../season.ts';

/** What a submission's report says of its own matches. `results` has a sentence for each. */
export type OwnRecap = { text: string; results: string[] };

const MARKS: Partial<Record<RecapGame['kind'], string>> = { blind: 'b', vacant: 'v' };
export const KEY_TO_MARKS = 'b is a blind, and v a vacancy.';
/** What a report and a log event have room for. */
const MOST_FIGURES_IN_OWN_RECAP = 4000;

export function formatRecap(night: PlayedNight): string {
  const { name, matches, rules } = night;
  const heading = `Recap of ${rules.title}, ${name.replace('week-', 'week ')} (${describeOwnHandicap(rules)})\n`;
  const adjustments = listAdjustments([night]).map((each) => `${describeAdjustment(each)}\n`);
  const key = hasMarks(matches) ? [`${KEY_TO_MARKS}\n`] : [];
  return [heading, ...sortMatches(matches).map(formatMatch), ...adjustments, ...key].join('\n');
}

/** Of the last night on which the submission with this digest has a match. */
export function formatOwnRecap({ nights }: Season, digest: string): OwnRecap | undefined {
  const isOwn = ({ state, sides }: Match): boolean => {
    // A team on a lane has an opponent, whose sheet may be yet to come.
    const isMatch = state !== 'unpaired' || sides.some(({ lineup }) => lineup.team && listLanePairs(lineup));
    return (
      isMatch && sides.some(({ lineup }) => lineup.appearances.some(({ submission }) => submission.digest === digest))
    );
  };
  const night = nights.findLast(({ matches }) => matches.some(isOwn));
  if (!night) return undefined;
  const matches = night.matches.filter(isOwn);
  const results = sortMatches(matches).slice(0, LIMITS.listed).map(describeMatch);
  if (countFigures(matches) > MOST_FIGURES_IN_OWN_RECAP)
    return { text: `The recap of ${night.name} is too long to show here. glibwon recap prints it.\n`, results };
  return { text: formatRecap({ ...night, matches }), results };
}

/** Whether any score is a blind or a vacancy, so that the key to their marks is needed. */
export function hasMarks(matches: readonly Match[]): boolean {
  const sides = matches.flatMap((match) => match.sides);
  return sides.some(({ lineup }) => !lineup.isForfeit && lineup.appearances.some(({ entry }) => entry.kind in MARKS));
}

/** Such as `b140` for a blind. */
export function markScore({ kind, score }: RecapGame): string {
  return `${MARKS[kind] ?? ''}${score}`;
}

function formatMatch(match: Match): string {
  const sides = listPresentSides(match);
  const rows = sides.flatMap((side) => (side.lineup.isForfeit ? [] : [[], ...layOutSide(recapSide(match, side))]));
  const forfeits = sides.map(({ lineup }) => (lineup.isForfeit ? `\n${lineup.team?.name}: forfeit\n` : ''));
  return `${describeMatch(match)}\n${formatColumns(rows, (column) => column > 0)}${forfeits.join('')}`;
}

function layOutSide({ team, numbers, players, sums, points }: RecapSide): TableCell[][] {
  const pointsHeading = points?.players === undefined ? [] : ['Points'];
  const rows: TableCell[][] = [
    [team ?? 'Player', 'Avg', 'Hcp', ...numbers.map((game) => `Game ${game}`), 'Total', ...pointsHeading],
  ];
  for (const { name, average, handicap, games, total, points } of players) {
    const scores = games.slice(0, numbers.length).map((game) => (game ? markScore(game) : null));
    rows.push([name, average, handicap, ...scores, total, ...(points === undefined ? [] : [points])]);
  }
  for (const { label, games, total } of sums) rows.push([label, '', '', ...games, total]);
  if (points) {
    const ofPlayers = points.players === undefined ? [] : [points.players];
    rows.push(['Points', '', '', ...points.games, points.total, ...ofPlayers, `= ${points.all}`]);
  }
  return rows;
}
