// Who recorded a sheet, and the forms that correct it, withdraw it or bring it back.
import { describeChange, describeTime, formatCount, formatNight, type SheetIdentity } from '@glibwon/core/page';
import { linkTo, linkToSheet, type Scope } from '../shell/links.ts';
import { Button, ButtonLink, Card, Heading, Hidden, isolateNames, Link, Outcome } from '../shell/parts.tsx';

type Changed = Pick<SheetIdentity, 'door' | 'source' | 'changedAt' | 'changedBy'>;

type ChangeProps = {
  scope: Scope;
  sheet: Changed;
  timeZone: string | undefined;
  isSignedIn: boolean;
  /** The address of the form that corrects the sheet, if the visitor may do so. */
  correction: string | undefined;
  /** Why the visitor's last change failed. */
  trouble?: string | undefined;
};

export function ChangeCard({ scope, sheet, timeZone, isSignedIn, correction, trouble }: ChangeProps) {
  const signIn = linkTo('pageSignIn', {}, { next: linkToSheet(sheet, scope) });
  return (
    <Card title="Is something wrong?" kind="narrow screen" id="change">
      {trouble && <Outcome kind="bad" text={trouble} />}
      {sheet.door === 'upload' ? (
        <UploadRemedy source={sheet.source} time={describeTime(sheet.changedAt, timeZone, formatNight)} />
      ) : (
        <p>{isolateNames(`Recorded ${describeChange(sheet, timeZone, formatNight)}.`)}</p>
      )}
      {sheet.door === 'api' && !isSignedIn && <ButtonLink href={signIn} text="Sign in to correct or withdraw it" />}
      {sheet.door === 'api' && isSignedIn && !correction && <p>Only the secretary can change this sheet.</p>}
      {correction && (
        <>
          <ButtonLink href={correction} text="Correct it" />
          <details>
            <summary>Withdraw it</summary>
            <p>Its games will no longer count. You can undo this.</p>
            <WithdrawButton scope={scope} sheet={sheet} text="Yes, withdraw it" />
          </details>
        </>
      )}
    </Card>
  );
}

const linkToChange = ({ source }: Changed, scope: Scope) => linkTo('pageChange', scope, { id: source });

export const WithdrawButton = ({ scope, sheet, text }: { scope: Scope; sheet: Changed; text: string }) => (
  <form method="post" action={linkToChange(sheet, scope)}>
    <Hidden fields={{ action: 'withdraw', opened: String(sheet.changedAt) }} />
    <Button class="danger" text={text} />
  </form>
);

const UploadRemedy = ({ source, time }: { source: string; time: string }) => (
  <>
    <p>
      This sheet was uploaded on {time}, as <code dir="auto">{source}</code>.
    </p>
    <p>To correct it, whoever uploaded it mends the file and uploads it again. To withdraw it, they delete the file.</p>
  </>
);

type WithdrawnProps = {
  scope: Scope;
  sheet: Changed & { games: number; team: string | null };
  timeZone: string | undefined;
  /** What the withdrawal did to finished matches. */
  effect: string | undefined;
  mayUndo: boolean;
  trouble: string | undefined;
};

export const WithdrawnView = ({ scope, sheet, timeZone, effect, mayUndo, trouble }: WithdrawnProps) => (
  <>
    <Heading title={sheet.team ?? 'Scoresheet'} facts={[`Recorded ${describeChange(sheet, timeZone, formatNight)}`]} />
    <Card kind="narrow">
      {trouble && <Outcome kind="bad" text={trouble} />}
      <Outcome kind="good" text={sheet.games > 0 ? `Withdrawn: ${formatCount(sheet.games, 'game')}.` : 'Withdrawn.'} />
      {effect && <Outcome kind="notice" text={effect} />}
      {!mayUndo && <p>Only the secretary can undo this.</p>}
      <form class="actions" method="post" action={linkToChange(sheet, scope)}>
        <Hidden fields={{ opened: String(sheet.changedAt) }} />
        {mayUndo && <Button class="main" name="action" value="undo" text="Undo" />}
        <Link class="button" href={linkTo('pageLeague', scope)} text="See the league" />
      </form>
    </Card>
  </>
);
