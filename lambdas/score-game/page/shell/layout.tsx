// What surrounds every view.
import type { Child } from 'hono/jsx';
import { linkTo, linkToOwnPage, type Role, type Scope } from './links.ts';
import { Button, Link } from './parts.tsx';

export interface LayoutProps {
  title: string;
  main: Child;
  /** Where the header's links lead. */
  scope?: Scope;
  leagueTitle?: string | undefined;
  /** What the visitor is signed in as, for the league in view. */
  signIn?: Role | undefined;
  assets: Record<'script' | 'worker' | 'style', string>;
}

const ICON = encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">
<rect width="16" height="16" rx="3" fill="#f5b83d"/><path d="M4 4l8 8m0-8l-8 8" stroke="#14202e" stroke-width="2.4"/>
</svg>`);

export const Layout = ({ title, main, scope = {}, leagueTitle, signIn, assets }: LayoutProps) => (
  <html lang="en" data-worker={assets.worker}>
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title} · glibwon</title>
      <link rel="icon" href={`data:image/svg+xml,${ICON}`} />
      <link rel="stylesheet" href={assets.style} />
      <script type="module" src={assets.script} />
    </head>
    <body>
      <header id="header">
        <Link class="brand" href="/" text="glibwon" />
        <nav aria-label="Site">
          {scope.league && <Link href={linkTo('pageLeague', scope)} text={<bdi>{leagueTitle ?? scope.league}</bdi>} />}
          <a href={linkTo('pageLeagues')}>Leagues</a>
          <MainLink scope={scope.league ? { league: scope.league, game: scope.game } : {}} signIn={signIn} />
        </nav>
      </header>
      <main tabindex={-1}>{main}</main>
      <footer id="footer">
        {signIn ? <SignOut {...signIn} /> : <Link class="button" href={linkTo('pageSignIn')} text="Sign in" />}
        <p>
          Scores are worked out from their rounds, unless marked as given or imported. <a href="/openapi.json">API</a>
        </p>
      </footer>
    </body>
  </html>
);

function MainLink({ scope, signIn }: Pick<LayoutProps, 'scope' | 'signIn'>) {
  if (!signIn) return <Link class="main" href={linkTo('pageEnter', scope)} text="Enter games" />;
  if (signIn.onlyReads) return null;
  return <Link class="main" href={linkToOwnPage(signIn, scope)} text={signIn.team ? 'Tonight' : 'Desk'} />;
}

export function nameRole({ league, team, onlyReads }: Role): Child {
  if (onlyReads) return 'reader';
  if (team) return ['captain of ', <bdi>{team}</bdi>];
  return league ? 'secretary' : 'owner';
}

const SignOut = (role: Role) => (
  <form class="actions" method="post" action={linkTo('pageSignInForm')}>
    <Button name="action" value="sign out" text="Sign out" />
    <p>Signed in as the {nameRole(role)}</p>
  </form>
);
