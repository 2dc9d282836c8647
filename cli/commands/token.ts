import { ROUTES } from '../../lambdas/shared/blueprint.ts';
import { makeToken, revokeToken } from '../../lambdas/shared/leagues/tokens.ts';
import { readStackToken } from '../connection.ts';
import { Failure } from '../failure.ts';
import { print } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

type Options = StackOptions & { league?: string; team?: string; reader?: true; revoke?: true; link?: true };

export function token({ league, team, reader, revoke, link, ...options }: Options): Promise<void> {
  if (team && !league) throw new Failure("--team needs the team's --league.", 2);
  if (reader && !league) throw new Failure('--reader needs the --league that it reads.', 2);
  if (revoke && !league) throw new Failure("The owner's token is rotated, and not revoked. Add --league.", 2);
  return withStack(options, async ({ outputs, table }) => {
    const ownersToken = await readStackToken(outputs);
    const holder = league ? { league, team, onlyReads: reader } : undefined;
    if (holder && revoke) await revokeToken(table, holder);
    const made = holder ? await makeToken(table, ownersToken, holder) : ownersToken;
    await print(link ? `${outputs.ApiUrl}${ROUTES.pageSignIn.path}#${made}\n` : `${made}\n`);
  });
}
