// Shows a team's sheet for one night.
import * as core from '@glibwon/core/page';
import * as v from 'valibot';
import { type Checked, date, id, playerName } from '../../http/parameters.ts';
import { toOrigin } from '../../http/submit.ts';
import { definePage, type PageCall, SEASON, type Shown } from '../shell/define-page.tsx';
import { linkToSheet } from '../shell/links.ts';
import { type OpenSeason, openSeason } from '../shell/open-season.ts';
import type { GridForm } from './grid-card.tsx';
import { fillsTheNight } from './other-sheets.ts';
import { openTeamSheet, type TeamNight } from './team-sheet.routes.ts';
import { TeamChoice, TonightView } from './tonight.tsx';

export const parameters = {
  ...SEASON,
  team: v.optional(playerName("Whose sheet it is. A captain's is their own.")),
  night: v.optional(date('Tonight, unless given.')),
  today: v.optional(date("Which night it is by the phone's clock. The script gives it.")),
  id: v.optional(id),
};

export type TonightCall = PageCall<Checked<typeof parameters>>;

export const pageTonight = definePage({
  parameters,
  needs: 'captain',
  async show(call) {
    const season = await openSeason(call);
    const team = call.access.team ?? call.params.team;
    if (!team) return showChoice(season);
    const night = openNight(season, team, call.params.night ?? findToday(call, season));
    const { id, changedAt, isWithdrawn, grid, others } = await openTeamSheet(call, night, call.params.id);
    const counts = night.page.sheets.some(({ door, source }) => door === 'api' && source === id);
    if (!counts && fillsTheNight(others, night.page)) return showSheet(call, night, undefined);
    const withdrawn = isWithdrawn ? linkToSheet(toOrigin(id), night.scope) : undefined;
    return showSheet(call, night, { grid, opened: grid, id: changedAt ? id : undefined, withdrawn });
  },
});

export function findToday({ params, now }: TonightCall, { season }: OpenSeason): string {
  return params.today ?? core.findToday(now(), season.rules);
}

export function openNight({ scope, season }: OpenSeason, team: string, night: string): TeamNight {
  const game = core.requireGame(scope.game) as core.TeamGame;
  return { scope, season, game, page: core.describeTeamNight(season, team, night) };
}

export function showSheet(call: TonightCall, night: TeamNight, form: GridForm | undefined): Shown {
  const { scope, game, page } = night;
  const today = findToday(call, night);
  const main = <TonightView {...{ scope, game, page, form, today }} isCaptain={Boolean(call.access.team)} />;
  return { title: page.team, leagueTitle: page.title, scope, main };
}

export function showChoice({ scope, season }: OpenSeason): Shown {
  const { title } = season.rules;
  const teams = core.listTeams(season).map(({ name }) => name);
  return { title: 'Choose a team', leagueTitle: title, scope, main: <TeamChoice {...{ scope, title, teams }} /> };
}
