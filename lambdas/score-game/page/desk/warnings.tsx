// The season's warnings, each with the way to its night and its sheets, and any remedy that takes one tap.
import * as core from '@glibwon/core/page';
import { linkTo, linkToSheet, type Scope } from '../shell/links.ts';
import { Button, ButtonLink, Card, Hidden, isolateNames, List, NightLink } from '../shell/parts.tsx';
import { DisputedSheet } from './disputed-sheet.tsx';

type Props = { scope: Scope; warning: core.DeskWarning };

const ORDINALS = ['first', 'second', 'third', 'fourth'];

export function Warnings({ scope, page: { warnings, timeZone } }: { scope: Scope; page: core.DeskPage }) {
  const items = warnings.map((warning) => (
    <>
      <p>{isolateNames(core.describeWarning(warning, timeZone, core.formatNight))}</p>
      {warning.contents &&
        listSheets(warning).map((sheet, at) => (
          <DisputedSheet
            scope={scope}
            sheet={sheet}
            name={nameSheet(at, 2)}
            contents={warning.contents?.get(sheet.digest)}
          />
        ))}
      <div class="actions">
        <Remedies scope={scope} warning={warning} />
        <Places scope={scope} warning={warning} />
      </div>
    </>
  ));
  return (
    <Card title="Warnings" kind="screen" id="warnings">
      {items.length > 0 ? <List kind="warnings" items={items} /> : <p>Nothing looks wrong.</p>}
    </Card>
  );
}

const nameSheet = (at: number, count: number) => (count > 1 ? `the ${ORDINALS[at]} sheet` : 'the sheet');

/** In the order in which the sentence names them. */
function listSheets({ code, sheets = [] }: core.Warning): core.SheetIdentity[] {
  return code === 'replaced' ? sheets.toReversed() : sheets.slice(0, ORDINALS.length);
}

function Places({ scope, warning }: Props) {
  const sheets = warning.contents ? [] : listSheets(warning);
  const hasNight = 'night' in warning && warning.code !== 'missing' && warning.code !== 'adjustment';
  return (
    <>
      {hasNight && <NightLink class="button" scope={scope} night={warning.night} text="See the night" />}
      {sheets.map((sheet, at) => (
        <ButtonLink href={linkToSheet(sheet, scope)} text={`Open ${nameSheet(at, sheets.length)}`} />
      ))}
    </>
  );
}

function Remedies({ scope, warning }: Props) {
  const edit = (part: string, text: string) => <ButtonLink href={linkTo('pageEdit', scope, { part })} text={text} />;
  const fillIn = (team: string, night: string) =>
    !core.isWeek(night) && (
      <ButtonLink href={linkTo('pageTonight', scope, { team, night })} text={['The sheet of ', <bdi>{team}</bdi>]} />
    );
  switch (warning.code) {
    case 'players-alike':
    case 'teams-alike':
      return <Join scope={scope} kind={warning.code === 'teams-alike' ? 'team' : 'player'} names={warning.names} />;
    case 'missing':
      return warning.teams.slice(0, ORDINALS.length).map((team) => fillIn(team, warning.night));
    case 'waiting':
      return warning.against && fillIn(warning.against, warning.night);
    case 'only-forfeits':
      return edit('teams', 'Add teams');
    case 'adjustment':
      return edit('adjustments', 'Change the adjustments');
    case 'unscheduled-week':
      return edit('schedule', 'Change the schedule');
    case 'written-handicap':
      return edit('rules', 'Change the rules');
    default:
      return null;
  }
}

const Join = ({ scope, kind, names }: { scope: Scope; kind: string; names: [string, string] }) =>
  [names, names.toReversed()].map(([kept, other]) => (
    <form method="post" action={linkTo('pageEditForm', scope, { part: 'join' })}>
      <Hidden fields={{ action: 'save', [`kept ${kind}`]: kept, [`other ${kind}`]: other }} />
      <Button text={`Both are ${kept}`} />
    </form>
  ));
