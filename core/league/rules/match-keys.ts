/** Each key that decides a match, and so may be amended, with what a sentence calls it. */
const NAMES: Record<string, string> = {
  'handicap.base': "the handicap's base",
  'handicap.percent': "the handicap's percentage",
  'handicap.method': "the handicap's method",
  'handicap.min': 'the lowest handicap',
  'handicap.max': 'the highest handicap',
  'handicap.drop': 'the most that an average may drop',
  'handicap.groups': "the groups' handicap",
  'points.game': 'the number of points for a game',
  'points.total': 'the number of points for the total',
  'points.playerGame': "the number of points for a player's game",
  'points.playerTotal': "the number of points for a player's series",
  enteringGames: 'the number of games at an entering average',
  blind: "a blind's penalty",
  vacancy: "a vacancy's score",
  margin: 'the margin below the average',
  games: 'the number of games in a match',
  lineup: 'the number of players a side',
  legalLineup: 'the legal line-up',
  bye: 'the rule for a bye',
  forfeit: 'the rule for a forfeit',
};

export const MATCH_KEYS = Object.keys(NAMES);

export function nameMatchKey(key: string): string {
  return NAMES[key] ?? key;
}
