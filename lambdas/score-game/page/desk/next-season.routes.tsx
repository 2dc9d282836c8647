// Starts a league's next season.
import * as core from '@glibwon/core/page';
import { claimNextSeason, findNextSeason } from '../../../shared/leagues/next-season.ts';
import { readPrivacy } from '../../../shared/leagues/privacy.ts';
import { readSeason } from '../../../shared/leagues/seasons.ts';
import { revokeToken } from '../../../shared/leagues/tokens.ts';
import { admitTo, limitTable } from '../../../shared/leagues/visitors-table.ts';
import { isActive } from '../../../shared/submissions/submissions.ts';
import { saveRules } from '../../api/rules.ts';
import type { Checked } from '../../http/parameters.ts';
import { HttpProblem } from '../../http/problem.ts';
import { definePage, type PageCall, redirect, SEASON, type Shown } from '../shell/define-page.tsx';
import { linkTo } from '../shell/links.ts';
import { openLeague } from '../shell/open-season.ts';
import { NextSeasonView, StartedAlready } from './next-season.tsx';
import { readAudience } from './privacy.routes.tsx';

type SeasonCall = PageCall<Checked<typeof SEASON>>;

const NO_SCORES = 'This season has no scores yet, so there is nothing to carry over.';

async function openForm(call: SeasonCall) {
  const { table } = call;
  const { scope, reader } = await openLeague(call);
  const season = await readSeason(table, { ...scope, reader });
  const next = await findNextSeason(table, scope.league);
  const rules = core.makeNextRules(season, scope);
  const page = { title: 'Start next season', leagueTitle: season.rules.title, scope };

  async function show(trouble?: string, status?: number): Promise<Shown> {
    if (next?.isStarted) {
      await admitTo(table, next.league);
      return { ...page, status, main: <StartedAlready {...page} desk={linkTo('pageDesk', { league: next.league })} /> };
    }
    const name = call.form.field('name') || (next?.league ?? '');
    const isPrivate =
      readAudience(call.form.field('audience'))?.isPrivate ?? (await readPrivacy(table, scope.league)).private;
    return { ...page, status, main: <NextSeasonView {...page} {...{ rules, name, isPrivate, trouble }} /> };
  }
  return { scope, season, next, rules, show };
}

export const pageNextSeason = definePage({
  parameters: SEASON,
  needs: 'secretary',
  show: async (call) => (await openForm(call)).show(),
});

export const pageNextSeasonForm = definePage({
  parameters: SEASON,
  body: 'form',
  needs: 'secretary',
  async show(call) {
    const { table, form, access } = call;
    const { scope, season, next, rules: carried, show } = await openForm(call);
    const title = form.field('name').trim();
    // A season's name often has a slash, as in 2027/28, which a league's own name cannot.
    const league = core.readLeague(title.replaceAll('/', '-'));
    if (league instanceof core.Fault) return show(league.message, 422);
    const started = redirect(linkTo('pageDesk', { league, game: scope.game }, { started: 1 }));
    // A second tap finds the season that the first one started.
    if (next?.isStarted) return next.league === league ? started : show(undefined, 409);
    const audience = readAudience(form.field('audience'));
    if (!audience) return show('Choose who may see the new season.', 422);
    if (season.submissions.length === 0) return show(NO_SCORES, 409);
    const rules = await core.checkRules({ ...carried, title });
    if (Array.isArray(rules)) return show(`The rules cannot be carried over. ${rules[0]?.message}`, 422);

    const refusal = await claimNextSeason(table, { from: scope.league, league, ...audience, isOwner: !access.league });
    if (refusal) return show(refusal, 409);
    // A team that was dropped by an uploaded file still has its link, which would open a season that it is not in.
    for (const { name } of core.listTeams(season).filter(({ listed }) => listed?.left))
      await revokeToken(table, { league: scope.league, team: name });
    const inNewLeague = { ...call, table: limitTable(table, [...call.signIns, { league }], false) };
    await saveRules(inNewLeague, league, rules, (stored) => {
      if (isActive(stored)) throw new HttpProblem(409, 'The next season has just been started. Open it from the desk.');
    });
    return started;
  },
});
