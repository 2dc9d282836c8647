// A league's page as CSV.
import { formatShownCsv } from '@glibwon/core/page';
import { describeCsv } from '../../api/league.ts';
import { HttpProblem } from '../../http/problem.ts';
import { definePage, SCOPE } from '../shell/define-page.tsx';
import { openSeason } from '../shell/open-season.ts';
import { describeBackwards } from './filter.tsx';

export const pageDownload = definePage({
  summary: "The tables of a league's page, as CSV",
  parameters: SCOPE,
  text: 'CSV',
  async show(call) {
    const { scope, season } = await openSeason(call);
    const backwards = describeBackwards(scope);
    if (backwards) throw new HttpProblem(400, backwards);
    return { body: formatShownCsv(season, scope), headers: describeCsv(`${scope.league}-standings`) };
  },
});
