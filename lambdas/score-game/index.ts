import { VARIABLES } from '../shared/blueprint.ts';
import { connectToAws, variable } from '../shared/runtime/deployed.ts';
import { releaseMemory } from '../shared/runtime/memory.ts';
import { type ApiHandler, apiHandler } from './handler.ts';
import { cachedToken } from './http/access.ts';

const secretArn = variable('tokenSecret');

const answer = apiHandler({
  ...connectToAws(),
  // Most requests need no token, so the Secrets Manager client loads only when one does.
  token: cachedToken(async () => (await import('../shared/runtime/secret.ts')).readSecret(secretArn), Date.now),
  tokenOnEveryRoute: process.env[VARIABLES.tokenOnEveryRoute] === 'true',
});

export const handler: ApiHandler = async (event) => {
  await releaseMemory();
  return answer(event);
};
