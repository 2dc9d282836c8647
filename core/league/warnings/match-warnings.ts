// The warnings about a match: why it has no points, or why they may be wrong.
import { LIMITS } from '../../limits.ts';
import { foldName } from '../../text/names.ts';
import { computeHandicap, forGroup } from '../match/handicaps.ts';
import { isCounted, type Match } from '../match/matches.ts';
import type { PlayedNight } from '../match/played-night.ts';
import type { CountedGame } from '../match/scored-lineups.ts';
import type { Lineup } from '../nights/lineups.ts';
import type { SheetIdentity } from '../nights/sheet-order.ts';
import type { ScheduledNight } from '../results/schedule.ts';
import { hasDroppedOut, type Team } from '../roster/roster.ts';
import { addDays } from '../rules/clock.ts';
import { isWeek } from '../rules/night-names.ts';
import { dateNight, hasSchedule, listScheduledDates } from '../rules/scheduled-nights.ts';
import type { Season } from '../season.ts';
import type { Warning } from './wording.ts';

export type Check = (season: Season, schedule: ScheduledNight[]) => Iterable<Warning>;

export const MATCH_CHECKS: Check[] = [
  findUndrawnRounds,
  findConflicts,
  findHeld,
  findWithoutPoints,
  findExtraMatches,
  findMissingSheets,
  findFarAhead,
  findRepeatedNumbers,
  findStrayAdjustments,
  findUnknownTeams,
  findWrittenHandicaps,
  findEmptyGroups,
];

const FAR_AHEAD_DAYS = 180;
const MOST_OPPONENTS_NAMED = 5;
const MOST_TEAMS_IN_A_CONFLICT = 10;

function listSheets(...lineups: Pick<Lineup, 'appearances'>[]): SheetIdentity[] {
  return [...new Set(lineups.flatMap(({ appearances }) => appearances.map(({ submission }) => submission)))];
}

function* findUndrawnRounds({ rules, teams }: Season): Generator<Warning> {
  const hasRounds = Object.values(rules.schedule).includes('position');
  if (hasRounds && teams.size > LIMITS.teamsInALeague) yield { code: 'too-many-teams' };
}

function* findConflicts({ nights }: Season): Generator<Warning> {
  for (const { name, conflicts, lineups } of nights) {
    for (const [team, others] of conflicts) {
      const opponents = others.slice(0, MOST_OPPONENTS_NAMED).map((other) => (other === 'bye' ? null : other.name));
      const involved = new Set<unknown>([team, ...others]);
      const theirs = lineups.filter((lineup) => involved.has(lineup.team)).slice(0, MOST_TEAMS_IN_A_CONFLICT);
      yield { code: 'conflict', night: name, team: team.name, opponents, sheets: listSheets(...theirs) };
    }
  }
}

function* findHeld({ nights, clashes }: Season): Generator<Warning> {
  // A clash is told even where the team has no match, since both sheets count in the averages.
  for (const { night, team, earlier, later } of clashes) yield { code: 'clash', night, team, sheets: [earlier, later] };
  for (const { name, matches } of nights) {
    for (const { hold } of matches) {
      if (!hold?.lineup.team || hold.cause === 'clash') continue;
      const rival = hold.cause === 'players' ? hold.rival : undefined;
      const sheets = rival ? listSheets(hold.lineup, rival) : listSheets(hold.lineup);
      yield { code: 'held', night: name, team: hold.lineup.team.name, hold, sheets };
    }
  }
}

function* findWithoutPoints({ nights, rules, usualGames, ahead }: Season): Generator<Warning> {
  // A league with no matches at all needs no opponents.
  const hasMatches = nights.some(({ matches }) => matches.some(({ state }) => state !== 'unpaired'));
  if (!hasMatches && !hasSchedule(rules)) return;
  const latest = nights.findLast((night) => night.hasGames && !ahead.has(night));
  for (const night of nights) {
    const isOpen = night === latest || ahead.has(night);
    for (const match of night.matches.filter(({ isEarly }) => !isEarly)) {
      const warning =
        explainExtraGames(match, night, night.rules.games ?? usualGames) ?? explainNoPoints(match, night, isOpen);
      if (warning) yield warning;
    }
  }
}

/** For a match that waits only because one team has more games than a match does. */
function explainExtraGames(
  { state, sides }: Match,
  night: PlayedNight,
  usual: number | undefined,
): Warning | undefined {
  if (state !== 'waiting' || !usual || !sides.some(({ lineup }) => lineup.pins.length === usual)) return undefined;
  const longer = sides.find(({ lineup }) => lineup.pins.length > usual)?.lineup;
  if (!longer?.team) return undefined;
  const games = longer.pins.length;
  return { code: 'extra-games', night: night.name, team: longer.team.name, games, usual, sheets: listSheets(longer) };
}

function explainNoPoints({ state, sides }: Match, night: PlayedNight, isOpen: boolean): Warning | undefined {
  const [first] = sides;
  const isAlone = state === 'unpaired' && night.conflicts.length === 0;
  if (!first?.lineup.team || first.lineup.isTooLong || !(isAlone || state === 'waiting')) return undefined;
  const sheets = listSheets(...sides.map(({ lineup }) => lineup));
  const about = { night: night.name, team: first.lineup.team.name, sheets };
  if (isAlone && hasDroppedOut(first.lineup.team, night.date)) return { code: 'dropped-out', ...about };
  if (isAlone && hasSchedule(night.rules) && !night.rules.schedule[night.name])
    return { code: 'unscheduled', ...about };
  // The sheets of the latest night, or of one that is ahead, may still be coming in.
  if (isOpen) return undefined;
  return isAlone ? { code: 'unpaired', ...about } : { code: 'waiting', ...about, against: first.against?.name ?? null };
}

/** The likely cause is a make-up under the day when it was bowled, or a night that has moved. A schedule may start in mid-season. */
function* findExtraMatches({ nights, rules }: Season): Generator<Warning> {
  const [first] = listScheduledDates(rules);
  if (!first) return;
  for (const { name: night, matches } of nights) {
    if (isWeek(night) || night < first || rules.schedule[night]) continue;
    for (const { sides } of matches.filter(isCounted)) {
      const team = sides[0]?.lineup.team?.name;
      const against = sides[0]?.against?.name ?? null;
      const sheets = listSheets(...sides.map(({ lineup }) => lineup));
      if (team) yield { code: 'extra-match', night, team, against, sheets };
    }
  }
}

/** The likely cause is a wrong year. With a schedule, such a night is told as not being in it. */
function* findFarAhead({ ahead, nextDate, rules }: Season): Generator<Warning> {
  for (const { name: night, lineups } of hasSchedule(rules) ? [] : ahead) {
    if (night > addDays(nextDate, FAR_AHEAD_DAYS)) yield { code: 'far-ahead', night, sheets: listSheets(...lineups) };
  }
}

/** Only for matches of which nothing has come. One that has a sheet from either team is told as waiting. */
function* findMissingSheets(_: Season, schedule: ScheduledNight[]): Generator<Warning> {
  const beforeTheLatest = schedule.filter(({ stage }) => stage === 'played').slice(0, -1);
  for (const { night, matches, missing } of beforeTheLatest) {
    const begun = new Set(matches.flatMap(({ result, team, opponent }) => (result ? [team, opponent] : [])));
    const teams = missing.filter((team) => !begun.has(team));
    if (teams.length > 0) yield { code: 'missing', night, teams };
  }
}

/** A player's second game with one number was given the next free one. Between two sheets, that is a clash instead. */
function* findRepeatedNumbers({ nights }: Season): Generator<Warning> {
  for (const { name: night, matches } of nights) {
    const checked = matches.filter(({ state }) => state !== 'unpaired' && state !== 'held');
    for (const { lineup } of checked.flatMap(({ sides }) => sides)) {
      const isMoved = (game: CountedGame | undefined, at: number): boolean => {
        const written = game?.appearance.entry.number;
        return written !== undefined && written !== lineup.numbers[at];
      };
      const [moved] = lineup.rows.flatMap(({ games }) => games.find(isMoved) ?? []);
      if (!lineup.team || !moved) continue;
      const { player, submission } = moved.appearance;
      yield { code: 'repeated-number', night, team: lineup.team.name, player: player.name, sheets: [submission] };
    }
  }
}

function* findStrayAdjustments({ nights, rules, roster, teams }: Season): Generator<Warning> {
  const bowled = new Set(nights.filter(({ hasGames }) => hasGames).map(({ name }) => name));
  for (const adjustment of rules.adjustments) {
    const night = dateNight(adjustment.night, rules);
    const isKnown = teams.has(roster.findTeam(adjustment.team));
    if (!isKnown || !bowled.has(night)) yield { code: 'adjustment', night, team: adjustment.team, isKnown };
  }
}

function* findUnknownTeams({ nights, teams }: Season): Generator<Warning> {
  const told = new Set<Team>();
  for (const { name, matches } of nights) {
    for (const [first, second] of matches.map(({ sides }) => sides)) {
      const team = second?.lineup.team;
      if (!first || !team || teams.has(team) || told.has(team)) continue;
      told.add(team);
      yield { code: 'only-forfeits', night: name, team: team.name, sheets: listSheets(first.lineup) };
    }
  }
}

/** One for each team and night. With no rules file, the sheets' handicaps are the only ones that the league has. */
function* findWrittenHandicaps({ nights, hasRulesFile }: Season): Generator<Warning> {
  if (!hasRulesFile) return;
  for (const { name: night, lineups, rules } of nights) {
    const findByRules = ({ average, appearance }: CountedGame): number =>
      computeHandicap(average, forGroup(rules, appearance.player.listed?.group));
    const differs = (game: CountedGame | undefined): boolean =>
      game?.appearance.entry.handicap !== undefined && game.handicap !== findByRules(game);
    for (const { team, rows } of lineups) {
      const [game] = rows.flatMap(({ games }) => games.find(differs) ?? []);
      if (!team || !game) continue;
      const { appearance, handicap } = game;
      const about = { night, team: team.name, player: appearance.player.name, sheets: [appearance.submission] };
      yield { code: 'written-handicap', ...about, written: handicap, ofRules: findByRules(game) };
    }
  }
}

/** A group that is spelled otherwise under `players` would silently get the league's own handicap. */
function* findEmptyGroups({ rules }: Season): Generator<Warning> {
  const used = new Set(Object.values(rules.players).map(({ group = '' }) => foldName(group)));
  for (const group of Object.keys(rules.handicap.groups ?? {}))
    if (!used.has(foldName(group))) yield { code: 'empty-group', group };
}
