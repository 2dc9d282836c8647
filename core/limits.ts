export const KiB = 1024;
export const MiB = 1024 * KiB;

/** Input past a limit is rejected at once, with a message that states it. A game's own limits are in its folder. */
export const LIMITS = {
  fileBytes: 32 * MiB,
  bodyBytes: 128 * KiB,
  /** A rules file, and also its stored JSON. No more than `bodyBytes`, so that rules read from the API can be sent back. */
  rulesBytes: 128 * KiB,
  replyBytes: 2 * MiB,
  /** The answer to something that is sent with no token. The stack's owner pays for each byte. */
  strangersReplyBytes: 64 * KiB,
  /** A stored sheet that is read with no token, measured as it is sent. */
  strangersReportBytes: 96 * KiB,
  /** An upload's key. S3 allows 1,024 bytes, and the report's key adds `.report.json`. */
  keyBytes: 1012,
  /** The name of a player, a team or a league, or an id. */
  nameCharacters: 100,
  /** The teams in one file. This and `reportTextBytes` keep any report within the memory of `score-upload`. */
  teams: 20_000,
  reportTextBytes: 128 * MiB,
  tabs: 500,
  /** A team with more games on one night is not laid out game by game, and plays no match. */
  gamesInAMatch: 30,
  /** The most that the page's grid holds, and that a captain may send in any way. */
  teamSheet: { players: 24, games: 12 },
  /** The teams that a league's rules may name, and that a position round is drawn among. */
  teamsInALeague: 200,
  scheduledNights: 366,
  hiddenPlayers: 100,
  amendments: 100,
  /** The dates on which a season's points start again. */
  splits: 24,
  /** A sheet with more entries is read again for each use, and its league keeps only its sums. */
  entriesHeld: 20_000,
  /** The report of a submission with more games leaves out their `rounds`. */
  gamesWithRounds: 1000,
  /** How many errors, notes or tied winners are listed. The rest are only counted. */
  listed: 100,
} as const;
