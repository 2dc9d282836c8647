import { computeStandings, describeWarning, listWarnings, makeRules, playSeason } from '@glibwon/core';
import { scoreText } from '@glibwon/core/score';

/**
 * Plays a season from its files by key, accepted in that order. Each is a text, or `{text}` with other fields of a
 * submission, or with the day `bowled`. A text with no header holds typed ten-pin totals.
 */
export function play(files, rules = {}, trial = {}, today = undefined) {
  const submissions = Object.entries(files).map(([source, file], at) => {
    const { text = file, bowled, ...fields } = typeof file === 'string' ? {} : file;
    const sheet = scoreText(text.includes(',') ? text : `Scores: totals\n${text}`, { game: 'tenpin' });
    if (!sheet.accepted) throw new Error(`${source}: ${sheet.errors[0].message}`);
    return {
      door: 'upload',
      source,
      digest: source,
      date: '2027-06-01',
      acceptedAt: at,
      changedAt: at,
      entries: bowled ? sheet.entries.map((entry) => ({ ...entry, bowled })) : sheet.entries,
      ...fields,
    };
  });
  return playSeason(
    { rules: makeRules('tuesday', rules), hasRulesFile: Object.keys(rules).length > 0, submissions, today },
    trial,
  );
}

/** With the warnings as sentences, as the API gives them. */
export const standingsOf = (season, period) => ({
  ...computeStandings(season, period),
  warnings: listWarnings(season).map((warning) => describeWarning(warning, season.rules.timeZone)),
});
