// Signs a visitor in or out. A link carries its token after the #, which keeps it out of every log and referrer.
import * as v from 'valibot';
import { listLeagueCards } from '../../../shared/leagues/lists.ts';
import { limitTable } from '../../../shared/leagues/visitors-table.ts';
import { definePage, type PageCall, redirect, type Shown } from '../shell/define-page.tsx';
import { linkTo, linkToOwnPage } from '../shell/links.ts';
import { SignInView } from '../shell/sign-in-form.tsx';
import { findSignIn, makeCookie, type SignIn, signInWith, toRole, type Visitor } from '../shell/visitor.ts';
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
    const [link] = await signInWith(call, form.field('link'));
    if (link) return showWhoseLink(call, link);
    return { title: 'Sign in', main: <SignInView next={params.next} why="wrong" />, status: 403 };
  },
});

/** A link from an earlier season leads to the latest. Only a captain's stays, since Tonight itself chooses the season. */
function linkToFirstPage(visitor: Visitor, offered: SignIn): string {
  const { league, team } = offered;
  if (!team) return linkToOwnPage(visitor.signIns.find(({ token }) => token === offered.token) ?? offered);
  // A secretary or the owner who tries a captain's link has no team of their own, so the address names that one.
  const isTrying = !findSignIn(visitor, league)?.team;
  return isTrying ? linkTo('pageTonight', { league }, { team }) : linkToOwnPage(offered);
}

async function showWhoseLink({ table, visitor }: PageCall, link: SignIn): Promise<Shown> {
  // Whoever has the link may see its league, even before they sign in with it.
  const [card] = link.league ? await listLeagueCards(limitTable(table, [link], true), link.league) : [];
  const held = findSignIn(visitor, link.league);
  const main = (
    <SignInView why="asked">
      <WhoseLink link={toRole(link)} leagueTitle={card?.title} held={held && toRole(held)} />
    </SignInView>
  );
  return { title: 'Sign in', main };
}
