// The rules that hold on one night: those of the rule book, as amended up to that night.
import { compareTexts } from '../../text/format.ts';
import { findWeek } from './night-names.ts';
import type { Amendment, Rules } from './rule-book.ts';
import { dateNight, hasSchedule } from './scheduled-nights.ts';

/** The rules from one amendment on. */
type Stage = { from: string; rules: Rules };

const stagesOf = new WeakMap<Rules, Stage[]>();

/** `date` places a night that has only a week's number. The same rules give the same object each time. */
export function findRulesOn(ruleBook: Rules, night: string, date = night): Rules {
  const week = findWeek(night);
  const holds = ({ from }: Stage): boolean => {
    const fromWeek = findWeek(from);
    if (fromWeek === undefined) return from <= date;
    // Without a schedule, weeks come before all dated nights. With one, a week that has no date lies past its end.
    return week === undefined ? !hasSchedule(ruleBook) : fromWeek <= week;
  };
  return listStages(ruleBook).findLast(holds)?.rules ?? ruleBook;
}

function listStages(ruleBook: Rules): Stage[] {
  const known = stagesOf.get(ruleBook);
  if (known) return known;
  const dated = ruleBook.amendments.map((amendment) => ({ ...amendment, from: dateNight(amendment.from, ruleBook) }));
  const stages: Stage[] = [];
  for (const amendment of dated.sort((a, b) => compareNights(a.from, b.from)))
    stages.push({ from: amendment.from, rules: amend(stages.at(-1)?.rules ?? ruleBook, amendment) });
  stagesOf.set(ruleBook, stages);
  return stages;
}

export function compareNights(a: string, b: string): number {
  const last = Number.MAX_SAFE_INTEGER;
  return (findWeek(a) ?? last) - (findWeek(b) ?? last) || compareTexts(a, b);
}

function amend(rules: Rules, { from: _, handicap = {}, points = {}, ...keys }: Amendment): Rules {
  return {
    ...replaceKeys(rules, keys),
    handicap: replaceKeys(rules.handicap, handicap),
    points: replaceKeys(rules.points, points),
  };
}

function replaceKeys<Keys extends object>(earlier: Keys, changes: object): Keys {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return {
    ...earlier,
    ...Object.fromEntries(given.map(([key, value]) => [key, value === 'none' ? undefined : value])),
  };
}
