// Who is using the page. A cookie carries the tokens that they have signed in with, since one person may be in two leagues.
import { generateCookie } from 'hono/cookie';
import { parse } from 'hono/utils/cookie';
import { type Access, readToken } from '../../../shared/leagues/tokens.ts';
import { findBearerToken } from '../../http/access.ts';
import type { Call } from '../../http/route.ts';

export type SignIn = Access & { token: string };

export interface Visitor {
  /** The latest first. */
  signIns: SignIn[];
  /** Set if the form held a token, and says whether it was good. */
  offered?: 'good' | 'wrong';
  /** Whether a token that they had signed in with no longer works. */
  hasEnded?: boolean;
}

const COOKIE = '__Host-tokens';
/** A browser drops a cookie of more than 4 KB. */
const [MOST_SIGN_INS, MOST_COOKIE_CHARACTERS] = [6, 3500];
/** Longer than a season. */
const COOKIE_SECONDS = 360 * 24 * 60 * 60;

/** `pasted` is a token, or a whole sign-in link. It takes the place of any other for its league. */
export async function identify({ request, table, token: source }: Call, pasted: string): Promise<Visitor> {
  const read = async (token: string | undefined): Promise<SignIn[]> => {
    const access = token && (await readToken(table, await source(), token));
    return access ? [{ ...access, token }] : [];
  };
  const kept = parse(request.header('cookie') ?? '', COOKIE)[COOKIE]?.split(' ', MOST_SIGN_INS) ?? [];
  const tokens = [findBearerToken(request.header('authorization')), ...kept];
  const [fresh, ...held] = await Promise.all([pasted.trim().replace(/^https?:.*#/, ''), ...tokens].map(read));
  const [offered] = fresh ?? [];
  if (!offered)
    return {
      signIns: held.flat(),
      hasEnded: held.slice(1).some(([good]) => !good),
      ...(pasted.trim() && { offered: 'wrong' }),
    };
  return { signIns: [offered, ...held.flat().filter(({ league }) => league !== offered.league)], offered: 'good' };
}

/** The latest sign-in that opens the league. With no league, the latest of all. */
export function findSignIn({ signIns }: Visitor, league: string | undefined): SignIn | undefined {
  return signIns.find((each) => !league || (each.league ?? league) === league);
}

/** With no sign-ins, it ends the cookie. */
export function makeCookie(signIns: SignIn[]): string {
  const tokens = signIns.slice(0, MOST_SIGN_INS).map(({ token }) => token);
  while (tokens.length > 1 && tokens.join('%20').length > MOST_COOKIE_CHARACTERS) tokens.pop();
  const maxAge = tokens.length > 0 ? COOKIE_SECONDS : 0;
  return generateCookie(COOKIE, tokens.join(' '), { path: '/', secure: true, httpOnly: true, sameSite: 'Lax', maxAge });
}
