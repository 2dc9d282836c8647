// Shows the links that sign people in, and revokes them.
import * as core from '@glibwon/core/page';
import { renderSVG } from 'uqr';
import * as v from 'valibot';
import { readRulesInForce } from '../../../shared/leagues/rules.ts';
import { readSeason, SeasonTooLarge } from '../../../shared/leagues/seasons.ts';
import { countRevocations, type Holder, makeToken, opensDesk, revokeToken } from '../../../shared/leagues/tokens.ts';
import { listLatestSheets } from '../../../shared/submissions/lists.ts';
import { type Checked, flag, league, playerName } from '../../http/parameters.ts';
import { HttpProblem } from '../../http/problem.ts';
import { findOrigin } from '../../http/request.ts';
import { definePage, type PageCall, redirect, SEASON } from '../shell/define-page.tsx';
import { linkTo } from '../shell/links.ts';
import { type OpenLeague, openLeague } from '../shell/open-season.ts';
import { makeCookie } from '../shell/visitor.ts';
import { LinksView, nameHolder, type SignInLink } from './sign-in-links.tsx';

const WHOSE = {
  team: v.optional(playerName("The link of this team's captain.")),
  secretary: flag("The secretary's link."),
  reader: flag('The link that only reads.'),
};

function findHolder(league: string, { team, secretary, reader }: Checked<typeof WHOSE>): Holder | undefined {
  if (team) return { league, team };
  if (reader) return { league, onlyReads: true };
  return secretary ? { league } : undefined;
}

export const pageLinks = definePage({
  parameters: { ...SEASON, ...WHOSE, revoked: flag('Says that the link is new.') },
  needs: 'secretary',
  async show(call) {
    const { scope, reader } = await openLeague(call);
    const { title, teams, spellTeam, hasLeft } = await readTeams({ scope, reader });
    const { team } = call.params;
    if (team && hasLeft(team)) {
      const problem = `${spellTeam(team)} has dropped out, so its captain has no link.`;
      throw new HttpProblem(404, `${problem} To bring it back, choose A team drops out on the desk.`);
    }
    const holder = findHolder(scope.league, { ...call.params, team: team && spellTeam(team) });
    const link = holder && (await makeLink(call, holder));
    const main = <LinksView {...{ scope, teams, link }} leagueTitle={title} isNew={call.params.revoked === 1} />;
    return { title: 'Sign-in links', leagueTitle: title, scope, main };
  },
});

async function makeLink({ table, token, request }: PageCall, holder: Holder): Promise<SignInLink> {
  const url = `${findOrigin(request)}${linkTo('pageSignIn')}#${await makeToken(table, await token(), holder)}`;
  return { url, code: renderSVG(url, { border: 4 }), holder, revocations: await countRevocations(table, holder) };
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
  parameters: { ...SEASON, ...WHOSE, league },
  body: 'form',
  needs: 'secretary',
  async show({ table, token, form, params, access, visitor }) {
    const holder = findHolder(params.league, params);
    if (!holder) throw new HttpProblem(400, 'The form does not say whose link to revoke. Open it again from the desk.');
    // A second tap must not revoke the new link too.
    if (form.field('revocations') === String(await countRevocations(table, holder))) await revokeToken(table, holder);
    const address = linkTo('pageLinks', params, { ...nameHolder(holder), revoked: 1 });
    if (!access.league || !opensDesk(holder)) return redirect(address);
    // A secretary who revokes their own link stays signed in with the new one, or nobody could hand it on.
    const ended = visitor.signIns.find(({ league }) => league === holder.league)?.token;
    // It is the link of the earliest season that theirs opened, so that they lose none.
    const league = visitor.signIns.findLast((signIn) => signIn.token === ended)?.league ?? holder.league;
    const renewed = { token: await makeToken(table, await token(), { league }) };
    const others = visitor.lasting.filter((signIn) => signIn.token !== ended);
    return redirect(address, { 'set-cookie': makeCookie([renewed, ...others]) });
  },
});
