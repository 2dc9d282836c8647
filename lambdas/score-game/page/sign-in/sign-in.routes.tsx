// Signs a visitor in or out. A link carries its token after the #, which no server, log or referrer ever sees.
import * as v from 'valibot';
import { definePage, redirect } from '../shell/define-page.tsx';
import { linkTo, linkToOwnPage } from '../shell/links.ts';
import { SignInView } from '../shell/sign-in-form.tsx';
import { makeCookie } from '../shell/visitor.ts';

/** The page to open next must be one of ours, so that a link cannot send someone elsewhere once they are signed in. */
const next = v.optional(v.pipe(v.string(), v.regex(/^\/(view\/[\w/-]+)?(\?[!-~]*)?$/, 'Open the link again.')));

export const pageSignIn = definePage({
  parameters: { next },
  needs: 'nothing',
  show: async ({ params }) => ({ title: 'Sign in', main: <SignInView next={params.next} why="asked" /> }),
});

/** Signs a visitor in, or out. */
export const pageSignInForm = definePage({
  parameters: { next },
  body: 'form',
  needs: 'nothing',
  async show({ form, visitor, params }) {
    if (form.field('action') === 'sign out') return redirect(linkTo('page'), { 'set-cookie': makeCookie([]) });
    const [signIn] = visitor.signIns;
    if (signIn && visitor.offered === 'good') return redirect(params.next ?? linkToOwnPage(signIn));
    return { title: 'Sign in', main: <SignInView next={params.next} why="wrong" />, status: 403 };
  },
});
