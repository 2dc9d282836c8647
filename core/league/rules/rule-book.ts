// A league's rule book. Each key is written once, here, with its checks, its default and its wording.

import * as v from 'valibot';
import { GAMES, listGameNames } from '../../games/list.ts';
import { readLeague } from '../../hall/list-names.ts';
import { LIMITS } from '../../limits.ts';
import { DATE_ORDERS, readDate } from '../../sheet/occasion/dates.ts';
import { formatCount, listWords } from '../../text/format.ts';
import { readName } from '../../text/names.ts';
import { described, oneOf, readBy, wholeNumber } from '../../text/values.ts';
import { readTimeZone } from './clock.ts';
import { nameMatchKey } from './match-keys.ts';
import { type DateFormat, keepIso, readNight } from './night-names.ts';

export const HANDICAP_LIMITS = { base: 10_000, percent: 200 } as const;

const name = readBy(readName);
/** The highest score of any game, since one rules file serves every game that a league plays. */
const MOST_PINS = Math.max(...GAMES.map((game) => (game.kind === 'team' ? game.range[1] : 0)));
const pins = wholeNumber(0, MOST_PINS);
const points = wholeNumber(0, 1000, 0.5);

/** A key of the rule book. `about` describes it in the API, and `show` gives its line in the printed rules. */
function rule<In, Out>(schema: v.GenericSchema<In, Out>, fallback: In, about: string, show: (value: Out) => string) {
  return Object.assign(v.optional(described(schema, about), fallback), { show });
}

/** A key with no default. It is printed only if it is given. */
function optionalRule<In, Out>(schema: v.GenericSchema<In, Out>, about: string, show: (value: Out) => string) {
  return rule(v.optional(schema), undefined, about, (value) => (value === undefined ? '' : show(value)));
}

/** Like `v.record`, which would silently drop a player or team called `constructor`. */
function byName<Value extends v.GenericSchema>(value: Value) {
  const toMap = v.transform((all: object) => new Map(Object.entries(all)));
  const toObject = v.transform((map: Map<string, v.InferOutput<Value>>) => Object.fromEntries(map));
  const throughMap = v.pipe(v.custom<object>(Boolean), toMap, v.map(name, value), toObject);
  const record = v.record(v.string(), value);
  return { ...record, '~run': throughMap['~run'] } as typeof record;
}

const carried = v.strictObject(
  { pins: wholeNumber(0, 10_000_000), games: wholeNumber(1, 10_000) },
  'Give both the pins and the games, as in {pins: 4860, games: 30}.',
);
const date = readBy(readDate);
const night = readBy(readNight);

const listedPlayer = v.strictObject({
  team: v.optional(name),
  formerTeams: v.optional(described(v.array(name), 'The teams that they have left this season, earliest first.')),
  average: v.optional(described(pins, 'The entering average.')),
  aliases: v.optional(v.array(name)),
  carried: v.optional(carried),
  group: v.optional(name),
});
const listedTeam = v.strictObject({
  aliases: v.optional(v.array(name)),
  division: v.optional(name),
  left: v.optional(described(date, 'For a team that has dropped out: from this date on, its opponents have byes.')),
});

const BLIND_REMEDY = 'Give a whole number of pins, or a percentage from 0% to 100%.';

/** The values of the keys that decide a match. The rules give them defaults, and an amendment does not. */
const VALUES = {
  base: wholeNumber(0, HANDICAP_LIMITS.base),
  percent: wholeNumber(0, HANDICAP_LIMITS.percent),
  method: oneOf(['player', 'difference']),
  min: wholeNumber(-MOST_PINS, MOST_PINS),
  max: wholeNumber(0, HANDICAP_LIMITS.base),
  blind: v.union([pins, v.pipe(v.string(), v.regex(/^(100|\d\d?)%$/, BLIND_REMEDY))], BLIND_REMEDY),
  enteringGames: wholeNumber(0, 1000),
  games: wholeNumber(1, LIMITS.gamesInAMatch),
  lineup: v.union([wholeNumber(1, 100), v.literal('any')], 'Give a number of players, or any.'),
  legalLineup: wholeNumber(0, 100),
  unopposed: oneOf(['earn', 'win']),
};

const groups = described(
  byName(v.partial(v.strictObject({ base: VALUES.base, percent: VALUES.percent, max: VALUES.max }))),
  "By the name of a group of players: what takes the place of the league's own base, percent or max.",
);

const handicap = v.strictObject({
  base: v.optional(VALUES.base, 220),
  percent: v.optional(VALUES.percent, 90),
  method: v.optional(VALUES.method, 'player'),
  min: v.optional(VALUES.min, 0),
  max: v.optional(VALUES.max),
  drop: v.optional(described(pins, 'The average used never falls more than this below the entering average.')),
  groups: v.optional(groups),
});

/** An amendment takes away a key that has no default by giving it as `none`. */
function orNone<In, Out>(schema: v.GenericSchema<In, Out>) {
  return v.optional(v.union([schema, v.literal('none')], 'Give a value as in the rules themselves, or none.'));
}

const amendment = v.strictObject(
  {
    from: night,
    handicap: v.optional(
      v.strictObject({
        base: v.optional(VALUES.base),
        percent: v.optional(VALUES.percent),
        method: v.optional(VALUES.method),
        min: v.optional(VALUES.min),
        max: orNone(VALUES.max),
        drop: orNone(pins),
        groups: v.optional(groups),
      }),
    ),
    points: v.optional(
      v.partial(v.strictObject({ game: points, total: points, playerGame: points, playerTotal: points })),
    ),
    enteringGames: v.optional(VALUES.enteringGames),
    blind: v.optional(VALUES.blind),
    vacancy: v.optional(pins),
    margin: orNone(pins),
    games: orNone(VALUES.games),
    lineup: orNone(VALUES.lineup),
    legalLineup: v.optional(VALUES.legalLineup),
    bye: v.optional(VALUES.unopposed),
    forfeit: v.optional(VALUES.unopposed),
  },
  'Give the night that it holds from, as in {from: 2027-02-02, handicap: {base: 220}}.',
);

const rollOff = v.strictObject(
  {
    night,
    teams: v.pipe(v.array(name), v.length(2, 'A roll-off is between two teams. Name both, as in [Herons, Otters].')),
  },
  'Give the night and the teams, as in {night: 2027-02-27, teams: [Herons, Otters]}.',
);

const adjustment = v.strictObject(
  { night, team: name, points: wholeNumber(-1000, 1000, 0.5), why: v.optional(name) },
  'Give the night, the team and the points, as in {night: 2027-01-12, team: Herons, points: -2}.',
);

const PAIR_REMEDY = 'Give position, or a list of pairs such as [[Herons, Otters], [Foxes, bye]].';
const fixtures = v.union(
  [v.literal('position'), v.array(v.pipe(v.array(name), v.length(2, PAIR_REMEDY)))],
  PAIR_REMEDY,
);
const MOST_NIGHTS = `A schedule may have ${LIMITS.scheduledNights} nights. Give each season a league of its own.`;
const schedule = v.pipe(v.record(date, fixtures), v.maxEntries(LIMITS.scheduledNights, MOST_NIGHTS));

function describeHandicap({ groups = {}, ...own }: v.InferOutput<typeof handicap>): string {
  const ofGroups = Object.entries(groups).map(
    ([group, keys]) => `${group}: ${describeOneHandicap({ ...own, ...keys })}`,
  );
  return [describeOneHandicap(own), ...ofGroups].join('; ');
}

function describeOneHandicap({
  base,
  percent,
  method,
  min,
  max,
  drop,
}: Partial<v.InferOutput<typeof handicap>>): string {
  if (percent === 0) return 'none';
  const of = method === 'difference' ? "the difference between the teams' averages" : base;
  const limits = [
    min !== 0 && `at least ${min}`,
    max !== undefined && `at most ${max}`,
    drop !== undefined && `drop ${drop}`,
  ];
  return [`${percent}% of ${of}`, ...limits.filter(Boolean)].join(', ');
}

/** For a heading, such as `handicap 90% of 220`. */
export function describeOwnHandicap({ handicap }: Rules): string {
  return handicap.percent === 0 && !handicap.groups ? 'no handicap' : `handicap ${describeHandicap(handicap)}`;
}

function describePoints({ game, total, playerGame, playerTotal }: Record<string, number>): string {
  const ofPlayers =
    playerGame || playerTotal ? `; players: ${playerGame} for each game, and ${playerTotal} for the total` : '';
  return `Points: ${game} for each game, and ${total} for the total${ofPlayers}`;
}

/** A key's value in a sentence. The only one that is not a plain value is the groups' handicaps. */
export function describeValue(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  const parts = Object.entries(value).map(([key, each]) =>
    typeof each === 'object' ? `${key} (${describeValue(each)})` : `${key} ${each}`,
  );
  return parts.join(', ') || 'none';
}

/** Such as `From 2027-02-02: a blind's penalty is 15`. */
export function describeAmendment({ from, ...keys }: Amendment, formatDate: DateFormat = keepIso): string {
  const describe = (key: string, value: unknown): string => `${nameMatchKey(key)} is ${describeValue(value)}`;
  const changes = Object.entries(keys).flatMap(([key, value]) =>
    typeof value === 'object'
      ? Object.entries(value).map(([inner, each]) => describe(`${key}.${inner}`, each))
      : describe(key, value),
  );
  return `From ${formatDate(from)}: ${listWords(changes)}`;
}

export function describeRollOff({ night, teams }: RollOff, formatDate: DateFormat = keepIso): string {
  return `Roll-off on ${formatDate(night)}: ${teams.join(' against ')}`;
}

/** The defaults are the commonest rules in United States ten-pin leagues. */
export const ruleBook = v.strictObject({
  title: rule(name, 'a league', "The league's name, unless given.", (title) => `Rules of ${title}`),
  plays: optionalRule(
    oneOf(listGameNames('team')),
    'The game that the page offers until the league has scores.',
    (game) => `Plays: ${game}`,
  ),
  previous: optionalRule(
    readBy(readLeague),
    'The league of the season before. Their pages lead to each other.',
    (league) => `The season before: ${league}`,
  ),
  handicap: rule(
    v.pipe(
      handicap,
      v.check(({ min, max = min }) => min <= max, 'The min is above the max. Lower it.'),
    ),
    {},
    "This percentage of the base less a player's average is added to each of their games, unless the method is difference.",
    (value) => `Handicap: ${describeHandicap(value)}`,
  ),
  points: rule(
    v.strictObject({
      game: v.optional(points, 1),
      total: v.optional(points, 1),
      playerGame: v.optional(points, 0),
      playerTotal: v.optional(points, 0),
    }),
    {},
    'What each game of a match is worth, and its total: between the teams, and between players.',
    describePoints,
  ),
  blind: rule(
    VALUES.blind,
    10,
    "Pins, or a percentage, below the player's average.",
    (blind) => `Blind: ${blind} below the player's average`,
  ),
  vacancy: rule(pins, 120, 'The score of an empty place in a team.', (vacancy) => `Vacancy: ${vacancy}`),
  enteringGames: rule(
    VALUES.enteringGames,
    3,
    'An entering average holds until this many games are played.',
    (games) => `Entering averages: held for ${formatCount(games, 'game')}`,
  ),
  dates: optionalRule(oneOf(DATE_ORDERS), 'How to read a date such as 1/5/2027.', (order) => `Dates: ${order}`),
  timeZone: optionalRule(
    readBy(readTimeZone),
    "Such as America/Chicago. It gives the league's today, and the times on its pages.",
    (zone) => `Time zone: ${zone}`,
  ),
  games: optionalRule(VALUES.games, 'In a match.', (games) => `Games in a match: ${games}`),
  lineup: optionalRule(
    VALUES.lineup,
    'Players a side. Without it, as many as the opponent has.',
    (lineup) => `Players a side: ${lineup}`,
  ),
  legalLineup: rule(VALUES.legalLineup, 1, 'A team forfeits each game in which it has fewer real players.', (least) =>
    least === 1 ? '' : `Legal line-up: ${formatCount(least, 'player')}`,
  ),
  margin: optionalRule(
    pins,
    'With no opponent, a point is earned by reaching the average less this. Default: blind if in pins, else 10.',
    (margin) => `Margin: ${margin} below the average`,
  ),
  bye: rule(VALUES.unopposed, 'earn', "A bye's points.", (bye) => (bye === 'win' ? 'Byes: won outright' : '')),
  forfeit: rule(VALUES.unopposed, 'earn', "The points of a forfeiter's opponent.", (forfeit) =>
    forfeit === 'win' ? 'Forfeits: won outright' : '',
  ),
  tieBreak: rule(oneOf(['pinsWithHandicap', 'pins']), 'pinsWithHandicap', 'For teams level on points.', (by) =>
    by === 'pins' ? 'Tie-break: pins' : '',
  ),
  qualifyingGames: optionalRule(
    wholeNumber(0, 10_000),
    'Needed for an award that goes by average. Default: two thirds of the most that anyone has bowled.',
    (games) => `To qualify for an average award: ${formatCount(games, 'game')}`,
  ),
  awards: rule(
    v.strictObject({
      games: v.optional(wholeNumber(0, 10_000), 0),
      onePrize: v.optional(v.boolean('Give true or false.'), false),
    }),
    {},
    'The games that a player needs for a high game or series, and whether a player can win only one of those.',
    ({ games, onePrize }) => {
      const parts = [games > 0 && `at least ${formatCount(games, 'game')}`, onePrize && 'one prize each'].filter(
        Boolean,
      );
      return parts.length > 0 ? `High games and series: ${parts.join(', ')}` : '';
    },
  ),
  firstLane: rule(
    v.pipe(
      wholeNumber(1, 999),
      v.check((lane) => lane % 2 === 1, 'A pair of lanes starts with an odd one. Give that.'),
    ),
    1,
    "The lane of each scheduled night's first team.",
    (lane) => (lane === 1 ? '' : `First lane: ${lane}`),
  ),
  schedule: rule(schedule, {}, "By date: the night's pairs of teams in lane order, or position.", (nights) => {
    const dates = Object.keys(nights).sort();
    return dates[0] ? `Schedule: ${formatCount(dates.length, 'night')}, from ${dates[0]} to ${dates.at(-1)}` : '';
  }),
  splits: rule(
    v.pipe(v.array(date), v.maxLength(LIMITS.splits, `A season may have ${LIMITS.splits} splits. Remove some.`)),
    [],
    'The dates on which points start again.',
    (dates) => (dates[0] ? `Points start again on ${dates.toSorted().join(', ')}` : ''),
  ),
  amendments: rule(
    v.pipe(
      v.array(amendment),
      v.maxLength(LIMITS.amendments, `The rules may have ${LIMITS.amendments} amendments. Join some.`),
    ),
    [],
    'Each changes some keys from its night on, and leaves the matches before it alone.',
    (all) => all.map((each) => describeAmendment(each)).join('\n'),
  ),
  rollOffs: rule(v.array(rollOff), [], 'Matches that break a tie, and give no points.', (all) =>
    all.map((each) => describeRollOff(each)).join('\n'),
  ),
  adjustments: rule(v.array(adjustment), [], 'Points added to won, and taken from lost.', ({ length }) =>
    length > 0 ? `Adjustments: ${length}` : '',
  ),
  teams: rule(byName(listedTeam), {}, 'By name.', (listed) => {
    const { length } = Object.keys(listed);
    return length > 0 ? `Teams listed: ${length}` : '';
  }),
  players: rule(byName(listedPlayer), {}, 'By name.', (listed) => `Players listed: ${Object.keys(listed).length}`),
});

export type Rules = v.InferOutput<typeof ruleBook>;
export type Amendment = v.InferOutput<typeof amendment>;
type RollOff = v.InferOutput<typeof rollOff>;
export type Adjustment = v.InferOutput<typeof adjustment>;
export type ListedTeam = v.InferOutput<typeof listedTeam>;
export type ListedPlayer = v.InferOutput<typeof listedPlayer>;

/** Fills in the defaults. Stored rules come through here too, so those of an earlier release get every newer key. */
export function makeRules(league: string, written: object = {}): Rules {
  return v.parse(ruleBook, { title: league, ...written });
}

/** Only the keys that a file needs to give. */
export function omitDefaults(rules: Rules): Partial<Rules> {
  const defaults: Record<string, unknown> = makeRules('a league');
  return Object.fromEntries(
    Object.entries(rules).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(defaults[key])),
  );
}

/** The printed line of each of these keys that has one, in the rule book's order. */
export function describeKeys(keys: Partial<Rules>): string[] {
  const given = Object.entries(ruleBook.entries).filter(([key]) => key in keys);
  return given.map(([key, { show }]) => show(keys[key as keyof Rules] as never)).filter(Boolean);
}

export function formatRules(rules: Rules): string {
  return `${describeKeys(rules).join('\n')}\n`;
}
