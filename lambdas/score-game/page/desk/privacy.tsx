// The form that says who may see a league, and which players are hidden.
import type { PrivacySetting } from '@glibwon/core/page';
import { linkTo, type Scope } from '../shell/links.ts';
import { Button, ButtonLink, Card, Field, Hidden, isolateNames, Outcome, Suggestions } from '../shell/parts.tsx';
import { DeskHeading } from './desk.tsx';

export const AUDIENCES = {
  public: 'Public: anyone who has the address',
  private: 'Private: only those who have a link',
};

type PrivacyProps = {
  scope: Scope;
  leagueTitle: string;
  setting: PrivacySetting;
  /** Those who could be hidden. */
  players: string[];
  notes: string[];
  isSaved: boolean;
  trouble?: string | undefined;
  hasOtherSeasons: boolean;
};

export const nameHiddenField = (name: string): string => `hidden ${encodeURIComponent(name)}`;

export const AudienceChoice = ({ isPrivate }: { isPrivate: boolean }) => (
  <fieldset class="question">
    <legend>Who may see the league's names and scores?</legend>
    {Object.entries(AUDIENCES).map(([value, text]) => (
      <label class="check">
        <input type="radio" name="audience" value={value} checked={isPrivate === (value === 'private')} />
        <span>{text}</span>
      </label>
    ))}
  </fieldset>
);

export function PrivacyView(props: PrivacyProps) {
  const { scope, leagueTitle, setting, players, notes, isSaved, trouble, hasOtherSeasons } = props;
  return (
    <div class="narrow">
      <DeskHeading title="Privacy" scope={scope} leagueTitle={leagueTitle} />
      {isSaved && <Outcome kind="good" text={`Saved. The league is ${setting.private ? 'private' : 'public'}.`} />}
      {trouble && <Outcome kind="bad" text={`${trouble} Nothing was saved.`} />}
      {notes.map((note) => (
        <Outcome kind="notice" text={note} />
      ))}
      <form method="post" action={linkTo('pagePrivacyForm', scope)}>
        <Hidden fields={{ opened: JSON.stringify(setting) }} />
        <Card>
          <AudienceChoice isPrivate={setting.private} />
          <p>Players and their families read a private league with a link of their own.</p>
          <ButtonLink href={linkTo('pageLinks', scope, { reader: 1 })} text="Show their link" />
        </Card>
        <Card title="Hidden players">
          <p>
            To anyone who is not signed in to the league, a hidden player is Player 1, Player 2 and so on. Their games
            still count.{' '}
            {hasOtherSeasons && "Each season has its own setting, so hide them on the other seasons' desks too."}
          </p>
          {setting.hidden.map((name) => (
            <label class="check">
              <input type="checkbox" name={nameHiddenField(name)} checked />
              <span>{isolateNames(`Hide ${name}`)}</span>
            </label>
          ))}
          <Field label="Hide a player" name="hide" list="players" autocomplete="off" />
          <Suggestions id="players" names={players} />
        </Card>
        <p class="actions wide">
          <Button class="main" text="Save" />
        </p>
      </form>
    </div>
  );
}
