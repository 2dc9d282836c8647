// The weekly sheet to pin up. The first page has the table, last night, the next lanes and the highs; the second, the teams.
import { compareTexts, type MatchLine, type StandingSheetPage } from '@glibwon/core/page';
import type { Child } from 'hono/jsx';
import { Places } from '../league/awards.tsx';
import { type ExtraColumn, PointsTable } from '../league/points-table.tsx';
import { NextNight } from '../league/schedule.tsx';
import { linkTo, type Scope } from '../shell/links.ts';
import {
  ButtonLink,
  Card,
  formatNight,
  Heading,
  isolateNames,
  List,
  PlayerLink,
  PrintButton,
  TeamLink,
} from '../shell/parts.tsx';
import { Table, TableCard } from '../shell/table.tsx';

type Props = { scope: Scope; page: StandingSheetPage };

/** These keep a very large league's sheet within a reply. */
const MOST = { teams: 100, players: 30, substitutes: 100, sections: 6, places: 4, adjustments: 4 };

export function StandingSheet({ scope, page }: Props) {
  const { lastNight } = page;
  const week = lastNight?.week && `week ${lastNight.week} of ${page.weeks}`;
  const when = lastNight ? formatNight(lastNight.night) : 'before the first night';
  return (
    <>
      <Heading title={page.title} facts={['Standing sheet', week, when]}>
        <ButtonLink href={linkTo('pageScoreSheets', scope)} text="Blank score sheets" />
        <PrintButton />
      </Heading>
      <div class="paper">
        <Points scope={scope} page={page} />
        <List kind="notes" items={page.footnotes.slice(-MOST.adjustments).map(isolateNames)} />
        <div class="columns wide-first">
          <LastNight scope={scope} page={page} />
          <NextNight scope={scope} night={page.nextNight} />
        </div>
        <Highs scope={scope} page={page} />
        <OtherPlayers scope={scope} page={page} />
        <Rosters scope={scope} page={page} />
      </div>
    </>
  );
}

/** In a split season the part that is being played decides the order, and the whole season stands beside it. */
function Points({ scope, page: { tables } }: Props) {
  const [shown] = tables;
  if (!shown) return null;
  const extra: ExtraColumn[] = [];
  if (shown.kind === 'part') {
    const season = new Map(tables.find(({ kind }) => kind === 'season')?.rows.map((row) => [row.team, row]));
    extra.push({ heading: 'Season won', drawCell: ({ team }) => season.get(team)?.won });
    extra.push({ heading: 'Season lost', drawCell: ({ team }) => season.get(team)?.lost });
  }
  if (shown.rows.some(({ division }) => division))
    extra.push({ heading: 'Division', drawCell: ({ division }) => division && <bdi>{division}</bdi> });
  return (
    <Card title={shown.title} kind="long">
      <PointsTable scope={scope} title={shown.title} rows={shown.rows.slice(0, MOST.teams)} extra={extra} />
    </Card>
  );
}

/** A row for each match, with the two teams facing each other. */
function LastNight({ scope, page: { lastNight } }: Props) {
  if (!lastNight?.matches.length) return null;
  const drawTotal = (side: MatchLine['sides'][number] | undefined) =>
    side?.forfeits ? 'forfeit' : side?.withHandicap || null;
  const drawOpponent = ({ against, state }: MatchLine): Child => {
    if (against) return <TeamLink scope={scope} name={against} />;
    return state === 'unpaired' ? null : 'bye';
  };
  const rows = lastNight.matches.slice(0, MOST.teams).map((match) => {
    const [first, second] = match.sides;
    const team = <TeamLink scope={scope} name={first?.team ?? ''} />;
    return [team, drawTotal(first), <b>{describePoints(match)}</b>, drawTotal(second), drawOpponent(match)];
  });
  const headings = ['Team', 'Total', 'Points', 'Total', 'Against'];
  const label = `Last night: ${formatNight(lastNight.night)}`;
  return <TableCard label={label} kind="facing" headings={headings} rows={rows} minor={['Total']} />;
}

function describePoints({ isDecided, state, sides }: MatchLine): string {
  if (isDecided) return sides.map(({ points }) => points).join('–');
  return state === 'unpaired' ? '–' : state;
}

function Highs({ scope, page }: Props) {
  return page.highs.slice(0, MOST.sections).map(({ title, lists }) => (
    <Card title={['Season highs: ', <bdi>{title}</bdi>]}>
      <div class="highs">
        {lists.map((list) => (
          <div>
            <h3>{list.title}</h3>
            <Places scope={scope} list={list} most={MOST.places} />
          </div>
        ))}
      </div>
    </Card>
  ));
}

function OtherPlayers({ page: { otherPlayers, teams } }: Props) {
  if (otherPlayers.length === 0) return null;
  const byName = otherPlayers.slice(0, MOST.substitutes).sort((a, b) => compareTexts(a.name, b.name));
  const items = byName.map(({ name, average, handicap, nextHandicap = handicap }) =>
    [<bdi>{name}</bdi>, average, <b>{nextHandicap}</b>].map((cell) => <span>{cell}</span>),
  );
  return (
    <Card title={`${teams.length > 0 ? 'Substitutes' : 'Players'}, with average and handicap`} kind="long">
      <List kind="others" items={items} />
    </Card>
  );
}

function Rosters({ scope, page }: Props) {
  if (page.teams.length === 0) return null;
  const minor = ['Pins', 'HG', 'HS'];
  const tables = page.teams.slice(0, MOST.teams).map(({ name, regulars }) => {
    const rows = regulars.slice(0, MOST.players).map((player) => [
      <PlayerLink scope={scope} name={player.name} />,
      player.average,
      <b>{player.handicap ?? '–'}</b>,
      player.games,
      // As text, so that no commas widen these narrow tables.
      player.total?.toString(),
      player.highGame,
      player.highSeries,
    ]);
    return (
      <Table label={name} headings={[<bdi>{name}</bdi>, 'Avg', 'Hcp', 'Gms', ...minor]} rows={rows} minor={minor} />
    );
  });
  return (
    <Card title={`Averages for the next match (${page.handicap})`} kind="rosters long">
      <div class="columns">{tables}</div>
      <p class="hint minor">Gms is games, HG high game, and HS high series.</p>
    </Card>
  );
}
