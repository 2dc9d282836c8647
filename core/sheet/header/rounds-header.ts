// Reads a header that has a column for each round.
import { plainRound } from '../../input/symbols.ts';
import { TextFault } from '../../text/fault.ts';
import { type Draft, endsInGameScore, listNumbersBelow, NAME_ROLES, refuse } from './draft.ts';
import { byPlayingOrder, completeHeader, findRepeat } from './fields.ts';
import type { Fields, Header, ScoreColumn } from './header.ts';

/** How many columns without a heading may follow the last heading, for the bonus balls. */
const BONUS_COLUMNS = 3;
const ROUNDS_IN_A_GAME = 10;

export function readRoundsHeader(draft: Draft): Header | TextFault | undefined {
  const { headings, delimiter } = draft;
  const rounds = headings.flatMap(({ round, column }) =>
    round ? { round: round.round, ball: round.ball, column, hasNoHeading: false } : [],
  );
  const sorted = rounds.toSorted(byPlayingOrder);
  const hasNames = NAME_ROLES.some(draft.find);
  const isShort = rounds.length < ROUNDS_IN_A_GAME;
  const first = headings[sorted[0]?.column ?? 0];
  if (first && isShort && hasNames && listNumbersBelow(draft, first).some(endsInGameScore))
    return refuse(first, 'These columns may be games or weeks. Head them Game 1, Game 2 and so on, or Week 1, Week 2.');

  const before = headings.slice(0, rounds[0]?.column);
  const unknown = before.filter(({ role }) => !role || role === 'oneOfNames');
  const isBareNumbers = headings.every(({ round, text }) => !round || /^\d+$/.test(plainRound(text)));
  const mayGuessName = !isBareNumbers || rounds.length > ROUNDS_IN_A_GAME || unknown[0]?.text === '';
  // A mistyped game is also a word and then numbers, so bare numbers must make a complete and plain header.
  if (isBareNumbers) {
    const hasFieldsBefore = delimiter && (before.length > 1 || unknown.length < before.length);
    const isOwnLog = draft.hasPlayer && before.length === 0;
    const startsAsHeader = hasNames || hasFieldsBefore || isOwnLog || (mayGuessName && unknown.length === 1);
    if (!startsAsHeader || isShort || sorted[0]?.round !== 1 || findRepeat(sorted)) return undefined;
  }

  const header = completeHeader('rounds', draft, rounds, chooseTotals(draft), mayGuessName);
  if (header instanceof TextFault) return header;
  if (header.isInOrder) header.scores = addUnheadedColumns(rounds, header);
  return findMissingRound(draft, sorted) ?? header;
}

/** Beside a Score, a Total is likely to include a handicap. */
function chooseTotals({ headings, find }: Draft): Fields {
  const sums = [find('scratch'), find('score'), headings.findLast(({ role }) => role === 'total')];
  const [total, secondSum] = sums.filter(Boolean);
  return { total, withHandicap: find('handicap') ? (secondSum ?? find('withHandicap')) : undefined };
}

function findMissingRound({ headings, game }: Draft, sorted: ScoreColumn[]): TextFault | undefined {
  let expected = 1;
  for (const { round, column } of sorted) {
    const title = game.headings?.[expected - 1]?.title ?? `round ${expected}`;
    if (round > expected) return refuse(headings[column], `The header has no column for ${title}. Add it.`);
    expected = round + 1;
  }
  return undefined;
}

/** Adds the columns beside the rounds that have no heading. Ignoring a round there would shift or cut the game. */
function addUnheadedColumns(rounds: ScoreColumn[], { headings, fields }: Header): ScoreColumn[] {
  const nameColumn = fields.name?.column ?? -1;
  const isUnheaded = (column: number): boolean =>
    column > nameColumn && column < headings.length + BONUS_COLUMNS && !headings[column]?.text;
  // A heading that is merged over a frame's cells leaves an unheaded column after the first round too.
  const isMerged = isUnheaded((rounds[0]?.column ?? 0) + 1);
  return rounds.flatMap((slot, at) => {
    const columns = [slot];
    const { round } = slot;
    for (let column = slot.column - 1; at === 0 && isUnheaded(column); column--) {
      columns.unshift({ round, ball: slot.ball, column, hasNoHeading: true });
    }
    for (let column = slot.column + 1; isUnheaded(column); column++) {
      columns.push({ round, ball: isMerged ? column - slot.column + 1 : slot.ball, column, hasNoHeading: true });
    }
    return columns;
  });
}
