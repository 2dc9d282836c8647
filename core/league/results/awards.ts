// A league's prize list.
import { LIMITS } from '../../limits.ts';
import type { Award } from '../../schemas.ts';
import { isGame } from '../../sheet/entry.ts';
import { compareTexts } from '../../text/format.ts';
import { getOrAdd, groupBy, sum } from '../../text/maps.ts';
import { foldName } from '../../text/names.ts';
import type { PlayedNight } from '../match/played-night.ts';
import { addTallies, computeAverage, findHighSeries, SERIES, type Tally } from '../match/tallies.ts';
import type { Player, Team } from '../roster/roster.ts';
import { countedNights, type Period } from '../rules/period.ts';
import type { Season } from '../season.ts';

/** One player's or team's games on one night, in playing order. */
type Outing = { who: Player | Team; night: string; pins: number[]; withHandicap: number[] };
/** Of equal values, the higher `exact` is listed first. */
type Candidate = { who: Player | Team; value: number; night: string | null; exact?: number };

const PLACES = 3;
const FIRST_GAMES = 9;

const HIGHS = [
  { award: 'highGame', figures: 'pins', isSeries: false },
  { award: 'highSeries', figures: 'pins', isSeries: true },
  { award: 'handicapGame', figures: 'withHandicap', isSeries: false },
  { award: 'handicapSeries', figures: 'withHandicap', isSeries: true },
] as const;

/** Under `onePrize`, the order in which these are won. */
const PRIZE_ORDER = ['highSeries', 'highGame', 'handicapSeries', 'handicapGame'];

type Contenders = { award: Award['award']; all: Candidate[] };

export function listAwards(season: Season, period: Period = {}): Award[] {
  const { rules, usualGames = SERIES } = season;
  const nights = countedNights(season, period);
  const findHighs = (outings: Outing[]): Contenders[] =>
    HIGHS.map(({ award, figures, isSeries }) => ({
      award,
      all: findBest(outings, figures, isSeries ? usualGames : 1),
    }));
  const tallies: ReadonlyMap<Player | Team, Tally> = addTallies(nights.flatMap((night) => night.tallies));
  const outings = nights
    .flatMap(listPlayersOutings)
    .filter(({ who }) => (tallies.get(who)?.games ?? 0) >= rules.awards.games);
  const players = [...findHighs(outings), ...findAverages(season, nights)];
  const hasHandicaps = outings.some(({ pins, withHandicap }) => sum(pins) !== sum(withHandicap));

  const makeAwards = (of: Award['of'], group: string | null, lists: Contenders[]): Award[] => {
    const open = of === 'player' && rules.awards.onePrize ? leaveOutWinners(lists, hasHandicaps) : lists;
    return open.map(({ award, all }) => ({ award, of, group, places: takePlaces(all) }));
  };
  const groupOf = findGroups(season);
  const grouped = players.map(({ award, all }) => ({ award, byGroup: groupBy(all, ({ who }) => groupOf.get(who)) }));
  const listGroup = (group: string): Contenders[] =>
    grouped.map(({ award, byGroup }) => ({ award, all: byGroup.get(group) ?? [] }));
  return [
    ...makeAwards('player', null, players),
    ...makeAwards('team', null, findHighs(nights.flatMap(listTeamsOutings))),
    ...[...new Set(groupOf.values())]
      .sort(compareTexts)
      .flatMap((group) => makeAwards('player', group, listGroup(group))),
  ];
}

/** Whoever is first in one list is left out of the later ones. */
function leaveOutWinners(lists: Contenders[], hasHandicaps: boolean): Contenders[] {
  const winners = new Set<Player | Team>();
  const open = new Map<string, Candidate[]>();
  for (const award of PRIZE_ORDER) {
    // In a scratch league the lists with handicap are no further prizes, and only repeat the others.
    if (award === 'handicapSeries' && !hasHandicaps) winners.clear();
    const all = lists.find((list) => list.award === award)?.all.filter(({ who }) => !winners.has(who)) ?? [];
    const best = all.reduce((most, { value }) => Math.max(most, value), -Infinity);
    for (const { who, value } of all) if (value === best) winners.add(who);
    open.set(award, all);
  }
  return lists.map(({ award, all }) => ({ award, all: open.get(award) ?? all }));
}

/** Each listed player's group, spelled as the rules first spell it. */
function findGroups({ rules, roster }: Season): Map<Player | Team, string> {
  const spellings = new Map<string, string>();
  const groups = new Map<Player | Team, string>();
  for (const [name, { group }] of Object.entries(rules.players)) {
    if (!group) continue;
    const spelled = getOrAdd(spellings, foldName(group), () => group);
    groups.set(roster.findPlayer(name, null), spelled);
  }
  return groups;
}

function listPlayersOutings({ name: night, lineups }: PlayedNight): Outing[] {
  return lineups.flatMap(({ rows }) =>
    rows.map(({ player, games }) => {
      const bowled = games.flatMap((game) => (game && isGame(game.appearance.entry) ? game : []));
      const withHandicap = bowled.map(({ score, handicap }) => score + handicap);
      return { who: player, night, pins: bowled.map(({ score }) => score), withHandicap };
    }),
  );
}

/** A held match is left out, since a team in it may have a player too many. So is a team that forfeits, as in the table. */
function listTeamsOutings({ name: night, matches }: PlayedNight): Outing[] {
  const sides = matches.filter(({ state }) => state !== 'held').flatMap((match) => match.sides);
  return sides.flatMap(({ lineup: { team, pins, withHandicap }, forfeits }) =>
    team && !forfeits ? { who: team, night, pins, withHandicap } : [],
  );
}

/** Each one's best run of so many games, and the first night of it. A longer night is taken that many at a time. */
function findBest(outings: Outing[], figures: 'pins' | 'withHandicap', games: number): Candidate[] {
  const best = new Map<Player | Team, Candidate>();
  for (const { who, night, [figures]: scores } of outings) {
    const value = findHighSeries(scores, games);
    if (value !== null && value > (best.get(who)?.value ?? -Infinity)) best.set(who, { who, value, night });
  }
  return [...best.values()];
}

/** How many games a player needs for an award that goes by average. */
export function countQualifyingGames({ rules }: Season, nights: PlayedNight[]): number {
  const tallies = [...addTallies(nights.flatMap((night) => night.tallies)).values()];
  const mostGames = tallies.reduce((most, { games }) => Math.max(most, games), 0);
  return rules.qualifyingGames ?? Math.ceil((2 * mostGames) / 3);
}

function findAverages(season: Season, nights: PlayedNight[]): Contenders[] {
  const needed = countQualifyingGames(season, nights);
  const tallies = addTallies(nights.flatMap((night) => night.tallies));
  const qualified = [...tallies.values()].filter(({ games }) => games >= needed);
  const outings = groupBy(season.nights.flatMap(listPlayersOutings), ({ who }) => who);
  const improvers = qualified.flatMap((tally) => {
    const start = tally.player.listed?.average ?? findFirstAverage(outings.get(tally.player) ?? []);
    return start === undefined ? [] : measureAverage(tally, start);
  });
  return [
    { award: 'highAverage', all: qualified.map((tally) => measureAverage(tally, 0)) },
    { award: 'mostImproved', all: improvers },
  ];
}

/** What improvement is measured from, for a player with no entering average. */
function findFirstAverage(outings: Outing[]): number | undefined {
  const first = outings.flatMap(({ pins }) => pins.slice(0, FIRST_GAMES)).slice(0, FIRST_GAMES);
  return first.length > 0 ? computeAverage({ games: first.length, total: sum(first) }) : undefined;
}

/** By how much the player's average is above `start`. */
function measureAverage(tally: Tally, start: number): Candidate {
  const exact = tally.total / tally.games - start;
  return { who: tally.player, value: computeAverage(tally) - start, night: null, exact };
}

/** The best three, and any tied with the third. */
function takePlaces(candidates: Candidate[]): Award['places'] {
  const ranked = candidates.toSorted(
    (a, b) =>
      b.value - a.value ||
      (b.exact ?? 0) - (a.exact ?? 0) ||
      compareTexts(a.night ?? '', b.night ?? '') ||
      compareTexts(a.who.name, b.who.name),
  );
  const least = ranked[PLACES - 1]?.value ?? -Infinity;
  const placed = ranked.filter(({ value }) => value >= least).slice(0, LIMITS.listed);
  return placed.map(({ who, value, night }) => ({ name: who.name, value, night }));
}
