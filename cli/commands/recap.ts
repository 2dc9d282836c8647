import { formatRecap, makeRecap } from '@glibwon/core';
import { readRecap } from '../../lambdas/shared/seasons.ts';
import { Failure } from '../failure.ts';
import { print, toJsonLine } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

type Options = StackOptions & { league: string; game: string; night?: string; format: 'text' | 'json' };

export function recap(options: Options): Promise<void> {
  return withStack(options, async ({ table }) => {
    const found = await readRecap(table, options);
    if (typeof found === 'string') throw new Failure(found);
    const { night, rules } = found;
    await print(options.format === 'json' ? toJsonLine(makeRecap(night)) : formatRecap(night, rules));
  });
}
