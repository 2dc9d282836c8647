// The warnings about a match: why it has no points, or why they may be wrong.

import { computeHandicap } from '../match/handicaps.ts';
import type { Counted } from '../match/team-scores.ts';
import type { Lineup } from '../nights/lineups.ts';
import type { SheetIdentity } from '../nights/sheet-order.ts';
import { listSchedule } from '../results/schedule.ts';
import { hasTooManyTeams, listKnownTeams } from '../results/tables.ts';
import type { Season } from '../season.ts';
import type { Warning } from './wording.ts';

export const MATCH_CHECKS = [
  findUndrawnRounds,
  findConflicts,
  findHeld,
  findWithoutPoints,
  findMissingSheets,
  findRepeatedNumbers,
  findUnknownTeams,
  findWrittenHandicaps,
];

function listSheets(...teams: Pick<Lineup, 'appearances'>[]): SheetIdentity[] {
  return [...new Set(teams.flatMap(({ appearances }) => appearances.map(({ submission }) => submission)))];
}

function* findUndrawnRounds(season: Season): Generator<Warning> {
  const hasRounds = Object.values(season.rules.schedule).includes('position');
  if (hasRounds && hasTooManyTeams(listKnownTeams(season))) yield { code: 'too-many-teams' };
}

function* findConflicts({ nights }: Season): Generator<Warning> {
  for (const { name, conflicts, sheets } of nights) {
    for (const [team, others] of conflicts) {
      const opponents = others.slice(0, 5).map((other) => (other === 'bye' ? null : other.name));
      const involved = new Set<unknown>([team, ...others]);
      const own = listSheets(...sheets.filter((sheet) => involved.has(sheet.team)).slice(0, 10));
      yield { code: 'conflict', night: name, team: team.name, opponents, sheets: own };
    }
  }
}

/** A clash is told even where the team has no match, since both sheets count in the averages. */
function* findHeld({ nights, clashes }: Season): Generator<Warning> {
  for (const { night, team, earlier, later } of clashes) yield { code: 'clash', night, team, sheets: [earlier, later] };
  for (const { name, matches } of nights) {
    for (const { hold } of matches) {
      if (!hold?.lineup.team || hold.cause === 'clash') continue;
      const sheets = listSheets(hold.lineup, ...('rival' in hold && hold.rival ? [hold.rival] : []));
      yield { code: 'held', night: name, team: hold.lineup.team.name, hold, sheets };
    }
  }
}

/** The latest night's sheets may still be coming in, and a league with no matches at all needs no opponents. */
function* findWithoutPoints({ nights, rules, usualGames: usual = Infinity }: Season): Generator<Warning> {
  const hasSchedule = Object.keys(rules.schedule).length > 0;
  if (!hasSchedule && nights.every(({ matches }) => matches.every(({ state }) => state === 'unpaired'))) return;
  for (const played of nights) {
    const { name: night, matches, conflicts } = played;
    for (const { state, sides } of matches) {
      const isRivalWhole = state === 'waiting' && sides.some(({ sheet }) => sheet.pins.length === usual);
      const extra = isRivalWhole ? sides.find(({ sheet }) => sheet.pins.length > usual)?.sheet : undefined;
      if (extra?.team) {
        const games = extra.pins.length;
        yield { code: 'extra-games', night, team: extra.team.name, games, usual, sheets: listSheets(extra) };
      }
      const { sheet, against } = sides[0] ?? {};
      if (extra || !sheet?.team || sheet.isTooLong) continue;
      const about = { night, team: sheet.team.name, sheets: listSheets(...sides.map((side) => side.sheet)) };
      const isAlone = state === 'unpaired' && conflicts.length === 0;
      if (isAlone && hasSchedule && !rules.schedule[night]) yield { code: 'unscheduled', ...about };
      else if (played === nights.at(-1)) continue;
      else if (isAlone) yield { code: 'unpaired', ...about };
      else if (state === 'waiting') yield { code: state, ...about, against: against?.name ?? null };
    }
  }
}

/** Only matches of which nothing has come, since one that has half of its sheets is told as waiting. */
function* findMissingSheets(season: Season): Generator<Warning> {
  const played = listSchedule(season).filter(({ stage }) => stage === 'played');
  for (const { night, fixtures, missing } of played.slice(0, -1)) {
    const waiting = new Set(fixtures.flatMap(({ match, teams }) => (match ? teams : [])));
    const teams = missing.filter((team) => !waiting.has(team)).map(({ name }) => name);
    if (teams.length > 0) yield { code: 'missing', night, teams };
  }
}

/** The second such game is given the next free number. A clash has its own warning. */
function* findRepeatedNumbers({ nights }: Season): Generator<Warning> {
  for (const { name: night, matches } of nights) {
    const checked = matches.filter(({ state }) => state !== 'unpaired' && state !== 'held');
    for (const { sheet } of checked.flatMap(({ sides }) => sides)) {
      const isMoved = (game: Counted | undefined, at: number): boolean =>
        (game?.appearance.entry.number ?? sheet.numbers[at]) !== sheet.numbers[at];
      const moved = sheet.rows.find(({ games }) => games.some(isMoved))?.games.find(isMoved)?.appearance;
      if (!sheet.team || !moved) continue;
      const { player, submission } = moved;
      yield { code: 'repeated-number', night, team: sheet.team.name, player: player.name, sheets: [submission] };
    }
  }
}

function* findUnknownTeams(season: Season): Generator<Warning> {
  const { nights, rules, roster } = season;
  const known = listKnownTeams(season);
  const names = new Set(nights.map(({ name }) => name));
  for (const { night, team } of rules.adjustments) {
    const isKnown = known.has(roster.findTeam(team));
    if (!isKnown || !names.has(night)) yield { code: 'adjustment', night, team, isKnown };
  }
  for (const { name, matches } of nights) {
    for (const [first, second] of matches.map(({ sides }) => sides)) {
      if (!first || !second?.sheet.team || known.has(second.sheet.team)) continue;
      known.add(second.sheet.team);
      yield { code: 'only-forfeits', night: name, team: second.sheet.team.name, sheets: listSheets(first.sheet) };
    }
  }
}

/** One for each team and night. */
function* findWrittenHandicaps({ nights, rules, hasRulesFile }: Season): Generator<Warning> {
  for (const { name: night, sheets } of hasRulesFile ? nights : []) {
    for (const { team, rows } of sheets) {
      const written = rows.flatMap(({ games }) =>
        games.filter((game) => game?.appearance.entry.handicap !== undefined),
      );
      const other = written.find((game) => game && game.handicap !== computeHandicap(game.average, rules));
      if (!team || !other) continue;
      const { appearance, handicap, average } = other;
      const about = { night, team: team.name, player: appearance.player.name, sheets: [appearance.submission] };
      yield { code: 'written-handicap', ...about, written: handicap, ofRules: computeHandicap(average, rules) };
    }
  }
}
