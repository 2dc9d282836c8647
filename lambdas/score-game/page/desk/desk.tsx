// The secretary's desk: what is missing, what looks wrong, and the way to each form.
import * as core from '@glibwon/core/page';
import type { Child } from 'hono/jsx';
import { WithdrawButton } from '../scoresheet/change.tsx';
import { linkTo, linkToSheet, type Query, type Scope, type SeasonScope } from '../shell/links.ts';
import {
  Button,
  ButtonLink,
  Card,
  Field,
  formatNight,
  Heading,
  isolateNames,
  Link,
  List,
  Outcome,
} from '../shell/parts.tsx';
import { ChangedSheets, Displaced, type Displacement, TieCard } from './notices.tsx';
import { Warnings } from './warnings.tsx';

type DeskProps = {
  scope: SeasonScope;
  page: core.DeskPage;
  /** What came of the save that led here. */
  outcome: Child;
  displaced: Displacement | undefined;
  privacy: core.PrivacySetting;
  hasNextSeason: boolean;
  isOwner: boolean;
  withdrawn: core.SubmissionSummary[];
};

const MOST_TEAMS = core.LIMITS.teamsInALeague;

export const DeskHeading = ({ title, scope, leagueTitle }: { title: string; scope: Scope; leagueTitle: string }) => (
  <Heading title={title} facts={[leagueTitle]}>
    <ButtonLink href={linkTo('pageDesk', scope)} rel="prev" text="The desk" />
  </Heading>
);

const Choice = ({ href, text, hint }: { href: string; text: Child; hint?: Child }) => (
  <a href={href}>
    {text} {hint && <small>{hint}</small>}
  </a>
);

function summarisePrivacy({ private: isPrivate, hidden }: core.PrivacySetting): string {
  if (isPrivate) return 'private';
  return hidden.length > 0 ? `public, with ${core.formatCount(hidden.length, 'player')} hidden` : 'public';
}

export function DeskView(props: DeskProps) {
  const { scope, page, outcome, displaced, privacy, hasNextSeason, isOwner, withdrawn } = props;
  const edit = (query: Query) => linkTo('pageEdit', scope, query);
  const nights = page.scheduledNights;
  const teams = page.teams
    .slice(0, MOST_TEAMS)
    .map(({ name, players, left }) => (
      <Choice
        href={edit({ part: 'team', subject: name })}
        text={<bdi>{name}</bdi>}
        hint={left ? `out from ${formatNight(left)}` : core.formatCount(players, 'player')}
      />
    ));
  const league = [
    <Choice href={edit({ part: 'rules' })} text="Rules" hint={page.handicap} />,
    <Choice
      href={edit({ part: 'schedule' })}
      text="Schedule"
      hint={nights > 0 ? core.formatCount(nights, 'night') : 'none yet'}
    />,
    <Choice href={linkTo('pageLinks', scope)} text="Sign-in links" hint="for captains and players" />,
    <Choice href={linkTo('pagePrivacy', scope)} text="Privacy" hint={summarisePrivacy(privacy)} />,
    <Choice href={edit({ part: 'adjustments' })} text="Add or take points" />,
    <Choice href={linkTo('pageStandingSheet', scope)} text="Print the standing sheet" />,
    <Choice href={linkTo('pageScoreSheets', scope)} text="Print blank score sheets" />,
    <Choice href={edit({ part: 'file' })} text="The whole rules file" />,
    <Choice href={linkTo('pageRulesFile', scope)} text="Download league.yaml" />,
  ];
  const changes = [
    <Choice href={edit({ part: 'player' })} text="A player leaves or moves" />,
    <Choice href={edit({ part: 'drop-out' })} text="A team drops out" />,
    nights > 0 && <Choice href={edit({ part: 'snow' })} text="A night is snowed off" />,
    <Choice href={edit({ part: 'roll-offs' })} text="Roll-offs" />,
    <Choice href={linkTo('pageNextSeason', scope)} text={hasNextSeason ? 'The next season' : 'Start next season'} />,
  ].filter(Boolean);
  const roster = [
    ...teams,
    <Choice href={edit({ part: 'team' })} text="Substitutes" />,
    <Choice href={edit({ part: 'teams' })} text="Add teams" />,
    <Choice href={edit({ part: 'join' })} text="Join two names" />,
  ];
  return (
    <>
      <Heading title="Desk" facts={[page.title, !page.lacksGame && core.requireGame(scope.game).title]}>
        {isOwner && <ButtonLink href={linkTo('pageDesk')} text="Other leagues" />}
      </Heading>
      <div id="result" tabindex={-1}>
        {outcome}
      </div>
      <div class="columns">
        <div>
          {page.lacksGame && (
            <Card title="To begin">
              <p>The league has no game yet. Choose it in the rules, where the handicap and the points are too.</p>
              <Link class="button main" href={edit({ part: 'rules' })} text="Choose the game" />
            </Card>
          )}
          {!page.lacksGame && teams.length === 0 && (
            <Card title="To begin">
              <p>Add the teams, make a schedule if you want one, and send each captain their sign-in link.</p>
              <Link class="button main" href={edit({ part: 'teams' })} text="Add the teams" />
            </Card>
          )}
          {displaced && <Displaced scope={scope} {...displaced} />}
          {page.ties.map((tie) => (
            <TieCard scope={scope} tie={tie} />
          ))}
          <Sheets scope={scope} page={page} />
          <Warnings scope={scope} page={page} />
          <ChangedSheets scope={scope} page={page} />
          <WithdrawnLately scope={scope} withdrawn={withdrawn} />
        </div>
        <div>
          <Card title="The league">
            <List kind="choices" items={league} />
          </Card>
          {teams.length > 0 && (
            <Card title="When something changes">
              <List kind="choices" items={changes} />
            </Card>
          )}
          <Card title="Teams and players">
            <List kind="choices" items={roster} />
          </Card>
        </div>
      </div>
    </>
  );
}

function WithdrawnLately({ scope, withdrawn }: Pick<DeskProps, 'scope' | 'withdrawn'>) {
  const choices = withdrawn.map((sheet) => (
    <Choice
      href={linkToSheet(sheet, scope)}
      text={<bdi>{sheet.team ?? 'A sheet'}</bdi>}
      hint={formatNight(sheet.date)}
    />
  ));
  return (
    choices.length > 0 && (
      <Card title="Withdrawn lately">
        <List kind="choices" items={choices} />
      </Card>
    )
  );
}

type ListedSheet = core.SubmissionSummary & Pick<core.SheetIdentity, 'changedAt' | 'changedBy'>;
type RescueProps = Pick<DeskProps, 'scope' | 'withdrawn'> & {
  reason: string;
  timeZone: string | undefined;
  largest: ListedSheet[];
  latest: ListedSheet[];
};

/** The desk of a season that is past its limits. It has what the secretary needs to bring the season back within them. */
export function RescueDesk({ scope, reason, timeZone, largest, latest, withdrawn }: RescueProps) {
  const drawSheet = (sheet: ListedSheet) => (
    <>
      <p>
        <bdi>{sheet.team ?? 'A sheet'}</bdi>: {core.formatCount(sheet.games, 'game')},{' '}
        {isolateNames(`recorded ${core.describeChange(sheet, timeZone, formatNight)}.`)}
      </p>
      <div class="actions">
        <ButtonLink href={linkToSheet(sheet, scope)} text="Open it" />
        {sheet.door === 'api' && <WithdrawButton scope={scope} sheet={sheet} text="Withdraw it" />}
      </div>
    </>
  );
  return (
    <div class="narrow">
      <Heading title="Desk" facts={[core.requireGame(scope.game).title]} />
      <Card>
        <Outcome kind="bad" text={reason} />
        <p>If a captain's link is being misused, revoke it first.</p>
        <ButtonLink href={linkTo('pageLinks', scope)} text="Sign-in links" />
      </Card>
      <Card title="The largest sheets">
        <List kind="warnings" items={largest.map(drawSheet)} />
      </Card>
      <Card title="The latest sheets">
        <List kind="warnings" items={latest.map(drawSheet)} />
      </Card>
      <WithdrawnLately scope={scope} withdrawn={withdrawn} />
    </div>
  );
}

function Sheets({ scope, page }: Pick<DeskProps, 'scope' | 'page'>) {
  const open = page.openNights.filter(({ teams }) => teams.length > 0);
  const blocks = open.map(({ night, teams }) => {
    const linkToGrid = (team: string) =>
      linkTo('pageTonight', scope, { team, night: core.isWeek(night) ? undefined : night });
    return (
      <>
        <h3>Still to come for {formatNight(night)}</h3>
        <p class="actions missing">
          {teams.slice(0, MOST_TEAMS).map((name) => (
            <ButtonLink href={linkToGrid(name)} text={<bdi>{name}</bdi>} />
          ))}
        </p>
      </>
    );
  });
  const complete = open.length === 0 && page.openNights.at(-1)?.night;
  const choices = [
    page.hasRecap && <Choice href={linkTo('pageNight', scope)} text="See the latest night" />,
    <Choice href={linkTo('pageTonight', scope)} text="Fill in a team's sheet" />,
    <Choice href={linkTo('pageEnter', scope)} text="Paste a sheet, or choose files" />,
  ].filter(Boolean);
  return (
    <Card title="Sheets">
      {blocks}
      {complete && <p>Every sheet of {formatNight(complete)} is in.</p>}
      <List kind="choices" items={choices} />
    </Card>
  );
}

type OwnersProps = {
  leagues: { league: string; title: string }[];
  start?: string | undefined;
  game?: string | undefined;
  trouble?: string | undefined;
};

export const OwnersDesk = ({ leagues, start, game, trouble }: OwnersProps) => (
  <div class="narrow">
    <Heading title="Desk" facts={['Every league']} />
    {leagues.length > 0 && (
      <Card title="Choose a league">
        <List
          kind="choices"
          items={leagues.map(({ league, title }) => (
            <Choice href={linkTo('pageDesk', { league })} text={<bdi>{title}</bdi>} />
          ))}
        />
      </Card>
    )}
    <Card title="Start a league">
      {trouble && <Outcome kind="bad" text={trouble} />}
      <form class="fields" action={linkTo('pageDesk')}>
        <Field label="Its name" name="start" value={start} maxlength={core.LIMITS.nameCharacters} required />
        <Field label="Its game">
          <select name="game" required>
            <option value="">Choose</option>
            {core.listGameNames('team').map((name) => (
              <option value={name} selected={name === game}>
                {core.requireGame(name).title}
              </option>
            ))}
          </select>
        </Field>
        <Button class="main" text="Go on to its rules" />
      </form>
    </Card>
  </div>
);
