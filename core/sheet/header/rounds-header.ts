// Reads a header that has a column for each round.
import { plainRound } from '../../input/symbols.ts';
import { TextFault } from '../../text/problems.ts';
import { type Draft, holdsGames, listNumbersBelow, NAME_ROLES, refuse } from './draft.ts';
import { assemble, byPlayingOrder, findRepeat } from './fields.ts';
import type { Header, ScoreColumn } from './header.ts';
import type { Heading } from './headings.ts';

/** Columns without a heading that may follow the last one: the bonus balls. */
const BONUS_COLUMNS = 3;

export function readRoundsHeader(draft: Draft): Header | TextFault | undefined {
  const { headings, delimiter, find, game, hasPlayer } = draft;
  const rounds = headings.flatMap(({ round, column }) =>
    round ? { round: round.round, ball: round.ball, column, hasNoHeading: false } : [],
  );
  const sorted = rounds.toSorted(byPlayingOrder);
  const before = headings.slice(0, rounds[0]?.column);
  const unknown = before.filter(({ role }) => !role || role === 'oneOfNames');
  const isBareNumbers = headings.every(({ round, text }) => !round || /^\d+$/.test(plainRound(text)));
  // A mistyped game is also a word and then numbers, so bare numbers must be a complete and plain header.
  const mayGuess = !isBareNumbers || rounds.length > 10 || unknown[0]?.text === '';
  const isNamed = NAME_ROLES.some(find);
  const hasFieldsBefore = delimiter && (before.length > 1 || unknown.length < before.length);
  const isHeaded =
    isNamed || hasFieldsBefore || (mayGuess && unknown.length === 1) || (hasPlayer && before.length === 0);
  const first = headings[sorted[0]?.column ?? 0];
  if (first && rounds.length < 10 && isNamed && holdsGames(listNumbersBelow(draft, first)))
    return refuse(first, 'These columns may be games or weeks. Head them Game 1, Game 2 and so on, or Week 1, Week 2.');
  if (isBareNumbers && (!isHeaded || findRepeat(sorted) || rounds.length < 10 || sorted[0]?.round !== 1))
    return undefined;

  // Beside a Score, a Total is likely to include a handicap.
  const sums = [find('scratch'), find('score'), headings.findLast(({ role }) => role === 'total')];
  const [total, gross = find('withHandicap')] = sums.filter(Boolean);
  const header = assemble('rounds', draft, rounds, { total, withHandicap: find('handicap') && gross }, mayGuess);
  if (header instanceof TextFault) return header;
  for (const [at, { round, column }] of sorted.entries()) {
    const expected = (sorted[at - 1]?.round ?? 0) + 1;
    const title = game.headings?.[expected - 1]?.title ?? `round ${expected}`;
    if (round > expected) return refuse(headings[column], `The header has no column for ${title}. Add it.`);
  }
  const scores = header.isInOrder ? addBareColumns(rounds, headings, header.fields.name?.column ?? -1) : header.scores;
  return { ...header, scores };
}

/** Adds the columns beside the rounds that have no heading. Ignoring a round there would shift or cut the game. */
function addBareColumns(rounds: ScoreColumn[], headings: Heading[], name: number): ScoreColumn[] {
  const isBare = (column: number): boolean =>
    column > name && column < headings.length + BONUS_COLUMNS && !headings[column]?.text;
  // A heading that is merged over a frame's cells leaves a bare column after the first round too.
  const isMerged = isBare((rounds[0]?.column ?? 0) + 1);
  return rounds.flatMap((slot, at) => {
    const columns = [slot];
    const { round } = slot;
    const bare = (column: number, ball: number): ScoreColumn => ({ round, ball, column, hasNoHeading: true });
    for (let column = slot.column - 1; at === 0 && isBare(column); column--) columns.unshift(bare(column, slot.ball));
    for (let column = slot.column + 1; isBare(column); column++) {
      columns.push(bare(column, isMerged ? column - slot.column + 1 : slot.ball));
    }
    return columns;
  });
}
