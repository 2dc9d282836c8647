// Who plays whom, when, and on which lanes.

import { findNextNight, type LeagueHeader, type ScheduledMatch, type ScheduledNight } from '@glibwon/core/page';
import { linkTo, type Scope, type SeasonScope } from '../shell/links.ts';
import { ButtonLink, Card, formatNight, NightLink, TeamLink } from '../shell/parts.tsx';
import { Table } from '../shell/table.tsx';
import { FilterNotice } from './filter.tsx';
import { LeagueHeading } from './heading.tsx';

type ScheduleProps = { scope: SeasonScope; header: LeagueHeader; schedule: ScheduledNight[] };
type NightProps = { scope: Scope; night: ScheduledNight; isNext?: boolean };

/** Keeps the largest league's page quick, and within a reply. */
const MOST_MATCHES_IN_A_GROUP = 1500;

export function ScheduleView({ scope, header, schedule }: ScheduleProps) {
  const select = (wanted: ScheduledNight['stage']) => schedule.filter(({ stage }) => stage === wanted);
  const played = select('played');
  // The latest night is what people look for first, while its sheets are still coming in.
  const stillComingIn = played.at(-1)?.missing.length ? played.splice(-1) : [];
  const next = findNextNight(schedule);
  const matchesANight = Math.max(1, ...schedule.map(({ matches }) => matches.length));
  const most = Math.floor(MOST_MATCHES_IN_A_GROUP / matchesANight) || 1;
  const drawGroup = (title: string, nights: ScheduledNight[], id?: string) =>
    nights.length > 0 && (
      <>
        <h2 class="section" id={id}>
          {title}
        </h2>
        <div class="cards">
          {nights.slice(0, most).map((night) => (
            <NightCard scope={scope} night={night} isNext={night === next} />
          ))}
        </div>
        {nights.length > most && <p class="hint">{`These are ${most} of ${nights.length} nights.`}</p>}
      </>
    );
  return (
    <>
      <LeagueHeading page="pageSchedule" scope={scope} header={header} title="Schedule" />
      <FilterNotice scope={scope} linkWith={(other) => linkTo('pageSchedule', other)} ignoresDates />
      {schedule.length === 0 && (
        <Card>
          <p>This league has no schedule. Its secretary can make one at the desk.</p>
        </Card>
      )}
      {next && played.length > 0 && (
        <p class="actions">
          <ButtonLink href="#played" text="Go to the nights played" />
        </p>
      )}
      {drawGroup('Under way', [...stillComingIn, ...select('begun')])}
      {drawGroup('To come', select('to come'))}
      {drawGroup('Played', played.toReversed(), 'played')}
    </>
  );
}

export function NextNight({ scope, night }: { scope: Scope; night: ScheduledNight | undefined }) {
  if (!night) return null;
  return (
    <Card title={`Next: ${nameWeek(night)}`} kind="next">
      <Matches scope={scope} night={night} isNext />
    </Card>
  );
}

export function nameWeek({ week, night, position }: Pick<ScheduledNight, 'week' | 'night' | 'position'>): string {
  return `Week ${week}, ${formatNight(night)}${position ? ': position round' : ''}`;
}

export const TeamInMatch = ({ scope, name, forfeits }: { scope: Scope; name: string; forfeits?: boolean }) => (
  <>
    <TeamLink scope={scope} name={name} />
    {forfeits && <small>forfeit</small>}
  </>
);

export function Missing({ teams }: { teams: string[] }) {
  if (teams.length === 0) return null;
  return <p class="notice">No sheet yet from {teams.map((name, at) => [at > 0 && ', ', <bdi>{name}</bdi>])}.</p>;
}

function NightCard({ scope, night, isNext }: NightProps) {
  const { stage, missing, matches } = night;
  const blankSheets = linkTo('pageScoreSheets', { league: scope.league, game: scope.game }, { night: night.night });
  const hasSheet = ({ result, team, opponent }: ScheduledMatch) => result || (opponent && !missing.includes(team));
  const hasGames = stage !== 'to come' && matches.some(hasSheet);
  return (
    <section class={isNext ? 'card next' : 'card'}>
      <h3>{nameWeek(night)}</h3>
      <Matches scope={scope} night={night} isNext={isNext} />
      <Missing teams={missing} />
      <p class="actions">
        {hasGames && <NightLink class="button" scope={scope} night={night.night} text="See the games" />}
        {isNext && <ButtonLink href={blankSheets} text="Blank score sheets" />}
      </p>
    </section>
  );
}

/** A position round's pairs are shown only once it is the next night. */
function Matches({ scope, night, isNext }: NightProps) {
  const { matches, provisional, position, stage } = night;
  const hasResults = stage !== 'to come';
  if (!position && matches.length === 0) return <p class="hint">No play.</p>;
  if (position && (matches.length === 0 || !(isNext || hasResults)))
    return <p class="hint">First plays second, third plays fourth, and so on.</p>;
  const drawTeam = (name: string, { result }: ScheduledMatch) => (
    <TeamInMatch scope={scope} name={name} forfeits={result?.forfeiters.includes(name)} />
  );
  const rows = matches.map((match) => [
    match.lanes,
    drawTeam(match.team, match),
    match.opponent === null ? 'bye' : drawTeam(match.opponent, match),
    ...(hasResults ? [describeResult(match, night.missing)] : []),
  ]);
  const headings = ['Lanes', 'Team', 'Against', ...(hasResults ? ['Points'] : [])];
  return (
    <>
      <Table label={nameWeek(night)} kind="fixtures" headings={headings} rows={rows} />
      {provisional && <p class="hint">As the table stands. The sheets still to come may change it.</p>}
    </>
  );
}

function describeResult({ team, opponent, result }: ScheduledMatch, missing: string[]): string | null {
  if (result?.state === 'held' || result?.state === 'waiting') return result.state;
  if (result) return result.points.join('–');
  // A team that has a sheet, but not of this match, played someone else.
  const playedAnother = opponent !== null && [team, opponent].some((each) => !missing.includes(each));
  return playedAnother ? 'changed' : null;
}
