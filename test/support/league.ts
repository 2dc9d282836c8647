import { makeDefaultRules, playSeason } from '@glibwon/core';
import { scoreText } from '../../core/score.ts';

/** Plays a season from the texts of its files, by key. A text with no header holds typed ten-pin totals. */
export function play(files, rules = {}, options = {}) {
  const submissions = Object.entries(files).map(([source, text]) => {
    const file = scoreText(text.includes(',') ? text : `Scores: totals\n${text}`, { game: 'tenpin' });
    if (!file.accepted) throw new Error(`${source}: ${file.errors[0].message}`);
    return { source, date: '2027-06-01', scores: [...file.entries()] };
  });
  return playSeason({ rules: { ...makeDefaultRules('tuesday'), ...rules }, submissions }, options);
}
