import { formatAwards, type Period } from '@glibwon/core';
import { readAwards } from '../../lambdas/shared/leagues/seasons.ts';
import { print, toJsonLine } from '../terminal.ts';
import { type SeasonOptions, withSeason } from '../with-stack.ts';

export function awards(options: SeasonOptions & Period & { format: 'text' | 'json' }): Promise<void> {
  return withSeason(options, async (table, query) => {
    const found = await readAwards(table, query);
    await print(options.format === 'json' ? toJsonLine(found) : formatAwards(found));
  });
}
