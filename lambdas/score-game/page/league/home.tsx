// A league's home: its table, last night's results, the hall of fame and the averages.
import * as core from '@glibwon/core/page';
import { GameTabs } from '../all-leagues/all-leagues.tsx';
import { Hall } from '../all-leagues/hall.tsx';
import { type GameScope, linkTo, type Scope } from '../shell/links.ts';
import * as parts from '../shell/parts.tsx';
import { Table, TableCard } from '../shell/table.tsx';
import { describeBackwards, FilterForm, FilterNotice } from './filter.tsx';
import { LeagueHeading } from './heading.tsx';
import { EveryPlace } from './places.tsx';
import { Missing, NextNight } from './schedule.tsx';

type Home = { scope: GameScope & { league: string }; games: string[]; hall: core.HallEntry[] };
type LeagueProps = Home & { season: core.Season; isSecretary: boolean };
type Standings = Omit<core.Standings, 'warnings'>;

const MOST_RESULTS = 50;
const MOST_NIGHTS = 60;

export function LeagueView({ scope, season, games, hall, isSecretary }: LeagueProps) {
  const nights = core.countedNights(season, scope);
  const standings = core.computeStandings(season, scope);
  const facts = [core.describeOwnHandicap(season.rules), core.formatCount(nights.length, 'night')];
  const recaps = nights.filter(({ matches }) => matches.length > 0);
  const latest = recaps.slice(-MOST_NIGHTS);
  const links = latest.map(({ name }) => <parts.NightLink class="button" scope={scope} night={name} />);
  const unfiltered = { league: scope.league, game: scope.game };
  const filter = <FilterForm scope={scope} handicap={season.ownHandicap} />;
  const top = (
    <>
      <LeagueHeading page="pageLeague" scope={scope} season={season} facts={facts} />
      <GameTabs scope={scope} games={games} />
      <FilterNotice scope={scope} linkWith={(other) => linkTo('pageLeague', other)} />
    </>
  );
  if (describeBackwards(scope)) return <>{[top, filter]}</>;
  return (
    <>
      {top}
      <div class="home">
        {isSecretary && <WarningsLink scope={unfiltered} season={season} />}
        <div class="columns wide-first">
          <div>
            <Teams scope={scope} season={season} standings={standings} />
            <p class="actions wide">
              <parts.ButtonLink href={linkTo('pageStandingSheet', unfiltered)} text="Standing sheet" />
              <parts.ButtonLink href={linkTo('pageDownload', scope)} text="Download CSV" />
            </p>
            <LastNight scope={scope} season={season} recaps={recaps} />
          </div>
          <div>
            <NextNight scope={scope} season={season} />
            <Hall scope={scope} entries={hall} />
          </div>
        </div>
        <EveryPlace scope={scope} season={season} />
        {links.length > 1 && (
          <parts.Card title={recaps.length > MOST_NIGHTS ? 'The latest nights' : 'Every night'} kind="screen">
            <p class="nights">{links.toReversed()}</p>
          </parts.Card>
        )}
      </div>
      <Averages scope={scope} standings={standings} nights={nights} />
      {filter}
    </>
  );
}

/** A season that is too large to read still has its hall of fame. */
export const LargeLeagueView = ({ scope, games, hall, title, reason }: Home & { title: string; reason: string }) => (
  <>
    <parts.Heading title={title} facts={[core.requireGame(scope.game).title]} />
    <GameTabs scope={scope} games={games} />
    <p class="notice">{parts.isolateNames(reason)}</p>
    <Hall scope={scope} entries={hall} />
  </>
);

function WarningsLink({ scope, season }: parts.InSeason) {
  const { length } = core.listWarnings(season);
  const link = <a href={`${linkTo('pageDesk', scope)}#warnings`}>{core.formatCount(length, 'warning')}</a>;
  return length > 0 && <p class="notice screen">You have {link} to look at.</p>;
}

/** The table that is being played for, with any others folded under it. A league without matches has its totals. */
function Teams({ scope, season, standings }: parts.InSeason & { standings: Standings }) {
  const [first, ...others] = core.listShownTables(season, standings);
  if (!first) return <Totals scope={scope} teams={standings.teams} />;
  const changes = standings.adjustments?.map((each) => parts.isolateNames(core.describeAdjustment(each)));
  return (
    <>
      <parts.Card title={first.title} kind="long">
        <Awaited scope={scope} season={season} rows={first.rows} />
        <PointsTable scope={scope} {...first} />
      </parts.Card>
      {others.map((table) => (
        <parts.Fold title={<bdi>{table.title}</bdi>}>
          <PointsTable scope={scope} {...table} />
        </parts.Fold>
      ))}
      {changes && (
        <parts.Card title="Adjustments">
          <parts.List kind="notes" items={changes} />
        </parts.Card>
      )}
    </>
  );
}

/** Says why teams have no place. */
function Awaited({ scope, season, rows }: parts.InSeason & { rows: core.ShownRow[] }) {
  if (rows.every(({ rank }) => rank)) return null;
  if (rows.some(({ rank }) => rank)) return <p class="hint">A team has no place until it has finished a match.</p>;
  const enter = <a href={linkTo('pageEnter', { league: scope.league, game: scope.game })}>Enter the first game</a>;
  if (season.nights.length === 0) return <p class="hint">There are no scores yet. {enter}</p>;
  const when = scope.from || scope.to ? 'between these dates' : 'yet';
  return <p class="hint">No match has been decided {when}. Points come once both teams' games are in.</p>;
}

function Totals({ scope, teams }: { scope: Scope; teams: Standings['teams'] }) {
  const rows = teams.map(({ name, total, games, average, highTotal }, at) => {
    return [at + 1, <parts.TeamLink scope={scope} name={name} />, total, games, average, highTotal];
  });
  const headings = ['#', 'Team', 'Total', 'Games', 'Avg', 'High total'];
  return rows.length > 0 && <TableCard label="Teams" headings={headings} rows={rows} minor={['Games', 'High total']} />;
}

function PointsTable({ scope, title, rows: all }: core.ShownTable & { scope: Scope }) {
  const rows = all.map(({ rank, team, matches, won, lost, unearned, pins, pinsWithHandicap }) => {
    return [
      rank,
      <parts.TeamLink scope={scope} name={team} />,
      won,
      unearned > 0 ? [lost, <small class="minor">{unearned} unearned</small>] : lost,
      matches,
      pins,
      pinsWithHandicap,
    ];
  });
  const headings = ['#', 'Team', 'Points won', 'Points lost', 'Played', 'Pins', 'With hcp'];
  return <Table label={title} headings={headings} rows={rows} minor={['Played', 'Pins', 'With hcp']} />;
}

function LastNight({ scope, season, recaps }: parts.InSeason & { recaps: core.PlayedNight[] }) {
  const schedule = core.listSchedule(season);
  const last = core.findLastNight(recaps, schedule);
  if (!last) return null;
  const ofTeams = core.sortMatches(last.matches).filter(({ sides }) => sides[0]?.sheet.team);
  const results = ofTeams.slice(0, MOST_RESULTS).map((match) => parts.isolateNames(core.describeMatch(match)));
  const games = core.sumOf(last.tallies, (tally) => tally.games);
  return (
    <parts.Card title={`Last night: ${parts.formatNight(last.name)}`}>
      <parts.List kind="results" items={results} />
      {results.length === 0 && <p>{core.formatCount(games, 'game')}, and no matches.</p>}
      <Missing teams={schedule.find(({ night }) => night === last.name)?.missing ?? []} />
      <p class="screen">
        <parts.NightLink class="button" scope={scope} night={last.name} text="See every game of the night" />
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
  const when = scope.from || scope.to ? 'between these dates' : 'towards an average yet';
  return (
    <parts.Card title="Averages" id="averages" kind="long">
      {rows.length === 0 && <p>No games count {when}.</p>}
      {rows.length > 0 && <Table label="Averages" headings={headings} rows={rows} minor={headings.slice(4)} />}
    </parts.Card>
  );
}
