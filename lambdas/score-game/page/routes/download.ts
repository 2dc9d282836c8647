// A league's page as CSV.
import { computeStandings, formatStandingsCsv } from '@glibwon/core';
import { describeCsv } from '../../routes/league.ts';
import { definePage, SCOPE } from './define.tsx';
import { openSeason } from './seasons.ts';

export const pageDownload = definePage({
  summary: "The tables of a league's page, as CSV",
  parameters: SCOPE,
  text: 'CSV',
  async show(call) {
    const { scope, season } = await openSeason(call);
    const standings = { ...computeStandings(season, scope), warnings: [] };
    return { body: formatStandingsCsv(standings), headers: describeCsv(`${scope.league}-standings`) };
  },
});
