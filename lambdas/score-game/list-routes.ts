import { hallText, highScoresFile, standingsCsv, standingsOf, standingsText } from '@glibwon/core';
import { leaguesPage, levelsPage, nightsOf, submissionsPage } from '../shared/catalogue.ts';
import { hallOfFame, levelMismatch } from '../shared/hall.ts';
import type { Route } from './parts.ts';
import { HttpProblem } from './problem.ts';
import {
  cursorOf,
  hallQuery,
  leaguesQuery,
  levelsQuery,
  parameters,
  standingsQuery,
  submissionsQuery,
} from './queries.ts';
import { wantsText } from './replies.ts';

export const hall: Route = async (c, { table }) => {
  const { format = wantsText(c) ? 'text' : 'json', ...list } = parameters(hallQuery, c.req.query());
  const mismatch = levelMismatch(list);
  if (mismatch) throw new HttpProblem(400, `${mismatch} GET /levels lists the levels.`);
  const entries = await hallOfFame(table, list);
  return format === 'json'
    ? c.json({ entries })
    : c.text(format === 'text' ? hallText(entries) : highScoresFile(entries));
};

export const listGames: Route = async (c, { table }) => {
  const { league, game, ...paging } = parameters(submissionsQuery, c.req.query());
  const { found, next } = await submissionsPage(table, { league, game }, paging);
  return c.json({
    submissions: found.map(({ summary }) => ({ id: summary.source, ...summary })),
    next: cursorOf(next),
  });
};

export const listLeagues: Route = async (c, { table }) => {
  const { found, next } = await leaguesPage(table, parameters(leaguesQuery, c.req.query()));
  return c.json({ leagues: found, next: cursorOf(next) });
};

export const listLevels: Route = async (c, { table }) => {
  const query = parameters(levelsQuery, c.req.query());
  const { found, next } = await levelsPage(table, query, query);
  return c.json({ levels: found, next: cursorOf(next) });
};

export const standings: Route = async (c, { table }) => {
  const { format = wantsText(c) ? 'text' : 'json', ...query } = parameters(standingsQuery, c.req.query());
  const found = standingsOf(await nightsOf(table, query), query);
  if (format !== 'csv') return format === 'json' ? c.json(found) : c.text(standingsText(found));
  // The file's name is fixed, which keeps a league's name out of the headers.
  const headers = {
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': 'attachment; filename="standings.csv"',
  };
  return c.body(standingsCsv(found), 200, headers);
};
