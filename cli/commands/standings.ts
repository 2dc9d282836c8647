import { standingsCsv, standingsOf, standingsText, type Terms } from '@glibwon/core';
import { nightsOf } from '../../lambdas/shared/catalogue.ts';
import { Failure } from '../failure.ts';
import { print, tell } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

interface StandingsOptions extends StackOptions, Terms {
  league: string;
  game: string;
  format: 'text' | 'json' | 'csv';
}

export function standings(options: StandingsOptions): Promise<void> {
  if (options.from && options.to && options.from > options.to) throw new Failure('--from is after --to. Swap them.', 2);
  return withStack(options, async ({ table }) => {
    const { league, game, format } = options;
    tell(`Standings for ${game} in league ${league}`);
    const found = standingsOf(await nightsOf(table, options), options);
    await print(
      format === 'json' ? `${JSON.stringify(found)}\n` : (format === 'csv' ? standingsCsv : standingsText)(found),
    );
  });
}
