// A team's sheet for one night: what is recorded of it, above the form in grid-card.tsx.
import * as core from '@glibwon/core/page';
import { linkTo, linkToSheet, type SeasonScope } from '../shell/links.ts';
import * as parts from '../shell/parts.tsx';
import { GridCard, MOST_NAMES, nameDrafts, type TonightProps } from './grid-card.tsx';
import { findUnfinishedGame } from './grid-sheet.ts';
import type { SheetFacts } from './sheet-facts.ts';

const MOST_SHEETS = 5;

export function TonightView(props: TonightProps) {
  const { scope, page, form, today } = props;
  const { night, team, scheduled } = page;
  const facts = [
    parts.formatNight(night),
    scheduled && `week ${scheduled.week}`,
    scheduled?.lanes && `lanes ${scheduled.lanes}`,
    page.isRollOff && 'roll-off',
    props.game.title,
  ];
  const forScript: SheetFacts = {
    address: linkTo('pageTonight', scope, { team }),
    drafts: nameDrafts(props),
    night,
    nextNight: page.nextNight,
    today,
    timeZone: page.timeZone,
  };
  return (
    <div id="tonight" class="narrow" data-sheet={JSON.stringify(forScript)}>
      <parts.Heading title={team} facts={facts} />
      {night !== today && form?.asks !== 'still tonight' && <NotTonight {...props} />}
      {!form?.isSent && <Recorded {...props} />}
      {!form?.isSent && !scheduled && !page.isRollOff && !page.recorded && <OtherNights {...props} />}
      {form?.withdrawn && (
        <p class="notice">
          A sheet of this night was withdrawn. <a href={form.withdrawn}>Open it, to undo that</a>
        </p>
      )}
      {form && <GridCard {...props} form={form} />}
      {!form && (
        <form class="card fields" action={linkTo('pageTonight')}>
          <parts.Hidden fields={{ league: scope.league, game: scope.game, team }} />
          <parts.Field label="Another night" type="date" name="night" required />
          <parts.Button text="Open its sheet" />
        </form>
      )}
      <p class="actions">
        <parts.ButtonLink href={linkTo('pageEnter', scope, { team, night })} text="Paste a sheet, or choose a file" />
        <parts.ButtonLink href={linkTo('pageLeague', scope)} text="See the league" />
      </p>
    </div>
  );
}

const NotTonight = ({ scope, page: { team, night }, today }: TonightProps) => (
  <div class="notice">
    <b>This is not tonight's sheet.</b> It is for {parts.formatNight(night)}.
    <p class="actions">
      <parts.ButtonLink
        href={linkTo('pageTonight', scope, { team })}
        text={`Open tonight's, ${parts.formatNight(today)}`}
      />
    </p>
  </div>
);

function Recorded({ scope, page, form, game, isCaptain }: TonightProps) {
  if (!page.recorded) return null;
  const { isForfeit, result } = page.recorded;
  const awaited = form?.grid.rows.flatMap(({ name, kind }) => (kind === 'later' ? name : [])) ?? [];
  const unfinished = form && findUnfinishedGame(form.grid, game);
  const { numbers, players } = page.recorded.side;
  const sheets = page.sheets.slice(0, MOST_SHEETS);
  const scores = players.map(({ name, games }) => {
    const inOrder = Array.from({ length: numbers.at(-1) ?? 0 }, (_, at) => games[numbers.indexOf(at + 1)]);
    return [<bdi>{name}</bdi>, `: ${inOrder.map(describeScore).join(', ')}`];
  });
  return (
    <section class="card" id="result" tabindex={-1}>
      <parts.Outcome kind="good" text={`${isForfeit ? 'Recorded as a forfeit' : 'Recorded'}. ${result}`} />
      {!isForfeit && <parts.List kind="notes" items={scores} />}
      {awaited.length > 0 && (
        <parts.Outcome
          kind="notice"
          text={`The match gets its points once the scores of ${core.listWords(awaited)} are recorded too.`}
        />
      )}
      {form?.effect && <parts.Outcome kind="notice" text={form.effect} />}
      {unfinished !== undefined && (
        <p class="notice">
          Game {unfinished + 1} is not finished. It is kept below, and counts once you finish it and record again.
        </p>
      )}
      {sheets.map((sheet) => (
        <p class="hint">
          {parts.isolateNames(
            `${sheet.door === 'upload' ? 'Uploaded' : 'Recorded'} ${core.describeChange(sheet, page.timeZone, parts.formatNight)}.`,
          )}
        </p>
      ))}
      <p class="actions">
        <parts.NightLink class="button" scope={scope} night={page.night} text="See the match" />
        {sheets.map((sheet, at) => (
          <parts.ButtonLink
            href={linkToSheet(sheet, scope)}
            text={sheets.length > 1 ? `Open sheet ${at + 1}` : 'Open the sheet'}
          />
        ))}
      </p>
      <p class="hint">{explainWhatNext(form, isCaptain)}</p>
    </section>
  );
}

function explainWhatNext(form: TonightProps['form'], isCaptain: boolean): string {
  if (!form && isCaptain)
    return 'You can change a sheet for a week, if you recorded it yourself. Otherwise ask the secretary.';
  if (!form) return 'To change it, open the sheet.';
  if (form.id && form.grid.rows.every(({ kind }) => kind === 'vacant'))
    return 'If the team came after all, open the sheet and withdraw it. Their games can then be recorded.';
  return form.id
    ? 'To correct it or add a game, change it below and record it again.'
    : 'Record the other games below.';
}

function describeScore(game: core.RecapGame | undefined): string {
  if (!game) return 'no score';
  return core.isGame(game) ? String(game.score) : `${game.score} (${game.kind})`;
}

/** A sheet is often entered a day late, or bowled ahead. */
function OtherNights({ scope, page: { team, nearNights } }: TonightProps) {
  if (nearNights.length === 0) return null;
  const links = nearNights.map((night) => (
    <parts.ButtonLink href={linkTo('pageTonight', scope, { team, night })} text={parts.formatNight(night)} />
  ));
  return (
    <div class="notice">
      No match is scheduled for this date. Is the sheet for one of these?<p class="actions">{links}</p>
    </div>
  );
}

/** For the secretary, who may fill in any team's sheet. */
export function TeamChoice({ scope, title, teams }: { scope: SeasonScope; title: string; teams: string[] }) {
  const links = teams
    .slice(0, MOST_NAMES)
    .map((team) => <parts.Link href={linkTo('pageTonight', scope, { team })} text={<bdi>{team}</bdi>} />);
  return (
    <>
      <parts.Heading title="Whose sheet?" facts={[title]} />
      <parts.Card kind="narrow">
        <parts.List kind="choices" items={links} />
        <form class="fields" action={linkTo('pageTonight')}>
          <parts.Hidden fields={{ league: scope.league, game: scope.game }} />
          <parts.Field label="A new team" name="team" required />
          <parts.Button text="Open its sheet" />
        </form>
      </parts.Card>
    </>
  );
}
