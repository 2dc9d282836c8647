// What a reader assumed or left out. Notes are public, so they quote only cells that are read.
import { LIMITS } from '../limits.ts';
import { type Coded, word } from './coded.ts';
import { formatCount, formatNumber, quote } from './format.ts';

type Name = { name: string };
type Sum = { written: string; sum: number };

export const QUOTE_THE_NAME = 'Put the name in double quotes, with a delimiter straight after it.';
const QUOTE_THE_TEAM = "If it is the team's name, put it in double quotes.";

function quoteAll(texts: string[]): string {
  const listed = texts.slice(0, LIMITS.listed).map(quote).join(', ');
  const more = texts.length - LIMITS.listed;
  return more > 0 ? `${listed} and ${formatNumber(more)} more` : listed;
}

const NOTES = {
  more: ({ count }: { count: number }) => `... and ${formatCount(count, 'more note')}.`,
  // Titles, teams and headers
  title: () => 'This line is read as a title.',
  'title-of-tabs': () =>
    "Every tab has the same heading line, so it is read as a title, and each tab's name as its team.",
  'other-labels': () => "Only this line's team, night, game, lane and opponent are read.",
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
  zero: ({ name }: Name) => `${quote(name)} has a game of 0, which is read as absent.`,
  'no-series': () => "This row's series is 0, so its scores are read as blinds.",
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
  'hidden-row': ({ name }: Name) => `The row of ${quote(name)} is hidden, but counts. If it should not, delete it.`,
  'dropped-fraction': ({ written, read }: { written: string; read: number }) =>
    `The handicap ${quote(written)} is read as ${read}, though the workbook may show it rounded. Any like it loses its fraction too. To round them, use ROUND in the formula.`,
  // Sums that the writer worked out
  'wrong-score': ({ name, written, sum }: Name & Sum) =>
    `${name}'s score is given as ${quote(written)}, but the rounds make ${sum}.`,
  'wrong-series': ({ name, written, sum }: Name & Sum) =>
    `${name}'s series is given as ${quote(written)}, but the games make ${sum}.`,
  'wrong-total': ({ written, sum }: Sum) => `The total is given as ${quote(written)}, but the games add up to ${sum}.`,
  'wrong-totals': ({ written, sum }: Sum) =>
    `This row is read as totals. It ends in ${written.slice(0, 20)}, and the games add up to ${sum}.`,
  'summary-row': () => "This row is taken to sum up others, and is left out. If it is a player's, give a fuller name.",
  'under-summary': () => "This row is read as a player's, though it stands under a total. If it is not, remove it.",
  // Tabs, columns and cells that are left out
  'tabs-left-out': ({ names }: { names: string[] }) =>
    `Left out, as hidden or laid out otherwise: the tab${names.length > 1 ? 's' : ''} ${quoteAll(names)}.`,
  'columns-left-out': ({ headings }: { headings: string[] }) =>
    `Left out: the column${headings.length > 1 ? 's' : ''} ${quoteAll(headings)}.`,
  'no-heading': ({ column }: { column: string }) => `Column ${column} has no heading, and is left out.`,
  'bad-cell': ({ heading, wanted }: { heading: string; wanted: string }) =>
    `The cell under ${quote(heading)} is left out, as is any like it. Write ${wanted}.`,
  // Other kinds of file
  'best-only': ({ kept, count }: { kept: number; count: number }) =>
    `A hall of fame holds ${kept} scores, so only the best of these ${formatNumber(count)} are kept.`,
  'unsolved-levels': ({ count }: { count: number }) =>
    `Levels without a solution were skipped: ${formatNumber(count)}.`,
  'several-levels': () => 'The file has several levels. All are verified, but only one-level files are ranked.',
};

export type Note = Coded<typeof NOTES> & { line?: number; sheet?: string };

export function describeNote(note: Note): string {
  const sentence = word(NOTES, note);
  if (!note.line) return sentence;
  if (note.sheet === undefined) return `Line ${note.line}: ${sentence}`;
  return `Tab ${quote(note.sheet)}, line ${note.line}: ${sentence}`;
}
