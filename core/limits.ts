export const KiB = 1024;
export const MiB = 1024 * KiB;

/** Past one of these comes a quick rejection that states it. A game's own limits are in its folder. */
export const LIMITS = {
  fileBytes: 32 * MiB,
  bodyBytes: 128 * KiB,
  /** Of the file, and of the JSON that is stored. No more than a body, so that the API can take back what it gives. */
  rulesBytes: 128 * KiB,
  replyBytes: 2 * MiB,
  /** Of the answer to something that is sent with no token. The stack's owner pays for each byte. */
  strangersReplyBytes: 64 * KiB,
  /** Of a stored sheet that is read with no token, as it is sent. */
  strangersReportBytes: 96 * KiB,
  /** S3 allows 1,024, and `.report.json` must still fit. */
  keyBytes: 1012,
  /** Of a player, a team, a league or an id. */
  nameCharacters: 100,
  /** These two keep any file's text within the memory of `score-upload`. */
  teams: 20_000,
  reportTextBytes: 128 * MiB,
  tabs: 500,
  /** A team with more on one night is not laid out game by game, and plays no match. */
  gamesInAMatch: 30,
  /** The most that the page's grid holds, and that a captain may send in any way. */
  teamSheet: { players: 24, games: 12 },
  /** That a league's rules may name, and that a position round is drawn among. */
  teamsInALeague: 200,
  scheduledNights: 366,
  /** The dates on which a season's points start again. */
  splits: 24,
  /** A larger sheet is read again for each use, and its league keeps only its sums. */
  entriesHeld: 20_000,
  /** In a larger submission's report, the games have no `rounds`. */
  gamesWithRounds: 1000,
  /** Errors, notes and tied winners: the rest are counted. */
  listed: 100,
} as const;
