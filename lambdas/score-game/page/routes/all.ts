import type { PageName } from '../../../shared/blueprint.ts';
import type { Route } from '../../route.ts';
import { pageEnter, pageForm } from './form.tsx';
import { pageLeague, pageNight, pagePlayer } from './league.tsx';
import { pageLeagues, pageLevel } from './lists.tsx';
import { pageAwards, pageSchedule, pageScoreSheets, pageStandingSheet, pageTeam } from './season.tsx';
import { pageChange, pageSheet } from './sheet.tsx';

const page = { ...pageLeague, summary: 'The web page: the league with the latest scores' };

export const PAGES: Record<PageName, Route> = {
  ...{ page, pageLeagues, pageLeague, pageNight, pagePlayer, pageLevel },
  ...{ pageSchedule, pageTeam, pageAwards, pageStandingSheet, pageScoreSheets },
  ...{ pageSheet, pageEnter, pageForm, pageChange },
};
