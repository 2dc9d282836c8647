// Lays a team's night out as on a recap sheet: a row for each player, and a column for each game.
import { LIMITS } from '../../limits.ts';
import { groupBy, sumOf } from '../../text/maps.ts';
import type { Player, Team } from '../roster/roster.ts';
import type { Appearance } from './nights.ts';
import { findPlacing, type Placing, placeGames } from './placing.ts';
import type { LeagueEntry } from './submission.ts';

export interface Lineup {
  /** Null for the players of no team. */
  team: Team | null;
  appearances: Appearance[];
  /** Of the games that the team played, from 1. */
  numbers: number[];
  /** Whether it has only lone blinds, vacancies and absences, which do not say how many games there were. */
  isAllAway: boolean;
  /** Past the limit of a match there are no columns, and each row only lists its own games. */
  isTooLong: boolean;
  rows: LineupRow[];
}

export interface LineupRow {
  player: Player;
  /** One for each of the team's games, undefined where the player missed it. It may end before the team's do. */
  games: (Appearance | undefined)[];
}

/** A team of nothing but blinds is given as many games as the night's longest line-up, and at least `usualGames`. */
export function makeLineups(all: Appearance[], usualGames = 1): Lineup[] {
  const teams = [...groupBy(all, ({ team }) => team)].map(([team, appearances]) => {
    const places = [...groupBy(appearances, makePlaceFinder()).values()];
    const placing = findPlacing(team ? appearances : []);
    const written = listColumns(places.filter((own) => !followsTeam(own)).map((own) => placeGames(own, placing)));
    return { team, appearances, places, placing, written, isTooLong: written.length > LIMITS.gamesInAMatch };
  });
  const inMatches = teams.filter(({ team, isTooLong }) => team && !isTooLong);
  const longest = inMatches.reduce((most, { written }) => Math.max(most, written.length), usualGames);

  return teams.map(({ team, appearances, places, placing, written, isTooLong }) => {
    const isAllAway = written.length === 0 && (team !== null || places.some(followsTeam));
    const columns = isAllAway ? Array.from({ length: longest }, (_, column) => column) : written;
    const rows = orderByPosition(places, ([first]) => first).flatMap((own) => makeRows(own, columns, placing));
    const numbers = isTooLong ? [] : columns.map((column) => column + 1);
    return { team, appearances, numbers, isTooLong, isAllAway, rows };
  });
}

/** Those whose sheet gives them a position take it, and the others fill the places that are left, in their order. */
export function orderByPosition<Item>(items: Item[], gameOf: (item: Item) => Appearance | undefined): Item[] {
  const positionOf = (item: Item): number => gameOf(item)?.entry.position ?? 0;
  if (!items.some(positionOf)) return items;
  const placed = items.filter(positionOf).sort((a, b) => positionOf(b) - positionOf(a));
  const others = items.filter((item) => !positionOf(item)).reverse();
  return items.map((item, at) => {
    const next = placed.at(-1);
    const isDue = next !== undefined && (positionOf(next) <= at + 1 || others.length === 0);
    return (isDue ? placed : others).pop() ?? item;
  });
}

export function shorten(lineup: Lineup, games: number): Lineup {
  const rows = lineup.rows.map((row) => ({ ...row, games: row.games.slice(0, games) }));
  return { ...lineup, numbers: lineup.numbers.slice(0, games), rows };
}

function isFilled({ kind }: LeagueEntry): boolean {
  return kind !== 'absent';
}

/** How many players the team has in each game. Blinds and vacancies count, unless `counts` says otherwise. */
export function countPlayers({ numbers, rows }: Lineup, counts = isFilled): number[] {
  return numbers.map((_, game) =>
    sumOf(rows, ({ games }) => Number(games[game] !== undefined && counts(games[game].entry))),
  );
}

/** Makes up the `needed` number in each game with blinds for the absent players, in sheet order. */
export function fillWithBlinds(lineup: Lineup, needed: number[]): Lineup {
  const gaps = countPlayers(lineup).map((players, game) => (needed[game] ?? 0) - players);
  if (!gaps.some((gap) => gap > 0)) return lineup;
  const rows = lineup.rows.map(({ player, games }) => {
    // A lone absence with no number is for the whole night.
    const allNight = games.length === 1 && games[0]?.entry.number === undefined ? games[0] : undefined;
    const fill = (gap: number, game: number): Appearance | undefined => {
      const written = games[game] ?? allNight;
      if (gap <= 0 || written?.entry.kind !== 'absent') return games[game];
      gaps[game] = gap - 1;
      return { ...written, entry: { ...written.entry, kind: 'blind' } };
    };
    return { player, games: gaps.map(fill) };
  });
  return { ...lineup, rows };
}

function makeRows(own: Appearance[], columns: number[], placing: Placing): LineupRow[] {
  const [first] = own;
  if (!first) return [];
  const { player } = first;
  const placed = placeGames(own, placing);
  // Laying out so many games for every player could take far more memory than the entries do.
  if (columns.length > LIMITS.gamesInAMatch) return [{ player, games: placed.filter(Boolean) }];
  const allNight = own.findLast((appearance) => placing.allNight.has(appearance));
  if (allNight) return [{ player, games: columns.map((column) => placed[column] ?? allNight) }];
  if (!followsTeam(own)) return [{ player, games: columns.slice(0, placed.length).map((column) => placed[column]) }];
  if (own.length === 1) return [{ player, games: columns.map(() => first) }];
  // Among rounds, two empty places are written under one name, with a line for each game of each.
  const starts = Array.from({ length: Math.ceil(own.length / columns.length) }, (_, row) => row * columns.length);
  return starts.map((start) => ({ player, games: own.slice(start, start + columns.length) }));
}

/** Whether a place takes its games from the rest of its team, as a lone `Dian blind` or `Vacant` does. */
function followsTeam(own: Appearance[]): boolean {
  return own.every(({ entry: { kind, score, number, vacancy } }) => {
    if (number !== undefined) return false;
    if (own.length > 1) return kind === 'vacant' && !vacancy;
    return kind === 'vacant' || (kind === 'blind' && score === null);
  });
}

/**
 * A place in a team is a player, or one `Vacant` line of a sheet of totals. The nth such line of each file is the same
 * place, as is the nth for each game number, so a night may be split by game into files or rows.
 */
function makePlaceFinder(): (appearance: Appearance) => Player | string {
  let above: Appearance | undefined;
  let counts = new Map<number, number>();
  let count = 0;
  return (appearance) => {
    const { player, entry, submission } = appearance;
    if (entry.vacancy === undefined) return player;
    if (submission !== above?.submission) counts = new Map();
    if (submission !== above?.submission || entry.vacancy !== above.entry.vacancy) {
      count = (counts.get(entry.number ?? 1) ?? 0) + 1;
      counts.set(entry.number ?? 1, count);
    }
    above = appearance;
    return `${player.name} ${count}`;
  };
}

/** The columns in which anybody has a score. */
function listColumns(rows: (Appearance | undefined)[][]): number[] {
  const hasScore = (game: Appearance | undefined): boolean => game !== undefined && isFilled(game.entry);
  const used = rows.flatMap((games) => [...games.keys()].filter((column) => hasScore(games[column])));
  return [...new Set(used)].sort((a, b) => a - b);
}
