// What other rules would do to a league, to be shown before they are saved.
import * as core from '@glibwon/core/page';

type Row = core.Standings['table'][number];

type TeamChange = { team: string; before: Row | undefined; after: Row | undefined };

export interface Effect {
  /** The first of the finished matches that would change, and how many there are. */
  results: (core.ChangedResult & { cause: string })[];
  changedMatches: number;
  /** The lines of the rules that would go, and those that would come. */
  removed: string[];
  added: string[];
  /** The whole season's table, and then each part's. */
  tables: { title: string; rows: TeamChange[] }[];
  handicaps: { name: string; before: number | undefined; after: number | undefined }[];
  warnings: { before: number; after: number };
}

export function findEffect(season: core.Season, league: core.League, rules: core.Rules): Effect {
  const trial = core.playSeason({ ...league, rules, hasRulesFile: true });
  const linesBefore = core.listRuleLines(league.rules, core.formatNight);
  const linesAfter = core.listRuleLines(rules, core.formatNight);
  const changed = core.findChangedResults(season, trial);
  return {
    results: changed
      .slice(0, core.LIMITS.listed)
      .map((each) => ({ ...each, cause: core.findCause(season, trial, each) })),
    changedMatches: changed.length,
    removed: subtract(linesBefore, linesAfter),
    added: subtract(linesAfter, linesBefore),
    tables: compareTables(season, trial),
    handicaps: compareHandicaps(season, trial),
    warnings: { before: core.listWarnings(season).length, after: core.listWarnings(trial).length },
  };
}

/** Each of the `others` takes away one equal line. */
function subtract(lines: string[], others: string[]): string[] {
  const unmatched = core.groupBy(others, (line) => line);
  return lines.filter((line) => !unmatched.get(line)?.pop());
}

function compareTables(season: core.Season, trial: core.Season): Effect['tables'] {
  const listTables = (each: core.Season) => {
    const standings = core.computeStandings(each);
    return [{ title: 'Whole season', table: standings.table }, ...core.listTitledParts(standings)];
  };
  const earlier = new Map(listTables(season).map(({ title, table }) => [title, table]));
  return listTables(trial).map(({ title, table }) => ({ title, rows: compareRows(earlier.get(title), table) }));
}

/** Each team of either table, in the new order. A table that is new has nothing to be compared with. */
function compareRows(earlier: Row[] | undefined, later: Row[]): TeamChange[] {
  if (!earlier) return [];
  const before = new Map(earlier.map((row) => [row.team, row]));
  const after = new Map(later.map((row) => [row.team, row]));
  const teams = new Set([...after.keys(), ...before.keys()]);
  return Array.from(teams, (team) => ({ team, before: before.get(team), after: after.get(team) }));
}

function compareHandicaps(season: core.Season, trial: core.Season): Effect['handicaps'] {
  const earlier = new Map(core.listMembers(season).map(({ player, handicap }) => [player.name, handicap]));
  return core
    .listMembers(trial)
    .map(({ player: { name }, handicap }) => ({ name, before: earlier.get(name), after: handicap }))
    .filter(({ before, after }) => before !== after);
}
