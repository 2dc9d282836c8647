// A league's home: its table, last night's results, the hall of fame and the averages.
import { formatCount, type HallEntry, type HomePage, requireGame } from '@glibwon/core/page';
import { GameTabs } from '../all-leagues/all-leagues.tsx';
import { Hall } from '../all-leagues/hall.tsx';
import { linkTo, type SeasonScope } from '../shell/links.ts';
import * as parts from '../shell/parts.tsx';
import { Table, TableCard } from '../shell/table.tsx';
import { describeBackwards, FilterForm, FilterNotice } from './filter.tsx';
import { LeagueHeading } from './heading.tsx';
import { EveryPlace } from './places.tsx';
import { PointsTable } from './points-table.tsx';
import { Missing, NextNight } from './schedule.tsx';

type Around = { scope: SeasonScope; games: string[]; hall: HallEntry[] };
type Props = { scope: SeasonScope; page: HomePage };

/** Whether the league has a season before it, and one after. */
type Seasons = { seasons: Record<'previous' | 'next', boolean> };

const MOST_NIGHTS = 60;

export function LeagueView({ scope, page, games, hall, seasons }: Around & Props & Seasons) {
  const facts = [page.handicap, formatCount(page.nightCount, 'night')];
  const unfiltered = { league: scope.league, game: scope.game };
  const filter = <FilterForm scope={scope} handicap={page.ownHandicap} />;
  const top = (
    <>
      <LeagueHeading page="pageLeague" scope={scope} header={page.header} facts={facts} />
      <GameTabs scope={scope} games={games} />
      <OtherSeasons league={scope.league} seasons={seasons} />
      <FilterNotice scope={scope} linkWith={(other) => linkTo('pageLeague', other)} />
    </>
  );
  if (describeBackwards(scope)) return <>{[top, filter]}</>;
  return (
    <>
      {top}
      <div class="home">
        <WarningsLink scope={unfiltered} page={page} />
        <div class="columns wide-first">
          <div>
            <Teams scope={scope} page={page} />
            <p class="actions wide">
              <parts.ButtonLink href={linkTo('pageStandingSheet', unfiltered)} text="Standing sheet" />
              <parts.ButtonLink href={linkTo('pageDownload', scope)} text="Download CSV" />
            </p>
            <LastNight scope={scope} page={page} />
          </div>
          <div>
            <NextNight scope={scope} night={page.nextNight} />
            <Hall scope={scope} entries={hall} />
          </div>
        </div>
        <EveryPlace scope={scope} places={page.places} />
        <EveryNight scope={scope} page={page} />
      </div>
      <Averages scope={scope} page={page} />
      {filter}
    </>
  );
}

/** A season that is too large to read still has its hall of fame. */
export const LargeLeagueView = ({ scope, games, hall, title, reason }: Around & { title: string; reason: string }) => (
  <>
    <parts.Heading title={title} facts={[requireGame(scope.game).title]} />
    <GameTabs scope={scope} games={games} />
    <p class="notice">{parts.isolateNames(reason)}</p>
    <Hall scope={scope} entries={hall} />
  </>
);

function OtherSeasons({ league, seasons: { previous, next } }: Seasons & { league: string }) {
  if (!previous && !next) return null;
  const linkToSeason = (which: string): string => linkTo('pageOtherSeason', { league }, { which });
  return (
    <p class="actions screen">
      {previous && <parts.ButtonLink href={linkToSeason('previous')} text="The season before" />}
      {next && <parts.ButtonLink href={linkToSeason('next')} text="The next season" />}
    </p>
  );
}

function WarningsLink({ scope, page }: Props) {
  if (page.warnings === 0) return null;
  const link = <a href={`${linkTo('pageDesk', scope)}#warnings`}>{formatCount(page.warnings, 'warning')}</a>;
  return <p class="notice screen">You have {link} to look at.</p>;
}

/** The table that is being played for, with any others folded under it. A league without matches has its totals. */
function Teams({ scope, page }: Props) {
  const [first, ...others] = page.tables;
  if (!first) return <Totals scope={scope} page={page} />;
  return (
    <>
      <parts.Card title={first.title} kind="long">
        <WhyUnranked scope={scope} page={page} />
        <PointsTable scope={scope} {...first} notesUnearned />
      </parts.Card>
      {others.map((table) => (
        <parts.Fold title={<bdi>{table.title}</bdi>}>
          <PointsTable scope={scope} {...table} notesUnearned />
        </parts.Fold>
      ))}
      {page.footnotes.length > 0 && (
        <parts.Card title="Adjustments">
          <parts.List kind="notes" items={page.footnotes.map(parts.isolateNames)} />
        </parts.Card>
      )}
    </>
  );
}

function WhyUnranked({ scope, page }: Props) {
  const rows = page.tables[0]?.rows ?? [];
  if (rows.every(({ rank }) => rank)) return null;
  if (rows.some(({ rank }) => rank)) return <p class="hint">A team has no place until it has finished a match.</p>;
  const enter = <a href={linkTo('pageEnter', { league: scope.league, game: scope.game })}>Enter the first game</a>;
  if (!page.hasScores) return <p class="hint">There are no scores yet. {enter}</p>;
  const when = scope.from || scope.to ? 'between these dates' : 'yet';
  return <p class="hint">No match has been decided {when}. Points come once both teams' games are in.</p>;
}

function Totals({ scope, page }: Props) {
  if (page.totals.length === 0) return null;
  const rows = page.totals.map(({ name, total, games, average, highTotal }, at) => {
    return [at + 1, <parts.TeamLink scope={scope} name={name} />, total, games, average, highTotal];
  });
  const headings = ['#', 'Team', 'Total', 'Games', 'Avg', 'High total'];
  return <TableCard label="Teams" headings={headings} rows={rows} minor={['Games', 'High total']} />;
}

function LastNight({ scope, page }: Props) {
  if (!page.lastNight) return null;
  const { night, results, games, missing } = page.lastNight;
  return (
    <parts.Card title={`Last night: ${parts.formatNight(night)}`}>
      <parts.List kind="results" items={results.map(parts.isolateNames)} />
      {results.length === 0 && <p>{formatCount(games, 'game')}, and no matches.</p>}
      <Missing teams={missing} />
      <p class="screen">
        <parts.NightLink class="button" scope={scope} night={night} text="See every game of the night" />
      </p>
    </parts.Card>
  );
}

function EveryNight({ scope, page: { recaps } }: Props) {
  if (recaps.length < 2) return null;
  const latestFirst = recaps.slice(-MOST_NIGHTS).reverse();
  return (
    <parts.Card title={recaps.length > MOST_NIGHTS ? 'The latest nights' : 'Every night'} kind="screen">
      <p class="nights">
        {latestFirst.map((night) => (
          <parts.NightLink class="button" scope={scope} night={night} />
        ))}
      </p>
    </parts.Card>
  );
}

function Averages({ scope, page }: Props) {
  const hasPoints = page.players.some(({ points }) => points !== undefined);
  const rows = page.players.map((player) => {
    const { name, team, handicap, nextHandicap, highGameOnSheet } = player;
    return [
      player.rank,
      [<parts.PlayerLink scope={scope} name={name} />, team && <small>{parts.joinFacts([team])}</small>],
      player.average,
      nextHandicap === undefined ? handicap : [handicap, <small>next {nextHandicap}</small>],
      player.games,
      highGameOnSheet ? <parts.ScoreLink scope={scope} game={highGameOnSheet} /> : player.highGame,
      player.highSeries,
      player.total,
      ...(hasPoints ? [player.points] : []),
    ];
  });
  const minor = [<abbr title="Games">Gms</abbr>, 'High game', 'High series', 'Total', ...(hasPoints ? ['Points'] : [])];
  const when = scope.from || scope.to ? 'between these dates' : 'towards an average yet';
  return (
    <parts.Card title="Averages" id="averages" kind="long">
      {rows.length === 0 && <p>No games count {when}.</p>}
      {rows.length > 0 && (
        <Table
          label="Averages"
          headings={['#', 'Player', 'Avg', 'Hcp', ...minor]}
          rows={rows}
          minor={minor}
          without={!page.hasHandicaps && 'Hcp'}
        />
      )}
    </parts.Card>
  );
}
