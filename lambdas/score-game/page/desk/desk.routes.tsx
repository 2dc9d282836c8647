// The secretary's desk, the rules file, and the links that sign people in.
import * as core from '@glibwon/core/page';
import { renderSVG } from 'uqr';
import * as v from 'valibot';
import { listLeagueCards } from '../../../shared/leagues/lists.ts';
import { readRulesInForce } from '../../../shared/leagues/rules.ts';
import { LeagueReader, readSeason, SeasonTooLarge } from '../../../shared/leagues/seasons.ts';
import { countRevocations, makeLeagueToken, makeTeamToken, revokeTeamToken } from '../../../shared/leagues/tokens.ts';
import { listLargestSheets, listLatestSheets, listWithdrawn } from '../../../shared/submissions/lists.ts';
import { game, league, playerName, wholeNumber } from '../../http/parameters.ts';
import { findOrigin } from '../../http/request.ts';
import { definePage, redirect, SEASON } from '../shell/define-page.tsx';
import { linkTo } from '../shell/links.ts';
import { type OpenLeague, openLeague } from '../shell/open-season.ts';
import { DeskView, OwnersDesk, RescueDesk } from './desk.tsx';
import { LinksView } from './sign-in-links.tsx';

const flag = (description: string) => v.optional(wholeNumber(0, 1, description));

export const pageDesk = definePage({
  summary: "The secretary's desk",
  parameters: {
    ...SEASON,
    saved: flag('Says that a change was saved.'),
    start: v.optional(playerName('The title of a new league.')),
  },
  statuses: [200, 303],
  problems: [403],
  needs: 'secretary',
  async show(call) {
    const { league, game, saved, start } = call.params;
    if (league) {
      const { scope, reader } = await openLeague(call);
      const season = await readSeason(call.table, { ...scope, reader }).catch(SeasonTooLarge.keep);
      const withdrawn = await listWithdrawn(call.table, league);
      if (season instanceof SeasonTooLarge) {
        const largest = await listLargestSheets(call.table, scope);
        const latest = await listLatestSheets(reader, scope.game);
        return {
          title: 'Desk',
          scope,
          main: <RescueDesk {...{ scope, largest, latest, withdrawn }} reason={season.message} />,
        };
      }
      const main = <DeskView {...{ scope, season, withdrawn }} isSaved={saved === 1} isOwner={!call.access.league} />;
      return { title: 'Desk', leagueTitle: season.rules.title, scope, main };
    }
    const [named, leagues] = [start && core.readLeague(start), await listLeagueCards(call.table)];
    const isTaken = leagues.some((each) => each.league === named || core.foldName(each.title) === named);
    if (typeof named === 'string' && !isTaken)
      return redirect(linkTo('pageEdit', { league: named, game }, { part: 'rules', subject: start }));
    const trouble =
      named instanceof core.Fault
        ? named.message
        : isTaken
          ? 'There is a league of that name already. Choose another.'
          : undefined;
    return { title: 'Desk', main: <OwnersDesk leagues={leagues} start={start} game={game} trouble={trouble} /> };
  },
});

export const pageRulesFile = definePage({
  summary: 'The rules in force, as league.yaml',
  parameters: { league: v.optional(league), game: v.optional(game) },
  text: 'YAML',
  problems: [403],
  needs: 'secretary',
  async show({ table, params: { league = core.DEFAULT_LEAGUE } }) {
    const rules = await readRulesInForce(await LeagueReader.open(table, league));
    const headers = { 'content-type': 'application/yaml', 'content-disposition': 'attachment; filename="league.yaml"' };
    return { body: await core.printRules(core.omitDefaults(rules)), headers };
  },
});

const linkParameters = { ...SEASON, team: v.optional(playerName("Whose captain's link to show.")) };

export const pageLinks = definePage({
  summary: "The page of a league's sign-in links",
  parameters: {
    ...linkParameters,
    secretary: flag("Shows the secretary's link."),
    revoked: flag('Says that the link is new.'),
  },
  problems: [403],
  needs: 'secretary',
  async show(call) {
    const { scope, reader } = await openLeague(call);
    const owners = await call.token();
    const { title, teams, spellTeam } = await readTeams({ scope, reader });
    const captain = call.params.team && { league: scope.league, team: spellTeam(call.params.team) };
    const token = captain
      ? await makeTeamToken(call.table, owners, captain)
      : call.params.secretary && makeLeagueToken(owners, scope.league);
    const url = token && `${findOrigin(call.request)}${linkTo('pageSignIn')}#${token}`;
    const own = captain && { team: captain.team, revocations: await countRevocations(call.table, captain) };
    const link = url ? { url, code: renderSVG(url, { border: 4 }), ...own } : undefined;
    const main = <LinksView {...{ scope, teams, link }} leagueTitle={title} isNew={call.params.revoked === 1} />;
    return { title: 'Sign-in links', leagueTitle: title, scope, main };
  },
});

/** If the season cannot be read, its teams are those of the rules and those whose captains sent its latest sheets. */
async function readTeams({ scope, reader }: OpenLeague) {
  const found = await readSeason(reader.table, { ...scope, reader }).catch(SeasonTooLarge.keep);
  const isUnread = found instanceof SeasonTooLarge;
  const season = isUnread ? core.playSeason({ rules: await readRulesInForce(reader), submissions: [] }) : found;
  const sheets = isUnread ? await listLatestSheets(reader, scope.game) : [];
  const spellTeam = (name: string): string => season.roster.findTeam(name).name;
  const captains = sheets.flatMap(({ changedBy }) => changedBy?.team ?? []).map(spellTeam);
  const teams = [...new Set([...core.listTeams(season).map(({ name }) => name), ...captains])];
  return { title: season.rules.title, teams, spellTeam };
}

export const pageLinksForm = definePage({
  summary: "The form that revokes a captain's link",
  parameters: { ...linkParameters, league, team: playerName("Whose captain's link to revoke.") },
  body: 'form',
  statuses: [303],
  problems: [403],
  needs: 'secretary',
  async show({ table, form, params }) {
    // A second tap must not revoke the new link too.
    if (form.field('revocations') === String(await countRevocations(table, params)))
      await revokeTeamToken(table, params);
    return redirect(linkTo('pageLinks', params, { team: params.team, revoked: 1 }));
  },
});
