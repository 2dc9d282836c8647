// Signs a visitor in or out. A link carries its token after the #, which keeps it out of every log and referrer.
import * as v from 'valibot';
import { listLeagueCards } from '../../../shared/leagues/lists.ts';
import { definePage, type PageCall, redirect, type Shown } from '../shell/define-page.tsx';
import { linkTo, linkToOwnPage } from '../shell/links.ts';
import { SignInView } from '../shell/sign-in-form.tsx';
import { findSignIn, makeCookie, readSignIn, type SignIn, type Visitor } from '../shell/visitor.ts';
import { WhoseLink } from './whose-link.tsx';

/** The page to open next must be one of ours, so that a link cannot send someone elsewhere once they are signed in. */
const next = v.optional(v.pipe(v.string(), v.regex(/^\/(view\/[\w/-]+)?(\?[!-~]*)?$/, 'Open the link again.')));

export const pageSignIn = definePage({
  parameters: { next },
  needs: 'nothing',
  show: async ({ params }) => ({ title: 'Sign in', main: <SignInView next={params.next} why="asked" /> }),
});

/** Signs a visitor in, or out. Given a token as `link`, it only says whose that is. */
export const pageSignInForm = definePage({
  parameters: { next },
  body: 'form',
  needs: 'nothing',
  async show(call) {
    const { form, visitor, params } = call;
    if (form.field('action') === 'sign out') return redirect(linkTo('page'), { 'set-cookie': makeCookie([]) });
    if (typeof visitor.offered === 'object') return redirect(params.next ?? linkToFirstPage(visitor, visitor.offered));
    const link = await readSignIn(call, form.field('link'));
    if (link) return showWhoseLink(call, link);
    return { title: 'Sign in', main: <SignInView next={params.next} why="wrong" />, status: 403 };
  },
});

/** A secretary or the owner who tries a captain's link has no team of their own, so the address names that one. */
function linkToFirstPage(visitor: Visitor, { league, team }: SignIn): string {
  const isTrying = team && !findSignIn(visitor, league)?.team;
  return isTrying ? linkTo('pageTonight', { league }, { team }) : linkToOwnPage({ league, team });
}

async function showWhoseLink({ table, visitor }: PageCall, { league, team }: SignIn): Promise<Shown> {
  const [card] = league ? await listLeagueCards(table, league) : [];
  const held = findSignIn(visitor, league);
  const main = (
    <SignInView why="asked">
      <WhoseLink
        link={{ league, team }}
        leagueTitle={card?.title}
        held={held && { league: held.league, team: held.team }}
      />
    </SignInView>
  );
  return { title: 'Sign in', main };
}
