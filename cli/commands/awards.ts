import { formatAwards, type Period } from '@glibwon/core';
import { readAwards, type SeasonQuery } from '../../lambdas/shared/seasons.ts';
import { print, toJsonLine } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

export function awards(options: StackOptions & SeasonQuery & Period & { format: 'text' | 'json' }): Promise<void> {
  return withStack(options, async ({ table }) => {
    const found = await readAwards(table, options);
    await print(options.format === 'json' ? toJsonLine(found) : formatAwards(found));
  });
}
