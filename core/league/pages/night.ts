// The figures of one night's page.

import type { Origin } from '../../hall/origin.ts';
import { hasOwnHandicaps } from '../match/handicaps.ts';
import { listPresentSides } from '../match/matches.ts';
import type { PlayedNight } from '../match/played-night.ts';
import { describeAdjustment, describeMatch } from '../match/wording.ts';
import { countFigures, playsForTarget, type RecapSide, recapSide, sortMatches } from '../results/recap.ts';
import { listAdjustments } from '../results/tables.ts';
import { explainNight, type Working } from '../results/working.ts';
import { formatNight } from '../rules/night-names.ts';
import { describeOwnHandicap } from '../rules/rule-book.ts';
import type { Season } from '../season.ts';
import { hasMarks } from '../text/recap.ts';

/** `forfeit` is the sheet that records the team's forfeit, if that is all that it has. */
export type ExplainedSide = RecapSide & { working: Working[]; hasTarget: boolean; forfeit: Origin | undefined };

export interface NightPage {
  title: string;
  night: string;
  handicap: string;
  /** The nights before and after it that have a recap. */
  earlier: string | undefined;
  later: string | undefined;
  /** Absent if they are too many for a page. */
  matches: { result: string; sides: ExplainedSide[] }[] | undefined;
  hasHandicaps: boolean;
  hasMarks: boolean;
  adjustments: string[];
}

/** What a page has room for. A night of 30 teams has about 3,000. */
const MOST_FIGURES = 10_000;

export function describeNight(season: Season, night: PlayedNight): NightPage {
  const at = season.nights.indexOf(night);
  const hasRecap = ({ matches }: PlayedNight): boolean => matches.length > 0;
  return {
    title: night.rules.title,
    night: night.name,
    handicap: describeOwnHandicap(night.rules),
    earlier: season.nights.slice(0, at).findLast(hasRecap)?.name,
    later: season.nights.slice(at + 1).find(hasRecap)?.name,
    matches: countFigures(night.matches) > MOST_FIGURES ? undefined : describeMatches(season, night),
    hasHandicaps: hasOwnHandicaps(night.rules),
    hasMarks: hasMarks(night.matches),
    adjustments: listAdjustments([night]).map((each) => describeAdjustment(each, formatNight)),
  };
}

function describeMatches(season: Season, night: PlayedNight): NightPage['matches'] {
  const explain = explainNight(season, night);
  return sortMatches(night.matches).map((match) => ({
    result: describeMatch(match),
    sides: listPresentSides(match).map((side) => ({
      ...recapSide(match, side),
      working: explain(match, side),
      forfeit: side.lineup.isForfeit ? side.lineup.appearances[0]?.submission : undefined,
      hasTarget: playsForTarget(match, side),
    })),
  }));
}
