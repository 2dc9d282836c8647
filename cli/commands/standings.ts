import { computeStandings, formatStandings, formatStandingsCsv, type StandingsOptions } from '@glibwon/core';
import { readLeagueScores } from '../../lambdas/shared/table/queries.ts';
import { Failure } from '../failure.ts';
import { print, tell } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

interface Options extends StackOptions, StandingsOptions {
  league: string;
  game: string;
  format: 'text' | 'json' | 'csv';
}

export function standings(options: Options): Promise<void> {
  if (options.from && options.to && options.from > options.to) throw new Failure('--from is after --to. Swap them.', 2);
  return withStack(options, async ({ table }) => {
    const { league, game, format } = options;
    tell(`Standings for ${game} in league ${league}`);
    const found = computeStandings(await readLeagueScores(table, options), options);
    await print(
      format === 'json'
        ? `${JSON.stringify(found)}\n`
        : (format === 'csv' ? formatStandingsCsv : formatStandings)(found),
    );
  });
}
