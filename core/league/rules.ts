// A league's rule book. Each key is written once, here, with its checks, its default and its wording.
import * as v from 'valibot';
import { GAMES } from '../games/list.ts';
import { DATE_ORDERS } from '../sheet/dates.ts';
import { formatCount, quote } from '../text/format.ts';
import { foldName, readName } from '../text/names.ts';
import { described, readBy, wholeNumber } from '../text/values.ts';

export const HANDICAP_LIMITS = { base: 10_000, percent: 200 } as const;

const name = readBy(readName);
/** One file holds for all of a league's games. */
const pins = wholeNumber(0, Math.max(...GAMES.map((game) => (game.kind === 'team' ? game.range[1] : 0))));
const points = wholeNumber(0, 1000, 0.5);

/** A key of the rule book. `about` describes it in the API, and `show` gives its line in the printed rules. */
function rule<In, Out>(schema: v.GenericSchema<In, Out>, fallback: In, about: string, show: (value: Out) => string) {
  return Object.assign(v.optional(described(schema, about), fallback), { show });
}

/** A record, but one that keeps the names that valibot's own drops, such as `constructor`. */
function byName<Value extends v.GenericSchema>(value: Value) {
  const toMap = v.transform((all: object) => new Map(Object.entries(all)));
  const toObject = v.transform((map: Map<string, v.InferOutput<Value>>) => Object.fromEntries(map));
  const throughMap = v.pipe(v.custom<object>(Boolean), toMap, v.map(name, value), toObject);
  const record = v.record(v.string(), value);
  return { ...record, '~run': throughMap['~run'] } as typeof record;
}

const listedPlayer = v.strictObject({
  team: v.optional(name),
  average: v.optional(described(pins, 'The entering average.')),
  aliases: v.optional(v.array(name)),
});

const players = v.pipe(
  byName(listedPlayer),
  v.rawCheck(({ dataset, addIssue }) => {
    const teamsByAlias = new Map<string, (string | undefined)[]>();
    for (const [key, value] of dataset.typed ? Object.entries(dataset.value) : []) {
      const team = value.team && foldName(value.team);
      for (const alias of new Set(value.aliases?.map(foldName))) {
        const teams = teamsByAlias.get(alias) ?? [];
        teamsByAlias.set(alias, [...teams, team]);
        if (!teams.some((other) => !team || !other || other === team)) continue;
        const message = `An earlier player also has the alias ${quote(alias)}. Give each a different team.`;
        addIssue({ message, path: [{ type: 'unknown', origin: 'value', input: undefined, key, value }] });
      }
    }
  }),
);

/** The defaults are the commonest rules in United States ten-pin leagues. */
export const ruleBook = v.strictObject({
  title: rule(name, 'a league', "The league's name, unless given.", (title) => `Rules of ${title}`),
  handicap: rule(
    v.strictObject({
      base: v.optional(wholeNumber(0, HANDICAP_LIMITS.base), 220),
      percent: v.optional(wholeNumber(0, HANDICAP_LIMITS.percent), 90),
    }),
    {},
    "This percentage of the base less a player's average is added to each of their games.",
    ({ base, percent }) => `Handicap: ${percent === 0 ? 'none' : `${percent}% of ${base}`}`,
  ),
  points: rule(
    v.strictObject({ game: v.optional(points, 1), total: v.optional(points, 1) }),
    {},
    'What each game of a match is worth, and its total.',
    ({ game, total }) => `Points: ${game} for each game, and ${total} for the total`,
  ),
  blind: rule(pins, 10, "Pins below the player's average.", (blind) => `Blind: ${blind} below the player's average`),
  vacancy: rule(pins, 120, 'The score of an empty place in a team.', (vacancy) => `Vacancy: ${vacancy}`),
  enteringGames: rule(
    wholeNumber(0, 1000),
    3,
    'An entering average holds until this many games are played.',
    (games) => `Entering averages: held for ${formatCount(games, 'game')}`,
  ),
  dates: rule(
    v.optional(v.picklist(DATE_ORDERS, 'Write month first or day first.')),
    undefined,
    'The order of a date such as 1/5/2027, in a sheet that does not show it.',
    (order) => (order ? `Dates: ${order}` : ''),
  ),
  players: rule(players, {}, 'By name.', (listed) => `Players listed: ${Object.keys(listed).length}`),
});

export type Rules = v.InferOutput<typeof ruleBook>;
export type ListedPlayer = v.InferOutput<typeof listedPlayer>;

/** Fills in the defaults. Stored rules come through here too, so those of an earlier release get every newer key. */
export function makeRules(league: string, written: object = {}): Rules {
  return v.parse(ruleBook, { title: league, ...written });
}

export function formatRules(rules: Rules): string {
  const lines = Object.entries(ruleBook.entries).map(([key, { show }]) => show(rules[key as keyof Rules] as never));
  return `${lines.filter(Boolean).join('\n')}\n`;
}
