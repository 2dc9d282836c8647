// Says which of a night's games each line of a team's sheets is.
import { isGame } from '../../sheet/entry.ts';
import { groupBy } from '../../text/maps.ts';
import type { Player } from '../roster/roster.ts';
import type { Appearance } from './nights.ts';

/** What a team's several sheets show of lines that have no number. */
export interface Placing {
  /** For a player who comes in on a later sheet of one game: that sheet's game. */
  numbers: Map<Appearance, number>;
  /** A lone absence or blind that stands for every game that its player has nothing else in. */
  allNight: Set<Appearance>;
}

/** One sheet's lines for each player. */
type Lines = Map<Player, Appearance[]>;

export function findPlacing(appearances: Appearance[]): Placing {
  const bySheet = groupBy(appearances, ({ submission }) => submission);
  if (bySheet.size < 2) return { numbers: new Map(), allNight: new Set() };
  const sheets = [...bySheet.values()].map(groupByPlayer);
  const isNumbered = appearances.some(({ entry }) => entry.number !== undefined);
  return { numbers: isNumbered ? new Map() : numberLatecomers(sheets), allNight: findAllNight(sheets) };
}

function groupByPlayer(sheet: Appearance[]): Lines {
  const named = sheet.filter(({ entry }) => entry.kind !== 'vacant');
  return groupBy(named, ({ player }) => player);
}

/** A player's only line on a sheet, if it has no number. */
function findLoneLine(own: Appearance[]): Appearance | undefined {
  return own.length === 1 && own[0]?.entry.number === undefined ? own[0] : undefined;
}

function holdsOneGame(sheet: Lines): boolean {
  return [...sheet.values()].every(findLoneLine);
}

/** A sheet of one game is the game after the last that any of its players has had. */
function numberLatecomers(sheets: Lines[]): Placing['numbers'] {
  const numbers: Placing['numbers'] = new Map();
  const lastGames = new Map<Player, number>();
  const cameIn = new Set<Player>();
  for (const sheet of sheets) {
    const isOneGame = holdsOneGame(sheet);
    const game = 1 + [...sheet.keys()].reduce((most, player) => Math.max(most, lastGames.get(player) ?? 0), 0);
    for (const [player, own] of sheet) {
      const [line] = own;
      const next = (lastGames.get(player) ?? 0) + own.length;
      const isLate = isOneGame && line && isGame(line.entry) && (next < game || cameIn.has(player));
      lastGames.set(player, isLate ? game : next);
      if (!isLate) continue;
      numbers.set(line, game);
      cameIn.add(player);
    }
  }
  return numbers;
}

/** On a sheet of one game, a lone absence is for only that game, unless its player has a series on another sheet. */
function findAllNight(sheets: Lines[]): Placing['allNight'] {
  const allNight: Placing['allNight'] = new Set();
  const hasSeries = new Set<Player>();
  for (const sheet of sheets) for (const [player, own] of sheet) if (own.length > 1) hasSeries.add(player);
  for (const sheet of sheets) {
    const isOneGame = holdsOneGame(sheet);
    for (const [player, own] of sheet) {
      const line = findLoneLine(own);
      if (line?.entry.score === null && (!isOneGame || hasSeries.has(player))) allNight.add(line);
    }
  }
  return allNight;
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
