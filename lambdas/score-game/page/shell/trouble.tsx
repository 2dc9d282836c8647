// What a visitor sees in place of a problem document. It always links to somewhere else to go.
import { linkTo } from './links.ts';
import { ButtonLink, Card, isolateNames, Link } from './parts.tsx';

/** `league` is one that the visitor may have meant. */
export const TroubleView = ({ title, text, league }: { title: string; text: string; league?: string }) => (
  <>
    <div class="top">
      <h1>{title}</h1>
    </div>
    <Card>
      <p>
        {isolateNames(text)}
        {league && [' ', <Link href={linkTo('pageLeague', { league })} text={['open ', <bdi>{league}</bdi>]} />, '.']}
      </p>
      <p class="actions">
        <Link class="button main" href="/" text="See the latest scores" />
        <ButtonLink href={linkTo('pageLeagues')} text="Choose a league" />
      </p>
    </Card>
  </>
);
