// A league's home: its table, last night's results, the hall of fame and the averages.
import * as core from '@glibwon/core';
import { type GameScope, linkTo, type Scope } from '../links.ts';
import { FilterForm, FilterNotice } from './filter.tsx';
import { Hall } from './hall.tsx';
import { LeagueHeading } from './league-heading.tsx';
import { GameTabs } from './leagues.tsx';
import * as parts from './parts.tsx';
import { EveryPlace } from './places.tsx';
import { NextNight } from './schedule.tsx';
import { TableCard } from './table.tsx';

type Home = { scope: GameScope & { league: string }; games: string[]; hall: core.HallEntry[] };
type LeagueProps = Home & { season: core.Season; isSecretary: boolean };
type Standings = Omit<core.Standings, 'warnings'>;

const MOST_RESULTS = 50;
const MOST_NIGHTS = 60;

export function LeagueView({ scope, season, games, hall, isSecretary }: LeagueProps) {
  const [{ rules }, nights, warnings] = [
    season,
    core.countedNights(season, scope),
    isSecretary ? core.listWarnings(season) : [],
  ];
  const standings = core.computeStandings(season, scope);
  const facts = [core.describeOwnHandicap(rules), core.formatCount(nights.length, 'night')];
  const recaps = nights.filter(({ matches }) => matches.length > 0);
  const last = recaps.at(-1);
  const latest = recaps.slice(-MOST_NIGHTS);
  const links = latest.map(({ name }) => <parts.NightLink class="button" scope={scope} night={name} />);
  return (
    <>
      <LeagueHeading page="pageLeague" scope={scope} season={season} facts={facts}>
        <parts.ButtonLink
          href={linkTo('pageStandingSheet', { league: scope.league, game: scope.game })}
          text="Standing sheet"
        />
        <parts.ButtonLink href={linkTo('pageDownload', scope)} text="Download CSV" />
      </LeagueHeading>
      <GameTabs scope={scope} games={games} />
      <FilterNotice scope={scope} linkWith={(other) => linkTo('pageLeague', other)} />
      {warnings.length > 0 && (
        <p class="notice screen">
          You have{' '}
          <a href={`${linkTo('pageDesk', { league: scope.league, game: scope.game })}#warnings`}>
            {core.formatCount(warnings.length, 'warning')}
          </a>{' '}
          to look at.
        </p>
      )}
      <div class="columns wide-first">
        <div>
          <Teams scope={scope} {...standings} />
          {last && <LastNight scope={scope} night={last} />}
        </div>
        <div>
          <NextNight scope={scope} season={season} />
          <Hall scope={scope} entries={hall} />
        </div>
      </div>
      <EveryPlace scope={scope} season={season} />
      <Averages scope={scope} standings={standings} nights={nights} />
      {links.length > 1 && (
        <parts.Card title={recaps.length > MOST_NIGHTS ? 'The latest nights' : 'Every night'} kind="screen">
          <p class="actions">{links.toReversed()}</p>
        </parts.Card>
      )}
      <FilterForm scope={scope} handicap={season.ownHandicap} />
    </>
  );
}

/** A season that is too large to read still has its hall of fame. */
export const LargeLeagueView = ({ scope, games, hall, reason }: Home & { reason: string }) => (
  <>
    <parts.Heading title={scope.league} facts={[core.requireGame(scope.game).title]} />
    <GameTabs scope={scope} games={games} />
    <p class="notice">{parts.isolateNames(reason)}</p>
    <Hall scope={scope} entries={hall} />
  </>
);

/** The league table or, in a league without matches, the teams' totals. */
function Teams({
  scope,
  table,
  parts: all = [],
  divisions = [],
  adjustments = [],
  teams,
}: Standings & { scope: Scope }) {
  if (table.length > 0) {
    const begun = core
      .listBegunParts({ parts: all })
      .map((part) => <PointsTable scope={scope} label={part.title} table={part.table} />);
    const changes = adjustments.map((each) => parts.isolateNames(core.describeAdjustment(each)));
    return (
      <>
        {begun.slice(-1)}
        <PointsTable scope={scope} label={begun.length > 0 ? 'Whole season' : 'League table'} table={table} />
        {begun.slice(0, -1).reverse()}
        {changes.length > 0 && (
          <parts.Card title="Adjustments">
            <parts.List kind="notes" items={changes} />
          </parts.Card>
        )}
        {divisions.map(({ name, table }) => (
          <PointsTable scope={scope} label={`Division ${name}`} table={table} />
        ))}
      </>
    );
  }
  const rows = teams.map(({ name, total, games, average, highTotal }, at) => {
    return [at + 1, <parts.TeamLink scope={scope} name={name} />, total, games, average, highTotal];
  });
  const headings = ['#', 'Team', 'Total', 'Games', 'Avg', 'High total'];
  return rows.length > 0 && <TableCard label="Teams" headings={headings} rows={rows} />;
}

function PointsTable({ scope, label, table }: { scope: Scope; label: string; table: Standings['table'] }) {
  const rows = table.map(({ rank, team, matches, won, lost, unearned, pins, pinsWithHandicap }) => {
    return [
      rank,
      <parts.TeamLink scope={scope} name={team} />,
      won,
      unearned > 0 ? [lost, <small>{unearned} unearned</small>] : lost,
      matches,
      pins,
      pinsWithHandicap,
    ];
  });
  const headings = ['#', 'Team', 'Points won', 'Points lost', 'Played', 'Pins', 'With hcp'];
  return <TableCard label={label} headings={headings} rows={rows} />;
}

function LastNight({ scope, night: { name, matches, tallies } }: { scope: Scope; night: core.PlayedNight }) {
  const paired = core.sortMatches(matches).filter(({ state }) => state !== 'unpaired');
  const results = paired.slice(0, MOST_RESULTS).map((match) => parts.isolateNames(core.describeMatch(match)));
  const games = core.sumOf(tallies, (tally) => tally.games);
  return (
    <parts.Card title={`Last night: ${parts.formatNight(name)}`}>
      <parts.List kind="results" items={results} />
      {results.length === 0 && <p>{core.formatCount(games, 'game')}, and no matches.</p>}
      <p class="screen">
        <parts.NightLink class="button" scope={scope} night={name} text="See every game of the night" />
      </p>
    </parts.Card>
  );
}

function Averages({ scope, standings, nights }: { scope: Scope; standings: Standings; nights: core.PlayedNight[] }) {
  const highGames = core.findHighGames(nights);
  const rows = standings.players.map((player) => {
    const { rank, name, team, average, handicap, nextHandicap, games, highGame, highSeries, total } = player;
    const handicaps = nextHandicap === undefined ? handicap : [handicap, <small>next {nextHandicap}</small>];
    const best = highGames.get(name);
    const who = [<parts.PlayerLink scope={scope} name={name} />, team && <small>{parts.joinFacts([team])}</small>];
    const high = best?.entry.score === highGame ? <parts.ScoreLink scope={scope} game={best} /> : highGame;
    return [rank, who, average, handicaps, games, high, highSeries, total];
  });
  const headings = ['#', 'Player', 'Avg', 'Hcp', <abbr title="Games">Gms</abbr>, 'High game', 'High series', 'Total'];
  if (rows.length > 0) return <TableCard label="Averages" id="averages" kind="long" headings={headings} rows={rows} />;
  const when = scope.from || scope.to ? 'between these dates' : 'towards an average yet';
  return <parts.TextCard title="Averages" text={`No games count ${when}.`} />;
}
