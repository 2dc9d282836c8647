// Plays a league's season through from its stored games, night by night. Nothing changes a season once it is played:
// standings, recaps and warnings are all functions of it.
import { groupBy } from '../text/maps.ts';
import { makeAverageTracer, type OwnAverages } from './match/averages.ts';
import { type Match, playMatches } from './match/matches.ts';
import { type Pairing, pairTeams } from './match/opponents.ts';
import { addTallies, listTeamTotals, type Tallies, tallyNight } from './match/tallies.ts';
import type { TeamSheet } from './match/team-scores.ts';
import { type Copies, findCopies, leaveOut } from './nights/copies.ts';
import { makeLineups } from './nights/lineups.ts';
import { type Appearance, gatherNights, keepEveningsWhole, listAppearances, type Night } from './nights/nights.ts';
import type { League, LeagueSubmission } from './nights/submission.ts';
import { makeRoster } from './nights/written-names.ts';
import type { Player, Roster, Team } from './roster/roster.ts';
import type { Rules } from './rules/rule-book.ts';
import { dateNight, dateWeeks } from './rules/scheduled-nights.ts';
import { type Draw, makeDrawer } from './schedule/fixtures.ts';

/** A handicap to try in place of the league's own. */
export type TrialHandicap = { [Key in 'base' | 'percent']?: number | undefined };

export interface PlayedNight extends Readonly<Pick<Night, 'name' | 'date'>>, OwnAverages {
  /** Each team's pins in each sitting, with blinds and vacancies. */
  readonly teamTotals: readonly [Team, number][];
  readonly sheets: readonly TeamSheet[];
  readonly matches: readonly Match[];
  /** Those of the rules, but not for a team that may be a slip. */
  readonly adjustments: Rules['adjustments'];
  readonly conflicts: Readonly<Pairing['conflicts']>;
  readonly fixtures: Readonly<Pairing['fixtures']>;
}

export interface Season extends League, Readonly<Copies> {
  /** The league's own handicap. That of `rules` may be a trial one. */
  readonly ownHandicap: Rules['handicap'];
  readonly isTrial: boolean;
  readonly roster: Roster;
  readonly nights: readonly PlayedNight[];
  /** Each player's figures over the whole season. */
  readonly tallies: Tallies;
  /** How many games a match has: by the rules, or else most often. */
  readonly usualGames: number | undefined;
  readonly makings: Makings;
}

/** What a season's nights were played from. */
interface Makings {
  rules: Rules;
  /** Each submission, and the same with its weeks dated. */
  dated: ReadonlyMap<LeagueSubmission, LeagueSubmission>;
  nights: Night[];
  /** The last night that has teams. */
  latest: string | undefined;
}

/** What the nights played so far hand on to the next. */
interface History {
  tallies: Tallies;
  /** How many matches had each number of games. */
  lengths: Map<number, number>;
}

/** What a night is played under. */
interface Setting
  extends Pick<Season, 'rules' | 'roster' | 'replacements' | 'clashes' | 'isTrial'>,
    Pick<Rules, 'adjustments'> {
  draw: Draw;
  /** Whether it is the last night that has teams. */
  isLatest: boolean;
}

/**
 * `earlier` is the same league, played before its latest sheets came. Its nights are taken as they are, up to the first
 * that differs in any way, so the result is the same without it.
 */
export function playSeason(league: League, trial: TrialHandicap = {}, earlier?: Season): Season {
  const ownHandicap = league.rules.handicap;
  const isTrial = trial.base !== undefined || trial.percent !== undefined;
  const known = earlier?.makings.rules === league.rules && !isTrial && !earlier.isTrial ? earlier : undefined;
  const { base = ownHandicap.base, percent = ownHandicap.percent } = trial;
  const adjusted = league.rules.adjustments.map((each) => ({ ...each, night: dateNight(each.night, league.rules) }));
  const rules: Rules = { ...league.rules, handicap: { ...ownHandicap, base, percent }, adjustments: adjusted };
  const dated = dateWeeks(keepEveningsWhole(league.submissions), rules, known?.makings.dated);
  const submissions = [...dated.values()];
  const { kept, roster, copies } = dropCopies(gatherNights(submissions, rules), rules, known?.roster);
  const latest = kept.findLast(({ parts }) => parts.some(([, entries]) => entries.some(({ team }) => team)))?.name;
  const makings = { rules: league.rules, dated, nights: kept, latest };
  const replacementsOn = groupBy(copies.replacements, ({ night }) => night);
  const clashesOn = groupBy(copies.clashes, ({ night }) => night);
  const adjustmentsOn = groupBy(rules.adjustments, ({ night }) => night);

  const history: History = { tallies: new Map(), lengths: new Map() };
  const nights =
    known && roster.agreesWith(known.roster) ? known.nights.slice(0, countSameNights(known.makings, makings)) : [];
  for (const played of nights) addToHistory(played, history);
  const drawNight = makeDrawer({ rules, roster, nights });
  for (const night of kept.slice(nights.length)) {
    const replacements = replacementsOn.get(night.name) ?? [];
    const clashes = clashesOn.get(night.name) ?? [];
    const adjustments = adjustmentsOn.get(night.name) ?? [];
    const draw = drawNight(night.name);
    const setting = {
      rules,
      roster,
      replacements,
      clashes,
      adjustments,
      draw,
      isTrial,
      isLatest: night.name === latest,
    };
    const played = playNight(night, setting, history);
    addToHistory(played, history);
    nights.push(played);
  }
  const figures = { tallies: history.tallies, usualGames: findUsualGames(rules, history) };
  return { ...league, ...copies, submissions, roster, nights, ...figures, rules, ownHandicap, isTrial, makings };
}

/** From the first. A night plays differently when it is the latest. */
function countSameNights(earlier: Makings, later: Makings): number {
  const isSame = ({ name, parts }: Night, other: Night | undefined): boolean =>
    other?.name === name &&
    (name === earlier.latest) === (name === later.latest) &&
    other.parts.length === parts.length &&
    parts.every(([sheet, { length }], at) => other.parts[at]?.[0] === sheet && other.parts[at][1].length === length);
  const first = later.nights.findIndex((night, at) => !isSame(night, earlier.nights[at]));
  return first < 0 ? later.nights.length : first;
}

/** A replaced game counts for nothing. It does not even decide how a name is spelled. */
function dropCopies(all: Night[], rules: Rules, earlier?: Roster): { kept: Night[]; roster: Roster; copies: Copies } {
  const roster = makeRoster(rules, all, earlier);
  const copies = findCopies(all, roster);
  if (copies.replaced.size === 0) return { kept: all, roster, copies };
  const kept = leaveOut(copies.replaced, all);
  return { kept, roster: makeRoster(rules, kept, earlier), copies };
}

function playNight(night: Night, setting: Setting, history: History): PlayedNight {
  const { rules, roster, isTrial } = setting;
  const usualGames = findUsualGames(rules, history);
  const appearances = listAppearances(night, roster);
  const lineups = makeLineups(appearances, usualGames);
  const tallies = tallyNight(night, lineups, roster);
  const sheetAverages = findSheetAverages(appearances);
  const trace = makeAverageTracer({ tallies, sheetAverages }, history.tallies, rules);
  const averageOf = (player: Player) => trace(player)?.average;
  const pairing = pairTeams(lineups, roster, setting.replacements, setting.draw);
  // On an earlier night, a short match was cut short. On the latest, the rest may be yet to come.
  const fewestGames = (setting.isLatest ? usualGames : rules.games) ?? 1;
  const clashes = new Set(setting.clashes.map(({ team }) => roster.findTeam(team)));
  const matches = playMatches(lineups, { rules, averageOf, isTrial, pairing, fewestGames, clashes });
  const sheets = matches.flatMap(({ sides }) => sides.map(({ sheet }) => sheet));
  const teamTotals = listTeamTotals(night, sheets, roster);
  const isKnown = (team: Team): boolean => Boolean(team.listed) || lineups.some((lineup) => lineup.team === team);
  const adjustments = setting.adjustments.filter(({ team }) => isKnown(roster.findTeam(team)));
  const [{ name, date }, { conflicts, fixtures }] = [night, pairing];
  return { name, date, tallies, sheetAverages, teamTotals, sheets, matches, conflicts, fixtures, adjustments };
}

function addToHistory(night: PlayedNight, { tallies, lengths }: History): void {
  addTallies(night.tallies, tallies);
  for (const { sides, contests } of night.matches) {
    const games = sides[0]?.sheet.pins.length ?? 0;
    if (contests.length > 0) lengths.set(games, (lengths.get(games) ?? 0) + 1);
  }
}

/** By the rules, or else the commonest number so far. Of two as common, the smaller. */
function findUsualGames(rules: Rules, { lengths }: History): number | undefined {
  return rules.games ?? [...lengths].sort(([a, timesA], [b, timesB]) => timesB - timesA || a - b)[0]?.[0];
}

function findSheetAverages(appearances: Appearance[]): Map<Player, number> {
  const averages = new Map<Player, number>();
  for (const { player, entry } of appearances)
    if (entry.average && player.listed?.average === undefined && !averages.has(player))
      averages.set(player, entry.average);
  return averages;
}
