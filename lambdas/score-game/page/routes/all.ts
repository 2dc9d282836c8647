import type { PageName } from '../../../shared/blueprint.ts';
import type { Route } from '../../route.ts';
import { pageAsset } from './assets.ts';
import { pageDesk, pageLinks, pageLinksForm, pageRulesFile } from './desk.tsx';
import { pageDownload } from './download.ts';
import { pageEdit, pageEditForm } from './edit.tsx';
import { pageEnter, pageForm } from './form.tsx';
import { pageLeague, pageNight, pagePlayer } from './league.tsx';
import { pageLevel } from './level.tsx';
import { pageLeagues } from './lists.tsx';
import { pageAwards, pageSchedule, pageScoreSheets, pageStandingSheet, pageTeam } from './season.tsx';
import { pageChange, pageSheet } from './sheet.tsx';
import { pageSignIn, pageSignInForm } from './sign-in.tsx';
import { pageTonight, pageTonightForm } from './tonight.tsx';

const page = { ...pageLeague, summary: 'The web page: the league with the latest scores' };

export const PAGES: Record<PageName, Route> = {
  ...{ page, pageLeagues, pageLeague, pageNight, pagePlayer, pageLevel, pageDownload, pageAsset },
  ...{ pageSchedule, pageTeam, pageAwards, pageStandingSheet, pageScoreSheets },
  ...{ pageSheet, pageEnter, pageForm, pageChange, pageSignIn, pageSignInForm, pageTonight, pageTonightForm },
  ...{ pageDesk, pageEdit, pageEditForm, pageRulesFile, pageLinks, pageLinksForm },
};
