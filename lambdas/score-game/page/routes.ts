// The routes of the page that only show a league, by their names in the blueprint.
import type { PageName } from '../../shared/blueprint.ts';
import type { Route } from '../http/route.ts';
import { pageLeagues } from './all-leagues/all-leagues.routes.tsx';
import { pageDownload, pageLeague, pageOtherSeason } from './league/league.routes.tsx';
import { pageAwards, pageNight, pagePlayer, pageSchedule, pageTeam } from './league/season.routes.tsx';
import { pageLevel } from './levels/level.routes.tsx';
import { pageScoreSheets, pageStandingSheet } from './print/print.routes.tsx';
import { pageAsset } from './shell/assets.routes.ts';

const VIEWS = {
  // The site opens on the league with the latest scores.
  page: pageLeague,
  pageAsset,
  pageLeagues,
  pageLevel,
  pageLeague,
  pageOtherSeason,
  pageNight,
  pagePlayer,
  pageTeam,
  pageSchedule,
  pageAwards,
  pageDownload,
  pageStandingSheet,
  pageScoreSheets,
};

function isView(name: PageName): name is keyof typeof VIEWS {
  return name in VIEWS;
}

/** Most visitors only read, so the forms load when one is first asked for. */
export async function loadPage(name: PageName): Promise<Route> {
  return isView(name) ? VIEWS[name] : (await import('./form-routes.ts')).FORMS[name];
}
