import { hallText, highScoresFile } from '@glibwon/core';
import { leaguesPage, submissionsPage } from '../shared/catalogue.ts';
import { hallOfFame } from '../shared/hall.ts';
import type { Route } from './parts.ts';
import { cursorOf, hallQuery, leaguesQuery, parameters, submissionsQuery } from './queries.ts';
import { wantsText } from './replies.ts';

export const hall: Route = async (c, { table }) => {
  const { format = wantsText(c) ? 'text' : 'json', ...list } = parameters(hallQuery, c.req.query());
  const entries = await hallOfFame(table, list);
  return format === 'json'
    ? c.json({ entries })
    : c.text(format === 'text' ? hallText(entries) : highScoresFile(entries));
};

export const listGames: Route = async (c, { table }) => {
  const { league, ...paging } = parameters(submissionsQuery, c.req.query());
  const { found, next } = await submissionsPage(table, { league }, paging);
  return c.json({
    submissions: found.map(({ summary }) => ({ id: summary.source, ...summary })),
    next: cursorOf(next),
  });
};

export const listLeagues: Route = async (c, { table }) => {
  const { found, next } = await leaguesPage(table, parameters(leaguesQuery, c.req.query()));
  return c.json({ leagues: found, next: cursorOf(next) });
};
