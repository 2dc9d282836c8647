// Takes the hidden names out of what is stored. A stranger's view is worked out from that, so it has none to give away.
import type { Shortlist } from '../../hall/ranking.ts';
import { isNamedBySender, type SheetIdentity, sortByName } from '../nights/sheet-order.ts';
import type { League, LeagueEntry, LeagueSubmission } from '../nights/submission.ts';
import type { Rules } from '../rules/rule-book.ts';
import type { Pseudonyms } from './pseudonyms.ts';

type Line = Pick<LeagueEntry, 'name' | 'team'>;

export function hideInLeague(league: League, pseudonyms: Pseudonyms): League {
  const nameOf = (sheet: SheetIdentity): string => (isNamedBySender(sheet) ? sheet.source : (sheet.fileName ?? ''));
  const places = new Map(sortByName(league.submissions, nameOf).map((sheet, at) => [sheet, String(at)]));
  return {
    ...league,
    rules: hideInRules(league.rules, pseudonyms),
    submissions: league.submissions.map((sheet) => ({
      ...hideInScores(hideInSheetsName(sheet, pseudonyms), pseudonyms),
      sortName: places.get(sheet),
    })),
  };
}

function hideInLine<Own extends Line>(line: Own, pseudonyms: Pseudonyms): Own {
  return { ...line, name: pseudonyms.player(line.name, line.team), team: pseudonyms.team(line.team) };
}

function hideInScores(sheet: LeagueSubmission, pseudonyms: Pseudonyms): LeagueSubmission {
  const entries = sheet.entries.map(({ against, ...entry }) => ({
    ...hideInLine(entry, pseudonyms),
    against: against && { ...against, team: pseudonyms.team(against.team) },
  }));
  const totals = sheet.totals && {
    players: sheet.totals.players.map((player) => hideInLine(player, pseudonyms)),
    teams: sheet.totals.teams.map((team) => ({ ...team, name: pseudonyms.team(team.name) })),
  };
  return { ...sheet, entries, totals };
}

/** A file is often named after its player. */
export function hideInSheetsName<Sheet extends Pick<SheetIdentity, 'door' | 'source' | 'fileName' | 'changedBy'>>(
  sheet: Sheet,
  pseudonyms: Pseudonyms,
): Sheet {
  const { source, fileName, changedBy } = sheet;
  return {
    ...sheet,
    source: isNamedBySender(sheet) ? pseudonyms.text(source) : source,
    ...(fileName && { fileName: pseudonyms.text(fileName) }),
    ...(changedBy?.team && { changedBy: { ...changedBy, team: pseudonyms.team(changedBy.team) } }),
  };
}

export function hideInShortlist<List extends Shortlist>(list: List, pseudonyms: Pseudonyms): List {
  return { ...hideInSheetsName(list, pseudonyms), best: list.best.map((game) => hideInLine(game, pseudonyms)) };
}

export function hideInRules(rules: Rules, pseudonyms: Pseudonyms): Rules {
  const hideTeams = (names: string[]): string[] => names.map((name) => pseudonyms.team(name));
  const players = Object.entries(rules.players).map(([name, { team, formerTeams, aliases, ...listed }]) => {
    const shownAliases = aliases?.filter((alias) => !pseudonyms.isTaken(alias)) ?? [];
    const shown = {
      ...listed,
      ...(team && { team: pseudonyms.team(team) }),
      ...(formerTeams && { formerTeams: hideTeams(formerTeams) }),
      ...(shownAliases.length > 0 && { aliases: shownAliases }),
    };
    return [pseudonyms.player(name, team), shown];
  });
  const teams = Object.entries(rules.teams).map(([name, listed]) => [
    pseudonyms.team(name),
    listed.aliases ? { ...listed, aliases: hideTeams(listed.aliases) } : listed,
  ]);
  const schedule = Object.entries(rules.schedule).map(([date, pairs]) => [
    date,
    pairs === 'position' ? pairs : pairs.map(hideTeams),
  ]);
  return {
    ...rules,
    players: Object.fromEntries(players),
    teams: Object.fromEntries(teams),
    schedule: Object.fromEntries(schedule),
    rollOffs: rules.rollOffs.map((rollOff) => ({ ...rollOff, teams: hideTeams(rollOff.teams) })),
    adjustments: rules.adjustments.map(({ team, why, ...adjustment }) => ({
      ...adjustment,
      team: pseudonyms.team(team),
      ...(why && { why: pseudonyms.text(why) }),
    })),
  };
}
