// Awards as people read them.
import type { Award } from '../../schemas.ts';
import { groupBy } from '../../text/maps.ts';
import { formatColumns } from '../../text/table.ts';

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

/** By whom they are for. It leaves out empty lists, handicap lists that repeat the scratch ones, and non-improvers. */
export function arrangeAwards(awards: Award[]): AwardSection[] {
  const sections = groupBy(awards, ({ of, group }) => (group === null ? of : ` ${group}`)).values();
  return [...sections].flatMap((own) => {
    const lists = own.filter((each) => !repeatsScratch(each, own)).map(rankPlaces);
    const { of, group = null } = own[0] ?? {};
    const title = group ?? (of === 'team' ? 'Teams' : 'Players');
    const filled = lists.filter(({ places }) => places.length > 0);
    return filled.length > 0 ? { title, group, lists: filled } : [];
  });
}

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

export function formatAwards({ awards, notes = [] }: { awards: Award[]; notes?: string[] }): string {
  const sections = arrangeAwards(awards).map(({ title, lists }) => {
    const rows = lists.flatMap((list) =>
      list.places.map(({ rank, name, figure, night }, at) => [
        at > 0 ? '' : list.title,
        rank,
        name,
        figure,
        night ?? '',
      ]),
    );
    return `${title}\n${formatColumns(rows, (column) => column === 1 || column === 3)}`;
  });
  return sections.join('\n') || `${notes[0] ?? 'No games count yet.'}\n`;
}
