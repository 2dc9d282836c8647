// Signs a visitor in or out. A link carries its token after the #, which no server, log or referrer ever sees.
import * as v from 'valibot';
import { definePage, redirect } from '../shell/define-page.tsx';
import { linkTo, linkToOwnPage } from '../shell/links.ts';
import { SignInView } from '../shell/sign-in-form.tsx';
import { makeCookie } from '../shell/visitor.ts';

/** Only a path of our own, so that a link cannot send someone elsewhere once they are signed in. */
const next = v.optional(v.pipe(v.string(), v.regex(/^\/(view\/[\w/-]+)?(\?[!-~]*)?$/, 'Open the link again.')));

export const pageSignIn = definePage({
  summary: 'The page that signs a visitor in',
  parameters: { next },
  needs: 'nothing',
  show: async ({ params }) => ({ title: 'Sign in', main: <SignInView next={params.next} why="asked" /> }),
});

export const pageSignInForm = definePage({
  summary: 'The form that signs a visitor in or out',
  parameters: { next },
  body: 'form',
  statuses: [303],
  problems: [403],
  needs: 'nothing',
  async show({ form, visitor, params }) {
    if (form.field('action') === 'sign out') return redirect(linkTo('page'), { 'set-cookie': makeCookie([]) });
    const [signIn] = visitor.signIns;
    if (signIn && visitor.offered === 'good') return redirect(params.next ?? linkToOwnPage(signIn));
    return { title: 'Sign in', main: <SignInView next={params.next} why="wrong" />, status: 403 };
  },
});
