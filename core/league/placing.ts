// Says which of a night's games each line of a team's sheets is.
import { isGame } from '../sheet/entry.ts';
import { groupBy } from '../text/maps.ts';
import type { Appearance } from './nights.ts';
import type { Player } from './roster.ts';

/** What a team's several sheets show of lines that have no number. */
export interface Placing {
  /** For a player who comes in on a later sheet of one game: that sheet's game. */
  numbers: Map<Appearance, number>;
  /** A lone absence or blind that stands for every game that its player has nothing else in. */
  allNight: Set<Appearance>;
}

export function findPlacing(appearances: Appearance[]): Placing {
  const placing: Placing = { numbers: new Map(), allNight: new Set() };
  const sheets = [...groupBy(appearances, ({ submission }) => submission).values()];
  if (sheets.length < 2) return placing;
  const byPlayer = sheets.map((sheet) => [
    ...groupBy(
      sheet.filter(({ entry }) => entry.kind !== 'vacant'),
      ({ player }) => player,
    ),
  ]);
  const hasSeries = new Set(byPlayer.flat().flatMap(([player, own]) => (own.length > 1 ? player : [])));
  const isNumbered = appearances.some(({ entry }) => entry.number !== undefined);
  const [counts, cameIn] = [new Map<Player, number>(), new Set<Player>()];
  for (const players of byPlayer) {
    const isOneGame = players.every(([, [first, second]]) => !second && first?.entry.number === undefined);
    const game = 1 + players.reduce((most, [player]) => Math.max(most, counts.get(player) ?? 0), 0);
    for (const [player, own] of players) {
      const [first, next] = [own[0] as Appearance, (counts.get(player) ?? 0) + own.length];
      const isLoneAbsence = own.length === 1 && first.entry.score === null && first.entry.number === undefined;
      if (isLoneAbsence && (!isOneGame || hasSeries.has(player))) placing.allNight.add(first);
      const isPlaced = isOneGame && !isNumbered && isGame(first.entry) && (next < game || cameIn.has(player));
      if (isPlaced) placing.numbers.set(first, game);
      if (isPlaced) cameIn.add(player);
      counts.set(player, isPlaced ? game : next);
    }
  }
  return placing;
}

/** A numbered game takes its own column. The others take the free ones, in order. */
export function placeGames(own: Appearance[], { numbers, allNight }: Placing): (Appearance | undefined)[] {
  const games: (Appearance | undefined)[] = [];
  const others: Appearance[] = [];
  for (const appearance of own) {
    const number = appearance.entry.number ?? numbers.get(appearance);
    if (number && !games[number - 1]) games[number - 1] = appearance;
    else if (!allNight.has(appearance)) others.push(appearance);
  }
  let free = 0;
  for (const appearance of others) {
    while (games[free]) free++;
    games[free] = appearance;
  }
  return games;
}
