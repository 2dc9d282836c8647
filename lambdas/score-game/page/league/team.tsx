// A team's next match, its players, and its results.
import * as core from '@glibwon/core/page';
import type { Child } from 'hono/jsx';
import { linkTo, type Scope } from '../shell/links.ts';
import { Card, Figures, formatNight, type InSeason, NightLink, PlayerLink, TeamLink } from '../shell/parts.tsx';
import { Table, TableCard } from '../shell/table.tsx';
import { FilterNotice } from './filter.tsx';
import { LeagueHeading } from './heading.tsx';
import { OwnPlace } from './places.tsx';
import { describeNight } from './schedule.tsx';

export function TeamView({ squad, ...found }: InSeason & { squad: core.Squad }) {
  const [{ scope, season }, { team, regulars, substitutes }] = [found, squad];
  const schedule = core.listSchedule(season);
  const next = core.findNextNight(schedule, team);
  const later = schedule.filter(({ week, stage }) => next && week > next.week && stage === 'to come');
  const nights = core.listTeamNights(season, team, scope);
  return (
    <>
      <LeagueHeading {...found} title={team.name} facts={team.listed?.division ? [team.listed.division] : []} />
      <FilterNotice scope={scope} linkWith={(other) => linkTo('pageTeam', other, { team: team.name })} />
      <div class="columns">
        <div>
          {next && <NextMatch scope={scope} team={team} night={next} />}
          <Card title="Players">
            <Members scope={scope} label="Player" members={regulars} />
            <Members scope={scope} label="Substitute" members={substitutes} />
            <p class="hint">
              {regulars.length + substitutes.length > 0
                ? 'The average and the handicap are those for the next match.'
                : 'Nobody has played for this team yet.'}
            </p>
          </Card>
          <TableRows {...found} team={team} />
          <OwnPlace {...found} team={team.name} />
        </div>
        <div>
          {nights.length > 0 && <Results scope={scope} nights={nights} />}
          {later.length > 0 && <LaterNights scope={scope} team={team} nights={later} />}
        </div>
      </div>
    </>
  );
}

type OwnProps = { scope: Scope; team: core.Team };

/** The team's row of each table, with the columns that a phone leaves out there. */
function TableRows({ scope, season, team }: InSeason & { team: core.Team }) {
  const standings = core.computeStandings(season, scope);
  const isOwn = (name: string): boolean => season.roster.findTeam(name) === team;
  const tables = core.listShownTables(season, standings);
  const totals = tables.length === 0 && standings.teams.find(({ name }) => isOwn(name));
  if (totals) {
    const { total, games, average, highTotal } = totals;
    return (
      <Card title="Totals">
        <Figures named={{ Total: total, Games: games, Average: average, 'High total': highTotal }} />
      </Card>
    );
  }
  return (
    <>
      {tables.map(({ title, kind, rows }) => {
        const row = rows.find((each) => isOwn(each.team));
        if (!row?.rank) return null;
        const { rank, won, lost, unearned, matches, pins, pinsWithHandicap } = row;
        const points = { 'Points won': won, 'Points lost': lost, ...(unearned > 0 && { Unearned: unearned }) };
        const named = { ...points, Played: matches, Pins: pins, 'With hcp': pinsWithHandicap };
        // A division's figures are the season's.
        return (
          <Card title={[<bdi>{title}</bdi>, `: ${core.formatOrdinal(rank)} of ${rows.length}`]}>
            {kind !== 'division' && <Figures named={named} />}
          </Card>
        );
      })}
    </>
  );
}

function Opponent({ scope, team, fixture }: OwnProps & { fixture: core.Fixture }) {
  const other = fixture.teams.find((each) => each !== team) ?? 'bye';
  return other === 'bye' ? 'a bye' : <TeamLink scope={scope} name={other.name} />;
}

export function NextMatch({ night, ...own }: OwnProps & { night: core.ScheduledNight }) {
  const fixture = core.findFixture(night, own.team);
  return (
    <Card title="Next match" kind="next">
      {fixture && (
        <p class="lead">
          Against <Opponent {...own} fixture={fixture} />, on lanes {fixture.lanes}
        </p>
      )}
      <p class="hint">
        {describeNight(night)}
        {night.provisional && ', as the table stands'}
      </p>
    </Card>
  );
}

function Members({ scope, label, members }: { scope: Scope; label: string; members: core.Member[] }) {
  const rows = members.map(({ player, average, handicap, tally }) => {
    const { games = 0, highGame, highSeries } = tally ?? {};
    return [<PlayerLink scope={scope} name={player.name} />, average, handicap, games, highGame, highSeries];
  });
  const headings = [<bdi>{label}</bdi>, 'Avg', 'Hcp', 'Games', 'High game', 'High series'];
  return rows.length > 0 && <Table label={label} headings={headings} rows={rows} minor={headings.slice(4)} />;
}

function Results({ scope, nights }: { scope: Scope; nights: core.TeamNight[] }) {
  const rows = nights.toReversed().map(({ night, match: { state, contests }, side }) => {
    const { sheet, against, forfeits } = side;
    const won = core.countPoints(contests, sheet.team);
    const points =
      contests.length > 0 ? `${won}–${core.countWorth(contests) - won}` : state === 'unpaired' ? null : state;
    const opponent = against ? <TeamLink scope={scope} name={against.name} /> : state === 'unpaired' ? null : 'bye';
    const mark = state === 'forfeit' && <small>{forfeits ? 'forfeited' : 'by forfeit'}</small>;
    return [
      <NightLink scope={scope} night={night} />,
      opponent,
      [points ?? '–', mark],
      core.sum(sheet.withHandicap) || null,
    ];
  });
  return (
    <TableCard
      label="Results"
      kind="results"
      headings={['Night', 'Against', 'Won–lost', 'With hcp']}
      rows={rows}
      minor={['With hcp']}
    />
  );
}

function LaterNights({ nights, ...own }: OwnProps & { nights: core.ScheduledNight[] }) {
  const rows = nights.flatMap((night): Child[][] => {
    const fixture = core.findFixture(night, own.team);
    if (night.position) return [[formatNight(night.night), 'Position round', null]];
    return fixture ? [[formatNight(night.night), <Opponent {...own} fixture={fixture} />, fixture.lanes]] : [];
  });
  return <TableCard label="After that" kind="results" headings={['Night', 'Against', 'Lanes']} rows={rows} />;
}
