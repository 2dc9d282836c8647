// The secretary's desk, the rules file, and the links that sign people in.
import * as core from '@glibwon/core/page';
import { renderSVG } from 'uqr';
import * as v from 'valibot';
import { readEarlierRules } from '../../../shared/leagues/earlier-rules.ts';
import { listLeagueCards } from '../../../shared/leagues/lists.ts';
import { makeApiRulesOrigin, readRulesInForce } from '../../../shared/leagues/rules.ts';
import { LeagueReader, readSeason, SeasonTooLarge } from '../../../shared/leagues/seasons.ts';
import { countRevocations, makeLeagueToken, makeTeamToken, revokeTeamToken } from '../../../shared/leagues/tokens.ts';
import { listLargestSheets, listLatestSheets, listWithdrawn } from '../../../shared/submissions/lists.ts';
import { openEffect } from '../../../shared/submissions/submissions.ts';
import { type Checked, game, league, playerName, wholeNumber } from '../../http/parameters.ts';
import { HttpProblem } from '../../http/problem.ts';
import { findOrigin } from '../../http/request.ts';
import { definePage, type PageCall, redirect, SEASON, type Shown } from '../shell/define-page.tsx';
import { linkTo } from '../shell/links.ts';
import { type OpenLeague, openLeague } from '../shell/open-season.ts';
import { Outcome } from '../shell/parts.tsx';
import { DeskView, OwnersDesk, RescueDesk } from './desk.tsx';
import { Saved } from './notices.tsx';
import { LinksView, type SignInLink } from './sign-in-links.tsx';

const flag = (description: string) => v.optional(wholeNumber(0, 1, description));

const deskParameters = {
  ...SEASON,
  saved: flag('1 says what the last save changed, and 0 that there was nothing to save.'),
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
  const outcome = await reportSave(call, scope.league);
  const main = <DeskView {...{ scope, page, withdrawn, displaced, outcome }} isOwner={!call.access.league} />;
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

const linkParameters = { ...SEASON, team: v.optional(playerName("Whose captain's link to show.")) };

export const pageLinks = definePage({
  parameters: {
    ...linkParameters,
    secretary: flag("Shows the secretary's link."),
    revoked: flag('Says that the link is new.'),
  },
  needs: 'secretary',
  async show(call) {
    const { scope, reader } = await openLeague(call);
    const { title, teams, spellTeam, hasLeft } = await readTeams({ scope, reader });
    const { team, secretary } = call.params;
    if (team && hasLeft(team)) {
      const problem = `${spellTeam(team)} has dropped out, so its captain has no link.`;
      throw new HttpProblem(404, `${problem} To bring it back, choose A team drops out on the desk.`);
    }
    const link = team || secretary ? await makeLink(call, scope.league, team && spellTeam(team)) : undefined;
    const main = <LinksView {...{ scope, teams, link }} leagueTitle={title} isNew={call.params.revoked === 1} />;
    return { title: 'Sign-in links', leagueTitle: title, scope, main };
  },
});

/** For a team's captain or, with no team, for the secretary. */
async function makeLink(call: PageCall, league: string, team: string | undefined): Promise<SignInLink> {
  const ownersToken = await call.token();
  const token = team
    ? await makeTeamToken(call.table, ownersToken, { league, team })
    : makeLeagueToken(ownersToken, league);
  const url = `${findOrigin(call.request)}${linkTo('pageSignIn')}#${token}`;
  const link = { url, code: renderSVG(url, { border: 4 }) };
  return team ? { ...link, team, revocations: await countRevocations(call.table, { league, team }) } : link;
}

/** If the season cannot be read, its teams are those of the rules and those whose captains sent its latest sheets. */
async function readTeams({ scope, reader }: OpenLeague) {
  const found = await readSeason(reader.table, { ...scope, reader }).catch(SeasonTooLarge.asValue);
  const isUnread = found instanceof SeasonTooLarge;
  const season = isUnread ? core.playSeason({ rules: await readRulesInForce(reader), submissions: [] }) : found;
  const sheets = isUnread ? await listLatestSheets(reader, scope.game) : [];
  const spellTeam = (name: string): string => season.roster.findTeam(name).name;
  const captains = sheets.flatMap(({ changedBy }) => changedBy?.team ?? []).map(spellTeam);
  const teams = [...new Set([...core.listTeams(season).map(({ name }) => name), ...captains])];
  const hasLeft = (name: string): boolean => season.roster.findTeam(name).listed?.left !== undefined;
  return { title: season.rules.title, teams: teams.filter((name) => !hasLeft(name)), spellTeam, hasLeft };
}

export const pageLinksForm = definePage({
  parameters: { ...linkParameters, league, team: playerName("Whose captain's link to revoke.") },
  body: 'form',
  needs: 'secretary',
  async show({ table, form, params }) {
    // A second tap must not revoke the new link too.
    if (form.field('revocations') === String(await countRevocations(table, params)))
      await revokeTeamToken(table, params);
    return redirect(linkTo('pageLinks', params, { team: params.team, revoked: 1 }));
  },
});
