// Plays a league's season through from its stored games, night by night. Nothing changes a season once it is played:
// standings, recaps and warnings are all functions of it.
import { groupBy } from '../text/maps.ts';
import { findNextDate, findNightsAhead, listTeamsOwing } from './match/ahead.ts';
import { type EarlierGames, GamesSoFar } from './match/earlier-games.ts';
import { FixtureList } from './match/fixtures.ts';
import { findMatchDay, isCounted } from './match/matches.ts';
import { type PlayedNight, playNight } from './match/played-night.ts';
import { RunningTables } from './match/table.ts';
import { type Copies, findCopies, leaveOut } from './nights/copies.ts';
import {
  addEmptyNights,
  type DatedSubmissions,
  dateWeeks,
  gatherNights,
  keepEveningsWhole,
  type Night,
} from './nights/nights.ts';
import { Outings } from './nights/outings.ts';
import { listLines } from './nights/sheet-parts.ts';
import type { League } from './nights/submission.ts';
import { makeRoster } from './nights/written-names.ts';
import { listRulesTeams, type Roster, type Team } from './roster/roster.ts';
import { findRulesOn } from './rules/amendments.ts';
import { findWeek, nameWeek } from './rules/night-names.ts';
import type { Adjustment, Rules } from './rules/rule-book.ts';
import { dateNight } from './rules/scheduled-nights.ts';

/** A handicap to try in place of the league's own. */
export type TrialHandicap = { [Key in 'base' | 'percent']?: number | undefined };

export interface Season extends League, Readonly<Copies> {
  /** The rules of the next night. Each night that was played has its own. */
  readonly rules: Rules;
  /** The rules as they are written, before their amendments, but with any trial handicap. */
  readonly ruleBook: Rules;
  /** The league's own handicap. That of `rules` may be a trial one. */
  readonly ownHandicap: Rules['handicap'];
  readonly isTrial: boolean;
  readonly roster: Roster;
  /** Those that have a sheet or are in the rules. Any other name is only an opponent's, and may be a slip. */
  readonly teams: ReadonlySet<Team>;
  readonly nights: readonly PlayedNight[];
  /** Those of the nights that only some teams have bowled, before their time. */
  readonly ahead: ReadonlySet<PlayedNight>;
  /** The date of the next night, and the games that its handicaps rest on. */
  readonly nextDate: string;
  readonly earlierGames: EarlierGames;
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
  outings: Outings;
  /** By their nights. One for a team that is not known is left out. */
  adjustments: Map<string, Adjustment[]>;
}

/**
 * `earlier` is the same league, played before its latest sheets came. Its nights are taken as they are, up to the first
 * that differs in any way, so the result is the same without it.
 */
export function playSeason(league: League, trial: TrialHandicap = {}, earlier?: Season): Season {
  const ruleBook = applyTrial(league.rules, trial);
  const isTrial = ruleBook !== league.rules;
  const reusable = earlier?.ruleBook === ruleBook ? earlier : undefined;
  const sorted = sortGames({ ...league, rules: ruleBook }, reusable?.sorted);
  const { roster, copies, teams, outings } = sorted;

  const nights = reusable ? listUnchangedNights(reusable, sorted) : [];
  const games = new GamesSoFar(nights);
  const lengths = new MatchLengths(nights);
  const fixtures = new FixtureList(ruleBook, roster, new RunningTables(ruleBook, roster, nights).rankTeams);
  const replacements = groupBy(copies.replacements, ({ night }) => night);
  const clashes = groupBy(copies.clashes, ({ night }) => night);
  const rollOffs = groupBy(ruleBook.rollOffs, ({ night }) => dateNight(night, ruleBook));
  const findPair = ({ teams: [a = '', b = ''] }: { teams: string[] }): [Team, Team] => [
    roster.findTeam(a),
    roster.findTeam(b),
  ];
  for (const night of sorted.nights.slice(nights.length)) {
    const { name, date } = night;
    const index = nights.length;
    const rules = findRulesOn(ruleBook, name, date);
    const played = playNight(night, {
      rules,
      isTrial,
      roster,
      fixtures,
      earlierGames: games.before(date),
      usualGames: rules.games ?? lengths.findCommonest(),
      replacements: replacements.get(name) ?? [],
      clashes: clashes.get(name) ?? [],
      adjustments: sorted.adjustments.get(name) ?? [],
      rollOffs: rollOffs.get(name)?.map(findPair) ?? [],
      hasBowledSince: (team, day) => outings.hasBowledSince(team, index, day),
      listTeamsOwing: () =>
        league.today && date > league.today ? listTeamsOwing(date, nights, ruleBook, roster, teams) : new Set(),
    });
    games.add(played);
    lengths.add(played);
    nights.push(played);
  }

  const ahead = findNightsAhead(nights, teams, league.today);
  const bowled = nights.filter((night) => night.hasGames && !ahead.has(night));
  const nextDate = findNextDate(bowled, ruleBook, league.today);
  const nextNight = nameNightAfter(bowled.at(-1), nextDate);
  const rules = findRulesOn(ruleBook, nextNight, nextDate);
  const counted = ahead.size > 0 ? new GamesSoFar(nights.filter(({ date }) => date < nextDate)) : games;
  return {
    ...league,
    ...copies,
    submissions: [...sorted.dated.values()],
    rules,
    ruleBook,
    ownHandicap: findRulesOn(league.rules, nextNight, nextDate).handicap,
    isTrial,
    roster,
    teams,
    nights,
    ahead,
    nextDate,
    earlierGames: counted.before(nextDate),
    usualGames: rules.games ?? lengths.findCommonest(),
    sorted,
  };
}

/** In a league that goes by weeks, the next night is the next week. */
function nameNightAfter(last: PlayedNight | undefined, nextDate: string): string {
  const week = last && findWeek(last.name);
  return week === undefined ? nextDate : nameWeek(week + 1);
}

/** A trial holds for everyone all season, whatever the groups and amendments say. Gives the very same rules if there is nothing to try. */
function applyTrial(rules: Rules, { base, percent }: TrialHandicap): Rules {
  if (base === undefined && percent === undefined) return rules;
  const tried = { ...(base !== undefined && { base }), ...(percent !== undefined && { percent }) };
  const tryOut = <Handicap extends Pick<Rules['handicap'], 'groups'>>(handicap: Handicap): Handicap => {
    const groups = Object.entries(handicap.groups ?? {}).map(([group, own]) => [group, { ...own, ...tried }]);
    return { ...handicap, ...tried, ...(handicap.groups && { groups: Object.fromEntries(groups) }) };
  };
  const amendments = rules.amendments.map((each) => ({ ...each, handicap: tryOut(each.handicap ?? {}) }));
  return { ...rules, handicap: tryOut(rules.handicap), amendments };
}

function sortGames({ submissions, rules, today }: League, earlier: SortedGames | undefined): SortedGames {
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
  for (const [, entries] of bowled.flatMap(({ parts }) => parts)) {
    for (const { team } of listLines(entries)) if (team !== null) teams.add(roster.findTeam(team));
  }
  const counted = rules.adjustments.filter(({ team }) => teams.has(roster.findTeam(team)));
  const adjustments = groupBy(counted, ({ night }) => dateNight(night, rules));
  const nights = addEmptyNights(bowled, adjustments.keys(), rules);
  return { dated, nights, roster, copies, teams, outings: new Outings(nights, roster, today), adjustments };
}

/** The earlier season's nights, up to the first that would now play differently. */
function listUnchangedNights(earlier: Season, now: SortedGames): PlayedNight[] {
  if (!now.roster.agreesWith(earlier.roster)) return [];
  const isUnchanged = ({ name, matches, bowledSince }: PlayedNight, at: number): boolean =>
    !matches.some(({ isEarly }) => isEarly) &&
    haveSameGames(earlier.sorted.nights[at], now.nights[at]) &&
    earlier.sorted.adjustments.get(name)?.length === now.adjustments.get(name)?.length &&
    bowledSince.every(({ team, day, answer }) => now.outings.hasBowledSince(team, at, day) === answer);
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

/** How many matches have had each number of games. A make-up is left out, since it must change no match before it. */
class MatchLengths {
  readonly #counts = new Map<number, number>();

  constructor(nights: PlayedNight[]) {
    for (const night of nights) this.add(night);
  }

  add({ matches, date }: PlayedNight): void {
    for (const match of matches) {
      if (!isCounted(match) || findMatchDay(match, date) > date) continue;
      const games = match.sides[0]?.lineup.pins.length ?? 0;
      if (games > 0) this.#counts.set(games, (this.#counts.get(games) ?? 0) + 1);
    }
  }

  /** Of two as common, the smaller. */
  findCommonest(): number | undefined {
    const [commonest] = [...this.#counts].sort(([a, timesA], [b, timesB]) => timesB - timesA || a - b);
    return commonest?.[0];
  }
}
