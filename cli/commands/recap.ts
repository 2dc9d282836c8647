import { formatRecap, makeRecap } from '@glibwon/core';
import { readRecap } from '../../lambdas/shared/leagues/seasons.ts';
import { Failure } from '../failure.ts';
import { print, toJsonLine } from '../terminal.ts';
import { type SeasonOptions, withSeason } from '../with-stack.ts';

type Options = SeasonOptions & { night?: string; format: 'text' | 'json' };

export function recap(options: Options): Promise<void> {
  return withSeason(options, async (table, query) => {
    const found = await readRecap(table, query);
    if (typeof found === 'string') throw new Failure(found);
    await print(options.format === 'json' ? toJsonLine(makeRecap(found)) : formatRecap(found));
  });
}
