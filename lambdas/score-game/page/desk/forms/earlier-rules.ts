// The desk's own rules, once an uploaded file has taken their place, and the form that brings them back.
import * as core from '@glibwon/core/page';
import { type Edit, Mistake } from './edit.ts';

const NONE = 'No uploaded file has taken the place of the rules of the desk, so there is nothing to bring back.';

export function describeEarlierRules({ file, dropped }: core.EarlierRules): string {
  const displaced = `The uploaded file ${core.printable(file)} has taken the place of the desk's rules.`;
  return dropped ? `${displaced} It dropped ${dropped}.` : displaced;
}

export const earlierRulesEdit: Edit = {
  title: () => 'Bring the earlier rules back',
  introduce: ({ earlier }) => (earlier ? describeEarlierRules(earlier) : NONE),
  listGroups: () => [],
  apply: (_, { earlier }) => earlier?.rules ?? new Mistake(NONE),
};
