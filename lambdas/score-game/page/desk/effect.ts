// What other rules would do to a league, to be shown before they are saved.
import * as core from '@glibwon/core/page';

type Row = core.Standings['table'][number];

export interface Effect {
  /** The lines of league.yaml that would go, and those that would come. */
  removed: string[];
  added: string[];
  /** Each team of either table, in the new order. */
  table: { team: string; before: Row | undefined; after: Row | undefined }[];
  handicaps: { name: string; before: number | undefined; after: number | undefined }[];
  warnings: { before: number; after: number };
}

export async function findEffect(season: core.Season, league: core.League, rules: core.Rules): Promise<Effect> {
  const trial = core.playSeason({ ...league, rules, hasRulesFile: true });
  const listLines = async (each: core.Rules): Promise<string[]> =>
    (await core.printRules(each))
      .split('\n')
      .flatMap((line) => (/^(\w+:( \{\}| \[\])?)?$/.test(line) ? [] : line.trim()));
  const [then, now] = await Promise.all([listLines(league.rules), listLines(rules)]);
  const listOwn = (lines: string[], others: string[]): string[] => {
    const unmatched = core.groupBy(others, (line) => line);
    return lines.filter((line) => !unmatched.get(line)?.pop());
  };

  const findRows = (each: core.Season) => new Map(core.computeStandings(each).table.map((row) => [row.team, row]));
  const [before, after] = [findRows(season), findRows(trial)];
  const table = [...new Set([...after.keys(), ...before.keys()])].map((team) => ({
    team,
    before: before.get(team),
    after: after.get(team),
  }));
  const earlier = new Map(core.listMembers(season).map(({ player, handicap }) => [player.name, handicap]));
  const handicaps = core
    .listMembers(trial)
    .map(({ player: { name }, handicap }) => ({ name, before: earlier.get(name), after: handicap }))
    .filter((each) => each.before !== each.after);
  const warnings = { before: core.listWarnings(season).length, after: core.listWarnings(trial).length };
  return { removed: listOwn(then, now), added: listOwn(now, then), table, handicaps, warnings };
}
