// Every route of the page, by its name in the blueprint.
import type { PageName } from '../../shared/blueprint.ts';
import type { Route } from '../http/route.ts';
import { pageLeagues } from './all-leagues/all-leagues.routes.tsx';
import { pageTonightForm } from './captain/record.routes.ts';
import { pageTonight } from './captain/tonight.routes.tsx';
import { pageDesk, pageRulesFile } from './desk/desk.routes.tsx';
import { pageEdit, pageEditForm } from './desk/edit.routes.tsx';
import { pageNextSeason, pageNextSeasonForm } from './desk/next-season.routes.tsx';
import { pagePrivacy, pagePrivacyForm } from './desk/privacy.routes.tsx';
import { pageLinks, pageLinksForm } from './desk/sign-in-links.routes.tsx';
import { pageEnter, pageForm } from './enter/enter.routes.tsx';
import { pageDownload, pageLeague, pageOtherSeason } from './league/league.routes.tsx';
import { pageAwards, pageNight, pagePlayer, pageSchedule, pageTeam } from './league/season.routes.tsx';
import { pageLevel } from './levels/level.routes.tsx';
import { pageScoreSheets, pageStandingSheet } from './print/print.routes.tsx';
import { pageChange, pageSheet } from './scoresheet/sheet.routes.tsx';
import { pageAsset } from './shell/assets.routes.ts';
import { pageSignIn, pageSignInForm } from './sign-in/sign-in.routes.tsx';

export const PAGES: Record<PageName, Route> = {
  // The site opens on the league with the latest scores.
  page: pageLeague,
  pageAsset,
  pageSignIn,
  pageSignInForm,
  pageLeagues,
  pageLevel,
  pageTonight,
  pageTonightForm,
  pageSheet,
  pageChange,
  pageEnter,
  pageForm,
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
  pageDesk,
  pageEdit,
  pageEditForm,
  pageRulesFile,
  pageLinks,
  pageLinksForm,
  pagePrivacy,
  pagePrivacyForm,
  pageNextSeason,
  pageNextSeasonForm,
};
