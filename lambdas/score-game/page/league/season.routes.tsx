// The pages under a league's home: a night, a player, a team, the schedule and the awards.
import * as core from '@glibwon/core/page';
import * as v from 'valibot';
import { readHall } from '../../../shared/hall/top-ten.ts';
import { listEarlierSeasons } from '../../../shared/leagues/earlier-seasons.ts';
import { night, playerName } from '../../http/parameters.ts';
import { HttpProblem } from '../../http/problem.ts';
import { definePage, SCOPE } from '../shell/define-page.tsx';
import { openSeason, showInLeague } from '../shell/open-season.ts';
import { formatNight } from '../shell/parts.tsx';
import { AwardsView } from './awards.tsx';
import { showLeague } from './league.routes.tsx';
import { NightView, NoRecap } from './night.tsx';
import { PlayerView, UnknownPlayerView } from './player.tsx';
import { ScheduleView } from './schedule.tsx';
import { TeamView } from './team.tsx';

export const pageNight = definePage({
  parameters: { ...SCOPE, night: v.optional(night) },
  async show(call) {
    const { scope, season } = await openSeason(call);
    const night = core.findNight(season, call.params.night);
    if (!night) {
      const league = await showLeague(call);
      return { ...league, main: [<NoRecap night={call.params.night} />, league.main], status: 404 };
    }
    const page = core.describeNight(season, night);
    const main = <NightView scope={scope} page={page} />;
    return { title: `${page.title}, ${formatNight(page.night)}`, leagueTitle: page.title, scope, main };
  },
});

export const pagePlayer = definePage({
  parameters: {
    ...SCOPE,
    player: playerName('Whose page to show.'),
    team: v.optional(playerName('Tells apart players who share an alias.')),
  },
  async show(call) {
    const { scope, season } = await openSeason(call);
    const name = call.params.player;
    const leagueTitle = season.rules.title;
    const page = core.describePlayer(season, name, call.params);
    if (page) {
      const earlier = await listEarlierSeasons(call.table, scope, season, page.name);
      return { title: page.name, leagueTitle, scope, main: <PlayerView {...{ scope, page, earlier }} /> };
    }

    const hall = await readHall(call.table, { league: scope.league, game: scope.game });
    const entry = hall.find((each) => core.foldName(each.name) === core.foldName(name));
    const header = core.describeHeader(season, scope);
    const main = <UnknownPlayerView {...{ scope, header, name, entry }} reason={core.explainNoPlayer(season, name)} />;
    return { title: name, leagueTitle, scope, main, status: entry ? 200 : 404 };
  },
});

export const pageTeam = definePage({
  parameters: { ...SCOPE, team: playerName('Whose page to show.') },
  async show(call) {
    const opened = await openSeason(call);
    const { scope, season } = opened;
    const page = core.describeTeam(season, call.params.team, scope);
    if (!page) throw new HttpProblem(404, `${season.rules.title} has no team ${core.quote(call.params.team)}.`);
    return showInLeague(page.name, opened, <TeamView scope={scope} page={page} />);
  },
});

export const pageSchedule = definePage({
  parameters: SCOPE,
  async show(call) {
    const opened = await openSeason(call);
    const { scope, season } = opened;
    const header = core.describeHeader(season, {});
    return showInLeague(
      'Schedule',
      opened,
      <ScheduleView scope={scope} header={header} schedule={core.listSchedule(season)} />,
    );
  },
});

export const pageAwards = definePage({
  parameters: SCOPE,
  async show(call) {
    const opened = await openSeason(call);
    const { scope, season } = opened;
    return showInLeague('Awards', opened, <AwardsView scope={scope} page={core.describeAwards(season, scope)} />);
  },
});
