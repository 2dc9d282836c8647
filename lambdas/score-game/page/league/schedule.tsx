// Who plays whom, when, and on which lanes.
import * as core from '@glibwon/core/page';
import { linkTo, type Scope } from '../shell/links.ts';
import { ButtonLink, Card, formatNight, type InSeason, NightLink, TeamLink } from '../shell/parts.tsx';
import { Table } from '../shell/table.tsx';
import { LeagueHeading } from './heading.tsx';

type NightProps = { scope: Scope; night: core.ScheduledNight; isNext?: boolean };

/** Keeps the largest league's page quick, and within a reply. */
const MOST_MATCHES_IN_A_GROUP = 1500;
const STATES: Partial<Record<core.Match['state'], string>> = { held: 'held', waiting: 'waiting' };

export function ScheduleView({ scope, season }: InSeason) {
  const schedule = core.listSchedule(season);
  const select = (wanted: core.ScheduledNight['stage']) => schedule.filter(({ stage }) => stage === wanted);
  const played = select('played');
  // The latest night is what people look for first, while its sheets are still coming in.
  const tonight = [...(played.at(-1)?.missing[0] ? played.splice(-1) : []), ...select('begun')];
  const next = core.findNextNight(schedule);
  const matchesANight = Math.max(1, ...schedule.map(({ fixtures }) => fixtures.length));
  const most = Math.floor(MOST_MATCHES_IN_A_GROUP / matchesANight) || 1;
  const group = (title: string, nights: core.ScheduledNight[], id?: string) =>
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
      <LeagueHeading page="pageSchedule" scope={scope} season={season} title="Schedule" />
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
      {group('Under way', tonight)}
      {group('To come', select('to come'))}
      {group('Played', played.reverse(), 'played')}
    </>
  );
}

export function NextNight({ scope, season }: InSeason) {
  const night = core.findNextNight(core.listSchedule(season));
  return (
    night && (
      <Card title={`Next: ${describeNight(night)}`} kind="next">
        <Fixtures scope={scope} night={night} isNext />
      </Card>
    )
  );
}

export function describeNight({ week, night, position }: core.ScheduledNight): string {
  return `Week ${week}, ${formatNight(night)}${position ? ': position round' : ''}`;
}

export const Missing = ({ teams }: { teams: core.Team[] }) =>
  teams.length > 0 && (
    <p class="notice">No sheet yet from {teams.map(({ name }, at) => [at > 0 && ', ', <bdi>{name}</bdi>])}.</p>
  );

function NightCard({ scope, night, isNext }: NightProps) {
  const { stage, missing, fixtures } = night;
  const sheets = linkTo('pageScoreSheets', { league: scope.league, game: scope.game }, { night: night.night });
  return (
    <section class={isNext ? 'card next' : 'card'}>
      <h3>{describeNight(night)}</h3>
      <Fixtures scope={scope} night={night} isNext={isNext} />
      <Missing teams={missing} />
      <p class="actions">
        {stage !== 'to come' &&
          fixtures.some(({ teams: [team, other], match }) => match || (other !== 'bye' && !missing.includes(team))) && (
            <NightLink class="button" scope={scope} night={night.night} text="See the games" />
          )}
        {isNext && <ButtonLink href={sheets} text="Blank score sheets" />}
      </p>
    </section>
  );
}

/** A position round's pairs are shown only once it is the next night. */
function Fixtures({ scope, night, isNext }: NightProps) {
  const { fixtures, provisional, position, stage } = night;
  const hasResults = stage !== 'to come';
  if (!position && fixtures.length === 0) return <p class="hint">No play.</p>;
  if (position && (fixtures.length === 0 || !(isNext || hasResults)))
    return <p class="hint">First plays second, third plays fourth, and so on.</p>;
  const rows = fixtures.map(({ lanes, teams: [team, other], match }) => {
    const opponent = other === 'bye' ? 'bye' : <TeamLink scope={scope} name={other.name} />;
    const points = [team, other].flatMap((each) =>
      each === 'bye' ? [] : core.countPoints(match?.contests ?? [], each),
    );
    const isOverruled = other !== 'bye' && [team, other].some((each) => !night.missing.includes(each));
    const result = match ? (STATES[match.state] ?? points.join('–')) : isOverruled ? 'changed' : null;
    return [lanes, <TeamLink scope={scope} name={team.name} />, opponent, ...(hasResults ? [result] : [])];
  });
  const headings = ['Lanes', 'Team', 'Against', ...(hasResults ? ['Points'] : [])];
  return (
    <>
      <Table label={describeNight(night)} kind="fixtures" headings={headings} rows={rows} />
      {provisional && <p class="hint">As the table stands. The sheets still to come may change it.</p>}
    </>
  );
}
