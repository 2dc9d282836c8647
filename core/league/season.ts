// Plays a league's season through from its stored games, night by night. Nothing changes a season once it is played:
// standings, recaps and warnings are all functions of it.
import { groupBy } from '../text/maps.ts';
import { makeAverageTracer, type OwnAverages } from './averages.ts';
import { type Copies, findCopies, leaveOut } from './copies.ts';
import { type Draw, makeDraw } from './draw.ts';
import { makeLineups } from './lineups.ts';
import { type Match, playMatches } from './matches.ts';
import { type Appearance, gatherNights, keepEveningsWhole, listAppearances, type Night } from './nights.ts';
import { type Pairing, pairTeams } from './pairing.ts';
import type { Player, Roster, Team } from './roster.ts';
import type { Rules } from './rules.ts';
import { dateNight, dateWeeks } from './schedule.ts';
import type { League } from './submission.ts';
import { addTallies, listTeamTotals, type Tallies, tallyNight } from './tallies.ts';
import type { TeamSheet } from './team-sheets.ts';
import { makeRoster } from './written-names.ts';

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

export function playSeason(league: League, trial: TrialHandicap = {}): Season {
  const ownHandicap = league.rules.handicap;
  const isTrial = trial.base !== undefined || trial.percent !== undefined;
  const { base = ownHandicap.base, percent = ownHandicap.percent } = trial;
  const dated = league.rules.adjustments.map((each) => ({ ...each, night: dateNight(each.night, league.rules) }));
  const rules: Rules = { ...league.rules, handicap: { ...ownHandicap, base, percent }, adjustments: dated };
  const submissions = dateWeeks(keepEveningsWhole(league.submissions), rules);
  const { kept, roster, copies } = dropCopies(gatherNights(submissions, rules), rules);
  const latest = kept.findLast(({ parts }) => parts.some(([, entries]) => entries.some(({ team }) => team)));
  const replacementsOn = groupBy(copies.replacements, ({ night }) => night);
  const clashesOn = groupBy(copies.clashes, ({ night }) => night);
  const adjustmentsOn = groupBy(rules.adjustments, ({ night }) => night);

  const history: History = { tallies: new Map(), lengths: new Map() };
  const nights: PlayedNight[] = [];
  for (const night of kept) {
    const replacements = replacementsOn.get(night.name) ?? [];
    const clashes = clashesOn.get(night.name) ?? [];
    const adjustments = adjustmentsOn.get(night.name) ?? [];
    const draw = makeDraw(night.name, { rules, roster, nights });
    const setting = { rules, roster, replacements, clashes, adjustments, draw, isTrial, isLatest: night === latest };
    const played = playNight(night, setting, history);
    addToHistory(played, history);
    nights.push(played);
  }
  const figures = { tallies: history.tallies, usualGames: findUsualGames(rules, history) };
  return { ...league, ...copies, submissions, roster, nights, ...figures, rules, ownHandicap, isTrial };
}

/** A replaced game counts for nothing. It does not even decide how a name is spelled. */
function dropCopies(all: Night[], rules: Rules): { kept: Night[]; roster: Roster; copies: Copies } {
  const roster = makeRoster(rules, all);
  const copies = findCopies(all, roster);
  if (copies.replaced.size === 0) return { kept: all, roster, copies };
  const kept = leaveOut(copies.replaced, all);
  return { kept, roster: makeRoster(rules, kept), copies };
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
