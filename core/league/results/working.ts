// The working of a handicap or a target, in sentences. Every figure in them is the season's own.
import { formatCount, formatNumber } from '../../text/format.ts';
import { groupBy, sumOf } from '../../text/maps.ts';
import { type AverageBasis, findMargin, makeAverageTracer, traceAverage } from '../match/averages.ts';
import { GamesSoFar } from '../match/earlier-games.ts';
import { explainHandicap, explainHandicapAgainst, forGroup } from '../match/handicaps.ts';
import type { Match, Side } from '../match/matches.ts';
import type { PlayedNight } from '../match/played-night.ts';
import { isPlayersPoint } from '../match/points.ts';
import { addUp, type CountedGame, findFixedHandicap, type ScoredLineup } from '../match/scored-lineups.ts';
import type { Player } from '../roster/roster.ts';
import type { Rules } from '../rules/rule-book.ts';
import type { Season } from '../season.ts';
import { playsForTarget } from './recap.ts';

/** Whose figures, and the sentences about them. */
export type Working = { name: string; text: string };

/** Gives a function that explains any one side of the night: each player, and then the team. */
export function explainNight(season: Season, night: PlayedNight): (match: Match, side: Side) => Working[] {
  const { rules } = night;
  const earlierNights = season.nights.slice(0, season.nights.indexOf(night));
  const trace = makeAverageTracer(night, new GamesSoFar(earlierNights).before(night.date), rules);
  return (match, side) => {
    const players = side.lineup.rows.map(({ player, games }) => {
      const counted = [...new Set(games)].filter((game) => game !== undefined);
      const sentences = counted.flatMap((game) => explainGame(game, trace(player), rules, season.isTrial));
      return { name: player.name, text: [...new Set(sentences)].join(' ') };
    });
    const team = { name: side.lineup.team?.name ?? '', text: explainTeam(match, side, rules).join(' ') };
    return [...players, team].filter(({ text }) => text);
  };
}

export function explainNextHandicap({ earlierGames, rules }: Season, player: Player): string {
  const basis = traceAverage(player, earlierGames, rules);
  if (!basis) return 'There is no average yet, so the first night will set it.';
  return [...explainAverage(basis, rules), explainHandicap(basis.average, forGroup(rules, player.listed?.group))].join(
    ' ',
  );
}

function explainAverage({ source, found, average, games, total }: AverageBasis, rules: Rules): string[] {
  const sum = `${formatNumber(total)} pins in ${formatCount(games, 'game')}`;
  const why = {
    entering: `The entering average, ${found}, holds for the first ${formatCount(rules.enteringGames, 'game')}.`,
    earlier: `The average is ${found}, from ${sum} on earlier nights.`,
    carried: `The average is ${found}, from ${sum}, counting those carried over.`,
    sheet: `With no earlier games, the average is the sheet's, ${found}.`,
    tonight: `With no earlier games, the average is this night's own, ${found}, from ${sum}.`,
  }[source];
  const held = `It may drop only ${rules.handicap.drop} below the entering average, so ${average} is used.`;
  return average === found ? [why] : [why, held];
}

function explainGame(game: CountedGame, own: AverageBasis | undefined, rules: Rules, isTrial: boolean): string[] {
  const { entry } = game.appearance;
  const basis = entry.kind === 'vacant' ? undefined : own;
  const fixed = findFixedHandicap(entry, basis?.average, isTrial);
  const getsNone = fixed !== undefined && (isTrial || entry.handicap === undefined);
  return [
    ...(basis ? explainAverage(basis, rules) : []),
    ...explainStandIn(game, basis !== undefined, rules),
    getsNone
      ? 'With no average, it gets no handicap.'
      : explainHandicap(game.average, forGroup(rules, game.appearance.player.listed?.group), fixed),
  ];
}

/** Explains the score of a blind or a vacancy. A game that was bowled needs no explaining. */
function explainStandIn({ appearance: { entry }, score, average }: CountedGame, hasAverage: boolean, { blind }: Rules) {
  if (entry.kind === 'vacant') return [`A vacancy scores ${score}, which is also its average.`];
  if (entry.kind !== 'blind') return [];
  if (entry.score !== null) return [`The blind score, ${score}, is written on the sheet.`];
  if (!hasAverage) return [`With no average, the blind counts as a vacancy, ${score}.`];
  return [`The blind score is ${average} less ${blind}, which is ${score}.`];
}

function explainTeam(match: Match, side: Side, rules: Rules): string[] {
  const { lineup } = side;
  const own = addUp(lineup, ({ average }) => average);
  const opponent = match.sides.find((other) => other.lineup.team !== lineup.team);
  if (match.state === 'played' && opponent) {
    const theirs = addUp(opponent.lineup, ({ average }) => average);
    return explainEachGame(lineup, (game) => explainHandicapAgainst(own[game] ?? 0, theirs[game] ?? 0, rules));
  }
  if (!playsForTarget(match, side)) return [];
  const margin = findMargin(rules);
  const targets = explainEachGame(lineup, (game) => {
    const players = sumOf(lineup.rows, ({ games }) => Number(games[game] !== undefined));
    const less = `less ${margin} for each player: ${own[game]} − ${players} × ${margin} = ${lineup.target[game]}`;
    return `The pins needed, without handicap, are the sum of the averages, ${less}.`;
  });
  if (match.points.some(isPlayersPoint)) targets.push(`A player's own point needs their average less ${margin}.`);
  return targets;
}

/** A sentence that holds for every game is said once. Otherwise each says which games it is for. */
function explainEachGame({ numbers }: ScoredLineup, explain: (game: number) => string | undefined): string[] {
  const groups = [...groupBy([...numbers.keys()], explain)];
  return groups.flatMap(([text, games]) => {
    if (!text) return [];
    if (groups.length === 1) return text;
    return `${games.length > 1 ? 'Games' : 'Game'} ${games.map((game) => numbers[game]).join(', ')}: ${text}`;
  });
}
