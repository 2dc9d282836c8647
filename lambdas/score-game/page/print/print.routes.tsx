// The papers to print.
import { describeBlankSheets, describeStandingSheet } from '@glibwon/core/page';
import * as v from 'valibot';
import { night } from '../../http/parameters.ts';
import { definePage, SEASON } from '../shell/define-page.tsx';
import { openSeason, showInLeague } from '../shell/open-season.ts';
import { BlankSheets } from './blank-sheets.tsx';
import { StandingSheet } from './standing-sheet.tsx';

export const pageStandingSheet = definePage({
  parameters: SEASON,
  async show(call) {
    const opened = await openSeason(call);
    const page = describeStandingSheet(opened.season);
    return showInLeague('Standing sheet', opened, <StandingSheet scope={opened.scope} page={page} />);
  },
});

export const pageScoreSheets = definePage({
  parameters: { ...SEASON, night: v.optional(night) },
  async show(call) {
    const opened = await openSeason(call);
    const page = describeBlankSheets(opened.season, call.params.night);
    return showInLeague('Score sheets', opened, <BlankSheets scope={opened.scope} page={page} />);
  },
});
