import { ROUTES } from '../../lambdas/shared/blueprint.ts';
import { makeLeagueToken, makeTeamToken, revokeTeamToken } from '../../lambdas/shared/leagues/tokens.ts';
import { readStackToken } from '../connection.ts';
import { Failure } from '../failure.ts';
import { print } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

type Options = StackOptions & { league?: string; team?: string; revoke?: true; link?: true };

export function token({ league, team, revoke, link, ...options }: Options): Promise<void> {
  if (team && !league) throw new Failure("--team needs the team's --league.", 2);
  if (revoke && !team) throw new Failure("Only a captain's token can be revoked alone. Add --team.", 2);
  return withStack(options, async ({ outputs, table }) => {
    const ownersToken = await readStackToken(outputs);
    let made = ownersToken;
    if (league && team) {
      if (revoke) await revokeTeamToken(table, { league, team });
      made = await makeTeamToken(table, ownersToken, { league, team });
    } else if (league) {
      made = makeLeagueToken(ownersToken, league);
    }
    await print(link ? `${outputs.ApiUrl}${ROUTES.pageSignIn.path}#${made}\n` : `${made}\n`);
  });
}
