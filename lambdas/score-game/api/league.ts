// The routes that read one league's season.
import * as core from '@glibwon/core';
import * as v from 'valibot';
import * as seasons from '../../shared/leagues/seasons.ts';
import { type List, makeCursor, paging, readCursor } from '../http/paging.ts';
import { type Checked, handicap, night, oneOf, oneSeason, period, playerName } from '../http/parameters.ts';
import { HttpProblem, replyTooLarge } from '../http/problem.ts';
import { type Call, defineRoute } from '../http/route.ts';

const FORMAT = 'Any but json gives text.';
const textOrJson = v.optional(oneOf(['json', 'text'], FORMAT));
/** A recap with more figures would not fit in a reply, so it is refused before it is made. */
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
    const { format = call.wantsText ? 'text' : 'json', part, league } = call.params;
    const found = await seasons.readStandings(call.table, await toQuery(call));
    if (format !== 'csv') return { body: format === 'json' ? found : core.formatStandings(found) };
    return { body: core.formatStandingsCsv(found, part), headers: describeCsv(`${league}-${part ?? 'standings'}`) };
  },
});

export const listNights = defineRoute({
  summary: "A league's nights, in order",
  parameters: oneSeason,
  reply: 'Nights',
  async answer(call) {
    const season = await seasons.readSeason(call.table, await toQuery(call));
    return { body: { nights: core.listNights(season) } };
  },
});

export const recap = defineRoute({
  summary: "One night's matches",
  parameters: { ...oneSeason, night: v.optional(night), format: textOrJson },
  reply: 'Recap',
  text: 'the recap, ready to hand out',
  problems: [404],
  async answer(call) {
    const { format = call.wantsText ? 'text' : 'json' } = call.params;
    const found = await seasons.readRecap(call.table, await toQuery(call));
    if (typeof found === 'string') throw new HttpProblem(404, found);
    if (core.countFigures(found.matches) > MOST_FIGURES) throw replyTooLarge('reading');
    return { body: format === 'json' ? core.makeRecap(found) : core.formatRecap(found) };
  },
});

export const schedule = defineRoute({
  summary: 'Who plays whom on each night, and on which lanes',
  parameters: { ...oneSeason, format: textOrJson },
  reply: 'Schedule',
  text: 'each night, with its matches',
  async answer(call) {
    const { format = call.wantsText ? 'text' : 'json' } = call.params;
    const found = core.makeSchedule(await seasons.readSeason(call.table, await toQuery(call)));
    return { body: format === 'json' ? found : core.formatSchedule(found) };
  },
});

export const awards = defineRoute({
  summary: "A league's prize list",
  parameters: { ...oneSeason, ...period, format: textOrJson },
  reply: 'Awards',
  text: 'the prize list, lined up',
  async answer(call) {
    const { format = call.wantsText ? 'text' : 'json' } = call.params;
    const found = await seasons.readAwards(call.table, await toQuery(call));
    return { body: format === 'json' ? found : core.formatAwards(found) };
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
    const { table, params } = call;
    const { around, limit } = params;
    const query = await toQuery(call);
    const list: List = ['scores', query.league, query.game];
    const after = readCursor(params.after, list);
    const season = await seasons.readSeason(table, query);
    const others = await seasons.readOtherShortlists(table, query, season);
    const board = core.rankScores(core.requireGame(query.game), season, others, params);

    const notes: string[] = [];
    const cutShort = others.filter(({ imported }) => !imported).length;
    if (cutShort > 0) {
      const sheets = core.formatCount(cutShort, 'submission');
      notes.push(`Only the ten best games are known of ${sheets}. The standings' warnings say why.`);
    }
    if (season.submissions.length + others.length === 0) notes.push(await seasons.explainNoScores(table, query));

    let start = 0;
    if (after) {
      start = board.findLastIndex((row) => core.makeBoardKey(row) <= after) + 1;
    } else if (around) {
      const player = core.foldName(season.roster.findPlayer(around, null).name);
      const own = board.findIndex((row) => row.player === player);
      if (own < 0) throw new HttpProblem(404, explainNotListed(season, around, params, notes[0]));
      start = Math.max(0, Math.min(own - Math.floor(limit / 2), board.length - limit));
    }
    const page = board.slice(start, start + limit);
    const last = page.at(-1);
    const lastKey = last && start + limit < board.length ? core.makeBoardKey(last) : null;
    const scores = page.map(({ score }) => score);
    return { body: { scores, next: makeCursor(lastKey, list), ...(notes.length > 0 && { notes }) } };
  },
});

/** `note` says why the list itself is incomplete, if it is. */
function explainNotListed(season: core.Season, name: string, { from, to }: core.Period, note?: string): string {
  if (note) return `${core.quote(name)} is not on this list. ${note}`;
  if ((from || to) && core.followPlayer(season, name)) return `${core.quote(name)} has no games between these dates.`;
  return core.explainNoPlayer(season, name);
}

export const getPlayer = defineRoute({
  summary: "A player's standing, and their scores on each night",
  parameters: { ...oneSeason, name: playerName('In any letter case. An alias works.') },
  reply: 'Player',
  problems: [404],
  async answer(call) {
    const { table, params } = call;
    const query = await toQuery(call);
    const season = await seasons.readSeason(table, query);
    const { standing, nights = [], frames } = core.followPlayer(season, params.name) ?? {};
    if (!standing && season.submissions.length === 0)
      throw new HttpProblem(404, await seasons.explainNoScores(table, query));
    if (!standing) throw new HttpProblem(404, core.explainNoPlayer(season, params.name));
    const listed = nights.map(({ night, games }) => ({ night, scores: games.map(({ entry }) => entry.score ?? 0) }));
    const unlisted = standing.games - listed.flatMap(({ scores }) => scores).length;
    const notes = [`Only sums are kept of ${core.formatCount(unlisted, 'game')}, which count but cannot be listed.`];
    return { body: { ...standing, nights: listed, frames, ...(unlisted > 0 && { notes }) } };
  },
});

function toQuery<Params extends Checked<typeof oneSeason>>({ table, params, access }: Call<Params>) {
  return seasons.fillInGame(table, { ...params, isOnlyLeague: access.league !== undefined });
}

/** The headers of a CSV download, named from the letters and digits of `name`. It is never cached, so corrections show. */
export function describeCsv(name: string): Record<string, string> {
  const file = `${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-/, '')}.csv`;
  const plain = file.replace(/[^\w.-]/g, '_');
  const encoded = plain === file ? '' : `; filename*=UTF-8''${encodeURIComponent(file)}`;
  return {
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': `attachment; filename="${plain}"${encoded}`,
    'cache-control': 'private, no-cache',
  };
}
