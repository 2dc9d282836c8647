// A team's sheet for one night: what is recorded of it, above the form in grid-card.tsx.
import * as core from '@glibwon/core/page';
import { linkTo, linkToSheet } from '../shell/links.ts';
import * as parts from '../shell/parts.tsx';
import { GridCard, MOST_NAMES, nameDrafts, type TonightProps } from './grid-card.tsx';

export function TonightView(props: TonightProps) {
  const { scope, season, night, team, form } = props;
  const scheduled = core.listSchedule(season).find((each) => each.night === night);
  const lanes = scheduled && core.findFixture(scheduled, team)?.lanes;
  const facts = [
    parts.formatNight(night),
    scheduled && `week ${scheduled.week}`,
    lanes && `lanes ${lanes}`,
    props.game.title,
  ];
  const isRecorded = core.listTeamSheets(season, team, night).length > 0;
  return (
    <div id="tonight" class="narrow" data-night={night} data-drafts={nameDrafts(props)}>
      <parts.Heading title={team.name} facts={facts} />
      {!form?.isSent && isRecorded && <Recorded {...props} />}
      {!form?.isSent && !scheduled && <OtherNights {...props} />}
      {form?.withdrawn && (
        <p class="notice">
          A sheet of this night was withdrawn. <a href={form.withdrawn}>Open it, to undo that</a>
        </p>
      )}
      {form && <GridCard {...props} form={form} />}
      {!form && (
        <form class="card fields" action={linkTo('pageTonight')}>
          <parts.Hidden fields={{ league: scope.league, game: scope.game, team: team.name }} />
          <parts.Field label="Another night" type="date" name="night" required />
          <parts.Button text="Open its sheet" />
        </form>
      )}
      <p class="actions">
        <parts.ButtonLink href={linkTo('pageEnter', scope)} text="Paste a sheet, or choose a file" />
        <parts.ButtonLink href={linkTo('pageLeague', scope)} text="See the league" />
      </p>
    </div>
  );
}

function Recorded({ scope, season, team, night, form }: TonightProps) {
  const [own] = core.listTeamNights(season, team, { from: night, to: night });
  const sheets = core.listTeamSheets(season, team, night).slice(0, 5);
  const numbers = own?.side.sheet.numbers ?? [];
  const scores = own?.side.sheet.rows.map(({ player, games }) => [
    <bdi>{player.name}</bdi>,
    `: ${Array.from({ length: numbers.at(-1) ?? 0 }, (_, at) => describeScore(games[numbers.indexOf(at + 1)])).join(', ')}`,
  ]);
  return (
    <section class="card" id="result" tabindex={-1}>
      <parts.Outcome kind="good" text={`Recorded. ${own ? core.describeMatch(own.match) : ''}`} />
      <parts.List kind="notes" items={scores ?? []} />
      {sheets.map((sheet) => (
        <p class="hint">
          {parts.isolateNames(`${sheet.door === 'upload' ? 'Uploaded' : 'Recorded'} ${core.describeChange(sheet)}.`)}
        </p>
      ))}
      <p class="actions">
        <parts.NightLink class="button" scope={scope} night={night} text="See the match" />
        {sheets.map((sheet, at) => (
          <parts.ButtonLink
            href={linkToSheet(sheet, scope)}
            text={sheets[1] ? `Open sheet ${at + 1}` : 'Open the sheet'}
          />
        ))}
      </p>
      <p class="hint">
        {form ? 'To correct it or add a game, change it below and record it again.' : 'To change it, open the sheet.'}
      </p>
    </section>
  );
}

function describeScore(game: core.Side['sheet']['rows'][0]['games'][0]): string {
  if (!game) return 'no score';
  return core.isGame(game.appearance.entry) ? String(game.score) : `${game.score} (${game.appearance.entry.kind})`;
}

/** A sheet is often entered a day late, or bowled ahead. */
function OtherNights({ scope, season, team, night }: TonightProps) {
  const dates = core.listScheduledDates(season.rules);
  const near = [dates.findLast((date) => date < night), dates.find((date) => date > night)].filter(
    (date) => date !== undefined,
  );
  const links = near.map((date) => (
    <parts.ButtonLink
      href={linkTo('pageTonight', scope, { team: team.name, night: date })}
      text={parts.formatNight(date)}
    />
  ));
  return (
    links.length > 0 && (
      <div class="notice">
        No match is scheduled for this date. Is the sheet for one of these?<p class="actions">{links}</p>
      </div>
    )
  );
}

/** For the secretary, who may fill in any team's sheet. */
export function TeamChoice({ scope, season }: parts.InSeason) {
  const teams = core.listTeams(season).slice(0, MOST_NAMES);
  const links = teams.map(({ name }) => (
    <parts.Link href={linkTo('pageTonight', scope, { team: name })} text={<bdi>{name}</bdi>} />
  ));
  return (
    <>
      <parts.Heading title="Whose sheet?" facts={[season.rules.title]} />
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
