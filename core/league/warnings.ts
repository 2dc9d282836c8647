// What a secretary should look at, because it may make the standings wrong. Each names its remedy.
import { LIMITS } from '../limits.ts';
import { isGame } from '../sheet/entry.ts';
import { formatCount, printable, quote } from '../text/format.ts';
import { foldName } from '../text/names.ts';
import { getOrAdd, groupBy } from './maps.ts';
import { findSitting, isWeek } from './nights.ts';
import type { Player, Team } from './roster.ts';
import type { PlayedNight, Season } from './season.ts';

/** Shorter names, such as Tim and Tom, are a letter apart too often. */
const SHORTEST_MISTYPED = 4;
/** These keep the search for slips quick, whatever the names. */
const SLIPS = { mostNames: 2000, longestName: 40, mostAlike: 4 };

const CHECKS = [
  findConflicts,
  findTooLong,
  findRepeatedGames,
  findMatchesWithoutPoints,
  findShortBlinds,
  findNamesInTwoTeams,
  findSlips,
  findWeeksAmongDates,
  findOnlySums,
];

export function listWarnings(season: Season): string[] {
  const warnings: string[] = [];
  for (const check of CHECKS) {
    for (const warning of check(season)) {
      if (warnings.length === LIMITS.listed) return [...warnings, 'There are more warnings. Mend these to see them.'];
      warnings.push(warning);
    }
  }
  return warnings;
}

function* findConflicts({ nights }: Season): Generator<string> {
  for (const { name, conflicts } of nights) {
    for (const [team, others] of conflicts) {
      const opponents = others.slice(0, 5).map((other) => (other === 'bye' ? 'a bye' : quote(other.name)));
      const claim = `the sheets pair ${quote(team.name)} with ${opponents.join(' and with ')}`;
      const why = others.length === 1 && others[0] !== team ? ', and both forfeit' : '';
      yield `On ${name}, ${claim}${why}, so no points are awarded. Correct their Against or Lane.`;
    }
  }
}

function* findTooLong({ nights }: Season): Generator<string> {
  for (const { name, sheets } of nights) {
    for (const { team } of sheets.filter(({ isTooLong }) => isTooLong)) {
      const remedy = 'If they are of several nights, give each its Date or Week.';
      if (team)
        yield `On ${name}, ${quote(team.name)} has more than the ${LIMITS.gamesInAMatch} games that a match may have. ${remedy}`;
    }
  }
}

function* findRepeatedGames({ nights }: Season): Generator<string> {
  const sources = new Map<string, string>();
  const told = new Set<string>();
  for (const night of nights) {
    for (const { state, sides } of night.matches) {
      for (const { team, appearances } of sides.map(({ sheet }) => sheet)) {
        const games = appearances.filter(({ entry }) => isGame(entry));
        const openers = new Map<Player, string>();
        for (const [{ source }, own] of groupBy(games, ({ submission }) => submission)) {
          // One equal game may be chance, so it takes a team's whole sheet of two or more.
          const [first, second] = own;
          if (!first || !second || told.has(source)) continue;
          const scores = own.map(({ entry }) => entry.score);
          const key = [findSitting(first) === 'stated' && night.name, team?.name, first.player.name, scores].join('\n');
          const copied = getOrAdd(sources, key, () => source);
          // A correction saved under a new name gives a player a second series.
          const isSeries = own.some((game) => game !== first && game.player === first.player);
          const opens = state !== 'unpaired' && isSeries && (first.entry.number ?? 1) === 1;
          const earlier = copied === source && opens ? getOrAdd(openers, first.player, () => source) : copied;
          if (earlier === source) continue;
          told.add(source);
          const both = `${printable(earlier)} and ${printable(source)}`;
          yield earlier === copied
            ? `${both} have the same games, which count twice. If one is a copy, remove it.`
            : `${both} both have a series by ${quote(first.player.name)} on ${night.name}. If one replaces the other, remove it. If they are two nights, date them.`;
        }
      }
    }
  }
}

/** The latest night's sheets may still be coming in, and a league with no matches at all needs no opponents. */
function* findMatchesWithoutPoints({ nights }: Season): Generator<string> {
  if (nights.every(({ matches }) => matches.every(({ state }) => state === 'unpaired'))) return;
  for (const { name, matches, conflicts } of nights.slice(0, -1)) {
    for (const { state, sides } of matches) {
      const [team, against] = [sides[0]?.sheet.team, sides[0]?.against];
      if (team && state === 'waiting') {
        const match = `${quote(team.name)} against ${against ? quote(against.name) : 'a bye'}`;
        yield `On ${name}, ${match} is still waiting for games. Upload them, or correct a Date or Against.`;
      } else if (team && state === 'unpaired' && conflicts.length === 0 && !sides[0]?.sheet.isTooLong)
        yield `On ${name}, ${quote(team.name)} has no opponent. Give its sheet an Against or a Lane.`;
    }
  }
}

function* findShortBlinds({ nights }: Season): Generator<string> {
  for (const { name, matches } of nights) {
    for (const { sheet } of matches.flatMap(({ atStake, sides }) => (atStake > 0 ? sides : []))) {
      const countPlayers = (game: number): number => sheet.rows.filter(({ games }) => games[game]).length;
      const blind = sheet.rows.find(({ games }) => games.length === 1 && games[0]?.appearance.entry.kind === 'blind');
      if (!blind || sheet.pins.length < 2 || countPlayers(1) >= countPlayers(0)) continue;
      const remedy = 'Write a blind for each game, or absent for the others.';
      yield `On ${name}, the blind for ${quote(blind.player.name)} counts in the first game only. ${remedy}`;
    }
  }
}

function* findNamesInTwoTeams({ nights }: Season): Generator<string> {
  const told = new Set<Player>();
  for (const { name, tallies } of nights) {
    const teams = new Map<Player, Team>();
    for (const { player, team } of tallies) {
      if (!team || player.listed || told.has(player)) continue;
      const first = getOrAdd(teams, player, () => team);
      if (first === team) continue;
      told.add(player);
      const remedy =
        'If these are two people, list both in league.yaml, each with this alias and their team as the sheet spells it.';
      yield `${quote(player.name)} played for both ${quote(first.name)} and ${quote(team.name)} on ${name}. ${remedy}`;
    }
  }
}

function* findSlips({ nights, rules, roster }: Season): Generator<string> {
  const listed = Object.keys(rules.players).map((name) => roster.findPlayer(name, null));
  const players = new Map(listed.map((player) => [player, new Set<PlayedNight>()]));
  const teams = new Map<Team, Set<PlayedNight>>();
  for (const night of nights) {
    for (const { sheet, against } of night.matches.flatMap(({ sides }) => sides)) {
      for (const { player } of sheet.rows) {
        if (players.has(player) || players.size < SLIPS.mostNames)
          getOrAdd(players, player, () => new Set()).add(night);
      }
      // A team that is only named as an opponent has not played.
      for (const team of [sheet.team, against]) if (team) getOrAdd(teams, team, () => new Set());
      if (sheet.team && sheet.rows.length > 0) teams.get(sheet.team)?.add(night);
    }
  }
  const alike = (a: Player | Team, b: Player | Team): string =>
    `${quote(a.name)} and ${quote(b.name)} are a typing slip apart, and never play on the same night.`;
  for (const [a, b] of pairStrangers(players)) {
    if (a.listed && b.listed) continue;
    yield `${alike(a, b)} In league.yaml, make one an alias of the other, or list both if they are two people.`;
  }
  for (const [a, b] of pairStrangers(teams)) yield `${alike(a, b)} If they are one team, correct the sheet.`;
}

/** Names that share no night and differ by one letter: changed, added, or swapped with the next. Not by a digit. */
function* pairStrangers<Named extends Team>(nightsOf: Map<Named, Set<PlayedNight>>): Generator<[Named, Named]> {
  const byPattern = new Map<string, Named[]>();
  const searched = [...nightsOf].slice(0, SLIPS.mostNames).filter(([{ name }]) => name.length <= SLIPS.longestName);
  for (const [named, nights] of searched) {
    const alike = new Set<Named>();
    for (const pattern of listPatterns([...foldName(named.name)])) {
      const others = getOrAdd(byPattern, pattern, () => []);
      for (const other of others) alike.add(other);
      if (others.length < SLIPS.mostAlike) others.push(named);
    }
    alike.delete(named);
    const own = [...nights];
    for (const other of alike) if (!own.some((night) => nightsOf.get(other)?.has(night))) yield [other, named];
  }
}

/** Two names are a slip apart if they share one of these. A line break stands for any one letter. */
function listPatterns(letters: string[]): Set<string> {
  const patterns = new Set<string>();
  const add = (at: number, length: number, middle: string): void => {
    const pattern = letters.toSpliced(at, length, ...middle);
    const isNumber = /\d/.test(letters.slice(at, at + length).join(''));
    if (pattern.length >= SHORTEST_MISTYPED && !isNumber) patterns.add(pattern.join(''));
  };
  for (let at = 0; at <= letters.length; at++) {
    add(at, 0, '\n');
    if (at < letters.length) add(at, 1, '\n');
    if (at + 1 < letters.length)
      add(
        at,
        2,
        `\t${letters
          .slice(at, at + 2)
          .sort()
          .join('')}`,
      );
  }
  return patterns;
}

function* findWeeksAmongDates({ nights }: Season): Generator<string> {
  const [week, date] = [nights.find(({ name }) => isWeek(name)), nights.find(({ name }) => !isWeek(name))];
  if (!week || !date) return;
  const mix = `Some nights are weeks (${week.name}) and some are dates (${date.name})`;
  yield `${mix}, so every week is taken to come first. Give every sheet a Date, or every sheet only a Week.`;
}

function* findOnlySums({ submissions }: Season): Generator<string> {
  const sums = submissions.filter(({ scores }) => !Array.isArray(scores));
  if (sums.length === 0) return;
  const which = `${formatCount(sums.length, 'sheet')}, such as ${printable(sums[0]?.source ?? '')}`;
  yield `Only sums are kept of ${which}, so those games are in no match. Run glibwon reconcile, or split a very large file.`;
}
