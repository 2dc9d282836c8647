import { makeLeagueToken } from '../../lambdas/score-game/token.ts';
import { readStackToken } from '../connection.ts';
import { print } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

export function token(options: StackOptions & { league?: string }): Promise<void> {
  return withStack(options, async ({ outputs }) => {
    const stackToken = await readStackToken(outputs);
    await print(`${options.league ? makeLeagueToken(stackToken, options.league) : stackToken}\n`);
  });
}
