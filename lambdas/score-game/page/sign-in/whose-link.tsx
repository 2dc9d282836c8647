// Says whom a sign-in link is for, and what becomes of the sign-in that the visitor has in its league.
import { nameRole } from '../shell/layout.tsx';
import type { Role } from '../shell/links.ts';

interface WhoseLinkProps {
  link: Role;
  leagueTitle: string | undefined;
  /** What the visitor is signed in as now, in the link's league. */
  held: Role | undefined;
}

export const WhoseLink = ({ link, leagueTitle, held }: WhoseLinkProps) => (
  <>
    <p class="lead">
      This link is for {link.onlyReads ? 'the players and families' : ['the ', nameRole(link)]}
      {leagueTitle && [link.team ? ', in ' : ' of ', <bdi>{leagueTitle}</bdi>]}.
    </p>
    {held && describeChange(held, link)}
  </>
);

function describeChange(held: Role, link: Role) {
  const isSame = held.league === link.league && held.team === link.team && held.onlyReads === link.onlyReads;
  if (isSame || !link.league) return undefined;
  if (held.onlyReads || (held.team && !link.onlyReads))
    return <p class="notice">It takes the place of your sign-in as the {nameRole(held)}.</p>;
  return <p class="notice">You stay signed in as the {nameRole(held)}, which allows all that this link does.</p>;
}
