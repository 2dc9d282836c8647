// The sentences that say how a match went.
import { LIMITS } from '../../limits.ts';
import { formatCount } from '../../text/format.ts';
import { countPoints, countWorth } from '../match/contests.ts';
import type { Hold, Match, Side } from '../match/matches.ts';
import { listLanePairs } from '../match/opponents.ts';
import { listPresentSides } from '../results/recap.ts';
import type { Rules } from '../rules/rule-book.ts';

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
  const against = first.against?.name;
  const won = countPoints(contests, first.sheet.team);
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
    case 'waiting':
      return `${name} against ${against ?? 'a bye'}: waiting for games from ${nameAwaited(name, first, second)}.`;
    case 'unpaired':
      return `${name}: no opponent has been found, so there are no points yet.`;
  }
}

/** Whose games a match is waiting for: one team's name, or `both`. */
function nameAwaited(name: string, first: Side, second: Side | undefined): string {
  const against = first.against?.name;
  const own = first.sheet.numbers;
  const theirs = second?.sheet.numbers ?? [];
  const isShort = theirs.some((number) => !own.includes(number));
  const isOtherShort = own.some((number) => !theirs.includes(number));
  if (!against) return name;
  if (isShort === isOtherShort) return 'both';
  return isShort ? name : against;
}

/** What is wrong, in words that follow the team's name. */
export function describeHold(hold: Hold): string {
  switch (hold.cause) {
    case 'clash':
      return "has one player's game on two sheets, and neither is a copy of the other";
    case 'games':
      return `has more than the ${formatCount(hold.expected, 'game')} of a match`;
    case 'players': {
      const expected = hold.rival ? `${hold.rival.team?.name} has ${hold.expected}` : `${hold.expected} should play`;
      return `has ${formatCount(hold.players, 'player')} in game ${hold.game}, where ${expected}`;
    }
  }
}

export function describeAdjustment({ night, team, points, why }: Rules['adjustments'][number]): string {
  const change = `${points < 0 ? 'loses' : 'gains'} ${Math.abs(points)} point${Math.abs(points) === 1 ? '' : 's'}`;
  return `For ${night}, ${team} ${change}${why ? `: ${why}` : '.'}`;
}
