// The figures of the awards' page.
import { type AwardSection, arrangeAwards } from '../results/award-lists.ts';
import { countQualifyingGames, listAwards } from '../results/awards.ts';
import { countedNights, type Period } from '../rules/period.ts';
import type { Season } from '../season.ts';
import { describeHeader, type LeagueHeader } from './common.ts';

export interface AwardsPage {
  header: LeagueHeader;
  sections: AwardSection[];
  /** How many games the awards for averages need. */
  qualifyingGames: number;
}

export function describeAwards(season: Season, period: Period): AwardsPage {
  return {
    header: describeHeader(season, period),
    sections: arrangeAwards(listAwards(season, period)),
    qualifyingGames: countQualifyingGames(season, countedNights(season, period)),
  };
}
