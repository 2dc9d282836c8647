import { formatStandings, formatStandingsCsv, type Period, type TrialHandicap } from '@glibwon/core';
import { readStandings } from '../../lambdas/shared/leagues/seasons.ts';
import { Failure } from '../failure.ts';
import { print, tell, toJsonLine } from '../terminal.ts';
import { type SeasonOptions, withSeason } from '../with-stack.ts';

type Options = SeasonOptions & Period & TrialHandicap & { format: 'text' | 'json' | 'csv'; part?: 'table' };

export function standings(options: Options): Promise<void> {
  const { league, format, part } = options;
  if (part && format !== 'csv') throw new Failure('--part chooses a part of the CSV. Add --format csv.', 2);
  return withSeason(options, async (table, query) => {
    const found = await readStandings(table, query);
    if (found.players.length > 0) tell(`Standings for ${query.game} in league ${league}`);
    if (format === 'json') return print(toJsonLine(found));
    if (format === 'text') return print(formatStandings(found));
    await print(formatStandingsCsv(found, part));
    for (const warning of found.warnings) tell(`Warning: ${warning}`);
  });
}
