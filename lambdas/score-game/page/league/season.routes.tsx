// The views that are only a function of one season: its schedule, teams and awards, and the papers to print.
import * as core from '@glibwon/core/page';
import * as v from 'valibot';
import { night, playerName } from '../../http/parameters.ts';
import { HttpProblem } from '../../http/problem.ts';
import { BlankSheets } from '../print/blank-sheets.tsx';
import { StandingSheet } from '../print/standing-sheet.tsx';
import { definePage, SCOPE, SEASON, type Shown } from '../shell/define-page.tsx';
import { openSeason } from '../shell/open-season.ts';
import type { InSeason } from '../shell/parts.tsx';
import { AwardsView } from './awards.tsx';
import { ScheduleView } from './schedule.tsx';
import { TeamView } from './team.tsx';

function show(title: string, { scope, season }: InSeason, main: Shown['main']): Shown {
  return { title: `${title}, ${season.rules.title}`, leagueTitle: season.rules.title, scope, main };
}

export const pageSchedule = definePage({
  summary: "The page of a league's schedule",
  parameters: SCOPE,
  async show(call) {
    const found = await openSeason(call);
    return show('Schedule', found, <ScheduleView {...found} />);
  },
});

export const pageAwards = definePage({
  summary: "The page of a league's awards",
  parameters: SCOPE,
  async show(call) {
    const found = await openSeason(call);
    return show('Awards', found, <AwardsView {...found} />);
  },
});

export const pageTeam = definePage({
  summary: "A team's page",
  parameters: { ...SCOPE, team: playerName('Whose page to show.') },
  problems: [404],
  async show(call) {
    const found = await openSeason(call);
    const team = found.season.roster.findTeam(call.params.team);
    const squad = core.listSquads(found.season).find((each) => each.team === team);
    if (!squad) throw new HttpProblem(404, `${found.season.rules.title} has no team ${core.quote(team.name)}.`);
    return show(team.name, found, <TeamView {...found} squad={squad} />);
  },
});

export const pageStandingSheet = definePage({
  summary: 'The weekly standing sheet, to print',
  parameters: SEASON,
  async show(call) {
    const found = await openSeason(call);
    return show('Standing sheet', found, <StandingSheet {...found} />);
  },
});

export const pageScoreSheets = definePage({
  summary: 'Blank score sheets, to print',
  parameters: { ...SEASON, night: v.optional(night) },
  async show(call) {
    const found = await openSeason(call);
    return show('Score sheets', found, <BlankSheets {...found} night={call.params.night} />);
  },
});
