// Shows a team's sheet for one night.
import * as core from '@glibwon/core/page';
import * as v from 'valibot';
import { type Checked, date, id, playerName } from '../../http/parameters.ts';
import { toOrigin } from '../../http/submit.ts';
import { definePage, type PageCall, redirect, SEASON, type Shown } from '../shell/define-page.tsx';
import { linkTo, linkToSheet } from '../shell/links.ts';
import { type OpenSeason, openSeason } from '../shell/open-season.ts';
import { findSignIn } from '../shell/visitor.ts';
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
    const night = openNight(call, season, team, call.params.night);
    const later = findLaterSeason(call, night);
    if (later) return redirect(linkTo('pageTonight', { league: later }, { today: call.params.today }));
    const { id, changedAt, isWithdrawn, grid, others, effect } = await openTeamSheet(call, night, call.params.id);
    const counts = night.page.sheets.some(({ door, source }) => door === 'api' && source === id);
    if (!counts && fillsTheNight(others, night.page)) return showSheet(call, night, undefined);
    const withdrawn = isWithdrawn ? linkToSheet(toOrigin(id), night.scope) : undefined;
    return showSheet(call, night, { grid, opened: grid, id: changedAt ? id : undefined, withdrawn, effect });
  },
});

/** Once the next season is started, a captain's Tonight is in that one, unless this one still bowls tonight. */
function findLaterSeason({ params, visitor }: TonightCall, { scope, page }: TeamNight): string | undefined {
  const own = findSignIn(visitor, scope.league);
  if (!own?.team || params.night || params.id || page.scheduled || page.isRollOff) return undefined;
  const latest = visitor.signIns.find(({ token }) => token === own.token);
  return latest === own ? undefined : latest?.league;
}

/** Opens the night of this date, or else tonight. */
export function openNight(
  { params, now }: TonightCall,
  { scope, season }: OpenSeason,
  team: string,
  date: string | undefined,
): TeamNight {
  const game = core.requireGame(scope.game) as core.TeamGame;
  const today = params.today ?? core.findToday(now(), season.rules);
  return { scope, season, game, today, page: core.describeTeamNight(season, team, date ?? today) };
}

export function showSheet(
  call: TonightCall,
  { scope, game, page, today }: TeamNight,
  form: GridForm | undefined,
): Shown {
  const main = <TonightView {...{ scope, game, page, form, today }} isCaptain={Boolean(call.access.team)} />;
  return { title: page.team, leagueTitle: page.title, scope, main };
}

export function showChoice({ scope, season }: OpenSeason): Shown {
  const { title } = season.rules;
  const teams = core
    .listTeams(season)
    .filter((team) => !core.hasDroppedOut(team, season.nextDate))
    .map(({ name }) => name);
  return { title: 'Choose a team', leagueTitle: title, scope, main: <TeamChoice {...{ scope, title, teams }} /> };
}
