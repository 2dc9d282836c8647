// Mistyped game totals, which would otherwise pass for a part of a name, or for a team.
import { CellFault } from '../../games/game.ts';
import { quote } from '../../text/format.ts';

/** Such as `15o` or `l50`. */
const LETTER_FOR_DIGIT = /^(?=.*\d)(?=.*\D)[1-9l][\doOl]{1,2}$/;
/** A number with at most one stray character, such as `1500`, `15p` or `150.5`. */
const NEARLY_A_SCORE = /^(?=.{3,6}$)(?=\d.*\d)\d+[^\d/-]?\d*$/;
const YEAR_OR_DECADE = /^(19|20)\d\d$|s$/;

/** `isAssumed` is for typed text that does not say that it holds totals. Its writer is there to be asked, so more is doubted. */
export function mayBeSlip(word: string, isAssumed: boolean): boolean {
  if (LETTER_FOR_DIGIT.test(word)) return true;
  return isAssumed && NEARLY_A_SCORE.test(word) && !YEAR_OR_DECADE.test(word);
}

/** Where totals are only assumed, a lone digit is more likely to be a round, or to come from a stray space. */
export function findLoneDigit(words: string[]): CellFault | undefined {
  const at = words.findIndex((word) => /^[1-9]$/.test(word));
  if (at < 0) return undefined;
  const remedy = 'Mend it or, if it is right, put the line "Scores: totals" at the top.';
  return new CellFault(at, 'bad-score', `${quote(words[at] ?? '')} is very low for a whole game. ${remedy}`);
}

/** The first word after a name may belong to that name. */
export function offerQuotes(fault: CellFault): CellFault {
  if (fault.cell > 0) return fault;
  return new CellFault(0, fault.code, `${fault.message} If it is part of a name, put the name in double quotes.`);
}
