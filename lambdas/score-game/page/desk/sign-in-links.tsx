// The links that sign a league's captains and its secretary in.
import { linkTo, type Scope } from '../shell/links.ts';
import { Button, ButtonLink, Card, Field, Hidden, Link, List, Outcome } from '../shell/parts.tsx';
import { DeskHeading } from './desk.tsx';

/** `code` is the QR code of the `url`, as SVG. The secretary's link has no `team`. */
export type SignInLink = { url: string; code: string; team?: string; revocations?: number };

type LinksProps = { scope: Scope; leagueTitle: string; teams: string[]; link: SignInLink | undefined; isNew: boolean };

export function LinksView({ scope, leagueTitle, teams: names, link, isNew }: LinksProps) {
  const teams = names.map((name) => (
    <Link href={linkTo('pageLinks', scope, { team: name })} text={['Captain of ', <bdi>{name}</bdi>]} />
  ));
  const secretary = <Link href={linkTo('pageLinks', scope, { secretary: 1 })} text="The secretary" />;
  return (
    <div class="narrow">
      <DeskHeading title="Sign-in links" scope={scope} leagueTitle={leagueTitle} />
      {isNew && <Outcome kind="good" text="The old link no longer works. This is the new one." />}
      {link && <LinkCard scope={scope} link={link} />}
      <Card title={link ? 'Another link' : 'Whose link?'}>
        <List kind="choices" items={[...teams, secretary]} />
        {teams.length === 0 && (
          <p>
            <ButtonLink
              href={linkTo('pageEdit', scope, { part: 'teams' })}
              text="Add teams, to give their captains links"
            />
          </p>
        )}
      </Card>
    </div>
  );
}

const LinkCard = ({ scope, link: { url, code, team, revocations } }: { scope: Scope; link: SignInLink }) => (
  <Card title={team ? ['Captain of ', <bdi>{team}</bdi>] : 'The secretary'}>
    <p>
      {team
        ? "Whoever has this can record the team's games, and correct them."
        : 'Whoever has this can do everything in this league.'}{' '}
      Let them scan it, or send it to them alone.
    </p>
    <img class="code" src={`data:image/svg+xml;base64,${btoa(code)}`} alt="The link as a QR code" />
    <Field label="The link" id="link" value={url} readonly />
    {team && (
      <details>
        <summary>Revoke it</summary>
        <form method="post" action={linkTo('pageLinksForm', scope, { team })}>
          <p>Everyone who signed in with this link is signed out, and you get a new one. Their sheets stay.</p>
          <Hidden fields={{ revocations: String(revocations) }} />
          <Button class="danger" text="Yes, revoke it" />
        </form>
      </details>
    )}
  </Card>
);
