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
    const owners = await readStackToken(outputs);
    const captain = league && team && { league, team };
    if (captain && revoke) await revokeTeamToken(table, captain);
    const made = captain
      ? await makeTeamToken(table, owners, captain)
      : league
        ? makeLeagueToken(owners, league)
        : owners;
    await print(`${link ? `${outputs.ApiUrl}${ROUTES.pageSignIn.path}#` : ''}${made}\n`);
  });
}
