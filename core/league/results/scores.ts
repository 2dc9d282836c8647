// Every game of a league, in the order of the hall of fame.
import type { Game } from '../../games/game.ts';
import { makeReportUrl } from '../../hall/origin.ts';
import { makeRankKey, type Shortlist } from '../../hall/ranking.ts';
import type { RankedScore } from '../../schemas.ts';
import { isGame } from '../../sheet/entry.ts';
import { compareTexts } from '../../text/format.ts';
import { getOrAdd } from '../../text/maps.ts';
import { foldName } from '../../text/names.ts';
import type { LeagueEntry, LeagueSubmission } from '../nights/submission.ts';
import { nameNight } from '../rules/night-names.ts';
import { isBetween, type Period } from '../rules/period.ts';
import type { Season } from '../season.ts';

interface BoardQuery extends Period {
  each: 'game' | 'player';
}

export interface BoardRow {
  /** A sheet's equal scores share one, since a key for each game would take too much memory in a large season. */
  rankKey: string;
  /** The game's place in its sheet. */
  at: number;
  /** Their name, folded, since an imported score's player may be on no sheet of the season. */
  player: string;
  score: RankedScore;
}

type KnownGame = Pick<LeagueEntry, 'name' | 'team' | 'score' | 'date' | 'week'>;
type Known = [from: Omit<LeagueSubmission, 'entries' | 'changedAt'>, games: KnownGame[]];

/** A game's place in its sheet is taken from this, so that the later game sorts first. No sheet stores so many. */
const MOST_GAMES = 999_999;

/** `others` are the submissions of which only the ten best games are known. */
export function rankScores(game: Game, season: Season, others: Shortlist[], query: BoardQuery): BoardRow[] {
  const { roster, nights, submissions, replaced } = season;
  const dates = new Map(nights.map(({ name, date }) => [name, date]));
  const whole = submissions.map(
    (each): Known => [each, each.entries.filter((entry) => isGame(entry) && !replaced.has(entry))],
  );
  // Among equals in a submission the later game goes first, so a list that has the best first is turned round.
  const partial = others.map((list): Known => [list, list.best.toReversed()]);
  const folded = new Map<string, string>();
  const rows = [...whole, ...partial].flatMap(([from, games]) => {
    const url = makeReportUrl(from);
    const rankKeys = new Map<number, string>();
    return games.flatMap((played, at): BoardRow[] => {
      const night = nameNight(played, from.date);
      if (!isBetween(dates.get(night) ?? night, query)) return [];
      const { player } = roster.identify(played);
      const name = query.each === 'player' ? player.name : played.name;
      const score = played.score ?? 0;
      const rankKey = getOrAdd(rankKeys, score, () => makeRankKey(game, from, { score, tieBreak: 0 }));
      const foldedName = getOrAdd(folded, player.name, () => foldName(player.name));
      return [{ rankKey, at, player: foldedName, score: { rank: 0, name, score, team: played.team, night, url } }];
    });
  });
  rows.sort((a, b) => compareTexts(a.rankKey, b.rankKey) || b.at - a.at);
  const board = query.each === 'game' ? rows : keepFirstOfEachPlayer(rows);
  for (const [at, { score }] of board.entries()) score.rank = at + 1;
  return board;
}

/** The rows are in the order of these keys, so a page can go on from one even after other games have come or gone. */
export function makeBoardKey({ rankKey, at }: BoardRow): string {
  return `${rankKey}.${MOST_GAMES - at}`;
}

function keepFirstOfEachPlayer(rows: BoardRow[]): BoardRow[] {
  const firsts = new Map<string, BoardRow>();
  for (const row of rows) getOrAdd(firsts, row.player, () => row);
  return [...firsts.values()];
}
