// Asks for a sign-in link or a token.
import type { PropsWithChildren } from 'hono/jsx';
import { linkTo } from './links.ts';
import { Button, Card, Field, Heading, Outcome } from './parts.tsx';

export type SignInReason = keyof typeof REASONS;

interface SignInProps {
  why: SignInReason;
  /** The page to open after signing in. */
  next?: string | undefined;
  /** The fields of a form that was sent without a sign-in. Signing in sends them to its `action` again. */
  kept?: Record<string, string>;
  action?: string;
  hasFiles?: boolean;
}

const REASONS = {
  asked: '',
  none: 'Sign in to go on.',
  league: 'You are signed in, but not for this league.',
  reader: 'Your link only lets you read.',
  secretary: "This is for the league's secretary.",
  team: 'You are signed in as the captain of another team.',
  ended: 'Your link has been replaced, so you are signed out. Ask for a new one.',
  wrong: 'That link or token is wrong, or has been replaced. Ask for a new one.',
};

export const TokenField = ({ isRequired = false }) => (
  <Field
    label="Your sign-in link or token"
    type="password"
    name="token"
    required={isRequired}
    autocomplete="current-password"
  />
);

/** Its children say whose link is being opened. */
export const SignInView = ({ why, next, kept, action, hasFiles, children }: PropsWithChildren<SignInProps>) => (
  <>
    <Heading title="Sign in" facts={['You stay signed in on this device.']} />
    <Card kind="narrow">
      <form
        id="sign-in"
        method="post"
        action={action ?? linkTo('pageSignInForm', {}, { next })}
        enctype="multipart/form-data"
        data-kept={kept ? '' : undefined}
      >
        <div id="answer" aria-live="polite">
          {why !== 'asked' && <Outcome kind={why === 'wrong' ? 'bad' : 'notice'} text={REASONS[why]} />}
          {children}
        </div>
        {kept && (
          <p>What you typed is kept, and is sent when you sign in here.{hasFiles && ' Files must be chosen again.'}</p>
        )}
        {Object.entries(kept ?? {}).map(([name, value]) => (
          <input type="hidden" name={name} value={value} />
        ))}
        <div id="paste">
          <p>
            Paste the link that you were sent. Players and captains get theirs from the secretary, and a secretary from
            the site's owner.
          </p>
          <TokenField isRequired />
        </div>
        <p class="actions wide">
          <Button class="main" text="Sign in" />
        </p>
      </form>
    </Card>
  </>
);
