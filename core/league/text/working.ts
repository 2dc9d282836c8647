// The working of a handicap or a target, in sentences. Every figure in them is the season's own.
import { formatCount, formatNumber } from '../../text/format.ts';
import { groupBy, sumOf } from '../../text/maps.ts';
import { type Basis, findMargin, makeAverageTracer, traceAverage } from '../match/averages.ts';
import { explainHandicap, explainHandicapAgainst } from '../match/handicaps.ts';
import type { Match, Side } from '../match/matches.ts';
import { addTallies } from '../match/tallies.ts';
import { addUp, type Counted, findFixedHandicap, type TeamSheet } from '../match/team-scores.ts';
import type { Player } from '../roster/roster.ts';
import type { Rules } from '../rules/rule-book.ts';
import type { PlayedNight, Season } from '../season.ts';

/** Whose figures, and the sentences about them. */
export type Working = { name: string; text: string };

/** Gives a function that explains any one side of the night: each player, and then the team. */
export function explainNight(season: Season, night: PlayedNight): (match: Match, side: Side) => Working[] {
  const earlier = addTallies(season.nights.slice(0, season.nights.indexOf(night)).flatMap(({ tallies }) => tallies));
  const trace = makeAverageTracer(night, earlier, season.rules);
  return (match, side) => {
    const players = side.sheet.rows.map(({ player, games }) => {
      const counted = [...new Set(games)].filter((game) => game !== undefined);
      const sentences = counted.flatMap((game) => explainGame(game, trace(player), season));
      return { name: player.name, text: [...new Set(sentences)].join(' ') };
    });
    const team = { name: side.sheet.team?.name ?? '', text: explainTeam(match, side, season.rules).join(' ') };
    return [...players, team].filter(({ text }) => text);
  };
}

export function explainNextHandicap({ tallies, rules }: Season, player: Player): string {
  const basis = traceAverage(player, tallies, rules);
  if (!basis) return 'There is no average yet, so the first night will set it.';
  return [...explainAverage(basis, rules), explainHandicap(basis.average, rules)].join(' ');
}

function explainAverage({ source, found, average, games, total }: Basis, rules: Rules): string[] {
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

function explainGame(game: Counted, own: Basis | undefined, { rules, isTrial }: Season): string[] {
  const { entry } = game.appearance;
  const basis = entry.kind === 'vacant' ? undefined : own;
  const fixed = findFixedHandicap(entry, basis?.average, isTrial);
  const isWithout = fixed !== undefined && (isTrial || entry.handicap === undefined);
  return [
    ...(basis ? explainAverage(basis, rules) : []),
    ...explainStandIn(game, basis !== undefined, rules),
    isWithout ? 'With no average, it gets no handicap.' : explainHandicap(game.average, rules, fixed),
  ];
}

/** Nothing for a game that was bowled. */
function explainStandIn({ appearance: { entry }, score, average }: Counted, hasAverage: boolean, { blind }: Rules) {
  if (entry.kind === 'vacant') return [`A vacancy scores ${score}, which is also its average.`];
  if (entry.kind !== 'blind') return [];
  if (entry.score !== null) return [`The blind score, ${score}, is written on the sheet.`];
  if (!hasAverage) return [`With no average, the blind counts as a vacancy, ${score}.`];
  return [`The blind score is ${average} less ${blind}, which is ${score}.`];
}

function explainTeam({ state, sides, hasTarget, contests }: Match, side: Side, rules: Rules): string[] {
  const { sheet } = side;
  const other = state === 'played' ? sides.find(({ sheet: { team } }) => team !== sheet.team) : undefined;
  const [own, theirs] = [sheet, other?.sheet].map((each) => each && addUp(each, ({ average }) => average));
  const margin = findMargin(rules);
  if (theirs) return byGame(sheet, (game) => explainHandicapAgainst(own?.[game] ?? 0, theirs[game] ?? 0, rules));
  if (!hasTarget || side.forfeits) return [];
  const targets = byGame(sheet, (game) => {
    const players = sumOf(sheet.rows, ({ games }) => Number(games[game] !== undefined));
    const less = `less ${margin} for each player: ${own?.[game]} − ${players} × ${margin} = ${sheet.target[game]}`;
    return `The pins needed, without handicap, are the sum of the averages, ${less}.`;
  });
  const hasPlayerPoints = contests.some(({ rows }) => rows);
  return hasPlayerPoints ? [...targets, `A player's own point needs their average less ${margin}.`] : targets;
}

/** A sentence that holds for every game is said once. */
function byGame({ numbers }: TeamSheet, explain: (game: number) => string | undefined): string[] {
  const groups = [...groupBy([...numbers.keys()], explain)];
  return groups.flatMap(([text, games]) => {
    const which = `${games.length > 1 ? 'Games' : 'Game'} ${games.map((game) => numbers[game]).join(', ')}: `;
    return text ? (groups.length > 1 ? which : '') + text : [];
  });
}
