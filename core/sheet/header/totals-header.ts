// Reads a header whose scores are whole games: a column for each game, or one Score column.
import { quote } from '../../text/format.ts';
import { TextFault } from '../../text/problems.ts';
import { isDayWithoutYear } from '../occasion/dates.ts';
import { type Draft, holdsGames, listNumbersBelow, NAME_ROLES, refuse } from './draft.ts';
import { assemble } from './fields.ts';
import type { Header, ScoreColumn } from './header.ts';
import { type Heading, isUnknown } from './headings.ts';

export const HEADINGS_THAT_WORK =
  'Use a row for each player, headed Name and then Game 1, Game 2 and so on, or Score, or a column for each round.';

export function readTotalsHeader(draft: Draft): Header | TextFault | undefined {
  const { headings, delimiter, find } = draft;
  // A team's name may hold a heading's words, as `High Score` does.
  if (!delimiter && headings.some(isUnknown)) return undefined;
  const isNamed = NAME_ROLES.some(find) || headings.filter(({ role }) => role === 'oneOfNames').length > 1;
  const games = listGames(draft, isNamed);
  if (games instanceof TextFault) return games;
  const isLog = (['date', 'week', 'number', 'lane', 'against'] as const).some(find);
  const [score, scratch, total, handicap] = (['score', 'scratch', 'total', 'handicap'] as const).map(find);
  if (games.length > 0) {
    if (!isNamed && !isLog && games.length === 1) return undefined;
    // Beside a handicap, a Total is likely to include it.
    const withHandicap = handicap && (find('withHandicap') ?? total ?? score);
    const sum = find('series') ?? scratch ?? [total, score].find((each) => each && each !== withHandicap);
    return assemble('totals', draft, games, { total: sum, withHandicap }, true);
  }

  const own = score && scratch && !addsHandicap(draft, score, scratch) ? score : (scratch ?? score);
  const round = find('round');
  const isRoundAGame = round && own && holdsGames(listNumbersBelow(draft, round, own).filter(([at]) => at === 1));
  const firstRound = headings.find(({ round }) => round?.round === 1);
  const wrong = find('frame') ?? (isRoundAGame ? undefined : round) ?? find('games') ?? firstRound;
  if (wrong && delimiter && (isNamed || own)) {
    const rows = wrong.role ? 'a row for each frame or round' : 'too few rounds for a game';
    const layout = wrong.role === 'games' ? "a season's statistics" : rows;
    const message = `${quote(wrong.text)} shows a sheet with ${layout}, which cannot be read. ${HEADINGS_THAT_WORK}`;
    return refuse(wrong, message);
  }
  const hasOtherColumn = headings.some((heading) => isUnknown(heading) && heading.text !== '');
  if (!own || !(isNamed || (delimiter && (isLog || hasOtherColumn)))) return undefined;
  const withHandicap = own === scratch || handicap ? [score, find('withHandicap'), total] : [];
  const fields = { withHandicap: withHandicap.find((each) => each && each !== own), number: find('number') ?? round };
  return assemble('totals', draft, [{ round: 0, ball: 0, column: own.column }], fields, true);
}

/** The columns that each hold one game: of one night, or of a night each. */
function listGames(draft: Draft, isNamed: boolean): ScoreColumn[] | TextFault {
  const { headings, find, expectsTotals } = draft;
  const first = headings.find(({ round }) => round?.round === 1);
  const hasOwnScores = headings.some(({ game }) => game) || find('score') || find('scratch');
  const areRoundsGames =
    isNamed && (expectsTotals || (first && !hasOwnScores && holdsGames(listNumbersBelow(draft, first))));
  const games = headings.flatMap(({ game, round, night, column }) => {
    const number = game ?? (areRoundsGames ? round?.round : undefined);
    return number || night ? { round: number ?? 0, ball: 0, column, night } : [];
  });
  const yearless = isNamed && !hasOwnScores && headings.find(({ text }) => isDayWithoutYear(text));
  if (yearless)
    return refuse(yearless, `${quote(yearless.text)} has no year. Write it as in 2027-01-12, or as Week 2.`);

  const nights = games.filter(({ night }) => night);
  // Beside a Score or Game 1, a lone date is only a title. A player's row may hold a week, a date and `Game 1` too.
  const isOfOneKind = new Set(nights.map(({ night }) => night?.week === undefined)).size === 1;
  if ((hasOwnScores && nights.length === 1 && !nights[0]?.round) || !(isNamed || isOfOneKind))
    return games.filter(({ night }) => !night);
  if (nights.length === 0 || nights.length === games.length) return games;
  const message = 'Some games have a week in their heading, and some have none. Head each as in Week 2 Game 1.';
  return isNamed ? refuse(headings[nights[0]?.column ?? 0], message) : [];
}

/**
 * Whether Score is Scratch plus a handicap, which may be negative, but not by a third.
 * If not, Scratch is a series, and Score one of its games.
 */
function addsHandicap(draft: Draft, score: Heading, scratch: Heading): boolean {
  return listNumbersBelow(draft, score, scratch).every(([gross = 0, net = 0]) => gross === 0 || gross > (net * 2) / 3);
}
