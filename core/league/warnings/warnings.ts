// What a secretary should look at, because it may make the standings wrong.
import { LIMITS } from '../../limits.ts';
import { isGame } from '../../sheet/entry.ts';
import { getOrAdd, groupBy } from '../../text/maps.ts';
import { foldName } from '../../text/names.ts';
import { isDecided } from '../match/matches.ts';
import type { PlayedNight } from '../match/played-night.ts';
import type { Appearance } from '../nights/nights.ts';
import type { LeagueSubmission } from '../nights/submission.ts';
import { listSchedule } from '../results/schedule.ts';
import { pairAlikeNames, SLIPS } from '../roster/alike-names.ts';
import { listListedPlayers, type Player, type Team } from '../roster/roster.ts';
import { isStated, isWeek } from '../rules/night-names.ts';
import { hasSchedule } from '../rules/scheduled-nights.ts';
import type { Season } from '../season.ts';
import { type Check, MATCH_CHECKS } from './match-warnings.ts';
import type { Warning } from './wording.ts';

const CHECKS: Check[] = [
  ...MATCH_CHECKS,
  findTooLong,
  findRepeatedGames,
  findShortBlinds,
  findNamesInTwoTeams,
  findSlips,
  findWeeksAmongDates,
  findOnlyTotals,
  findReplacements,
];

/** A caller that has the `schedule` already passes it on. */
export function listWarnings(season: Season, schedule = listSchedule(season)): Warning[] {
  const warnings: Warning[] = [];
  for (const check of CHECKS) {
    for (const warning of check(season, schedule)) {
      if (warnings.length === LIMITS.listed) return [...warnings, { code: 'more' }];
      warnings.push(warning);
    }
  }
  return warnings;
}

function* findTooLong({ nights }: Season): Generator<Warning> {
  for (const { name, lineups } of nights) {
    for (const { team, isTooLong } of lineups)
      if (team && isTooLong) yield { code: 'too-long', night: name, team: team.name };
  }
}

/** Finds copies that nothing replaced, because their sheets state no night or name another team. */
function* findRepeatedGames({ nights }: Season): Generator<Warning> {
  const firstWithKey = new Map<string, LeagueSubmission>();
  const told = new Set<LeagueSubmission>();
  for (const { name: night, matches } of nights) {
    const teams = matches.flatMap(({ state, sides }) => sides.map(({ lineup }) => ({ state, ...lineup })));
    for (const { state, team, appearances } of teams) {
      const games = appearances.filter(({ entry }) => isGame(entry));
      const firstWithSeries = new Map<Player, LeagueSubmission>();
      for (const [sheet, own] of groupBy(games, ({ submission }) => submission)) {
        // One equal game may be chance, so it takes a team's whole sheet of two or more.
        const [first, second] = own;
        if (!first || !second || told.has(sheet)) continue;
        const holders = listCopyKeys(first, own, team, night).map((key) => getOrAdd(firstWithKey, key, () => sheet));
        const original = holders.find((other) => other !== sheet);
        if (original) {
          told.add(sheet);
          yield { code: 'copy', sheets: [original, sheet], night };
        } else if (state !== 'unpaired' && opensUndatedSeries(first, own)) {
          // A correction that is saved under a new name gives a player a second series.
          const earlier = getOrAdd(firstWithSeries, first.player, () => sheet);
          if (earlier === sheet) continue;
          told.add(sheet);
          yield { code: 'second-series', sheets: [earlier, sheet], night, player: first.player.name };
        }
      }
    }
  }
}

/** Sheets that share a key look like copies. With three or more scores, the team's or the player's name may differ. */
function listCopyKeys(first: Appearance, games: Appearance[], team: Team | null, night: string): string[] {
  const scores = games.map(({ entry }) => entry.score);
  const makeKeys = (teamName = '', player = ''): string[] =>
    teamName || player ? [[isStated(first.entry) && night, teamName, player, scores].join('\n')] : [];
  if (scores.length < 3) return makeKeys(team?.name, first.player.name);
  return [...makeKeys(team?.name), ...makeKeys('', foldName(first.entry.name))];
}

/** Whether `first` is game 1 of several by its player, on a sheet that does not state its night. */
function opensUndatedSeries(first: Appearance, games: Appearance[]): boolean {
  const isSeries = games.some((game) => game !== first && game.player === first.player);
  return isSeries && !isStated(first.entry) && (first.entry.number ?? 1) === 1;
}

function* findShortBlinds({ nights }: Season): Generator<Warning> {
  for (const { name, matches } of nights) {
    const judged = matches.filter((match) => isDecided(match) || match.hold);
    for (const { lineup } of judged.flatMap(({ sides }) => sides)) {
      const countPlayers = (game: number): number => lineup.rows.filter(({ games }) => games[game]).length;
      const blind = lineup.rows.find(
        ({ games }) => games.filter(Boolean).length === 1 && games[0]?.appearance.entry.kind === 'blind',
      );
      if (!blind || lineup.pins.length < 2 || countPlayers(1) >= countPlayers(0)) continue;
      yield { code: 'short-blind', night: name, player: blind.player.name };
    }
  }
}

function* findNamesInTwoTeams({ nights, roster }: Season): Generator<Warning> {
  for (const [name, players] of roster.listNamesakes())
    yield { code: 'namesakes', name, players: players.slice(0, 5).map((player) => player.name) };
  const told = new Set<Player>();
  for (const { name, tallies } of nights) {
    const teams = new Map<Player, Team>();
    for (const { player, team } of tallies) {
      if (!team || player.listed || told.has(player)) continue;
      const first = getOrAdd(teams, player, () => team);
      if (first === team) continue;
      told.add(player);
      yield { code: 'two-teams', night: name, player: player.name, names: [first.name, team.name] };
    }
  }
}

function* findSlips({ nights, rules, roster }: Season): Generator<Warning> {
  const listed = listListedPlayers(rules, roster);
  const players = new Map(listed.map((player) => [player, new Set<PlayedNight>()]));
  const teams = new Map<Team, Set<PlayedNight>>();
  for (const night of nights) {
    for (const { lineup, against } of night.matches.flatMap(({ sides }) => sides)) {
      for (const { player } of lineup.rows) {
        if (players.has(player) || players.size < SLIPS.mostNames)
          getOrAdd(players, player, () => new Set()).add(night);
      }
      // A team that is only named as an opponent has not played.
      for (const team of [lineup.team, against]) if (team) getOrAdd(teams, team, () => new Set());
      if (lineup.team && lineup.rows.length > 0) teams.get(lineup.team)?.add(night);
    }
  }
  for (const [a, b] of pairAlikeNames(players))
    if (!a.listed || !b.listed) yield { code: 'players-alike', names: [a.name, b.name] };
  for (const [a, b] of pairAlikeNames(teams)) yield { code: 'teams-alike', names: [a.name, b.name] };
}

function* findWeeksAmongDates({ nights, rules }: Season): Generator<Warning> {
  const bowled = nights.filter(({ hasGames }) => hasGames);
  const week = bowled.find(({ name }) => isWeek(name));
  if (week && hasSchedule(rules)) return yield { code: 'unscheduled-week', night: week.name };
  const date = bowled.find(({ name }) => !isWeek(name));
  if (week && date) yield { code: 'weeks-among-dates', week: week.name, date: date.name };
}

function* findOnlyTotals({ submissions }: Season): Generator<Warning> {
  const sheets = submissions.filter(({ totals }) => totals);
  if (sheets.length > 0) yield { code: 'only-totals', sheets: sheets.slice(0, 1), count: sheets.length };
}

/** One for each pair of sheets and night, however many teams they hold. */
function* findReplacements({ replacements }: Season): Generator<Warning> {
  const pairs = groupBy(replacements, ({ night, earlier, later }) => `${night} ${earlier.digest} ${later.digest}`);
  for (const [first, ...others] of pairs.values()) {
    if (!first) continue;
    const { night, team, earlier, later } = first;
    yield { code: 'replaced', night, team, others: others.length, sheets: [earlier, later] };
  }
}
