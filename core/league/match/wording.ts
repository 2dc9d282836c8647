// The sentences that say how a match went.

import { LIMITS } from '../../limits.ts';
import { formatCount, listWords } from '../../text/format.ts';
import { type DateFormat, keepIso } from '../rules/night-names.ts';
import type { Adjustment } from '../rules/rule-book.ts';
import { type Hold, listPresentSides, type Match, type Side } from './matches.ts';
import { listLanePairs } from './opponents.ts';
import { listOwnPoints, sumLost, sumWon } from './points.ts';
import { judgeRollOff } from './roll-offs.ts';

/** Its lanes and its result, in a sentence. */
export function describeMatch(match: Match): string {
  const [first] = listPresentSides(match);
  const lanes = first && listLanePairs(first.lineup);
  const outcome = match.isRollOff ? describeRollOff(match) : describeResult(match);
  const result = [outcome, ...match.sides.flatMap(describeForfeitedGames)].join(' ');
  return lanes ? `Lanes ${lanes}: ${result}` : result;
}

function describeForfeitedGames({ lineup: { team, numbers, forfeited = [] } }: Side): string[] {
  const games = numbers.filter((_, at) => forfeited[at]).map(String);
  if (games.length === 0 || games.length === numbers.length) return [];
  return [`${team?.name} forfeited ${games.length > 1 ? 'games' : 'game'} ${listWords(games)}, with too few players.`];
}

function describeRollOff(match: Match): string {
  const { winner } = judgeRollOff(match) ?? {};
  const outcome = winner ? ` It is won by ${winner.name}, and gives no points.` : '';
  return `Roll-off: ${describeResult(match)}${outcome}`;
}

function describeResult({ state, sides, points, hold, hasTarget, isEarly }: Match): string {
  const [first, second] = sides;
  const name = first?.lineup.team?.name;
  if (!first || !name) return 'Games that name no team';
  if (first.lineup.isTooLong) return `${name}: more than ${LIMITS.gamesInAMatch} games, which is too many for a match.`;
  const against = first.against?.name;
  const own = listOwnPoints(points, first.lineup.team);
  const won = sumWon(own);
  const lost = sumLost(own);
  const earned = `${name} ${hasTarget ? 'earned' : 'won'} ${won} of ${formatCount(won + lost, 'point')}.`;
  switch (state) {
    case 'played':
      if (won === lost) return `${name} and ${against} tied, ${won} to ${lost}.`;
      if (won > lost) return `${name} beat ${against}, ${won} to ${lost}.`;
      return `${against} beat ${name}, ${lost} to ${won}.`;
    case 'bye':
      return `With a bye, ${earned}`;
    case 'forfeit':
      if (!first.forfeits) return `${against} forfeited, and ${earned}`;
      if (against) return `${name} and ${against} both forfeited, and lost every point.`;
      return `${name} forfeited, and lost every point.`;
    case 'held':
      return `${name} against ${against ?? 'a bye'}: held, because ${hold?.lineup.team?.name} ${hold && describeHold(hold)}.`;
    case 'waiting':
      if (isEarly)
        return `${name} against ${against ?? 'a bye'}: bowled ahead, and waiting for the handicaps of its night.`;
      return `${name} against ${against ?? 'a bye'}: waiting for games from ${nameAwaited(name, first, second)}.`;
    case 'unpaired':
      return `${name}: no opponent has been found, so there are no points yet.`;
  }
}

/** Whose games a match is waiting for: one team's name, or `both`. */
function nameAwaited(name: string, first: Side, second: Side | undefined): string {
  const against = first.against?.name;
  if (!against) return name;
  const own = first.lineup.numbers;
  const theirs = second?.lineup.numbers ?? [];
  const isShort = theirs.some((number) => !own.includes(number));
  const isOtherShort = own.some((number) => !theirs.includes(number));
  if (isShort === isOtherShort) return 'both';
  return isShort ? name : against;
}

/** What is wrong, in words that follow the team's name. */
export function describeHold(hold: Hold): string {
  switch (hold.cause) {
    case 'clash':
      return "has one player's game on two sheets, and neither is a copy of the other";
    case 'opponent':
      if (hold.named === 'bye') return 'claims a bye that it was not given';
      return `names ${hold.named.name} as its opponent, and that team's sheet does not agree`;
    case 'games':
      return `has more than the ${formatCount(hold.expected, 'game')} of a match`;
    case 'players': {
      const expected = hold.rival ? `${hold.rival.team?.name} has ${hold.expected}` : `${hold.expected} should play`;
      return `has ${formatCount(hold.players, 'player')} in game ${hold.game}, where ${expected}`;
    }
  }
}

export function describeAdjustment({ night, team, points, why }: Adjustment, formatDate: DateFormat = keepIso): string {
  const change = `${points < 0 ? 'loses' : 'gains'} ${Math.abs(points)} point${Math.abs(points) === 1 ? '' : 's'}`;
  return `For ${formatDate(night)}, ${team} ${change}${why ? `: ${why}` : '.'}`;
}
