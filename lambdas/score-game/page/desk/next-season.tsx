// The form that starts a league's next season, and what it carries over.
import { compareTexts, formatCount, GAMES_FOR_A_NEW_AVERAGE, LIMITS, type Rules } from '@glibwon/core/page';
import { linkTo, type Scope } from '../shell/links.ts';
import { Button, ButtonLink, Card, Field, Outcome, Who } from '../shell/parts.tsx';
import { TableCard } from '../shell/table.tsx';
import { DeskHeading } from './desk.tsx';
import { AudienceChoice } from './privacy.tsx';

type Heading = { scope: Scope; leagueTitle: string };
type NextSeasonProps = Heading & { rules: Rules; name: string; isPrivate: boolean; trouble?: string | undefined };

export function NextSeasonView({ scope, leagueTitle, rules, name, isPrivate, trouble }: NextSeasonProps) {
  const players = Object.entries(rules.players).sort(([a], [b]) => compareTexts(a, b));
  const rows = players.map(([player, { team = 'substitute', average }]) => [
    <Who name={<bdi>{player}</bdi>} facts={[team]} />,
    average ?? 'none',
  ]);
  const teams = formatCount(Object.keys(rules.teams).length, 'team');
  return (
    <div class="narrow">
      <DeskHeading title="Start next season" scope={scope} leagueTitle={leagueTitle} />
      {trouble && <Outcome kind="bad" text={`${trouble} Nothing was started.`} />}
      <Card>
        <p>
          The new season gets the rules as they last stood, {teams} and {formatCount(players.length, 'player')}. Hidden
          players stay hidden. Everyone's sign-in links open it, including the one for players and families. You make
          its schedule afterwards. This season stays as it is.
        </p>
        <p>
          Start it once this season's sheets are all in. From then on a captain's Tonight opens the new season, and a
          player with {GAMES_FOR_A_NEW_AVERAGE} games or more enters it with their average as it is now.
        </p>
        <form method="post" action={linkTo('pageNextSeasonForm', scope)}>
          <Field label="The new season's name" name="name" value={name} maxlength={LIMITS.nameCharacters} required />
          <AudienceChoice isPrivate={isPrivate} />
          <p class="actions wide">
            <Button class="main" text="Start it" />
          </p>
        </form>
      </Card>
      {rows.length > 0 && <TableCard label="Entering averages" headings={['Player', 'Avg']} rows={rows} />}
    </div>
  );
}

/** `desk` is the address of the next season's desk. */
export const StartedAlready = ({ scope, leagueTitle, desk }: Heading & { desk: string }) => (
  <div class="narrow">
    <DeskHeading title="The next season" scope={scope} leagueTitle={leagueTitle} />
    <Card>
      <p>This league's next season has been started, and it can have only one.</p>
      <ButtonLink href={desk} text="Open its desk" />
    </Card>
  </div>
);
