// The routes of the page that have a form, by their names in the blueprint.
import { pageTonightForm } from './captain/record.routes.ts';
import { pageTonight } from './captain/tonight.routes.tsx';
import { pageDesk, pageRulesFile } from './desk/desk.routes.tsx';
import { pageEdit, pageEditForm } from './desk/edit.routes.tsx';
import { pageNextSeason, pageNextSeasonForm } from './desk/next-season.routes.tsx';
import { pagePrivacy, pagePrivacyForm } from './desk/privacy.routes.tsx';
import { pageLinks, pageLinksForm } from './desk/sign-in-links.routes.tsx';
import { pageEnter, pageForm } from './enter/enter.routes.tsx';
import { pageChange, pageSheet } from './scoresheet/sheet.routes.tsx';
import { pageSignIn, pageSignInForm } from './sign-in/sign-in.routes.tsx';

export const FORMS = {
  pageSignIn,
  pageSignInForm,
  pageTonight,
  pageTonightForm,
  pageSheet,
  pageChange,
  pageEnter,
  pageForm,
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
