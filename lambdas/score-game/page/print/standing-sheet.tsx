// The weekly sheet to pin up. The first page has the table, last night, the next lanes and the highs; the second, the teams.
import * as core from '@glibwon/core/page';
import { Places } from '../league/awards.tsx';
import { NextNight } from '../league/schedule.tsx';
import { linkTo, type Scope } from '../shell/links.ts';
import {
  ButtonLink,
  Card,
  formatNight,
  Heading,
  type InSeason,
  isolateNames,
  List,
  PlayerLink,
  PrintButton,
  TeamLink,
} from '../shell/parts.tsx';
import { Table, TableCard } from '../shell/table.tsx';

type Standings = Omit<core.Standings, 'warnings'>;

/** These keep a very large league's sheet within a reply. */
const MOST = { teams: 100, players: 30, substitutes: 100, sections: 6, places: 4 };

export function StandingSheet({ scope, season }: InSeason) {
  const [schedule, standings] = [core.listSchedule(season), core.computeStandings(season)];
  const last = core.findLastNight(season.nights, schedule);
  const squads = core.listSquads(season);
  const week = schedule.find(({ night }) => night === last?.name)?.week;
  const when = last
    ? [week && `week ${week} of ${schedule.length}`, formatNight(last.name)]
    : ['before the first night'];
  const changes = standings.adjustments?.slice(-MOST.places).map((each) => isolateNames(core.describeAdjustment(each)));
  return (
    <>
      <Heading title={season.rules.title} facts={['Standing sheet', ...when]}>
        <ButtonLink href={linkTo('pageScoreSheets', scope)} text="Blank score sheets" />
        <PrintButton />
      </Heading>
      <div class="paper">
        <Points scope={scope} tables={core.listShownTables(season, standings)} />
        <List kind="notes" items={changes ?? []} />
        <div class="columns wide-first">
          {last && <LastNight scope={scope} night={last} />}
          <NextNight scope={scope} season={season} />
        </div>
        <Highs scope={scope} season={season} squads={squads} />
        <OtherPlayers squads={squads} players={standings.players} />
        <Rosters scope={scope} squads={squads} rules={season.rules} />
      </div>
    </>
  );
}

/** In a split season the part that is being played decides the order, and the whole season stands beside it. */
function Points({ scope, tables }: { scope: Scope; tables: core.ShownTable[] }) {
  const [part, table = []] = [
    tables.find(({ kind }) => kind === 'part'),
    tables.find(({ kind }) => kind === 'season')?.rows,
  ];
  const whole = new Map(table.map((row) => [row.team, row]));
  const hasDivisions = table.some(({ division }) => division);
  const rows = (part?.rows ?? table)
    .slice(0, MOST.teams)
    .map(({ rank, team, division, won, lost, matches, pins, pinsWithHandicap }) => {
      const season = part ? [whole.get(team)?.won, whole.get(team)?.lost] : [];
      const figures = [won, lost, matches, pins, pinsWithHandicap, ...season];
      return [
        rank,
        <TeamLink scope={scope} name={team} />,
        ...figures,
        ...(hasDivisions ? [division && <bdi>{division}</bdi>] : []),
      ];
    });
  const headings = ['#', 'Team', 'Won', 'Lost', 'Played', 'Pins', 'With hcp'];
  const more = [...(part ? ['Season won', 'Season lost'] : []), ...(hasDivisions ? ['Division'] : [])];
  const label = part?.title ?? 'League table';
  return (
    rows.length > 0 && (
      <TableCard
        label={label}
        kind="long"
        headings={[...headings, ...more]}
        rows={rows}
        minor={['Played', 'Pins', 'With hcp', ...more]}
      />
    )
  );
}

/** A row for each match, with the two teams facing each other. */
function LastNight({ scope, night }: { scope: Scope; night: core.PlayedNight }) {
  const matches = core.sortMatches(night.matches).filter(({ sides }) => sides[0]?.sheet.team);
  const rows = matches.slice(0, MOST.teams).map(({ state, sides, contests }) => {
    const won = ({ sheet }: core.Side) => core.countPoints(contests, sheet.team);
    const [first, second] = sides.toSorted((a, b) => won(b) - won(a));
    const total = (side?: core.Side) => (side?.forfeits ? 'forfeit' : core.sum(side?.sheet.withHandicap ?? []) || null);
    const points = [first, second].flatMap((side) => (side ? won(side) : []));
    const result = contests.length > 0 ? points.join('–') : state === 'unpaired' ? null : state;
    const other = first?.against ? (
      <TeamLink scope={scope} name={first.against.name} />
    ) : state === 'unpaired' ? null : (
      'bye'
    );
    return [
      <TeamLink scope={scope} name={first?.sheet.team?.name ?? ''} />,
      total(first),
      <b>{result ?? '–'}</b>,
      total(second),
      other,
    ];
  });
  const headings = ['Team', 'Total', 'Points', 'Total', 'Against'];
  return (
    rows.length > 0 && (
      <TableCard
        label={`Last night: ${formatNight(night.name)}`}
        kind="facing"
        headings={headings}
        rows={rows}
        minor={['Total']}
      />
    )
  );
}

/** Where every regular is in a group, the groups' lists stand in for everyone's. */
function Highs({ scope, season, squads }: InSeason & { squads: core.Squad[] }) {
  const all = core.arrangeAwards(core.listAwards(season));
  const regulars = squads.flatMap((squad) => squad.regulars);
  const isGrouped = regulars.length > 0 && regulars.every(({ player }) => player.listed?.group);
  const sections = all.filter(({ group, lists }) => group || lists[0]?.of === 'team' || !isGrouped);
  return sections.slice(0, MOST.sections).map(({ title, lists }) => (
    <Card title={['Season highs: ', <bdi>{title}</bdi>]}>
      <div class="highs">
        {lists
          .filter(({ places }) => places[0]?.night)
          .map((list) => (
            <div>
              <h3>{list.title}</h3>
              <Places scope={scope} list={list} most={MOST.places} />
            </div>
          ))}
      </div>
    </Card>
  ));
}

function OtherPlayers({ squads, players }: { squads: core.Squad[]; players: Standings['players'] }) {
  const regulars = new Set(squads.flatMap((squad) => squad.regulars.map(({ player }) => player.name)));
  const others = players.filter(({ name }) => !regulars.has(name)).slice(0, MOST.substitutes);
  const items = others
    .sort((a, b) => core.compareTexts(a.name, b.name))
    .map(({ name, average, handicap, nextHandicap = handicap }) =>
      [<bdi>{name}</bdi>, average, <b>{nextHandicap}</b>].map((cell) => <span>{cell}</span>),
    );
  const title = `${squads.length > 0 ? 'Substitutes' : 'Players'}, with average and handicap`;
  return (
    items.length > 0 && (
      <Card title={title} kind="long">
        <List kind="others" items={items} />
      </Card>
    )
  );
}

function Rosters({ scope, squads, rules }: { scope: Scope; squads: core.Squad[]; rules: core.Rules }) {
  const headings = ['Avg', 'Hcp', 'Gms', 'Pins', 'HG', 'HS'];
  const tables = squads.slice(0, MOST.teams).map(({ team, regulars }) => {
    const rows = regulars.slice(0, MOST.players).map(({ player, average, handicap, tally }) => {
      return [
        <PlayerLink scope={scope} name={player.name} />,
        average,
        <b>{handicap ?? '–'}</b>,
        tally?.games ?? 0,
        tally && String(tally.total),
        tally?.highGame,
        tally?.highSeries,
      ];
    });
    return (
      <Table label={team.name} headings={[<bdi>{team.name}</bdi>, ...headings]} rows={rows} minor={headings.slice(3)} />
    );
  });
  return (
    tables.length > 0 && (
      <Card title={`Averages for the next match (${core.describeOwnHandicap(rules)})`} kind="rosters long">
        <div class="columns">{tables}</div>
        <p class="hint minor">Gms is games, HG high game, and HS high series.</p>
      </Card>
    )
  );
}
