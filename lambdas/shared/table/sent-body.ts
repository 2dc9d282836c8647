/** An API body exists nowhere else, so its item keeps it, with what is needed to score it again. */
export interface SentBody {
  body: Uint8Array;
  /** Set when the body is games in JSON, and not a file. */
  isRounds?: true;
  player: string | null;
  fileName: string | null;
  /** From the page's form. */
  date?: string;
}
