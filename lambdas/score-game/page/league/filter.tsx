// Lets a visitor choose the days and the handicap, and says when they have.
import { HANDICAP_LIMITS, type Rules } from '@glibwon/core/page';
import { linkTo, type Scope } from '../shell/links.ts';
import { Button, Card, Field, formatNight, Hidden } from '../shell/parts.tsx';

/** Nothing unless the first day is after the last. */
export function describeBackwards({ from, to }: Scope): string | undefined {
  if (!from || !to || from <= to) return undefined;
  return `The first day, ${formatNight(from)}, is after the last, ${formatNight(to)}, so no games are counted.`;
}

interface NoticeProps {
  scope: Scope;
  /** Gives the address of the same view in another scope. */
  linkWith(scope: Scope): string;
  /** Set for a view that the dates do not change, though its links carry them on. */
  ignoresDates?: boolean;
}

export function FilterNotice({ scope, linkWith, ignoresDates }: NoticeProps) {
  const { from, to, base, percent, ...season } = scope;
  const days = [from && `from ${formatNight(from)}`, to && `up to ${formatNight(to)}`].filter(Boolean).join(' ');
  const isTrial = (base ?? percent) !== undefined;
  const notice = (text: string, undo: string, kept: Scope) => (
    <p class="notice">
      {text} <a href={linkWith({ ...season, ...kept })}>{undo}</a>
    </p>
  );
  const notices = [];
  const backwards = describeBackwards(scope);
  const elsewhere = `The other pages count only games ${days}.`;
  if (days && ignoresDates) notices.push(notice(elsewhere, 'Clear the dates', { base, percent }));
  else if (backwards) notices.push(notice(backwards, 'Swap the dates', { from: to, to: from, base, percent }));
  else if (days) notices.push(notice(`Only games ${days} are counted.`, 'Show the whole season', { base, percent }));
  if (isTrial)
    notices.push(notice("This is a trial handicap, not the league's own.", "Use the league's", { from, to }));
  return notices;
}

export function FilterForm({ scope, handicap }: { scope: Scope; handicap: Rules['handicap'] }) {
  const trial = (name: 'base' | 'percent') => ({ name, value: scope[name], placeholder: String(handicap[name]) });
  return (
    <Card title="Part of the season, or another handicap" kind="screen">
      <form class="fields" action={linkTo('pageLeague')}>
        <Hidden fields={{ league: scope.league, game: scope.game }} />
        <Field label="From" type="date" name="from" value={scope.from} />
        <Field label="To" type="date" name="to" value={scope.to} />
        <Field label="Handicap base" type="number" min={0} max={HANDICAP_LIMITS.base} {...trial('base')} />
        <Field label="Handicap percent" type="number" min={0} max={HANDICAP_LIMITS.percent} {...trial('percent')} />
        <Button text="Filter" />
      </form>
    </Card>
  );
}
