// Plays a league's season through from its stored games, night by night. Nothing changes a season once it is played:
// standings, recaps and warnings are all functions of it.
import { isGame } from '../sheet/entry.ts';
import { groupBy } from '../text/maps.ts';
import { isDecided } from './match/matches.ts';
import { type PlayedNight, playNight } from './match/played-night.ts';
import { RunningTables } from './match/table.ts';
import { addTallies, type Tallies } from './match/tallies.ts';
import { type Copies, findCopies, leaveOut } from './nights/copies.ts';
import {
  addEmptyNights,
  type DatedSubmissions,
  dateWeeks,
  gatherNights,
  keepEveningsWhole,
  type Night,
} from './nights/nights.ts';
import type { League } from './nights/submission.ts';
import { makeRoster } from './nights/written-names.ts';
import { listRulesTeams, type Roster, type Team } from './roster/roster.ts';
import type { Adjustment, Rules } from './rules/rule-book.ts';
import { dateNight } from './rules/scheduled-nights.ts';
import { FixtureList } from './schedule/fixtures.ts';

/** A handicap to try in place of the league's own. */
export type TrialHandicap = { [Key in 'base' | 'percent']?: number | undefined };

export interface Season extends League, Readonly<Copies> {
  /** The league's own handicap. That of `rules` may be a trial one. */
  readonly ownHandicap: Rules['handicap'];
  readonly isTrial: boolean;
  readonly roster: Roster;
  /** Those that have a sheet or are in the rules. Any other name is only an opponent's, and may be a slip. */
  readonly teams: ReadonlySet<Team>;
  readonly nights: readonly PlayedNight[];
  /** Each player's figures over the whole season. */
  readonly tallies: Tallies;
  /** How many games a match has: by the rules, or else most often. */
  readonly usualGames: number | undefined;
  /** Kept so that the next playing of this league can tell which nights have changed. */
  readonly sorted: SortedGames;
}

/** A league's games, sorted into nights and ready to be played. */
interface SortedGames {
  dated: DatedSubmissions;
  nights: Night[];
  roster: Roster;
  copies: Copies;
  teams: Set<Team>;
  /** For each team, the index in `nights` of the last on which it bowled a game. */
  lastNights: Map<Team, number>;
  /** By their nights. One for a team that is not known is left out. */
  adjustments: Map<string, Adjustment[]>;
}

/**
 * `earlier` is the same league, played before its latest sheets came. Its nights are taken as they are, up to the first
 * that differs in any way, so the result is the same without it.
 */
export function playSeason(league: League, trial: TrialHandicap = {}, earlier?: Season): Season {
  const rules = applyTrial(league.rules, trial);
  const isTrial = rules !== league.rules;
  const reusable = earlier?.rules === rules ? earlier : undefined;
  const sorted = sortGames({ ...league, rules }, reusable?.sorted);
  const { roster, copies, teams, lastNights } = sorted;

  const nights = reusable ? listUnchangedNights(reusable, sorted) : [];
  const history = new History(rules, nights);
  const fixtures = new FixtureList(rules, roster, new RunningTables(rules, roster, nights).rankTeams);
  const replacements = groupBy(copies.replacements, ({ night }) => night);
  const clashes = groupBy(copies.clashes, ({ night }) => night);
  for (const night of sorted.nights.slice(nights.length)) {
    const index = nights.length;
    const played = playNight(night, {
      rules,
      isTrial,
      roster,
      fixtures,
      earlierTallies: history.tallies,
      usualGames: history.findUsualGames(),
      replacements: replacements.get(night.name) ?? [],
      clashes: clashes.get(night.name) ?? [],
      adjustments: sorted.adjustments.get(night.name) ?? [],
      hasBowledSince: (team) => hasBowledAfter(index, team, lastNights),
    });
    history.add(played);
    nights.push(played);
  }
  return {
    ...league,
    ...copies,
    submissions: [...sorted.dated.values()],
    rules,
    ownHandicap: league.rules.handicap,
    isTrial,
    roster,
    teams,
    nights,
    tallies: history.tallies,
    usualGames: history.findUsualGames(),
    sorted,
  };
}

/** Gives the very same rules if there is nothing to try. */
function applyTrial(rules: Rules, trial: TrialHandicap): Rules {
  if (trial.base === undefined && trial.percent === undefined) return rules;
  const { base = rules.handicap.base, percent = rules.handicap.percent } = trial;
  return { ...rules, handicap: { ...rules.handicap, base, percent } };
}

function sortGames({ submissions, rules }: League, earlier: SortedGames | undefined): SortedGames {
  const dated = dateWeeks(keepEveningsWhole(submissions), rules, earlier?.dated);
  let bowled = gatherNights([...dated.values()], rules);
  let roster = makeRoster(rules, bowled, earlier?.roster);
  const copies = findCopies(bowled, roster);
  // A replaced game counts for nothing. It does not even decide how a name is spelled.
  if (copies.replaced.size > 0) {
    bowled = leaveOut(copies.replaced, bowled);
    roster = makeRoster(rules, bowled, earlier?.roster);
  }

  const teams = listRulesTeams(rules, roster);
  const lastBowled = new Map<Team, Night>();
  for (const night of bowled) {
    for (const [, entries] of night.parts) {
      for (const entry of entries) {
        if (entry.team === null) continue;
        const team = roster.findTeam(entry.team);
        teams.add(team);
        if (isGame(entry)) lastBowled.set(team, night);
      }
    }
  }
  const counted = rules.adjustments.filter(({ team }) => teams.has(roster.findTeam(team)));
  const adjustments = groupBy(counted, ({ night }) => dateNight(night, rules));
  const nights = addEmptyNights(bowled, adjustments.keys(), rules);
  const indexes = new Map(nights.map((night, at) => [night, at]));
  const lastNights = new Map(Array.from(lastBowled, ([team, night]) => [team, indexes.get(night) ?? 0]));
  return { dated, nights, roster, copies, teams, lastNights, adjustments };
}

function hasBowledAfter(index: number, team: Team, lastNights: SortedGames['lastNights']): boolean {
  return (lastNights.get(team) ?? index) > index;
}

/** The earlier season's nights, up to the first that would now play differently. */
function listUnchangedNights(earlier: Season, now: SortedGames): PlayedNight[] {
  if (!now.roster.agreesWith(earlier.roster)) return [];
  const isUnchanged = ({ name, bowledSince }: PlayedNight, at: number): boolean =>
    haveSameGames(earlier.sorted.nights[at], now.nights[at]) &&
    earlier.sorted.adjustments.get(name)?.length === now.adjustments.get(name)?.length &&
    [...bowledSince].every(([team, answer]) => hasBowledAfter(at, team, now.lastNights) === answer);
  const firstChanged = earlier.nights.findIndex((night, at) => !isUnchanged(night, at));
  return earlier.nights.slice(0, firstChanged < 0 ? undefined : firstChanged);
}

/** A submission that has not changed is the same object. Its count of entries changes if a copy replaces some. */
function haveSameGames(a: Night | undefined, b: Night | undefined): boolean {
  if (!a || a.name !== b?.name || a.parts.length !== b.parts.length) return false;
  return a.parts.every(
    ([sheet, entries], at) => b.parts[at]?.[0] === sheet && b.parts[at][1].length === entries.length,
  );
}

/** What the nights played so far hand on to the next. */
class History {
  readonly tallies: Tallies = new Map();
  readonly #rules: Rules;
  /** How many matches had each number of games. */
  readonly #lengths = new Map<number, number>();

  constructor(rules: Rules, nights: PlayedNight[]) {
    this.#rules = rules;
    for (const night of nights) this.add(night);
  }

  add(night: PlayedNight): void {
    addTallies(night.tallies, this.tallies);
    for (const { sides } of night.matches.filter(isDecided)) {
      const games = sides[0]?.lineup.pins.length ?? 0;
      this.#lengths.set(games, (this.#lengths.get(games) ?? 0) + 1);
    }
  }

  /** By the rules, or else the commonest number so far. Of two as common, the smaller. */
  findUsualGames(): number | undefined {
    const [commonest] = [...this.#lengths].sort(([a, timesA], [b, timesB]) => timesB - timesA || a - b);
    return this.#rules.games ?? commonest?.[0];
  }
}
