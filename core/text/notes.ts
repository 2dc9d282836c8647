// What a reader assumed or left out. Notes are public, so they quote only cells that are read.
import { type Coded, word } from './coded.ts';
import { formatCount, formatNumber, quote } from './format.ts';

type Name = { name: string };
type Sum = { written: string; sum: number };

export const QUOTE_THE_NAME = 'Put the name in double quotes, with a delimiter straight after it.';
export const SAY_THE_ORDER = 'Put the line "Dates: month first" or "Dates: day first" at the top.';
export const WRITE_YEAR_FIRST = 'Write year, month and day, as in 2027-01-12.';
const QUOTE_THE_TEAM = "If it is the team's name, put it in double quotes.";
const UNDATED = 'so the games are not dated by this column.';

const NOTES = {
  more: ({ count }: { count: number }) => `... and ${formatCount(count, 'more note')}.`,
  // Titles, teams and headers
  title: () => 'This line is read as a title.',
  'further-team': ({ name }: Name) => `${quote(name)} is read as a further team's name.`,
  'team-like-game': ({ name }: Name) =>
    `${quote(name)} is read as the team's name. If it is a player, finish the game.`,
  'blank-team': ({ name }: Name) => `The team is blank, so it is taken to be "${name}".`,
  'score-like-team': () => `This is read as a player's score. ${QUOTE_THE_TEAM}`,
  'absence-like-team': () => `This is read as a player who did not play. ${QUOTE_THE_TEAM}`,
  'guessed-names': ({ column }: { column: number }) =>
    `This row is read as a header, with the names in column ${column}.`,
  // Names and rounds
  'joined-name': ({ name }: Name) => `${quote(name)} is read as one name. If a part is the team, add a header row.`,
  'other-name': ({ name, other }: Name & { other: string }) =>
    `The name is read as ${quote(name)}. Is it ${quote(other)}? ${QUOTE_THE_NAME}`,
  padding: () => 'The empty cell after the name is read as spacing. If it is the first round, fill it in.',
  // Scores without rounds
  zero: ({ name }: Name) => `${quote(name)} has a game of 0, which counts. If it was not played, leave it out.`,
  'missed-game': ({ name }: Name) =>
    `${quote(name)} is read as missing one game and playing the rest. If those scores are a blind's, write blind.`,
  'low-score': ({ score }: { score: number }) =>
    `${score} is read as a score. If it is part of the name, put the name in double quotes.`,
  'game-like-series': ({ score }: { score: number }) =>
    `${score} is read as a game. If it is the series, leave it out.`,
  'no-rounds': ({ name }: Name) => `${quote(name)} has no rounds, so the score is taken as given.`,
  'only-score': () => 'This row has a score but no rounds to check it by, and is left out.',
  'only-series': () => 'This row has a series but no games, and is left out.',
  'no-scores': () => "This row has no scores, and is left out. If it is a team's name, put an empty row above it.",
  // Sums that the writer worked out
  'wrong-score': ({ name, written, sum }: Name & Sum) =>
    `${name}'s score is given as ${quote(written)}, but the rounds make ${sum}.`,
  'wrong-series': ({ name, written, sum }: Name & Sum) =>
    `${name}'s series is given as ${quote(written)}, but the games make ${sum}.`,
  'wrong-total': ({ written, sum }: Sum) => `The total is given as ${quote(written)}, but the games add up to ${sum}.`,
  'wrong-totals': ({ written, sum }: Sum) =>
    `This row is read as totals. It ends in ${written.slice(0, 20)}, and the games add up to ${sum}.`,
  // Dates, weeks, lanes and opponents
  'bad-cell': ({ cell, wanted }: { cell: string; wanted: string }) =>
    `${quote(cell)} is left out, as is any like it. Write ${wanted}.`,
  'bad-date': ({ cell }: { cell: string }) => `${quote(cell)} cannot be read as a date, ${UNDATED} ${WRITE_YEAR_FIRST}`,
  'mixed-dates': ({ cell, other }: { cell: string; other: string }) =>
    `${quote(cell)} has day and month in another order than ${quote(other)}, ${UNDATED} ${WRITE_YEAR_FIRST}`,
  'unsettled-dates': ({ cell }: { cell: string }) =>
    `${quote(cell)} may have the month or the day first, ${UNDATED} ${SAY_THE_ORDER}`,
  // Other kinds of file
  'best-only': ({ kept, count }: { kept: number; count: number }) =>
    `A hall of fame holds ${kept} scores, so only the best of these ${formatNumber(count)} are kept.`,
  'unsolved-levels': ({ count }: { count: number }) =>
    `Levels without a solution were skipped: ${formatNumber(count)}.`,
  'several-levels': () => 'The file has several levels. All are verified, but only one-level files are ranked.',
};

export type Note = Coded<typeof NOTES> & { line?: number };

export function describeNote(note: Note): string {
  return (note.line ? `Line ${note.line}: ` : '') + word(NOTES, note);
}
