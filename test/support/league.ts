import { computeStandings, describeWarning, listWarnings, makeRules, playSeason, scoreText } from '@glibwon/core';

/** Plays a season from the texts of its files, by key. A text with no header holds typed ten-pin totals. */
export function play(files, rules = {}, trial = {}) {
  const submissions = Object.entries(files).map(([source, text], at) => {
    const sheet = scoreText(text.includes(',') ? text : `Scores: totals\n${text}`, { game: 'tenpin' });
    if (!sheet.accepted) throw new Error(`${source}: ${sheet.errors[0].message}`);
    return {
      door: 'upload',
      source,
      digest: source,
      date: '2027-06-01',
      acceptedAt: at,
      changedAt: at,
      entries: sheet.entries,
    };
  });
  return playSeason({ rules: makeRules('tuesday', rules), submissions }, trial);
}

/** With the warnings as sentences, as the API gives them. */
export const standingsOf = (season, period) => ({
  ...computeStandings(season, period),
  warnings: listWarnings(season).map(describeWarning),
});
