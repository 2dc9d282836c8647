// What the desk tells a secretary of: what a save changed, displaced rules, ties, and sheets that were changed late.
import * as core from '@glibwon/core/page';
import { linkTo, linkToSheet, type Scope } from '../shell/links.ts';
import { ButtonLink, Card, formatNight, isolateNames, Link, List, Outcome } from '../shell/parts.tsx';
import { describeEarlierRules } from './forms/earlier-rules.ts';

const MOST_SHEETS = 20;

/** `effect` is what the upload did to finished matches. */
export type Displacement = { earlier: core.EarlierRules; effect: core.Changes | undefined };

/** With no `effect`, the save changed no finished match. */
export function Saved({ effect }: { effect: core.Changes | undefined }) {
  if (!effect) return <Outcome kind="good" text="Saved. No finished match changed." />;
  return (
    <Card>
      <ChangedMatches effect={effect} opening="Saved. " />
    </Card>
  );
}

function ChangedMatches({ effect: { results, count }, opening = '' }: { effect: core.Changes; opening?: string }) {
  if (count === null) return <Outcome kind="notice" text={opening + core.CHANGES_UNKNOWN} />;
  const lines = results.map((result) => core.describeChangedResult(result, formatNight));
  if (count > lines.length) lines.push(`And ${count - lines.length} more.`);
  const matches = core.formatCount(count, 'finished match', 'finished matches');
  return (
    <>
      <Outcome kind="notice" text={`${opening}This changed ${matches}.`} />
      <List kind="notes" items={lines.map(isolateNames)} />
    </>
  );
}

export const SeasonStarted = () => (
  <Outcome
    kind="good"
    text="The new season has started, and everyone's links open it. Check its teams and players, and make its schedule."
  />
);

export const Displaced = ({ scope, earlier, effect }: Displacement & { scope: Scope }) => (
  <Card title="The rules were replaced">
    <p>{isolateNames(describeEarlierRules(earlier))}</p>
    {effect && <ChangedMatches effect={effect} />}
    <p>You can bring the earlier rules back until you save another form.</p>
    <ButtonLink href={linkTo('pageEdit', scope, { part: 'earlier' })} text="Bring the earlier rules back" />
  </Card>
);

export function TieCard({ scope, tie }: { scope: Scope; tie: core.Tie }) {
  const { teams, points, lastNight, rollOff, freeDate } = tie;
  const level = `${core.listWords(teams)} are level on ${core.formatCount(points, 'point')} after ${formatNight(lastNight)}.`;
  const next = rollOff ? `The roll-off of ${formatNight(rollOff)} has no winner yet.` : 'No roll-off has decided it.';
  const filled = rollOff ? {} : { subject: teams[0], opponent: teams[1], night: freeDate };
  return (
    <Card title="A tie for first">
      <p>{isolateNames(`${level} ${next}`)}</p>
      <ButtonLink
        href={linkTo('pageEdit', scope, { part: 'roll-offs', ...filled })}
        text={rollOff ? 'Go to its sheets' : 'Arrange a roll-off'}
      />
    </Card>
  );
}

export function ChangedSheets({ scope, page: { changedSheets, timeZone } }: { scope: Scope; page: core.DeskPage }) {
  if (changedSheets.length === 0) return null;
  const items = changedSheets.slice(0, MOST_SHEETS).map(({ sheet, night, teams }) => {
    const whose = teams.length > 2 ? core.formatCount(teams.length, 'team') : core.listWords(teams) || 'A sheet';
    return (
      <p>
        <Link href={linkToSheet(sheet, scope)} text={isolateNames(`${whose}, ${formatNight(night)}`)} />
        {isolateNames(`: changed ${core.describeChange(sheet, timeZone, formatNight)}.`)}
      </p>
    );
  });
  const more = changedSheets.length - items.length;
  return (
    <Card title="Changed after their night">
      <List kind="warnings" items={items} />
      {more > 0 && <p>And {core.formatCount(more, 'earlier change')}.</p>}
    </Card>
  );
}
