import { formatStandings, formatStandingsCsv, type Period } from '@glibwon/core';
import { readStandings, type SeasonQuery } from '../../lambdas/shared/seasons.ts';
import { Failure } from '../failure.ts';
import { print, tell, toJsonLine } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

type Options = StackOptions & SeasonQuery & Period & { format: 'text' | 'json' | 'csv'; part?: 'table' };

export function standings(options: Options): Promise<void> {
  const { league, game, format, part } = options;
  if (part && format !== 'csv') throw new Failure('--part chooses a part of the CSV. Add --format csv.', 2);
  return withStack(options, async ({ table }) => {
    const found = await readStandings(table, options);
    if (found.players.length > 0) tell(`Standings for ${game} in league ${league}`);
    if (format === 'json') return print(toJsonLine(found));
    if (format === 'text') return print(formatStandings(found));
    await print(formatStandingsCsv(found, part));
    for (const warning of found.warnings) tell(`Warning: ${warning}`);
  });
}
