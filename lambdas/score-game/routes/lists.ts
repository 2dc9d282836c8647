// The routes that list the best scores, the submissions, the leagues and the levels.
import * as core from '@glibwon/core';
import * as v from 'valibot';
import { readHall } from '../../shared/halls.ts';
import * as lists from '../../shared/lists.ts';
import { encodeCursor, game, league, level, oneOf, paging } from '../parameters.ts';
import { HttpProblem } from '../problem.ts';
import { defineRoute } from '../route.ts';

export const hallOfFame = defineRoute({
  summary: 'The ten best scores',
  parameters: {
    game: v.optional(game, core.DEFAULT_GAME.name),
    league: v.optional(league),
    level: v.optional(level),
    format: v.optional(oneOf(['json', 'text', 'highscores'], 'Any but json gives text.')),
  },
  reply: 'Hall',
  text: 'the published display',
  async answer({ table, wantsText, params: { format = wantsText ? 'text' : 'json', ...list } }) {
    const mismatch = core.checkListName(list);
    if (mismatch) throw new HttpProblem(400, `${mismatch} GET /levels lists the levels.`);
    const entries = await readHall(table, list);
    if (format === 'json') return { body: { entries } };
    return { body: format === 'text' ? core.formatHall(entries) : core.formatHighScoresFile(entries) };
  },
});

export const listGames = defineRoute({
  summary: 'The submissions that count',
  parameters: { league: v.optional(league), game: v.optional(game), ...paging },
  reply: 'Submissions',
  async answer({ table, params }) {
    const { found, next } = await lists.listSubmissions(table, params);
    const submissions = found.map((summary) => ({ id: summary.source, url: core.makeReportUrl(summary), ...summary }));
    return { body: { submissions, next: encodeCursor(next) } };
  },
});

export const listLeagues = defineRoute({
  summary: 'The leagues',
  parameters: paging,
  reply: 'Leagues',
  checksLeague: true,
  async answer({ table, params, access }) {
    const { found, next } = await lists.listLeagues(table, params, access.league);
    return { body: { leagues: found, next: encodeCursor(next) } };
  },
});

const levelGame = v.optional(oneOf(core.listGameNames('level'), 'The game.'), core.listGameNames('level')[0] ?? '');

export const listLevels = defineRoute({
  summary: 'The levels played',
  parameters: { game: levelGame, league: v.optional(league), ...paging },
  reply: 'Levels',
  async answer({ table, params }) {
    const { found, next } = await lists.listLevels(table, params, params);
    return { body: { levels: found, next: encodeCursor(next) } };
  },
});
