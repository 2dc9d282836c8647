// Arranges awards into the lists that people read.
import type { Award } from '../../schemas.ts';
import { groupBy } from '../../text/maps.ts';

const TITLES: Record<Award['award'], string> = {
  highGame: 'High game',
  highSeries: 'High series',
  handicapGame: 'Handicap game',
  handicapSeries: 'Handicap series',
  highAverage: 'High average',
  mostImproved: 'Most improved',
};
const SCRATCH: Partial<Record<Award['award'], Award['award']>> = {
  handicapGame: 'highGame',
  handicapSeries: 'highSeries',
};

/** Equal values share a rank. `figure` is the value as it is printed. */
export type ShownPlace = Award['places'][number] & { rank: number; figure: string };
export type AwardList = Pick<Award, 'award' | 'of'> & { title: string; places: ShownPlace[] };
export type AwardSection = { title: string; group: string | null; lists: AwardList[] };

/** One section for the players, one for the teams and one for each group. A list that would say nothing is left out. */
export function arrangeAwards(awards: Award[]): AwardSection[] {
  const sections: AwardSection[] = [];
  for (const own of groupBy(awards, ({ of, group }) => `${of} ${group ?? ''}`).values()) {
    const ranked = own.filter((each) => !repeatsScratch(each, own)).map(rankPlaces);
    const lists = ranked.filter(({ places }) => places.length > 0);
    const { of, group = null } = own[0] ?? {};
    if (lists.length > 0) sections.push({ title: group ?? (of === 'team' ? 'Teams' : 'Players'), group, lists });
  }
  return sections;
}

/** In a scratch league, a list with handicap is the same as the one without. */
function repeatsScratch({ award, places }: Award, others: Award[]): boolean {
  const scratch = others.find((other) => other.award === SCRATCH[award])?.places;
  return scratch?.length === places.length && scratch.every(({ value }, at) => value === places[at]?.value);
}

function rankPlaces({ award, of, places: all }: Award): AwardList {
  const isGain = award === 'mostImproved';
  const places = all
    .filter(({ value }) => !isGain || value > 0)
    .map((place) => {
      const rank = 1 + all.findIndex(({ value }) => value === place.value);
      return { ...place, rank, figure: `${isGain ? '+' : ''}${place.value}` };
    });
  return { award, of, title: TITLES[award], places };
}
