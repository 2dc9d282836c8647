// The links that sign a league's captains, its players and its secretary in.
import { linkTo, type Query, type Role, type Scope } from '../shell/links.ts';
import { Button, ButtonLink, Card, Field, Hidden, Link, List, Outcome } from '../shell/parts.tsx';
import { DeskHeading } from './desk.tsx';

/** `code` is the QR code of the `url`, as SVG. */
export type SignInLink = { url: string; code: string; holder: Role; revocations: number };

/** The parameters that say whose link is meant. */
export function nameHolder({ team, onlyReads }: Role): Query {
  if (team) return { team };
  return onlyReads ? { reader: 1 } : { secretary: 1 };
}

function describeHolder({ team, onlyReads }: Role) {
  if (team) return { title: ['Captain of ', <bdi>{team}</bdi>], may: "record the team's games, and correct them" };
  if (onlyReads) return { title: 'Players and families', may: 'see every name and score, and change nothing' };
  return { title: 'The secretary', may: 'do everything in this league' };
}

type LinksProps = { scope: Scope; leagueTitle: string; teams: string[]; link: SignInLink | undefined; isNew: boolean };

export function LinksView({ scope, leagueTitle, teams, link, isNew }: LinksProps) {
  const holders: Role[] = [...teams.map((team) => ({ team })), { onlyReads: true }, {}];
  const choices = holders.map((holder) => (
    <Link href={linkTo('pageLinks', scope, nameHolder(holder))} text={describeHolder(holder).title} />
  ));
  return (
    <div class="narrow">
      <DeskHeading title="Sign-in links" scope={scope} leagueTitle={leagueTitle} />
      {isNew && <Outcome kind="good" text="The old link no longer works. This is the new one." />}
      {link && <LinkCard scope={scope} link={link} />}
      <Card title={link ? 'Another link' : 'Whose link?'}>
        <List kind="choices" items={choices} />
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

function LinkCard({ scope, link: { url, code, holder, revocations } }: { scope: Scope; link: SignInLink }) {
  const { title, may } = describeHolder(holder);
  const isSecretarys = !holder.team && !holder.onlyReads;
  return (
    <Card title={title}>
      <p>
        Whoever has this can {may}. Let them scan it, or send it to them{holder.onlyReads ? '' : ' alone'}.
      </p>
      <img class="code" src={`data:image/svg+xml;base64,${btoa(code)}`} alt="The link as a QR code" />
      <Field label="The link" id="link" value={url} readonly />
      <details>
        <summary>Revoke it</summary>
        <form method="post" action={linkTo('pageLinksForm', scope, nameHolder(holder))}>
          <p>
            Everyone {isSecretarys && 'else '}who signed in with this link is signed out, and you get a new one. This
            holds for every season of the league. Every sheet stays.
          </p>
          <Hidden fields={{ revocations: String(revocations) }} />
          <Button class="danger" text="Yes, revoke it" />
        </form>
      </details>
    </Card>
  );
}
