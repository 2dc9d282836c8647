import { formatRecap, makeRecap } from '@glibwon/core';
import { readRecap } from '../../lambdas/shared/seasons.ts';
import { Failure } from '../failure.ts';
import { print } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

interface Options extends StackOptions {
  league: string;
  game: string;
  night?: string;
  format: 'text' | 'json';
}

export function recap(options: Options): Promise<void> {
  return withStack(options, async ({ table }) => {
    const found = await readRecap(table, options);
    if (typeof found === 'string') throw new Failure(found);
    const { night, rules } = found;
    await print(options.format === 'json' ? `${JSON.stringify(makeRecap(night))}\n` : formatRecap(night, rules));
  });
}
