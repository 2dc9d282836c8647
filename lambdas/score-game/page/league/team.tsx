// A team's next match, its players, and its results.
import {
  formatOrdinal,
  listWords,
  type MemberLine,
  type Outlook,
  type TeamPage,
  type TeamResult,
  type TeamsNight,
} from '@glibwon/core/page';
import type { Child } from 'hono/jsx';
import { linkTo, type Scope, type SeasonScope } from '../shell/links.ts';
import { Card, Figures, formatNight, NightLink, PlayerLink, TeamLink } from '../shell/parts.tsx';
import { Table, TableCard } from '../shell/table.tsx';
import { FilterNotice } from './filter.tsx';
import { LeagueHeading } from './heading.tsx';
import { OwnPlace } from './places.tsx';
import { nameWeek } from './schedule.tsx';

export function TeamView({ scope, page }: { scope: SeasonScope; page: TeamPage }) {
  const { header, name, division, regulars, substitutes, results, outlook, hasHandicaps, laterNights } = page;
  const forNextMatch = hasHandicaps ? 'average and the handicap are those' : 'average is that';
  return (
    <>
      <LeagueHeading scope={scope} header={header} title={name} facts={[division]} />
      <FilterNotice scope={scope} linkWith={(other) => linkTo('pageTeam', other, { team: name })} />
      <div class="columns">
        <div>
          <TeamsOutlook scope={scope} outlook={outlook} />
          <Card title="Players">
            <Members scope={scope} label="Player" members={regulars} hasHandicaps={hasHandicaps} />
            <Members scope={scope} label="Substitute" members={substitutes} hasHandicaps={hasHandicaps} />
            <p class="hint">
              {regulars.length + substitutes.length > 0
                ? `The ${forNextMatch} for the next match.`
                : 'Nobody has played for this team yet.'}
            </p>
          </Card>
          {page.totals && <Totals {...page.totals} />}
          {page.rows.map((row) => (
            <TableRow {...row} />
          ))}
          <OwnPlace team={name} places={page.places} />
        </div>
        <div>
          {results.length > 0 && <Results scope={scope} results={results} />}
          {laterNights.length > 0 && <LaterNights scope={scope} nights={laterNights} />}
        </div>
      </div>
    </>
  );
}

const Totals = ({ total, games, average, highTotal }: NonNullable<TeamPage['totals']>) => (
  <Card title="Totals">
    <Figures named={{ Total: total, Games: games, Average: average, 'High total': highTotal }} />
  </Card>
);

/** The team's row of one table, with the columns that a phone leaves out there. */
function TableRow({ title, kind, row, teams }: TeamPage['rows'][number]) {
  const { rank, won, lost, unearned, matches, pins, pinsWithHandicap } = row;
  const points = { 'Points won': won, 'Points lost': lost, ...(unearned > 0 && { Unearned: unearned }) };
  const named = { ...points, Played: matches, Pins: pins, 'With hcp': pinsWithHandicap };
  // A division's figures are the same as the season's, so only the rank is shown.
  return (
    <Card title={[<bdi>{title}</bdi>, `: ${formatOrdinal(rank ?? 0)} of ${teams}`]}>
      {kind !== 'division' && <Figures named={named} />}
    </Card>
  );
}

const Opponent = ({ scope, name }: { scope: Scope; name: string | null }) =>
  name === null ? 'a bye' : <TeamLink scope={scope} name={name} />;

export function TeamsOutlook({ scope, outlook: { nextMatch, lateNights } }: { scope: Scope; outlook: Outlook }) {
  const sheets = lateNights.length > 1 ? 'sheets are' : 'sheet is';
  return (
    <>
      {lateNights.length > 0 && (
        <p class="notice">{`The team's ${sheets} still awaited for ${listWords(lateNights.map(formatNight))}.`}</p>
      )}
      {nextMatch && <NextMatch scope={scope} night={nextMatch} />}
    </>
  );
}

const NextMatch = ({ scope, night }: { scope: Scope; night: TeamsNight }) => (
  <Card title="Next match" kind="next">
    {night.match && (
      <p class="lead">
        Against <Opponent scope={scope} name={night.match.opponent} />, on lanes {night.match.lanes}
      </p>
    )}
    <p class="hint">
      {nameWeek(night)}
      {night.provisional && ', as the table stands'}
    </p>
  </Card>
);

type MembersProps = { scope: Scope; label: string; members: MemberLine[]; hasHandicaps: boolean };

function Members({ scope, label, members, hasHandicaps }: MembersProps) {
  if (members.length === 0) return null;
  const rows = members.map(({ name, average, handicap, games, highGame, highSeries }) => {
    return [<PlayerLink scope={scope} name={name} />, average, handicap, games, highGame, highSeries];
  });
  const minor = ['High game', 'High series'];
  return (
    <Table
      label={label}
      headings={[<bdi>{label}</bdi>, 'Avg', 'Hcp', 'Games', ...minor]}
      rows={rows}
      minor={minor}
      without={!hasHandicaps && 'Hcp'}
    />
  );
}

function Results({ scope, results }: { scope: Scope; results: TeamResult[] }) {
  const drawOpponent = ({ against, state }: TeamResult): Child => {
    if (against) return <TeamLink scope={scope} name={against} />;
    return state === 'unpaired' ? null : 'bye';
  };
  const rows = results
    .toReversed()
    .map((result) => [
      <NightLink scope={scope} night={result.night} />,
      drawOpponent(result),
      [
        describePoints(result),
        result.state === 'forfeit' && <small>{result.forfeits ? 'forfeited' : 'by forfeit'}</small>,
      ],
      result.withHandicap || null,
    ]);
  const headings = ['Night', 'Against', 'Won–lost', 'With hcp'];
  return <TableCard label="Results" kind="results" headings={headings} rows={rows} minor={['With hcp']} />;
}

function describePoints({ points, state }: TeamResult): string {
  if (points) return `${points.won}–${points.lost}`;
  return state === 'unpaired' ? '–' : state;
}

function LaterNights({ scope, nights }: { scope: Scope; nights: TeamsNight[] }) {
  const rows = nights.flatMap(({ night, position, match }): Child[][] => {
    if (position) return [[formatNight(night), 'Position round', null]];
    return match ? [[formatNight(night), <Opponent scope={scope} name={match.opponent} />, match.lanes]] : [];
  });
  return <TableCard label="After that" kind="results" headings={['Night', 'Against', 'Lanes']} rows={rows} />;
}
