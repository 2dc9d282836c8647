// The secretary's desk, and the rules file.
import * as core from '@glibwon/core/page';
import * as v from 'valibot';
import { readEarlierRules } from '../../../shared/leagues/earlier-rules.ts';
import { listLeagueCards } from '../../../shared/leagues/lists.ts';
import { makeApiRulesOrigin, readRulesInForce } from '../../../shared/leagues/rules.ts';
import { LeagueReader, readSeason, SeasonTooLarge } from '../../../shared/leagues/seasons.ts';
import { listLargestSheets, listLatestSheets, listWithdrawn } from '../../../shared/submissions/lists.ts';
import { openEffect } from '../../../shared/submissions/submissions.ts';
import { type Checked, flag, game, league, playerName } from '../../http/parameters.ts';
import { definePage, type PageCall, redirect, SEASON, type Shown } from '../shell/define-page.tsx';
import { linkTo } from '../shell/links.ts';
import { openLeague } from '../shell/open-season.ts';
import { Outcome } from '../shell/parts.tsx';
import { DeskView, OwnersDesk, RescueDesk } from './desk.tsx';
import { Saved, SeasonStarted } from './notices.tsx';

const deskParameters = {
  ...SEASON,
  saved: flag('1 says what the last save changed, and 0 that there was nothing to save.'),
  started: flag('Says that this season has just been started.'),
  start: v.optional(playerName('The title of a new league.')),
};

export const pageDesk = definePage({
  parameters: deskParameters,
  needs: 'secretary',
  show: (call) => (call.params.league ? showDesk(call) : showOwnersDesk(call)),
});

async function showDesk(call: PageCall<Checked<typeof deskParameters>>): Promise<Shown> {
  const { scope, reader } = await openLeague(call);
  const season = await readSeason(call.table, { ...scope, reader }).catch(SeasonTooLarge.asValue);
  const withdrawn = await listWithdrawn(call.table, scope.league);
  if (season instanceof SeasonTooLarge) {
    const { timeZone } = await reader.readSummary();
    const largest = await listLargestSheets(call.table, scope);
    const latest = await listLatestSheets(reader, scope.game);
    return {
      title: 'Desk',
      scope,
      main: <RescueDesk {...{ scope, timeZone, largest, latest, withdrawn }} reason={season.message} />,
    };
  }
  const page = core.describeDesk(season);
  const earlier = await readEarlierRules(reader);
  const upload = earlier && (await call.table.read({ door: 'upload', source: earlier.file }));
  const displaced = earlier && { earlier, effect: openEffect(upload) };
  const outcome = call.params.started ? <SeasonStarted /> : await reportSave(call, scope.league);
  const privacy = core.describePrivacy(reader.item?.summary.privacy);
  const hasNextSeason = reader.item?.summary.next !== undefined;
  const main = (
    <DeskView
      {...{ scope, page, withdrawn, displaced, outcome, privacy, hasNextSeason }}
      isOwner={!call.access.league}
    />
  );
  return { title: 'Desk', leagueTitle: page.title, scope, main };
}

async function reportSave({ table, params }: PageCall<Checked<typeof deskParameters>>, league: string) {
  if (params.saved === undefined) return undefined;
  if (params.saved === 0) return <Outcome kind="good" text="Saved. The rules are as they were." />;
  return <Saved effect={openEffect(await table.read(makeApiRulesOrigin(league)))} />;
}

/** Lists every league, and starts a new one. */
async function showOwnersDesk({ table, params }: PageCall<Checked<typeof deskParameters>>) {
  const { game, start } = params;
  const leagues = await listLeagueCards(table);
  const show = (trouble?: string): Shown => {
    return { title: 'Desk', main: <OwnersDesk leagues={leagues} start={start} game={game} trouble={trouble} /> };
  };
  if (!start) return show();
  const league = core.readLeague(start);
  if (league instanceof core.Fault) return show(league.message);
  if (leagues.some((each) => each.league === league || core.foldName(each.title) === league))
    return show('There is a league of that name already. Choose another.');
  if (!game) return show('Choose the game that the league plays.');
  return redirect(linkTo('pageEdit', { league, game }, { part: 'rules', subject: start }));
}

export const pageRulesFile = definePage({
  parameters: { league: v.optional(league), game: v.optional(game) },
  needs: 'secretary',
  async show({ table, params: { league = core.DEFAULT_LEAGUE } }) {
    const rules = await readRulesInForce(await LeagueReader.open(table, league));
    const headers = { 'content-type': 'application/yaml', 'content-disposition': 'attachment; filename="league.yaml"' };
    return { body: await core.printRules(core.omitDefaults(rules)), headers };
  },
});
