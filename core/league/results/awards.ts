// A league's prize list.
import { LIMITS } from '../../limits.ts';
import type { Award } from '../../schemas.ts';
import { isGame } from '../../sheet/entry.ts';
import { compareTexts } from '../../text/format.ts';
import { getOrAdd, groupBy, sum } from '../../text/maps.ts';
import { foldName } from '../../text/names.ts';
import { addTallies, computeAverage, SERIES, type Tally } from '../match/tallies.ts';
import type { Player, Team } from '../roster/roster.ts';
import { countedNights, type Period } from '../rules/period.ts';
import type { PlayedNight, Season } from '../season.ts';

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

export function listAwards(season: Season, period: Period = {}): Award[] {
  const nights = countedNights(season, period);
  const ofPlayers = nights.flatMap(listPlayersOutings);
  const series = season.usualGames ?? findUsualLength(ofPlayers);
  const findHighs = (outings: Outing[]) =>
    HIGHS.map(({ award, figures, isSeries }) => ({ award, all: findBest(outings, figures, isSeries ? series : 1) }));
  const players = [...findHighs(ofPlayers), ...findAverages(season, nights)];
  const teams = findHighs(nights.flatMap(listTeamsOutings));

  const groupOf = new Map<Player | Team, string>();
  const spellings = new Map<string, string>();
  for (const [name, { group }] of Object.entries(season.rules.players))
    if (group)
      groupOf.set(
        season.roster.findPlayer(name, null),
        getOrAdd(spellings, foldName(group), () => group),
      );
  const grouped = players.map(({ award, all }) => ({ award, byGroup: groupBy(all, ({ who }) => groupOf.get(who)) }));
  return [
    ...players.map(({ award, all }): Award => ({ award, of: 'player', group: null, places: takePlaces(all) })),
    ...teams.map(({ award, all }): Award => ({ award, of: 'team', group: null, places: takePlaces(all) })),
    ...[...spellings.values()].sort(compareTexts).flatMap((group) =>
      grouped.map(({ award, byGroup }): Award => {
        return { award, of: 'player', group, places: takePlaces(byGroup.get(group) ?? []) };
      }),
    ),
  ];
}

function listPlayersOutings({ name: night, sheets }: PlayedNight): Outing[] {
  return sheets.flatMap(({ rows }) =>
    rows.map(({ player, games }) => {
      const bowled = games.flatMap((game) => (game && isGame(game.appearance.entry) ? game : []));
      const withHandicap = bowled.map(({ score, handicap }) => score + handicap);
      return { who: player, night, pins: bowled.map(({ score }) => score), withHandicap };
    }),
  );
}

/** A held match may have a player too many, and a forfeiter's pins are not in the table either. */
function listTeamsOutings({ name: night, matches }: PlayedNight): Outing[] {
  return matches.flatMap(({ state, sides }) =>
    sides.flatMap(({ sheet: { team, pins, withHandicap }, forfeits }) =>
      team && !forfeits && state !== 'held' ? { who: team, night, pins, withHandicap } : [],
    ),
  );
}

/** For a league without matches. Of two counts as common, the smaller. */
function findUsualLength(outings: Outing[]): number {
  const counts = [...groupBy(outings, ({ pins }) => pins.length)].filter(([games]) => games > 0);
  return counts.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || a - b)[0]?.[0] ?? SERIES;
}

/** Each one's best run of so many games, and the first night of it. A longer night is taken that many at a time. */
function findBest(outings: Outing[], figures: 'pins' | 'withHandicap', games: number): Candidate[] {
  const best = new Map<Player | Team, Candidate>();
  for (const { who, night, [figures]: scores } of outings) {
    for (let end = games; end <= scores.length; end += games) {
      const value = sum(scores.slice(end - games, end));
      if (value > (best.get(who)?.value ?? -Infinity)) best.set(who, { who, value, night });
    }
  }
  return [...best.values()];
}

/** How many games a player needs for an award that goes by average. */
export function countQualifyingGames({ rules }: Season, nights: PlayedNight[]): number {
  const tallies = [...addTallies(nights.flatMap((night) => night.tallies)).values()];
  return rules.qualifyingGames ?? Math.ceil((2 * tallies.reduce((most, { games }) => Math.max(most, games), 0)) / 3);
}

function findAverages(season: Season, nights: PlayedNight[]): { award: Award['award']; all: Candidate[] }[] {
  const needed = countQualifyingGames(season, nights);
  const qualified = [...addTallies(nights.flatMap(({ tallies }) => tallies)).values()].filter(
    ({ games }) => games >= needed,
  );
  const outings = groupBy(season.nights.flatMap(listPlayersOutings), ({ who }) => who);
  const findStart = (player: Player): number | undefined => {
    const first = outings.get(player)?.flatMap(({ pins }) => pins.slice(0, FIRST_GAMES)) ?? [];
    const games = Math.min(first.length, FIRST_GAMES);
    return (
      player.listed?.average ?? (games > 0 ? computeAverage({ games, total: sum(first.slice(0, games)) }) : undefined)
    );
  };
  const compare = (tally: Tally, start: number | undefined): Candidate[] =>
    start === undefined
      ? []
      : [
          {
            who: tally.player,
            value: computeAverage(tally) - start,
            night: null,
            exact: tally.total / tally.games - start,
          },
        ];
  return [
    { award: 'highAverage', all: qualified.flatMap((tally) => compare(tally, 0)) },
    { award: 'mostImproved', all: qualified.flatMap((tally) => compare(tally, findStart(tally.player))) },
  ];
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
