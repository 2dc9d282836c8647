// The routes that list the best scores, the submissions, the leagues and the levels.
import * as core from '@glibwon/core';
import * as v from 'valibot';
import * as levels from '../../shared/hall/levels.ts';
import { readAskedHall } from '../../shared/hall/top-ten.ts';
import * as leagues from '../../shared/leagues/lists.ts';
import { listSubmissions } from '../../shared/submissions/lists.ts';
import { type List, makeCursor, paging, readCursor } from '../http/paging.ts';
import { game, league, level, oneOf } from '../http/parameters.ts';
import { HttpProblem } from '../http/problem.ts';
import { defineRoute } from '../http/route.ts';

export const hallOfFame = defineRoute({
  summary: 'The ten best scores',
  parameters: {
    game: v.optional(game),
    league: v.optional(league),
    level: v.optional(level),
    format: v.optional(oneOf(['json', 'text', 'highscores'], 'Any but json gives text.')),
  },
  reply: 'Hall',
  text: 'the published display',
  async answer({ table, wantsText, params }) {
    const { format = wantsText ? 'text' : 'json' } = params;
    const mismatch = core.checkListName({ ...params, game: params.game ?? core.DEFAULT_GAME.name });
    if (mismatch) throw new HttpProblem(400, `${mismatch} GET /levels lists the levels.`);
    const entries = await readAskedHall(table, params);
    if (format === 'json') return { body: { entries } };
    return { body: format === 'text' ? core.formatHall(entries) : core.formatHighScoresFile(entries) };
  },
});

export const listGames = defineRoute({
  summary: 'The submissions that count',
  parameters: { league: v.optional(league), game: v.optional(game), ...paging },
  reply: 'Submissions',
  async answer({ table, params }) {
    const list: List = ['games', params.league, params.game];
    const { found, next } = await listSubmissions(table, { ...params, after: readCursor(params.after, list) });
    const submissions = found.map((summary) => ({ id: summary.source, url: core.makeReportUrl(summary), ...summary }));
    return { body: { submissions, next: makeCursor(next, list) } };
  },
});

export const listLeagues = defineRoute({
  summary: 'The leagues',
  parameters: paging,
  reply: 'Leagues',
  doesOwnLeagueCheck: true,
  async answer({ table, params, access }) {
    const list: List = ['leagues'];
    const after = readCursor(params.after, list);
    const { found, next } = await leagues.listLeagues(table, { ...params, after }, access.league);
    return { body: { leagues: found, next: makeCursor(next, list) } };
  },
});

const levelGame = v.optional(oneOf(core.listGameNames('level'), 'The game.'), core.listGameNames('level')[0] ?? '');

export const listLevels = defineRoute({
  summary: 'The levels played',
  parameters: { game: levelGame, league: v.optional(league), ...paging },
  reply: 'Levels',
  async answer({ table, params }) {
    const list: List = ['levels', params.league, params.game];
    const after = readCursor(params.after, list);
    const { found, next } = await levels.listLevels(table, params, { ...params, after });
    return { body: { levels: found, next: makeCursor(next, list) } };
  },
});
