/** An API body exists nowhere else, so its item keeps it, with what is needed to score it again. */
export interface SentBody {
  body: Uint8Array;
  /** Set when the body is games in JSON, and not a file. */
  isRounds?: true;
  /** For a sheet from a team's form: that form's fields, as JSON. */
  grid?: string;
  player: string | null;
  fileName: string | null;
  /** The date that was chosen on the page's form. */
  date?: string;
  /** The day that was given there under Bowled on. */
  bowled?: string;
  /** The team of typed text that names none: that of the captain who typed it. */
  team?: string;
  /** Set for typed text, whose numbers may be totals though it does not say so. */
  mayBeTotals?: true;
}
