// The weekly sheet to pin up. It has the table, last night, the next lanes, the highs and the teams.
import { compareTexts, listWords, type MatchLine, type StandingSheetPage } from '@glibwon/core/page';
import { MOST_SECTIONS, Places } from '../league/awards.tsx';
import { type ExtraColumn, PointsTable } from '../league/points-table.tsx';
import { NextNight, TeamInMatch } from '../league/schedule.tsx';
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
} from '../shell/parts.tsx';
import { Table } from '../shell/table.tsx';

type Props = { scope: Scope; page: StandingSheetPage };

/** These keep a very large league's sheet within a reply. */
const MOST = { teams: 100, players: 30, substitutes: 100, notes: 20 };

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
        <List kind="notes" items={page.footnotes.slice(-MOST.notes).map(isolateNames)} />
        <Unfinished scope={scope} page={page} />
        <div class="columns wide-first">
          <LastNight scope={scope} page={page} />
          <NextNight scope={scope} night={page.nextNight} />
        </div>
        <Highs scope={scope} page={page} />
        <Rosters scope={scope} page={page} />
        <OtherPlayers scope={scope} page={page} />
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
  const rows = lastNight.matches.slice(0, MOST.teams).map((match) => {
    const { against, target, state } = match;
    const [first, second] = match.sides;
    const bye = state === 'unpaired' ? null : 'bye';
    return [
      <TeamInMatch scope={scope} name={first?.team ?? ''} forfeits={first?.forfeits} />,
      drawTotal(first),
      <b>{describePoints(match)}</b>,
      target === undefined ? drawTotal(second) : `${target}*`,
      against ? <TeamInMatch scope={scope} name={against} forfeits={second?.forfeits} /> : bye,
    ];
  });
  const headings = ['Team', 'Total', 'Points', 'Total', 'Against'];
  const label = `Last night: ${formatNight(lastNight.night)}`;
  return (
    <Card title={label} kind="facing">
      <Table label={label} headings={headings} rows={rows} minor={['Total']} />
      {lastNight.matches.some(({ target }) => target !== undefined) && (
        <p class="hint minor">* The pins needed. Neither total has a handicap.</p>
      )}
    </Card>
  );
}

function drawTotal(side: MatchLine['sides'][number] | undefined): number | null {
  return side?.total && !side.forfeits ? side.total : null;
}

function describePoints({ isDecided, state, sides }: MatchLine): string {
  if (isDecided) return sides.map(({ points }) => points).join('–');
  return state === 'unpaired' ? '–' : state;
}

function Unfinished({ page: { unfinished } }: Props) {
  if (unfinished.length === 0) return null;
  const named = unfinished
    .slice(-MOST.notes)
    .map(({ night, team, opponent }) => `${team} against ${opponent ?? 'a bye'} (${formatNight(night)})`);
  if (unfinished.length > named.length) named.push(`${unfinished.length - named.length} earlier`);
  return <p class="hint">{isolateNames(`Not yet in the table: ${listWords(named)}.`)}</p>;
}

function Highs({ scope, page }: Props) {
  if (page.highs.length === 0) return null;
  const sections = page.highs.slice(0, MOST_SECTIONS).map(({ title, lists }) => (
    <div class="highs">
      {lists.map((list) => (
        <div>
          <h3>
            <bdi>{title}</bdi>: {list.title.toLowerCase()}
          </h3>
          <Places scope={scope} list={list} />
        </div>
      ))}
    </div>
  ));
  return (
    <Card title="Season highs" kind="long">
      {sections}
    </Card>
  );
}

function OtherPlayers({ page: { otherPlayers, teams, hasHandicaps } }: Props) {
  if (otherPlayers.length === 0) return null;
  const byName = otherPlayers.slice(0, MOST.substitutes).sort((a, b) => compareTexts(a.name, b.name));
  const items = byName.map(({ name, average, handicap, nextHandicap = handicap }) =>
    [<bdi>{name}</bdi>, average, hasHandicaps && <b>{nextHandicap}</b>].map((cell) => <span>{cell}</span>),
  );
  return (
    <Card
      title={`${teams.length > 0 ? 'Substitutes' : 'Players'}, with average${hasHandicaps ? ' and handicap' : ''}`}
      kind="long"
    >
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
      <Table
        label={name}
        headings={[<bdi>{name}</bdi>, 'Avg', 'Hcp', 'Gms', ...minor]}
        rows={rows}
        minor={minor}
        without={!page.hasHandicaps && 'Hcp'}
      />
    );
  });
  return (
    <Card title={`Averages for the next match (${page.handicap})`} kind="rosters long">
      <div class="columns">{tables}</div>
      <p class="hint minor">Gms is games, HG high game, and HS high series.</p>
    </Card>
  );
}
