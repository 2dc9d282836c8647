// The routes that read one league's season.
import {
  type BoardRow,
  countFigures,
  explainNoPlayer,
  followPlayer,
  formatCount,
  formatRecap,
  formatStandings,
  formatStandingsCsv,
  listNights as listSeasonNights,
  makeRecap,
  playSeason,
  quote,
  rankScores,
  requireGame,
} from '@glibwon/core';
import * as v from 'valibot';
import { readRecap, readStandings } from '../../shared/season.ts';
import { explainNoScores, type LeagueName, readLeagueScores } from '../../shared/table/league.ts';
import { listShortlists } from '../../shared/table/queries.ts';
import { encodeCursor, handicap, night, oneOf, oneSeason, paging, period, playerName } from '../parameters.ts';
import { HttpProblem, replyTooLarge } from '../problem.ts';
import { type Call, defineRoute } from '../route.ts';

const FORMAT = 'Any but json gives text.';
/** A recap of more would not fit in a reply, so it is refused before it is made. */
const MOST_FIGURES = 400_000;

export const standings = defineRoute({
  summary: "A league's table, players and teams",
  parameters: {
    ...oneSeason,
    ...period,
    ...handicap,
    format: v.optional(oneOf(['json', 'text', 'csv'], FORMAT)),
    part: v.optional(oneOf(['table'], 'With format=csv: the league table in place of the players.')),
  },
  reply: 'Standings',
  text: 'the tables, lined up',
  async answer(call) {
    const { format = call.wantsText ? 'text' : 'json', part, league } = call.given;
    const found = await readStandings(call.table, nameLeague(call));
    if (format !== 'csv') return { body: format === 'json' ? found : formatStandings(found) };
    return { body: formatStandingsCsv(found, part), headers: describeCsv(`${league}-${part ?? 'standings'}`) };
  },
});

export const listNights = defineRoute({
  summary: "A league's nights, in order",
  parameters: oneSeason,
  reply: 'Nights',
  answer: async ({ table, given }) => ({
    body: { nights: listSeasonNights(playSeason(await readLeagueScores(table, given))) },
  }),
});

export const recap = defineRoute({
  summary: "One night's matches",
  parameters: { ...oneSeason, night: v.optional(night), format: v.optional(oneOf(['json', 'text'], FORMAT)) },
  reply: 'Recap',
  text: 'the recap, ready to hand out',
  problems: [404],
  async answer(call) {
    const { format = call.wantsText ? 'text' : 'json' } = call.given;
    const found = await readRecap(call.table, nameLeague(call));
    if (typeof found === 'string') throw new HttpProblem(404, found);
    if (countFigures(found.night.matches) > MOST_FIGURES) throw replyTooLarge('reading');
    return { body: format === 'json' ? makeRecap(found.night) : formatRecap(found.night, found.rules) };
  },
});

export const listScores = defineRoute({
  summary: "A league's scores, in the order of the hall of fame",
  parameters: {
    ...oneSeason,
    ...period,
    each: v.optional(oneOf(['game', 'player'], "`player` keeps each player's best."), 'game'),
    around: v.optional(playerName("Centres the first page on this player's best.")),
    ...paging,
  },
  reply: 'Scores',
  problems: [404],
  async answer(call) {
    const { table, given } = call;
    const { around, after, limit } = given;
    const { withoutGames, ...league } = await readLeagueScores(table, given);
    const shortlists = withoutGames.size > 0 ? await listShortlists(table, given) : [];
    const others = shortlists.filter(({ digest }) => withoutGames.has(digest));
    const season = playSeason(league);
    const board = rankScores(requireGame(given.game), season, others, given);

    const cut = others.filter(({ imported }) => !imported).length;
    const notes = [
      ...(cut > 0
        ? [`Only the ten best games are known of ${formatCount(cut, 'submission')}. The standings' warnings say why.`]
        : []),
      ...(league.submissions.length + others.length === 0 ? [await explainNoScores(table, nameLeague(call))] : []),
    ];

    const player = around && !after ? season.roster.findPlayer(around, null) : undefined;
    const own = board.findIndex((row) => row.player === player);
    if (around && player && own < 0) {
      const isFiltered = (given.from ?? given.to) && followPlayer(season, around);
      const why = isFiltered ? `${quote(around)} has no games between these dates.` : explainNoPlayer(season, around);
      throw new HttpProblem(404, notes[0] ? `${quote(around)} is not on this list. ${notes[0]}` : why);
    }
    const start = player
      ? Math.max(0, Math.min(own - Math.floor(limit / 2), board.length - limit))
      : countUpTo(board, after);
    const page = board.slice(start, start + limit);
    const next = start + limit < board.length ? (page.at(-1)?.key ?? null) : null;
    return {
      body: { scores: page.map(({ score }) => score), next: encodeCursor(next), ...(notes.length > 0 && { notes }) },
    };
  },
});

export const getPlayer = defineRoute({
  summary: "A player's standing, and their scores on each night",
  parameters: { ...oneSeason, name: playerName('In any letter case. An alias works.') },
  reply: 'Player',
  problems: [404],
  async answer(call) {
    const { table, given } = call;
    const season = playSeason(await readLeagueScores(table, given));
    const { standing, nights = [] } = followPlayer(season, given.name) ?? {};
    if (!standing) {
      const isEmpty = season.submissions.length === 0;
      throw new HttpProblem(
        404,
        isEmpty ? await explainNoScores(table, nameLeague(call)) : explainNoPlayer(season, given.name),
      );
    }
    const listed = nights.map(({ night, games }) => ({ night, scores: games.map(({ entry }) => entry.score ?? 0) }));
    const unlisted = standing.games - listed.flatMap(({ scores }) => scores).length;
    const notes = [`Only sums are kept of ${formatCount(unlisted, 'game')}, which count but cannot be listed.`];
    return { body: { ...standing, nights: listed, ...(unlisted > 0 && { notes }) } };
  },
});

function nameLeague<Given extends LeagueName>({ given, access }: Call<Given>): Given {
  return { ...given, isOnlyLeague: access.league !== undefined };
}

function countUpTo(board: BoardRow[], key: string | undefined): number {
  return key ? board.findLastIndex((row) => row.key <= key) + 1 : 0;
}

/** Only letters and digits of the name reach the header. A download is never cached, so it follows a correction. */
function describeCsv(name: string): Record<string, string> {
  const file = `${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-/, '')}.csv`;
  const plain = file.replace(/[^\w.-]/g, '_');
  return {
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': `attachment; filename="${plain}"${plain === file ? '' : `; filename*=UTF-8''${encodeURIComponent(file)}`}`,
    'cache-control': 'private, no-cache',
  };
}
