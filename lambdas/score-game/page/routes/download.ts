// A league's page as CSV.
import { formatShownCsv } from '@glibwon/core/page';
import { HttpProblem } from '../../problem.ts';
import { describeCsv } from '../../routes/league.ts';
import { describeBackwards } from '../views/filter.tsx';
import { definePage, SCOPE } from './define.tsx';
import { openSeason } from './seasons.ts';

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
