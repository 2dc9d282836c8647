// Reads a header whose scores are whole games: a column for each game, or one Score column.

import { TextFault } from '../../text/fault.ts';
import { quote } from '../../text/format.ts';
import { isDayWithoutYear } from '../occasion/dates.ts';
import { type Draft, endsInGameScore, findFirstRound, listNumbersBelow, NAME_ROLES, refuse } from './draft.ts';
import { completeHeader } from './fields.ts';
import type { Header, ScoreColumn } from './header.ts';
import { type Heading, isUnknown } from './headings.ts';
import { dropGamesWithHandicap } from './repeated-games.ts';

export const HEADINGS_THAT_WORK =
  'Use a row for each player, headed Name and then Game 1, Game 2 and so on, or Score, or a column for each round.';

/** One player's own log has no names, but has one of these. */
const LOG_ROLES = ['date', 'week', 'number', 'lane', 'against'] as const;

export function readTotalsHeader(draft: Draft): Header | TextFault | undefined {
  const { headings, delimiter } = draft;
  // A team's name may hold a heading's words, as `High Score` does.
  if (!delimiter && headings.some(isUnknown)) return undefined;
  const hasNames = NAME_ROLES.some(draft.find) || headings.filter(({ role }) => role === 'oneOfNames').length > 1;
  const games = listGameColumns(draft, hasNames);
  if (games instanceof TextFault) return games;
  return games.length > 0
    ? readWithGameColumns(draft, dropGamesWithHandicap(draft, games), hasNames)
    : readWithScoreColumn(draft, hasNames);
}

function readWithGameColumns(draft: Draft, games: ScoreColumn[], hasNames: boolean): Header | TextFault | undefined {
  const { find } = draft;
  if (!hasNames && !LOG_ROLES.some(find) && games.length === 1) return undefined;
  // Beside a handicap, a Total is likely to include it.
  const withHandicap = find('handicap') ? (find('withHandicap') ?? find('total') ?? find('score')) : undefined;
  const otherSum = [find('total'), find('score')].find((heading) => heading && heading !== withHandicap);
  const total = find('series') ?? find('scratch') ?? otherSum;
  return completeHeader('totals', draft, games, { total, withHandicap });
}

function readWithScoreColumn(draft: Draft, hasNames: boolean): Header | TextFault | undefined {
  const { headings, delimiter, find } = draft;
  const score = chooseScoreColumn(draft);
  const unreadable = findUnreadableLayout(draft, score);
  if (unreadable && delimiter && (hasNames || score)) {
    const message = `${quote(unreadable.text)} shows a sheet with ${describeLayout(unreadable)}, which cannot be read.`;
    return refuse(unreadable, `${message} ${HEADINGS_THAT_WORK}`);
  }
  const hasOtherColumn = headings.some((heading) => isUnknown(heading) && heading.text !== '');
  const isTable = hasNames || (delimiter && (LOG_ROLES.some(find) || hasOtherColumn));
  if (!score || !isTable) return undefined;

  const hasHandicap = score === find('scratch') || find('handicap');
  const otherSum = [find('score'), find('withHandicap'), find('total')].find((heading) => heading && heading !== score);
  const fields = { withHandicap: hasHandicap ? otherSum : undefined, number: find('number') ?? find('round') };
  return completeHeader('totals', draft, [{ round: 0, ball: 0, column: score.column }], fields);
}

/** Scratch holds the game if Score is Scratch plus a handicap. If not, Scratch is a series, and Score is the game. */
function chooseScoreColumn(draft: Draft): Heading | undefined {
  const score = draft.find('score');
  const scratch = draft.find('scratch');
  if (!score || !scratch) return scratch ?? score;
  // A handicap may be negative, but never takes off a third.
  const mayAddHandicap = ([gross = 0, net = 0]: number[]): boolean => gross === 0 || gross > (net * 2) / 3;
  return listNumbersBelow(draft, score, scratch).every(mayAddHandicap) ? scratch : score;
}

/** Gives the heading that shows a layout which is not read. */
function findUnreadableLayout(draft: Draft, score: Heading | undefined): Heading | undefined {
  const { find } = draft;
  const round = find('round');
  const firstRounds = round && score ? listNumbersBelow(draft, round, score).filter(([number]) => number === 1) : [];
  const roundOfAGame = firstRounds.some(endsInGameScore) ? undefined : round;
  return find('frame') ?? roundOfAGame ?? find('games') ?? findFirstRound(draft);
}

function describeLayout({ role }: Heading): string {
  if (role === 'games') return "a season's statistics";
  return role ? 'a row for each frame or round' : 'too few rounds for a game';
}

/** The columns that each hold one game: of one night, or of a night each. */
function listGameColumns(draft: Draft, hasNames: boolean): ScoreColumn[] | TextFault {
  const { headings, find } = draft;
  const hasScoreHeading = headings.some(({ game }) => game) || Boolean(find('score') ?? find('scratch'));
  const areRoundsGames = hasNames && (draft.expectsTotals || (!hasScoreHeading && isFirstRoundAGame(draft)));
  const games = headings.flatMap(({ game, round, night, column }) => {
    const number = game ?? (areRoundsGames ? round?.round : undefined);
    return number || night ? { round: number ?? 0, ball: 0, column, night } : [];
  });
  const yearless = hasNames && !hasScoreHeading ? headings.find(({ text }) => isDayWithoutYear(text)) : undefined;
  if (yearless)
    return refuse(yearless, `${quote(yearless.text)} has no year. Write it as in 2027-01-12, or as Week 2.`);

  const nights = games.filter(({ night }) => night);
  // Beside a Score or Game 1, a lone date is only a title.
  const isTitle = hasScoreHeading && nights.length === 1 && !nights[0]?.round;
  // A row with a week, a date and `Game 1` but no Name is more likely a player's than a header of nights.
  const weeks = nights.filter(({ night }) => night?.week !== undefined);
  const mixesWeeksAndDates = weeks.length > 0 && weeks.length < nights.length;
  if (isTitle || (!hasNames && mixesWeeksAndDates)) return games.filter(({ night }) => !night);
  if (nights.length === 0 || nights.length === games.length) return games;
  const message = 'Some games have a week in their heading, and some have none. Head each as in Week 2 Game 1.';
  return hasNames ? refuse(headings[nights[0]?.column ?? 0], message) : [];
}

function isFirstRoundAGame(draft: Draft): boolean {
  const first = findFirstRound(draft);
  return first !== undefined && listNumbersBelow(draft, first).some(endsInGameScore);
}
