// The prize list.
import { type AwardList, type AwardsPage, formatCount } from '@glibwon/core/page';
import { linkTo, type Scope, type SeasonScope } from '../shell/links.ts';
import { Card, NightLink, PlayerLink, TeamLink } from '../shell/parts.tsx';
import { FilterNotice } from './filter.tsx';
import { LeagueHeading } from './heading.tsx';

type PlacesProps = { scope: Scope; list: AwardList };

/** Beyond these, the places of a long tie are only counted. */
const MOST_PLACES = 6;
export const MOST_SECTIONS = 20;

export function AwardsView({ scope, page }: { scope: SeasonScope; page: AwardsPage }) {
  const blocks = page.sections.slice(0, MOST_SECTIONS).map(({ title, lists }) => (
    <>
      <h2 class="section">
        <bdi>{title}</bdi>
      </h2>
      <div class="cards">
        {lists.map((list) => (
          <section class="card">
            <h3>{list.title}</h3>
            <Places scope={scope} list={list} />
          </section>
        ))}
      </div>
    </>
  ));
  return (
    <>
      <LeagueHeading page="pageAwards" scope={scope} header={page.header} title="Awards" />
      <FilterNotice scope={scope} linkWith={(other) => linkTo('pageAwards', other)} />
      {blocks}
      {blocks.length === 0 && <Card>No games count yet.</Card>}
      {blocks.length > 0 && (
        <p class="hint">
          The awards for averages need {formatCount(page.qualifyingGames, 'game')}. Most improved is the gain on a
          player's entering average, or else on that of their first nine games.
        </p>
      )}
    </>
  );
}

export function Places({ scope, list: { of, places } }: PlacesProps) {
  const Who = of === 'team' ? TeamLink : PlayerLink;
  const rows = places.slice(0, MOST_PLACES).map(({ rank, name, figure, night }) => (
    <li>
      <span class="rank">{rank}</span>
      <span class="who">
        <Who scope={scope} name={name} />
      </span>
      {night && <NightLink class="when" scope={scope} night={night} />}
      <b class="score">{figure}</b>
    </li>
  ));
  return (
    <>
      <ol class="hall awards">{rows}</ol>
      {places.length > MOST_PLACES && <p class="hint">And {places.length - MOST_PLACES} more, tied.</p>}
    </>
  );
}
