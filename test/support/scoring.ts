import { buildReport } from '@glibwon/core';
import { scoreFile } from '@glibwon/core/score';

/** The whole report on a file's bytes or text, or its rejection. */
export async function readReport(content, hints?) {
  const result = await scoreFile(Buffer.from(content), hints);
  return result.accepted ? buildReport(result) : result;
}

/** Each game and then each absence in a few words, such as `Al 150 (Reds) w2 #1`. For a rejection, its errors. */
export function summarize({ games, absences = [], errors }) {
  if (errors) return errors;
  const marks = {
    team: '(*)',
    date: '*',
    week: 'w*',
    number: '#*',
    against: 'v *',
    average: 'avg *',
    handicap: 'hdcp *',
  };
  const describe = (game) => {
    const fields = Object.entries(marks).map(([field, mark]) => game[field] && mark.replace('*', game[field]));
    return [game.name, game.kind, game.score ?? game.blind, ...fields].filter(Boolean).join(' ');
  };
  return [...games, ...absences].map(describe).join('; ');
}
