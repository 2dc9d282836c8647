import { hallText, highScoresFile } from '@glibwon/core';
import { hallOfFame, type ListName } from '../../lambdas/shared/hall.ts';
import { print } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

export function top(options: StackOptions & ListName & { format: 'text' | 'json' | 'highscores' }): Promise<void> {
  return withStack(options, async ({ table }) => {
    const entries = await hallOfFame(table, options);
    if (options.format === 'json') await print(`${JSON.stringify({ entries })}\n`);
    else await print(options.format === 'text' ? hallText(entries) : highScoresFile(entries));
  });
}
