import { formatTable } from '@glibwon/core';
import { listRules } from '../../lambdas/shared/table/league.ts';
import { listAllSubmissions } from '../../lambdas/shared/table/queries.ts';
import { print, tell } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

export function list(options: StackOptions & { league?: string }): Promise<void> {
  return withStack(options, async ({ table }) => {
    const rows: (string | number | null)[][] = [];
    for await (const { summary } of listAllSubmissions(table, { league: options.league })) {
      const { source, door, league, game, date, team, games, total } = summary;
      rows.push([source, door, league, game, date, team, games, total]);
    }
    for (const { summary } of await listRules(table, options.league)) {
      rows.push([summary.source, summary.door, summary.league, '(rules)', null, null, null, null]);
    }
    if (rows.length === 0) tell('Nothing is recorded yet. Add a file with glibwon upload FILE.');
    else await print(formatTable(['Key or id', 'From', 'League', 'Game', 'Date', 'Team', 'Games', 'Total'], rows));
  });
}
