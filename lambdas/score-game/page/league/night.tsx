// One night's recap, to read or to print.
import { type ExplainedSide, KEY_TO_MARKS, markScore, type NightPage } from '@glibwon/core/page';
import type { Child } from 'hono/jsx';
import { linkTo, linkToSheet, type Scope, type SeasonScope } from '../shell/links.ts';
import { Card, formatNight, isolateNames, List, NightLink, PlayerLink, ScoreLink, TeamLink } from '../shell/parts.tsx';
import { Table } from '../shell/table.tsx';
import { FilterNotice } from './filter.tsx';
import { LeagueHeading } from './heading.tsx';

type Props = { scope: SeasonScope; page: NightPage };
type SideProps = { scope: Scope; side: ExplainedSide; hasHandicaps: boolean };

/** How many columns of figures fit beside the names and the handicaps: three games and the total. */
const ROOM_ON_A_PHONE = 4;

export function NightView({ scope, page }: Props) {
  const { title, night, earlier, later } = page;
  const linkWith = (other: Scope) => linkTo('pageNight', other, { night });
  return (
    <>
      <LeagueHeading
        scope={scope}
        header={{ title, lastNight: undefined }}
        title={formatNight(night)}
        facts={[page.handicap]}
      />
      <p class="actions turn">
        {earlier && <NightLink class="button" rel="prev" scope={scope} night={earlier} />}
        {later && <NightLink class="button" rel="next" scope={scope} night={later} />}
      </p>
      <FilterNotice scope={scope} linkWith={linkWith} ignoresDates />
      <Matches scope={scope} page={page} />
      {page.adjustments.map((sentence) => (
        <p class="notice">{isolateNames(sentence)}</p>
      ))}
    </>
  );
}

export const NoRecap = ({ night }: { night?: string }) => (
  <p class="notice">There is no recap of {night ? formatNight(night) : 'any night'}.</p>
);

function Matches({ scope, page }: Props) {
  if (!page.matches) {
    const recap = linkTo('recap', { league: scope.league, game: scope.game }, { night: page.night, format: 'text' });
    return (
      <p class="card">
        This night has too many games for one page. <a href={recap}>Open its recap as text</a>
      </p>
    );
  }
  const cards = page.matches.map(({ result, sides }) => (
    <Card title={isolateNames(result)} kind="match">
      <div class="columns">
        {sides.map((side) => (
          <Side scope={scope} side={side} hasHandicaps={page.hasHandicaps} />
        ))}
      </div>
    </Card>
  ));
  return [cards, page.hasMarks && <p class="hint">{KEY_TO_MARKS}</p>];
}

function Side({ scope, side, hasHandicaps }: SideProps) {
  if (side.team && side.forfeit) {
    return (
      <p>
        <TeamLink scope={scope} name={side.team} />: <a href={linkToSheet(side.forfeit, scope)}>forfeit</a>
      </p>
    );
  }
  return (
    <div>
      <SideTable scope={scope} side={side} hasHandicaps={hasHandicaps} />
      <Working {...side} />
    </div>
  );
}

function Working({ working, hasTarget }: ExplainedSide) {
  if (working.length === 0) return null;
  const items = working.map(({ name, text }) => (
    <>
      <b>
        <bdi>{name}</bdi>:
      </b>{' '}
      {text}
    </>
  ));
  return (
    <details class="working screen">
      <summary>{hasTarget ? 'Working of the pins needed' : 'Working of the handicaps'}</summary>
      <List kind="results" items={items} />
    </details>
  );
}

function SideTable({ scope, side, hasHandicaps }: SideProps) {
  const { team, numbers, players, sums, points } = side;
  const hasPlayersPoints = points?.players !== undefined;
  const inPointsColumn = (cell: Child): Child[] => (hasPlayersPoints ? [cell] : []);
  const rows = players.map(({ name, average, handicap, games, total, points }) => {
    const isVacant = games.some((game) => game?.kind === 'vacant');
    const scores = games
      .slice(0, numbers.length)
      .map((game) => game && <ScoreLink scope={scope} game={game.onSheet} text={markScore(game)} />);
    const who = isVacant ? name : <PlayerLink scope={scope} name={name} />;
    return [who, average, handicap, ...scores, total, ...inPointsColumn(points)];
  });
  const footer = sums.map(({ label, games, total }): Child[] => [
    label,
    '',
    '',
    ...games,
    total,
    ...inPointsColumn(''),
  ]);
  if (points)
    footer.push([`Points = ${points.all}`, '', '', ...points.games, points.total, ...inPointsColumn(points.players)]);

  const figures = [...numbers.map((game) => `G${game}`), 'Total', ...inPointsColumn('Pts')];
  const headings = [team ? <TeamLink scope={scope} name={team} /> : 'Player', 'Avg', 'Hcp', ...figures];
  // The working has the averages and handicaps, so a phone keeps its room for the games.
  const minor = figures.length > ROOM_ON_A_PHONE ? ['Avg', 'Hcp'] : ['Avg'];
  return (
    <Table
      label={team ?? 'Player'}
      kind={hasHandicaps ? 'with-handicaps' : undefined}
      headings={headings}
      rows={rows}
      sums={footer}
      minor={minor}
      without={!hasHandicaps && 'Hcp'}
    />
  );
}
